"""The players' screen: a game that is open elsewhere, live and without the referee's secrets."""

from textual.app import ComposeResult
from textual.geometry import Region
from textual.screen import Screen

from racetui.session.follower import POLL_SECONDS, Follower
from racetui.session.lookout import LOOK_SECONDS, Lookout
from racetui.session.miniatures import last_answer, moves_between
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Line, Span, write
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.play.journal_screen import AT_ONCE, JournalScreen
from racetui.ui.screens.result.podium import paint_placings
from racetui.ui.screens.table.painting import move_lines
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar


def players_screen(lookout: Lookout) -> Screen[None]:
    """The screen for the game that a lookout has found, or for waiting until it finds one."""
    return WatchScreen(lookout, lookout.follower) if lookout.follower else NoGameScreen(lookout)


def _keep_looking(screen: Screen[None], lookout: Lookout) -> None:
    def look() -> None:
        if screen.is_active and lookout.look():
            screen.app.switch_screen(players_screen(lookout))

    screen.set_interval(LOOK_SECONDS, look)


class NoGameScreen(BaseScreen[None]):
    """What the players see until the referee starts a game."""

    def __init__(self, lookout: Lookout) -> None:
        super().__init__()
        self._lookout = lookout

    def compose(self) -> ComposeResult:
        yield TitleBar("The players' screen")
        page = CanvasWidget(self._paint)
        page.styles.height = "1fr"
        yield page
        yield KeyBar()

    def on_mount(self) -> None:
        _keep_looking(self, self._lookout)

    def _paint(self, canvas: Canvas) -> None:
        y = canvas.height // 2 - 1
        canvas.centred(y, "Waiting for a game", canvas.palette.accent)
        canvas.centred(y + 1, "It shows here as soon as the referee starts it.", canvas.palette.dim)


class WatchScreen(JournalScreen):
    """A screen that animates whatever a save gains, and stays on the podium until the next game.

    At a table, its panel lists the moves for the miniatures whenever no dice are being shown.
    """

    def __init__(self, lookout: Lookout, follower: Follower) -> None:
        super().__init__(follower)
        self._lookout, self._follower = lookout, follower
        self.playback.people = tuple(follower.people)

    def on_mount(self) -> None:
        self.set_interval(POLL_SECONDS, self._poll)
        _keep_looking(self, self._lookout)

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
        if self.is_waiting():
            return spare + 2
        new, _ = self._move_lines(width)
        return max(min(len(new), self.app.size.height // 3), spare)

    def paint_panel(self, canvas: Canvas, area: Region) -> tuple[str, str]:
        result = self.session.journal.result
        if result and self.is_waiting():
            paint_placings(canvas, area, result, self.session.people)
            return result.headline, ""
        new, earlier = self._move_lines(area.width)
        if not (new or earlier):
            return super().paint_panel(canvas, area)
        for y, line in enumerate([*earlier, *new][-area.height :], area.y):
            write(canvas, area.x, y, line, area.width)
        unseen = len(new) - area.height
        return "On the table", f"{unseen} earlier lines are on the referee's screen" * (unseen > 0)

    def _move_lines(self, width: int) -> tuple[list[Line], list[Line]]:
        """The moves since a person last answered, and dimmed, those that led up to that.

        The earlier ones stay because the referee may answer before every car has been moved.
        """
        if not (self.session.is_on_table and self.playback.is_caught_up):
            return [], []
        journal, palette = self.session.journal, self.racetui.palette
        end = len(journal.entries)
        answer = last_answer(journal, end)
        start = max(journal.turn_start(max(journal.turn_start(answer), 1)), 1)
        new, earlier = (
            move_lines(moves_between(journal, *span), self.playback.story.names, palette, width)
            for span in ((answer, end), (start, answer))
        )
        return new, [[Span(span.text, palette.dim) for span in line] for line in earlier]
