"""The players' screen in plain lines."""

import sys
from collections.abc import Callable
from time import sleep

from racetui.session.follower import POLL_SECONDS, Follower
from racetui.storage.settings import Detail
from racetui.text.narration import Narrator, result_lines


def follow(follower: Follower, say: Callable[..., None]) -> None:
    """Tells the game from its present turn until it ends, with the board once in each turn."""
    journal = follower.journal

    def from_this_turn() -> Narrator:
        start = journal.turn_start() if journal.turn > 1 else 0
        return Narrator(journal, follower.mode.turn_word, Detail.NORMAL, start)

    say(f"Watching {follower.header.title}. Ctrl+C stops.")
    narrator, board_turn = from_this_turn(), -1
    while True:
        say(*narrator.news(follower.people))
        if journal.result:
            say(*result_lines(journal))
            return
        if board_turn != journal.turn:
            board_turn, view = journal.turn, journal.view_after()
            say("", ", ".join(view.status()), *view.in_words())
        sys.stdout.flush()
        sleep(POLL_SECONDS)
        if follower.poll():
            say("", "Undone. The game goes back to here:")
            narrator, board_turn = from_this_turn(), -1
