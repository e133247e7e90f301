"""A character's sheet, with each skill as the dice that it rolls."""

from racetui.dice.narrative import Dice, odds
from racetui.engine.pools import ShownDie
from racetui.engine.prompts import percent
from racetui.games.three_roll.schema.character import ESSENTIAL_SKILLS, Character, CharacterType
from racetui.games.three_roll.schema.skills import Training, title
from racetui.ui.drawing.canvas import Canvas, pad
from racetui.ui.drawing.notes import paint_notes
from racetui.ui.drawing.spans import Line, Span, dice
from racetui.ui.theme.palette import Palette

_AVERAGE = 2
"""The purple dice of an Average check."""


def paint_character(canvas: Canvas, character: Character) -> None:
    palette, known = canvas.palette, character.training()
    toll = "Strain" if character.type.has_strain else "Wounds"
    notes: list[Line] = [
        [Span(character.name, palette.accent, bold=True), Span(f" {character.type}", palette.dim)],
        _gauge(toll, character.suffered, character.threshold, palette),
    ]
    if character.group_size:
        notes.append([Span(f"In a group of {character.group_size}", palette.dim)])
    if vehicle := character.vehicle:
        notes.append(_gauge(vehicle.name, vehicle.suffered, vehicle.strain_threshold, palette))
    if character.injuries:
        notes.append([Span(f"Critical Injuries: {character.injuries}", palette.bad)])
    notes += [[], [Span(f"{'SKILL':<14}{'ODDS':<5}POOL", palette.dim, bold=True)]]
    is_minion = character.type is CharacterType.MINION
    for skill in dict.fromkeys((*ESSENTIAL_SKILLS, *character.skills)):
        if skill not in known:
            continue
        training = known[skill]._replace(rank=0) if is_minion else known[skill]
        notes.append(_skill(skill, training, palette, canvas.width >= 56))
    small_print = ["Odds are for an Average check."]
    if is_minion:
        small_print.append("These are one minion's pools. A group has ranks in them.")
    if character.characteristics is None:
        small_print.append("Any other skill is asked for when it is first used.")
    notes += [
        [],
        [Span(" ".join(small_print), palette.dim)],
        [],
        [Span(character.blurb, palette.text)],
    ]
    paint_notes(canvas, 0, notes)


def pool_of(training: Training, palette: Palette, roomy: bool = False) -> Line:
    pool = training.dice
    shown = [ShownDie("Y", "yellow")] * pool.yellow + [ShownDie("G", "green")] * pool.green
    return dice(shown, palette, roomy)


def _skill(skill: str, training: Training, palette: Palette, roomy: bool) -> Line:
    pool = training.dice
    chance = float(odds.success(Dice(yellow=pool.yellow, green=pool.green, purple=_AVERAGE)))
    words = [
        Span(f"{pad(title(skill), 13)} ", palette.text),
        Span(f"{percent(chance):>4} ", palette.dim),
    ]
    return words + pool_of(training, palette, roomy)


def _gauge(label: str, suffered: int, threshold: int, palette: Palette) -> Line:
    return [
        Span(f"{pad(label, 13)} ", palette.dim),
        Span(f"{suffered} of {threshold}", palette.text),
    ]
