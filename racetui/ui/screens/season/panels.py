"""Pieces that a season's screens share: the car, the table, running text and a goal's line."""

from collections.abc import Iterable, Mapping

from textual.geometry import Region

from racetui.career.season.races import wanted
from racetui.career.season.state import PLAYER, Phase, Season, Team
from racetui.text.season import words
from racetui.text.season.progress import Goal
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import (
    Line,
    Span,
    column,
    gauge,
    length,
    letter,
    named,
    wrapped,
    write,
)
from racetui.ui.theme.palette import Colour, Palette

_FAMILY_INKS = {"runaway": "C", "gunner": "B", "bruiser": "G", "trickster": "E", "stalker": "D"}
"""Each family takes the colour of one of the runners' letters."""


def family_colour(season: Season, part: str, palette: Palette) -> Colour:
    return palette.ink(_FAMILY_INKS.get(season.parts[part].family, ""))


def paint_text(canvas: Canvas, area: Region, paragraphs: Iterable[str], season: Season) -> None:
    """Paragraphs, with the drivers' names in their colours."""
    names = {team.who: team.name for team in (season.player, *words.opponents(season))}
    paint_paragraphs(canvas, area, paragraphs, names)


def paint_car(canvas: Canvas, season: Season, changed: Season | None = None) -> None:
    """The player's car, with what each number would become if the season were `changed`."""
    palette, team, new = canvas.palette, season.player, (changed or season).player
    now, then = season.build(team), season.build(new)
    paint_heading(canvas, 0, f"{team.car.name}, {words.character(season, team)}")
    x = paint_figure(canvas, 2, 1, "Savvy", team.car.savvy, new.car.savvy)
    x = paint_figure(canvas, x + 2, 1, "Tech", team.car.tech, new.car.tech)
    x = paint_figure(canvas, x + 2, 1, "Speed", now.speed, then.speed)
    paint_figure(canvas, x + 2, 1, "Dice", now.bonus_dice, then.bonus_dice)
    hull = then.hull - new.damage
    x = paint_figure(canvas, 2, 2, "Hull", now.hull - team.damage, hull)
    is_crippled = 2 * hull <= then.hull
    colour = palette.bad if is_crippled else palette.good
    x = write(canvas, x + 1, 2, gauge(then.hull, hull / then.hull, colour, palette))
    canvas.text(x + 1, 2, "crippled" if is_crippled else "", palette.bad)
    gear = ", ".join(map(season.part_name, team.car.gear + team.car.signatures))
    canvas.text(2, 3, gear, palette.dim, width=canvas.width - 3)
    _paint_slots(canvas, season, team, new)


def _paint_slots(canvas: Canvas, season: Season, team: Team, new: Team) -> None:
    """Parts in two columns, with any that would be fitted (+) or taken off (-)."""
    palette, width = canvas.palette, (canvas.width - 3) // 2
    parts = list(dict.fromkeys(team.parts + new.parts))
    for slot in range(max(season.rules.slots, len(parts))):
        x, y = 2 + slot % 2 * width, 4 + slot // 2
        if slot >= len(parts):
            canvas.text(x, y, "□ ····", palette.line)
            continue
        part = parts[slot]
        mark = "+" if part not in team.parts else "■" if part in new.parts else "-"
        canvas.text(x, y, mark, family_colour(season, part, palette), bold=True)
        colour = {"+": palette.good, "-": palette.bad}.get(mark, palette.text)
        canvas.text(x + 2, y, season.part_name(part), colour, width=width - 3)


def paint_table(canvas: Canvas, season: Season) -> None:
    """The teams by points, with the bounty, the grudges and the champion who waits."""
    palette, table = canvas.palette, season.table()
    paint_heading(canvas, 0, "Table")
    has_just_raced = season.phase in (Phase.PRIZE, Phase.OVER) and not season.retired
    finishes = season.reports[-1].finishes if has_just_raced else ()
    gains = {finish.who: f"+{finish.points}" for finish in finishes if finish.points}
    for y, team in enumerate(table, 1):
        is_yours = team.who == PLAYER
        if is_yours:
            canvas.fill(0, y, canvas.width - 1, 1, palette.panel)
        line = [Span(f"{y} ", palette.dim), letter(team.who, palette)]
        line.append(column(f" {team.name}", 15, palette.text, is_yours))
        line.append(Span(f"{team.points:>2} ", palette.text, bold=True))
        line.append(column(gains.get(team.who, ""), 4, palette.dim))
        write(canvas, 1, y, [*line, *_feuds(season, team, canvas.width - 29, palette)])
    if season.champion and season.champion.who not in season.teams:
        line = [Span("★ ", palette.accent), letter(season.champion.who, palette)]
        write(
            canvas, 1, len(table) + 1, [*line, Span(f" {season.champion.name} waits", palette.dim)]
        )


def _feuds(season: Season, team: Team, room: int, palette: Palette) -> Line:
    """The bounty and the grudges in words. The first ones shrink to their marks until all fit."""
    if season.is_over:
        return []
    notes = []
    if team.who == wanted(season):
        notes.append(Span("$bounty ", palette.good))
    if team.grudge == PLAYER:
        notes.append(Span("!grudge ", palette.bad))
    if season.player.grudge == team.who:
        notes.append(Span("revenge ", palette.accent))
    for index, note in enumerate(notes[:-1]):
        if length(notes) > room + 1:
            notes[index] = note._replace(text=note.text[0] + " ")
    return notes


def goal_line(goal: Goal, palette: Palette) -> Line:
    colour = palette.good if goal.is_done else palette.dim
    return [
        Span("★ " if goal.is_done else "· ", colour),
        column(goal.name, 12, palette.text, goal.is_done),
        column(goal.status, 11, colour),
        Span(goal.about, palette.dim),
    ]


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
