"""The screen that starts either kind of chase with no file."""

from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from racetui.engine.lineup import SetupError
from racetui.schema import slug
from racetui.session.chase_setup.people_line import as_entry, entries
from racetui.session.chase_setup.planner import THREE_ROLL, ChasePlanner
from racetui.storage.content.library import Item
from racetui.storage.errors import FileError
from racetui.ui.app import RacetuiApp
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.key_labels import KeyLabels
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.chase.plan_fields import OPPOSITION, PARTY, PARTY_VEHICLE, THEIR_VEHICLE
from racetui.ui.screens.chase.rows import rows
from racetui.ui.screens.chase.summary import Summary
from racetui.ui.screens.chase.three_roll_rows import carry_rows
from racetui.ui.screens.picker import Pickable
from racetui.ui.screens.play.screen import PlayScreen
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.fields import Field, TextField
from racetui.ui.widgets.form import Form
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar

_VEHICLE_KEYS = {PARTY_VEHICLE: "vehicle", THEIR_VEHICLE: "their_vehicle"}
_ROWS_WITHOUT_BOARD = 28
_BOARD_ROWS = range(8, 19)


class ChaseScreen(BaseScreen[None]):
    """A form of the conditions and the two sides. The cursor starts at the first thing missing."""

    CSS_PATH = "chase.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+o", "library", "library", tooltip="Add someone from the library"),
        Binding("ctrl+s", "start", "start", tooltip="Start the chase"),
    ]

    def __init__(
        self, planner: ChasePlanner, seed: int | None = None, save_to: Path | None = None
    ) -> None:
        super().__init__()
        self.planner = planner
        self._seed, self._save_to = seed, save_to
        self._summarised, self._summary = planner.plans, Summary.of(planner)
        labels = [each.label for each in self._fields()]
        self._form = Form(self._fields, labels.index(OPPOSITION if planner.plan.party else PARTY))
        self._lines = CanvasWidget(self._paint_summary, "summary")
        self._board = CanvasWidget(
            lambda canvas: self._summary.preview.paint_board(canvas), "start"
        )

    def compose(self) -> ComposeResult:
        yield TitleBar("Chase on the spot", note="Your choices are kept for next time")
        yield self._form
        yield self._lines
        yield self._board
        yield KeyBar()

    def on_mount(self) -> None:
        self._pass_on_notices()

    def on_resize(self) -> None:
        """Shows the board as well, if the terminal is tall enough."""
        spare = self.size.height - _ROWS_WITHOUT_BOARD
        self._board.display = spare >= _BOARD_ROWS[0]
        self._board.styles.height = max(min(spare, _BOARD_ROWS[-1]), 0)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        label = self._form.field.label
        has_vehicles = label in _VEHICLE_KEYS and bool(self.planner.vehicles)
        return action != "library" or label in (PARTY, OPPOSITION) or has_vehicles

    def key_labels(self) -> KeyLabels:
        if isinstance(self._form.field, TextField):
            return {"pick": "next"}
        return {"pick": "start", "start": ""} if self._form.field.act else {}

    def on_form_changed(self) -> None:
        if self._summarised != self.planner.plans:
            self._summarised, self._summary = self.planner.plans, Summary.of(self.planner)
            self._board.repaint()
        self._lines.repaint()

    def action_library(self) -> None:
        if key := _VEHICLE_KEYS.get(self._form.field.label):
            stored = self.planner.vehicles.values()
            vehicles = [Pickable(each.name, each.name, each.summary()) for each in stored]
            self._form.offer("Your vehicles", vehicles, partial(self._fill_in, key))
        else:
            self._offer_people()

    def _offer_people(self) -> None:
        planner, is_party = self.planner, self._form.field.label == PARTY
        mode, rules = planner.info.load(), planner.library.rules(planner.info)
        line = planner.plan.party if is_party else planner.plan.opposition
        choices = [
            Pickable(
                _entry_for(item), item.sheet.name, mode.sketch(item.sheet, rules), item.sheet.blurb
            )
            for item in planner.library.runners(planner.info).items
        ]
        if is_party and planner.plans.chase == THREE_ROLL:
            choices[:0] = [
                Pickable(as_entry(each.name), each.name, f"A party: {', '.join(each.members)}")
                for each in planner.saved_parties
            ]

        def add(entry: str) -> None:
            self._fill_in("party" if is_party else "opposition", ", ".join([*entries(line), entry]))

        self._form.offer(f"Add to the {self._form.field.label.lower()}", choices, add)

    def _fill_in(self, key: str, line: str) -> None:
        self.planner.change(key, line)
        # Leaving the row and coming back makes its text box show the new line.
        cursor = self._form.cursor
        self._form.update(0)
        self._form.update(cursor)

    def action_start(self) -> None:
        try:
            opened = self.planner.start(self._seed, self._save_to)
        except (SetupError, FileError) as error:
            self.racetui.toast(error)
            return
        # The referee has just read the warnings here.
        opened.notices.clear()
        self._pass_on_notices()
        self.app.switch_screen(PlayScreen(opened))

    def action_leave(self) -> None:
        self.planner.remember()
        self._pass_on_notices()
        self.leave()

    def _fields(self) -> list[Field]:
        carry = carry_rows(self.planner)
        note = "or, below, carry strain from the last one" if carry else ""
        return [*rows(self.planner), Field("Start the chase", note, self.action_start), *carry]

    def _paint_summary(self, canvas: Canvas) -> None:
        self._summary.paint(canvas, self._form.field.about)

    def _pass_on_notices(self) -> None:
        while self.planner.notices:
            self.racetui.toast(self.planner.notices.pop(0))


def _entry_for(item: Item) -> str:
    """A character's name if that finds it, and otherwise its id."""
    name: str = item.sheet.name
    return as_entry(name) if slug(name) == item.id else item.id


def screen(app: RacetuiApp) -> ChaseScreen:
    return ChaseScreen(ChasePlanner(app.library))
