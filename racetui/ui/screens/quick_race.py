"""Quick race: a circuit and rivals drawn at random, and a choice of three cars and of the field."""

from functools import partial
from typing import ClassVar, cast

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Region

from racetui.career.drivers import remarks_at_the_flag, remarks_on_the_grid, with_drivers
from racetui.career.quick_race import FIELDS, PLAYER, QUICK_TAG, STYLES, Draw
from racetui.engine.drivers import NPC
from racetui.engine.prompts import counted, ordinal
from racetui.games.car.schema.setup import RaceSetup
from racetui.games.car.state import Race
from racetui.games.car.view import RaceView
from racetui.schema import slug
from racetui.storage.saves import open_game
from racetui.storage.saves.listing import saved_games
from racetui.storage.settings import Difficulty
from racetui.ui.app import RacetuiApp
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Line, Span, wrapped, write
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.car_card import car_card, paint_hand
from racetui.ui.screens.play.screen import PlayScreen
from racetui.ui.screens.setup.preview import paint_opening
from racetui.ui.widgets.buttons import Button, paint_buttons, paint_tab
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.cards.hand import paint_cards
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar
from racetui.ui.widgets.too_small import NARROW

_WIDEST = 102
_THREE_ABREAST = 78
"""The least columns in which all three cars are in sight."""
_CARD_ROWS, _HAND_ROWS = 10, 6
_GRID_ROWS = range(9, 15)


class QuickRaceScreen(BaseScreen[None]):
    """The grid, the three cars, and the cards of the one at the cursor."""

    SMALLEST = NARROW
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "move(-1)", "car"),
        Binding("right", "move(1)", "car"),
        Binding("up", "change_field(1)", "field"),
        Binding("down", "change_field(-1)", "field"),
        Binding("enter", "race"),
        Binding("n", "another", "new draw"),
        *(Binding(str(pick + 1), f"race({pick})") for pick in range(len(STYLES))),
    ]

    def __init__(self, last: Draw | None = None) -> None:
        super().__init__()
        self._draw, self._pick = Draw.at_random(last), 0
        self._canvas = CanvasWidget(self._paint, "result")

    def compose(self) -> ComposeResult:
        self._prepare()
        yield TitleBar("Quick race", ["Pick your car"])
        yield self._canvas
        yield KeyBar()

    def _prepare(self) -> None:
        field = self.racetui.settings.field
        self._races = [with_drivers(self._draw.race(pick, field)) for pick in range(len(STYLES))]
        self._views = [cast(RaceView, r.mode.view(r.mode.start(r.setup))) for r in self._races]
        self._canvas.repaint()

    def action_move(self, by: int) -> None:
        self._point_at((self._pick + by) % len(STYLES))

    def _point_at(self, pick: int) -> None:
        self._pick = pick
        self._canvas.repaint()

    def action_change_field(self, by: int) -> None:
        fields = list(Difficulty)
        index = fields.index(self.racetui.settings.field) + by
        self._choose_field(fields[max(min(index, len(fields) - 1), 0)])

    def _choose_field(self, field: Difficulty) -> None:
        self.racetui.change_settings(field=field)
        self._prepare()

    def action_another(self) -> None:
        self._draw = Draw.at_random(self._draw)
        self._prepare()

    def action_race(self, pick: int | None = None) -> None:
        race = self._races[self._pick if pick is None else pick]
        tags = {QUICK_TAG: self.racetui.settings.field.value}
        opened = open_game.start(race, save_to=self.racetui.library.home, tags=tags)
        self.app.switch_screen(QuickPlayScreen(opened))

    def _paint(self, canvas: Canvas) -> None:
        """The cars and their cards always fit. The words take what is left, and then the grid."""
        width = min(canvas.width, _WIDEST)
        left, is_narrow = (canvas.width - width) // 2, width < _THREE_ABREAST
        spare = canvas.height - (1 + is_narrow + _CARD_ROWS + _HAND_ROWS + 1)
        about: list[Line] = []
        for paragraph in (wrapped(line, width - 2) for line in self._about_lines(canvas)):
            if len(paragraph) <= spare:
                about, spare = about + paragraph, spare - len(paragraph)
        gap = int(spare >= 1)
        grid = min(spare - 2, _GRID_ROWS[-1]) if spare - 2 >= _GRID_ROWS[0] else 0
        if grid:
            self._paint_grid(canvas, grid)
        y = grid + (spare - grid - gap + 1) // 2
        for row, line in enumerate(about, y):
            write(canvas, left + 1, row, line)
        y += len(about)
        self._paint_fields(canvas, left + 1, y)
        y = self._paint_cars(canvas, Region(left, y + 1 + gap, width, _CARD_ROWS))
        view = self._views[self._pick]
        car = view.cars[PLAYER]
        canvas.text(left + 1, y, f"{car.name}'s own cards", canvas.palette.dim)
        paint_hand(canvas, Region(left, y + 1, width, _HAND_ROWS - 1), car, view)
        paint_buttons(self._canvas, canvas, y + _HAND_ROWS, [Button("enter", f"race {car.name}")])

    def _paint_grid(self, canvas: Canvas, rows: int) -> None:
        road = Canvas(canvas.width, rows, canvas.palette)
        paint_opening(road, self._races[self._pick])
        canvas.paste(0, 0, road)

    def _about_lines(self, canvas: Canvas) -> list[Line]:
        palette, view = canvas.palette, self._views[0]
        setup = self._races[self._pick].setup_as(RaceSetup)
        remarks = remarks_on_the_grid(setup, PLAYER, self._draw.seed)
        start = f"You start {ordinal(view.pack.index(PLAYER) + 1)} of {len(view.pack)}"
        tuning = FIELDS[self.racetui.settings.field].tuning
        rivals = f"rivals with +{tuning} tuning" if tuning else "stock rivals"
        facts = Span(f"{counted(view.to_go, 'turn')}. {start}, against {rivals}.", palette.text)
        return [
            [Span(f"{setup.track.name}  ", palette.accent, bold=True), facts],
            *([Span(each, palette.dim)] for each in remarks[:1]),
        ]

    def _paint_fields(self, canvas: Canvas, x: int, y: int) -> None:
        x = canvas.text(x, y, "Field ", bold=True)
        for field in Difficulty:
            is_chosen = field is self.racetui.settings.field
            place = paint_tab(canvas, x, y, field.value, is_chosen)
            self._canvas.button(place, partial(self._choose_field, field))
            x = place.right + 1

    def _paint_cars(self, canvas: Canvas, area: Region) -> int:
        """The three cars or, on a narrow screen, one under their names. Returns the row after."""
        cards = [
            car_card(view.cars[PLAYER], PLAYER, canvas.palette, str(pick))
            for pick, view in enumerate(self._views, 1)
        ]
        if area.width >= _THREE_ABREAST:
            places = paint_cards(canvas, area, cards, self._pick).places
        else:
            places, x = {}, area.x + 1
            for pick, card in enumerate(cards):
                places[pick] = paint_tab(canvas, x, area.y, card.heading, pick == self._pick)
                x = places[pick].right + 1
            area = area.translate((0, 1))
            paint_cards(canvas, area, [cards[self._pick]], 0)
        for pick, place in places.items():
            self._canvas.button(place, partial(self._point_at, pick))
        return area.bottom


class QuickPlayScreen(PlayScreen):
    """The play screen of a quick race, whose result leads to a different one."""

    AGAIN = "another race"

    def again(self) -> None:
        self.app.switch_screen(screen(self.racetui))

    def last_word(self) -> str:
        events = [beat.event for entry in self.game.journal.entries for beat in entry.beats]
        race, seed = cast(Race, self.game.state), self.session.header.seed
        return next(iter(remarks_at_the_flag(race, events, PLAYER, seed)), "")


def screen(app: RacetuiApp) -> QuickRaceScreen:
    """The car pick, on a circuit other than that of the game that was played last."""
    last = next(saved_games(app.library.home), None)
    return QuickRaceScreen(Draw(slug(last.header.title)) if last and last.header else None)


def watch(app: RacetuiApp) -> PlayScreen:
    """A race of NPCs. It is not saved, so as not to bury the games that are played."""
    return PlayScreen(open_game.start(with_drivers(Draw.at_random().race(0, first_seat=NPC))))
