"""Flags on a result: undo, hints, edits, the autopilot or several seats were used."""

from collections.abc import Iterable

from racetui.engine.drivers import HUMAN
from racetui.engine.game import HINT_MARK, UNDO_MARK
from racetui.engine.journal import Checkpoint, Corrected, Journal, Reseated

EDIT_MARK = "edit"
AUTOPILOT_MARK = "autopilot"
SEATS_MARK = "seats"

_WORDS = {UNDO_MARK: "undo", HINT_MARK: "hints", EDIT_MARK: "edits", SEATS_MARK: "several seats"}


def people_in(journal: Journal) -> list[str]:
    """The runners that a person has driven at any time."""
    seatings = (each.seating for each in journal.entries if isinstance(each, Checkpoint | Reseated))
    seats = (seat for seating in seatings for seat in seating.seats.items())
    return list(dict.fromkeys(who for who, driver in seats if driver == HUMAN))


def marks_of(journal: Journal) -> tuple[str, ...]:
    """A result's flags: the journal's own, and those for edits, the autopilot and several seats."""
    people, last = people_in(journal), journal.checkpoints()[-1].seating.seats
    others = {
        EDIT_MARK: any(isinstance(entry, Corrected) for entry in journal.entries),
        AUTOPILOT_MARK: any(last.get(who) != HUMAN for who in people),
        SEATS_MARK: len(people) > 1,
    }
    return (*journal.marks, *(mark for mark, applies in others.items() if applies))


def in_words(marks: Iterable[str]) -> str:
    return ", ".join(_WORDS.get(mark, mark) for mark in marks)
