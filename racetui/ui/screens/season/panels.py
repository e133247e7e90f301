"""Pieces that a season's screens share: the car, the table, running text and a goal's line."""

from collections.abc import Iterable

from textual.geometry import Region

from racetui.career.season.races import wanted
from racetui.career.season.state import PLAYER, Phase, Season, Team
from racetui.text.season import words
from racetui.text.season.progress import Goal
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Line, Span, column, gauge, length, named, wrapped, write
from racetui.ui.screens.season.pictures import family_colour
from racetui.ui.theme.palette import Colour, Palette

_WIDE_GOAL = 72


def paint_heading(canvas: Canvas, y: int, title: str, colour: Colour | None = None) -> None:
    canvas.text(0, y, "─" * canvas.width, canvas.palette.line)
    canvas.text(1, y, f" {title} ", colour, bold=True, width=canvas.width - 2)


def paint_text(canvas: Canvas, area: Region, paragraphs: Iterable[str], season: Season) -> None:
    """As many whole paragraphs as fit, spaced out if there is room, with names in their colours."""
    palette = canvas.palette
    names = {team.who: team.name for team in (season.player, *words.opponents(season))}
    lines = (named(text, names, palette, palette.text) for text in paragraphs if text)
    blocks = [wrapped(line, area.width) for line in lines]
    gap = sum(len(block) + 1 for block in blocks) <= area.height + 1
    y = area.y
    for block in blocks:
        if y + len(block) > area.bottom and y > area.y:
            return
        for row, line in zip(range(y, area.bottom), block, strict=False):
            write(canvas, area.x, row, line, area.width)
        y += len(block) + gap


def hull_line(season: Season, team: Team, palette: Palette) -> Line:
    most = season.build(team).hull
    hull = most - team.damage
    return gauge(most, hull / most, palette.bad if 2 * hull <= most else palette.good, palette)


def paint_car(canvas: Canvas, season: Season, changed: Season | None = None) -> None:
    """The player's car, with what each number would become if the season were `changed`."""
    palette, team, new = canvas.palette, season.player, (changed or season).player
    now, then = season.build(team), season.build(new)
    paint_heading(canvas, 0, f"Your {team.car.name}")
    figures = _figure("Passing", team.car.savvy, new.car.savvy, palette)
    figures += _figure("Straights", now.speed, then.speed, palette)
    figures += _figure("Curves", team.car.tech, new.car.tech, palette)
    write(canvas, 2, 1, figures)
    top = 2
    if canvas.height > 5:
        hull, top = then.hull - new.damage, 3
        line = _figure("Bonus Dice", now.bonus_dice, then.bonus_dice, palette)
        line += _figure("Hull", now.hull - team.damage, hull, palette)
        write(canvas, 2, 2, [*line, Span("crippled" if 2 * hull <= then.hull else "", palette.bad)])
    if canvas.height > 7:
        gear = ", ".join(map(season.part_name, team.car.gear + team.car.signatures))
        canvas.text(2, top, gear, palette.dim, width=canvas.width - 3)
        top += 1
    _paint_slots(canvas, top, season, new)


def _figure(label: str, value: int, new: int, palette: Palette) -> Line:
    change = f"→{new}" if new != value else ""
    return [
        Span(f"{label} ", palette.dim),
        Span(str(value), palette.text, bold=True),
        Span(f"{change}  ", palette.bad if new < value else palette.good, bold=True),
    ]


def _paint_slots(canvas: Canvas, top: int, season: Season, new: Team) -> None:
    """Parts in two columns, with any that would be fitted (+) or taken off (-)."""
    palette, width, team = canvas.palette, (canvas.width - 3) // 2, season.player
    parts = list(dict.fromkeys(team.parts + new.parts))
    for slot in range(max(season.rules.slots, len(parts))):
        x, y = 2 + slot % 2 * width, top + slot // 2
        if slot >= len(parts):
            canvas.text(x, y, "□ empty", palette.line)
            continue
        part = parts[slot]
        mark = "+" if part not in team.parts else "■" if part in new.parts else "-"
        canvas.text(x, y, mark, family_colour(season.parts[part].family, palette), bold=True)
        colour = {"+": palette.good, "-": palette.bad}.get(mark, palette.text)
        canvas.text(x + 2, y, season.part_name(part), colour, width=width - 3)


def paint_table(canvas: Canvas, season: Season) -> None:
    """The teams by points, with the bounty, the grudges and the champion who waits."""
    paint_heading(canvas, 0, "Points")
    for y, team in enumerate(season.table(), 1):
        if team.who == PLAYER:
            canvas.fill(0, y, canvas.width, 1, canvas.palette.panel)
        write(canvas, 1, y, table_line(season, team, canvas.width - 1, canvas.palette))
    if season.champion and season.champion.who not in season.teams:
        line = table_line(season, season.champion, canvas.width - 1, canvas.palette)
        write(canvas, 1, len(season.teams) + 1, line)


def table_line(season: Season, team: Team, width: int, palette: Palette) -> Line:
    """A team's place, points and latest gain, and as many of its feuds as fit."""
    name = column("You" if team.who == PLAYER else team.name, 14, palette.ink(team.who), True)
    if team.who not in season.teams:
        return [Span("★ ", palette.accent), name, Span("in the final", palette.dim)]
    finishes = season.reports[-1].finishes if season.phase is Phase.PRIZE else ()
    gain = sum(finish.points for finish in finishes if finish.who == team.who)
    line = [Span(f"{season.position(team.who)} ", palette.dim), name]
    line.append(Span(f"{team.points:>2} ", palette.text, bold=True))
    line += [column(f"+{gain}" if gain else "", 4, palette.dim)] if finishes else []
    feuds = (
        (team.grudge == PLAYER, Span("grudge ", palette.bad)),
        (team.who == wanted(season), Span("bounty ", palette.good)),
        (season.player.grudge == team.who, Span("revenge ", palette.accent)),
    )
    for applies, note in feuds:
        if applies and not season.is_over and length([*line, note]) <= width + 1:
            line.append(note)
    return line


def goal_line(goal: Goal, palette: Palette, width: int) -> Line:
    """A rung or a feat. A narrow line has no room for both its name and what it asks."""
    colour = palette.good if goal.is_done else palette.dim
    mark = Span("★ " if goal.is_done else "· ", colour)
    name = column(goal.name, 12, palette.text, goal.is_done)
    if width < _WIDE_GOAL:
        return [mark, name, Span(goal.about.replace(" in one season", ""), palette.dim)]
    return [mark, name, column(goal.status, 11, colour), Span(goal.about, palette.dim)]
