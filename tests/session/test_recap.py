"""The recap, in made-up positions and over whole races."""

from dataclasses import replace
from random import Random

import pytest

from racetui.engine.events import Event
from racetui.engine.journal import Beat
from racetui.engine.prompts import ordinal
from racetui.games.car.events import EventKind
from racetui.games.car.text.recap import Recap
from racetui.games.car.view import CarView, RaceView, SectionView
from racetui.session.recap import recap_for
from tests.support import new_game

NAMES = {"A": "Drifter", "B": "Behemoth", "C": "Jackal", "D": "Zero", "E": "Wasp"}


def view(order, hull=4):
    cars = {who: CarView(name, 1, 1, 1, 1, 4, 4, 0, 1) for who, name in NAMES.items()}
    cars["A"] = replace(cars["A"], hull=hull)
    out = tuple(who for who in NAMES if who not in order)
    return RaceView(cars, tuple(order), out, SectionView("Here", False, 3), None, 0, 1, "")


def beat(action, kind, who, other="", amount=0, after=None):
    return Beat(Event(kind, "", who, other, amount), action, view=after)


RAMMED = [
    beat(1, EventKind.BASH, "B", "A", 2),
    beat(1, EventKind.DAMAGE, "A", "B", 1, view("DCABE", hull=3)),
    beat(1, EventKind.FORCED_BACK, "A", amount=1, after=view("DCBAE", hull=3)),
]


@pytest.mark.parametrize(
    ("beats", "told"),
    [
        (RAMMED, "Behemoth rammed you: you lost 1 hull and fell to 4th."),
        (
            [beat(1, EventKind.OVERTAKE, "A", "C", after=view("DACBE"))],
            "You passed Jackal and took 2nd.",
        ),
        (
            [beat(1, EventKind.WRECK, "D", "C", after=view("CABE"))],
            "Jackal wrecked Zero: you took 2nd.",
        ),
        (
            [beat(1, EventKind.OVERTAKE, "C", "D", after=view("CDABE"))],
            "Jackal passed Zero: you now chase Zero.",
        ),
        (
            [
                beat(1, EventKind.TOO_FAST, "A", amount=2),
                beat(1, EventKind.SKID, "A", amount=1),
                beat(1, EventKind.FORCED_BACK, "A", amount=1, after=view("DCBAE")),
            ],
            "You took the corner too fast and fell to 4th.",
        ),
    ],
)
def test_a_change_is_told_with_its_cause(beats, told):
    assert Recap(view("DCABE"), beats, "A").lines(78) == [told]


def test_other_news_gives_way_to_the_players_own_changes():
    elsewhere = [
        beat(2, EventKind.OVERTAKE, "C", "D", after=view("CDBAE", hull=3)),
        beat(3, EventKind.HELD_OFF, "E", "A"),
    ]
    recap = Recap(view("DCABE"), [*RAMMED, *elsewhere], "A")
    assert recap.lines(60)[1:] == ["Jackal passed Zero.", "You held Wasp off."]
    assert recap.lines(60, rows=1) == ["Behemoth rammed you: you lost 1 hull and fell to 4th."]
    assert recap.lines(48, rows=1) == ["3rd to 4th, hull 4 to 3: Behemoth rammed you."]


@pytest.mark.parametrize("track", ["dust-bowl/1", "dust-bowl/2", "tanker-run/2"])
def test_three_lines_name_every_new_place_and_lost_hull_in_whole_races(track):
    changes = 0
    for seed in range(4):
        game, random = new_game(track, seed), Random(seed)
        game.run()
        while not game.result:
            before = game.view
            game.choose(random.choice(game.choice.options))
            game.run()
            after = game.view
            if game.result or "A" not in after.pack or before.phase == "Start":
                continue
            lines = recap_for(game.journal, "A").lines(42)
            told, place = " ".join(lines), after.pack.index("A") + 1
            assert len(lines) <= 3
            if place != before.pack.index("A") + 1:
                changes += 1
                assert ordinal(place) in told or (place == 1 and "the lead" in told)
            if after.cars["A"].hull != before.cars["A"].hull:
                assert "hull" in told
    assert changes
