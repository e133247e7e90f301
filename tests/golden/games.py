"""Playing the golden games, and reducing each to a line that any change of rules would alter."""

import json
import shutil
import sys
from dataclasses import astuple
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from zlib import crc32

from racetui.engine.journal import Chosen, Rolled, Rollers
from racetui.storage.saves.open_game import resume
from tests.support import ROOT, new_game


def outcome(game):
    """The finishing order, with a star for each winner, and a digest of all that happened.

    The digest covers questions, answers and events. It leaves out sentences, which may be reworded.
    """
    steps = []
    for entry in game.journal.entries:
        if isinstance(entry, Chosen):
            steps.append([entry.key, entry.options, entry.option])
        elif isinstance(entry, Rolled):
            steps.append([entry.key, entry.groups, entry.outcome])
        steps.extend(astuple(beat.event) for beat in entry.beats)
    order = " ".join(each.who + "*" * each.won for each in game.result.standings)
    return f"{order} | {sha256(json.dumps(steps).encode()).hexdigest()[:16]}"


def run_to_a_choice(game):
    """Plays on to a person's choice, even a lane change that the screen would not ask about."""
    while not (game.choice and game.choice.purpose == "lane" and game.choice.who in game.people):
        if not game.step():
            return


def play(name, edition=1):
    """Plays "TRACK SEED PLAYER", where the player of the first seat is `ace`, `enter` or `any`.

    `enter` takes the highlighted option. `any` takes an arbitrary one, the same every time.
    """
    track, seed, player = name.split()
    game = new_game(track, int(seed), "ace" if player == "ace" else "human", edition=edition)
    run_to_a_choice(game)
    while game.choice:
        options = game.choice.options
        arbitrary = options[crc32(f"{name} {len(game.journal.entries)}".encode()) % len(options)]
        game.choose(game.prompt().default if player == "enter" else arbitrary)
        run_to_a_choice(game)
    return outcome(game)


def finish_save(name, scratch):
    """Resumes a copy of a save in saves/, and lets the NPC rules finish it."""
    copy = shutil.copy(ROOT / "saves" / name, scratch)
    with resume(scratch / copy) as opened:
        assert "-2-" in name or not opened.notices
        game = opened.game
        game.reseat(dict.fromkeys(game.people, "npc"), Rollers.PROGRAM)
        game.run()
    return outcome(game)


def remake(edition, word=""):
    path = Path(__file__).with_name(f"edition-{edition}.json")
    results = json.loads(path.read_text())
    games, saves = results["games"], results["saves"]
    games |= {name: play(name, int(edition)) for name in games if word in name}
    with TemporaryDirectory() as scratch:
        saves |= {name: finish_save(name, Path(scratch)) for name in saves if word in name}
    path.write_text(json.dumps(results, indent=2) + "\n")


if __name__ == "__main__":
    remake(*sys.argv[1:])
