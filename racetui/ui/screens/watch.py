"""The players' screen: a game that is open elsewhere, live and without the referee's secrets."""

from textual.geometry import Region

from racetui.session.follower import POLL_SECONDS, Follower
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.screens.play.journal_screen import AT_ONCE, JournalScreen
from racetui.ui.screens.result.podium import paint_placings


class WatchScreen(JournalScreen):
    """A screen that animates whatever a save gains, and ends on the podium."""

    def __init__(self, follower: Follower) -> None:
        super().__init__(follower)
        self._follower = follower
        self.playback.people = tuple(follower.people)

    def on_mount(self) -> None:
        self.set_interval(POLL_SECONDS, self._poll)

    def _poll(self) -> None:
        playback, journal = self.playback, self.session.journal
        was_caught_up = playback.is_caught_up
        if self._follower.poll():
            playback.jump(len(journal.entries))
            self.redraw()
        elif not playback.is_caught_up:
            if was_caught_up:
                playback.mark_as_read()
            playback.people = tuple(self._follower.people)
            self.start_clock()

    def tick(self, seconds: float) -> bool:
        """Animates the game, and skips ahead rather than fall a whole turn behind the table."""
        is_far_behind = self.session.journal.turn > self.playback.latest.turn + 1
        return self.play_session(AT_ONCE if is_far_behind else seconds)

    def title_note(self) -> str:
        return "finished" if self.is_waiting() else "live"

    def is_waiting(self) -> bool:
        return self.session.journal.result is not None and self.playback.is_caught_up

    def panel_rows(self, width: int, spare: int) -> int:
        return spare + 2 if self.is_waiting() else spare

    def paint_panel(self, canvas: Canvas, area: Region) -> tuple[str, str]:
        result = self.session.journal.result
        if not (result and self.is_waiting()):
            return super().paint_panel(canvas, area)
        paint_placings(canvas, area, result, self.session.people)
        return result.headline, ""
