"""Pieces that the season's screens share: a team's line, a car's card, and running text."""

from collections.abc import Iterable, Mapping

from textual.geometry import Region

from racetui.career.season.state import PLAYER, Season, Team
from racetui.text.career import words
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Line, Span, column, gauge, letter, named, wrapped, write
from racetui.ui.theme.palette import Palette


def paint_paragraphs(
    canvas: Canvas, area: Region, paragraphs: Iterable[str], names: Mapping[str, str] | None = None
) -> None:
    """As many whole paragraphs as fit, spaced out if there is room, with names in their colours."""
    palette = canvas.palette
    lines = (named(text, names or {}, palette, palette.text) for text in paragraphs if text)
    blocks = [wrapped(line, area.width) for line in lines]
    gap = sum(len(block) + 1 for block in blocks) <= area.height + 1 and area.height > 6
    y = area.y
    for block in blocks:
        if y + len(block) > area.bottom and y > area.y:
            return
        for row, line in zip(range(y, area.bottom), block, strict=False):
            write(canvas, area.x, row, line, area.width)
        y += len(block) + gap


def paint_heading(canvas: Canvas, y: int, title: str, is_lit: bool = False) -> None:
    palette = canvas.palette
    canvas.text(0, y, "─" * (canvas.width - 1), palette.line)
    canvas.text(1, y, f" {title} ", palette.accent if is_lit else palette.text, bold=True)


def paint_frame(canvas: Canvas, title: str) -> Region:
    """Draws a titled box around the whole canvas, and returns its inside."""
    canvas.box(0, 0, canvas.width, canvas.height)
    canvas.text(2, 0, f" {title} ", bold=True, width=canvas.width - 4)
    return Region(2, 1, canvas.width - 4, canvas.height - 2)


def name_line(place: int, team: Team, width: int, palette: Palette) -> Line:
    """A place, a letter and a name, in `width` columns."""
    name = column(f" {team.name}", width - 5, palette.text, bold=team.who == PLAYER)
    return [Span(f"{place} ", palette.dim), letter(team.who, palette), name]


def hull_line(season: Season, team: Team, room: int, palette: Palette) -> Line:
    """A car's hull as a gauge or, if that would take more than `room`, as a fraction."""
    most = season.build(team).hull
    hull = most - team.damage
    colour = palette.bad if hull * 2 <= most else palette.good
    if most > room:
        return [Span(f"{hull}/{most}", colour)]
    return gauge(most, hull / most, colour, palette)


def paint_figure(
    canvas: Canvas, x: int, y: int, label: str, value: int, new: int, limit: int | None = None
) -> int:
    """Paints a number with what it would become, and returns the column after.

    A fall is bad news, unless there is a `limit`: then it is going over that.
    """
    palette, is_worse = canvas.palette, new < value if limit is None else new > limit
    x = canvas.text(x, y, f"{label} ", palette.dim)
    x = canvas.text(x, y, str(value), bold=True)
    if new != value:
        x = canvas.text(x, y, f"→{new}", palette.bad if is_worse else palette.good, bold=True)
    return x


def paint_car_card(canvas: Canvas, season: Season, team: Team, changed: Team | None = None) -> None:
    """A car's numbers, each with what it would become if the car were `changed`."""
    palette, area = canvas.palette, paint_frame(canvas, words.car_title(team))
    changed = changed or team
    now, then = season.build(team), season.build(changed)
    gap = 1 if area.width < 40 else 3
    x = paint_figure(canvas, area.x, area.y, "Savvy", team.car.savvy, changed.car.savvy)
    x = paint_figure(canvas, x + gap, area.y, "Tech", team.car.tech, changed.car.tech)
    x = paint_figure(canvas, x + gap, area.y, "Speed", now.speed, then.speed)
    dice, more = now.bonus_dice, then.bonus_dice
    paint_figure(canvas, x + gap, area.y, "Dice", dice, more)
    y = area.y + 1
    hull, mended = now.hull - team.damage, then.hull - changed.damage
    x = paint_figure(canvas, area.x, y, "Hull", hull, mended)
    x = write(canvas, x + 1, y, hull_line(season, team, 9, palette))
    x = paint_figure(canvas, x + 2, y, "Weight", now.weight, then.weight, then.free_weight)
    canvas.text(x, y, f"/{now.free_weight}", palette.dim, width=area.right - x)
    below = y + (2 if area.height > 4 else 1)
    rest = Region(area.x, below, area.width, area.bottom - below)
    paint_paragraphs(canvas, rest, [words.gear(season, team)])
