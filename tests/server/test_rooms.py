"""Rooms through a real server: real clients, and processes that are really killed."""

import asyncio
import json
import os
import re
import signal
import subprocess
import sys

import pytest

from tests.server.support import (
    MENU,
    PATIENCE,
    QUESTION,
    SHARED_RACE,
    OpenSsh,
    needs_openssh,
    new_key,
    serving,
    until,
)

LOBBY = "when you are ready"


async def begin(*people):
    for each in people:
        await each.press_until("\r", "Waiting for", SHARED_RACE)
    for each in people:
        await each.press_until(" ", QUESTION)


async def plan(person):
    """Answers the question, and nothing after it."""
    await person.sees(QUESTION)
    await asyncio.sleep(0.3)
    await person.press("\r", "Waiting for")


@needs_openssh
async def test_openssh_clients_race_a_spectator_watches_and_the_host_sees_the_result(server):
    key = server.folder / "ann"
    new_key().write_private_key(key)
    key.chmod(0o600)
    ann = OpenSsh(server.openssh("-l", "race-openssh", "-i", str(key)))
    bob = OpenSsh(server.openssh("-l", "race-openssh"))
    watcher = OpenSsh(server.openssh("-l", "watch-openssh"))
    try:
        for each, name in ((ann, "[b]Ann"), (bob, "Bob")):
            await each.sees(f"ssh -p {server.port} race-openssh@localhost")
            await each.sees("1 watching")
            await each.press("n", "Your nickname")
            each.type(f"{name}\r".encode())
            await watcher.sees(name)
        await begin(ann, bob)
        for each in (ann, bob, watcher):
            await each.press("+++", SHARED_RACE)
        await asyncio.gather(*(each.press_until("\r", "after 1 race") for each in (ann, bob)))
        await watcher.sees("after 1 race")
        results = {each.text.splitlines()[2] for each in (ann, bob, watcher)}
        assert len(results) == 1
        assert results.pop().strip()
        await ann.press("l", "Points")
        await ann.press("\x1b[C\x1b[C", "openssh")
        await ann.press("\r", "Replay")
        assert "seed" not in ann.text.lower()
    finally:
        for each in (ann, bob, watcher):
            each.close()
    printed = subprocess.run(
        [sys.executable, "-m", "racetui", "leaderboard", "--json"],
        env=os.environ | {"RACETUI_HOME": str(server.home)},
        capture_output=True,
        timeout=PATIENCE,
    )
    [game] = [each for each in json.loads(printed.stdout)["games"] if each["room"] == "openssh"]
    assert {each["name"] for each in game["players"]} == {"[b]Ann", "Bob"}


async def test_an_answer_outlasts_a_killed_worker_rooms_process_and_server(tmp_path):
    ann_key, bob_key = new_key(), new_key()
    with serving(tmp_path) as server:
        async with (
            server.visit(ann_key, "race-x", sees=LOBBY) as ann,
            server.visit(bob_key, "race-x", sees=LOBBY) as bob,
        ):
            await ann.press("\x1b[B\x1b[B\x1b[D\x1b[D", "60 seconds")
            await begin(ann, bob)
            await plan(ann)
            await ann.sees(" thinking")
            async with server.visit(sees="Live: ") as passer_by:
                await passer_by.press("w", " thinking")
            os.kill(server.family[1].pid, signal.SIGKILL)
            await ann.leaves()
            server.rooms_process.kill()
            await server.logs("the rooms process has stopped")
            async with server.visit(ann_key, "race-x", sees="Waiting for") as ann:
                await until(lambda: "away" not in ann.text)
                await bob.sees(QUESTION)
                server.process.kill()
    with serving(tmp_path) as server:
        async with (
            server.visit(bob_key, "race-x", sees=QUESTION) as bob,
            server.visit(ann_key, sees="Your race in room x") as ann,
        ):
            await ann.press("\r", " thinking")
            await bob.press_until("\r", "11 turns to go")
    [save] = (server.home / "ssh" / "races").iterdir()
    assert re.search(r'"who":"A"[^\n]*"by":"human"', save.read_text())
    assert "Traceback" not in server.log


@pytest.mark.parametrize("user", ["race-", "race-a/../b", "watch-[b]", "race-" + "x" * 500])
async def test_a_room_name_that_is_not_allowed_is_refused_in_words(server, user):
    async with server.visit(username=user, sees="1 to 20 letters") as visitor:
        visitor.type(b"\r")
        await until(lambda: visitor.has_left or MENU in visitor.text)
        assert visitor.has_left == user.startswith("watch")
