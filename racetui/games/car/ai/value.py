"""The ace's estimate of a car's chance of winning: a logistic function of weighted features."""

import tomllib
from collections.abc import Mapping
from functools import cache
from math import exp, fsum
from pathlib import Path

from racetui.engine.lineup import Side
from racetui.games.car.ai import features
from racetui.games.car.ai.features import Features, Rival
from racetui.games.car.forecast.positions import Position
from racetui.games.car.forecast.rolls import Fighter
from racetui.games.car.rules.consequences import toughness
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


class Evaluator:
    """Estimates one car's chance of winning from each position that the present turn may reach."""

    def __init__(self, race: Race, car: Car, weights: Weights, this_section_done: bool) -> None:
        self.race, self.car, self.weights = race, car, weights
        self.horizon = horizon = features.horizon_of(race, this_section_done)
        self._is_done, self._hull = this_section_done, toughness(race, car)
        self._refill = race.rules.dice.lap + car.kit.lap if horizon.to_refill == 0 else 0
        self._rivals = {
            who: features.rival_of(race, car, race.cars[who], horizon) for who in race.pack
        }
        self._place, self._condition = cache(self._scored_place), cache(self._scored_condition)
        self._supplies = cache(self._scored_supplies)

    def worth(self, position: Position, spent: int = 0, used: tuple[str, ...] = ()) -> float:
        """The chance of winning, once the car has `spent` dice and `used` manoeuvres or items."""
        order, waiting, me, near, damage, dice, _, victim, dealt = position
        if me.who not in order:
            return self._worth_of_a_wreck(order)
        table, score, threat, settled = self._place(order, waiting, near, victim, dealt)
        if not table:
            return settled
        dice = max(min(self.car.dice - spent + dice, self.car.max_dice), 0)
        score += self._condition(table, dice, damage, me.lengths, me.lane, threat)
        return settled + (1 - PLACE_WEIGHT) * logistic(score + self._supplies(table, used))

    def seen(self, position: Position) -> tuple[str, Features]:
        """The table and all the features of a position, for fitting the weights."""
        table, found, threat = self._place_features(position.order, position.waiting, None, "", 0)
        car = self.car
        found |= features.condition(
            car, car.dice, self._refill, self._hull, car.lengths, car.lane, threat
        )
        return table, found | features.supplies(self.race, car, self.horizon)

    def _score(self, table: str, found: Features) -> float:
        weights = self.weights.get(table, {})
        return fsum([weights.get(name, 0.0) * amount for name, amount in found.items()])

    def _scored_condition(
        self, table: str, dice: int, damage: int, lengths: int, lane: int, threat: float
    ) -> float:
        hull = self._hull - damage
        return self._score(
            table,
            features.condition(self.car, dice, self._refill, hull, lengths, lane, threat),
        )

    def _scored_supplies(self, table: str, used: tuple[str, ...]) -> float:
        return self._score(table, features.supplies(self.race, self.car, self.horizon, used))

    def _scored_place(
        self, order: str, waiting: str, near: Fighter | None, victim: str, dealt: int
    ) -> tuple[str, float, float, float]:
        """The table, its score, the threat from behind, and the worth that is settled.

        There is no table if all of it is.
        """
        car, spot = self.car, order.index(self.car.who)
        for_the_place = 0.0 if car.side else PLACE_WEIGHT / (1 + spot)
        table, found, threat = self._place_features(order, waiting, near, victim, dealt)
        if not table:
            return "", 0.0, 0.0, 1.0
        if spot == len(order) - 1 and self.horizon.to_refill == 0 and self.race.eliminates:
            return "", 0.0, 0.0, 0.0
        is_over = not self.horizon.sections and (spot or not threat or car.side)
        if is_over:
            has_won = car.side is Side.PURSUED if car.side else spot == 0
            return "", 0.0, 0.0, 1.0 if has_won else for_the_place
        return table, self._score(table, found), threat, for_the_place

    def _place_features(
        self, order: str, waiting: str, near: Fighter | None, victim: str, dealt: int
    ) -> tuple[str, Features, float]:
        """The table, the features of a place and the threat of calls from behind."""
        pack = [self._changed(self._rivals[who], near, dealt * (who == victim)) for who in order]
        spot = order.index(self.car.who)
        me, ahead, behind = pack[spot], pack[:spot][::-1], pack[spot + 1 :]
        if not any(each.is_enemy for each in ahead + behind):
            return "", {}, 0.0
        threats = [each for each in behind[:3] if self._is_done and each.who in waiting]
        threat = 0.0 if not threats else 1.0 if threats[0] is behind[0] else 0.5
        if self.car.side:
            found = features.on_the_road(self.race, self.horizon, me, ahead, behind)
        else:
            found = features.in_a_race(me, ahead, behind, threats)
        return features.table_name(self.race, self.car, self.horizon, ahead), found, threat

    @staticmethod
    def _changed(rival: Rival, near: Fighter | None, damage: int) -> Rival:
        if near and near.who == rival.who:
            rival = rival._replace(
                lengths=near.lengths, dice=near.bonus if near.is_npc else rival.dice
            )
        return features.damaged(rival, damage) if damage else rival

    def _worth_of_a_wreck(self, order: str) -> float:
        """The chance of winning once wrecked: none in a Race, and the allies' on the Road."""
        allies = sum(not self._rivals[who].is_enemy for who in order)
        if not allies:
            return 0.0
        unharmed = self.worth(
            Position("".join(self.race.pack), "", Fighter(self.car.who, self.car.lane))
        )
        return unharmed * allies / (allies + 2) if self.horizon.sections else unharmed
