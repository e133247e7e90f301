"""The layout of the moves for the miniatures, which share the panel with a question."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from textual.geometry import Region

from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Line, write
from racetui.ui.screens.play.heading import Heading, paint_heading
from racetui.ui.screens.table.painting import move_lines
from racetui.ui.theme.palette import Palette

ROWS_WORTH_SPARING = 4
"""Moves share lines rather than take these last rows from the roster and the log."""


@dataclass(slots=True)
class MovesLayout:
    """The first `count` moves as `lines`. If they stand `alone`, any question waits behind them."""

    lines: list[Line]
    count: int
    alone: bool


def lay_out_moves(
    moves: Sequence[str],
    names: Mapping[str, str],
    palette: Palette,
    room: Region,
    question_rows: int,
) -> MovesLayout:
    """Puts the moves above the question if they fit there, and otherwise on pages of their own."""
    if not moves:
        return MovesLayout([], 0, False)
    for packed, spared in ((False, ROWS_WORTH_SPARING), (True, 0)) if question_rows else ():
        lines = move_lines(moves, names, palette, room.width, packed)
        if len(lines) + 1 + question_rows + spared <= room.height:
            return MovesLayout(lines, len(moves), False)
    count = min(len(moves), max(room.height, 1))
    while len(lines := move_lines(moves[:count], names, palette, room.width)) > room.height:
        if count == 1:
            break
        count -= 1
    return MovesLayout(lines, count, True)


def paint_moves(canvas: Canvas, area: Region, layout: MovesLayout, below: Heading) -> Region:
    """Paints the moves, and under them the question's heading. Returns the room that is left."""
    for y, line in enumerate(layout.lines[: area.height], area.y):
        write(canvas, area.x, y, line, area.width)
    if not layout.alone:
        paint_heading(canvas, area.y + len(layout.lines), below)
    return area.shrink((len(layout.lines) + 1, 0, 0, 0))
