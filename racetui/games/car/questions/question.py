"""`Question`: all that the car game knows about one choice that it puts to one car."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from racetui.engine.prompts import Offer, Prompt
from racetui.engine.questions import Choice, Option, Reason, Steps, Thinking
from racetui.games.car.ai import npc_rules
from racetui.games.car.ai.lookahead import Lookahead
from racetui.games.car.choices import (
    Act,
    Attempt,
    armed,
)
from racetui.games.car.state import Car, Race

LATE = 4
"""With this many sections to go, a default spends what has been saved."""


@dataclass
class Question(ABC):
    """A subclass is one kind of question, and a rule asks it with `yield from question.ask()`.

    It travels as its choice's `facts`, so the screen and the drivers need no list of questions.
    """

    purpose: ClassVar[str]
    """It goes into saves, so it never changes."""

    race: Race
    car: Car

    @abstractmethod
    def options(self) -> Sequence[Option]: ...

    def choice(self) -> Choice:
        return Choice(self.car.who, self.purpose, self.options(), self, self.unasked())

    def unasked(self) -> Option | None:
        """The answer that is given for a person, if there is nothing for them to decide."""
        return None

    def ask(self) -> Steps[Any]:
        """Puts the question to the car's driver, unless its plan answers it."""
        if self.car.has_plan and (order := self.standing_order()) is not None:
            return order
        return (yield self.choice())

    def standing_order(self) -> Option | None:
        """R23: the answer for a car that has made a plan, or None if it is asked all the same."""
        return self.options()[0]

    # For a person

    @abstractmethod
    def label(self, option: Option) -> str:
        """An option in a few words. It works out no odds."""

    @abstractmethod
    def wording(self) -> Prompt:
        """The title, details and offers, by way of `asking`."""

    def default(self) -> Option:
        """The option that is highlighted: one that a player could defend."""
        return self.options()[0]

    def prompt(self) -> Prompt:
        asked = self.wording()
        for offer in asked.offers:
            offer.label = self.label(offer.option)
        asked.default = self.default() if len(asked.offers) > 1 else asked.offers[0].option
        asked.details = tuple(filter(None, asked.details))
        return asked

    @staticmethod
    def asking(title: str, rule: str, offers: list[Offer], chance_of: str, *details: str) -> Prompt:
        return Prompt(title, offers, offers[0].option, rule, details, chance_of)

    # For the drivers

    @abstractmethod
    def as_npc(self) -> Thinking[Option]:
        """The answer that the NPC rules give."""

    @abstractmethod
    def rating(self, ahead: Lookahead, option: Option) -> float:
        """The ace's estimate of the chance of winning after an option."""

    @abstractmethod
    def why(self, option: Option) -> str:
        """What speaks for the option that the ace takes, in one true sentence of 70 columns."""

    # For subclasses

    @property
    def is_late(self) -> bool:
        return self.race.on_road or self.race.to_go <= LATE

    def best(self, worth: Callable[[Option], float]) -> Option:
        """The first of the options that are worth most."""
        return max(self.options(), key=lambda option: round(worth(option), 9))

    def stock(self, items: Sequence[str]) -> list[npc_rules.Stocked]:
        """Those of these items that are not used up, as the NPC rules need to know them."""
        item, car = self.race.rules.item, self.car
        return [
            npc_rules.Stocked(each, item(each).name, car.uses.get(each))
            for each in car.ready(items)
        ]

    def npc_item(self, items: Sequence[str]) -> Thinking[str]:
        """N5: the item that an NPC uses of these, if any."""
        race = self.race
        return npc_rules.pick_item(
            race.npc_rules, self.car.who, self.stock(items), race.to_go or None
        )

    def npc_act(self, attempt: Attempt) -> Thinking[str]:
        """N3 or N4, and then N5 for the weapon if it is to Shoot. With none, it stays peaceful."""
        car, is_passer = self.car, self.car is attempt.passer
        guns = car.ready(car.kit.forward if is_passer else car.kit.rear)
        decide = npc_rules.won if is_passer else npc_rules.held
        act = yield from decide(
            self.race.npc_rules, car.who, car.behaviours, attempt.wide, bool(guns)
        )
        if act is not Act.SHOOT:
            return act
        if weapon := (yield from self.npc_item(guns)):
            return armed(Act.SHOOT, weapon)
        yield Reason(
            "N5", "With nothing else to fire, it {}.", ("passes" if is_passer else "Holds Off",)
        )
        return Act.PASS if is_passer else Act.HOLD_OFF


def question_of(choice: Choice) -> Question:
    question: Question = choice.facts
    return question
