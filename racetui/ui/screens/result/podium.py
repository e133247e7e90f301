"""Who won: the verdict in a word or two, a podium, and the standings."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.geometry import Region

from racetui.engine.lineup import Side
from racetui.engine.prompts import ordinal
from racetui.engine.views import Result, Standing, View
from racetui.games.car.view import RaceView
from racetui.ui.boards.board import paint_letter
from racetui.ui.boards.car import cars
from racetui.ui.drawing.canvas import Canvas, cut
from racetui.ui.theme.palette import BLACK

PODIUM_WIDTH = 35
_STEP = 11
_MEDALS = ("#ffd23f", "#c9ccd6", "#d08a4e")
_NARROWEST_STANDINGS, _WIDEST_STANDINGS = 38, 44
_LEAST_PODIUM_ROWS, _ROWS_FOR_CARS = 5, 7
_SIDE_WINS = {Side.PURSUED: "Got away", Side.PURSUER: "Caught"}


def verdict(result: Result, seats: Sequence[str]) -> str:
    """The result in a word or two: for whoever holds `seats` if it is the same for them all."""
    own = [(place, each) for place, each in enumerate(result.standings, 1) if each.who in seats]
    if len({each.side or each.who for _, each in own}) == 1:
        place, standing = own[0]
        if standing.won:
            return "You win"
        if standing.side:
            return "You lose"
        return "Wrecked" if standing.out else f"{ordinal(place)} of {len(result.standings)}"
    winner = next((each for each in result.standings if each.won), None)
    if winner is None:
        return "No winner"
    return _SIDE_WINS[winner.side] if winner.side else f"{winner.name} wins"


def paint_placings(
    canvas: Canvas, area: Region, result: Result, seats: Sequence[str], view: View | None = None
) -> None:
    """The podium beside the standings or, in a narrow area, over them if there is room."""
    page = Canvas(
        min(area.width, PODIUM_WIDTH + 3 + _WIDEST_STANDINGS), area.height, canvas.palette
    )
    rows = min(len(result.standings), area.height)
    top = area.height - rows
    if page.width >= PODIUM_WIDTH + 3 + _NARROWEST_STANDINGS:
        paint_podium(page, 0, area.height, result, view)
        left = PODIUM_WIDTH + 3
    else:
        left, spare = 1, area.height - rows - 1
        if spare >= _LEAST_PODIUM_ROWS:
            podium = Canvas(PODIUM_WIDTH, spare, canvas.palette)
            paint_podium(podium, 0, spare, result, view)
            page.paste((page.width - PODIUM_WIDTH) // 2, 0, podium)
        else:
            top //= 2
    table = Region(left, top, page.width - left - 1, rows)
    _paint_standings(page, table, result.standings, seats)
    canvas.paste(area.x + (area.width - page.width) // 2, area.y, page)


def paint_podium(
    canvas: Canvas, y: int, height: int, result: Result, view: View | None = None
) -> None:
    """The first three of a race. Where there are sides, only winners who came through it.

    Given the last `view` of a car game, and the room, it draws their cars.
    """
    palette = canvas.palette
    has_sides = any(each.side for each in result.standings)
    placed = result.standings[:3]
    if has_sides:
        winners = [each for each in result.standings if each.won]
        placed = ([each for each in winners if not (each.out or each.dropped_out)] or winners)[:3]
    floor, width = y + height, _STEP - 2 * has_sides
    has_cars = isinstance(view, RaceView) and height >= _ROWS_FOR_CARS
    figure_rows, ink = (3, palette.paint) if has_cars else (1, palette.ink)
    if has_cars:
        canvas.fill(0, y, PODIUM_WIDTH, height, palette.road)
    for place, standing in enumerate(placed):
        x = 1 + _STEP * (1, 0, 2)[place]
        rank = 0 if has_sides else place
        tall = max((height - 1 - figure_rows) * (1 if has_sides else 3 - place) // 3, 1)
        name = cut(standing.name, (_STEP if len(placed) > 1 else 3 * _STEP) - 1)
        name_x = x + (_STEP - cell_len(name)) // 2
        canvas.text(name_x, floor - tall - figure_rows - 1, name, ink(standing.who), bold=True)
        if isinstance(view, RaceView) and has_cars:
            sprite = cars.sprites_for(palette, is_roomy=False)[view.cars[standing.who].size - 1]
            paint = palette.paint(standing.who)
            cars.paint_car(canvas, x + _STEP // 2, floor - tall - 2, sprite, standing.who, paint)
        else:
            paint_letter(canvas, x + 4, floor - tall - 1, standing.who)
        for row in range(floor - tall, floor):
            label = ("won" if has_sides else str(place + 1)) if row == floor - tall else ""
            canvas.badge(x + has_sides, row, label.center(width), _MEDALS[rank], BLACK)


def _paint_standings(
    canvas: Canvas, area: Region, standings: list[Standing], seats: Sequence[str]
) -> None:
    """As many runners as fit, with a person's always among them."""
    palette, shown = canvas.palette, standings[: area.height]
    if unseen := [each for each in standings[len(shown) :] if each.who in seats]:
        shown[-1:] = unseen[:1]
    longest_name = max((cell_len(each.name) for each in shown), default=0)
    note_x = area.x + 9 + min(longest_name, area.width // 2 - 4)
    for y, standing in enumerate(shown, area.y):
        if standing.who in seats:
            canvas.fill(area.x, y, area.width, 1, palette.panel)
            canvas.text(area.x + 2, y, "▶", palette.accent)
        place = "" if standing.side else standings.index(standing) + 1
        canvas.text(area.x, y, f"{place:>2}", palette.dim)
        x = paint_letter(canvas, area.x + 3, y, standing.who) + 1
        canvas.text(x, y, standing.name, bold=standing.won, width=note_x - x - 1)
        colour = palette.bad if standing.out else palette.dim
        x = canvas.text(note_x, y, standing.note, colour, width=area.right - note_x)
        if list(seats) == [standing.who] and x + 5 <= area.right:
            canvas.text(area.right - 4, y, "you", palette.accent, bold=True)
