import pytest

from racetui.engine.journal import Rollers
from racetui.session.history import History
from racetui.session.local import LocalSession
from racetui.storage.saves.open_game import resume, start
from tests.support import SHIPPED, new_game, prepared

every_mode = pytest.mark.parametrize(
    "track", ["dust-bowl", "tanker-run", "lantern-market", "fish-market"]
)


def find(editor, who, label):
    return next(edit for edit in editor.edits(who) if edit.label.startswith(label))


@every_mode
def test_every_edit_can_be_made_and_undone(track):
    opened = start(prepared(track), 1)
    editor, game = LocalSession(opened).editor(SHIPPED), opened.game
    game.run()
    before = (game.state.copy(), game.seating, len(game.journal.entries))
    for edit in [*editor.edits(""), *editor.edits("B")]:
        said = edit.make(list(edit.values)[-1])
        assert len(game.journal.entries) > before[2], said
        assert game.mode.broken_invariants(game.state) == []
        game.undo()
        assert (game.state, game.seating, len(game.journal.entries)) == before


@every_mode
def test_a_newcomer_can_be_handed_to_a_person_and_survives_saving(track, tmp_path):
    with start(prepared(track), 1, tmp_path / "game.jsonl") as opened:
        editor, game = LocalSession(opened).editor(SHIPPED), opened.game
        known = set(editor.subjects())
        add = find(editor, "", "Add a")
        add.make(next(iter(add.values)))
        (newcomer,) = set(editor.subjects()) - known
        find(editor, newcomer, "Driven by").make("human")
    with resume(tmp_path / "game.jsonl") as resumed:
        assert resumed.game.people == ["A", newcomer]
        assert resumed.game.state == game.state


def test_a_correction_in_mid_contest_says_that_it_waits():
    opened = start(prepared(), 1, rollers=Rollers.OWN)
    editor, game = LocalSession(opened).editor(SHIPPED), opened.game
    game.run()
    game.choose(0)
    game.run()
    assert "waits until this contest ends" in find(editor, "A", "Hull").make(1)
    hull = find(editor, "A", "Hull")
    assert (hull.waits, hull.current) == (True, 1)
    assert game.view.cars["A"].hull > 1
    while game.turn == 0:
        game.roll(game.rolls[0])
        game.run()
    assert game.view.cars["A"].hull == 1


def history_of(game):
    return History(game, lambda to_overrule: None)


@every_mode
def test_each_listed_decision_reopens_and_holds(track):
    game = new_game(track, 2, "npc")
    game.run()
    found = history_of(game).decisions()
    assert found
    for keep in found:
        decided = game.journal.entries[keep]
        game.rewind(keep)
        assert (game.choice.who, history_of(game).is_held) == (decided.who, True)
        assert history_of(game).redo_label().startswith(f"{game.name_of(decided.who)}, ")
        game.redo()


def test_undoing_a_decision_die_asks_for_it_again_instead_of_holding():
    game = new_game("dust-bowl", 1, "npc", rollers="all")
    game.run()
    asked = game.rolls[0]
    assert asked.under
    game.roll(asked)
    game.undo()
    assert not history_of(game).is_held
    assert [each.key for each in game.rolls] == [asked.key]
    assert game.redo()


def test_beginning_a_turn_again_twice_goes_to_the_turn_before():
    game = new_game("dust-bowl", 1, "npc")
    while game.turn < 3:
        game.step()
    for turn in (2, 1):
        keep, label = history_of(game).start_of_turn()
        game.rewind(keep)
        assert (label, game.turn) == (f"Turn {turn}", turn)
        assert game.journal.turn_start() == len(game.journal.entries) - 1
