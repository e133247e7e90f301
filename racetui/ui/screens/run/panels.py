"""Pieces that a run's screens share: the car, the table, running text and a goal's line."""

from collections.abc import Iterable

from textual.geometry import Region

from racetui.career.run.races import wanted
from racetui.career.run.state import Phase, Run, Team
from racetui.career.season.state import PLAYER
from racetui.text.run import words
from racetui.text.run.progress import Goal
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Line, Span, column, gauge, length, letter, write
from racetui.ui.screens.season import panels
from racetui.ui.theme.palette import Colour, Palette

_FAMILY_INKS = {"runaway": "C", "gunner": "B", "bruiser": "G", "trickster": "E", "stalker": "D"}
"""Each family takes the colour of one of the runners' letters."""


def family_colour(run: Run, part: str, palette: Palette) -> Colour:
    return palette.ink(_FAMILY_INKS.get(run.parts[part].family, ""))


def paint_text(canvas: Canvas, area: Region, paragraphs: Iterable[str], run: Run) -> None:
    """Paragraphs, with the drivers' names in their colours."""
    names = {team.who: team.name for team in (run.player, *words.opponents(run))}
    panels.paint_paragraphs(canvas, area, paragraphs, names)


def paint_car(canvas: Canvas, run: Run, changed: Run | None = None) -> None:
    """The player's car, with what each number would become if the run were `changed`."""
    palette, team, new = canvas.palette, run.player, (changed or run).player
    now, then = run.build(team), run.build(new)
    panels.paint_heading(canvas, 0, f"{team.car.name}, {words.character(run, team)}")
    x = panels.paint_figure(canvas, 2, 1, "Savvy", team.car.savvy, new.car.savvy)
    x = panels.paint_figure(canvas, x + 2, 1, "Tech", team.car.tech, new.car.tech)
    x = panels.paint_figure(canvas, x + 2, 1, "Speed", now.speed, then.speed)
    panels.paint_figure(canvas, x + 2, 1, "Dice", now.bonus_dice, then.bonus_dice)
    hull = then.hull - new.damage
    x = panels.paint_figure(canvas, 2, 2, "Hull", now.hull - team.damage, hull)
    is_crippled = 2 * hull <= then.hull
    colour = palette.bad if is_crippled else palette.good
    x = write(canvas, x + 1, 2, gauge(then.hull, hull / then.hull, colour, palette))
    canvas.text(x + 1, 2, "crippled" if is_crippled else "", palette.bad)
    gear = ", ".join(map(run.part_name, team.car.gear + team.car.signatures))
    canvas.text(2, 3, gear, palette.dim, width=canvas.width - 3)
    _paint_slots(canvas, run, team, new)


def _paint_slots(canvas: Canvas, run: Run, team: Team, new: Team) -> None:
    """Parts in two columns, with any that would be fitted (+) or taken off (-)."""
    palette, width = canvas.palette, (canvas.width - 3) // 2
    parts = list(dict.fromkeys(team.parts + new.parts))
    for slot in range(max(run.rules.slots, len(parts))):
        x, y = 2 + slot % 2 * width, 4 + slot // 2
        if slot >= len(parts):
            canvas.text(x, y, "□ ····", palette.line)
            continue
        part = parts[slot]
        mark = "+" if part not in team.parts else "■" if part in new.parts else "-"
        canvas.text(x, y, mark, family_colour(run, part, palette), bold=True)
        colour = {"+": palette.good, "-": palette.bad}.get(mark, palette.text)
        canvas.text(x + 2, y, run.part_name(part), colour, width=width - 3)


def paint_table(canvas: Canvas, run: Run) -> None:
    """The teams by points, with the bounty, the grudges and the champion who waits."""
    palette, table = canvas.palette, run.table()
    panels.paint_heading(canvas, 0, "Table")
    has_just_raced = run.phase in (Phase.PRIZE, Phase.OVER) and not run.retired
    finishes = run.reports[-1].finishes if has_just_raced else ()
    gains = {finish.who: f"+{finish.points}" for finish in finishes if finish.points}
    for y, team in enumerate(table, 1):
        is_yours = team.who == PLAYER
        if is_yours:
            canvas.fill(0, y, canvas.width - 1, 1, palette.panel)
        line = [Span(f"{y} ", palette.dim), letter(team.who, palette)]
        line.append(column(f" {team.name}", 15, palette.text, is_yours))
        line.append(Span(f"{team.points:>2} ", palette.text, bold=True))
        line.append(column(gains.get(team.who, ""), 4, palette.dim))
        write(canvas, 1, y, [*line, *_feuds(run, team, canvas.width - 29, palette)])
    if run.champion.who not in run.teams:
        line = [Span("★ ", palette.accent), letter(run.champion.who, palette)]
        write(canvas, 1, len(table) + 1, [*line, Span(f" {run.champion.name} waits", palette.dim)])


def _feuds(run: Run, team: Team, room: int, palette: Palette) -> Line:
    """The bounty and the grudges in words. The first ones shrink to their marks until all fit."""
    if run.is_over:
        return []
    notes = []
    if team.who == wanted(run):
        notes.append(Span("$bounty ", palette.good))
    if team.grudge == PLAYER:
        notes.append(Span("!grudge ", palette.bad))
    if run.player.grudge == team.who:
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
