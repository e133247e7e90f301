import re
from itertools import groupby

import pytest

from racetui.engine.corrections import Correction
from racetui.engine.journal import Rollers
from racetui.session.local import LocalSession
from racetui.session.miniatures import Miniatures, moves_between
from racetui.storage.saves.open_game import TABLE_TAG, resume, start
from tests.support import new_game, prepared

ON_TABLE = {TABLE_TAG: "yes"}


def at_first_call(**options):
    """A race at a person's first question of turn 1, with the grid not yet set out."""
    opened = start(prepared(), 1, **options)
    miniatures, game = Miniatures(opened), opened.game
    game.run()
    game.choose(2)
    game.run()
    return opened, miniatures


def test_moves_stay_until_they_are_acknowledged():
    _, miniatures = at_first_call(tags=ON_TABLE)
    moves = list(miniatures.update())
    assert any(move.startswith("A ") and "Bonus Dice" in move for move in moves)
    assert miniatures.update() == moves
    miniatures.acknowledge(1)
    assert miniatures.moves == moves[1:]
    miniatures.acknowledge()
    assert miniatures.update() == []


def test_a_game_off_the_table_has_no_moves():
    assert at_first_call()[1].update() == []


def test_resuming_shows_again_what_followed_the_last_answer(tmp_path):
    opened, miniatures = at_first_call(tags=ON_TABLE, save_to=tmp_path / "game.jsonl")
    opened.close()
    with resume(tmp_path / "game.jsonl") as resumed:
        assert Miniatures(resumed).update() == miniatures.update() != []


def test_a_correction_asks_for_no_move_but_undoing_it_does():
    opened, miniatures = at_first_call(tags=ON_TABLE)
    game = opened.game
    miniatures.update()
    miniatures.acknowledge()
    hull = game.view.cars["A"].hull
    game.correct(Correction("A", "hull", 1))
    miniatures.corrected()
    assert miniatures.update() == []
    game.undo()
    assert miniatures.update() == [f"A {game.name_of('A')}: hull 1→{hull}"]


def test_a_table_of_npcs_stops_once_a_turn():
    opened = start(prepared(first_seat="npc"), 1, tags=ON_TABLE)
    miniatures, game, stops = Miniatures(opened), opened.game, []
    while game.turn < 5:
        if miniatures.must_stop():
            stops.append(game.turn)
            miniatures.acknowledge()
        game.step()
    assert stops == [1, 2, 3, 4]


@pytest.mark.parametrize("track", ["lantern-market", "pier-nine"])
def test_no_move_is_lost_by_quitting_in_the_middle_of_a_form_or_after_a_change(track):
    opened = start(prepared(track), 1, rollers=Rollers.ALL, tags=ON_TABLE)
    session, pending = LocalSession(opened), 0
    while not opened.game.result:
        while session.step():
            pass
        pending += bool(session.moves)
        assert Miniatures(opened).update() == session.moves
        if form := session.dice_form():
            opened.game.reseat(rollers=Rollers.ALL)
            assert Miniatures(opened).update() == session.moves
            form.enter("")
        elif question := session.question:
            session.answer(question.key, question.prompt.default)
        else:
            session.carry_on()
    assert pending > 3


@pytest.mark.parametrize("track", ["dust-bowl", "tanker-run"])
def test_wrecks_and_new_sections_are_listed_in_the_order_in_which_they_happened(track):
    wrecks = 0
    for seed in range(4):
        game = new_game(track, seed, "npc")
        game.run()
        journal = game.journal
        views = [beat.view for entry in journal.entries[1:] for beat in entry.beats if beat.view]
        happened, before = [], journal.view_after(1)
        for view in views:
            happened += ["take it off"] * len(set(before.pack) - set(view.pack))
            happened += ["Move the pack"] * (
                (view.lap, view.section) != (before.lap, before.section)
            )
            before = view
        listed = " ".join(moves_between(journal, 1, len(journal.entries)))
        assert re.findall("take it off|Move the pack", listed) == happened
        wrecks += happened.count("take it off")
    assert wrecks


def test_a_car_that_is_hit_in_two_contests_is_listed_in_each():
    game = new_game("tanker-run", 1, "npc")
    game.run()
    lines = moves_between(game.journal, 1, len(game.journal.entries))
    hits = [re.findall(r"(\w) [^:;]*:[^;]*hull (\d+)→(\d+)", line) for line in lines]
    beats = [beat for entry in game.journal.entries for beat in entry.beats if beat.view]
    hulls = [beat.view.cars["A"].hull for beat in beats]

    listed = [int(after) for line in hits for who, _, after in line if who == "A"]

    assert len(listed) > 1
    assert listed == [hull for hull, _ in groupby(hulls) if hull > 0][1:]
