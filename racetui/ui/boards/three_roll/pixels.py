"""A picture of square pixels, two to a character cell."""

from collections.abc import Mapping, Sequence

from racetui.ui.drawing.canvas import Canvas
from racetui.ui.theme.palette import Colour

Drawing = Sequence[str]
"""Rows of letters that each stand for a colour. A space is see-through."""


def drawing(text: str) -> Drawing:
    """A drawing from lines of text, in which a dot is see-through."""
    return tuple(row.replace(".", " ") for row in text.split())


def mix(one: Colour, other: Colour, share: float) -> Colour:
    """The colour that is `share` of the way from `one` to `other`."""
    pairs = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(start + (end - start) * share) for start, end in pairs).hex()


class Pixels:
    """A grid of colours that drawings are stamped on."""

    def __init__(self, rows: list[list[Colour]]) -> None:
        self.rows = rows
        self.height = len(rows)
        self.width = len(rows[0]) if rows else 0

    def block(self, x: int, y: int, width: int, height: int, colour: Colour) -> None:
        left, right = max(x, 0), min(x + width, self.width)
        if left < right:
            for row in self.rows[max(y, 0) : max(y + height, 0)]:
                row[left:right] = [colour] * (right - left)

    def stamp(
        self, x: int, bottom: int, picture: Drawing, colours: Mapping[str, Colour], scale: int = 1
    ) -> None:
        """Draws from column `x`, standing on row `bottom`."""
        top = bottom - len(picture) * scale
        for down, row in enumerate(picture):
            for across, letter in enumerate(row):
                if letter != " ":
                    self.block(
                        x + across * scale, top + down * scale, scale, scale, colours[letter]
                    )

    def paint(self, canvas: Canvas, y: int) -> None:
        for row, (upper, lower) in enumerate(zip(self.rows[::2], self.rows[1::2], strict=False)):
            for x, (above, below) in enumerate(zip(upper, lower, strict=True)):
                canvas.fill(x, y + row, 1, 1, below, " " if above == below else "▀", above)
