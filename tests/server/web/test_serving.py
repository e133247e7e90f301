"""The web front end of a real server, with a WebSocket client in place of a browser.

The server keeps a visit for only a moment once its page has closed, but as long as ever when its
connection breaks.
"""

import asyncio
import re
import sys
import time
from contextlib import suppress
from urllib.parse import urlsplit

import aiohttp
import psutil
import pytest
from typer.testing import CliRunner

from racetui.cli import app
from racetui.server.limits import LARGEST_MESSAGE
from tests.server.support import (
    MENU,
    MODES_OF_THE_GAME,
    PATIENCE,
    QUESTION,
    SHARED_RACE,
    serving,
    until,
)
from tests.server.web.support import Client, url_in, watching
from tests.support import ROOT

IMPATIENT = (sys.executable, "-m", "tests.server.web.impatient")
LOBBY = "when you are ready"


@pytest.fixture(scope="module")
def _web_server(tmp_path_factory):
    flags = ("--web-port", "0", "--max-per-address", "3")
    with serving(tmp_path_factory.mktemp("web"), *flags, program=IMPATIENT) as server:
        yield server
    assert "Traceback" not in server.log


@pytest.fixture
async def server(_web_server):
    await _web_server.empties()
    return _web_server


@pytest.fixture
async def client(server):
    async with Client(url_in(server.log)) as client:
        yield client


async def test_it_listens_on_loopback_alone(server):
    sockets = psutil.Process(server.process.pid).net_connections()
    assert [each.laddr.ip for each in sockets if each.status == "LISTEN"] == ["127.0.0.1"] * 2


async def test_the_page_names_only_files_of_this_site_and_forbids_any_other(client):
    page = await client.get("/race/friday/")
    files = re.findall(r'(?:src|href)="(.*?)"', await page.text())
    assert {(await client.get(each)).status for each in files} == {200}
    assert page.headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert (await client.get("/static/..%2Froutes.py")).status == 404


async def test_an_offer_to_upgrade_to_http_2_gets_the_page(client):
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": ""}
    page = await client.get("/race/friday", headers=offer)
    assert (page.status, page.content_type) == (200, "text/html")


async def test_the_cookie_is_hidden_from_scripts_and_renewed_and_a_bad_one_is_replaced(client):
    first = (await client.get()).cookies["racetui"]
    assert (first["httponly"], first["samesite"], first["secure"]) == (True, "Lax", "")
    assert (await client.get()).cookies["racetui"].value == first.value
    replaced = (await client.get(cookies={"racetui": "guess"})).cookies["racetui"]
    assert re.fullmatch("[0-9a-f]{64}", replaced.value)
    assert replaced.value != first.value


@pytest.mark.parametrize("path", ["/race/a.b", "/watch/%3Cb%3E", "/race/" + "x" * 21])
async def test_a_room_name_that_is_not_allowed_is_refused_in_words(client, path):
    response = await client.get(path)
    assert (response.status, response.content_type) == (404, "text/plain")
    assert "1 to 20 letters" in await response.text()


@pytest.mark.parametrize("origin", [None, "http://other.example"])
async def test_a_page_from_elsewhere_gets_no_visit(server, client, origin):
    arrivals = server.log.count(" arrived ")
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await client.http.ws_connect("/", origin=origin)
    assert f"refused: a page from '{origin or ''}'" in server.log
    assert server.log.count(" arrived ") == arrivals


async def test_a_rooms_link_leads_back_to_the_seat_that_was_left(server, client):
    async with (
        Client(client.url) as other,
        other.page("/race/left", LOBBY) as bob,
        client.page("/race/left", LOBBY) as first,
    ):
        await bob.press("\r", "Waiting for")
        await first.press("\r", SHARED_RACE)
        await first.press("q", "Leave this race?")
        await first.press("y", MENU)
        async with client.page("/race/left", SHARED_RACE):
            assert "another tab" in await first.leaves()


async def test_a_second_tab_takes_the_screen_over_and_the_cookie_keeps_the_game(server, client):
    async with client.page() as first:
        modes = first.modes
        await first.press("m", MENU)
        await first.press("1", "Pick your car")
        await first.press("1", "to go")
        async with client.page(sees="to go") as second:
            assert "another tab" in await first.leaves()
            assert second.modes == modes == MODES_OF_THE_GAME
    await server.empties()
    async with client.page(sees="Enter") as later:
        await later.press("\r", "Lap 1 of")
        await later.press("\x03", "")
        assert "Kept for when you come back: your unfinished game" in await later.leaves()
    secret = next(iter(client.http.cookie_jar)).value
    assert secret not in server.log + str(list(server.home.rglob("*")))


async def test_links_join_and_watch_a_room_that_ssh_shares(server, client):
    async with (
        client.page("/race/Friday", sees=f"{client.url}/race/friday") as player,
        client.page("/watch/friday", sees="1 watching") as spectator,
        server.visit(username="race-friday", sees=LOBBY) as by_ssh,
    ):
        await by_ssh.press("n", "Your nickname")
        await by_ssh.press("Bob\r", "Bob")
        await player.sees("Bob")
        await spectator.sees("Bob")
        async with Client(client.url) as fourth, fourth.page(sees="") as refused:
            assert "all the seats that it may" in await refused.leaves()


async def test_a_rooms_link_leads_back_to_the_seat_once_the_visit_has_ended(server, client):
    async with (
        client.page("/race/back", sees=LOBBY) as page,
        server.visit(username="race-back", sees=LOBBY) as by_ssh,
    ):
        await by_ssh.press("\r", "Waiting for")
        await page.press("\r", "to go")
    await server.empties()
    async with client.page("/race/back", sees=QUESTION):
        pass


async def test_a_link_to_a_room_ends_the_cookies_visit_elsewhere(client):
    async with client.page() as first, client.page("/race/x", sees=LOBBY):
        assert "another tab" in await first.leaves()


async def test_nonsense_is_ignored_and_a_size_is_limited(client):
    async with client.page(size=(300, 100)) as page:
        await page.press("m", MENU)
        for text in ("", "{", "[" * 50_000, '["stdin", 1]', '["stdin", "\\ud800"]', '["resize"]'):
            await page.socket.send_str(text)
        await page.socket.send_bytes(b"\xff")
        for width, height in ((-1, 10**30), (80, 24)):
            await page.socket.send_json(["resize", {"width": width, "height": height}])
        await page.press("f", "Make a room")


async def test_a_message_that_is_too_large_closes_the_socket_and_loses_nothing(client):
    async with client.page() as page:
        await page.press("m", MENU)
        await page.socket.send_json(["stdin", "q" * LARGEST_MESSAGE])
        await page.leaves()
        assert page.socket.close_code == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
    async with client.page(sees=MENU):
        pass


@pytest.mark.parametrize("kind", ["send_bytes", "ping"])
async def test_a_flood_of_messages_ends_the_visit(server, client, kind):
    async with client.page("/race/x", sees=LOBBY) as page:
        with suppress(ConnectionError):
            for _ in range(3000):
                await getattr(page.socket, kind)(b"")
        assert "far more input" in await page.leaves()


async def test_a_page_that_is_still_sending_gets_its_goodbye(client):
    async with client.page() as page:
        await page.socket.send_json(["stdin", "\x11"])  # Ctrl+Q
        deadline = time.monotonic() + 0.8
        while time.monotonic() < deadline:
            await page.socket.send_bytes(b"")
            time.sleep(0.01)  # Blocking keeps this end from reading, and lets the server catch up.
        assert "Thanks for racing" in await page.leaves()


async def test_connections_that_ask_for_nothing_are_limited(server, client):
    port = urlsplit(client.url).port
    streams = [await asyncio.open_connection("127.0.0.1", port) for _ in range(30)]
    await until(lambda: sum(bool(each.at_eof() or each.exception()) for each, _ in streams) == 7)
    reader, writer = streams[0]
    writer.write(b"GET / HTTP/1.1\r\nno colon\r\n\r\n")
    assert b" 400 " in await reader.readline()
    for _, writer in streams:
        writer.close()


async def test_behind_a_proxy_its_origin_and_addresses_count_and_stopping_says_goodbye(tmp_path):
    public = "https://race.example.org"
    flags = ("--web-port", "0", "--web-url", public, "--login-timeout", "1")
    with serving(tmp_path, *flags) as server:
        assert f"{public}/race/friday" in server.log
        headers = {"Origin": public, "X-Forwarded-For": "192.0.2.7"}
        async with (
            Client(url_in(server.log)) as client,
            client.page("/race/x", f"{public}/race/x", load=False, **headers) as page,
        ):
            assert "192.0.2.7 visitor 1 arrived" in server.log
            silent, writer = await asyncio.open_connection("127.0.0.1", urlsplit(client.url).port)
            assert await asyncio.wait_for(silent.read(), PATIENCE) == b""
            writer.close()
            server.process.terminate()
            assert "the server is stopping" in await page.leaves()
        assert server.process.wait(PATIENCE) == 0


async def test_watch_serves_the_players_screen_and_nothing_else(tmp_path, home):
    lines = (ROOT / "saves" / "race-finished.jsonl").read_bytes().splitlines(keepends=True)
    save = tmp_path / "game.jsonl"
    save.write_bytes(b"".join(lines[:-1]))
    with watching(save, tmp_path) as url:
        async with Client(url) as client, client.page(sees=" live") as page:
            assert not client.http.cookie_jar
            assert (await client.get("/race/friday")).status == 404
            save.write_bytes(b"".join(lines))
            await page.press("+++", "finished")
            await page.press("q", "")
            assert await page.leaves() == "Thanks for racing."
    assert not home.root.exists()


async def test_with_no_save_named_a_page_waits_for_the_referees_game(tmp_path, home):
    with watching(None, tmp_path) as url:
        async with Client(url) as client, client.page(sees="Waiting for a game") as page:
            home.saves.mkdir(parents=True)
            game = (ROOT / "saves" / "race-unfinished.jsonl").read_bytes()
            (home.saves / "game.jsonl").write_bytes(game)
            await page.press("", " live")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("serve --web-url https://a.org", "need --web-port"),
        ("serve --web-port 0 --web-url https://a.org/game", "a URL with no path"),
        ("watch --web --text", "either --web or --text"),
    ],
)
def test_flags_that_make_no_sense_are_refused(arguments, message):
    done = CliRunner().invoke(app, arguments.split())
    assert done.exit_code == 2
    assert message in done.output


@pytest.mark.parametrize("arguments", ["serve --web-port 0", "watch race-finished.jsonl --web"])
def test_without_the_extra_the_flag_says_what_to_install(arguments, monkeypatch):
    monkeypatch.chdir(ROOT / "saves")
    monkeypatch.setitem(sys.modules, "aiohttp", None)
    done = CliRunner().invoke(app, arguments.split())
    assert done.exit_code == 2
    assert "racetui[web]" in done.output
