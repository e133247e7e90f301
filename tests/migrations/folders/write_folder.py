"""Has a released racetui write a player's folder, and archives it with what that release saw in it.

    CHECKOUT/.venv/bin/python write_folder.py CHECKOUT ARCHIVE.tar.xz

It runs under the release, so it uses that release's names. An archive is never made again.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from racetui.engine.corrections import Correction
from racetui.engine.journal import Checkpoint, Rollers
from racetui.engine.lineup import Slot

CHECKOUT, ARCHIVE = map(Path, sys.argv[1:])
IS_FIRST = (CHECKOUT / "racetui" / "files").is_dir()

if IS_FIRST:
    from racetui.files.choices import Choices as LastSetup
    from racetui.files.choices import Plan, Seat
    from racetui.files.choices import remember as save_last_setup
    from racetui.files.library import Library
    from racetui.files.lineup import Request, prepare
    from racetui.files.oracle import load_oracle, save_oracle
    from racetui.files.paths import Home
    from racetui.files.saves.loading import load_save
    from racetui.files.saves.sitting import start
    from racetui.files.settings import Settings, save_settings
    from racetui.race.oracle.questions import question
    from racetui.race.oracle.table import Book
else:
    from racetui.oracle.questions import question
    from racetui.oracle.storage import load_oracle, save_oracle
    from racetui.oracle.table import Book
    from racetui.storage.content.game_request import Request, prepare
    from racetui.storage.content.library import Library
    from racetui.storage.last_setup import LastSetup, Plan, Seat, save_last_setup
    from racetui.storage.paths import Home
    from racetui.storage.saves.loading import load_save
    from racetui.storage.saves.open_game import start
    from racetui.storage.settings import Settings, save_settings

FOLDERS = {"car": "cars", "character": "characters", "runner": "characters"}
FOLDERS |= {"party": "parties", "vehicle": "vehicles"}
GAMES = ("race", "three_roll", "staged") if IS_FIRST else ("car", "three_roll", "staged")


def run(home, *arguments, typed=""):
    command = [Path(sys.executable).with_name("racetui"), *arguments]
    variables = os.environ | {"RACETUI_HOME": str(home.root)}
    return subprocess.run(command, input=typed, env=variables, text=True, capture_output=True)


def checked(home, *paths):
    return json.loads(run(home, "check", "--json", *paths).stdout)["files"]


def keep(home, name, data):
    path = home.root / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


def write_content(home):
    """The manual's examples, and copies of the shipped files, as a player would begin from them."""
    for page in sorted((CHECKOUT / "docs").rglob("*.md")):
        for number, text in enumerate(re.findall(r"```toml\n(.*?)```", page.read_text(), re.S)):
            named = re.match(r"# (?!house)(\S+\.toml)", text)
            path = keep(home, named[1] if named else f"{page.stem}-{number}.toml", text.encode())
            kind = checked(home, path)[0]["kind"]
            folder = "rules" if "rules" in kind else FOLDERS.get(kind, "tracks")
            keep(home, f"{folder}/{path.name}", text.encode())
            path.unlink()
    if fox := next(home.root.glob("characters/fox.toml"), None):
        shutil.copy(fox, home.tracks)
    for game in GAMES:
        (data,) = (CHECKOUT / "racetui").glob(f"**/{game}/data")
        for path in data.glob("rules*.toml"):
            keep(home, f"rules/whole-{game}-{path.name}", path.read_bytes())
        for path in data.glob("*/*.toml"):
            keep(home, f"{path.parent.name}/my-{path.name}", path.read_bytes())
    for path in (CHECKOUT / "tracks").glob("*.toml"):
        keep(home, f"tracks/my-{path.name}", path.read_bytes())
    car = 'name = "Café Racer"\nsavvy = 3\ntech = 3\nspeed = 3\n'
    keep(home, "cars/windows.toml", car.encode("cp1252"))
    keep(home, "cars/notepad.toml", car.replace("\n", "\r\n").encode("utf-16"))


def answer(game, random):
    if game.rolls:
        game.roll(game.rolls[0])
    else:
        game.choose(game.prompt().default if random.random() < 0.5 else some_option(game, random))
    game.run()


def some_option(game, random):
    return random.choice(game.choice.options)


def is_in_mid_turn(game):
    return game.turn >= 2 and len(game.journal.entries) - game.journal.turn_start() > 3


def edit_and_go_back(game, random):
    """Leaves a correction, a change of seat, an undo and a redo in the save."""
    fields = game.mode.dials(game.state) if IS_FIRST else game.mode.editable_fields(game.state)
    number = next(each for each in fields if isinstance(each.values, range) and each.who)
    game.correct(Correction(number.who, number.field, number.current))
    game.reseat({"B": "human"})
    game.run()
    answer(game, random)
    game.undo()
    game.redo()
    answer(game, random)
    game.undo()


def write_game(home, name, request, ending):
    """Tries seeds until a game lasts long enough to be left as wanted."""
    path = home.saves / f"{name}-{ending}.jsonl"
    at_table = ending == "table"
    rollers, tags = (Rollers.OWN, {"table": "yes"}) if at_table else (Rollers.PROGRAM, {})
    for seed in range(1, 50):
        path.unlink(missing_ok=True)
        with start(prepare(Library(home), request), seed, path, rollers, tags) as opened:
            game, random = opened.game, Random(seed)
            game.run()
            if at_table:
                edit_and_go_back(game, random)
            while not game.result and (ending == "finished" or not is_in_mid_turn(game)):
                answer(game, random)
        if bool(game.result) == (ending == "finished"):
            return
    sys.exit(f"No game of {name} was long enough.")


def write_saves(home):
    cars = [Slot(car) for car in ("tin-saint", "wasp", "ironside", "magpie")]
    (house,) = home.rules.glob("making-cars*")
    requests = {
        "race": Request("dust-bowl", cars, laps=2),
        "road": Request("tanker-run"),
        "house-race": Request("corkscrew", cars, laps=1, rules=house),
        "three-roll": Request("lantern-market"),
        "three-roll-vehicles": Request("my-salt-run"),
        "staged": Request("fish-market"),
        "staged-countdown": Request("henhouse"),
    }
    if not IS_FIRST:
        requests |= {
            "full-race": Request("dust-bowl", laps=2, edition=2),
            "full-road": Request("widow-pass", edition=2),
            "full-house-race": Request("scrapyard", cars, laps=1, rules=house, edition=2),
        }
    for name, request in requests.items():
        for ending in ("finished", "cut", "table")[: 2 if "house" in name else 3]:
            write_game(home, name, request, ending)
    if not IS_FIRST:
        sides = ["--party", "Ann 12, Bo 11", "--against", "4 guards ggg", "--seed", "1", "--text"]
        for name, more in {
            "typed-staged": ["--stages", "Street, Rooftops (climbing), Docks", "--countdown", "3"],
            "typed-three-roll": ["--range", "long", "--rounds", "4"],
        }.items():
            against = ["--against", "2 guards"] if "staged" in name else []
            save = home.saves / f"{name}-cut.jsonl"
            run(home, "chase", *sides, *against, *more, "--save", save, typed="\n" * 5)
            assert save.exists()


def write_choices(home):
    save_settings(home, Settings(theme="light", animation="fast", ascii=True, log="full"))
    seats = (Seat(runner="scruffy", driver="human"), Seat(runner="wasp", driver="ace"))
    full = {} if IS_FIRST else {"edition": 2}
    plans = {
        "circuit": Plan(track="corkscrew", laps=4, seed=7, seats=seats, **full),
        "road": Plan(track="tanker-run", rivals="ace"),
    }
    for name in ("setup.toml", "setup-table.toml"):
        save_last_setup(home.root / name, LastSetup(mode="circuit", plans=plans))
    oracle, _ = load_oracle(Library(home))
    oracle.memory.book = Book(usual=3)
    for _ in range(12):
        if answers := question(oracle).answers:
            with oracle.changing():
                answers[0].act()
    save_oracle(home, oracle)
    cars = [[car.who, car.name, car.dice] for car in oracle.table.cars]
    return {"cars": cars, "notes": [note.text for note in oracle.memory.notes]}


def facts_of(path):
    """A save's history, and the places and hulls at the start of each turn."""
    journal = load_save(path).journal
    turns = []
    for entry in journal.entries:
        if isinstance(entry, Checkpoint):
            places = [[each.who, each.name, each.out] for each in entry.view.standings()]
            hulls = {who: car.hull for who, car in getattr(entry.view, "cars", {}).items()}
            turns.append({"places": places, "hulls": hulls, "told": []})
        turns[-1]["told"] += [beat.text for beat in entry.beats]
    return {"turns": turns, "headline": journal.result and journal.result.headline}


with TemporaryDirectory() as scratch:
    home = Home(Path(scratch) / "home")
    write_content(home)
    content = sorted(home.root.glob("*/*.toml"))
    files = {
        str(Path(each["file"]).relative_to(home.root)): each for each in checked(home, *content)
    }
    for name in [name for name, each in files.items() if not each["ok"]]:
        print("Left out, since the release refuses it:", name, files.pop(name)["mistakes"])
        (home.root / name).unlink()
    write_saves(home)
    expected = {
        "kinds": {name: each["kind"] for name, each in files.items()},
        "oracle": write_choices(home),
        "saves": {path.name: facts_of(path) for path in sorted(home.saves.iterdir())},
    }
    (Path(scratch) / "expected.json").write_text(json.dumps(expected))
    with tarfile.open(ARCHIVE, "x:xz") as archive:
        for name in ("home", "expected.json"):
            archive.add(Path(scratch) / name, name)
