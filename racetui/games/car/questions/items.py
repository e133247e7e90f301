"""R12: does the car use a drop or a boost?"""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from racetui.engine.prompts import Offer, Prompt
from racetui.engine.questions import Option, Reason, Steps, Thinking
from racetui.games.car.ai.lookahead import Lookahead
from racetui.games.car.choices import (
    NO,
    Attempt,
    Direction,
    PendingRoll,
)
from racetui.games.car.forecast import odds
from racetui.games.car.forecast.rolls import as_rival
from racetui.games.car.questions.offers import (
    contest_offer,
    fitting,
    roll_in_words,
)
from racetui.games.car.questions.question import Question
from racetui.games.car.rules import pools
from racetui.games.car.rules.plans import USE, item_of
from racetui.games.car.text.phrases import short
from racetui.games.car.text.words import (
    item_name,
    uses_left,
)


@dataclass
class _UseItem(Question):
    @abstractmethod
    def items(self) -> list[str]:
        """Those that it could use, strongest first."""

    def options(self) -> Sequence[str]:
        return (NO, *self.items())

    def ask(self) -> Steps[Any]:
        """R20: an item that a plan holds ready is used once, at the first chance."""
        chosen: str = yield from super().ask()
        if chosen == item_of(self.car.play):
            self.car.play = ""
        return chosen

    def standing_order(self) -> Option:
        return item_of(self.car.play) if item_of(self.car.play) in self.items() else NO

    def as_npc(self) -> Thinking[Option]:
        item = yield from self.npc_item(self.items())
        if item and item not in self.car.uses:
            yield Reason("N5", "It cannot run out, so it is always used.")
        return item or NO

    def why(self, option: Option) -> str:
        if option == NO:
            return "It will do more later than it would now."
        return f"The {item_name(self.race, str(option))} does more now than it is likely to later."


@dataclass
class Drop(_UseItem):
    """A defender may drop something on a normal passer."""

    purpose = "drop"

    attempt: Attempt

    def items(self) -> list[str]:
        return self.car.ready(self.car.kit.drops)

    def label(self, option: Option) -> str:
        return "Drop nothing" if option == NO else f"Drop {item_name(self.race, str(option))}"

    def wording(self) -> Prompt:
        race, passer = self.race, self.attempt.passer
        offers = [Offer(NO, "", note="keep it for later")]
        for item in self.items():
            note = fitting(f"Control {race.rules.item(item).drop}", uses_left(self.car, item))
            offers.append(Offer(item, "", odds.drop_chance(race, passer, item), note))
        detail = "If it fails the Control roll, its attempt ends. Odds assume the NPC rules."
        return self.asking(
            f"{short(passer.name)} is coming: drop something?", "R12", offers, "Stop", detail
        )

    def default(self) -> Option:
        item, to_go = self.items()[0], self.race.to_go
        return item if self.is_late or self.car.uses.get(item, to_go) * 2 >= to_go else NO

    def rating(self, ahead: Lookahead, option: Option) -> float:
        item, passer = "" if option == NO else str(option), as_rival(self.attempt.passer)
        side = Direction.INSIDE if passer.lane < self.car.lane else Direction.OUTSIDE
        how, ways = ahead.calls.how_of(self.attempt), []
        for dice in ahead.amounts():
            me = ahead.now.me._replace(stake=dice, play=USE + item if item else "")
            ways.append(
                ahead.contest(passer, me, ahead.calls.passing(how, passer, me, side), dice, (item,))
            )
        return max(ways)


@dataclass
class Boost(_UseItem):
    """Either car in a Passing roll may use a boost, before it adds Bonus Dice."""

    purpose = "boost"

    pending: PendingRoll

    def items(self) -> list[str]:
        return pools.ready_boosts(self.race, self.car)

    def label(self, option: Option) -> str:
        return "Save it" if option == NO else f"Use {item_name(self.race, str(option))}"

    def _with(self, option: Option) -> PendingRoll:
        return self.pending if option == NO else odds.boosted(self.race, self.pending, str(option))

    def wording(self) -> Prompt:
        race, car = self.race, self.car
        offers = [contest_offer(race, car, NO, self.pending)]
        for item in self.items():
            note = f"+{race.rules.item(item).boost} auto"
            offers.append(
                contest_offer(race, car, item, self._with(item), note, uses_left(car, item))
            )
        title, chance_of, versus = roll_in_words(self.pending)
        own = f"{short(car.name)}: {self.pending.pool.describe()}"
        return self.asking(f"{title}: use a boost?", "R12", offers, chance_of, own, versus)

    def default(self) -> Option:
        race, car, item = self.race, self.car, self.items()[0]
        gain = odds.success(race, car, self._with(item)) - odds.success(race, car, self.pending)
        worthwhile = gain > (0.01 if race.to_go in (1, 2) else 0.2)
        return item if item not in car.uses or (self.is_late and worthwhile) else NO

    def rating(self, ahead: Lookahead, option: Option) -> float:
        return max(ahead.roll(self._with(option), dice, (str(option),)) for dice in ahead.amounts())
