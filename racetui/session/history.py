"""Going back and forth in a game, with a label for every step."""

from racetui.engine.drivers import HUMAN
from racetui.engine.game import Game
from racetui.engine.journal import PROGRAM, Checkpoint, Chosen, Entry, Rolled

MOST_DECISIONS = 40


def describe(game: Game, entry: Entry) -> str:
    if isinstance(entry, Checkpoint):
        return turn_name(game, entry.turn)
    if isinstance(entry, Rolled):
        return f"{game.name_of(entry.who)}, {entry.purpose}: {entry.summary}"
    if isinstance(entry, Chosen):
        return f"{game.name_of(entry.who)}, {entry.label}"
    return entry.label


def turn_name(game: Game, turn: int) -> str:
    return f"{game.mode.turn_word} {turn}" if turn else "The start"


def undo_label(game: Game) -> str:
    """What undo would take back, if anything."""
    index = game.last_by_person()
    return "" if index is None else describe(game, game.journal.entries[index])


def redo_label(game: Game) -> str:
    """What redo would bring back, if anything."""
    undone = game.journal.undone[-1] if game.journal.undone else []
    if not undone:
        return ""
    more = len(undone) - 1
    after = f" (and {more} {'step' if more == 1 else 'steps'} after it)" if more else ""
    return describe(game, undone[0]) + after


def start_of_turn(game: Game) -> tuple[int, str]:
    """How many entries to keep to begin this turn again, or the last if this one is untouched."""
    entries = game.journal.entries
    last = len(entries) - 1
    while last and isinstance(entries[last], Checkpoint):
        last -= 1
    start = game.journal.turn_start(last + 1)
    return start + 1, describe(game, entries[start]) if last else ""


def is_held(game: Game) -> bool:
    """Whether the game has been taken back to a step that it would otherwise make again at once."""
    return bool(game.journal.undone) and not game.result and not game.needs_person()


def next_step(game: Game) -> str:
    """What the game is about to do, in a sentence."""
    if game.rolls:
        roll = game.rolls[0].roll
        return f"Next: {game.name_of(roll.who)}, {roll.purpose}."
    return f"Next: {game.name_of(game.choice.who)} decides." if game.choice else ""


def can_overrule(entry: Entry) -> bool:
    return isinstance(entry, Chosen) and entry.by not in (HUMAN, PROGRAM) and len(entry.options) > 1


def decisions(game: Game) -> dict[int, str]:
    """The drivers' latest decisions, newest first, by the entries to keep to reopen each."""
    entries, choice = game.journal.entries, game.choice
    found = {}
    if choice and game.driver_of(choice.who) != HUMAN and len(choice.options) > 1:
        found[len(entries)] = f"Now: {game.name_of(choice.who)}, not yet decided"
    turn = game.turn
    for index in reversed(range(len(entries))):
        entry = entries[index]
        if isinstance(entry, Checkpoint):
            turn = entry.turn - 1
        elif can_overrule(entry):
            found[index] = f"{turn_name(game, turn)}: {describe(game, entry)}"
        if len(found) == MOST_DECISIONS:
            break
    return found
