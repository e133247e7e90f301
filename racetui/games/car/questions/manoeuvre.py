"""R20: does a car that has declared its call play a manoeuvre with it?"""

from collections.abc import Sequence
from dataclasses import dataclass

from racetui.engine.prompts import Offer, Prompt
from racetui.engine.questions import Option, Thinking
from racetui.games.car.ai import npc_rules
from racetui.games.car.ai.lookahead import Lookahead
from racetui.games.car.choices import (
    NO,
)
from racetui.games.car.questions.question import Question
from racetui.games.car.rules.manoeuvres import playable
from racetui.games.car.rules.plans import Plan
from racetui.games.car.text.words import (
    play_name,
)


@dataclass
class PlayManoeuvre(Question):
    purpose = "manoeuvre"

    def options(self) -> Sequence[str]:
        return (NO, *playable(self.race, self.car, self.car.call))

    def label(self, option: Option) -> str:
        return "No manoeuvre" if option == NO else play_name(self.race, str(option))

    def wording(self) -> Prompt:
        cards = self.race.rules.manoeuvres
        offers = [Offer(NO, "", note="keep them for later")]
        offers += [Offer(each, "", note=cards[each].effects()) for each in self.options()[1:]]
        return self.asking("Play a manoeuvre?", "R20", offers, "")

    def as_npc(self) -> Thinking[Option]:
        race, cards = self.race, self.options()[1:]
        names = [race.rules.manoeuvres[each].name for each in cards]
        last_chance = race.sections_left == 1 or race.to_checkpoint() == 1
        index = yield from npc_rules.manoeuvre(race.npc_rules, self.car.who, names, last_chance)
        return NO if index is None else cards[index]

    def rating(self, ahead: Lookahead, option: Option) -> float:
        return ahead.plan(Plan(self.car.call, "" if option == NO else str(option)))

    def why(self, option: Option) -> str:
        return (
            "It will do more later."
            if option == NO
            else "It does more now than it is likely to later."
        )
