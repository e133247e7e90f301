"""R22: which prize does the car take at a checkpoint?"""

from collections.abc import Sequence
from dataclasses import dataclass

from racetui.engine.prompts import Offer, Prompt
from racetui.engine.questions import Option, Thinking
from racetui.games.car.ai import npc_rules
from racetui.games.car.ai.lookahead import Lookahead
from racetui.games.car.questions.question import Question
from racetui.games.car.rules.manoeuvres import in_play
from racetui.games.car.schema.manoeuvres import ManoeuvreCall


@dataclass
class TakePrize(Question):
    purpose = "prize"

    def options(self) -> Sequence[str]:
        return self.race.prizes

    def label(self, option: Option) -> str:
        return self.race.rules.prizes[str(option)].name

    def wording(self) -> Prompt:
        offers = [
            Offer(
                each,
                "",
                note=self.race.rules.prize_card(each),
                tag="" if self._can_use(each) else "Needs a gun",
            )
            for each in self.options()
        ]
        detail = "Your dice and played cards are back. Every car takes a new card too."
        return self.asking("Checkpoint! Take a card", "R22", offers, "", detail)

    def _can_use(self, prize_id: Option) -> bool:
        card = in_play(self.race, self.race.rules.prizes[str(prize_id)].manoeuvre or "")
        return not (card and card.call is ManoeuvreCall.SHOOT and not self.car.kit.forward)

    def default(self) -> Option:
        return self.best(self._can_use)

    def as_npc(self) -> Thinking[Option]:
        names = [self.label(each) for each in self.options()]
        index = yield from npc_rules.one_of_three(
            self.race.npc_rules.prize, self.car.who, "B6", "Prize", names
        )
        return self.options()[index]

    def rating(self, ahead: Lookahead, option: Option) -> float:
        if self._can_use(option):
            ahead = ahead.imagining(lambda race, car: car.award(race.rules.prizes[str(option)]))
        return ahead.worth(ahead.now)

    def why(self, option: Option) -> str:
        return "It does most for this car on the road that is left."
