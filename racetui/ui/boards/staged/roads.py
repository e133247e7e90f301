"""The lines that join exits to the tiles that they lead to."""

from collections.abc import Iterator
from dataclasses import dataclass
from heapq import heapify, heappop, heappush

from textual.geometry import Offset, Region, Size

from racetui.games.staged.schema.course import Stage

Cell = tuple[int, int]
Step = tuple[Cell, Cell]
"""A cell, and the direction in which it is entered."""

EAST, WEST, NORTH, SOUTH = (1, 0), (-1, 0), (0, -1), (0, 1)
ARROWS = {EAST: "▶", WEST: "◀", NORTH: "▲", SOUTH: "▼"}
LINES = {
    **dict.fromkeys([(EAST, EAST), (WEST, WEST)], "─"),
    **dict.fromkeys([(NORTH, NORTH), (SOUTH, SOUTH)], "│"),
    **dict.fromkeys([(EAST, SOUTH), (NORTH, WEST)], "╮"),
    **dict.fromkeys([(EAST, NORTH), (SOUTH, WEST)], "╯"),
    **dict.fromkeys([(WEST, SOUTH), (NORTH, EAST)], "╭"),
    **dict.fromkeys([(WEST, NORTH), (SOUTH, EAST)], "╰"),
}
TILE, SIGN = "tile", "sign"
BEND, CROSSING = 2, 5
PATIENCE, PATIENCE_IN_ALL = 3_000, 40_000
"""How many cells are searched for one road, and for a map, before signposts will have to do."""


@dataclass(slots=True)
class Road:
    """The line that is drawn for one exit.

    `exit_cell` is the exit's cell on its own tile.

    A road that is not `joined` is one cell long: a safe exit, or a signpost to a distant stage.
    """

    exit_cell: Offset
    cells: list[tuple[Offset, str]]
    joined: bool = True


def lay_roads(
    stages: tuple[Stage, ...], tiles: list[Region], size: Size
) -> dict[tuple[int, int], Road]:
    """Every exit's road. The shortest are laid first, and later ones go round or across them.

    An exit and the one that leads back share a plain line. An arrow is for a one-way exit.
    """
    ground = _Ground(tiles, size)
    exits = [(n, way, each.to) for n, s in enumerate(stages) for way, each in enumerate(s.exits)]

    def length(here: int, there: int | None) -> int:
        if there is None:
            return -1
        return abs(tiles[here].x - tiles[there].x) + 3 * abs(tiles[here].y - tiles[there].y)

    roads: dict[tuple[int, int], Road] = {}
    for here, way, there in sorted(exits, key=lambda each: length(each[0], each[2])):
        if (here, way) in roads:
            continue
        steps = None if there is None else ground.search(tiles[here], tiles[there])
        if there is None or steps is None:
            roads[here, way] = ground.stub(tiles[here])
            continue
        returns = (n for n, each in enumerate(stages[there].exits) if each.to == here != there)
        back = next((n for n in returns if (there, n) not in roads), None)
        roads[here, way] = road = ground.lay(steps, has_arrow=back is None)
        if back is not None:
            roads[there, back] = Road(Offset(*steps[-1][0]) + steps[-1][1], road.cells[::-1])
    return roads


def edges(stages: tuple[Stage, ...], tiles: list[Region]) -> dict[tuple[int, int], Road]:
    """S16: the exits of a zone, whose tiles touch. Only a safe exit is drawn."""
    roads = {}
    for here, (stage, tile) in enumerate(zip(stages, tiles, strict=True)):
        for way, each in enumerate(stage.exits):
            beyond = tile.translate((tile.width, 0)) if each.to is None else tiles[each.to]
            middle = beyond.offset + Offset(beyond.width // 2, beyond.height // 2)
            edge = Offset(
                min(max(middle.x, tile.x), tile.right - 1),
                min(max(middle.y, tile.y), tile.bottom - 1),
            )
            arrow = [(edge + EAST, ARROWS[EAST])] if each.to is None else []
            roads[here, way] = Road(edge, arrow, joined=each.to is not None)
    return roads


class _Ground:
    """The cells of a map, and what has been laid on each so far."""

    def __init__(self, tiles: list[Region], size: Size) -> None:
        self._size = size
        self._patience = PATIENCE_IN_ALL
        self._taken: dict[Cell, str] = {
            (x, y): TILE for tile in tiles for x in tile.column_range for y in tile.line_range
        }

    def stub(self, tile: Region) -> Road:
        exit_cells = sorted(
            _exit_cells(tile), key=lambda exit_cell: (exit_cell[1][1] != EAST, exit_cell[0])
        )
        free = [(cell, way) for _, (cell, way) in exit_cells if self._step_cost(cell, way) == 0]
        cell, way = free[0] if free else exit_cells[0][1]
        for ahead in range(3 if way == EAST else 1):
            self._taken.setdefault((cell[0] + ahead, cell[1]), SIGN)
        return Road(Offset(*cell) - way, [(Offset(*cell), ARROWS[way])], joined=False)

    def lay(self, steps: list[Step], has_arrow: bool) -> Road:
        cells = []
        for (cell, way), following in zip(steps, [*steps[1:], None], strict=True):
            end = ARROWS[way] if has_arrow else LINES[way, way]
            glyph = LINES[way, following[1]] if following else end
            self._taken[cell] = glyph = "┼" if cell in self._taken else glyph
            cells.append((Offset(*cell), glyph))
        return Road(Offset(*steps[0][0]) - steps[0][1], cells)

    def search(self, source: Region, target: Region) -> list[Step] | None:
        """The cheapest way from a side of one tile to a side of another, by A*."""
        ends = {(cell, (-way[0], -way[1])): cost for cost, (cell, way) in _exit_cells(target)}
        found: list[tuple[int, int, bool, tuple[Step, ...]]] = [
            (cost + _distance(cell, target), cost, False, ((cell, way),))
            for cost, (cell, way) in _exit_cells(source)
            if self._step_cost(cell, way) == 0
        ]
        heapify(found)
        seen: set[Step] = set()
        while found and len(seen) < PATIENCE and self._patience > 0:
            _, cost, has_arrived, steps = heappop(found)
            if has_arrived:
                return list(steps)
            if steps[-1] in seen:
                continue
            seen.add(steps[-1])
            self._patience -= 1
            if steps[-1] in ends and steps[-1][0] not in self._taken:
                heappush(found, (cost + ends[steps[-1]], cost, True, steps))
            for step_cost, step in self._onward(*steps[-1]):
                estimate = cost + step_cost + _distance(step[0], target)
                heappush(found, (estimate, cost + step_cost, False, (*steps, step)))
        return None

    def _onward(self, cell: Cell, way: Cell) -> Iterator[tuple[int, Step]]:
        for turn in ARROWS:
            if (way, turn) in LINES and (turn == way or cell not in self._taken):
                ahead = cell[0] + turn[0], cell[1] + turn[1]
                if (cost := self._step_cost(ahead, turn)) is not None:
                    yield (
                        1 + cost + BEND * (turn != way) + self._grazes(ahead, turn),
                        (ahead, turn),
                    )

    def _grazes(self, cell: Cell, way: Cell) -> bool:
        """Whether a road would run up or down against the side of a tile."""
        x, y = cell
        return not way[0] and TILE in (self._taken.get((x - 1, y)), self._taken.get((x + 1, y)))

    def _step_cost(self, cell: Cell, way: Cell) -> int | None:
        """A road's cost to enter a cell, or None if it is barred. Roads cross at right angles."""
        if not self._size.contains(*cell):
            return None
        if cell not in self._taken:
            return 0
        return CROSSING if self._taken[cell] == ("│" if way[0] else "─") else None


def _exit_cells(tile: Region) -> Iterator[tuple[int, Step]]:
    """Each cell beside a tile and the way out to it, dearer the further it is from the middle."""
    middle_x, middle_y = tile.x + tile.width // 2, tile.y + tile.height // 2
    for y in range(tile.y + 1, tile.bottom):
        yield 2 * abs(y - middle_y), ((tile.right, y), EAST)
        yield 2 * abs(y - middle_y), ((tile.x - 1, y), WEST)
    for x in (middle_x - 4, middle_x - 2, middle_x, middle_x + 2, middle_x + 4):
        yield 2 + abs(x - middle_x), ((x, tile.y - 1), NORTH)
        yield 2 + abs(x - middle_x), ((x, tile.bottom), SOUTH)


def _distance(cell: Cell, tile: Region) -> int:
    x, y = cell
    return max(tile.x - x, x - tile.right + 1, 0) + max(tile.y - y, y - tile.bottom + 1, 0) - 1
