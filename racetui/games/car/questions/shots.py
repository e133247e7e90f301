"""R5 and R14: which car do Missiles aim at, and does a car take a free shot?"""

from collections.abc import Sequence
from dataclasses import dataclass

from racetui.engine.prompts import Offer, Prompt, ordinal
from racetui.engine.questions import Option, Reason, Thinking
from racetui.games.car.ai.lookahead import Lookahead
from racetui.games.car.choices import (
    NO,
    Act,
    Call,
    armed,
    split,
)
from racetui.games.car.forecast import odds
from racetui.games.car.questions.offers import (
    ASSUMING,
    attack_offer,
    contest_offer,
)
from racetui.games.car.questions.question import Question
from racetui.games.car.rules.targets import targets_of
from racetui.games.car.state import Car
from racetui.games.car.text.phrases import short
from racetui.games.car.text.words import (
    call_name,
    item_name,
)


def free_shot(car: Car, options: Sequence[str]) -> str:
    """R23: the first of these options that fires a weapon that cannot run out, if any does."""
    return next((each for each in options if (gun := split(each)[1]) and gun not in car.uses), "")


@dataclass
class MissileTarget(Question):
    purpose = "target"

    weapon: str

    def options(self) -> Sequence[str]:
        return [each.who for each in targets_of(self.race, self.car, Call.MISSILES)]

    def label(self, option: Option) -> str:
        return f"Aim at {short(self.race.cars[str(option)].name)}"

    def wording(self) -> Prompt:
        race, offers = self.race, []
        for who in self.options():
            pending = odds.pending_attack(
                race, self.car, race.cars[who], armed(Act.SHOOT, self.weapon)
            )
            offers.append(
                contest_offer(race, self.car, who, pending, ordinal(race.pack.index(who) + 1))
            )
        return self.asking(
            f"{item_name(race, self.weapon)}: which target?", "R5", offers, "Hit", ASSUMING
        )

    def as_npc(self) -> Thinking[Option]:
        yield Reason("N6", "It aims at the target that is furthest forward.")
        return self.options()[0]

    def rating(self, ahead: Lookahead, option: Option) -> float:
        return ahead.attack(self.race.cars[str(option)], armed(Act.SHOOT, self.weapon))

    def why(self, option: Option) -> str:
        return f"A shot at {short(self.race.cars[str(option)].name)} does most for this car."


@dataclass
class FreeShot(Question):
    """The `target` has failed to Drop Back."""

    purpose = "punish"

    target: Car

    def options(self) -> Sequence[str]:
        return (*(armed(Act.SHOOT, gun) for gun in self.car.ready(self.car.kit.forward)), NO)

    def standing_order(self) -> Option:
        return free_shot(self.car, self.options()) or NO

    def label(self, option: Option) -> str:
        return "Hold fire" if option == NO else call_name(self.race, str(option))

    def wording(self) -> Prompt:
        offers = [
            attack_offer(self.race, self.car, self.target, each) for each in self.options()[:-1]
        ]
        offers.append(Offer(NO, "", note="let it go"))
        return self.asking(
            f"{short(self.target.name)} is in your sights: shoot?", "R14", offers, "Hit", ASSUMING
        )

    def as_npc(self) -> Thinking[Option]:
        yield Reason("R14", "It always takes the free shot.")
        weapon = yield from self.npc_item(self.car.kit.forward)
        return armed(Act.SHOOT, weapon) if weapon else NO

    def rating(self, ahead: Lookahead, option: Option) -> float:
        return ahead.worth(ahead.now) if option == NO else ahead.attack(self.target, str(option))

    def why(self, option: Option) -> str:
        return "A shot would gain too little." if option == NO else "It cannot shoot back."
