"""All that a table may change by hand, in one shape for the screen and for text mode."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial

from racetui.engine.corrections import Correction, EditableField
from racetui.engine.drivers import ACE, HUMAN, NPC, RANDOM, IllegalAnswerError
from racetui.engine.game import ROLLERS_IN_WORDS
from racetui.engine.journal import Corrected, Rollers
from racetui.engine.questions import TABLE, Option
from racetui.engine.turn import OpenRoll
from racetui.storage.content.library import Item, Library
from racetui.storage.saves.open_game import OpenGame

WAITS = "waits until this contest ends"

_DRIVERS = {HUMAN: "A person", NPC: "The NPC rules", ACE: "The ace", RANDOM: "Random choices"}


@dataclass(slots=True)
class Edit:
    """One thing to change. `make` sets it, and says in a sentence what came of that.

    `current` is None for an act, such as removing a runner. If a correction to it `waits`,
    `current` is the value that it will have. With a `reader` it takes typed text.
    """

    label: str
    values: range | Mapping[str, str]
    current: Option | None
    make: Callable[[Option], str]
    waits: bool = False
    reader: Callable[[str], str] | None = None

    def words_for(self, value: Option) -> str:
        text = str(value)
        return text if isinstance(self.values, range) else self.values.get(text, text)


class Editor:
    """Offers the mode's editable fields, and with them who drives and who rolls."""

    def __init__(self, opened: OpenGame, library: Library, on_change: Callable[[], None]) -> None:
        self.has_changed = False
        self._on_change = on_change
        self.game = opened.game
        self._info = opened.info
        self._library = library

    def subjects(self) -> dict[str, str]:
        """The whole game, then each runner."""
        runners = sorted((each.who, each.name) for each in self.game.view.standings())
        return {TABLE: "The whole game", **{who: f"{who} {name}" for who, name in runners}}

    def edits(self, who: str) -> list[Edit]:
        """What can be changed about a runner or the whole game, its open roll first."""
        found = [
            self._edit_of_roll(asked, editable)
            for asked in self.game.rolls
            if asked.roll.who == who
            for editable in asked.roll.pool.editable_fields()
        ]
        found.append(self._rollers() if who == TABLE else self._driver(who))
        for editable in self.game.mode.editable_fields(self.game.state):
            if editable.who == who:
                found += self._edits_of(editable)
        return found

    def correct(self, correction: Correction) -> str:
        """Makes a correction, and says in a sentence what came of it."""
        return self._report(partial(self.game.correct, correction))

    def _edit_of_roll(self, asked: OpenRoll, editable: EditableField) -> Edit:
        def correct(correction: Correction) -> str:
            return self._report(partial(self.game.correct_roll, asked, correction))

        label, make = f"This roll: {editable.label.lower()}", partial(_set, editable, correct)
        return Edit(
            label,
            editable.values,
            editable.current,
            make,
            reader=editable.reader,
        )

    def _edits_of(self, editable: EditableField) -> list[Edit]:
        if editable.adds_runner:
            names = {key: item.sheet.name for key, item in self._newcomers.items()}
            return [
                Edit(
                    f"{editable.label} ({editable.words_for(v)})",
                    names,
                    None,
                    partial(self._add, editable, v),
                )
                for v in editable.values
            ]
        waiting = [
            each.correction.value
            for each in self.game.waiting_corrections
            if (each.correction.who, each.correction.field) == (editable.who, editable.field)
        ]
        current = waiting[-1] if waiting and editable.current is not None else editable.current
        make = partial(_set, editable, self.correct)
        return [
            Edit(
                editable.label,
                editable.values,
                current,
                make,
                bool(waiting),
                editable.reader,
            )
        ]

    @cached_property
    def _newcomers(self) -> dict[str, Item]:
        return {item.id: item for item in self._library.runners(self._info).items}

    def _add(self, editable: EditableField, place: Option, newcomer: Option) -> str:
        sheet = self._newcomers[str(newcomer)].sheet.model_dump(mode="json")
        return self.correct(Correction(editable.who, editable.field, place, sheet))

    def _report(self, correct: Callable[[], Corrected]) -> str:
        try:
            made = correct()
        except IllegalAnswerError as error:
            return str(error)
        self._changed()
        return f"This {WAITS}: {made.label}." if made.waits else f"Corrected: {made.label}."

    def _changed(self) -> None:
        self.has_changed = True
        self._on_change()

    def _driver(self, who: str) -> Edit:
        known = [HUMAN, *sorted(self.game.drivers, key=lambda name: (name != NPC, name))]
        drivers = {name: _DRIVERS.get(name, name) for name in known}

        def make(name: Option) -> str:
            self.game.reseat({who: str(name)})
            self._changed()
            return f"{self.game.name_of(who)} is driven by: {drivers[str(name)].lower()}."

        return Edit("Driven by", drivers, self.game.driver_of(who), make)

    def _rollers(self) -> Edit:
        ways = {rollers.value: words for rollers, words in ROLLERS_IN_WORDS.items()}

        def make(way: Option) -> str:
            self.game.reseat(rollers=Rollers(str(way)))
            self._changed()
            return f"{ways[str(way)]}."

        return Edit("Who rolls", ways, self.game.seating.rollers.value, make)


def _set(editable: EditableField, correct: Callable[[Correction], str], value: Option) -> str:
    """Gives a field a value as it was typed or picked, or says why it cannot have it."""
    if editable.reader:
        try:
            value = editable.reader(str(value))
        except ValueError as error:
            return f"{editable.label}: {error}"
    elif isinstance(editable.values, range) and value not in editable.values:
        least, most = editable.values[0], editable.values[-1]
        return f"{editable.label} cannot be {value}: it is {least} to {most}."
    return correct(Correction(editable.who, editable.field, value))
