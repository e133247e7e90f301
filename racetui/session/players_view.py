"""A journal without the referee's secrets, for the players' screen and the report."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from racetui.engine.drivers import HUMAN
from racetui.engine.journal import Beat, Checkpoint, Chosen, Corrected, Entry, Reseated, Rolled
from racetui.engine.turn import CORRECTED, LAPSED
from racetui.engine.views import KeepsSecrets, Result, View

HIDDEN_POOL = "the referee's dice"


def for_players(entries: Sequence[Entry], people: set[str] | None = None) -> Iterator[Entry]:
    """The entries, one for one, without NPCs' pools and reasons or the mode's other secrets.

    They begin at a turn's start. `people` are the seats that people have held, and is added to.
    """
    people = set() if people is None else people
    for entry in entries:
        if isinstance(entry, Checkpoint | Reseated):
            people |= {who for who, driver in entry.seating.seats.items() if driver == HUMAN}
        if isinstance(entry, Checkpoint):
            view = entry.view
        beats = []
        for beat in entry.beats:
            view = beat.view or view
            beats.append(_public_beat(beat, view, people))
        yield replace(_public_entry(entry, people), beats=beats)


def _public_entry(entry: Entry, people: Collection[str]) -> Entry:
    match entry:
        case Checkpoint():
            view = _public_view(entry.view, people)
            return replace(entry, view=view, result=entry.result and _public_result(entry, view))
        case Rolled() if entry.under:
            return replace(entry, rule="", pool=HIDDEN_POOL, groups=(), dice=(), summary="")
        case Rolled() if entry.who and entry.who not in people:
            # A check's total beside its margin, as in "9, made by 4", would give away the score.
            is_total = isinstance(entry.outcome, int)
            summary = entry.summary.rpartition(", ")[2] if is_total else entry.summary
            return replace(entry, pool=HIDDEN_POOL, groups=(), dice=(), faces=None, summary=summary)
        case Chosen():
            return replace(entry, grounds=(), overruled=False)
        case Corrected():
            return replace(entry, label="", waits=False)
    return entry


def _public_beat(beat: Beat, view: View, people: Collection[str]) -> Beat:
    text = beat.text
    if beat.event.kind in (CORRECTED, LAPSED):
        text = text if beat.event.who in people else ""
    elif isinstance(view, KeepsSecrets):
        text = view.text_for_players(beat.event, text, people)
    return replace(beat, text=text, view=beat.view and _public_view(beat.view, people))


def _public_view(view: View, people: Collection[str]) -> View:
    return view.for_players(people) if isinstance(view, KeepsSecrets) else view


def _public_result(checkpoint: Checkpoint, view: View) -> Result | None:
    """The result with the notes of the public view, where that differs from the referee's."""
    result = checkpoint.result
    if result is None or view is checkpoint.view:
        return result
    notes = {each.who: each.note for each in view.standings()}
    return replace(result, standings=[replace(s, note=notes[s.who]) for s in result.standings])
