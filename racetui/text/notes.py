"""The referee's notes for a report: plain lines, which may name their game and turn."""

import re
from dataclasses import dataclass

_PLACE = re.compile(
    r"(?:game\s*(?P<game>\d{1,4})\b[\s,]*)?(?:(?:turn|round)\s*(?P<turn>\d{1,4})\s*)?:",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Note:
    """One line of the notes. `text` is the `line` without the words that placed it."""

    game: int
    turn: int | None
    text: str
    line: str


def read_notes(notes: str) -> list[Note]:
    """A line may begin "Round 3:", "Game 2:" or "Game 2, turn 3:". A game holds until the next."""
    found, game = [], 1
    for line in map(str.strip, notes.splitlines()):
        turn, text = None, line
        if place := _PLACE.match(line):
            game = max(int(place["game"] or game), 1)
            turn = int(place["turn"]) if place["turn"] else None
            text = line[place.end() :].strip()
        if text:
            found.append(Note(game, turn, text, text if turn is None else line))
    return found
