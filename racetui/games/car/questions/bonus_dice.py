"""R3: how many Bonus Dice does the car add to a roll?"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum

from racetui.dice.d6 import dice_in_words
from racetui.engine.lineup import Side
from racetui.engine.prompts import Offer, Prompt, percent
from racetui.engine.questions import Option, Thinking
from racetui.games.car.ai import npc_rules
from racetui.games.car.ai.lookahead import Lookahead
from racetui.games.car.choices import (
    RULE_OF,
    PendingRoll,
    RollKind,
)
from racetui.games.car.forecast import odds
from racetui.games.car.questions.offers import (
    roll_in_words,
)
from racetui.games.car.questions.question import Question
from racetui.games.car.rules.consequences import toughness
from racetui.games.car.text.phrases import short

_WRECK = 10.0
"""What the default takes a wreck to cost, in spots."""
_OUTSIDE_N1 = (RollKind.START, RollKind.DROP_BACK, RollKind.PUSH)


@dataclass
class BonusDice(Question):
    purpose = "bonus"

    pending: PendingRoll

    def options(self) -> Sequence[int]:
        """Any number may be added, though none to a roll that is won already."""
        return range(1 if self.pending.already_won else self.car.dice + 1)

    def label(self, option: Option) -> str:
        return f"Bonus Dice: {option}"

    def _chance(self, option: Option) -> float:
        return odds.success(self.race, self.car, self.pending, int(option))

    def wording(self) -> Prompt:
        offers = [Offer(dice, "", self._chance(dice)) for dice in self.options()]
        title, chance_of, versus = roll_in_words(self.pending)
        own = f"{short(self.car.name)}: {self.pending.pool.describe()}"
        rule = RULE_OF[self.pending.kind]
        return self.asking(f"{title}: add Bonus Dice?", rule, offers, chance_of, own, versus)

    def default(self) -> Option:
        """It adds dice for as long as each is worth its price."""
        if self.pending.kind in (RollKind.START, RollKind.PUSH):
            return 0
        price = self._price_of_a_die()

        def worth(spent: Option) -> float:
            margins = odds.margins(self.race, self.car, self.pending, int(spent))
            expected = fsum(chance * self._worth_of_margin(margin) for margin, chance in margins)
            return expected - price * int(spent)

        return self.best(worth)

    def _price_of_a_die(self) -> float:
        """What a Bonus Die is worth keeping for, in spots."""
        if self.race.to_go == 1:
            if self.pending.against is not None:
                return 0.005
            more_to_pass = self.race.pack.index(self.car.who) > 1
            return 0.08 if more_to_pass else 0.03
        if self.pending.kind is RollKind.PASSING and self.pending.against is None:
            return (
                0.07  # A pass that has been called is worth backing, and may earn its dice again.
            )
        if self.is_late:
            return 0.08
        return 0.1 if self.car.dice > self.car.max_dice - 3 else 0.2

    def _worth_of_a_hit(self, margin: int) -> float:
        """What a hit is worth, in spots: most to a pursuer, and least to the pursued."""
        if self.car.side is Side.PURSUER:
            return 1 + min(margin, 4) / 4
        return 0.6 if self.race.on_road else 1.0

    def _worth_of_margin(self, margin: int) -> float:
        """Roughly what a roll's margin wins or loses, in spots."""
        if self.pending.kind is RollKind.CONTROL:
            wrecked = -margin >= self.race.rules.control.wreck_short_by
            return -_WRECK if wrecked else min(margin, 0)
        if self.pending.kind in (RollKind.PASSING, RollKind.DROP_BACK):
            return float(margin >= (1 if self.pending.against is None else 0))
        if margin >= 0:
            return self._worth_of_a_hit(margin) if self.pending.against is None and margin else 0.0
        if self.pending.kind is RollKind.SHOOT and self.pending.against is None:
            return 0.0
        wrecked = self.pending.kind is RollKind.SHOOT and -margin > toughness(self.race, self.car)
        return -_WRECK if wrecked else margin / 2 - 0.5

    def as_npc(self) -> Thinking[Option]:
        """N2 as the defender in a Passing roll, and otherwise the usual roll."""
        car, pending = self.car, self.pending
        rules, is_last = self.race.npc_rules, self.race.to_go == 1
        if pending.against is not None and pending.kind is RollKind.PASSING:
            pool = pending.pool
            return npc_rules.defend(
                rules, car.who, car.dice, pending.against, pool.auto, pool.dice, is_last
            )
        if pending.kind in _OUTSIDE_N1:
            return npc_rules.usual_roll(rules, car.who, car.dice, False)
        return npc_rules.bonus(rules, car.who, car.dice, is_last)

    def rating(self, ahead: Lookahead, option: Option) -> float:
        return ahead.roll(self.pending, int(option))

    def why(self, option: Option) -> str:
        before, dice = percent(self._chance(0)), int(option)
        if not dice:
            return f"It is {before} as it stands, and the dice will do more later."
        return f"{dice_in_words(dice)}: from {before} to {percent(self._chance(dice))}."
