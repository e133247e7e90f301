"""What must hold for every edition of each mode. Tracks are named as in "salt-run/1"."""

import json
import os
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from racetui.engine import seeded
from racetui.engine.corrections import Correction
from racetui.engine.drivers import drivers_of
from racetui.engine.game import Game
from racetui.engine.journal import Checkpoint, Chosen, Rolled, Rollers, Seating
from racetui.engine.pools import Throw
from racetui.engine.simulation import play_out
from racetui.games.modes import EDITIONS
from racetui.storage.paths import shipped
from racetui.storage.saves.open_game import resume, start
from racetui.storage.toml.reader import read_document
from tests.support import ROOT, SHIPPED, answer_at_random, new_game, prepared

KIND_OF = {path.stem: read_document(path).get("kind") for path in shipped("tracks").glob("*.toml")}
GAMES = {
    f"{track}/{info.edition}": info
    for track, kind in sorted(KIND_OF.items())
    for info in EDITIONS
    if info.kind == kind
}
TRACKS = list(GAMES)
ONE_OF_EACH = sorted({info: track for track, info in GAMES.items()}.values())

ACTS = ["answer"] * 10 + ["correct"] * 5 + ["undo", "redo", "rewind", "reseat", "load"]

every_track = pytest.mark.parametrize("track", TRACKS)
every_mode = pytest.mark.parametrize("track", ONE_OF_EACH)


def position(game):
    """All that a player could tell two games apart by."""
    rolls = [(each.key, each.roll.pool.describe()) for each in game.rolls]
    choice = game.choice and (game.choice.who, game.choice.purpose, list(game.choice.options))
    return game.state.copy(), game.turn, game.seating, choice, rolls, list(game.journal.entries)


def everyone_human(track, seed, rollers="program"):
    game = new_game(track, seed, other_seats="human", rollers=rollers)
    game.run()
    return game


def correct_at_random(game, info, random):
    editable = random.choice(game.mode.editable_fields(game.state))
    sheet = None
    if editable.adds_runner:
        sheet = random.choice(SHIPPED.runners(info).items).sheet.model_dump(mode="json")
    game.correct(
        Correction(editable.who, editable.field, random.choice(list(editable.values)[:12]), sheet)
    )


@every_track
def test_random_games_end_and_keep_their_invariants(track):
    for seed in range(3):
        game = new_game(track, seed, "random", "random")
        for _ in range(50_000):
            assert game.mode.broken_invariants(game.state) == []
            if not game.step():
                break
        assert game.result is not None
        assert sorted(each.who for each in game.result.standings) == sorted(game.seating.seats)


@every_track
def test_a_simulation_plays_the_very_game_that_the_loop_does(track):
    game = new_game(track, 7, "random", "npc")
    game.run()
    drivers = drivers_of(game.mode)
    seats = {who: drivers[name] for who, name in game.seating.seats.items()}

    playout = play_out(game.mode, game.mode.start(game.setup), 7, seats, drivers["npc"])

    assert (playout.state, playout.result) == (game.state, game.result)
    chosen = [entry for entry in game.journal.entries if isinstance(entry, Chosen)]
    assert playout.choices == sum(len(entry.options) > 1 for entry in chosen)


@every_track
def test_every_choice_describes_itself(track):
    game, random = everyone_human(track, 3), Random(3)
    for _ in range(60):
        if game.result:
            break
        before = game.state.copy()
        prompt = game.prompt()
        repeats = [offer.repeat for offer in prompt.offers if offer.repeat is not None]
        offered = [offer.option for offer in prompt.offers] + repeats
        assert sorted(map(str, game.choice.options)) == sorted(map(str, offered))
        assert prompt.default in game.choice.options
        assert all(offer.label for offer in prompt.offers)
        assert all(-1e-9 <= (offer.chance or 0) <= 1 + 1e-9 for offer in prompt.offers)
        assert game.view.in_words()
        assert game.state == before
        answer_at_random(game, random)


@pytest.mark.exhaustive
@every_mode
def test_saving_and_loading_at_any_question_changes_nothing(track, tmp_path):
    straight = new_game(track, 5, rollers="all")
    path = tmp_path / "game.jsonl"
    opened = start(prepared(track), 5, path, Rollers.ALL)
    one, other, pauses = Random(5), Random(5), Random(6)
    straight.run()
    opened.game.run()
    while not straight.result:
        # Loading the file at every question would be slow, so most use the journal in memory.
        if pauses.random() < 0.04:
            opened.close()
            opened = resume(path)
        game = opened.game
        opened.game = Game(game.mode, game.setup, game.seed, game.journal, game.sink)
        opened.game.run()
        assert position(opened.game) == position(straight)
        answer_at_random(straight, one)
        answer_at_random(opened.game, other)
    opened.close()
    with resume(path) as finished:
        assert position(finished.game) == position(straight)


@every_mode
def test_undo_then_redo_changes_nothing(track):
    game, random = new_game(track, 2, rollers="own"), Random(2)
    game.run()
    while not game.result:
        before = position(game)
        answer_at_random(game, random)
        after = position(game)
        assert game.undo()
        game.run()
        assert position(game) == before
        assert game.redo()
        game.run()
        assert position(game) == after


@every_mode
def test_typed_dice_give_the_game_that_the_program_rolls(track):
    rolled = new_game(track, 4, "npc")
    rolled.run()
    typed = Game(rolled.mode, rolled.setup, 4, Seating(rolled.seating.seats, Rollers.ALL))
    typed.run()
    while not typed.result:
        asked = typed.rolls[-1]
        pool = asked.roll.pool
        faces = tuple(seeded.throw(f"4/{typed.turn}/{asked.key}", pool))
        typed.roll(asked, Throw(pool.read(faces)))
        typed.run()

    assert (typed.state, typed.result) == (rolled.state, rolled.result)
    assert any(isinstance(e, Rolled) and e.by == "human" for e in typed.journal.entries)


@every_mode
@pytest.mark.parametrize("seed", range(3))
def test_any_mix_of_answers_corrections_undo_and_loading_keeps_the_game_sound(
    track, seed, tmp_path
):
    random, path = Random(seed), tmp_path / "game.jsonl"
    opened = start(prepared(track), seed, path, Rollers.OWN)
    for _ in range(70):
        game = opened.game
        game.run()
        act = "undo" if game.result else random.choice(ACTS)
        if act == "answer":
            answer_at_random(game, random)
        elif act == "correct":
            correct_at_random(game, opened.info, random)
        elif act == "reseat":
            game.reseat({"B": random.choice(["human", "npc"])}, random.choice(list(Rollers)))
        elif act == "rewind":
            game.rewind(len(game.journal.entries) - random.randrange(40))
        elif act == "load":
            opened.close()
            opened = resume(path)
            opened.game.run()
            assert position(opened.game) == position(game)
        else:
            getattr(game, act)()
        assert opened.game.dropped == 0
        assert opened.game.mode.broken_invariants(opened.game.state) == []
    game = opened.game
    if not game.result:
        game.reseat(dict.fromkeys(game.seating.seats, "npc"), Rollers.PROGRAM)
    game.run()
    opened.close()
    assert game.result is not None


def fingerprint(track):
    game = new_game(track, 11, "random", "npc")
    game.run()
    entries = [
        replace(e, state=None) if isinstance(e, Checkpoint) else e for e in game.journal.entries
    ]
    return repr(entries)


def test_a_seed_gives_the_same_game_under_any_hash_seed():
    program = (
        "import json; from tests.test_conformance import ONE_OF_EACH, fingerprint;"
        "print(json.dumps([fingerprint(track) for track in ONE_OF_EACH]))"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "4711"}
    elsewhere = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, env=environment)

    assert json.loads(elsewhere) == [fingerprint(track) for track in ONE_OF_EACH]
