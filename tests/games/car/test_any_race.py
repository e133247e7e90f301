"""Odd cars, odd house rules and heavy correcting never break a game or its prompts."""

from random import Random

import pytest

from racetui.engine.corrections import Correction
from racetui.engine.game import Game
from racetui.engine.journal import Rollers, Seating
from racetui.games.car.schema.cars import CarSheet
from tests.games.car.situations import RULES, house
from tests.support import prepared

TRACKS = ["storm-drain", "scrapyard", "corkscrew", "jackal-country", "widow-pass"]


def odd_car(random):
    numbers = {key: random.randint(1, 6) for key in ("savvy", "tech", "speed", "size")}
    gear = random.choices(list(RULES.gear), k=random.randrange(8))
    signatures = random.sample(list(RULES.signatures), random.randrange(4))
    return CarSheet(name="{who} [b]", gear=gear, signatures=signatures, **numbers)


def odd_game(random):
    ready = prepared(random.choice(TRACKS))
    switches = {
        "hits_cost_speed": random.random() < 0.5,
        "cap_bonus_dice": random.random() < 0.5,
        "bonus_dice_lost_on": random.choice(["1-6", "4-6", ""]),
    }
    rules = house(switches=switches, dice={"success": random.choice(["1-3", "1-6", "6"])})
    entries = tuple(
        each.model_copy(update={"car": odd_car(random)}) for each in ready.setup.entries
    )
    setup = ready.setup.model_copy(update={"rules": rules, "entries": entries})
    seats = {who: random.choice(["human", "npc", "random"]) for who in ready.seats} | {"A": "human"}
    return Game(ready.mode, setup, random.randrange(1000), Seating(seats, Rollers.PROGRAM))


@pytest.mark.parametrize("seed", range(8))
def test_any_race_stays_sound_and_ends(seed):
    random = Random(seed)
    game = odd_game(random)
    game.run()
    for _ in range(40):
        if game.result:
            break
        prompt = game.prompt()
        assert all(0 <= (offer.chance or 0) <= 1 + 1e-9 for offer in prompt.offers)
        if random.random() < 0.3:
            editable = random.choice(game.mode.editable_fields(game.state))
            sheet = odd_car(random).model_dump(mode="json") if editable.adds_runner else None
            game.correct(
                Correction(
                    editable.who, editable.field, random.choice(list(editable.values)), sheet
                )
            )
        else:
            game.choose(random.choice([prompt.default, random.choice(game.choice.options)]))
        game.run()
        assert game.mode.broken_invariants(game.state) == []
    if not game.result:
        game.reseat(dict.fromkeys(game.seating.seats, "npc"))
        game.run()
    assert game.result is not None
