"""Installs racetui into new virtual environments outside the checkout, and plays it there.

    python tools/check_install.py                      the wheel, on this Python
    python tools/check_install.py --git 3.11 3.13      the wheel and the git URL, on each Python

Every track must play to its end, and a seed must give the same game in every environment.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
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


def run(*command, folder):
    environment = {**os.environ, "RACETUI_HOME": str(folder / "home")}
    return subprocess.check_output([*map(str, command)], cwd=folder, env=environment, text=True)


def games_after_installing(source, python, folder):
    environment = Path(tempfile.mkdtemp(dir=folder))
    programs = environment / ("Scripts" if os.name == "nt" else "bin")
    run(UV, "venv", "--quiet", "--python", python, environment, folder=folder)
    run(UV, "pip", "install", "--quiet", "--python", environment, source, folder=folder)
    listed = json.loads(run(programs / "racetui", "list", "--json", folder=folder))
    assert len(listed["tracks"]) == len(list((ROOT / "tracks").glob("*.toml")))
    games = json.loads(run(programs / "python", "-c", PLAY_EVERYTHING, folder=folder))
    assert games["rulebook"]
    print(f"Python {python}, {source}: played {len(games) - 1} tracks")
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
