"""R7: does a car that has overtaken press on at the next?"""

from collections.abc import Sequence
from dataclasses import dataclass

from racetui.engine.prompts import Offer, Prompt
from racetui.engine.questions import Option, Thinking
from racetui.games.car.ai import npc_rules
from racetui.games.car.ai.lookahead import Lookahead
from racetui.games.car.choices import (
    NO,
    YES,
    Attempt,
)
from racetui.games.car.forecast import odds
from racetui.games.car.questions.offers import (
    ASSUMING,
    pass_offer,
)
from racetui.games.car.questions.question import Question
from racetui.games.car.text.phrases import short


@dataclass
class PressOn(Question):
    """`attempt` is the one that it would make."""

    purpose = "press-on"

    attempt: Attempt

    def options(self) -> Sequence[str]:
        return (YES, NO)

    def label(self, option: Option) -> str:
        return "Press on" if option == YES else "Settle in"

    def wording(self) -> Prompt:
        offers = [
            pass_offer(self.race, YES, self.attempt),
            Offer(NO, "", note="keep what you have won"),
        ]
        title = f"Through! Press on against {short(self.attempt.defender.name)}?"
        return self.asking(title, "R7", offers, "Win", ASSUMING)

    def default(self) -> Option:
        chance, _ = odds.best_pass(self.race, self.attempt, self.car.dice if self.is_late else 0)
        return YES if chance >= (0.25 if self.race.to_go == 1 else 0.5) else NO

    def as_npc(self) -> Thinking[Option]:
        race = self.race
        return (
            YES
            if (yield from npc_rules.press_on(race.npc_rules, self.car.who, race.to_go == 1))
            else NO
        )

    def rating(self, ahead: Lookahead, option: Option) -> float:
        return ahead.attempt(self.attempt) if option == YES else ahead.worth(ahead.now)

    def why(self, option: Option) -> str:
        if option == YES:
            return "The next spot is worth the risk."
        return "Another try would risk more than it is likely to gain."
