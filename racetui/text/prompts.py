"""A prompt's options in plain lines, and reading the line that answers it."""

from collections.abc import Iterator

from racetui.dice.d6 import dice_in_words
from racetui.engine.prompts import REPEAT_KEY, Advice, Offer, Prompt, counted, percent
from racetui.engine.questions import Option
from racetui.schema import find_word
from racetui.session.hand import Hand, at_stake, stake_of

HINTED_PLANS = 4


def prompt_lines(prompt: Prompt, every_move: bool = False) -> Iterator[str]:
    """The options, and last of all the request for an answer."""
    if prompt.parts:
        yield from _plan_lines(prompt, every_move)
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
    if prospect := offer.prospect:
        risk = prospect.risk_chance and f"{prospect.risk} {percent(prospect.risk_chance)}"
        headline = f"{prospect.headline} {percent(prospect.chance)}"
        return [fact for fact in (headline, risk, offer.note, offer.tag) if fact]
    chance = "" if offer.chance is None else f"{prompt.chance_of} {percent(offer.chance)}"
    outcomes = ", ".join(f"{label} {percent(chance)}" for label, chance in offer.outcomes)
    return [fact for fact in (chance, outcomes, offer.note) if fact]


def _plans(prompt: Prompt) -> list[list[Offer]]:
    """Each move with each of its lanes or guns, at every stake. The hand's cards come first."""
    plans = {offer.parts[:2]: list[Offer]() for offer in (*Hand(prompt).offers, *prompt.offers)}
    for offer in prompt.offers:
        plans[offer.parts[:2]].append(offer)
    return list(plans.values())


def _plan_lines(prompt: Prompt, every_move: bool) -> Iterator[str]:
    """A numbered line for each card, and under it the card's chance at each stake."""
    hand, plans = Hand(prompt), _plans(prompt)
    shown = plans if every_move else plans[: len(hand.offers)]
    for number, offers in enumerate(shown, 1):
        offer = at_stake(offers, hand.stake)
        name = ", ".join(filter(None, [*offer.parts[:2], dice_in_words(stake_of(offer))]))
        yield f"  {number}. {name}: {'; '.join(_facts(prompt, offer))}"
        if len(offers) > 1:
            yield f"       By dice: {', '.join(_odds_at_stake(each, offer) for each in offers)}"
    if len(shown) < len(plans):
        yield f"  Type m for {counted(len(plans) - len(shown), 'more move')}."
    default = f"{hand.cursor + 1} {stake_of(prompt.default_offer)}"
    yield f"Your card's number, and after a space its dice; or Enter for {default}:"


def _odds_at_stake(offer: Offer, shown: Offer) -> str:
    """A stake's chance. It says of what, where that is not what the card's own line says."""
    prospect, gauge = offer.prospect, offer.gauge
    chance = prospect.chance if prospect else offer.chance
    odds = "" if chance is None else percent(chance)
    if prospect and shown.prospect and prospect.headline != shown.prospect.headline:
        odds = f"{prospect.headline} {odds}"
    is_over = gauge is not None and gauge.limit is not None and gauge.spent > gauge.limit
    facts = [odds, "over the limit" * is_over]
    return f"{stake_of(offer)} ({', '.join(filter(None, facts))})".removesuffix(" ()")


def _typed_plan(prompt: Prompt, number: str, dice: str = "", extra: str = "") -> Option | None:
    plans = {str(number): offers for number, offers in enumerate(_plans(prompt), 1)}
    if extra or number not in plans:
        return None
    if not dice:
        return at_stake(plans[number], Hand(prompt).stake).option
    return next((each.option for each in plans[number] if each.parts[-1] == dice), None)
