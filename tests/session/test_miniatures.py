import pytest

from racetui.engine.corrections import Correction
from racetui.engine.journal import Rollers
from racetui.session.local import LocalSession
from racetui.session.miniatures import Miniatures
from racetui.storage.saves.open_game import TABLE_TAG, resume, start
from tests.support import prepared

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
