"""The set-up screen, which serves every mode."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container

from racetui.engine.lineup import LARGEST_GROUP, SetupError, Side
from racetui.storage.errors import FileError
from racetui.storage.last_setup import Seat
from racetui.ui.app import RacetuiApp
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.notes import without_folder
from racetui.ui.key_labels import KeyLabels
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.picker import Pickable, Picker
from racetui.ui.screens.play.screen import PlayScreen
from racetui.ui.screens.setup.planner import Planner
from racetui.ui.screens.setup.preview import Preview, paint_preview
from racetui.ui.screens.setup.rows import (
    SIDE_TITLES,
    SeatField,
    game_rows,
    runner_choices,
    seat_row,
)
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.fields import Field, Heading
from racetui.ui.widgets.form import Form
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar

_ROWS_FOR_CHOOSING = 24
_BOARD_ROWS = range(10, 23)


class SetupScreen(BaseScreen[None]):
    """The form that sets a game up, beside a preview of that game."""

    CSS_PATH = "setup.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("x,delete", "remove", "remove", tooltip="Remove this runner"),
        Binding("s", "change_side", "side", tooltip="Move this runner to the other side"),
        Binding("plus,equals_sign", "group(1)", "group", tooltip="Make this group larger"),
        Binding("minus", "group(-1)", "group", tooltip="Make this group smaller"),
        Binding("r", "reserve", "reserve", tooltip="Hold this runner in reserve, or not"),
        Binding("d", "deal", "deal", tooltip="Deal a random field"),
        Binding("g", "start", "start", tooltip="Start the game"),
    ]

    def __init__(self, planner: Planner) -> None:
        super().__init__()
        self.planner = planner
        self._previewed = planner.plan
        self._preview = Preview.of(planner)
        self._form = Form(self._fields)
        self._panel = CanvasWidget(self._paint_panel, "preview")
        self._board = CanvasWidget(lambda canvas: self._preview.paint_board(canvas), "grid")

    def compose(self) -> ComposeResult:
        title = "Table game" if self.planner.at_table else "New game"
        yield TitleBar(title, note="Your choices are kept for next time")
        yield Container(self._form, self._panel, id="choosing")
        yield self._board
        yield KeyBar()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        mode, row = self.planner.options.mode, self._form.field
        if action == "deal":
            return self.planner.entry_cost() is not None
        if action not in ("remove", "change_side", "group", "reserve"):
            return True
        if not isinstance(row, SeatField):
            return False
        side = self.planner.plan.seats[row.index].side
        return {
            "remove": True,
            "change_side": bool(mode.sides),
            "group": mode.has_groups,
            "reserve": side in mode.sides_with_reserves,
        }[action]

    def key_labels(self) -> KeyLabels:
        if isinstance(self._form.field, SeatField):
            return {"step(-1)": "driver", "step(1)": "driver", "pick": "swap"}
        return {}

    def on_mount(self) -> None:
        self._pass_on_notices()

    def on_resize(self) -> None:
        """Shows the board as well, if the terminal is tall enough."""
        spare = self.size.height - _ROWS_FOR_CHOOSING
        self._board.display = spare >= _BOARD_ROWS[0]
        self._board.styles.height = max(min(spare, _BOARD_ROWS[-1]), 0)

    def on_form_changed(self) -> None:
        if self._previewed != self.planner.plan:
            self._previewed, self._preview = self.planner.plan, Preview.of(self.planner)
            self._board.repaint()
        self._panel.repaint()
        self._pass_on_notices()

    def action_start(self) -> None:
        try:
            opened = self.planner.start()
        except SetupError as error:
            self.racetui.toast(error)
        except FileError as error:
            self.racetui.toast(without_folder(error))
        else:
            # The player has just read the warnings here.
            opened.notices.clear()
            self._remember()
            self.app.switch_screen(PlayScreen(opened))

    def action_leave(self) -> None:
        self._remember()
        self.leave()

    def action_deal(self) -> None:
        self.planner.deal(Random())
        self._form.update()

    def action_remove(self) -> None:
        if isinstance(row := self._form.field, SeatField):
            self.planner.remove(row.index)
            self._form.update()

    def action_change_side(self) -> None:
        sides = self.planner.sides
        self._change_seat(lambda seat: {"side": sides[sides.index(seat.side) - 1]})

    def action_reserve(self) -> None:
        self._change_seat(lambda seat: {"reserve": not seat.reserve})

    def action_group(self, by: int) -> None:
        self._change_seat(lambda seat: {"count": max(min(seat.count + by, LARGEST_GROUP), 1)})

    def _change_seat(self, changes: Callable[[Seat], dict[str, object]]) -> None:
        if isinstance(row := self._form.field, SeatField):
            self.planner.change_seat(row.index, **changes(self.planner.plan.seats[row.index]))
            self._form.update([each.who for each in self._fields()].index(row.who))

    def _fields(self) -> list[Field]:
        planner = self.planner
        rows = [Field("Start", act=self.action_start), *game_rows(planner)]
        if count := len(planner.errors):
            label = "1 file has mistakes" if count == 1 else f"{count} files have mistakes"
            about = " ".join(str(without_folder(planner.errors[0])).splitlines()[:2])
            rows.append(Field(f"! {label}", act=self._list_mistakes, about=about))
        for side in planner.sides:
            rows.append(Heading(SIDE_TITLES[side]))
            rows += [
                seat_row(planner, index, partial(self._pick_runner, index))
                for index, seat in enumerate(planner.plan.seats)
                if seat.side == side
            ]
            kind = planner.track.info.runner_kind
            rows.append(Field(f"+ Add a {kind}", act=partial(self._add_runner, side)))
            if planner.options.parties:
                about = "A saved party takes the place of everyone on this side."
                rows.append(Field("+ Load a party", "", partial(self._load_party, side), about))
        if (cost := planner.entry_cost()) is not None:
            about = f"Random rivals, matched to your entry cost of {cost}."
            rows.append(Field("Deal a random field", act=self.action_deal, about=about))
        return [*rows, Field("Restore the track's own field", act=planner.restore_field)]

    def _pick_runner(self, index: int) -> None:
        def take(who: tuple[str, bool]) -> None:
            self.planner.change_seat(index, runner=who[0], of_track=who[1], tuned_to=None, count=1)

        seat = self.planner.plan.seats[index]
        self._form.offer(
            "Swap for", runner_choices(self.planner), take, (seat.runner, seat.of_track)
        )

    def _add_runner(self, side: Side | None) -> None:
        def take(who: tuple[str, bool]) -> None:
            self.planner.add(Seat(runner=who[0], of_track=who[1], side=side))

        self._form.offer(
            f"Add to the {SIDE_TITLES[side].lower()}", runner_choices(self.planner), take
        )

    def _load_party(self, side: Side | None) -> None:
        parties = [item.sheet for item in self.planner.options.parties]
        choices = [
            Pickable(each, each.name, ", ".join(each.members), each.blurb) for each in parties
        ]
        self._form.offer("Parties", choices, lambda party: self.planner.load_party(party, side))

    def _list_mistakes(self) -> None:
        choices = [
            Pickable(
                error, Path(error.path).name, mistake.cause, str(FileError(error.path, mistake))
            )
            for found in self.planner.errors
            for error in [without_folder(found) if self.racetui.is_visitor else found]
            for mistake in error.mistakes
        ]
        self.app.push_screen(Picker("Mistakes", choices))

    def _remember(self) -> None:
        self.planner.remember()
        self._pass_on_notices()

    def _pass_on_notices(self) -> None:
        if self.planner.notices:
            self.racetui.toast("\n".join(self.planner.notices))
            self.planner.notices.clear()

    def _paint_panel(self, canvas: Canvas) -> None:
        paint_preview(canvas, self.planner, self._preview, self._form.field)


def screen(app: RacetuiApp) -> SetupScreen:
    return SetupScreen(Planner(app.library))


def table_screen(app: RacetuiApp) -> SetupScreen:
    return SetupScreen(Planner(app.library, at_table=True))
