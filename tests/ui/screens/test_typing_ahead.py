"""Real dice give the same game however fast they are typed."""

import pytest
from textual import events

from racetui.engine.journal import Rolled, Rollers
from racetui.storage.saves.open_game import TABLE_TAG
from racetui.storage.settings import Speed
from racetui.ui.screens.table import enter_guard
from tests.ui.support import burst, playing, running, until

AT_TABLE = {"rollers": Rollers.ALL, "tags": {TABLE_TAG: "yes"}}


def typed_rolls(game):
    rolls = (each for each in game.journal.entries if isinstance(each, Rolled))
    return [(each.who, each.purpose, each.outcome) for each in rolls if each.by == "human"]


def next_keys(screen, count):
    """What a patient referee types at the stop that is on screen."""
    form = screen.questions.form_in_front
    if form is None:
        return ["enter"]
    if form.takes_numbers:
        return list(["!21", "-10", "10"][count % 3])
    pool = form.blank.pool
    entry = next(str(n) for n in (*range(count % 3 + 1, 19), 0) if is_possible(pool, str(n)))
    return [*entry, *([] if pool.is_complete(entry) else ["enter"])]


def is_possible(pool, entry):
    try:
        pool.parse(entry)
    except ValueError:
        return False
    return True


@pytest.mark.parametrize("track", ["dust-bowl", "tanker-run", "lantern-market", "fish-market"])
async def test_keys_typed_during_animations_make_the_same_game_as_keys_typed_at_rest(
    track, monkeypatch
):
    # Whether a spare Enter belongs to the entry before it must not depend on this machine's pace.
    monkeypatch.setattr(enter_guard, "USUAL_SECONDS", 600)
    monkeypatch.setattr(enter_guard, "SHORT_SECONDS", 600)
    keys = []
    async with running(playing(track, **AT_TABLE), dice_as_numbers=True) as pilot:
        screen = pilot.app.screen
        for count in range(24):
            await until(pilot, lambda: screen.is_waiting() or screen.game.result)
            if not screen.game.result:
                keys += (typed := next_keys(screen, count))
                await burst(pilot, *typed)
        at_rest = typed_rolls(screen.game)
    slow = {"animation": Speed.SLOW, "dice_as_numbers": True}
    async with running(playing(track, **AT_TABLE), **slow) as pilot:
        game = pilot.app.screen.game
        await burst(pilot, *keys)
        assert typed_rolls(game) == at_rest
        assert pilot.app.settings.animation is Speed.SLOW
    assert len(at_rest) >= 4


async def test_a_result_pasted_during_an_animation_is_kept_for_the_next_roll():
    async with running(playing(**AT_TABLE), animation=Speed.SLOW) as pilot:
        screen = pilot.app.screen
        await burst(pilot, "0", events.Paste("1 2 6"))
        assert screen.questions.dice_form.blank.typed == "1 2 6"
