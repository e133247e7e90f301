"""Where each car stands on the road: in single file, with its lengths as real distance."""

from dataclasses import dataclass
from itertools import pairwise
from math import floor

from racetui.games.car.view import CarView, RaceView
from racetui.ui.boards.board import Scene
from racetui.ui.boards.car import cars
from racetui.ui.boards.car.course import Course, gate_of
from racetui.ui.boards.car.space import Space
from racetui.ui.drawing.canvas import Canvas

LEAST_GAP = 3
"""The columns between two cars with no lengths between them: enough for an arrow."""

_OFF_SCREEN = -20


@dataclass(slots=True)
class Placed:
    """A car's drawing, and the cell at its middle."""

    car: CarView
    x: int
    y: int
    sprite: cars.Sprite
    angle: float = 0.0
    """How far it has spun, in radians."""

    @property
    def tail(self) -> int:
        return self.x - self.sprite.length // 2

    @property
    def nose(self) -> int:
        return self.tail + self.sprite.length - 1

    def take(self, space: Space) -> None:
        reach = max(self.sprite.length // 4, 1) if self.angle else 1
        space.take(self.tail, self.y - reach, self.sprite.length, 2 * reach + 1)


class Pack:
    """The cars of a scene along a course. A pack that is too long is seen around `focus`.

    The cars keep one size for a whole race, and `unit` is the columns in one length.
    """

    def __init__(self, canvas: Canvas, scene: Scene[RaceView], course: Course, focus: str) -> None:
        self.course, self.focus = course, focus
        self._room = gate_of(canvas.width) - 1
        self.unit = max(min(canvas.width // 36, 5), 2)
        self._sprites = _sprites(canvas, len(scene.view.cars))
        view, before = scene.view, scene.before
        self._earlier_order = before.pack
        self.now, self.before = self._columns(view), self._columns(before)
        self.placed: dict[str, Placed] = {}
        """From the back of the pack to the front."""
        for who in reversed({**self.before, **self.now}):
            # A car that has left the pack falls away behind, and one that joins comes from there.
            x = scene.between(self.before.get(who, _OFF_SCREEN), self.now.get(who, _OFF_SCREEN))
            car = view.cars.get(who) or before.cars[who]
            start = course.level(x, before.cars.get(who, car).lane, before.here.lanes)
            level = scene.between(start, course.level(x, car.lane, view.here.lanes))
            sprite = self._sprite(car)
            self.placed[who] = Placed(car, round(x), self.on_road(x, level, sprite), sprite)

    def on_road(self, x: float, level: float, sprite: cars.Sprite) -> int:
        """The row nearest to `level` in which a car is on the tarmac, and on the canvas."""
        outer, inner = self.course.edges(max(min(x, self.course.width), 0))
        margin = sprite.breadth / 2 - 0.3
        row = floor(max(min(level, inner - margin - 0.5), outer + margin + 0.49))
        return max(min(row, self.course.height - 2), 1)

    def is_in_sight(self, who: str) -> bool:
        return who in self.placed and 0 < self.placed[who].x < self.course.width - 1

    def _centred(self, view: RaceView) -> str:
        """The focus, or once it has left the pack, the car that has its place."""
        order = self._earlier_order
        if self.focus in view.pack or self.focus not in order:
            return self.focus
        return view.pack[min(order.index(self.focus), len(view.pack) - 1)]

    def _sprite(self, car: CarView) -> cars.Sprite:
        return self._sprites[min(car.size, len(self._sprites)) - 1]

    def _columns(self, view: RaceView) -> dict[str, float]:
        """The column of each running car, from the front."""
        if not view.pack:
            return {}
        sizes = {who: self._sprite(view.cars[who]).length for who in view.pack}
        lengths = {who: view.cars[who].lengths * self.unit for who in view.pack[:-1]}
        needed = sum(sizes.values()) + sum(lengths.values())
        # The usual gap leaves room for a length each, so that it seldom has to shrink.
        usual = (self._room - sum(sizes.values())) // len(sizes) - self.unit * bool(
            view.most_lengths
        )
        gap = max(min(usual, (self._room - needed) // len(sizes), 3 * self.unit + 2), LEAST_GAP)
        span = needed + gap * (len(sizes) - 1)
        back = {view.pack[0]: sizes[view.pack[0]] / 2}
        for ahead, who in pairwise(view.pack):
            back[who] = back[ahead] + (sizes[ahead] + sizes[who]) / 2 + gap + lengths[ahead]
        front = 1 + (self._room + span) / 2
        if span > self._room:
            # As much as possible is seen ahead of the focus, once the car behind it is in sight.
            spot = view.pack.index(focus) if (focus := self._centred(view)) in back else 0
            follower = view.pack[min(spot + 1, len(view.pack) - 1)]
            to_show = back[follower] + sizes[follower] / 2 + 2
            front = max(min(to_show, back[view.pack[spot]] + self._room * 0.6), self._room + 1)
        return {who: floor(front - each) for who, each in back.items()}


def _sprites(canvas: Canvas, field: int) -> tuple[cars.Sprite, ...]:
    """The largest drawings that leave room for all the field, or for six cars of a larger one."""
    each = gate_of(canvas.width) / max(min(field, 6), 4)
    if canvas.palette.blocks and each >= 16 and canvas.height >= 17:
        return cars.LARGE
    return cars.sprites_for(canvas.palette, is_roomy=each >= 15)
