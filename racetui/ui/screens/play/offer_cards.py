"""An offer as a card. All the cards of a hand are measured in the same way."""

from racetui.engine.prompts import Advice, Offer, Prompt, Prospect, percent
from racetui.ui.drawing.spans import Line, Span
from racetui.ui.theme.palette import Colour, Palette
from racetui.ui.widgets.cards.card import Bar, Card


def card_for(
    prompt: Prompt, offer: Offer, key: str, advice: Advice | None, palette: Palette
) -> Card:
    """An offer's card. With `advice`, its measure is the chance of winning the game."""
    measure, chance = measure_of(prompt, offer, advice)
    if prompt.is_amount:
        figure = [] if chance is None else [Span(percent(chance), _colour(chance, palette))]
        return Card(str(offer.option), [figure])
    facts: list[Line | Bar] = []
    if offer.prospect and not advice:
        facts = _prospect_facts(offer.prospect, palette)
    elif chance is not None:
        facts = [
            [Span(f"{measure} {percent(chance)}", _colour(chance, palette), True)],
            Bar(chance),
        ]
    title, variant = offer.parts[:2] or (offer.label, "")
    colour = palette.inks[2] if offer.tag else None
    text = f"{variant}: {offer.note}" if variant and offer.tag else capitalised(offer.note)
    return Card(title, facts, text, offer.tag or variant, key, colour)


def measure_of(prompt: Prompt, offer: Offer, advice: Advice | None) -> tuple[str, float | None]:
    """What an offer's one figure is the chance of, and that chance."""
    if advice:
        return "Win game", advice.chances.get(offer.option)
    if prompt.leading_outcome in (outcomes := dict(offer.outcomes)):
        return prompt.leading_outcome, outcomes[prompt.leading_outcome]
    return prompt.chance_of, offer.chance


def other_odds(prompt: Prompt, offer: Offer) -> list[str]:
    """The chances that an offer's card leaves out."""
    if offer.prospect:
        return []
    chances = dict(offer.outcomes)
    if chances.pop(prompt.leading_outcome, None) is not None and offer.chance is not None:
        chances[prompt.chance_of] = offer.chance
    return [f"{outcome} {percent(chance)}" for outcome, chance in chances.items()]


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _prospect_facts(prospect: Prospect, palette: Palette) -> list[Line | Bar]:
    is_gain = prospect.better > 0 and prospect.chance <= prospect.better + 1e-9
    headline = f"{prospect.headline} {percent(prospect.chance)}"
    if prospect.risk and prospect.risk_chance:
        risk = Span(f"{percent(prospect.risk_chance)} {prospect.risk}", palette.bad)
    else:
        risk = Span("No risk", palette.dim)
    return [
        [Span(headline, palette.good if is_gain else palette.text, bold=True)],
        Bar(prospect.better if is_gain else 0.0, prospect.worse),
        [risk],
    ]


def _colour(chance: float, palette: Palette) -> Colour:
    return palette.good if chance >= 0.6 else palette.text if chance >= 0.3 else palette.bad
