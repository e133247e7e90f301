"""S16: a zone, which is a grid of tiles, and the stages that it comes to."""

import re
from collections.abc import Iterator, Sequence
from string import ascii_uppercase
from typing import Annotated, Self

from pydantic import Field, model_validator

from racetui.games.staged.schema.models import MOST_STAGES, ExitSheet, Scenery, Square, StageSheet
from racetui.schema import FileModel, Name, listed

LONGEST_SIDE = 12
_NEIGHBOURS = ((1, 0), (0, -1), (0, 1), (-1, 0))


def square_name(square: tuple[int, int]) -> str:
    """A letter for the column and a number for the row, as in "B3"."""
    column, row = square
    return f"{ascii_uppercase[column - 1]}{row}" if column <= len(ascii_uppercase) else str(square)


class Zone(FileModel):
    """A grid that is crossed from left to right. A `size` of "3x4" is 3 tiles wide and 4 long.

    Its tiles are open ground in its `scenery`, but for those that are `blocked` or are stages.
    """

    size: Name = "3x3"
    scenery: Scenery = Scenery.PLAIN
    blocked: Annotated[list[Square], Field(max_length=MOST_STAGES), listed] = Field(
        default_factory=list
    )

    @property
    def rows(self) -> int:
        return _read_size(self.size)[0]

    @property
    def columns(self) -> int:
        return _read_size(self.size)[1]

    @model_validator(mode="after")
    def _has_a_size(self) -> Self:
        _read_size(self.size)
        return self

    def squares(self) -> list[tuple[int, int]]:
        """Every square, from the near edge to the far one, and from the middle row outwards."""
        rows = sorted(range(1, self.rows + 1), key=lambda row: abs(2 * row - self.rows - 1))
        return [(column, row) for column in range(1, self.columns + 1) for row in rows]

    def mistakes(self, stages: Sequence[StageSheet]) -> Iterator[str]:
        """What is wrong with the blocked tiles, and with the stages that are placed in the zone."""
        squares = self.squares()
        for square in [*self.blocked, *(stage.at for stage in stages)]:
            if square and square not in squares:
                last = square_name((self.columns, self.rows))
                yield f"{square_name(square)} is outside the zone, which runs from A1 to {last}."
        for stage in stages:
            if stage.at is None or stage.exits:
                yield f'"{stage.name}" is in a zone, so it needs "at" and takes no exits.'
            elif stage.at in self.blocked:
                yield f"{square_name(stage.at)} is given twice: once as blocked."
        for column in range(1, self.columns + 1):
            if all(square in self.blocked for square in squares if square[0] == column):
                yield f"All of line {ascii_uppercase[column - 1]} is blocked."

    def tiles(self, stages: Sequence[StageSheet]) -> list[StageSheet]:
        """A stage for each tile that can be entered, with an exit to each of its neighbours."""
        given = {stage.at: stage for stage in stages}
        tiles = {
            at: given.get(at)
            or StageSheet(name=square_name(at), at=at, scenery=self.scenery, open=True)
            for at in self.squares()
            if at not in self.blocked
        }

        def exits(column: int, row: int) -> list[ExitSheet]:
            beside = [tiles.get((column + across, row + down)) for across, down in _NEIGHBOURS]
            far_edge = [ExitSheet(safe=True)] if column == self.columns else []
            return far_edge + [ExitSheet(to=tile.name) for tile in beside if tile]

        return [tile.model_copy(update={"exits": exits(*at)}) for at, tile in tiles.items()]


def _read_size(size: str) -> tuple[int, int]:
    parts = re.fullmatch(r"([0-9]+) ?(?:[x×*]|by) ?([0-9]+)", size.lower())
    if parts is None:
        raise ValueError(f'A zone\'s size is like 3x4, for 3 tiles wide and 4 long, not "{size}".')
    rows, columns = int(parts[1]), int(parts[2])
    if not 1 <= rows * columns <= MOST_STAGES or max(rows, columns) > LONGEST_SIDE:
        raise ValueError(f"A zone has 1 to {MOST_STAGES} tiles, at most {LONGEST_SIDE} a side.")
    return rows, columns
