from itertools import pairwise
from statistics import fmean

import pytest

from racetui.career.quick_race import CARS, CIRCUITS, FIELDS, PLAYER, SECTIONS, Draw
from racetui.games.car.ai.ace import chance
from racetui.games.modes import MODES
from racetui.storage.saves.open_game import start
from racetui.storage.settings import Difficulty
from tests.support import SHIPPED


def test_every_shipped_car_and_circuit_can_be_drawn():
    circuits = [each.id for each in SHIPPED.tracks().items if each.info.kind == "circuit"]
    assert sorted(CIRCUITS) == sorted(circuits)
    assert sorted(CARS) == sorted(each.id for each in SHIPPED.runners(MODES["circuit"]).items)


def test_a_draw_differs_from_the_last_in_circuit_and_cars_on_offer():
    draws = [Draw.at_random(seed=0)]
    for seed in range(1, 100):
        draws.append(Draw.at_random(draws[-1], seed))
    for last, draw in pairwise(draws):
        assert draw.circuit != last.circuit
        assert not set(draw.offered) & set(last.offered)


@pytest.mark.parametrize("difficulty", Difficulty)
def test_every_car_on_offer_starts_from_the_fields_place_against_the_same_rivals(difficulty):
    draw, fields = Draw.at_random(seed=3), set()
    for pick in range(3):
        game = start(draw.race(pick, difficulty), seed=1).game
        while not game.needs_person():
            game.step()
        assert game.view.pack.index("A") + 1 == FIELDS[difficulty].place
        assert game.view.to_go == SECTIONS
        fields.add(tuple(entry.name for entry in game.setup.entries[1:]))
    assert [len(set(each)) for each in fields] == [FIELDS[difficulty].rivals]


def test_the_chart_starts_near_what_the_coach_says_at_the_first_question():
    gaps = []
    for seed in range(8):
        game = start(Draw.at_random(seed=seed).race(0, Difficulty.EVEN), seed, None).game
        charted = chance(game.state, PLAYER)
        game.run()
        gaps.append(charted - max(game.mode.advise(game.state, game.choice).chances.values()))
    assert abs(fmean(gaps)) < 0.12
