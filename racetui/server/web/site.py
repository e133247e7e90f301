"""The web site's address, and the checks on where a request comes from."""

import re
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address
from urllib.parse import urlsplit

_ORIGIN = re.compile(r"(https?)://([a-z\d_.-]+|\[[\da-f:]+\])(?::(\d{1,5}))?/?", re.ASCII)
_USUAL_PORTS = {"http": 80, "https": 443}


def origin_of(url: str) -> str:
    """A URL with no path, spelt as a browser spells it in `Origin`. Raises `ValueError`."""
    match = _ORIGIN.fullmatch(url.lower())
    if not match:
        raise ValueError(f"not an origin: {url!r}")
    scheme, host, port = match.groups()
    if port and int(port) != _USUAL_PORTS[scheme]:
        host += f":{int(port)}"
    urlsplit(f"//{host}").port  # noqa: B018  # It raises for a bad port or IPv6 address.
    return f"{scheme}://{host}"


@dataclass(frozen=True, slots=True)
class Site:
    """Where to listen. `url` is the origin that visitors use, if a proxy stands in between."""

    host: str
    port: int
    url: str = ""

    def is_own_page(self, origin: str, host_header: str) -> bool:
        """Whether a WebSocket with these headers was opened by a page that this site served."""
        if self.url:
            return origin == self.url
        try:
            if origin != origin_of(f"http://{host_header}"):
                return False
        except ValueError:
            return False
        # Another site can point its own name at 127.0.0.1, and then both headers agree.
        return is_loopback(urlsplit(origin).hostname or "") or not is_loopback(self.host)

    def visitor_address(self, peer: str, forwarded_for: list[str]) -> str:
        """The address that counts for the limits. Only a proxy on this machine may name another.

        A proxy adds the address that it saw to the end of `X-Forwarded-For`.
        """
        if self.url and forwarded_for and is_loopback(peer):
            with suppress(ValueError):
                return str(ip_address(forwarded_for[-1].rpartition(",")[2].strip()))
        return peer


def is_loopback(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host.lower() == "localhost"
    as_ipv4 = address.ipv4_mapped if isinstance(address, IPv6Address) else None
    return (as_ipv4 or address).is_loopback
