"""The oracle's forms: the player's book, the game, and one car."""

from collections.abc import Callable
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.widgets import Static

from racetui.dice.d6 import FACES, in_words
from racetui.engine.lineup import Side
from racetui.games.car.schema.cars import Behaviour
from racetui.games.car.schema.field_types import MOST_BONUS_DICE
from racetui.games.car.schema.rules import RaceRules
from racetui.oracle.table import (
    MOST_RATING,
    MOST_SECTIONS,
    Attribute,
    Book,
    Piece,
    Table,
    needs_deciding,
)
from racetui.ui.key_labels import KeyLabels
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.picker import Pickable, Picker
from racetui.ui.widgets.fields import Field, NumberField, PickField, TextField
from racetui.ui.widgets.form import Form
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar

_YES_OR_NO = {True: "yes", False: "no"}
_RATINGS = range(MOST_RATING + 1)
_DICE = range(MOST_BONUS_DICE + 1)
_SECTIONS = range(1, MOST_SECTIONS + 1)


class FormPage(BaseScreen[str]):
    """A form that changes what it was given. Its result is the button that left it, if one did."""

    about = ""

    def __init__(self, title: str) -> None:
        super().__init__()
        self._title = title
        self.form = Form(self.fields)

    def fields(self) -> list[Field]:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield TitleBar("NPC oracle", [self._title])
        yield Static(self.about, id="about", markup=False)
        yield self.form
        yield KeyBar()

    def key_labels(self) -> KeyLabels:
        return {"leave": "done"}

    def button(self, label: str, result: str = "", note: str = "") -> Field:
        return Field(label, note, lambda: self.leave(result))


def _number(label: str, owner: object, name: str, allowed: range, note: str = "") -> Field:
    change = partial(setattr, owner, name)
    return NumberField(label, note, value=getattr(owner, name), allowed=allowed, change=change)


def _pick(label: str, owner: object, name: str, words: dict[Any, str], note: str = "") -> Field:
    choices = [Pickable(value, word) for value, word in words.items()]
    change = partial(setattr, owner, name)
    return PickField(label, note, value=getattr(owner, name), choices=choices, change=change)


class BookPage(FormPage):
    """The form for the numbers of the player's own rulebook."""

    about = (
        "The NPC rules lean on a few numbers from the base game. These are racetui's own: "
        "put in your book's. They are kept, and set-up can change them."
    )

    def __init__(self, book: Book) -> None:
        self._book = book
        super().__init__("Your rulebook")

    def fields(self) -> list[Field]:
        book = self._book
        book.normal = max(book.normal, book.hold)
        up_to = {top: in_words(FACES[:top]) for top in range(7)}
        normal = {top: in_words(FACES[book.hold : top]) for top in range(book.hold, 7)}
        wide = f"and a wide pass on {in_words(FACES[book.normal :])}"
        attributes = {each: each.title() for each in Attribute}
        return [
            self.button("Use these numbers"),
            _pick("B1  A Bonus Die is committed on", book, "usual", up_to, "one d6 for each"),
            _pick("B2  A car holds on", book, "hold", up_to, "a Loner follows N10"),
            _pick("B2  It calls a normal pass on", book, "normal", normal, wide),
            _pick("B3  It presses on after a pass on", book, "press_on", up_to),
            _pick("It goes all out in the last section", book, "all_out_at_the_end", _YES_OR_NO),
            _pick("Auto Successes on a curve are", book, "curve_autos", attributes),
            _number("Bonus Dice for drafting", book, "draft", _RATINGS),
            _number("Bonus Dice for a lap", book, "lap", _RATINGS),
            _pick("No more dice than at the start", book, "cap_dice", _YES_OR_NO),
        ]


class GamePage(FormPage):
    """The form for the kind of game and how far it has to go."""

    about = (
        "N5 needs the sections left in a Race, this one included. On the Road each car uses its "
        "Road behaviours and has a side; pursuers are marked with »."
    )

    def __init__(self, table: Table) -> None:
        self._table = table
        super().__init__("The game")

    def fields(self) -> list[Field]:
        table = self._table
        if not table.turn:
            table.length = table.to_go
        left = [] if table.on_road else [_number("Sections left", table, "to_go", _SECTIONS)]
        return [
            _pick("Game", table, "on_road", {False: "Race", True: "The Road"}),
            *left,
            _number("Sections in a lap", table, "lap_length", _SECTIONS, "for regaining dice"),
            _pick("This section is a", table, "on_curve", {True: "curve", False: "straight"}),
            self.button("Done"),
            self.button("Start again", "restart", "the same cars, with full dice and uses"),
            self.button("Your rulebook's numbers", "book"),
        ]


class CarPage(FormPage):
    """The form for one car."""

    about = "The oracle keeps only what an NPC rule needs. You keep track of damage."

    def __init__(self, table: Table, car: Piece, rules: RaceRules) -> None:
        self._table, self._car, self._rules = table, car, rules
        super().__init__(f"Car {car.who}")

    def fields(self) -> list[Field]:
        car, sides = self._car, {each: each.value for each in Side}
        fields = [
            TextField("Name", value=car.name, change=partial(setattr, car, "name"), longest=30),
            _pick("Driven by", car, "is_player", {False: "the NPC rules", True: "a player"}),
            *([_pick("Side", car, "side", sides)] if self._table.on_road else []),
        ]
        if not car.is_player:
            fields += self._npc_fields()
        return [*fields, self.button("Done"), self.button("Take it off the table", "remove")]

    def _npc_fields(self) -> list[Field]:
        car, ranks = self._car, ("Primary", "Secondary", "Tertiary")
        choices = [Pickable(each, each.title()) for each in Behaviour]
        return [
            *(_number(each.title(), car, each, _RATINGS) for each in Attribute),
            _number("Bonus Dice", car, "dice", _DICE),
            _number("Bonus Dice at the start", car, "most_dice", _DICE),
            *(
                PickField(ranks[rank], value=each, choices=choices, change=self._behave(rank))
                for rank, each in enumerate(self._table.behaviours(car))
            ),
            _pick("Loner", car, "loner", _YES_OR_NO),
            *(
                NumberField(
                    f"{car.gear[each].name}, uses",
                    value=uses,
                    allowed=_DICE,
                    change=partial(car.uses.__setitem__, each),
                )
                for each, uses in car.uses.items()
                if each in car.gear
            ),
            Field("Add or remove gear", ", ".join(i.name for i in car.gear.values()), self._gear),
        ]

    def _behave(self, rank: int) -> Callable[[Behaviour], None]:
        def change(behaviour: Behaviour) -> None:
            listed = list(self._table.behaviours(self._car))
            listed[rank] = behaviour
            setattr(self._car, "road" if self._table.on_road else "race", tuple(listed))

        return change

    def _gear(self) -> None:
        car = self._car
        items = {each: item for each, item in self._rules.items().items() if needs_deciding(item)}
        choices = [
            Pickable(each, item.name, "fitted: remove it" if each in car.gear else "", item.card())
            for each, item in (items | car.gear).items()
        ]

        def toggle(picked: Pickable | None) -> None:
            if picked and car.gear.pop(picked.value, None):
                car.uses.pop(picked.value, None)
            elif picked:
                car.fit(picked.value, items[picked.value])
            self.form.update()

        self.app.push_screen(Picker("Gear", choices), toggle)
