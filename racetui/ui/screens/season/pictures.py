"""The pictures above the paddock: the calendar, and the pit lane or the road ahead."""

from rich.cells import cell_len
from textual.geometry import Region

from racetui.career.season.shop import team_now
from racetui.career.season.state import PLAYER, Season
from racetui.engine.lineup import LETTERS
from racetui.engine.prompts import ordinal
from racetui.games.car.view import SectionView
from racetui.text.career import words
from racetui.ui.boards.car import cars
from racetui.ui.boards.car.road import Road, paint_road
from racetui.ui.drawing.canvas import Canvas, cut, pad
from racetui.ui.drawing.spans import Span, length, write
from racetui.ui.screens.season import panels
from racetui.ui.theme.palette import BLACK, blend

WIDEST_BAY = 22


def paint_calendar(canvas: Canvas, season: Season) -> None:
    """Every round in a line. Names are left out or cut until it fits, past ones first."""
    for past, future in ((30, 30), (0, 30), (0, 8), (0, 0)):
        line = _calendar(canvas, season, past, future)
        if length(line) <= canvas.width - 2:
            break
    write(canvas, max((canvas.width - length(line)) // 2, 0), 0, line)


def _calendar(canvas: Canvas, season: Season, past: int, future: int) -> list[Span]:
    palette, line = canvas.palette, []
    for index, this in enumerate(season.rounds):
        name = "!" if this.is_ambush else cut(this.track.name, future) or f"Race {this.race}"
        if index == len(season.reports):
            label = "Ambush" if this.is_ambush else cut(this.track.name, 24)
            line.append(Span(f" {label} ", palette.on_accent, on=palette.accent))
        elif index > len(season.reports):
            line.append(Span(name, palette.bad if this.is_ambush else palette.dim))
        else:
            report = season.reports[index]
            wrecked = any(each.who == PLAYER and each.wrecked for each in report.finishes)
            went = "×" if wrecked else "✓" if this.is_ambush else ordinal(report.place(PLAYER))
            if past and not this.is_ambush:
                line.append(Span(f"{name} ", palette.dim))
            line.append(Span(went, palette.bad if wrecked else palette.good, bold=True))
        line.append(Span(" › ", palette.line))
    return line[:-1]


def paint_rounds_ahead(canvas: Canvas, season: Season) -> None:
    """What an ambush has at stake, or else what is still to be driven, where there is room."""
    palette = canvas.palette
    if canvas.height < 3:
        return
    if season.round.is_ambush:
        panels.paint_heading(canvas, 0, "At stake")
        area = Region(2, 1, canvas.width - 3, canvas.height - 1)
        panels.paint_paragraphs(canvas, area, words.round_ahead(season)[1:])
        return
    panels.paint_heading(canvas, 0, "Ahead")
    for y, this in enumerate(season.rounds[len(season.reports) :], 1):
        label = "Ambush" if this.is_ambush else f"Race {this.race}"
        canvas.text(2, y, label, palette.bad if this.is_ambush else palette.dim)
        canvas.text(9, y, this.track.name, bold=y == 1, width=12 + 20 * this.is_ambush)
        if not this.is_ambush:
            about = f"{words.course(this)} Tunes {this.tuning.title()}."
            canvas.text(22, y, about, palette.dim, width=canvas.width - 23)


def paint_scene(canvas: Canvas, season: Season) -> None:
    if season.round.is_ambush:
        _paint_ambush(canvas, season)
    else:
        paint_pit_lane(canvas, season)


def paint_pit_lane(canvas: Canvas, season: Season) -> None:
    """A bay for each team under its own awning, in the order of the table."""
    palette, order = canvas.palette, list(season.table())
    width = min(canvas.width // len(order), WIDEST_BAY)
    left = (canvas.width - width * len(order)) // 2
    canvas.fill(0, 0, canvas.width, canvas.height, palette.road)
    for place, who in enumerate(order):
        _paint_bay(canvas, left + place * width, width, season, who)


def _paint_bay(canvas: Canvas, x: int, width: int, season: Season, who: str) -> None:
    palette, team = canvas.palette, team_now(season, who)
    is_tall, floor = canvas.height >= 7, canvas.height - 1
    _paint_awning(canvas, x, width, who, is_tall)
    middle, y = x + width // 2, (floor + 1 + is_tall) // 2
    for row in range(1 + is_tall, canvas.height):
        canvas.text(x, row, "▏", palette.marking)
    sprite = cars.sprites_for(palette, is_roomy=width >= 15)[team.car.size - 1]
    cars.paint_car(canvas, middle, y, sprite, who, palette.paint(who))
    for puff in range(min(team.damage, 3)):
        canvas.text(middle + 1 - puff, y - 1 - is_tall, "≈", "#d5d6dc")
    if who == season.leader:
        canvas.badge(middle - 4, 0, " WANTED ", palette.bad)
    name = cut(team.name, width - 1)
    start = x + 1 + (width - 1 - cell_len(name)) // 2
    if who == PLAYER:
        canvas.badge(
            x + 1, floor, pad(" " * (start - x - 1) + name, width - 1), palette.paint(who), BLACK
        )
    else:
        canvas.text(start, floor, name, palette.paint(who), bold=True)


def _paint_awning(canvas: Canvas, x: int, width: int, who: str, is_tall: bool) -> None:
    palette, paint = canvas.palette, canvas.palette.paint(who)
    if not palette.blocks:
        canvas.text(x, 0, f"/{'^' * (width - 2)}\\", paint)
        return
    for column in range(1, width):
        stripe = paint if column % 2 else blend(paint, BLACK, 0.35)
        canvas.fill(x + column, 0, 1, 1, stripe)
        if is_tall and column % 2:
            canvas.text(x + column, 1, "▀", stripe)


def _paint_ambush(canvas: Canvas, season: Season) -> None:
    """The convoy on the open road, with the raiders coming up behind."""
    palette = canvas.palette
    road = Road.of(SectionView("", curve=False, lanes=2), canvas.width, canvas.height)
    paint_road(canvas, road, is_curve=False, clock=0)
    raiders = zip(LETTERS[len(season.teams) :], season.round.raiders, strict=False)
    convoy = [(who, season.teams[who].car) for who in reversed(season.convoy())]
    file = [*raiders, None, *convoy]
    step = canvas.width // len(file)
    for place, entry in enumerate(file):
        if entry:
            (who, car), x = entry, step * place + step // 2
            sprite = cars.sprites_for(palette, is_roomy=step >= 15)[car.size - 1]
            cars.paint_car(canvas, x, road.row(x, 1 + place % 2), sprite, who, palette.paint(who))
