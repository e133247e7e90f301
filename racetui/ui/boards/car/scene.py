"""One frame of the road, with its hazards, its lines and the cars on it."""

from racetui.games.car.view import RaceView, SectionView, Status
from racetui.ui.boards.board import Scene
from racetui.ui.boards.car.cars import paint_car
from racetui.ui.boards.car.effects import FLAME, SMOKE, SPARK, paint_effect
from racetui.ui.boards.car.labels import paint_labels, paint_lengths
from racetui.ui.boards.car.pack import Pack, Placed
from racetui.ui.boards.car.road import Road, paint_road
from racetui.ui.drawing.canvas import Canvas, cut
from racetui.ui.theme.palette import BLACK, WHITE

FINISHED = "Finish"
"""The phase of a race that is over."""

_HAZARDS = {"oil": ("▒▓▒", "#a070ff"), "wreck": ("▙#▟", FLAME)}
_RUBBLE = ("▴▲▴", "#d9b382")


def paint_scene(canvas: Canvas, scene: Scene[RaceView]) -> None:
    view, before = scene.view, scene.before
    is_moving_on = (view.lap, view.section) != (before.lap, before.section)
    share = scene.between(0, 1) if is_moving_on else 1.0
    size = canvas.width, canvas.height, True
    road = Road.of(before.here, *size).towards(Road.of(view.here, *size), share)
    paint_road(canvas, road, (view if share > 0.5 else before).here.curve, scene.clock)
    arriving = round((1 - share) * 12)
    if (view.laps and view.to_go <= 1) or view.here.ends_at == "flag":
        crossed = scene.between(before.phase == FINISHED, view.phase == FINISHED)
        _paint_finish(canvas, road, round((canvas.width - 3) * (1 - crossed / 2)) + arriving)
    if view.here.ends_at == "checkpoint":
        _paint_checkpoint(canvas, road, canvas.width - 2 + arriving)
    if is_moving_on and before.here.ends_at == "checkpoint":
        _paint_checkpoint(canvas, road, round((canvas.width + 1) * (1 - share)) - 3)
    _paint_hazards(canvas, road, view.here, canvas.width - 8 + arriving)
    for lane in range(1, view.here.lanes + 1):
        y = road.row(1, lane)
        canvas.text(1, y, str(lane) if share == 1 else "", canvas.palette.marking)
    pack = Pack(canvas, scene, road)
    paint_lengths(canvas, scene, pack, road)
    for who, placed in pack.placed.items():
        _paint_runner(canvas, scene, who, placed)
    for who, placed in pack.placed.items():
        paint_labels(canvas, scene, who, placed, pack.spacing)
    if scene.event:
        paint_effect(canvas, scene.event, scene.progress, pack.placed)
    if pack.unseen_behind:
        canvas.badge(
            0, 0, f" ◀ {pack.unseen_behind} more ", canvas.palette.text, canvas.palette.page
        )
    if pack.unseen_ahead:
        more = f" {pack.unseen_ahead} more ▶ "
        canvas.badge(canvas.width - len(more), 0, more, canvas.palette.text, canvas.palette.page)


def _paint_runner(canvas: Canvas, scene: Scene[RaceView], who: str, placed: Placed) -> None:
    palette = canvas.palette
    car = scene.view.cars.get(who) or scene.before.cars[who]
    is_burning = car.status is Status.WRECKED
    paint_car(
        canvas, placed.x, placed.y, placed.sprite, who, FLAME if is_burning else palette.paint(who)
    )
    tail = placed.x - placed.sprite.length // 2
    if car.crippled and placed.sprite.length > 3:
        canvas.text(tail - 2, placed.y, "░▒" if int(scene.clock * 6) % 2 else "▒░", SMOKE)


def _paint_hazards(canvas: Canvas, road: Road, section: SectionView, x: int) -> None:
    for hazard in section.hazards:
        glyphs, colour = _HAZARDS.get(hazard.kind, _RUBBLE)
        glyphs = glyphs if canvas.palette.blocks else cut(hazard.kind, 7)
        canvas.text(x, road.row(x + 1, hazard.lane), glyphs, colour, bold=True)


def _paint_finish(canvas: Canvas, road: Road, x: int) -> None:
    for y in road.rows_across(x):
        canvas.text(x, y, "▀▄" if canvas.palette.blocks else "##", WHITE, BLACK)


def _paint_checkpoint(canvas: Canvas, road: Road, x: int) -> None:
    for y in road.rows_across(x):
        canvas.text(x, y, "◆", SPARK, bold=True)
