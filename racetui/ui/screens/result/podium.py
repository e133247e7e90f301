"""Who won: a podium, and the standings with each runner's luck."""

from rich.cells import cell_len

from racetui.engine.views import Result, Standing
from racetui.ui.boards.board import paint_letter
from racetui.ui.drawing.canvas import Canvas, cut
from racetui.ui.theme.palette import BLACK

PODIUM_WIDTH = 35
_STEP = 11
_MEDALS = ("#ffd23f", "#c9ccd6", "#d08a4e")


def paint_podium(canvas: Canvas, y: int, height: int, result: Result) -> None:
    """The first three of a race. Where there are sides, only winners who came through it."""
    palette = canvas.palette
    has_sides = any(each.side for each in result.standings)
    placed = result.standings[:3]
    if has_sides:
        winners = [each for each in result.standings if each.won]
        placed = ([each for each in winners if not (each.out or each.dropped_out)] or winners)[:3]
    floor, width = y + height, _STEP - 2 * has_sides
    for place, standing in enumerate(placed):
        x = 1 + _STEP * (1, 0, 2)[place]
        rank = 0 if has_sides else place
        tall = max((height - 3) * (3 - rank) // 3, 1)
        name = cut(standing.name, (_STEP if len(placed) > 1 else 3 * _STEP) - 1)
        canvas.text(
            x + (_STEP - cell_len(name)) // 2, floor - tall - 2, name, palette.ink(standing.who)
        )
        paint_letter(canvas, x + 4, floor - tall - 1, standing.who)
        for row in range(floor - tall, floor):
            label = ("won" if has_sides else str(place + 1)) if row == floor - tall else ""
            canvas.badge(x + has_sides, row, label.center(width), _MEDALS[rank], BLACK)


def paint_standings(
    canvas: Canvas,
    rows: range,
    standings: list[Standing],
    luck: dict[str, float],
    people: list[str],
) -> None:
    """A heading, then as many runners as fit, with a person's always among them."""
    palette, left = canvas.palette, PODIUM_WIDTH + 1
    right = min(canvas.width - 1, left + 84)
    shown = standings[: len(rows) - 1]
    if unseen := [each for each in standings[len(shown) :] if each.who in people]:
        shown[-1:] = unseen[:1]
    longest_name = max((cell_len(each.name) for each in shown), default=0)
    note_x = left + 8 + min(longest_name + (right - left > 50), (right - left) // 3)
    count = f"{len(shown)} of {len(standings)}" if len(shown) < len(standings) else ""
    canvas.text(left + 7, rows[0], count, palette.dim)
    canvas.text(right - 5, rows[0], "Luck", palette.dim)
    for y, standing in zip(rows[1:], shown, strict=False):
        if standing.who in people:
            canvas.fill(left, y, right - left, 1, palette.panel)
            canvas.text(left + 2, y, "▶", palette.accent)
        place = "" if standing.side else standings.index(standing) + 1
        canvas.text(left, y, f"{place:>2}", palette.dim)
        x = paint_letter(canvas, left + 3, y, standing.who) + 1
        canvas.text(x, y, standing.name, bold=standing.won, width=note_x - x - 1)
        colour = palette.bad if standing.out else palette.dim
        canvas.text(note_x, y, standing.note, colour, width=right - 7 - note_x)
        fortune = round(luck.get(standing.who, 0.0), 1) + 0.0
        canvas.text(right - 6, y, f"{fortune:+5.1f}", palette.good if fortune >= 0 else palette.bad)
