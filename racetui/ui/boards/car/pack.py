"""Where each car is on the canvas, and how it moves during an event."""

from dataclasses import dataclass
from math import pi, sin

from racetui.games.car.events import EventKind
from racetui.games.car.view import RaceView
from racetui.ui.boards.board import Scene, in_sight
from racetui.ui.boards.car import cars
from racetui.ui.boards.car.road import Road
from racetui.ui.drawing.canvas import Canvas

LEFT_MARGIN = 4
RIGHT_MARGIN = 8
"""Room ahead of the leader for the hazards and the finishing line."""

TIGHTEST = 4
"""The fewest columns that a spot can have. A longer pack is shown in part."""

LENGTHS_SHARE = 0.27
"""The most of the road that lengths may take, so that the cars keep their size."""


@dataclass(slots=True)
class Placed:
    """A car's drawing, and the cell at its middle."""

    x: int
    y: int
    sprite: cars.Sprite

    @property
    def tail(self) -> int:
        return self.x - self.sprite.length // 2

    @property
    def nose(self) -> int:
        return self.tail + self.sprite.length - 1

    def row_above(self, canvas: Canvas) -> int:
        """The row for words about the car: clear of its wheels if there is room, or below it."""
        has_room = canvas.palette.blocks and self.sprite.above.strip() and canvas.height >= 12
        y = self.y - (2 if has_room else 1)
        return y if y >= 0 else self.y + 1


class Pack:
    """The cars of a scene, laid out along a road. Each has at least `spacing` columns."""

    def __init__(self, canvas: Canvas, scene: Scene[RaceView], road: Road) -> None:
        self._scene = scene
        self._room = canvas.width - LEFT_MARGIN - RIGHT_MARGIN
        self._room_for_lengths = 0.0
        if scene.view.most_lengths:
            self._room += 5
            spare = self._room - 8 * len(scene.view.pack)
            self._room_for_lengths = max(min(self._room * LENGTHS_SHARE, spare), 0)
        now, before = self._columns(scene.view), self._columns(scene.before)
        each = (self._room - self._room_for_lengths) / max(len(now), len(before), 1)
        self.spacing = int(min(each, self._room / 4.5))
        sprites = self._sprites(canvas, each)
        self.placed: dict[str, Placed] = {}
        for who in reversed({**before, **now}):
            # A car that has left the pack falls away behind, and one that joins comes from there.
            x = scene.between(before.get(who, -12), now.get(who, -12))
            was, car = scene.before.cars.get(who), scene.view.cars.get(who)
            was, car = was or car, car or was
            assert was is not None
            assert car is not None
            lane = scene.between(was.lane, car.lane)
            x, lane = self._act(who, x, lane, now)
            y = max(min(road.row(x, min(lane, road.lanes)), canvas.height - 1), 0)
            self.placed[who] = Placed(round(x), y, sprites[min(car.size, len(sprites)) - 1])
        pack, seen = scene.view.pack, list(now)
        self.unseen_ahead = pack.index(seen[0]) if seen else 0
        self.unseen_behind = len(pack) - len(seen) - self.unseen_ahead

    def _columns(self, view: RaceView) -> dict[str, float]:
        seen = in_sight(list(view.pack), self._room // TIGHTEST, self._scene)
        gap = min((self._room - self._room_for_lengths) / max(len(seen), 1), self._room / 4.5)
        lengths = sum(view.cars[who].lengths for who in seen[:-1])
        one_length = min(self._room / 16, self._room_for_lengths / max(lengths, 1))
        x = LEFT_MARGIN + (self._room + gap * (len(seen) - 1) + lengths * one_length) / 2
        columns = {}
        for who in seen:
            columns[who] = x
            x -= gap + view.cars[who].lengths * one_length
        return columns

    @staticmethod
    def _sprites(canvas: Canvas, gap: float) -> tuple[cars.Sprite, ...]:
        if gap < 7:
            return cars.TINY if canvas.palette.blocks else cars.LINE_ART[:1]
        return cars.sprites_for(canvas.palette, is_roomy=gap >= 13 and canvas.height >= 14)

    def _act(
        self, who: str, x: float, lane: float, columns: dict[str, float]
    ) -> tuple[float, float]:
        """Moves a car out and back again: a lunge, a ram, a fishtail."""
        event, progress = self._scene.event, self._scene.progress
        if event is None or event.who != who:
            return x, lane
        out_and_back = sin(pi * progress)
        if event.kind in (EventKind.SKID, EventKind.TOO_FAST):
            return x, lane + 0.5 * sin(3 * pi * progress)
        if event.other in columns:
            to_other = columns[event.other] - x
            if event.kind == EventKind.HELD_OFF:
                return x + to_other * 0.7 * out_and_back, lane
            if event.kind == EventKind.CLOSED:
                return x + to_other * 0.2 * out_and_back, lane
            if event.kind == EventKind.BASH:
                across = self._scene.view.cars[event.other].lane - lane
                return x + to_other * 0.75 * out_and_back, lane + across * 0.6 * out_and_back**3
        return x, lane
