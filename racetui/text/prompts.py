"""A prompt's options in plain lines, and reading the line that answers it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from racetui.engine.prompts import REPEAT_KEY, Advice, Offer, Prompt, percent
from racetui.engine.questions import Option
from racetui.schema import find_word
from racetui.session.plan import chance_of_safety, is_over_the_limit, largest_safe, nearest

HINTED_PLANS = 4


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
    if repeats := list(_repeats(prompt)):
        yield f"  Type {' or '.join(repeats)} to run on: the same until something changes."
    yield f"Your choice, or Enter for {prompt.number(prompt.default_offer)}:"


def hint_lines(prompt: Prompt, advice: Advice) -> Iterator[str]:
    """The ace's reason, and each option's chance. Of plans, the best few, with what to type."""
    yield f"Ace: {advice.reason}"
    chances = advice.chances
    if not prompt.parts:
        for offer in prompt.offers:
            if offer.option in chances:
                yield f"  {offer.label}: {percent(chances[offer.option])} to win the game"
        return

    def merit(offer: Offer) -> tuple[bool, float]:
        return offer.option == advice.option, chances.get(offer.option, 0.0)

    best = {n: max(offers, key=merit) for n, offers in enumerate(_plans(prompt), 1)}
    for number in sorted(best, key=lambda each: merit(best[each]), reverse=True)[:HINTED_PLANS]:
        offer = best[number]
        chance = percent(merit(offer)[1])
        yield f"  {offer.label} (type {number} {offer.parts[-1]}): {chance} to win the game"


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
    names |= _repeats(prompt)
    found = None if typed.startswith("-") else find_word(typed, names)
    return None if found is None else names[found]


def _repeats(prompt: Prompt) -> dict[str, Option]:
    """Each offer's `repeat`, by what is typed for it."""
    return {
        REPEAT_KEY + prompt.number(offer): offer.repeat
        for offer in prompt.offers
        if offer.repeat is not None
    }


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
    """The offer that stands for a group: at the default's stake, or else at the best safe one."""
    if prompt.default_offer.chance is None and offers[0].chance is not None:
        return largest_safe(offers)
    return nearest(offers, prompt.default_offer.parts)


def _plan_lines(prompt: Prompt) -> Iterator[str]:
    """A numbered line for each plan, and under it the odds for each value of its last part."""
    last, default = prompt.parts[-1], ""
    for number, offers in enumerate(_plans(prompt), 1):
        usual = _usual(prompt, offers)
        facts = _facts(prompt, replace(usual, chance=None) if usual.outcomes else usual)
        yield f"  {number}. {usual.label}: {'; '.join(facts)}"
        if len(offers) > 1:
            yield f"       {_odds_by_amount(prompt, offers)}"
        if usual is prompt.default_offer:
            default = f"{number} {usual.parts[-1]}" if len(offers) > 1 else str(number)
    yield f"Your plan's number, and after a space its {last.lower()}; or Enter for {default}:"


def _odds_by_amount(prompt: Prompt, offers: list[Offer]) -> str:
    """Such as "Dice (win): 0 (13%), 2 (31%)". For a Hold, the chances are of being safe."""
    amounts = []
    for offer in offers:
        chance = chance_of_safety(offer) if offer.chance is None else offer.chance
        warning = ", over the limit" if is_over_the_limit(offer) else ""
        amounts.append(f"{offer.parts[-1]} ({percent(chance)}{warning})")
    chance_of = "safe" if offers[0].chance is None else prompt.chance_of.lower()
    return f"{prompt.parts[-1]} ({chance_of}): {', '.join(amounts)}"


def _typed_plan(prompt: Prompt, number: str, last: str = "", extra: str = "") -> Option | None:
    plans = {str(number): offers for number, offers in enumerate(_plans(prompt), 1)}
    if extra or number not in plans:
        return None
    if not last:
        return _usual(prompt, plans[number]).option
    values = {offer.parts[-1]: offer.option for offer in plans[number]}
    found = None if last.startswith("-") else find_word(last, values)
    return None if found is None else values[found]
