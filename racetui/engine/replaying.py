"""Rebuilding a position from the state at a turn's start and the answers since."""

from collections.abc import Sequence
from dataclasses import dataclass

from racetui.engine.journal import Checkpoint, Chosen, Corrected, Entry, Reseated, Rolled, Seating
from racetui.engine.mode import AnyMode
from racetui.engine.turn import Turn


@dataclass(slots=True)
class Position:
    """A turn brought up to date, and how many of the entries fitted the rules."""

    turn: Turn
    seating: Seating
    fitted: int


def replay_turn(
    mode: AnyMode, entries: Sequence[Entry], correction: Corrected | None = None
) -> Position:
    """Feeds one turn's entries, its checkpoint first, to the rules. Nothing is rolled or decided.

    An entry fits only if its question and the events that followed it both match: after a change
    of rules, old answers often fit every question and still lead to another state. The position
    is of no use unless all fit. A new `correction` leaves what it causes in the turn's `beats`.
    """
    checkpoint = entries[0]
    assert isinstance(checkpoint, Checkpoint)
    following = [*entries[1:], correction]
    due = [each for each in following if isinstance(each, Corrected) and not each.roll]
    turn = Turn(mode, checkpoint, due)
    position = Position(turn, checkpoint.seating, 0)
    for entry, successor in zip(entries, following, strict=True):
        if isinstance(entry, Reseated):
            position.seating = entry.seating
        if not _answer(turn, entry):
            break
        happened = turn.take_beats(len(entry.beats))
        if [beat.event for beat in happened] != [beat.event for beat in entry.beats]:
            break
        if turn.beats and not _correction_follows(successor, following):
            break
        position.fitted += 1
    return position


def _correction_follows(successor: Entry | None, following: list[Entry | None]) -> bool:
    """Whether unclaimed events may belong to a correction made at this same question."""
    start = next(index for index, each in enumerate(following) if each is successor)
    for entry in following[start:]:
        if isinstance(entry, Corrected) and not entry.waits:
            return True
        if not isinstance(entry, Reseated):
            return False
    return False


def _answer(turn: Turn, entry: Entry) -> bool:
    """Gives a recorded answer, if it is to the question that is open."""
    if isinstance(entry, Chosen):
        asked = turn.open_choice(entry.key)
        if not asked or tuple(asked.choice.options) != entry.options:
            return False
        if not asked.choice.allows(entry.option):
            return False
        turn.choose(entry.key, entry.option)
    elif isinstance(entry, Rolled) and entry.under:
        asked = turn.open_choice(entry.under)
        if not asked:
            return False
        turn.between_actions = False
        asked.rolled[entry.key] = entry.outcome
    elif isinstance(entry, Rolled):
        pool = next((each.roll.pool for each in turn.rolls if each.key == entry.key), None)
        if pool is None or pool.groups != entry.groups or not pool.allows(entry.outcome):
            return False
        turn.settle(entry.key, entry.outcome)
    elif isinstance(entry, Corrected) and entry.roll:
        return turn.correct_roll(entry)
    return True
