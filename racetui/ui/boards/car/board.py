"""The Race and the Road: the pack on its section, seen from above."""

from math import floor

from racetui.engine.journal import Beat
from racetui.engine.lineup import Side
from racetui.engine.state import Setup
from racetui.games.car.events import EventKind
from racetui.games.car.schema.tracks import CircuitSheet, RoadSheet
from racetui.games.car.view import RaceView, SectionView, Status
from racetui.ui.boards.board import Board, Scene
from racetui.ui.boards.car import route
from racetui.ui.boards.car.cars import paint_car
from racetui.ui.boards.car.effects import BLAST, FLAME, SMOKE, paint_effect
from racetui.ui.boards.car.pack import Pack, Placed
from racetui.ui.boards.car.road import Road, paint_road
from racetui.ui.boards.car.roster import paint_gear, paint_roster
from racetui.ui.boards.car.terrain import landscaped
from racetui.ui.drawing.canvas import Canvas, cut
from racetui.ui.theme.palette import BLACK, WHITE

_SECONDS: dict[str, float] = {
    EventKind.OVERTAKE: 0.9,
    EventKind.HELD_OFF: 0.8,
    EventKind.SHOT: 0.9,
    EventKind.BASH: 0.9,
    EventKind.DAMAGE: 0.5,
    EventKind.WRECK: 1.6,
    EventKind.SECTION: 1.0,
}
_FINISHED = "Finish"
_HAZARDS = {"oil": ("▒▓▒", "#a070ff"), "wreck": ("▙#▟", FLAME)}
_RUBBLE = ("▴▲▴", "#d9b382")


class RaceBoard(Board[RaceView]):
    legend = (
        ("1-5", "Lanes, at the left of the road. Lane 1 is the inside."),
        ("S T S", "Savvy (dice to pass with), Tech (guns, control, curves), Speed (straights)."),
        ("Hull", "At half or less a car is crippled, and at none it is wrecked."),
        ("Dice", "Bonus Dice: add them to any roll. Holding behind a car wins some back."),
        ("Call", "What each car has declared this turn."),
        ("▶ » !", "Your car; and on the Road, the pursued and the pursuers."),
        ("╭╮ ══", "A curve and a straight. The next section's hazards are named beside it."),
    )

    def __init__(self, setup: Setup) -> None:
        assert isinstance(setup.track, CircuitSheet | RoadSheet)
        self._track = setup.track

    def seconds(self, beat: Beat) -> float:
        if isinstance(beat.view, RaceView) and beat.view.phase == _FINISHED:
            return 2.0
        return _SECONDS.get(beat.event.kind) or min(super().seconds(beat), 0.45)

    def paint(self, canvas: Canvas, scene: Scene[RaceView]) -> None:
        route.paint_route(canvas, scene.view)
        palette = landscaped(canvas.palette, self._track.name, self._track.blurb)
        ground = Canvas(canvas.width, canvas.height - 1, palette)
        _paint_scene(ground, scene)
        canvas.paste(0, 1, ground)

    def paint_roster(self, canvas: Canvas, scene: Scene[RaceView]) -> None:
        y = paint_roster(canvas, scene) + 1
        if canvas.height - y < route.MAP_HEIGHT:
            return
        view, x = scene.view, 3
        if view.laps:
            curves = [section.shape == "curve" for section in self._track.sections]
            arriving = scene.between(-1, 0) if scene.before.section != view.section else 0
            route.paint_map(canvas, x, y, curves, view.section + 0.5 + arriving)
            canvas.text(x + 8, y + 2, f"Lap {view.lap}/{view.laps}", canvas.palette.dim)
            x += route.MAP_WIDTH + 2
        if who := scene.asked or next(iter(scene.people or view.pack), ""):
            canvas.text(x, y, view.cars[who].name, canvas.palette.ink(who), width=canvas.width - x)
            paint_gear(canvas, x, y + 1, view.cars[who])


def _paint_scene(canvas: Canvas, scene: Scene[RaceView]) -> None:
    """The road with everything on it."""
    view, before = scene.view, scene.before
    is_moving_on = (view.lap, view.section) != (before.lap, before.section)
    share = scene.between(0, 1) if is_moving_on else 1.0
    size = canvas.width, canvas.height
    road = Road.of(before.here, *size).towards(Road.of(view.here, *size), share)
    paint_road(canvas, road, (view if share > 0.5 else before).here.curve, scene.clock)
    arriving = round((1 - share) * 12)
    if view.laps and view.to_go <= 1:
        crossed = scene.between(before.phase == _FINISHED, view.phase == _FINISHED)
        _paint_finish(canvas, road, round((canvas.width - 3) * (1 - crossed / 2)) + arriving)
    _paint_hazards(canvas, road, view.here, canvas.width - 8 + arriving)
    for lane in range(1, view.here.lanes + 1):
        y = road.row(1, lane)
        canvas.text(1, y, str(lane) if share == 1 else "", canvas.palette.marking)
    pack = Pack(canvas, scene, road)
    for who, placed in pack.placed.items():
        _paint_runner(canvas, scene, who, placed)
    for who, placed in pack.placed.items():
        _paint_tag(canvas, scene, who, placed)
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


def _paint_tag(canvas: Canvas, scene: Scene[RaceView], who: str, placed: Placed) -> None:
    """Marks the player's car, and each pursuer."""
    car = scene.view.cars.get(who)
    if car is None or car.status is not Status.RUNNING:
        return
    has_room = canvas.palette.blocks and placed.sprite.above.strip() and canvas.height >= 14
    y = placed.y - (2 if has_room else 1)
    y = y if y >= 0 else placed.y + 1
    if who in scene.people and who == (scene.asked or scene.people[0]):
        tag = "you" if placed.sprite.length > 3 else "▼" if y < placed.y else "▲"
        canvas.text(placed.x - len(tag) // 2, y, tag, WHITE, canvas.palette.road, bold=True)
    elif car.side is Side.PURSUER:
        canvas.badge(placed.x, y, "!", BLAST, WHITE)


def _paint_hazards(canvas: Canvas, road: Road, section: SectionView, x: int) -> None:
    for hazard in section.hazards:
        glyphs, colour = _HAZARDS.get(hazard.kind, _RUBBLE)
        glyphs = glyphs if canvas.palette.blocks else cut(hazard.kind, 7)
        canvas.text(x, road.row(x + 1, hazard.lane), glyphs, colour, bold=True)


def _paint_finish(canvas: Canvas, road: Road, x: int) -> None:
    outer = road.outer_edge(x)
    for y in range(floor(outer + 0.5), floor(outer + road.lanes * road.pitch + 0.5)):
        canvas.text(x, y, "▀▄" if canvas.palette.blocks else "##", WHITE, BLACK)
