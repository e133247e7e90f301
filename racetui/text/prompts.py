"""A prompt's options in plain lines, and reading the line that answers it."""

from collections.abc import Iterator
from itertools import groupby

from racetui.engine.prompts import Offer, Prompt, percent
from racetui.engine.questions import Option
from racetui.schema import find_word
from racetui.session.plan import nearest


def prompt_lines(prompt: Prompt) -> Iterator[str]:
    """The options, and last of all the request for an answer."""
    if prompt.parts:
        yield from _plan_lines(prompt)
        return
    if prompt.reader:
        yield f"Type it, or Enter for {prompt.default_offer.label}:"
        return
    for offer in prompt.offers:
        facts = _facts(prompt, offer)
        if not (prompt.is_amount and facts):
            facts.insert(0, offer.label)
        yield f"  {prompt.number(offer)}. {'; '.join(facts)}"
    yield f"Your choice, or Enter for {prompt.number(prompt.default_offer)}:"


def typed_option(prompt: Prompt, typed: str) -> Option | None:
    """The option that was typed: by its number, its id or its label. Nothing is the default."""
    if not typed:
        return prompt.default
    if prompt.reader:
        try:
            return prompt.reader(typed)
        except ValueError:
            return None
    if prompt.parts and typed[0].isdecimal():
        return _typed_plan(prompt, *typed.replace(",", " ").split()[:3])
    names = {
        name: offer.option
        for offer in prompt.offers
        for name in (offer.label, str(offer.option), prompt.number(offer))
    }
    found = None if typed.startswith("-") else find_word(typed, names)
    return None if found is None else names[found]


def _facts(prompt: Prompt, offer: Offer) -> list[str]:
    chance = "" if offer.chance is None else f"{prompt.chance_of} {percent(offer.chance)}"
    outcomes = ", ".join(f"{label} {percent(chance)}" for label, chance in offer.outcomes)
    return [fact for fact in (chance, outcomes, offer.note) if fact]


def _plans(prompt: Prompt) -> list[list[Offer]]:
    """The offers, grouped by all their parts but the last."""
    firsts = [offer.parts[:-1] for offer in prompt.offers]
    ordered = sorted(prompt.offers, key=lambda offer: firsts.index(offer.parts[:-1]))
    return [list(offers) for _, offers in groupby(ordered, lambda offer: offer.parts[:-1])]


def _usual(prompt: Prompt, offers: list[Offer]) -> Offer:
    """The offer of a group that is nearest to the default."""
    return nearest(offers, prompt.default_offer.parts)


def _plan_lines(prompt: Prompt) -> Iterator[str]:
    """A numbered line for each plan, and under it the odds for each value of its last part."""
    last, default = prompt.parts[-1], ""
    for number, offers in enumerate(_plans(prompt), 1):
        usual = _usual(prompt, offers)
        yield f"  {number}. {'; '.join([usual.label, *_facts(prompt, usual)])}"
        if len(offers) > 1:
            values = (
                offer.parts[-1] + ("" if offer.chance is None else f" ({percent(offer.chance)})")
                for offer in offers
            )
            yield f"       {last}: {', '.join(values)}"
        if usual is prompt.default_offer:
            default = f"{number} {usual.parts[-1]}" if len(offers) > 1 else str(number)
    yield f"Your plan's number, and after a space its {last.lower()}; or Enter for {default}:"


def _typed_plan(prompt: Prompt, number: str, last: str = "", extra: str = "") -> Option | None:
    plans = {str(number): offers for number, offers in enumerate(_plans(prompt), 1)}
    if extra or number not in plans:
        return None
    if not last:
        return _usual(prompt, plans[number]).option
    values = {offer.parts[-1]: offer.option for offer in plans[number]}
    found = None if last.startswith("-") else find_word(last, values)
    return None if found is None else values[found]
