"""The NPC oracle, for people who play by their own rulebook."""

import re
from collections.abc import Callable
from copy import deepcopy
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Region

from racetui.engine.lineup import LETTERS, distinct_name
from racetui.games.car.choices import Call
from racetui.games.car.schema.field_types import MOST_BONUS_DICE
from racetui.games.modes import MODES
from racetui.oracle import contests
from racetui.oracle.challenges import target_of
from racetui.oracle.oracle import Oracle
from racetui.oracle.questions import ask_lane, question, restart, single_rules
from racetui.oracle.storage import load_oracle, lock_oracle, players_piece, save_oracle
from racetui.oracle.table import Piece, Step
from racetui.storage.errors import FileError
from racetui.storage.locks import Lock
from racetui.ui.app import RacetuiApp
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Line
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.oracle import panels
from racetui.ui.screens.oracle.explanations import help_page, why_page
from racetui.ui.screens.oracle.forms import BookPage, CarPage, GamePage
from racetui.ui.screens.oracle.pass_form import PassForm
from racetui.ui.screens.picker import Pickable, Picker
from racetui.ui.theme.palette import Palette
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.item_list import ItemList
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar

_ANSWERING = (*"0123456789", "enter", "tab", "shift+tab", "left", "right", "backspace")


def _key(key: str, action: str, label: str, meaning: str) -> Binding:
    """A key whose `meaning` is in the help and the palette. With a `label` it is in the key bar."""
    return Binding(key, action, label or meaning, show=bool(label), tooltip=meaning)


KEYS = [
    _key("up", "select(-1)", "car", "Select the car above"),
    _key("down", "select(1)", "car", "Select the car below"),
    _key("b", "bonus", "dice", "Deduct the car's Bonus Dice for a roll, such as Control (N1)"),
    _key("l", "lane", "", "Decide whether the car changes lane, and which way (N8, N9)"),
    _key("p", "free_pass", "", "Have the car make a pass now, besides its call"),
    _key("a", "ask", "ask", "Ask any one rule for the car"),
    _key("e", "edit", "edit", "Edit the car's name, numbers, behaviours and gear, or remove it"),
    _key("s", "set_up", "set up", "Set up: Race or Road, sections left, start again, your book"),
    _key("u", "undo", "undo", "Undo. The same dice come up again"),
    _key("w", "why", "why", "Why: the latest decisions in full, with their rules"),
    _key("left_square_bracket,shift+up", "move(-1)", "move", "Move the car forward a spot"),
    _key("right_square_bracket,shift+down", "move(1)", "move", "Move the car back a spot"),
    _key("plus,equals_sign", "give(1)", "give dice", "Give the car a Bonus Die"),
    _key("minus", "give(-1)", "give dice", "Take a Bonus Die from the car"),
    _key("x", "wreck", "wreck", "Wreck the car, or bring it back"),
    _key("n", "add", "", "Add a car"),
    _key("c", "curve", "", "Make this section a curve or a straight. A Race alternates"),
    _key("k", "skip", "", "Skip this contest"),
    _key("pageup", "scroll_notes(5)", "", "Read earlier decisions"),
    _key("pagedown", "scroll_notes(-5)", "", "Read later decisions"),
]


class OracleScreen(BaseScreen[None]):
    """The cars in order, the decisions so far, and a box that asks what happened on the table."""

    CSS_PATH = "oracle.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [*KEYS, Binding("question_mark", "help", "help")]

    def __init__(self, oracle: Oracle, lock: Lock | None = None) -> None:
        super().__init__()
        self.oracle = oracle
        self._lock = lock
        self._form = PassForm(oracle)
        self._back = 0
        self._save_error = ""
        self._title = TitleBar("NPC oracle")
        self._cars = ItemList(self._car_lines, id="cars")
        self._cars.can_focus = False
        self._question = CanvasWidget(self._paint_question, "question")
        self._answer_places: list[Region] = []

    def on_unmount(self) -> None:
        if self._lock:
            self._lock.close()

    def compose(self) -> ComposeResult:
        yield self._title
        yield CanvasWidget(panels.paint_headings, "headings")
        yield self._cars
        yield CanvasWidget(self._paint_notes, "notes")
        yield self._question
        yield KeyBar()

    def on_mount(self) -> None:
        self._show()
        if self.oracle.memory.book is None:
            self.call_after_refresh(self._open_book)

    def on_key(self, event: events.Key) -> None:
        if event.key in _ANSWERING:
            event.stop()
            self._answer(event.key)

    def on_paste(self, event: events.Paste) -> None:
        """Takes a pasted number as a pass's total."""
        total = event.text.strip()
        if self.oracle.table.step is Step.TOTAL and re.fullmatch("[0-9]{1,2}", total):
            self._change(partial(self._form.submit, int(total)))

    def on_click(self, event: events.Click) -> None:
        point = event.screen_offset - self._question.region.offset
        for number, place in enumerate(self._answer_places, 1):
            if place.contains_point(point):
                self._answer(str(number))
                return

    def _answer(self, key: str) -> None:
        asked = question(self.oracle)
        numbered = {str(number): each for number, each in enumerate(asked.answers, 1)}
        key = "1" if key == "enter" and asked.has_default else key
        if not asked.answers:
            self._change(partial(self._form.press, key))
        elif key in numbered:
            self._change(numbered[key].act)

    # The selected car

    def action_select(self, by: int) -> None:
        self._cars.move(by)

    def action_move(self, by: int) -> None:
        if car := self._in_the_pack():
            self._change(partial(self.oracle.table.move, car, by))
            self._cars.update(self.oracle.table.cars.index(car))

    def action_give(self, by: int) -> None:
        if car := self._npc():
            self._change(partial(setattr, car, "dice", min(max(car.dice + by, 0), MOST_BONUS_DICE)))

    def action_bonus(self) -> None:
        if car := self._npc():
            self._change(partial(self.oracle.usual, car, "to its roll"))

    def action_lane(self) -> None:
        if car := self._npc():
            self._change(partial(ask_lane, self.oracle, car))

    def action_ask(self) -> None:
        if car := self._npc():
            rules = [Pickable(each.act, each.label) for each in single_rules(self.oracle, car)]
            self.app.push_screen(
                Picker(f"Ask for {car.name}", rules),
                lambda it: self._change(it.value) if it else None,
            )

    def action_free_pass(self) -> None:
        if not (car := self._in_the_pack()):
            return
        if self.oracle.table.contest:
            self.racetui.toast("Finish this contest first, or skip it with k.")
        elif rival := target_of(self.oracle, car, Call.PASS):
            self._change(partial(contests.begin_pass, self.oracle, car, rival))
        else:
            self.racetui.toast(f"{car.name} has no rival ahead.")

    def action_wreck(self) -> None:
        car = self._selected()
        if car and car.wrecked:
            self._change(partial(contests.rejoin, self.oracle, car))
        elif car:
            self._change(partial(contests.wreck, self.oracle, car))

    def action_edit(self) -> None:
        if not (chosen := self._selected()):
            return
        oracle, draft = self.oracle, deepcopy(self.oracle.table)
        car = draft.car(chosen.who)

        def keep(button: str | None) -> None:
            car.name = car.name.strip() or f"Car {car.who}"
            oracle.memory.table = draft
            if button == "remove":
                contests.remove(oracle, car)

        page = CarPage(draft, car, oracle.game_rules)
        self.app.push_screen(page, lambda button: self._change(partial(keep, button)))

    # The whole table

    def action_add(self) -> None:
        table, rules = self.oracle.table, self.oracle.game_rules
        if not (who := table.free_letter()):
            self.racetui.toast(f"The oracle keeps at most {len(LETTERS)} cars.")
            return
        cars = [players_piece(who, rules)]
        for item in self.racetui.library.runners(MODES["circuit"]).items:
            cars.append(Piece.of(who, item.sheet.name, item.sheet, rules))
        choices = [Pickable(car, car.name, panels.summary(table, car)) for car in cars]

        def add(picked: Pickable | None) -> None:
            if picked:
                car: Piece = picked.value
                car.name = distinct_name(car.name, (each.name for each in table.cars))
                self._change(partial(table.cars.insert, len(table.pack), car))
                self._cars.update(table.cars.index(car))

        self.app.push_screen(Picker("Add a car", choices), add)

    def action_set_up(self) -> None:
        draft = deepcopy(self.oracle.table)

        def keep(button: str | None) -> None:
            self.oracle.memory.table = draft
            if button == "restart":
                restart(self.oracle)
            elif button == "book":
                self._open_book()

        self.app.push_screen(GamePage(draft), lambda button: self._change(partial(keep, button)))

    def action_curve(self) -> None:
        self._change(
            partial(setattr, self.oracle.table, "on_curve", not self.oracle.table.on_curve)
        )

    def action_skip(self) -> None:
        if self.oracle.table.contest:
            self._change(partial(contests.skip, self.oracle))

    def action_undo(self) -> None:
        self._form.clear()
        if self.oracle.undo():
            self._keep()
        else:
            self.racetui.toast("There is nothing to undo.")

    def action_scroll_notes(self, by: int) -> None:
        self._back = max(self._back + by, 0)
        self._show()

    def action_why(self) -> None:
        self.app.push_screen(why_page(self.oracle.memory.notes))

    def action_help(self) -> None:
        self.app.push_screen(help_page(KEYS))

    # Changing and showing the table

    def _selected(self) -> Piece | None:
        cars = self.oracle.table.cars
        return cars[self._cars.cursor] if cars else None

    def _in_the_pack(self) -> Piece | None:
        car = self._selected()
        if car and car.wrecked:
            self.racetui.toast(f"{car.name} is out. Press x to bring it back.")
        return None if car is None or car.wrecked else car

    def _npc(self) -> Piece | None:
        car = self._in_the_pack()
        if car and car.is_player:
            self.racetui.toast(f"{car.name} is a player's car. Pick an NPC with the arrow keys.")
        return None if car is None or car.is_player else car

    def _open_book(self) -> None:
        book = self.oracle.memory.book = self.oracle.book
        self.app.push_screen(BookPage(book), lambda _: self._keep())

    def _change(self, act: Callable[[], object]) -> None:
        contest = self.oracle.table.contest
        with self.oracle.changing():
            act()
        table = self.oracle.table
        if table.contest is not contest:
            self._form.clear()
            if table.step is Step.FIGHT:
                # The target is the likeliest to need dice for Control next.
                target = contests.opponents(self.oracle)[2]
                self._cars.update(table.cars.index(target))
        self._keep()

    def _keep(self) -> None:
        """Saves and shows the table. A failure to save is told once, and play goes on."""
        save_error = ""
        try:
            save_oracle(self.racetui.library.home, self.oracle)
        except FileError as error:
            save_error = f"The oracle is not being saved: it {error.mistakes[0].cause}."
        if save_error and save_error != self._save_error:
            self.racetui.toast(save_error)
        self._save_error, self._back = save_error, 0
        self._show()

    def _show(self) -> None:
        table = self.oracle.table
        self._title.show(
            "NPC oracle", panels.status(table), "not saved" if self._save_error else ""
        )
        self._cars.styles.height = max(len(table.cars), 1)
        self._cars.update()
        for widget in self.query(CanvasWidget):
            widget.repaint()

    def _car_lines(self, palette: Palette, width: int) -> list[Line]:
        table = self.oracle.table
        return [panels.car_line(table, index, palette, width) for index in range(len(table.cars))]

    def _paint_notes(self, canvas: Canvas) -> None:
        self._back = panels.paint_notes(canvas, self.oracle.memory, self._back)

    def _paint_question(self, canvas: Canvas) -> None:
        blanks = self._form.blanks() if self.oracle.table.step is Step.TOTAL else []
        asked = question(self.oracle)
        self._answer_places = panels.paint_question(canvas, asked, blanks, self._form.at)


def screen(app: RacetuiApp) -> OracleScreen:
    lock = lock_oracle(app.library.home)
    try:
        oracle, notice = load_oracle(app.library)
    except FileError:
        lock.close()
        raise
    if notice:
        app.toast(notice)
    return OracleScreen(oracle, lock)
