"""Which pages may connect, and whose address counts."""

import pytest

from racetui.server.web.site import Site, origin_of

LOCAL = Site("127.0.0.1", 8080)
OPEN = Site("0.0.0.0", 8080)
PROXIED = Site("127.0.0.1", 8080, "https://race.example.org")


@pytest.mark.parametrize(
    ("url", "origin"),
    [
        ("https://Race.Example.org/", "https://race.example.org"),
        ("https://race.example.org:443", "https://race.example.org"),
        ("http://race.example.org:443", "http://race.example.org:443"),
        ("http://[::1]:8080", "http://[::1]:8080"),
    ],
)
def test_a_url_is_spelt_as_a_browser_spells_an_origin(url, origin):
    assert origin_of(url) == origin


@pytest.mark.parametrize(
    "url",
    ["a.org", "ftp://a.org", "https://a.org/game", "http://a:70000", "http://{0}", "http://[:]"],
)
def test_what_is_no_origin_is_refused(url):
    with pytest.raises(ValueError, match=r"."):
        origin_of(url)


@pytest.mark.parametrize(
    ("site", "origin", "host", "is_allowed"),
    [
        (LOCAL, "http://localhost:8080", "localhost:8080", True),
        (LOCAL, "http://[::1]:9000", "[::1]:9000", True),
        (LOCAL, "http://localhost:3000", "localhost:8080", False),
        (LOCAL, "http://other.example", "localhost:8080", False),
        (LOCAL, "http://other.example:8080", "other.example:8080", False),
        (LOCAL, "null", "localhost:8080", False),
        (LOCAL, "", "", False),
        (OPEN, "http://study.local:8080", "study.local:8080", True),
        (OPEN, "http://other.example", "study.local:8080", False),
        (PROXIED, "https://race.example.org", "127.0.0.1:8080", True),
        (PROXIED, "http://race.example.org", "race.example.org", False),
        (PROXIED, "https://race.example.org.other.example", "race.example.org", False),
    ],
)
def test_only_the_sites_own_page_may_connect(site, origin, host, is_allowed):
    assert site.is_own_page(origin, host) is is_allowed


@pytest.mark.parametrize(
    ("site", "peer", "forwarded_for", "address"),
    [
        (PROXIED, "127.0.0.1", ["192.0.2.1"], "192.0.2.1"),
        (PROXIED, "127.0.0.1", ["192.0.2.8", "192.0.2.9, 192.0.2.1"], "192.0.2.1"),
        (PROXIED, "::ffff:127.0.0.1", ["192.0.2.1"], "192.0.2.1"),
        (PROXIED, "127.0.0.1", ["nobody"], "127.0.0.1"),
        (PROXIED, "192.0.2.2", ["127.0.0.1"], "192.0.2.2"),
        (LOCAL, "127.0.0.1", ["192.0.2.1"], "127.0.0.1"),
    ],
)
def test_only_a_declared_proxy_on_this_machine_names_the_visitor(
    site, peer, forwarded_for, address
):
    assert site.visitor_address(peer, forwarded_for) == address
