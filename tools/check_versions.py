"""Installs racetui with the lowest or the newest versions that it allows, and uses every library.

    python tools/check_versions.py lowest
    python tools/check_versions.py newest --python 3.14

The newest are what a new install gets, whatever `uv.lock` says. With the lowest, indirect
dependencies are still the newest, except click: it is the oldest that typer allows, because an
environment that already has an old click keeps it.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
UV = os.environ.get("UV") or shutil.which("uv") or "uv"

COMMANDS = (
    "--help",
    "sim --help",
    "list",
    "sim --games 4 --jobs 2 --seed 1",
    "play lantern-market --watch --text --seed 1 --save game.jsonl",
    "replay game.jsonl --text",
    "check game.jsonl",
    "odds yygpp",
    "npc bonus --pool 6",
    "season --records",
    "import skiff.xml",
)

VEHICLE = "<Vehicle><Name>Skiff</Name><Speed>3</Speed><SystemStrain>4</SystemStrain></Vehicle>"

USE_THE_LIBRARIES = """
import pkgutil
from importlib import import_module
from pathlib import Path

import racetui
from racetui.storage.paths import Home
from racetui.storage.settings import Settings, load_settings, save_settings
from racetui.ui.local_app import LocalApp

for module in pkgutil.walk_packages(racetui.__path__, "racetui."):
    if not module.name.endswith("__main__"):
        import_module(module.name)

home = Home.default()
save_settings(home, Settings(ascii=True))
assert load_settings(home) == (Settings(ascii=True), None)

async def start_a_race(pilot):
    await pilot.press("enter", "enter")
    pilot.app.exit()

app = LocalApp()
app.run(headless=True, auto_pilot=start_a_race)
assert not app.return_code
"""

TESTS = ("tests/cli/test_help.py", "tests/server/test_logging_in.py")
"""The tests of what has changed between versions of a library before."""

TEST_TOOLS = ("hypothesis", "psutil", "pyte", "pytest<9", "pytest-asyncio")


def run(*command, folder):
    environment = {**os.environ, "RACETUI_HOME": str(folder / "home")}
    words = [str(word) for word in command]
    done = subprocess.run(
        words, cwd=folder, env=environment, stdin=subprocess.DEVNULL, capture_output=True, text=True
    )
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}Failed: {' '.join(words)[:200]}")
    return done.stdout


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("versions", choices=["lowest", "newest"])
    parser.add_argument("--python", default=sys.executable, help="a version or a path")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        environment = folder / "venv"
        programs = environment / ("Scripts" if os.name == "nt" else "bin")
        run(UV, "venv", "--python", arguments.python, environment, folder=folder)
        install = (UV, "pip", "install", "--python", environment, "-e", ROOT)
        direct = ("-r", ROOT / "pyproject.toml", "--extra", "web")
        if arguments.versions == "lowest":
            run(*install, "--resolution", "lowest-direct", *direct, folder=folder)
            run(*install, "--resolution", "lowest", "--upgrade-package", "click", folder=folder)
        else:
            run(*install, "--upgrade", *direct, folder=folder)
        (folder / "skiff.xml").write_text(VEHICLE)
        print(run(UV, "pip", "freeze", "--python", environment, folder=folder))
        for command in COMMANDS:
            run(programs / "racetui", *command.split(), folder=folder)
        run(programs / "python", "-c", USE_THE_LIBRARIES, folder=folder)
        if os.name == "posix":
            run(*install, *TEST_TOOLS, folder=folder)
            tests = [ROOT / each for each in TESTS]
            run(programs / "pytest", "-q", "-p", "no:cacheprovider", *tests, folder=folder)
    print(f"The {arguments.versions} versions work.")


if __name__ == "__main__":
    main()
