"""R7: what does the winner of a Passing roll do?"""

from collections.abc import Sequence
from dataclasses import dataclass

from racetui.engine.lineup import Side
from racetui.engine.prompts import Offer, Prompt, ordinal, percent
from racetui.engine.questions import Option, Thinking
from racetui.games.car.ai.lookahead import Lookahead
from racetui.games.car.choices import (
    Act,
    Attempt,
    armed,
    split,
)
from racetui.games.car.forecast import odds
from racetui.games.car.forecast.rolls import as_rival
from racetui.games.car.questions.offers import (
    ASSUMING,
    attack_offer,
    earns,
    fitting,
)
from racetui.games.car.questions.question import Question
from racetui.games.car.questions.shots import free_shot
from racetui.games.car.rules.consequences import carried_speed, falls_back
from racetui.games.car.state import Car
from racetui.games.car.text.phrases import short
from racetui.games.car.text.words import (
    call_name,
)


@dataclass
class _Won(Question):
    """Its first option is the peaceful one, and the others are attacks."""

    attempt: Attempt

    @property
    def loser(self) -> Car:
        return self.attempt.defender if self.car is self.attempt.passer else self.attempt.passer

    def _with_attacks(self, peaceful: Act, guns: tuple[str, ...]) -> Sequence[str]:
        if self.attempt.wide:
            return (peaceful,)
        return (peaceful, Act.BASH, *(armed(Act.SHOOT, gun) for gun in self.car.ready(guns)))

    def _attack_offers(self) -> list[Offer]:
        return [
            attack_offer(self.race, self.car, self.loser, each, self.attempt.run)
            for each in self.options()[1:]
        ]

    def _chance(self, option: Option) -> float:
        pending = odds.pending_attack(
            self.race, self.car, self.loser, str(option), self.attempt.run
        )
        return odds.success(self.race, self.car, pending)

    def label(self, option: Option) -> str:
        return call_name(self.race, str(option))

    def default(self) -> Option:
        """In a Race, take the spot, or a free shot. On the Road, fight when the odds are good."""

        def worth(option: Option) -> float:
            if option == Act.PASS:
                return 0.3 if self.car.side is Side.PURSUER else 1.0
            if option == Act.HOLD_OFF:
                return 0.4
            risk = 0 if split(option)[1] else 0.2 if self.race.on_road else 0.5
            return self._chance(option) - risk

        return self.best(worth)

    def as_npc(self) -> Thinking[Option]:
        return self.npc_act(self.attempt)

    def why(self, option: Option) -> str:
        if option in (Act.PASS, Act.HOLD_OFF):
            return "That is certain, and a fight is not."
        chance = percent(self._chance(option))
        return f"{chance} against {short(self.loser.name)}, before any Bonus Dice."


@dataclass
class PasserWon(_Won):
    purpose = "won"

    def options(self) -> Sequence[str]:
        return self._with_attacks(Act.PASS, self.car.kit.forward)

    def wording(self) -> Prompt:
        race, rival = self.race, self.loser
        gain = earns(carried_speed(race, self.attempt.wide, self.car.lane < rival.lane))
        place = ordinal(race.pack.index(rival.who) + 1)
        offers = [Offer(Act.PASS, "", note=fitting(f"take {place} for certain", gain))]
        detail = "A hit takes the spot and may do damage. Odds: no Bonus Dice, an NPC rival."
        title = f"A clear run on {short(rival.name)}: what now?"
        return self.asking(title, "R7", offers + self._attack_offers(), "Hit", detail)

    def rating(self, ahead: Lookahead, option: Option) -> float:
        if option == Act.PASS:
            return ahead.overtaking(self.attempt)
        return ahead.attack(self.loser, str(option), self.attempt.run)


@dataclass
class DefenderWon(_Won):
    purpose = "held"

    def options(self) -> Sequence[str]:
        return self._with_attacks(Act.HOLD_OFF, self.car.kit.rear)

    def standing_order(self) -> Option:
        return free_shot(self.car, self.options()) or Act.HOLD_OFF

    def wording(self) -> Prompt:
        gain = "force it back" if falls_back(self.race, self.attempt.margin) else "keep your spot"
        offers = [Offer(Act.HOLD_OFF, "", note=f"{gain}, at no risk"), *self._attack_offers()]
        return self.asking(
            f"{short(self.loser.name)} is beaten: what now?", "R7", offers, "Hit", ASSUMING
        )

    def rating(self, ahead: Lookahead, option: Option) -> float:
        if option != Act.HOLD_OFF:
            return ahead.attack(self.loser, str(option), self.attempt.run)
        how, passer, me = ahead.calls.how_of(self.attempt), as_rival(self.loser), ahead.now.me
        return ahead.contest(
            passer, me, ahead.calls.acting(how, passer, me, Act.HOLD_OFF, -self.attempt.margin)
        )
