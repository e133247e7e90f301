"""Quick race: a circuit and five rivals drawn at random, and a choice of three cars."""

from typing import ClassVar, cast

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from racetui.career.quick_race import QUICK_TAG, STYLES, Draw
from racetui.engine.drivers import NPC
from racetui.engine.prompts import counted
from racetui.games.car.schema.gear import Shape
from racetui.games.car.schema.setup import RaceSetup
from racetui.games.car.view import CarView, RaceView
from racetui.schema import slug
from racetui.storage.saves import open_game
from racetui.storage.saves.listing import saved_games
from racetui.ui.app import RacetuiApp
from racetui.ui.boards.car import cars, descriptions
from racetui.ui.boards.car.road import Road, paint_road
from racetui.ui.boards.car.terrain import landscaped
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.notes import paint_notes
from racetui.ui.drawing.spans import Span, length, wrapped, write
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.play.screen import PlayScreen
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar

WIDEST = 120


class QuickRaceScreen(BaseScreen[None]):
    """The circuit, the rivals and the three cars. Picking one starts the race."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "race", "race", key_display="1-3 or enter"),
        Binding("left,up", "move(-1)", "look"),
        Binding("right,down", "move(1)", "look"),
        Binding("n", "another", "another race"),
        *(Binding(str(pick + 1), f"race({pick})") for pick in range(len(STYLES))),
    ]

    def __init__(self, last: Draw | None = None) -> None:
        super().__init__()
        self._canvas = CanvasWidget(self._paint, "result")
        self._draw_after(last)

    def _draw_after(self, last: Draw | None) -> None:
        self._draw, self._pick = Draw.at_random(last), 0
        self._races = [self._draw.race(pick) for pick in range(len(STYLES))]
        self._views = [cast(RaceView, r.mode.view(r.mode.start(r.setup))) for r in self._races]

    def compose(self) -> ComposeResult:
        yield TitleBar("Quick race", ["Pick your car"])
        yield self._canvas
        yield KeyBar()

    def action_move(self, by: int) -> None:
        self._pick = (self._pick + by) % len(STYLES)
        self._canvas.repaint()

    def action_another(self) -> None:
        self._draw_after(self._draw)
        self._canvas.repaint()

    def action_race(self, pick: int | None = None) -> None:
        race = self._races[self._pick if pick is None else pick]
        tags = {QUICK_TAG: self.racetui.settings.field.value}
        opened = open_game.start(race, save_to=self.racetui.library.home, tags=tags)
        self.app.switch_screen(QuickPlayScreen(opened))

    def on_click(self, event: events.Click) -> None:
        """Shows the car whose column is clicked, and starts the race on a second click."""
        if not self._canvas.region.contains_point(event.screen_offset):
            return
        width = min(self._canvas.size.width, WIDEST)
        pick = (event.screen_x - (self._canvas.size.width - width) // 2) * len(STYLES) // width
        if pick == self._pick:
            self.action_race()
        elif pick in range(len(STYLES)):
            self.action_move(pick - self._pick)

    def _paint(self, canvas: Canvas) -> None:
        page = Canvas(min(canvas.width, WIDEST), canvas.height, canvas.palette)
        gap = int(page.height >= 30)
        y = self._paint_circuit(page, gap) + gap
        y = self._paint_cars(page, y, road_rows=7 if gap else 5) + gap
        shown = range(len(STYLES)) if gap and page.width >= 100 else [self._pick]
        for column, pick in enumerate(shown):
            notes = Canvas(page.width // len(shown), page.height - y, page.palette)
            self._paint_abilities(notes, pick)
            page.paste(column * notes.width, y, notes)
        canvas.paste((canvas.width - page.width) // 2, 0, page)

    def _paint_abilities(self, canvas: Canvas, pick: int) -> None:
        view, setup = self._views[pick], self._races[pick].setup_as(RaceSetup)
        car, palette = view.cars["A"], canvas.palette
        notes = [
            *descriptions.hand_lines(car, view, palette),
            [],
            *descriptions.gear_lines(car, setup.rules, palette),
        ]
        if canvas.height > len(notes) + 1:
            notes[:0] = [[Span(setup.entries[0].car.blurb, palette.text)], []]
        paint_notes(canvas, 0, notes)

    def _paint_circuit(self, canvas: Canvas, y: int) -> int:
        """The circuit and the rivals. Returns the row after them."""
        palette, setup = canvas.palette, self._races[0].setup_as(RaceSetup)
        shapes = [section.shape for section in setup.track.sections] * setup.laps
        straights, curves = shapes.count(Shape.STRAIGHT), shapes.count(Shape.CURVE)
        size = f"{counted(straights, 'straight')} and {counted(curves, 'curve')}"
        rivals = [Span(f"{each.name}  ", palette.ink(each.who)) for each in setup.entries[1:]]
        paragraphs = (
            [Span(f"{setup.track.name}  ", palette.accent, bold=True), Span(size, palette.text)],
            [Span(setup.track.blurb, palette.dim)],
            [Span("Against  ", palette.text), *rivals],
        )
        lines = [line for each in paragraphs for line in wrapped(each, canvas.width - 2)]
        for row, line in enumerate(lines, y):
            write(canvas, 1, row, line)
        return y + 4

    def _paint_cars(self, canvas: Canvas, y: int, road_rows: int) -> int:
        """The three cars side by side on the road, over their numbers. Returns the row after."""
        palette, track = canvas.palette, self._races[0].setup_as(RaceSetup).track
        strip = Canvas(canvas.width, road_rows, palette)
        depth = 3
        road = Road(strip.width, top=(road_rows - depth) // 2, pitch=depth, lanes=1, bend=0)
        land = landscaped(palette, track.name, track.blurb)
        paint_road(strip, road, is_curve=False, clock=0, palette=land)
        width = canvas.width // len(STYLES)
        for pick, view in enumerate(self._views):
            car, middle = view.cars["A"], pick * width + width // 2
            sprite = cars.sprites_for(palette, is_roomy=True)[car.size - 1]
            paint = palette.paint("A") if pick == self._pick else palette.paint("M")
            cars.paint_car(strip, middle, road.row(middle, 1), sprite, str(pick + 1), paint)
            self._paint_numbers(canvas, pick * width + 1, y + road_rows, width - 2, pick, car)
        canvas.paste(0, y, strip)
        return y + road_rows + 4

    def _paint_numbers(
        self, canvas: Canvas, x: int, y: int, width: int, pick: int, car: CarView
    ) -> None:
        palette, name = canvas.palette, f"{pick + 1}  {car.name}".center(width)
        if pick == self._pick:
            canvas.badge(x, y, name, palette.accent)
        else:
            canvas.text(x, y, name, bold=True, width=width)
        rows = (
            {"Savvy": car.savvy, "Tech": car.tech, "Speed": car.speed},
            {"Hull": car.hull, "Bonus Dice": car.dice},
        )
        colour = palette.accent if pick == self._pick else palette.text
        for row, numbers in enumerate(rows, y + 1):
            line = [
                span
                for label, number in numbers.items()
                for span in (Span(f" {label} ", palette.dim), Span(str(number), colour, bold=True))
            ]
            write(canvas, x + (width - length(line)) // 2, row, line, width)


class QuickPlayScreen(PlayScreen):
    """The play screen of a quick race, whose result leads to a different one."""

    AGAIN = "another race"

    def again(self) -> None:
        self.app.switch_screen(screen(self.racetui))


def screen(app: RacetuiApp) -> QuickRaceScreen:
    """The car pick, on a circuit other than that of the game that was played last."""
    last = next(saved_games(app.library.home), None)
    return QuickRaceScreen(Draw(slug(last.header.title)) if last and last.header else None)


def watch(app: RacetuiApp) -> PlayScreen:
    """A race of NPCs. It is not saved, so as not to bury the games that are played."""
    return PlayScreen(open_game.start(Draw.at_random().race(0, first_seat=NPC)))
