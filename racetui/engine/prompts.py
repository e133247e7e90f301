"""A choice in words, as the screen and text mode put it to a person."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from racetui.engine.corrections import Correction
from racetui.engine.questions import Option

REPEAT_KEY = "r"
"""Takes an offer's `repeat`."""

_YOU = re.compile(r"\byour?\b", re.IGNORECASE)


@dataclass(slots=True)
class Prospect:
    """Where a move leaves a runner when the turn ends. `better`, `same` and `worse` add up to 1.

    `headline` is what the move is for, such as "Take 2nd", and `chance` how likely that is. `risk`
    is the likeliest way to end up worse, such as "rammed". The move heads for `place` and `lane`,
    both counted from 1, and takes on the runner `target` if it has one.
    """

    headline: str
    chance: float
    better: float
    same: float
    worse: float
    risk: str = ""
    risk_chance: float = 0.0
    place: int = 0
    lane: int = 0
    target: str = ""


@dataclass(slots=True)
class Gauge:
    """The dice that a move spends, out of those `held`. `warning` tells of going over `limit`."""

    spent: int
    held: int
    limit: int | None = None
    warning: str = ""


@dataclass(slots=True)
class Offer:
    """One option: a label of a few words, its exact chance if it leads to a roll, and a note.

    `parts` are its values in the rows that its prompt names. `outcomes` are all the things that it
    may come to, each with its chance. `key` takes it on screen, in place of a number that changes
    from one asking to the next. One that `is_folded` is left off a newcomer's shortlist.
    `tag` is what taking it uses up, such as "One use".

    `repeat` is an unlisted option that takes this one over and over, until something changes.
    """

    option: Option
    label: str
    chance: float | None = None
    note: str = ""
    parts: tuple[str, ...] = ()
    outcomes: tuple[tuple[str, float], ...] = ()
    key: str = ""
    is_folded: bool = False
    tag: str = ""
    prospect: Prospect | None = None
    gauge: Gauge | None = None
    repeat: Option | None = None


@dataclass(slots=True)
class Prompt:
    """Everything that a person needs to make a choice.

    `details` are at most two short lines. `chance_of` heads the chances, as in "Win".
    `default` is a sensible move. Options that are all amounts are laid out in a row, and typed as
    themselves; the others are numbered from 1. Options that combine several decisions are chosen
    a row at a time, and `parts` names the rows.

    `leading_outcome` names an outcome whose chance matters more than the offers' own. `shortcuts`
    are corrections by their keys, which the details explain. With a `reader`, the answer is typed
    out: it returns the option that some text means, or raises `ValueError` with the cause. That
    option may be none of the offers.

    One that `is_line` is a line of suggestions: the default accepts them all, and each other offer
    is a suggestion, which is picked to change it. A `tip` is one sentence that teaches a newcomer
    what has just come up.
    """

    title: str
    offers: list[Offer]
    default: Option
    rule: str = ""
    details: tuple[str, ...] = ()
    chance_of: str = "Chance"
    parts: tuple[str, ...] = ()
    leading_outcome: str = ""
    shortcuts: dict[str, Correction] = field(default_factory=dict)
    reader: Callable[[str], str] | None = None
    is_line: bool = False
    tip: str = ""

    @property
    def is_amount(self) -> bool:
        return all(isinstance(offer.option, int) for offer in self.offers)

    @property
    def default_offer(self) -> Offer:
        return next(offer for offer in self.offers if offer.option == self.default)

    def addressed_to(self, name: str) -> str:
        """The title, saying whose choice it is unless it does so already."""
        return (
            self.title
            if self.title.startswith((f"{name} ", f"{name}:"))
            else f"{name}: {self.title}"
        )

    def for_overruling(self, name: str) -> "Prompt":
        """The same choice, put to a person who makes it in an NPC's place."""
        reminder = f'Here "you" means {name}.'
        words = " ".join([self.title, *self.details, *(offer.note for offer in self.offers)])
        details = (*self.details, reminder) if _YOU.search(words) else self.details
        return replace(self, title=f"Overruling. {self.addressed_to(name)}", details=details)

    def number(self, offer: Offer) -> str:
        """What a person types to take an offer."""
        return str(offer.option if self.is_amount else self.offers.index(offer) + 1)


@dataclass(slots=True)
class Advice:
    """What the ace would do, why, and its estimate of the chance of winning after each option."""

    option: Option
    reason: str
    chances: dict[Option, float]


def counted(number: int, thing: str) -> str:
    return f"1 {thing}" if number == 1 else f"{number} {thing}s"


def ordinal(number: int) -> str:
    is_teen = 10 < number % 100 < 14
    suffix = "th" if is_teen else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"


def percent(chance: float) -> str:
    """A chance as players read it. Only a certainty is shown as 0% or 100%."""
    tolerance = 1e-12
    if tolerance < chance <= 0.005:
        return "<1%"
    if 0.995 <= chance < 1 - tolerance:
        return ">99%"
    return f"{chance:.0%}"
