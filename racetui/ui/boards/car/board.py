"""The board of the Race and the Road: the pack on its section, seen from above."""

from racetui.engine.journal import Beat
from racetui.engine.state import Setup
from racetui.games.car.events import EventKind
from racetui.games.car.schema.tracks import CircuitSheet, RoadSheet
from racetui.games.car.view import RaceView
from racetui.ui.boards.board import Board, Scene
from racetui.ui.boards.car import coming, descriptions, roster
from racetui.ui.boards.car.labels import LENGTH_MARK
from racetui.ui.boards.car.scene import FINISHED, paint_scene
from racetui.ui.boards.car.terrain import landscaped
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Line, Span, write
from racetui.ui.theme.palette import Palette

_SECONDS: dict[str, float] = {
    EventKind.OVERTAKE: 0.9,
    EventKind.HELD_OFF: 0.8,
    EventKind.SHOT: 0.9,
    EventKind.BASH: 0.9,
    EventKind.DAMAGE: 0.5,
    EventKind.WRECK: 1.6,
    EventKind.SECTION: 1.0,
    EventKind.PHASE: 0.0,
    EventKind.SPEND: 0.05,
    EventKind.CALL: 0.12,
    EventKind.DRAFT: 0.1,
    EventKind.STEADY: 0.15,
    EventKind.MOMENTUM: 0.1,
    EventKind.ATTEMPT: 0.3,
    EventKind.MANOEUVRE: 0.4,
    EventKind.LENGTHS: 0.3,
    EventKind.TOW: 0.9,
    EventKind.PUSH: 0.7,
    EventKind.CLOSED: 0.6,
    EventKind.TOO_FAST: 0.6,
    EventKind.PRIZE: 0.9,
}
"""Calls and bookkeeping go by quickly, since they stay on the board to be read."""
_LEGEND = (
    ("1-5", "Lanes, at the left of the road. Lane 1 is the inside."),
    ("Savvy", "Dice to pass with. Tech is for guns, control and curves, and Speed for straights."),
    ("Hull", "At half or less a car is crippled, and at none it is wrecked."),
    ("▶ » !", "Your car; and on the Road, the pursued and the pursuers."),
    ("i", "Every car's attributes, gear and habits. A click on the roster does the same."),
)
_ROWS_FOR_TILES = 15


class RaceBoard(Board[RaceView]):
    """The board of the car game. It draws whatever the view holds, under any rules."""

    stands_alone = True
    legend = (
        *_LEGEND,
        ("Dice", "Bonus Dice in hand, and after + those staked this turn. Holding earns more."),
        (LENGTH_MARK * 2, "Lengths. Each cancels one success of an attack, except a wide pass."),
        ("Pass▶", "A rival's call, pointing at its target. It is a red badge if that is you."),
        ("Ram+", "A manoeuvre that was played, and came back stronger at a checkpoint."),
        ("limit", "Stake more dice than this on the turn before the curve, and you risk a skid."),
        ("draft", "The extra Bonus Dice for Holding behind a car on an open straight."),
        ("◆", "A checkpoint: hands and some dice come back. Leaders take prizes; the Road forks."),
    )

    def __init__(self, setup: Setup) -> None:
        assert isinstance(setup.track, CircuitSheet | RoadSheet)
        self._track = setup.track

    def seconds(self, beat: Beat, people: tuple[str, ...] = ()) -> float:
        if isinstance(beat.view, RaceView) and beat.view.phase == FINISHED:
            return 2.0
        return _SECONDS.get(beat.event.kind, min(super().seconds(beat), 0.45))

    def roster_width(self, screen_width: int) -> int:
        return min(47 + (screen_width - 80) // 2, 76)

    def paint(self, canvas: Canvas, scene: Scene[RaceView]) -> None:
        has_tiles = canvas.height >= _ROWS_FOR_TILES and canvas.width >= 100
        (coming.paint_tiles if has_tiles else coming.paint_line)(canvas, scene.view)
        top = coming.TILE_ROWS if has_tiles else 1
        palette = landscaped(canvas.palette, self._track.name, self._track.blurb)
        ground = Canvas(canvas.width, canvas.height - top, palette)
        paint_scene(ground, scene)
        canvas.paste(0, top, ground)

    def paint_roster(self, canvas: Canvas, scene: Scene[RaceView]) -> None:
        y = roster.paint_roster(canvas, scene)
        notes = _notes(scene, canvas.palette, canvas.height - y)
        y += canvas.height - y > len(notes)
        for row, line in enumerate(notes, y):
            write(canvas, 1, row, line, canvas.width - 2)


def _notes(scene: Scene[RaceView], palette: Palette, rows: int) -> list[Line]:
    """What goes under the roster where there is room: the player's hand, and what lies ahead."""
    view, lines = scene.view, []
    if (car := view.cars.get(scene.you)) and (car.hand or car.played):
        hand = [Span("Your hand ", palette.dim), Span(", ".join(car.hand), palette.text, True)]
        played = f"  played: {', '.join(car.played)}" if car.played else ""
        lines.append([*hand, Span(played, palette.dim)])
    if view.to_destination:
        gone, left = "━" * view.section, "─" * (view.to_destination - 1)
        road = [Span(f"{gone}●", palette.accent), Span(left, palette.line), Span("▚", palette.text)]
        lines.append([Span("Destination ", palette.dim), *road])
    ahead = descriptions.checkpoint_lines(view, palette)
    if len(lines) + len(ahead) > rows and ahead:
        names = ", ".join(card.name for card in view.prizes or view.forks)
        ahead = [[Span(f"◆ {names}", palette.accent)]]
    return lines + ahead
