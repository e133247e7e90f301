"""Where each tile goes, worked out from the graph of stages and the room that there is."""

from dataclasses import dataclass
from math import ceil

from textual.geometry import Offset, Region, Size

from racetui.games.staged.schema.course import FAR, Stage, depths
from racetui.ui.boards.staged.roads import Road, edges, lay_roads

NARROWEST, WIDEST, WHEN_SCROLLING = 13, 30, 18
LOWEST, TALLEST = 3, 7
NARROWEST_IN_A_ZONE, LOWEST_IN_A_ZONE = 11, 2
WAY_OUT = 3
"""Columns kept free on the right for a safe exit."""


@dataclass(slots=True)
class Layout:
    """A whole map, at least as large as its window. `roads` go by stage and exit.

    `blocked` are the squares of a zone that have no tile.
    """

    size: Size
    tiles: list[Region]
    roads: dict[tuple[int, int], Road]
    blocked: tuple[Region, ...] = ()

    def window(self, focus: Offset, room: Size) -> Offset:
        """The corner of the part that is shown, with a little more ahead of `focus` than behind."""
        x = min(focus.x - room.width * 2 // 5, self.size.width - room.width)
        y = min(focus.y - room.height // 2, self.size.height - room.height)
        return Offset(max(x, 0), max(y, 0))


def lay_out(stages: tuple[Stage, ...], start: int, room: Size) -> Layout:
    squares = grid(stages, start)
    columns = max(column for column, _ in squares) + 1
    rows = ceil(max(row for _, row in squares)) + 1
    right = WAY_OUT * any(way.to is None for stage in stages for way in stage.exits)
    width, across = _fit(room.width - right, columns)
    height = min(max((room.height - rows + 1) // rows, LOWEST), TALLEST)
    spare = room.height - rows * height
    down = min(spare // max(rows - 1, 1), 3) if spare >= 0 else 1
    used = Size(columns * (width + across) - across + right, rows * (height + down) - down)
    size = Size(max(used.width, room.width), max(used.height, room.height))
    left, top = (size.width - used.width) // 2, (size.height - used.height) // 2
    tiles = [
        Region(left + column * (width + across), top + int(row * (height + down)), width, height)
        for column, row in squares
    ]
    return Layout(size, tiles, lay_roads(stages, tiles, size))


def lay_out_zone(stages: tuple[Stage, ...], columns: int, rows: int, room: Size) -> Layout:
    """S16: a grid of tiles, with a column between them."""
    width = min(max((room.width - WAY_OUT) // columns - 1, NARROWEST_IN_A_ZONE), WIDEST)
    height = min(max(room.height // rows, LOWEST_IN_A_ZONE), TALLEST)
    used = Size(columns * (width + 1) - 1 + WAY_OUT, rows * height)
    size = Size(max(used.width, room.width), max(used.height, room.height))
    left, top = (size.width - used.width) // 2, (size.height - used.height) // 2
    squares = {
        (column + 1, row + 1): Region(
            left + column * (width + 1), top + row * height, width, height
        )
        for column in range(columns)
        for row in range(rows)
    }
    tiles = [squares.pop(stage.at) for stage in stages if stage.at]
    return Layout(size, tiles, edges(stages, tiles), tuple(squares.values()))


def _fit(room: int, columns: int) -> tuple[int, int]:
    """A tile's width and the gap after it: the whole map if it can be read, or else a window."""
    for gap, narrowest in ((7, 20), (5, 17), (3, NARROWEST)):
        width = (room + gap) // columns - gap
        if width >= narrowest:
            return min(width, WIDEST), gap
    return WHEN_SCROLLING, 5


def grid(stages: tuple[Stage, ...], start: int) -> list[tuple[int, float]]:
    """Each stage's column and row. Columns follow the distance from the start, unless hinted."""
    hinted = {n: (stage.at[0] - 1, stage.at[1] - 1) for n, stage in enumerate(stages) if stage.at}
    squares: dict[int, tuple[int, float]] = dict(hinted)
    columns = _columns(stages, start)
    tallest = max(map(columns.count, columns))
    for column in sorted(dict.fromkeys(columns)):
        here = [n for n in range(len(stages)) if columns[n] == column and n not in squares]
        here.sort(key=lambda index: _row_of_entrances(stages, squares, index))
        row = 0.0 if hinted else (tallest - len(here)) / 2
        for index in here:
            while (column, row) in squares.values():
                row += 1
            squares[index] = (column, row)
    left = min(column for column, _ in squares.values())
    top = min(row for _, row in squares.values())
    return [(squares[n][0] - left, squares[n][1] - top) for n in range(len(stages))]


def _columns(stages: tuple[Stage, ...], start: int) -> list[int]:
    """Each stage's column.

    A stage that the start does not lead to, such as the pursuers' own, goes before its exits.
    """
    steps = depths(stages, start)
    columns = []
    for index, step in enumerate(steps):
        onward = enumerate(depths(stages, index)) if step == FAR else ()
        joins = [steps[there] - far for there, far in onward if FAR not in (far, steps[there])]
        columns.append(step if step != FAR else max(joins, default=-1))
    return [column - min(columns) for column in columns]


def _row_of_entrances(
    stages: tuple[Stage, ...], placed: dict[int, tuple[int, float]], index: int
) -> float:
    rows = [row for n, (_, row) in placed.items() if index in [way.to for way in stages[n].exits]]
    return sum(rows) / len(rows) if rows else FAR
