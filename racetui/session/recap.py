"""Finding what a player's recap covers: all that has happened since their last choice."""

from racetui.engine.journal import PROGRAM, Chosen, Journal
from racetui.games.car.text.recap import Recap
from racetui.games.car.view import RaceView


def recap_for(journal: Journal, who: str, untold_beats: int = 0) -> Recap | None:
    """The recap for a runner, in a mode that has one, without the last `untold_beats`."""
    entries = journal.entries
    chose = (
        index
        for index in reversed(range(len(entries)))
        if isinstance(entry := entries[index], Chosen) and entry.who == who and entry.by != PROGRAM
    )
    since = next(chose, 0)
    start = journal.view_after(since) if since else journal.checkpoints()[0].view
    if not (isinstance(start, RaceView) and who):
        return None
    beats = [beat for entry in entries[since:] for beat in entry.beats]
    recap = Recap(start, beats[: max(len(beats) - untold_beats, 0)], who)
    if since and not untold_beats:
        recap.finish()
    return recap
