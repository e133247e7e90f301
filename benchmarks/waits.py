"""What people wait for, at a usual size and at ten times that: `python benchmarks/waits.py`.

Each figure is processor time. A command's is from its start to its exit, and a screen's is from
the key until the screen is still, in a real 80×24 pseudo-terminal.
"""

import json
import os
import resource
import shutil
import subprocess
import sys
from datetime import date, timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time, sleep

import psutil

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from racetui import api
from racetui.server.database import Database
from racetui.server.leaderboard.board import Leaderboard
from racetui.server.limits import LEADERBOARD_ROWS
from racetui.server.paths import server_folder
from racetui.session.follower import Follower
from racetui.storage.paths import Home
from racetui.storage.saves.compression import compressed
from tests.support import RACETUI
from tests.ui.terminal import Terminal

SEED = 2_000_000
STURDY = """
name = "Anvil"
savvy = 4
tech = 5
speed = 3
size = 4
behaviours = ["pass", "pass", "pass"]
"""


def command(home, *arguments):
    def used():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    began, environment = used(), os.environ | {"RACETUI_HOME": str(home)}
    quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
    subprocess.run([RACETUI, *map(str, arguments)], env=environment, check=True, **quiet)
    return used() - began


def screen(home, arguments, first_words, key=""):
    """The time to the first screen or, given a key, from there to the next."""
    Home(home).settings.write_text('animation = "off"\n')
    with Terminal([RACETUI, *map(str, arguments)], RACETUI_HOME=str(home)) as terminal:
        process = psutil.Process(terminal.process.pid)

        def used_when_still():
            before, used = -1, 0
            while used - before > 0.015:
                sleep(0.4)
                while terminal.read(0):
                    pass
                before, used = used, sum(process.cpu_times()[:2])
            return used

        terminal.wait_for(first_words)
        opened = used_when_still()
        terminal.press(key)
        return used_when_still() - opened if key else opened


def call(function):
    began = process_time()
    function()
    return process_time() - began


def long_race(home, turns):
    """A race of sturdy cars, in which a person has pressed Enter so many times."""
    (home / "anvil.toml").write_text(STURDY)
    path = home / "race.jsonl"
    cars = [f"{home / 'anvil.toml'}:{driver}" for driver in ["npc"] * 5 + ["human"]]
    with api.new_game(seed=SEED, cars=cars, laps=turns // 5 + 2, save=path) as game:
        for _ in range(turns):
            game.choose(game.question.default)
        follower = Follower(path)
        game.choose(game.question.default)
        yield "The players' screen takes in a turn", call(follower.poll)
    yield "Resuming, on screen", screen(home, ["resume", path], "Enter go")
    yield "A hint, on screen", screen(home, ["resume", path], "Enter go", "h")
    yield "Resuming, in text", command(home, "resume", path, "--text")
    yield "Resuming, by the API", call(lambda: api.resume(path).close())
    with api.resume(path) as game:
        yield "Advice, by the API", call(lambda: game.question.advice)
        while game.question:
            game.choose(game.question.default)
    yield "A replay, on screen", screen(home, ["replay", path], "esc back")
    yield "A replay and its review, in text", command(home, "replay", path, "--text")
    yield "A report", command(home, "replay", path, "--markdown")


def saves(home, count):
    first = Home(home).saves / "0.jsonl"
    first.parent.mkdir()
    with api.new_game(seed=SEED, save=first) as game:
        while game.question:
            game.choose(game.question.default)
    first.write_bytes(compressed(first.read_bytes()))
    for number in range(1, count):
        shutil.copy(first, first.with_stem(str(number)))
    yield "The records, when none were kept", command(home, "season", "--records")
    yield "The records, by command", command(home, "season", "--records")
    yield "The records, on screen", screen(home, [], "Quick race", "r")
    yield "The menu", screen(home, [], "Quick race")
    yield "Saved games, on screen", screen(home, [], "Quick race", "s")
    yield "A season's start, on screen", screen(home, [], "Quick race", "2")
    yield "A season's start, in text", command(home, "season", "--new", "--text")


def characters(home, count):
    random = Random(SEED)
    names = ("Brawn", "Agility", "Intellect", "Cunning", "Willpower", "Presence")
    entries = [
        {
            "name": f"Extra {number}",
            "type": "Rival",
            "characteristics": {name: random.randint(1, 5) for name in names},
            "derived": {"wounds": random.randint(8, 20)},
            "skills": {"Athletics": random.randint(0, 3)},
        }
        for number in range(count)
    ]
    (home / "extras.json").write_text(json.dumps(entries))
    yield "Importing", command(home, "import", home / "extras.json")
    yield "Listing", command(home, "list")
    yield "Checking", command(home, "check", home / "characters")
    yield "Characters, on screen", screen(home, [], "Quick race", "p")
    yield "A chase's set-up", screen(home, ["chase"], "Start")


def results(home, count):
    """Races of five, among a twentieth as many people as there are results, over a year."""
    random, folder, today = Random(SEED), server_folder(Home(home)), date.today()
    people = [f"racer{number}" for number in range(count // 20)]
    rows = [("INSERT INTO nicknames VALUES (?1, ?1, ?1)", [key]) for key in people]
    for game in range(count // 5):
        day = str(today - timedelta(days=random.randrange(365)))
        rows.append(("INSERT INTO games VALUES (?, 'room', 'Dust Bowl', ?, '')", [game, day]))
        for place, key in enumerate(random.sample(people, 5), 1):
            rows.append(
                ("INSERT INTO places VALUES (?1, ?2, ?2, ?3, 5 - ?3, ?2)", [game, key, place])
            )
            rows.append(
                ("REPLACE INTO scores VALUES (?, ?, 1, ?, ?)", [day, key, place == 1, 5 - place])
            )
    database = Database(folder)
    database.write(*rows)
    board = Leaderboard(database, folder)
    yield "The leaderboard, for a visitor", call(lambda: board.tables(str(today), LEADERBOARD_ROWS))
    database.close()
    yield "The leaderboard, by command", command(home, "leaderboard")
    yield "All of it as JSON", command(home, "leaderboard", "--json")


def main():
    parts = (
        (long_race, 12, "answers"),
        (saves, 100, "saves"),
        (characters, 100, "characters"),
        (results, 10_000, "results"),
    )
    for part, usual, unit in parts:
        if sys.argv[1:] and part.__name__ not in sys.argv:
            continue
        print(f"{f'Milliseconds, with so many {unit}':40}{usual:8,}{usual * 10:8,}")
        with TemporaryDirectory() as small, TemporaryDirectory() as large:
            pairs = zip(part(Path(small), usual), part(Path(large), usual * 10), strict=True)
            for (name, at_usual), (_, at_large) in pairs:
                print(f"  {name:38}{at_usual * 1000:8,.0f}{at_large * 1000:8,.0f}", flush=True)


if __name__ == "__main__":
    main()
