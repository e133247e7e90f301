"""A screen that shows a journal: title, board, roster, log, and a panel at the foot."""

from collections.abc import Sequence
from sys import maxsize
from time import monotonic
from typing import ClassVar

from rich.cells import cell_len
from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.geometry import Region
from textual.timer import Timer

from racetui.engine.views import View
from racetui.session.session import Session
from racetui.storage.settings import Speed
from racetui.ui.boards.board import Scene, board_for
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.play.dice_panel import paint_dice_panel
from racetui.ui.screens.play.log_panel import paint_log
from racetui.ui.screens.play.panel_key_bar import PanelKeyBar
from racetui.ui.screens.play.playback import Playback
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.title_bar import TitleBar

THINKING_SLICE = 0.04
"""The longest that drivers may keep the screen from a key, in seconds, plus one decision."""

FRAME_ROWS = 3
"""The title line and the panel's borders."""

LEAST_BOARD_ROWS = 7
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
    IS_READY_AT_ONCE: ClassVar[bool] = True
    """Its first layout is final, so an app that starts here may show its very first frame."""
    BANNER_ROWS: ClassVar[int] = 0
    """The rows under the title that `paint_banner` fills."""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("plus,equals_sign", "change_speed(1)", "speed"),
        Binding("minus", "change_speed(-1)", "speed"),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.board = board_for(session.info, session.setup)
        self.playback = Playback(session.journal, self.board, session.mode.turn_word)
        self._title = TitleBar(session.header.title)
        self._banner = CanvasWidget(self.paint_banner)
        self._banner.styles.height = self.BANNER_ROWS
        self._board_canvas = CanvasWidget(
            lambda canvas: self.board.paint(canvas, self._scene()), "board"
        )
        self._roster = CanvasWidget(
            lambda canvas: self.board.paint_roster(canvas, self._scene()), "roster"
        )
        self._log = CanvasWidget(self.paint_log, "log")
        self.panel = CanvasWidget(self._paint_panel, "panel")
        self._key_bar = PanelKeyBar()
        self.log_scroll = 0
        """How many rows the wheel has taken the log back."""
        self._board_rows = maxsize
        self._clock: Timer | None = None
        self._last_tick = 0.0
        self._told: object = None
        self._labels: object = None

    def compose(self) -> ComposeResult:
        self._lay_out()
        yield self._title
        yield self._banner
        yield self._board_canvas
        yield _Middle(self._roster, self._log, id="middle")
        yield self.panel
        yield self._key_bar

    @on(events.ScreenResume)
    def _skip_first_restyle(self, event: events.ScreenResume) -> None:
        if not self.stack_updates:
            event.refresh_styles = False  # Its widgets have only just been given theirs.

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

    def panel_rows(self, width: int, spare: int) -> int:
        """How many rows the panel's contents need. Up to `spare` rows cost the log nothing."""
        return spare

    def paint_panel(self, canvas: Canvas, area: Region) -> tuple[str, str]:
        """Paints the inside of the panel, and returns its title and a note for its corner."""
        return paint_dice_panel(canvas, area, self.playback.story), ""

    def paint_banner(self, canvas: Canvas) -> None:
        """Paints what is at stake in this game, for a screen that has `BANNER_ROWS`."""

    def paint_log(self, canvas: Canvas) -> None:
        detail, briefing = self.racetui.settings.log, self.log_briefing()
        self.log_scroll = paint_log(canvas, self.playback, detail, briefing, self.log_scroll)

    def log_briefing(self) -> Sequence[str]:
        """What fills the rows that the log does not need yet."""
        return ()

    def title_note(self) -> str:
        """What the title line says at its right."""
        speed = self.racetui.settings.animation
        pace = "" if speed is Speed.NORMAL else f"animation {speed}"
        return f"{pace}  {self.session.seed_note}".strip()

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

    def stop_clock(self) -> None:
        if self._clock:
            self._clock.stop()
            self._clock = None

    def _wind(self) -> None:
        self._clock = self.set_timer(1 / self.racetui.frames_per_second, self._on_tick)

    def _on_tick(self) -> None:
        self.stop_clock()
        if not self.is_active:
            return
        now = monotonic()
        seconds, self._last_tick = max(now - self._last_tick, 0.001), now
        if self.tick(seconds * self.pace) and self._clock is None:
            self._wind()
        self.redraw(only_motion=self._clock is not None)

    def action_change_speed(self, by: int) -> None:
        speeds = list(Speed)
        index = speeds.index(self.racetui.settings.animation) + by
        self.racetui.change_settings(animation=speeds[max(min(index, len(speeds) - 1), 0)])
        self.redraw()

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

    def redraw(self, only_motion: bool = False) -> None:
        """Paints what has changed. Between beats, only the board can have."""
        playback = self.playback
        self._board_canvas.repaint()
        told = (playback.shown, len(playback.latest.sentences), id(playback.view))
        if only_motion and told == self._told:
            return
        self._told = told
        self._lay_out()
        self._title.show(self.session.header.title, playback.view.status(), self.title_note())
        for widget in (self._banner, self._roster, self._log, self.panel):
            widget.repaint()
        self._key_bar.light(self.is_waiting())
        if (labels := self.key_labels()) != self._labels:
            self._labels = labels
            self.refresh_bindings()

    def redraw_panel(self) -> None:
        """Paints only the panel now, and all the rest at the clock's next tick."""
        self._told = None
        self.panel.repaint()

    def _lay_out(self) -> None:
        width, height = self.app.size
        spare = 4 if height < 32 else 6
        panel = max(self.panel_rows(width - 4, spare), spare)
        # The picture gives way to the roster, and stays small so as not to jump at each question.
        left = height - FRAME_ROWS - panel - self.board.roster_rows(self.playback.view)
        left -= self.BANNER_ROWS
        self._board_rows = min(
            self._board_rows, self.board.height(height), max(left, LEAST_BOARD_ROWS)
        )
        self._board_canvas.styles.height = self._board_rows
        self._roster.styles.width = self.board.roster_width(width)
        self.panel.styles.height = panel + 1

    def _scene(self) -> Scene[View]:
        return self.playback.scene(self.asked())

    def _paint_panel(self, canvas: Canvas) -> None:
        palette, width, height = canvas.palette, canvas.width, canvas.height + 1
        canvas.box(0, 0, width, height, palette.accent if self.is_waiting() else palette.line)
        title, note = self.paint_panel(canvas, Region(2, 1, width - 4, height - 2))
        colour = palette.text if self.is_waiting() else palette.dim
        x = canvas.text(2, 0, title and f" {title} ", colour, bold=True, width=width - 4)
        start = width - cell_len(note) - 4
        if note and start > x:
            canvas.text(start, 0, f" {note} ", palette.dim)
