"""A car, and the road ahead, in full sentences: what the board has no room to say."""

from racetui.dice.d6 import in_words
from racetui.engine.prompts import counted
from racetui.games.car.schema.rules import RaceRules
from racetui.games.car.view import CarView, RaceView, SectionView
from racetui.ui.boards.car.header import hazards_of, name_of_ending
from racetui.ui.drawing.spans import Line, Span
from racetui.ui.theme.palette import Palette

_WHEN = ("Now", "Next", "Then")


def gear_lines(car: CarView, rules: RaceRules, palette: Palette) -> list[Line]:
    """Each item, its uses left, and what it does. The manoeuvre that it gives is in the hand."""
    cards = {
        item.name: rules.item_card(each)
        .partition(" Manoeuvre ")[0]
        .replace(f" {counted(item.uses or 0, 'use')}.", "")
        for each, item in rules.items().items()
    }
    uses, lines = dict(car.uses), []
    for item in dict.fromkeys(car.gear):
        left = f", {uses[item]} left" if item in uses else ""
        lines.append(_entry(item + left, cards.get(item, ""), palette))
    if car.prizes:
        lines.append(_entry("Prizes", ", ".join(car.prizes), palette))
    return lines


def hand_lines(car: CarView, view: RaceView, palette: Palette) -> list[Line]:
    """Each manoeuvre and what it does, with those that have been played last."""
    cards = {card.name: card.text for card in view.manoeuvres}
    lines = [
        [Span(f"{name} ", palette.accent, bold=True), Span(cards[name], palette.dim)]
        for name in dict.fromkeys(car.hand)
    ]
    played = [[Span(f"{name} (played) {cards[name]}", palette.dim)] for name in car.played]
    return lines + played


def habit_lines(car: CarView, rules: RaceRules, palette: Palette) -> list[Line]:
    """N3: what an NPC does with a Passing roll that it has won."""
    if not car.behaviours:
        return []
    table = rules.npc.behaviour
    rows = zip(car.behaviours, (table.primary, table.secondary, table.tertiary), strict=False)
    habits = ", ".join(f"{behaviour} on {in_words(faces)}" for behaviour, faces in rows if faces)
    return [_entry("Behaviour", f"With a won Passing roll it throws a die: {habits}.", palette)]


def road_lines(view: RaceView, palette: Palette) -> list[Line]:
    """This section and the coming ones, and what is on offer at the next checkpoint."""
    coming = view.coming or ((view.ahead,) if view.ahead else ())
    lines = [
        _entry(f"{_WHEN[min(step, 2)]}: {each.name}", _about(each, view), palette)
        for step, each in enumerate((view.here, *coming))
    ]
    if any(section.limit is not None for section in coming):
        limit = "Stake more than that on the turn before the curve, and you may skid."
        lines.append(_entry("Limit", limit, palette))
    return [*lines, [], *checkpoint_lines(view, palette)]


def checkpoint_lines(view: RaceView, palette: Palette) -> list[Line]:
    """The prizes at the next checkpoint or, on the Road, the ways on from the next fork."""
    cards = view.prizes or view.forks
    if not (cards and view.to_checkpoint):
        return []
    what = "Prizes" if view.prizes else "The road forks"
    when = "this turn" if view.to_checkpoint == 1 else counted(view.to_checkpoint, "turn")
    # While the pack moves, the prizes may be those of the checkpoint that it has just crossed.
    heading = f"{what} after {when}"
    if view.phase == "Move":
        heading = what
    return [
        [Span("◆ ", palette.accent), Span(heading, palette.text)],
        *(
            [Span(f"  {each.name} ", palette.accent), Span(each.text, palette.dim)]
            for each in cards
        ),
    ]


def _about(section: SectionView, view: RaceView) -> str:
    facts = [
        section.kind or ("curve" if section.curve else "straight"),
        f"{section.lanes} lanes",
        "" if section.limit is None else f"limit {section.limit}",
        hazards_of(section),
        section.ends_at and f"then the {name_of_ending(section, view)}",
    ]
    return ", ".join(filter(None, facts))


def _entry(name: str, text: str, palette: Palette) -> Line:
    return [Span(f"{name} ", palette.text, bold=True), Span(text, palette.dim)]
