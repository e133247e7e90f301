"""A screen that shows a journal: header, board, perhaps roster and log, and a panel at the foot."""

from sys import maxsize
from time import monotonic
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.geometry import Region, Size
from textual.timer import Timer

from racetui.engine.prompts import Prospect
from racetui.engine.views import View
from racetui.session.session import Session
from racetui.storage.settings import Speed
from racetui.ui.boards.board import Scene, board_for
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Line, Span, length, write
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.play.dice_panel import paint_dice_panel
from racetui.ui.screens.play.heading import Heading, paint_heading
from racetui.ui.screens.play.log_panel import paint_log
from racetui.ui.screens.play.playback import Playback
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.too_small import NARROW, STANDARD, at_least

THINKING_SLICE = 0.04
"""The longest that drivers may keep the screen from a key, in seconds, plus one decision."""

FRAME_ROWS = 3
"""The header, the panel's heading and the key bar."""

LEAST_BOARD_ROWS = 7
_LEAST_ARTWORK_ROWS = 5
_ROOM_FOR_DICE = 8
"""A log with fewer rows needs them all to say what happened."""
_STILL_AFTER = 2
"""Scenery that moves in steps can be the same for one frame, but not for this many."""
AT_ONCE = float("inf")
PACES = {Speed.SLOW: 0.6, Speed.NORMAL: 1, Speed.FAST: 2, Speed.FASTEST: 5, Speed.OFF: AT_ONCE}


class _Middle(Container):
    """The roster and the log, side by side."""

    BLANK = True


class JournalScreen(BaseScreen[None]):
    """The base of the screens that animate a session's journal.

    All motion runs on one clock, which stops when there is nothing to show. Subclasses say what
    time does (`tick`) and what the panel holds.
    """

    BLANK = True
    """Its widgets cover it, so Textual need not render what is behind them."""
    KEEPS_ROSTER: ClassVar[bool] = True
    """Whether the roster and the log stay on a wide screen, even if the board could do without."""
    BANNER_ROWS: ClassVar[int] = 0
    """The rows under the header that `paint_banner` fills."""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("less_than_sign,minus", "change_speed(-1)", "speed"),
        Binding("greater_than_sign,plus,equals_sign", "change_speed(1)", "speed"),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.board = board_for(session.info, session.setup)
        self.playback = Playback(session.journal, self.board, session.mode.turn_word)
        self.SMALLEST = NARROW if self.board.stands_alone and not self._is_for_a_table else STANDARD
        self.header = CanvasWidget(self._paint_header)
        self.header.styles.height = 1
        self._banner = CanvasWidget(self.paint_banner)
        self._banner.styles.height = self.BANNER_ROWS
        self.picture = CanvasWidget(lambda canvas: self.board.paint(canvas, self._scene()), "board")
        self._roster = CanvasWidget(
            lambda canvas: self.board.paint_roster(canvas, self._scene()), "roster"
        )
        self._log = CanvasWidget(self._paint_log, "log")
        self.panel = CanvasWidget(self._paint_panel, "panel")
        self._middle = _Middle(self._roster, self._log, id="middle")
        self.log_scroll = 0
        """How many rows the wheel has taken the log back."""
        self._board_rows = maxsize
        self._clock: Timer | None = None
        self._rate = 0
        self._still_frames = 0
        self._last_tick = 0.0
        self._told: object = None
        self._labels: object = None

    def compose(self) -> ComposeResult:
        self._lay_out()
        yield self.header
        yield self._banner
        yield self.picture
        yield self._middle
        yield self.panel
        yield KeyBar()

    # For subclasses

    def tick(self, seconds: float) -> bool:
        """Moves on by so much playing time, and says whether the clock should keep going."""
        raise NotImplementedError

    def play_session(self, seconds: float, stop_for_moves: bool = True) -> bool:
        """Animates for so long, stepping the session as needed. False once there is no more."""
        deadline = monotonic() + THINKING_SLICE
        while True:
            seconds = self.playback.advance(seconds)
            if not self.playback.is_caught_up or monotonic() > deadline:
                return True
            if not self.session.step(stop_for_moves) and self.playback.is_caught_up:
                return False

    def asked(self) -> str:
        """The runner whose question is on screen."""
        return ""

    def preview(self) -> Prospect | None:
        """Where the answer that is highlighted would lead."""
        return None

    def panel_rows(self, width: int, spare: int) -> int:
        """How many rows the panel's contents need. Up to `spare` rows cost the log nothing."""
        return spare

    def paint_panel(self, canvas: Canvas, area: Region) -> Heading:
        """Paints the panel below its first row, and returns the heading for that row."""
        return paint_dice_panel(canvas, area, self.playback.story), ""

    def paint_banner(self, canvas: Canvas) -> None:
        """Paints what is at stake in this game, for a screen that has `BANNER_ROWS`."""

    def title_note(self) -> str:
        """What the header says at its right."""
        return ""

    def header_note(self) -> Line:
        """The same in colour, for a screen that has more to show there than a word."""
        note = self.title_note()
        return [Span(f"{note} ", self.racetui.palette.dim)] if note else []

    def is_waiting(self) -> bool:
        """Whether the panel is what the player should be looking at."""
        return False

    # The clock

    @property
    def pace(self) -> float:
        return PACES[self.racetui.settings.animation]

    def start_clock(self) -> None:
        if self._clock is None:
            self._last_tick = monotonic()
            self._wind()

    def _wind(self) -> None:
        self._rate = round(self.racetui.frames_per_second)
        self._clock = self.set_interval(1 / self._rate, self._on_tick)

    def _on_tick(self) -> None:
        """Shows the next frame. The same timer serves for as long as the rate stays the same."""
        clock, self._clock = self._clock, None
        if clock is None:  # A tick can still arrive after the clock has stopped.
            return
        if not self.is_active:
            clock.stop()
            return
        now = monotonic()
        seconds, self._last_tick = max(now - self._last_tick, 0.001), now
        # A tick may itself start the clock again.
        goes_on = self.tick(seconds * self.pace) and self._clock is None
        if goes_on and self._rate == round(self.racetui.frames_per_second):
            self._clock = clock
        else:
            clock.stop()
            if goes_on:
                self._wind()
        self.redraw(only_motion=self._clock is not None)

    def action_change_speed(self, by: int) -> None:
        speeds = list(Speed)
        index = speeds.index(self.racetui.settings.animation) + by
        self.racetui.change_settings(animation=speeds[max(min(index, len(speeds) - 1), 0)])
        self.app.clear_notifications()
        self.racetui.toast(f"Animation: {self.racetui.settings.animation}", "information")

    # Drawing

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._scroll_log(event, 1)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._scroll_log(event, -1)

    def _scroll_log(self, event: events.MouseEvent, rows: int) -> None:
        if self._log.region.contains_point(event.screen_offset):
            self.log_scroll = max(self.log_scroll + rows, 0)
            self._log.repaint()

    def on_resize(self) -> None:
        self._board_rows = maxsize
        self.redraw()

    @property
    def room(self) -> Size:
        """The size that the screen is laid out at."""
        return at_least(self.app.size, self.SMALLEST)

    @property
    def _is_for_a_table(self) -> bool:
        return self.session.is_on_table or self.session.takes_real_dice

    @property
    def shows_roster(self) -> bool:
        """Whether the roster and the log are on screen. If not, the board has their room."""
        is_wanted = self.KEEPS_ROSTER or not self.board.stands_alone
        return self._is_for_a_table or (is_wanted and self.room.width >= STANDARD.width)

    @property
    def usual_board_rows(self) -> int:
        """The board's height over a roster. A table wants its log more than it wants artwork."""
        rows = self.board.height(self.room.height)
        is_halved = self.session.is_on_table and self.board.is_artwork
        return max(rows // 2, _LEAST_ARTWORK_ROWS) if is_halved else rows

    def redraw(self, only_motion: bool = False) -> None:
        """Paints what has changed. Between beats, only the board can have.

        A board that is standing still is painted at every second frame, until it moves.
        """
        playback = self.playback
        told = (playback.shown, len(playback.latest.sentences), id(playback.view))
        if only_motion and told == self._told:
            sits_out = self._still_frames >= _STILL_AFTER and self._still_frames % 2 == 0
            has_moved = not sits_out and self.picture.repaint()
            self._still_frames = 0 if has_moved else self._still_frames + 1
            return
        self._told, self._still_frames = told, 0
        self.picture.repaint()
        self._lay_out()
        middle = (self._roster, self._log) if self.shows_roster else ()
        for widget in (self.header, self._banner, *middle, self.panel):
            widget.repaint()
        self.relabel_keys()

    def relabel_keys(self) -> None:
        if (labels := self.key_labels()) != self._labels:
            self._labels = labels
            self.refresh_bindings()

    def _lay_out(self) -> None:
        width, height = self.room
        spare = 4 if height < 32 else 6
        panel = max(self.panel_rows(width - 2, spare), spare)
        left = height - FRAME_ROWS - self.BANNER_ROWS - panel
        if self.shows_roster:
            # The picture gives way to the roster, and stays small so as not to keep jumping.
            for_picture = max(left - self.board.roster_rows(self.playback.view), LEAST_BOARD_ROWS)
            left = self._board_rows = min(self._board_rows, self.usual_board_rows, for_picture)
            self._roster.styles.width = self.board.roster_width(width)
        self._middle.display = self.shows_roster
        self.picture.styles.height = left
        self.panel.styles.height = panel + 1

    def _scene(self) -> Scene[View]:
        return self.playback.scene(self.asked(), self.preview())

    def _paint_header(self, canvas: Canvas) -> None:
        note = self.header_note()
        left = Canvas(canvas.width - length(note), 1, canvas.palette)
        self.board.paint_header(left, self._scene(), self.session.header.title)
        canvas.fill(0, 0, canvas.width, 1, canvas.palette.panel)
        canvas.paste(0, 0, left)
        write(canvas, left.width, 0, note)

    def _paint_log(self, canvas: Canvas) -> None:
        detail = self.racetui.settings.log
        has_dice = self._is_for_a_table or canvas.height >= _ROOM_FOR_DICE
        self.log_scroll = paint_log(canvas, self.playback, detail, self.log_scroll, has_dice)

    def _paint_panel(self, canvas: Canvas) -> None:
        heading = self.paint_panel(canvas, Region(1, 1, canvas.width - 2, canvas.height - 1))
        if self.shows_roster or any(heading):
            paint_heading(canvas, 0, heading, self.is_waiting())
