"""The shape of the road on the canvas. The pack drives to the right, with the inside below."""

from functools import lru_cache
from math import floor
from typing import NamedTuple

from racetui.games.car.view import SectionView

ROOMY = 14
"""The rows from which a picture has room for more than it must show."""

TAPER = 9
"""The columns over which the road widens or narrows."""

_DEEPEST = 18
_BENDS = {"straight": 0.0, "bend": 0.7, "hairpin": 1.0}


def kind_of(section: SectionView) -> str:
    """Either "straight", "bend" or "hairpin", under any rules."""
    if not section.curve:
        return "straight"
    return "hairpin" if section.kind == "hairpin" else "bend"


def sky_rows(height: int) -> int:
    return 0 if height < 8 else 1 if height < 10 else 2 if height < ROOMY else round(height * 0.22)


def gate_of(width: int) -> int:
    """The column where the pack's section ends, and the next comes into view."""
    return width - max(min(width // 6, 30), 6)


class Stretch(NamedTuple):
    """A section on the canvas: the column where it starts, and the rows across it."""

    start: int
    kind: str
    lanes: int
    depth: int


class Course(NamedTuple):
    """The road across a canvas.

    `middle` is the row of its centre line at the apex, `bend` how far that has dropped at either
    side, and `dive` how much further it drops into a curve that is coming.
    """

    width: int
    height: int
    middle: float
    bend: float
    dive: float
    stretches: tuple[Stretch, ...]
    is_crowded: bool
    """It is so shallow that words have to be written across its kerbs."""

    @classmethod
    def of(
        cls,
        width: int,
        height: int,
        here: SectionView,
        ahead: SectionView | None,
        is_labelled: bool = True,
    ) -> "Course":
        """A crowded road is as deep and as level as it can be, to leave room for its words."""
        sky, is_crowded = sky_rows(height), is_labelled and height < ROOMY
        room = max(height - sky - (1 if is_crowded else max(round(height * 0.2), 2)), 3)
        room = min(room, _DEEPEST)
        stretches = tuple(
            Stretch(start, kind_of(each), each.lanes, _depth(room, each))
            for start, each in ((-TAPER, here), (gate_of(width), ahead))
            if each
        )
        sharpest = height * (0.15 if is_crowded else 0.2 if is_labelled else 0.35)
        bend = _BENDS[kind_of(here)] * min(sharpest, width / 26)
        dive = _BENDS[kind_of(ahead)] * min(height * 0.3, width / 20) if ahead else 0.0
        # A straight's edges fall between rows, so that they are crisp.
        top = sky + (height - sky - stretches[0].depth) // 2
        middle = top + stretches[0].depth / 2 - (bend / 3 if is_labelled else 0)
        return cls(width, height, middle, bend, dive / (2 if bend else 1), stretches, is_crowded)

    def towards(self, other: "Course", share: float) -> "Course":
        """The road when the pack is `share` of the way from this section to the next."""
        stride = gate_of(self.width) + TAPER
        shift = round(stride * (1 - share))
        coming = (each._replace(start=each.start + shift) for each in other.stretches)
        return self._replace(
            middle=self.middle + (other.middle - self.middle) * share,
            bend=self.bend + (other.bend - self.bend) * share,
            dive=self.dive + (other.dive - self.dive) * share,
            stretches=(self.stretches[0], *coming),
        )

    def stretch_at(self, x: float) -> Stretch:
        return next((each for each in self.stretches[::-1] if each.start <= x), self.stretches[0])

    def edges(self, x: float) -> tuple[float, float]:
        """The rows of the outer and the inner edge at a column."""
        return _edges(self, x)

    def is_level_straight(self, x: int) -> bool:
        is_straight = self.stretch_at(x).kind == "straight"
        return is_straight and not self.bend and self.edges(x) == self.edges(x + 1)

    def rows_across(self, x: float) -> range:
        """The rows from one edge to the other."""
        outer, inner = self.edges(x)
        return range(floor(outer + 0.5), floor(inner + 0.5))

    def level(self, x: float, lane: float, lanes: float) -> float:
        """How far down the middle of a lane is, out of so many. Lane 1 is the inside."""
        outer, inner = self.edges(x)
        return inner - (inner - outer) * (min(lane, lanes) - 0.5) / lanes

    def row(self, x: float, lane: float) -> int:
        """The row of the middle of a lane."""
        return floor(self.level(x, lane, self.stretch_at(x).lanes))


@lru_cache(maxsize=1024)
def _edges(course: Course, x: float) -> tuple[float, float]:
    gate = gate_of(course.width)
    centre = course.middle + course.bend * ((2 * x + 1) / course.width - 1) ** 2
    centre += course.dive * (max(x - gate, 0) / (course.width - gate)) ** 2
    depth: float = course.stretches[0].depth
    for stretch in course.stretches[1:]:
        depth += (stretch.depth - depth) * max(min((x - stretch.start) / TAPER, 1), 0)
    return centre - depth / 2, centre + depth / 2


def _depth(room: int, section: SectionView) -> int:
    """The rows across a section. Fewer lanes are narrower, but each of them is roomier."""
    return min(max(round(room * (0.3 + 0.15 * section.lanes)), 5 + (section.lanes > 2)), room)
