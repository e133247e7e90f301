"""The board of the Race and the Road: the pack on its section, seen from above."""

from racetui.engine.journal import Beat
from racetui.engine.state import Setup
from racetui.games.car.events import EventKind
from racetui.games.car.schema.tracks import CircuitSheet, RoadSheet
from racetui.games.car.view import RaceView
from racetui.ui.boards.board import Board, Scene
from racetui.ui.boards.car import circuit_map, header, roster
from racetui.ui.boards.car.captions import has_caption
from racetui.ui.boards.car.labels import LENGTH_MARK
from racetui.ui.boards.car.landscape import landscape_of
from racetui.ui.boards.car.scene import paint_scene
from racetui.ui.boards.car.signs import FINISHED
from racetui.ui.drawing.canvas import Canvas

_MOMENTS: dict[str, float] = {
    EventKind.OVERTAKE: 1.1,
    EventKind.HELD_OFF: 1.0,
    EventKind.SIDE_BY_SIDE: 1.0,
    EventKind.SHOT: 1.3,
    EventKind.BASH: 1.3,
    EventKind.SKID: 1.2,
}
"""The seconds of the events that have more to show than a caption."""
_FOR_EVERYONE: dict[str, float] = {
    EventKind.GRID: 0.8,
    EventKind.SECTION: 0.9,
    EventKind.WRECK: 1.6,
    EventKind.GIVE_UP: 0.9,
    EventKind.ELIMINATED: 1.2,
    EventKind.RESERVE: 0.9,
}
"""The seconds of the events that are never hurried."""
_CAPTION_SECONDS = 0.7
_QUIET_SECONDS = 0.1
_FLAG_SECONDS = 2.4
_HURRY = 0.4
"""The share of its time that an event gets when it does not touch a player."""


class RaceBoard(Board[RaceView]):
    """The board of the car game. It draws whatever the view holds, under any rules."""

    stands_alone = True
    map_size = circuit_map.MAP_SIZE
    legend = (
        ("1 2 3", "The number on a car's roof is its place. The pack drives to the right."),
        ("■■··", "Hull. At half or less a car is crippled, and at none it is wrecked."),
        ("━━▶", "A rival's attack this turn. It is red if it is aimed at you."),
        (LENGTH_MARK * 2, "Lengths: clear road that an attacker must win back first."),
        ("• • •", "The path of the card that you are on, to where it would put you."),
        ("◆", "A checkpoint, with dice and prizes. On the Road it is a fork."),
        ("!", "On the Road, a car of the other side."),
        ("Lanes", "Lane 1 is the inside, at the bottom of the road."),
    )

    def __init__(self, setup: Setup) -> None:
        assert isinstance(setup.track, CircuitSheet | RoadSheet)
        self._track = setup.track
        self._followed = ""
        """The car that the picture is centred on, when the pack is too long for it."""

    def seconds(self, beat: Beat, people: tuple[str, ...] = ()) -> float:
        event = beat.event
        if isinstance(beat.view, RaceView) and beat.view.phase == FINISHED:
            return _FLAG_SECONDS
        if event.kind in _FOR_EVERYONE:
            return _FOR_EVERYONE[event.kind]
        if not has_caption(event):
            return _QUIET_SECONDS if beat.view and beat.text else 0.0
        seconds = _MOMENTS.get(event.kind, _CAPTION_SECONDS)
        is_followed = event.who in people or event.other in people
        if not people:
            is_followed = event.kind in _MOMENTS
        return seconds if is_followed else seconds * _HURRY

    def roster_width(self, screen_width: int) -> int:
        return min(47 + (screen_width - 80) // 2, 76)

    def paint_header(self, canvas: Canvas, scene: Scene[RaceView], title: str) -> None:
        header.paint_standing(canvas, scene, title)

    def paint(self, canvas: Canvas, scene: Scene[RaceView]) -> None:
        header.paint_coming(canvas, scene.view)
        road = Canvas(canvas.width, canvas.height - 1, canvas.palette)
        land = landscape_of(canvas.palette, self._track.name, self._track.blurb)
        self._followed = paint_scene(road, scene, land, self._followed)
        canvas.paste(0, 1, road)

    def paint_map(self, canvas: Canvas, scene: Scene[RaceView]) -> None:
        circuit_map.paint_map(canvas, scene)

    def paint_roster(self, canvas: Canvas, scene: Scene[RaceView]) -> None:
        roster.paint_roster(canvas, scene)
