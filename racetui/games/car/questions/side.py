"""R7: on which side does the car pass?"""

from collections.abc import Sequence
from dataclasses import dataclass

from racetui.dice.d6 import dice_in_words
from racetui.engine.prompts import Offer, Prompt, percent
from racetui.engine.questions import Option, Thinking
from racetui.games.car.ai import npc_rules
from racetui.games.car.ai.lookahead import Lookahead
from racetui.games.car.choices import (
    Attempt,
    Direction,
)
from racetui.games.car.forecast import odds
from racetui.games.car.questions.offers import (
    ASSUMING,
    all_in,
    earns,
    fitting,
)
from racetui.games.car.questions.question import Question
from racetui.games.car.rules.consequences import carried_speed
from racetui.games.car.rules.lanes import (
    hazard_ahead,
    lane_after,
    sides_for,
    usual_way,
)
from racetui.games.car.text.phrases import short
from racetui.games.car.text.words import (
    danger_in_lane,
)


@dataclass
class WhichSide(Question):
    purpose = "side"

    attempt: Attempt

    def options(self) -> Sequence[Direction]:
        return sides_for(self.race, self.attempt, self.attempt.defender.lane)

    def standing_order(self) -> Option:
        return usual_way(self.race, self.attempt.defender.lane, self.options(), self.attempt.gap)

    def label(self, option: Option) -> str:
        return str(option).title()

    def _lane(self, way: Option) -> int:
        return lane_after(self.attempt.defender.lane, way, self.attempt.gap)

    def wording(self) -> Prompt:
        race, car, attempt = self.race, self.car, self.attempt
        offers = []
        for way in self.options():
            with_dice = all_in(car, odds.pass_chance(race, attempt, way, car.dice))
            gain = earns(carried_speed(race, attempt.wide, way is Direction.INSIDE))
            lane = self._lane(way)
            note = fitting(f"lane {lane}", danger_in_lane(race, lane), gain, with_dice)
            offers.append(Offer(way, "", odds.pass_chance(race, attempt, way), note))
        speed, trade = carried_speed(race, attempt.wide, inside=False), ""
        if speed and race.rules.passing.inside_dice and not attempt.wide:
            trade = (
                f"The inside rolls more dice. Overtaking on the outside earns {speed} Bonus Dice."
            )
        title = f"Pass {short(attempt.defender.name)}: which side?"
        return self.asking(title, "R7", offers, "Win", trade, ASSUMING)

    def default(self) -> Option:
        def worth(way: Option) -> float:
            hazard = hazard_ahead(self.race, self._lane(way))
            risk = 0.15 * hazard.severity**2 if hazard else 0
            spent = min(self.car.dice, 2)
            return odds.pass_chance(self.race, self.attempt, Direction(str(way)), spent) - risk

        return self.best(worth)

    def as_npc(self) -> Thinking[Option]:
        return npc_rules.side(self.race.npc_rules, self.car.who, self.options())

    def rating(self, ahead: Lookahead, option: Option) -> float:
        return ahead.attempt(self.attempt, [Direction(str(option))])

    def why(self, option: Option) -> str:
        race, way = self.race, Direction(str(option))
        chance = percent(odds.pass_chance(race, self.attempt, way))
        if dice := carried_speed(race, self.attempt.wide, way is Direction.INSIDE):
            return f"{chance} before Bonus Dice, and getting by earns {dice_in_words(dice)}."
        return f"{chance} before Bonus Dice, in lane {self._lane(way)}."
