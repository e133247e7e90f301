"""Choosing among a prompt's offers one part at a time: the call, then the dice, and so on."""

from collections.abc import Sequence

from racetui.engine.prompts import Offer, Prompt

HARMS = ("forced back", "damaged", "wrecked")
"""The outcomes of a plan that cost a place or hull."""


class PlanBuilder:
    """A plan that is changed one row at a time, and is always one of the prompt's offers.

    It remembers what was asked for in each row. So a look at a call that takes no dice, or at a
    manoeuvre that needs another call, loses nothing.
    """

    def __init__(self, prompt: Prompt) -> None:
        self._prompt = prompt
        self.start_from(prompt.default_offer)

    def start_from(self, offer: Offer) -> None:
        self.offer = offer
        self._wanted = list(offer.parts)
        self._has_stake = offer.chance is not None
        """Whether an amount has been asked for. Until then, each call shows its best safe one."""

    def values(self, row: int) -> list[str]:
        """All that a row can be. The last row's depend on the rows above it."""
        return list(dict.fromkeys(offer.parts[row] for offer in self._within_reach(row)))

    def offer_with(self, row: int, value: str) -> Offer:
        """The plan as it would be with this value. Other rows change only if they must.

        A value that needs another call brings the one with the best chance.
        """
        if value == self.offer.parts[row]:
            return self.offer
        offers = [offer for offer in self._within_reach(row) if offer.parts[row] == value]
        offer = nearest(offers, self._wanted, self._prompt.default_offer.parts)
        if offer.parts[0] != self._wanted[0] and 0 < row < len(offer.parts) - 1:
            calls = [each for each in offers if each.parts[1:] == offer.parts[1:]]
            offer = max([offer, *calls], key=lambda each: each.chance or 0)
        if self._has_stake or row == len(offer.parts) - 1 or offer.chance is None:
            return offer
        return largest_safe([each for each in offers if each.parts[:-1] == offer.parts[:-1]])

    def choose(self, row: int, value: str) -> Offer:
        self.offer = self.offer_with(row, value)
        self._wanted[row] = value
        self._has_stake |= row == len(self._wanted) - 1
        if row == 0:
            self._wanted[1:-1] = self.offer.parts[1:-1]
        return self.offer

    def _within_reach(self, row: int) -> list[Offer]:
        offers = self._prompt.offers
        if row < len(self._prompt.parts) - 1:
            return offers
        return [offer for offer in offers if offer.parts[:row] == self.offer.parts[:row]]


def is_over_the_limit(offer: Offer) -> bool:
    """Whether a plan stakes more dice than are safe before the next curve."""
    return "over the limit" in offer.note


def largest_safe(amounts: list[Offer]) -> Offer:
    """Of one plan's offers, in order of their stakes, the last that is within the limit."""
    return next((each for each in reversed(amounts) if not is_over_the_limit(each)), amounts[0])


def nearest(offers: list[Offer], *models: Sequence[str]) -> Offer:
    """The offer whose parts differ least from the first model. The next models break ties."""
    return min(offers, key=lambda offer: [_differences(offer.parts, model) for model in models])


def chance_of_safety(offer: Offer) -> float:
    """The chance that a plan costs neither a place nor any hull."""
    return 1 - sum(chance for outcome, chance in offer.outcomes if outcome in HARMS)


def _differences(one: Sequence[str], other: Sequence[str]) -> list[int]:
    """How far apart two plans are in each row: amounts by their difference, words by 0 or 1."""
    return [
        abs(int(a) - int(b)) if a.isdecimal() and b.isdecimal() else int(a != b)
        for a, b in zip(one, other, strict=True)
    ]
