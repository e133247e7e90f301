"""The base of the screens that start a season, or pick one that is kept."""

from functools import partial
from typing import ClassVar, Generic

from textual.binding import Binding, BindingType

from racetui.career.content import CIRCUIT, SHIPPED
from racetui.career.folders import OpenFolder, Saved, SeasonT
from racetui.career.records import retire_season
from racetui.career.season.generate import why_barred
from racetui.games.car.schema.cars import CarSheet, build_of
from racetui.storage.errors import FileError
from racetui.text.run.words import summary
from racetui.ui.app import RacetuiApp
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.message_card import MessageCard, confirm
from racetui.ui.screens.picker import Pickable
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.fields import Field, Heading
from racetui.ui.widgets.form import Form

_START = 2
"""The row of the form that starts a new one, after the car and the difficulty."""


def pickable_car(car: CarSheet, mark: str = "") -> Pickable:
    """A car for the list to pick from, with its numbers beside it and its gear below."""
    rules = SHIPPED.rules(CIRCUIT)
    build = build_of(car, rules)
    numbers = f"Savvy {car.savvy}  Tech {car.tech}  Speed {build.speed}  Hull {build.hull}"
    gear = ", ".join(rules.item(each).name for each in car.gear + car.signatures) or "No gear"
    return Pickable(car, car.name, f"{numbers}  {mark}".rstrip(), f"{gear}. {car.blurb}")


class StartScreen(BaseScreen[None], Generic[SeasonT]):
    """A form for a new season, `fresh`, over the list of those of its kind that are kept."""

    NOUN: ClassVar[str]
    OPENED: type[OpenFolder[SeasonT]]
    BINDINGS: ClassVar[list[BindingType]] = [Binding("d,delete", "delete", "delete")]

    def __init__(self, app: RacetuiApp, fresh: SeasonT) -> None:
        super().__init__()
        self.home = app.library.home
        self.fresh: SeasonT = fresh
        cars = [item.sheet for item in app.library.runners(CIRCUIT).items]
        self.cars = [pickable_car(car) for car in cars if not why_barred(car)]
        self._kept: list[Saved[SeasonT]] = list(self.OPENED.saved(self.home))
        self._first_kept = len(self.new_fields()) + 1
        self.form = Form(self._fields, self._likeliest_row())

    # For subclasses

    def new_fields(self) -> list[Field]:
        """The rows above the kept seasons."""
        raise NotImplementedError

    def deal_again(self) -> SeasonT:
        """Generates another new season to offer, when the player comes back from one."""
        raise NotImplementedError

    def screen_to_begin(self) -> BaseScreen[None]:
        raise NotImplementedError

    def screen_to_open(self, kept: Saved[SeasonT]) -> BaseScreen[None]:
        """The screen for a kept season. Raises `FileError`."""
        raise NotImplementedError

    # The form

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "delete" or self.pointed_at is not None

    def _likeliest_row(self) -> int:
        rows = enumerate(self._kept, self._first_kept)
        return next((row for row, kept in rows if kept.is_unfinished), _START)

    @property
    def pointed_at(self) -> Saved[SeasonT] | None:
        index = self.form.cursor - self._first_kept
        return self._kept[index] if 0 <= index < len(self._kept) else None

    @property
    def in_view(self) -> SeasonT:
        kept = self.pointed_at
        return kept.season if kept and kept.season else self.fresh

    def _fields(self) -> list[Field]:
        fields = self.new_fields()
        if self._kept:
            fields.append(Heading(f"Kept {self.NOUN}s"))
        for kept in self._kept:
            label = f"{self.NOUN.title()} {kept.folder.name}"
            note = f"{kept.played:%d %b}  {summary(kept)}"
            fields.append(Field(label, note, partial(self._open, kept)))
        return fields

    def on_form_changed(self) -> None:
        for widget in self.query(CanvasWidget):
            widget.repaint()

    # Acting

    def begin(self) -> None:
        def warned(key: str | None) -> None:
            if key == "enter":
                self._enter(self.screen_to_begin())

        if self.racetui.keeps_files:
            self._enter(self.screen_to_begin())
            return
        told = (
            f"You connected with no SSH key, so the {self.NOUN} ends when you leave. "
            "It takes half an hour.",
            "To keep seasons, cars and records, make a key with ssh-keygen and connect again.",
        )
        keys = (("enter", "start anyway"), ("esc", "back"))
        self.app.push_screen(MessageCard(f"This {self.NOUN} will not be kept", told, keys), warned)

    def _open(self, kept: Saved[SeasonT]) -> None:
        try:
            self._enter(self.screen_to_open(kept))
        except FileError as error:
            self.racetui.toast(error)

    def _enter(self, screen: BaseScreen[None]) -> None:
        self.app.push_screen(screen, lambda _: self._list_again())

    def _list_again(self) -> None:
        self.fresh = self.deal_again()
        self._kept = list(self.OPENED.saved(self.home))
        self.form.update(self._likeliest_row())

    def action_delete(self) -> None:
        kept = self.pointed_at
        if kept is None:
            return

        def delete() -> None:
            try:
                retire_season(self.home, kept.folder)
            except FileError as error:
                self.racetui.toast(error.mistakes[0].cause)
            self._list_again()

        lines = [summary(kept), "It cannot be brought back. Its results stay in the records."]
        title = f"Delete {self.NOUN} {kept.folder.name}?"
        confirm(self, title, lines, delete, yes="delete", no="keep it")
