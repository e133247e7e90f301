"""Choosing among a prompt's offers one part at a time: the call, then the dice, and so on."""

from racetui.engine.prompts import Offer, Prompt


def alternatives(prompt: Prompt, current: Offer, row: int) -> list[Offer]:
    """One offer for each value that a row can take, given the rows above it.

    Each is the one that differs least from `current` in the rows below, or else from the default.
    """
    by_value: dict[str, list[Offer]] = {}
    for offer in prompt.offers:
        if offer.parts[:row] == current.parts[:row]:
            by_value.setdefault(offer.parts[row], []).append(offer)
    return [nearest(offers, current, prompt.default_offer) for offers in by_value.values()]


def nearest(offers: list[Offer], *models: Offer) -> Offer:
    """The offer that differs least from the first model, with the later ones to break ties."""
    return min(offers, key=lambda offer: [_differences(offer, model) for model in models])


def _differences(one: Offer, other: Offer) -> list[int]:
    """How far apart two offers are in each row: amounts by their difference, words by 0 or 1."""
    return [
        abs(int(a) - int(b)) if a.isdecimal() and b.isdecimal() else int(a != b)
        for a, b in zip(one.parts, other.parts, strict=True)
    ]
