"""The screen that `i` opens in a car game: every car's gear, hand and behaviour, and the road."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from racetui.games.car.schema.rules import RaceRules
from racetui.games.car.view import CarView, RaceView, Status
from racetui.ui.boards.board import Scene
from racetui.ui.boards.car import descriptions
from racetui.ui.boards.car.labels import shown_intent
from racetui.ui.drawing.canvas import Canvas, pad
from racetui.ui.drawing.notes import paint_notes
from racetui.ui.drawing.spans import Line, Span
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.theme.palette import BLACK, Palette
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.item_list import ItemList
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar
from racetui.ui.widgets.too_small import NARROW

MOST_ROWS = 9


class RivalsScreen(BaseScreen[None]):
    """A list of the road ahead and the cars in order, over all that is known of one of them.

    It opens at the car ahead of the player's.
    """

    SMALLEST = NARROW
    DEFAULT_CSS = "RivalsScreen #about { height: 1fr; }"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("i", "leave")]

    def __init__(self, scene: Scene[RaceView], rules: RaceRules) -> None:
        super().__init__()
        self._view, self._people, self._rules = scene.view, scene.people, rules
        self._order = [*scene.view.pack, *scene.view.out]
        own = scene.asked or next(iter(scene.people), self._order[0])
        spot = max(self._order.index(own) - 1, 0)
        self._list = ItemList(self._rows, cursor=1 + spot)
        self._list.styles.height = min(len(self._order) + 1, MOST_ROWS)
        self._about = CanvasWidget(self._paint_about, "about")

    def compose(self) -> ComposeResult:
        yield TitleBar("Cars and road", self._view.status()[:2])
        yield self._list
        yield self._about
        yield KeyBar()

    def on_option_list_option_highlighted(self) -> None:
        self._about.repaint()

    def _rows(self, palette: Palette, width: int) -> list[Line]:
        road = [Span("The road ahead", palette.text), Span(" and its prizes", palette.dim)]
        return [
            road[: 2 if self._view.prizes else 1],
            *(self._row(who, palette) for who in self._order),
        ]

    def _row(self, who: str, palette: Palette) -> Line:
        car = self._view.cars[who]
        uses = dict(car.uses)
        gear = ", ".join(f"{item} ×{uses[item]}" if item in uses else item for item in car.gear)
        return [
            Span(f" {who} ", BLACK, on=palette.paint(who)),
            Span(f" {pad(car.name, 14)} ", palette.text),
            Span(f"hull {car.hull}/{car.max_hull}  dice {car.dice:<2}  ", palette.text),
            Span(
                gear if car.status is Status.RUNNING else car.status.replace("-", " "), palette.dim
            ),
        ]

    def _paint_about(self, canvas: Canvas) -> None:
        palette, view = canvas.palette, self._view
        canvas.text(0, 0, "─" * canvas.width, palette.line)
        if not self._list.cursor:
            paint_notes(canvas, 1, descriptions.road_lines(view, palette))
            return
        who = self._order[self._list.cursor - 1]
        car = view.cars[who]
        habits = [] if who in self._people else descriptions.habit_lines(car, self._rules, palette)
        lines = [
            [Span(f"{car.name}  ", palette.ink(who), bold=True), Span(_numbers(car), palette.text)],
            [Span(self._call(car), palette.text)] if shown_intent(car) else [],
            *habits,
            [],
            *descriptions.gear_lines(car, self._rules, palette),
            [],
            *descriptions.hand_lines(car, view, palette),
        ]
        paint_notes(canvas, 1, lines)

    def _call(self, car: CarView) -> str:
        at = f", at {self._view.cars[car.target].name}" if car.target else ""
        return f"This turn: {shown_intent(car)}{at}."


def _numbers(car: CarView) -> str:
    dice = f"{car.dice}/{car.max_dice}" if car.max_dice else str(car.dice)
    attributes = f"Savvy {car.savvy}  Tech {car.tech}  Speed {car.speed}  Size {car.size}"
    return f"{attributes}  Hull {car.hull}/{car.max_hull}  Dice {dice}"
