"""The players' screen in plain lines."""

import sys
from collections.abc import Callable
from time import sleep

from racetui.session.follower import POLL_SECONDS, Follower
from racetui.session.lookout import Lookout
from racetui.session.miniatures import last_answer, moves_between
from racetui.storage.settings import Detail
from racetui.text.narration import Narrator, result_lines


def follow(lookout: Lookout, say: Callable[..., None]) -> None:
    """Tells each game in turn, until Ctrl+C. A lookout that stays with one ends when it does."""
    while True:
        if lookout.follower and _tell(lookout, lookout.follower, say):
            continue
        if lookout.stays:
            return
        say("", "Waiting for a game. Ctrl+C stops.")
        sys.stdout.flush()
        while not lookout.look():
            sleep(POLL_SECONDS)


def _tell(lookout: Lookout, follower: Follower, say: Callable[..., None]) -> bool:
    """Tells a game from its present turn, with the board once in each. True if another begins."""
    journal = follower.journal

    def from_this_turn() -> Narrator:
        start = journal.turn_start() if journal.turn > 1 else 0
        return Narrator(journal, follower.mode.turn_word, Detail.NORMAL, start)

    say(f"Watching {follower.header.title}. Ctrl+C stops.")
    narrator, board_turn = from_this_turn(), -1
    moved = last_answer(journal, len(journal.entries))
    while True:
        say(*narrator.news(follower.people))
        if follower.is_on_table and (moves := moves_between(journal, moved, len(journal.entries))):
            say("On the table:", *(f"  {move}" for move in moves))
        moved = len(journal.entries)
        if journal.result:
            say(*result_lines(journal, follower.is_on_table))
            return False
        if board_turn != journal.turn:
            board_turn, view = journal.turn, journal.view_after()
            say("", ", ".join(view.status()), *view.in_words())
        sys.stdout.flush()
        sleep(POLL_SECONDS)
        if follower.poll():
            say("", "Undone. The game goes back to here:")
            narrator, board_turn, moved = from_this_turn(), -1, len(journal.entries)
        elif moved == len(journal.entries) and lookout.look():
            return True
