"""The ace's estimate of a car's chance of winning: a logistic function of weighted features."""

import tomllib
from collections.abc import Mapping
from functools import cache
from math import exp
from pathlib import Path
from typing import NamedTuple

from racetui.engine.lineup import Side
from racetui.games.car.ai.planner import features
from racetui.games.car.ai.planner.features import Features, Rival
from racetui.games.car.forecast.outcomes import Outcome
from racetui.games.car.rules.fighting import toughness
from racetui.games.car.state import Car, Race

Weights = Mapping[str, Mapping[str, float]]
"""For each table, the weight of each feature."""

WEIGHTS_FILE = Path(__file__).with_name("weights.toml")
PLACE_WEIGHT = 0.002
"""The part of a Race's value that is for the place, so that a beaten car still races."""


@cache
def fitted() -> Weights:
    return tomllib.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))


def logistic(score: float) -> float:
    return 1 / (1 + exp(-score)) if score > -50 else 0.0


class Setback(NamedTuple):
    """What a rival suffers: it loses so many Bonus Dice, and its lengths."""

    who: str = ""
    dice: int = 0


NO_SETBACK = Setback()


class Evaluator:
    """Estimates one car's chance of winning after each outcome of the present turn."""

    def __init__(self, race: Race, car: Car, weights: Weights, this_section_done: bool) -> None:
        self.race, self.car, self.weights = race, car, weights
        self.horizon = features.horizon_of(race, this_section_done)
        self.spot = race.pack.index(car.who)
        self._at_the_flag = this_section_done and race.to_go == 1
        self._hull = toughness(race, car)
        self._others = [
            features.rival_of(race, car, race.cars[who], self.horizon) for who in race.pack
        ]
        self._me = self._others.pop(self.spot)
        self.supplies = features.supplies(race, car, self.horizon)
        self._places: dict[tuple[int, Setback, int, int], tuple[str, float]] = {}
        self._conditions: dict[tuple[str, int, int, int], float] = {}

    def worth(self, outcome: Outcome, setback: Setback = NO_SETBACK) -> float:
        """The chance of winning after an outcome, and after any `setback` to a rival."""
        spots, damage, dice, lengths, dealt, _, closed = outcome
        car = self.car
        if damage >= self._hull:
            return self._worth_of_a_wreck()
        spot = max(min(self.spot - spots, len(self._others)), 0)
        if spot == len(self._others) and self.horizon.at_checkpoint and self.race.eliminates:
            return 0.0
        for_the_place = 0.0 if car.side else PLACE_WEIGHT / (1 + spot)
        if self._at_the_flag:
            return for_the_place if spot else 1.0
        place = self._places.get((spot, setback, dealt, closed))
        if place is None:
            place = self._places[spot, setback, dealt, closed] = self._place(
                spot, setback, dealt, closed
            )
        table, score = place
        if not table:
            return 1.0
        if car.side and not self.horizon.sections:
            return float(car.side is Side.PURSUED)
        lengths = max(car.lengths + lengths, 0)
        key = (table, car.dice + dice, damage, lengths)
        condition = self._conditions.get(key)
        if condition is None:
            condition = self._conditions[key] = self.score(table, self.condition(*key[1:]))
        return for_the_place + (1 - PLACE_WEIGHT) * logistic(score + condition)

    def score(self, table: str, found: Features) -> float:
        weights = self.weights.get(table, {})
        return sum([weights.get(name, 0.0) * amount for name, amount in found.items()])

    def condition(self, dice: int, damage: int, lengths: int) -> Features:
        dice = max(min(dice, self.car.max_dice), 0)
        lengths = min(lengths, self.race.rules.lengths.most)
        return features.condition(self.car, dice, self._hull - damage, lengths)

    def position(
        self, spot: int, setback: Setback = NO_SETBACK, dealt: int = 0, closed: int = 0
    ) -> tuple[str, Features]:
        """The table and the features of the car in a spot. With no enemy left, no table."""
        ahead = _after(self._others[:spot][::-1], setback, dealt, closed)
        behind = _after(self._others[spot:], setback, dealt, closed)
        if not any(each.is_enemy for each in ahead + behind):
            return "", {}
        table = features.table_name(self.car, self.horizon, ahead)
        if self.car.side:
            return table, features.on_the_road(
                self.race, self.horizon, self._me, ahead, behind
            ) | self.supplies
        return table, features.in_a_race(self._me, ahead, behind) | self.supplies

    def table(self, spot: int) -> str:
        return features.table_name(self.car, self.horizon, self._others[:spot])

    def _place(self, spot: int, setback: Setback, dealt: int, closed: int) -> tuple[str, float]:
        table, found = self.position(spot, setback, dealt, closed)
        return table, self.score(table, found)

    def _worth_of_a_wreck(self) -> float:
        """The chance of winning once wrecked: none in a Race, and the allies' on the Road."""
        allies = sum(not each.is_enemy for each in self._others)
        if allies and not self.horizon.sections:
            return self.worth(Outcome())
        return self.worth(Outcome()) * allies / (allies + 2) if allies else 0.0


def _after(rivals: list[Rival], setback: Setback, dealt: int, closed: int) -> list[Rival]:
    """These rivals, after one of them has had a setback and been dealt damage."""
    kept = []
    for rival in rivals:
        if rival.who != setback.who:
            kept.append(rival)
        elif rival.hull > dealt:
            dice = max(rival.dice - setback.dice, 0)
            kept.append(
                rival._replace(dice=dice, hull=rival.hull - dealt, lengths=rival.lengths - closed)
            )
    return kept
