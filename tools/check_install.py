"""Installs racetui into new virtual environments outside the checkout, and plays it there.

    python tools/check_install.py                      the wheel, on this Python
    python tools/check_install.py --git 3.11 3.13      the wheel and the git URL, on each Python

Every track must play to its end, and a seed must give the same game in every environment. The
installed command must also finish a race, a table chase, and a race for two in a room over SSH.
"""

import argparse
import asyncio
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests.server.support import PATIENCE, QUESTION, SHARED_RACE, Server, until  # noqa: E402

UV = os.environ.get("UV") or shutil.which("uv") or "uv"

PLAY_EVERYTHING = """
import hashlib, json
from racetui import api
from racetui.storage.content.library import Library
from racetui.storage.rulebook import search
from racetui.ui.local_app import LocalApp

async def open_the_menu(pilot):
    pilot.app.exit()

LocalApp().run(headless=True, auto_pilot=open_the_menu)
games = {"rulebook": len(search(""))}
for track in Library().tracks().items:
    with api.new_game(track.id, seed=7) as game:
        game._game.reseat({"A": "ace"})
        game._game.run()
        assert game.question is None
        games[track.id] = hashlib.sha256(repr(game.log).encode()).hexdigest()
print(json.dumps(games))
"""


def variables(folder):
    return {**os.environ, "RACETUI_HOME": str(folder / "home")}


def run(*command, folder, typed=""):
    arguments = [*map(str, command)]
    return subprocess.check_output(
        arguments, cwd=folder, env=variables(folder), input=typed, text=True
    )


def play_a_race(racetui, folder):
    race = ["play", "--edition", "2", "--laps", "1", "--seed", "7", "--text"]
    assert "\nResult\n" in run(racetui, *race, folder=folder, typed="\n" * 100)


def play_a_table_chase(racetui, folder):
    """Enter takes each default, and 0 is a roll in which every symbol cancelled."""
    chase = ["chase", "--party", "Ann 12", "--against", "4 guards ggg", "--seed", "1", "--text"]
    assert "\nResult\n" in run(racetui, *chase, folder=folder, typed="\n0\n" * 200)


async def play_a_room(racetui, folder):
    with (folder / "log").open("w") as log:
        command = [racetui, "serve", "--port", "0"]
        process = subprocess.Popen(
            command, cwd=folder, env=variables(folder), stdout=log, stderr=log
        )
    server = Server(process, folder)
    try:
        await until(lambda: " localhost\n" in server.log, lambda: server.log)
        server.port = int(re.search(r"ssh -p (\d+)", server.log)[1])
        async with (
            server.visit(username="race-check", sees="when you are ready") as first,
            server.visit(username="race-check", sees="when you are ready") as second,
        ):
            await asyncio.gather(race_in_a_room(first), race_in_a_room(second))
    finally:
        process.terminate()
        process.wait(PATIENCE)


async def race_in_a_room(visitor):
    """Gets ready, turns the animation off, and takes every default until the lobby is back."""
    await visitor.press_until("\r", "Waiting for", SHARED_RACE)
    await visitor.press_until(" ", QUESTION)
    await visitor.press("+++", SHARED_RACE)
    await visitor.press_until("\r", "after 1 race")


def games_after_installing(source, python, folder):
    environment = Path(tempfile.mkdtemp(dir=folder))
    programs = environment / ("Scripts" if os.name == "nt" else "bin")
    run(UV, "venv", "--quiet", "--python", python, environment, folder=folder)
    run(UV, "pip", "install", "--quiet", "--python", environment, source, folder=folder)
    listed = json.loads(run(programs / "racetui", "list", "--json", folder=folder))
    assert len(listed["tracks"]) == len(list((ROOT / "tracks").glob("*.toml")))
    games = json.loads(run(programs / "python", "-c", PLAY_EVERYTHING, folder=folder))
    assert games["rulebook"]
    play_a_race(programs / "racetui", environment)
    play_a_table_chase(programs / "racetui", environment)
    if os.name == "posix":
        asyncio.run(play_a_room(programs / "racetui", environment))
    print(f"Python {python}, {source}: played {len(games) - 1} tracks, and through the command")
    return games


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pythons", nargs="*", default=[sys.executable])
    parser.add_argument("--git", action="store_true", help="also install the last commit by URL")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        run(UV, "build", "--quiet", "--out-dir", folder, ROOT, folder=folder)
        sources = [*folder.glob("*.whl")] + [f"git+{ROOT.as_uri()}"] * arguments.git
        played = [
            games_after_installing(source, python, folder)
            for python in arguments.pythons
            for source in sources
        ]
    if differing := [name for name in played[0] if len({each[name] for each in played}) > 1]:
        sys.exit(f"The same seed gave different games: {', '.join(differing)}")


if __name__ == "__main__":
    main()
