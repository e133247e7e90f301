"""Under both editions, every N rule comes up in ordinary games, at the odds of its source."""

import re
from collections import defaultdict
from functools import cache
from math import sqrt

import pytest

from racetui.engine.questions import Reason
from racetui.engine.simulation import play_out
from racetui.games.car.ai.npc import drive
from racetui.games.car.schema.cars import CarSheet
from tests.support import prepared

SHARES = {
    "N3": {"primary": 3 / 6, "secondary": 2 / 6, "tertiary": 1 / 6},
    "N4": {"primary": 3 / 6, "secondary": 2 / 6, "tertiary": 1 / 6},
    "N5": {"uses": 3 / 6, "saves": 3 / 6},
    "N6": {": a ": 2 / 6, ": no ": 4 / 6},
    "N7": {"(Bash|Shoot) as .* drops": 2 / 6, "(Bash|Shoot) as .* stays": 4 / 6},
    "N8": {"changes": 2 / 6, "keeps": 4 / 6},
    "N9": {"inside": 4 / 6, "outside": 2 / 6},
    "N10": {"Hold": 2 / 6, "wide": 2 / 6, "normal": 2 / 6},
}


@cache
def watched(edition):
    """Each rule's sentences over some shipped games, and how many N8s were not the leader's."""
    told, in_the_pack = defaultdict(list), 0

    def listening(race, choice):
        nonlocal in_the_pack
        thinking, answer = drive(race, choice), None
        in_the_pack += choice.purpose == "lane" and choice.who != race.pack[0]
        while True:
            try:
                asked = thinking.send(answer)
            except StopIteration as decided:
                return decided.value
            if isinstance(asked, Reason):
                told[asked.rule].append(asked.sentence())
            answer = yield asked

    for track in ("dust-bowl", "jackal-country"):
        ready = prepared(track, edition=edition)
        for seed in range(60):
            play_out(ready.mode, ready.mode.start(ready.setup), seed, {}, listening)
    return told, in_the_pack


def assert_share(count, tries, share):
    assert tries >= 30
    assert abs(count / tries - share) < 3.5 * sqrt(share * (1 - share) / tries)


@pytest.mark.parametrize("edition", [1, 2])
@pytest.mark.parametrize("rule", SHARES)
def test_a_table_is_rolled_at_the_sources_odds(rule, edition):
    rolled = [each for each in watched(edition)[0][rule] if each.startswith("Rolled")]
    counts = {way: sum(bool(re.search(way, each)) for each in rolled) for way in SHARES[rule]}
    for way, share in SHARES[rule].items():
        assert_share(counts[way], sum(counts.values()), share)


@pytest.mark.parametrize("edition", [1, 2])
@pytest.mark.parametrize(("rule", "share"), [("B1", 2 / 6), ("N2", 1 / 6)])
def test_bonus_dice_are_committed_at_the_sources_odds(rule, share, edition):
    told, _ = watched(edition)
    throws = [found for each in told[rule] if (found := re.search(r"(\d+) of (\d+) showed", each))]
    assert_share(*(sum(int(each[n]) for each in throws) for n in (1, 2)), share)
    assert told["N1"]


@pytest.mark.parametrize("edition", [1, 2])
def test_n8_moves_cars_in_the_pack_too(edition):
    assert watched(edition)[1] > 100


@pytest.mark.parametrize("edition", [1, 2])
@pytest.mark.parametrize(
    ("behaviours", "attacks"),
    [("pass/pass/pass", set()), ("bash/bash/pass", {"bash"}), ("shoot/pass/pass", {"shot"})],
)
def test_a_field_attacks_only_as_its_behaviours_say_whatever_it_holds(behaviours, attacks, edition):
    ready = prepared("dust-bowl", edition=edition)
    sheet = CarSheet(
        name="Car",
        savvy=3,
        tech=3,
        speed=3,
        size=4,
        gear=("twin-50s", "spiked-ram"),
        behaviours=behaviours,
    )
    entries = tuple(each.model_copy(update={"car": sheet}) for each in ready.setup.entries)
    setup = ready.setup.model_copy(update={"entries": entries})
    games = (play_out(ready.mode, ready.mode.start(setup), seed, {}, drive) for seed in range(8))
    assert {"bash", "shot"} & {each.kind for game in games for each in game.events} == attacks
