"""Installs racetui with the lowest version of each direct dependency, and uses every one.

    python tools/check_lowest_versions.py

Indirect dependencies are the newest, except click: it is the oldest that typer allows, because
an environment that already has an old click keeps it.
"""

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
from racetui.storage.decoding import read_text
from racetui.storage.locks import open_lock_file
from racetui.storage.paths import Home
from racetui.storage.settings import Settings, load_settings, save_settings
from racetui.ui.local_app import LocalApp

for module in pkgutil.walk_packages(racetui.__path__, "racetui."):
    if not module.name.endswith("__main__"):
        import_module(module.name)

for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"):
    Path("car.toml").write_bytes('name = "Caf\\xe9 \\u20ac5"\\n'.encode(encoding))
    assert read_text(Path("car.toml")) == 'name = "Caf\\xe9 \\u20ac5"\\n', encoding

with open_lock_file(Path("lock")):
    assert open_lock_file(Path("lock")) is None

home = Home.default()
save_settings(home, Settings(ascii=True))
assert load_settings(home) == (Settings(ascii=True), None)

async def start_a_race(pilot):
    await pilot.press("enter", "enter")
    pilot.app.exit()

app = LocalApp()
app.run(headless=True, auto_pilot=start_a_race)
assert not app.return_code and any(home.saves.iterdir())
"""

VISIT_THE_SERVER = """
import asyncio, re, subprocess, sys
import asyncssh

async def visit(port):
    login = {"username": "check", "password": ""}
    options = {"known_hosts": None, "client_keys": None, "agent_path": None, "config": None}
    async with asyncssh.connect("127.0.0.1", port, **login, **options) as connection:
        game = await connection.create_process(term_type="xterm-256color", term_size=(80, 24))
        await game.stdout.readuntil("Enter")

command = [sys.argv[1], "serve", "--host", "127.0.0.1", "--port", "0"]
server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
try:
    port = next(found[1] for line in server.stdout if (found := re.search(r"-p (\\d+)", line)))
    asyncio.run(asyncio.wait_for(visit(int(port)), 40))
finally:
    server.terminate()
    server.wait()
"""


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
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        environment = folder / "venv"
        programs = environment / ("Scripts" if os.name == "nt" else "bin")
        run(UV, "venv", "--python", sys.executable, environment, folder=folder)
        install = (UV, "pip", "install", "--python", environment, "-e", ROOT)
        direct = ("-r", ROOT / "pyproject.toml", "--extra", "web")
        run(*install, "--resolution", "lowest-direct", *direct, folder=folder)
        run(*install, "--resolution", "lowest", "--upgrade-package", "click", folder=folder)
        (folder / "skiff.xml").write_text(VEHICLE)
        print(run(UV, "pip", "freeze", "--python", environment, folder=folder))
        for command in COMMANDS:
            run(programs / "racetui", *command.split(), folder=folder)
        run(programs / "python", "-c", USE_THE_LIBRARIES, folder=folder)
        if os.name == "posix":
            run(programs / "python", "-c", VISIT_THE_SERVER, programs / "racetui", folder=folder)
    print("The lowest versions work.")


if __name__ == "__main__":
    main()
