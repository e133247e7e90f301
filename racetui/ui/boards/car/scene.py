"""One frame of the road. Words claim their space in the order of how much they matter."""

from dataclasses import replace

from racetui.games.car.events import EventKind
from racetui.games.car.state import Phase
from racetui.games.car.view import RaceView, Status
from racetui.ui.boards.board import Scene
from racetui.ui.boards.car import backdrop, effects, intentions, labels, preview, signs
from racetui.ui.boards.car.captions import has_caption, paint_caption
from racetui.ui.boards.car.cars import paint_car, paint_spinning
from racetui.ui.boards.car.contest import paint_contest, rolls_on_show
from racetui.ui.boards.car.course import Course
from racetui.ui.boards.car.landscape import Landscape
from racetui.ui.boards.car.motion import act_out, falling_behind
from racetui.ui.boards.car.pack import Pack, Placed
from racetui.ui.boards.car.space import Space
from racetui.ui.boards.car.stage import SMOKE, Stage
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.theme.palette import WHITE

SCENERY_STEPS = 12
"""The pictures of the scenery in one event, whatever the frame rate."""

_AT_SPEED = (EventKind.OVERTAKE, EventKind.PUSH, EventKind.NITRO, EventKind.WRECK)
"""The events in which the ground rolls by. For all others it stands still, and costs nothing."""
_CHARRED = "#555555"


def paint_scene(canvas: Canvas, scene: Scene[RaceView], land: Landscape, followed: str) -> str:
    """Paints the road and all that is on it, and returns the car that the picture has followed."""
    view, before, event = scene.view, scene.before, scene.event
    stepped = int(scene.progress * SCENERY_STEPS) / SCENERY_STEPS
    onward = stepped if (view.lap, view.section) != (before.lap, before.section) else 1.0
    course = Course.of(canvas.width, canvas.height, view.here, view.ahead)
    if onward < 1:
        course = Course.of(canvas.width, canvas.height, before.here, view.here).towards(
            course, onward
        )
    is_rolling = onward < 1 or (
        event and event.kind in _AT_SPEED and scene.you in ("", event.who, event.other)
    )
    rolled = round(stepped * backdrop.PERIOD) if is_rolling else 0
    backdrop.paint_backdrop(canvas, course, land, rolled)

    pack = _pack(canvas, scene, course, followed)
    if event:
        act_out(pack, event, scene.progress)
    stage = Stage(canvas, scene, pack, Space(canvas, land.road), land.road)
    for placed in pack.placed.values():
        placed.take(stage.space)
    signs.paint_lines(stage, onward)
    _write_words(stage, is_in_section=onward == 1)
    backdrop.paint_lanes(stage.space, course, land, rolled, is_highway=not view.laps)

    effects.paint_wakes(stage)
    if event:
        effects.paint_trails(stage, event)
    for who in sorted(pack.placed, key=lambda who: who in view.pack):
        _paint_runner(stage, who, pack.placed[who])
    if event:
        effects.paint_blows(stage, event)
    stage.space.paint()
    return pack.focus


def _pack(canvas: Canvas, scene: Scene[RaceView], course: Course, followed: str) -> Pack:
    """The pack around the player. With none, the picture cuts to any action that it would miss."""
    if scene.event and scene.event.kind == EventKind.WRECK:
        scene = replace(scene, progress=falling_behind(scene.progress))
    if scene.you in scene.before.pack:
        return Pack(canvas, scene, course, scene.you)
    pack = Pack(canvas, scene, course, followed)
    event = scene.event if scene.event and has_caption(scene.event) else None
    acting = [event.who, event.other] if event else [scene.asked]
    acting = [who for who in acting if who in scene.before.pack]
    if all(who in scene.view.pack and pack.is_in_sight(who) for who in acting):
        return pack
    return Pack(canvas, scene, course, acting[0])


def _write_words(stage: Stage, is_in_section: bool) -> None:
    """Rivals' plans are shown while they are made and thought about, and not as they play out."""
    scene, event = stage.scene, stage.scene.event
    is_over = scene.view.phase == Phase.FINISH
    rolls = rolls_on_show(scene)
    is_planning = (
        event is None or event.kind == EventKind.PHASE or scene.view.phase == Phase.CHALLENGE
    )
    is_calm = is_planning and not (rolls or is_over)
    labels.label_yours(stage)
    ghost = preview.place_ghost(stage)
    if is_calm:
        intentions.paint_arrows(stage)
    if is_over:
        signs.paint_flag(stage)
    if event and not is_calm:
        paint_caption(stage, event)
    if rolls:
        paint_contest(stage, rolls)
    threats = intentions.threats(stage) if is_calm else []
    names = labels.label_names(stage, threats)
    intentions.label_threats(stage, threats)
    if ghost and scene.preview:
        preview.paint_preview(stage, scene.preview, ghost)
    elif scene.preview:
        preview.paint_aim(stage, scene.preview)
    names |= labels.label_names(stage, [who for who in stage.pack.placed if who not in threats])
    labels.label_hulls(stage, names)
    labels.label_unseen(stage)
    labels.paint_lengths(stage)
    if is_in_section and not is_over:
        signs.label_signs(stage)
    if is_calm:
        intentions.label_plans(stage)
        labels.label_lengths(stage)


def _paint_runner(stage: Stage, who: str, placed: Placed) -> None:
    scene, canvas = stage.scene, stage.canvas
    if placed.nose < 0 or placed.tail >= canvas.width:
        return
    order = (scene.view if scene.progress > 0.5 else scene.before).pack
    number = str(order.index(who) + 1) if who in order else " "
    paint, event = canvas.palette.paint(who), scene.event
    if placed.car.status is Status.WRECKED:
        paint = _CHARRED
    elif event and (event.kind, event.who) == (EventKind.DAMAGE, who) and scene.progress < 0.3:
        paint = WHITE
    if placed.angle:
        paint_spinning(canvas, placed.x, placed.y, placed.sprite, paint, placed.angle)
    else:
        paint_car(canvas, placed.x, placed.y, placed.sprite, number, paint)
    if placed.car.crippled and stage.space.is_clear(placed.tail - 2, placed.y - 1, 2, gap=0):
        canvas.text(placed.tail - 2, placed.y - 1, "░▒", SMOKE)
