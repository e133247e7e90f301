"""The board of the Race and the Road: the pack on its section, seen from above."""

from racetui.engine.journal import Beat
from racetui.engine.state import Setup
from racetui.games.car.schema.tracks import CircuitSheet, RoadSheet
from racetui.games.car.view import RaceView
from racetui.ui.boards.board import Board, Scene
from racetui.ui.boards.car import circuit_map, header, roster
from racetui.ui.boards.car.labels import LENGTH_MARK
from racetui.ui.boards.car.landscape import landscape_of
from racetui.ui.boards.car.scene import paint_scene
from racetui.ui.boards.car.timing import seconds_of
from racetui.ui.drawing.canvas import Canvas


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
        ("Lanes", "Lane 1 is the inside, at the bottom of the road."),
    )

    def __init__(self, setup: Setup) -> None:
        assert isinstance(setup.track, CircuitSheet | RoadSheet)
        self._track = setup.track
        self._followed = ""
        """The car that the picture is centred on, when the pack is too long for it."""
        self._coming: tuple[object, Canvas] | None = None

    def seconds(self, beat: Beat, people: tuple[str, ...] = ()) -> float:
        return seconds_of(beat, people)

    def roster_width(self, screen_width: int) -> int:
        return min(47 + (screen_width - 80) // 2, 76)

    def paint_header(self, canvas: Canvas, scene: Scene[RaceView], title: str) -> None:
        header.paint_standing(canvas, scene, title)

    def paint(self, canvas: Canvas, scene: Scene[RaceView]) -> None:
        canvas.paste(0, 0, self._top_row(canvas, scene.view))
        road = Canvas(canvas.width, canvas.height - 1, canvas.palette)
        land = landscape_of(canvas.palette, self._track.name, self._track.blurb)
        self._followed = paint_scene(road, scene, land, self._followed)
        canvas.paste(0, 1, road)

    def _top_row(self, canvas: Canvas, view: RaceView) -> Canvas:
        """What is coming. It is kept, since one view lasts for many frames."""
        key = (view, canvas.width, canvas.palette)
        if self._coming is None or self._coming[0] != key:
            self._coming = key, Canvas(canvas.width, 1, canvas.palette)
            header.paint_coming(self._coming[1], view)
        return self._coming[1]

    def paint_map(self, canvas: Canvas, scene: Scene[RaceView]) -> None:
        circuit_map.paint_map(canvas, scene)

    def paint_roster(self, canvas: Canvas, scene: Scene[RaceView]) -> None:
        roster.paint_roster(canvas, scene)
