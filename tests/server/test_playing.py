"""What a visitor sees and can do."""

import asyncio
import os
import re
import shutil
from hashlib import sha256

import pytest

from racetui.storage.paths import Home
from racetui.storage.saves.loading import load_save
from racetui.storage.saves.open_game import start
from racetui.ui.screens.play.question_screen import TIME_TO_NOTICE
from tests.server.support import (
    ATTRACT,
    MENU,
    MODES_OF_THE_GAME,
    QUESTION,
    OpenSsh,
    needs_openssh,
    new_key,
    until,
)
from tests.support import ROOT, prepared


@needs_openssh
async def test_openssh_plays_the_finish_and_then_a_whole_race_and_resizes_on_the_way(server):
    client = OpenSsh(server.openssh())
    try:
        await client.sees(ATTRACT)
        assert client.modes == MODES_OF_THE_GAME
        await client.press("++\r", QUESTION)
        await client.press_until("\r", "Result")
        await client.press("q", MENU)
        await client.press("11", QUESTION)
        await client.press("+", "Animation: off")
        for size, words in (((120, 40), " 5 turns to go"), ((90, 30), "Result")):
            client.resize(*size)
            await until(lambda: client.has_key_bar_at_the_foot, lambda: client.text)
            await client.press_until("\r", words, "Result")
        assert "Result" in client.text
        client.type(b"\x03")
        await client.sees("Thanks for racing")
        await until(lambda: client.process.poll() is not None)
        assert client.process.returncode == 0
        assert client.is_restored
    finally:
        client.close()


async def test_cars_are_racing_on_arrival_and_quitting_restores_the_terminal(server):
    async with server.visit() as visitor:
        first = visitor.text
        await until(lambda: visitor.text != first)
        visitor.type(b"q")
        assert await visitor.leaves() == "Thanks for racing."
        assert visitor.is_restored
        assert visitor.channel.get_exit_status() == 0
    arrival, departure = server.log.splitlines()[-2:]
    assert re.search(r"127\.0\.0\.1 visitor \d+ arrived \(1 here\)$", arrival)
    assert re.search(r"127\.0\.0\.1 visitor \d+ left after \d+ s: quit$", departure)


@pytest.mark.parametrize(
    ("client", "colours"),
    [
        ({"term_type": "xterm"}, {"256"}),
        ({"term_type": "foot"}, {"true"}),
        ({"env": {"COLORTERM": "truecolor"}}, {"true"}),
        ({"term_type": "linux"}, {"16"}),
        ({"env": {"NO_COLOR": "1"}}, set()),
    ],
)
async def test_colour_comes_from_the_client_and_not_from_the_host(server, client, colours):
    async with server.visit(**client) as visitor:
        patterns = {"true": rb"[\[;]38;2;", "256": rb"[\[;]38;5;", "16": rb"\[(1;|22;)?9\d(;40)?m"}
        assert {name for name, ink in patterns.items() if re.search(ink, visitor.output)} == colours
        assert not visitor.text.isascii(), "The host's own settings ask for ASCII."


async def test_the_user_name_ascii_asks_for_ascii(server):
    async with server.visit(username="ascii") as visitor:
        assert visitor.output.isascii()


async def test_invalid_and_divided_letters_do_not_end_the_game(server):
    async with server.visit() as visitor:
        await visitor.press("m", MENU)
        await visitor.press("b", "pgup")
        for piece in (b"zz\xff\xc3", b"\xa9\x80zz"):
            visitor.type(piece)
        await visitor.sees("zzézz")


@pytest.mark.parametrize("way", ["at first", "window change", "escape sequence"])
async def test_a_huge_size_is_cut_down(server, way):
    async with server.visit(
        size=(1000, 110) if way == "at first" else (80, 24), sees=""
    ) as visitor:
        await until(lambda: b"wheel" in visitor.output)
        if way == "window change":
            visitor.channel.change_terminal_size(1000, 1000)
        elif way == "escape sequence":
            visitor.type(b"\x1b[48;1000;1000;8000;8000t")
        await until(lambda: re.search(rb"\x1b\[100;1H", visitor.output))
        assert max(int(row) for row in re.findall(rb"\x1b\[(\d+);\d+H", visitor.output)) == 100
        assert "─".encode() * 301 not in visitor.output


async def test_a_key_comes_back_to_its_game_after_a_cut_line_and_nobody_else_sees_it(server):
    key = new_key()
    async with server.visit(key) as visitor:
        await visitor.press("m", MENU)
        await visitor.press("11", QUESTION)
        await visitor.press("+++", "Animation: off")
        await visitor.sees(QUESTION)
        first = visitor.text.splitlines()[0]
        await asyncio.sleep(TIME_TO_NOTICE)
        visitor.type(b"\r")
        await until(lambda: visitor.text.splitlines()[0] != first, lambda: visitor.text)
        seed, header = await visitor.seed(), visitor.text.splitlines()[0]
        for other in (new_key(), None):
            async with server.visit(other) as stranger:
                await stranger.press("m", MENU)
                assert "Carry on" not in stranger.text
        visitor.connection.abort()
    await server.empties()
    assert server.visit_folders == []
    async with server.visit(key, username="someone-else", sees="Carry on") as visitor:
        visitor.type(b"c")
        assert (await visitor.seed(), visitor.text.splitlines()[0]) == (seed, header)
        visitor.type(b"\x03")
        assert "come back: your unfinished game and settings." in await visitor.leaves()
    assert not (server.home / "saves").exists()


async def test_a_new_login_takes_the_game_over_from_a_frozen_one(server):
    key = new_key()
    async with server.visit(key) as frozen:
        await frozen.press("m", MENU)
        await frozen.press("11", QUESTION)
        seed = await frozen.seed()
        frozen.connection._transport.pause_reading()
        async with server.visit(key, sees="Carry on") as visitor:
            visitor.type(b"c")
            assert await visitor.seed() == seed
        frozen.connection._transport.resume_reading()
        assert "the new login has taken over" in await frozen.leaves()


async def test_a_game_kept_by_the_first_release_still_opens(server):
    key = new_key()
    saves = server.home / "ssh" / "kept" / sha256(key.public_data).hexdigest() / "saves"
    saves.mkdir(parents=True)
    shutil.copy(ROOT / "saves" / "road-unfinished.jsonl", saves)
    seed = load_save(saves / "road-unfinished.jsonl").header.seed
    async with server.visit(key, sees="Carry on") as visitor:
        visitor.type(b"c")
        assert await visitor.seed() == seed


async def test_a_window_change_to_zero_is_ignored(server):
    async with server.visit(size=(100, 30)) as visitor:
        await visitor.press("m", MENU)
        [_, worker] = server.family
        with open(worker.terminal(), "rb", opener=without_taking_control) as pty:
            for size, expected in (((0, 0), (100, 30)), ((0, 40), (100, 40))):
                visitor.channel.change_terminal_size(*size)
                await visitor.channel._make_request(b"keepalive@openssh.com")
                assert os.get_terminal_size(pty.fileno()) == expected


def without_taking_control(path, flags):
    return os.open(path, flags | os.O_NOCTTY)


async def test_the_hosts_saves_are_not_listed(server):
    start(prepared(), save_to=Home(server.home)).close()
    try:
        async with server.visit() as visitor:
            await visitor.press("m", MENU)
            await visitor.press("s", "No games yet")
    finally:
        shutil.rmtree(server.home / "saves")


@pytest.mark.parametrize(("key", "folder"), [("g", "cars"), ("p", "characters")])
async def test_what_a_visitor_with_no_key_makes_lasts_for_the_visit(server, key, folder):
    async with server.visit() as visitor:
        await visitor.press("m", MENU)
        await visitor.press(key, "+ New")
        await visitor.press("n", "ctrl+s")
        await visitor.press("../Zephyr", "Zephyr")
        await visitor.press("\x13", "★ ../Zephyr")
        [own] = server.visit_folders
        assert [each.name for each in (own / folder).iterdir()] == ["zephyr.toml"]
    await server.empties()
    assert list(server.folder.rglob("zephyr*")) == []


@needs_openssh
async def test_openssh_gets_compression_if_it_asks(server, tmp_path):
    log = tmp_path / "ssh.log"
    client = OpenSsh(server.openssh("-C", "-v", "-E", str(log)))
    try:
        await client.sees(ATTRACT)
        await client.press("\r", QUESTION)
    finally:
        client.close()
    assert "compression: zlib@openssh.com" in log.read_text()
