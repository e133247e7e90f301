"""What an event adds to the picture: tracer, sparks, tyre marks, smoke and fire."""

from math import cos, hypot, sin

from racetui.engine.events import Event
from racetui.games.car.events import EventKind
from racetui.ui.boards.car.course import ROOMY
from racetui.ui.boards.car.motion import IMPACT
from racetui.ui.boards.car.pack import Placed
from racetui.ui.boards.car.stage import ALARM, FLAME, ICE, SMOKE, SPARK, Stage
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.theme.palette import WHITE, Colour

_FIRE = (WHITE, SPARK, FLAME, ALARM, "#55555c")
"""From the hottest to smoke."""


def paint_wakes(stage: Stage) -> None:
    """Faint lines behind each car's wheels, so that even a still picture is of cars at speed."""
    canvas = stage.canvas
    if canvas.palette.is_stark or not canvas.palette.blocks or canvas.height < ROOMY:
        return
    for who, car in stage.pack.placed.items():
        reach, colour = car.sprite.length // 3, stage.faded(canvas.palette.paint(who), 0.62)
        for y, more in ((car.y - 1, 0), (car.y + 1, 1)):
            x, length = car.tail - reach - more, reach + more
            if stage.space.is_clear(x, y, length, gap=0) and canvas.is_blank(
                x, y, length, stage.tarmac
            ):
                canvas.text(x, y, ("─" if car.sprite.breadth > 2 else "▁▔"[more]) * length, colour)


def paint_trails(stage: Stage, event: Event) -> None:
    """Paints what lies on the road, under the cars."""
    actor, progress = stage.seen(event.who), stage.scene.progress
    if actor is None:
        return
    match event.kind:
        case EventKind.OVERTAKE | EventKind.PUSH | EventKind.SLIP | EventKind.FREE_PASS:
            _streaks(stage, actor, stage.canvas.palette.paint(event.who))
        case EventKind.NITRO:
            _streaks(stage, actor, ICE)
        case EventKind.SKID | EventKind.TOO_FAST | EventKind.HAZARD | EventKind.BLOWOUT:
            marks = ("∼≈" * 8)[: round(4 + 10 * progress)]
            for y in (actor.y - 1, actor.y + 1):
                stage.canvas.text(actor.tail - len(marks), y, marks, SMOKE)
        case EventKind.DROP:
            stage.canvas.text(actor.tail - 4 - int(progress * 7), actor.y, "x×x", WHITE, bold=True)
        case EventKind.TOW if other := stage.pack.placed.get(event.other):
            _rope(stage.canvas, actor, other, progress)


def paint_blows(stage: Stage, event: Event) -> None:
    """Paints what flies through the air, over the cars."""
    canvas, progress = stage.canvas, stage.scene.progress
    actor, other = stage.pack.placed.get(event.who), stage.pack.placed.get(event.other)
    if actor is None:
        return
    since = (progress - IMPACT) / (1 - IMPACT)
    match event.kind:
        case EventKind.SHOT if other:
            _tracer(canvas, actor, other, progress, hits=event.amount > 0)
            if event.amount > 0 and since > 0:
                _blast(canvas, other.tail if other.x > actor.x else other.nose, other.y, since, 3)
        case EventKind.BASH if other and since > 0:
            x = other.tail - 1 if other.x > actor.x else other.nose + 1
            _blast(canvas, x, other.y, min(since * 1.5, 1), 3)
        case EventKind.DAMAGE:
            _sparks(canvas, actor.x, actor.y, progress, 4 + 3 * min(event.amount, 3))
        case EventKind.WRECK:
            _blast(canvas, actor.x, actor.y, progress, actor.sprite.length // 2 + 3)


def _streaks(stage: Stage, car: Placed, colour: Colour) -> None:
    """Lines of speed behind a car, longest in the middle of its move."""
    reach = round(car.sprite.length * 1.2 * sin(3.14 * stage.scene.progress))
    stage.canvas.text(car.tail - reach, car.y, "━" * reach, stage.faded(colour, 0.2))
    for y in (car.y - 1, car.y + 1):
        stage.canvas.text(car.tail - reach // 2, y, "─" * (reach // 2), stage.faded(colour, 0.45))


def _rope(canvas: Canvas, car: Placed, ahead: Placed, progress: float) -> None:
    """A line that is thrown from one car's nose to the tail of the car ahead."""
    span = ahead.tail - car.nose
    for step in range(1, round(span * min(progress * 2.5, 1))):
        y = round(car.y + (ahead.y - car.y) * step / span)
        canvas.text(car.nose + step, y, "━", SPARK, bold=True)


def _tracer(canvas: Canvas, gunner: Placed, target: Placed, progress: float, hits: bool) -> None:
    """A muzzle flash and four rounds, one after another. Those that miss fly wide and on past."""
    muzzle, mark = (
        (gunner.nose + 1, target.tail) if target.x > gunner.x else (gunner.tail - 1, target.nose)
    )
    across = mark - muzzle if hits else (target.x - muzzle) * 2.5
    down = target.y - gunner.y if hits else (target.y - 2 - gunner.y) * 2.5
    for delay in (0.0, 0.12, 0.24, 0.36):
        share = (progress - delay) / IMPACT
        if 0 < share < 1:
            x, y = round(muzzle + across * share), round(gunner.y + down * share)
            canvas.text(x, y, "━" if hits else "━━", SPARK, bold=True)
    if progress < 0.45:
        canvas.text(muzzle, gunner.y, "✶*"[int(progress * 16) % 2], WHITE, bold=True)


def _blast(canvas: Canvas, x: int, y: int, age: float, radius: int) -> None:
    """A ball of fire that swells, cools from its rim inward, and breaks up into smoke."""
    reach = radius * min(0.45 + age * 2, 1)
    for across in range(-radius, radius + 1):
        for half in range(-radius, radius + 2):
            ragged = 1 + 0.18 * sin(across * 2.1 + half * 1.3 + radius)
            out = hypot(across, (half - 0.5) * 1.15) * ragged / reach
            heat = int(out * 3.2 + age * 3.2 - 0.6)
            if out > 1 or heat >= len(_FIRE):
                continue
            colour = _FIRE[max(heat, 0)]
            if canvas.palette.blocks:
                canvas.half(x + across, y + half // 2, colour, is_upper=half % 2 == 0)
            elif half % 2 == 0:
                canvas.text(x + across, y + half // 2, "@#*+."[max(heat, 0)], colour, bold=True)
    _sparks(canvas, x, y, age, 2 * radius)


def _sparks(canvas: Canvas, x: int, y: int, age: float, count: int) -> None:
    """Sparks that fly outward and cool."""
    for index in range(count):
        angle, reach = index * 2.4, (0.4 + age) * (2 + index % 3)
        cooled = min(int(age * 3 + index % 2 * 0.7), 3)
        column, row = x + round(reach * cos(angle) * 2), y + round(reach * sin(angle) * 0.6)
        canvas.text(column, row, "**•·"[cooled], (SPARK, FLAME, FLAME, SMOKE)[cooled], bold=True)
