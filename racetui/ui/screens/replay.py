"""Watching a saved game, forwards and backwards, from its recorded views alone."""

from bisect import bisect_left, bisect_right
from time import monotonic
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.geometry import Region

from racetui.engine.events import Weight
from racetui.engine.journal import Checkpoint, Journal
from racetui.session.session import Session
from racetui.storage.saves.loading import Save
from racetui.ui.drawing.canvas import Canvas, cut, filled
from racetui.ui.drawing.spans import Span, named, wrapped, write
from racetui.ui.key_labels import KeyLabels
from racetui.ui.screens.play.journal_screen import AT_ONCE, JournalScreen
from racetui.ui.screens.play.log_screen import LogScreen

STILL_SECONDS = 0.5
"""How long each step stays up while a replay plays with animation off."""


class ReplayScreen(JournalScreen):
    """A replay. Its session's journal is the save's, as far as the reader has got."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)", "step"),
        Binding("right", "step(1)", "step"),
        Binding("up,pageup", "turn(-1)", "turn"),
        Binding("down,pagedown", "turn(1)", "turn"),
        Binding("space,enter", "play", "play"),
        Binding("left_square_bracket", "highlight(-1)", "highlight"),
        Binding("right_square_bracket", "highlight(1)", "highlight"),
        Binding("home", "end(False)", "jump"),
        Binding("end", "end(True)", "jump"),
        Binding("w,l", "why", "why"),
    ]

    def __init__(self, save: Save) -> None:
        self._whole = save.journal
        entries = save.journal.entries
        self._so_far = Journal(entries[:1])
        super().__init__(Session(save.info, save.header, save.setup, self._so_far))
        ends, counted = {1, len(entries)}, list(enumerate(entries, 1))
        self._steps = sorted(ends | {n for n, each in counted if any(b.text for b in each.beats)})
        self._turns = sorted(ends | {n for n, each in counted if isinstance(each, Checkpoint)})
        dramatic = {
            n for n, each in counted if any(b.weight is Weight.DRAMATIC for b in each.beats)
        }
        self._highlights = sorted(ends | dramatic)
        self.is_playing = False
        self._stepped = 0.0

    @property
    def position(self) -> int:
        """How many entries have happened."""
        return len(self._so_far.entries)

    @property
    def _is_at_end(self) -> bool:
        return self.position == len(self._whole.entries)

    def on_screen_resume(self) -> None:
        self.start_clock()

    def tick(self, seconds: float) -> bool:
        while True:
            seconds = self.playback.advance(seconds)
            if not self.playback.is_caught_up:
                return True
            self.is_playing &= not self._is_at_end
            if not self.is_playing:
                return False
            if seconds == AT_ONCE and monotonic() < self._stepped + STILL_SECONDS:
                return True
            self._step_on()

    def _step_on(self) -> None:
        self._stepped = monotonic()
        target = _beside(self._steps, self.position, 1)
        self.playback.news = len(self.playback.story.paragraphs) - 1
        self._so_far.entries += self._whole.entries[self.position : target]

    def _jump(self, position: int) -> None:
        self._so_far.entries[:] = self._whole.entries[:position]
        self.playback.jump(position)
        self.redraw()

    def action_play(self) -> None:
        if self._is_at_end and not self.is_playing:
            self._jump(1)
        self.is_playing = not self.is_playing
        self.start_clock()
        self.redraw()

    def action_step(self, by: int) -> None:
        self.is_playing = False
        if by < 0:
            self._jump(_beside(self._steps, self.position, by))
            return
        self.playback.advance(AT_ONCE)
        self._step_on()
        self.playback.advance(AT_ONCE if self.pace == AT_ONCE else 0.0)
        self.start_clock()
        self.redraw()

    def action_turn(self, by: int) -> None:
        self._jump(_beside(self._turns, self.position, by))

    def action_highlight(self, by: int) -> None:
        """Plays the next dramatic moment, or the one before, from the step that leads to it."""
        target = _beside(self._highlights, self.position, by)
        self._jump(_beside(self._steps, target, -1))
        if target > 1:
            self.action_step(1)

    def action_end(self, is_last: bool) -> None:
        self._jump(len(self._whole.entries) if is_last else 1)

    def action_why(self) -> None:
        self.app.push_screen(LogScreen(self.session, self.playback.shown))

    def paint_panel(self, canvas: Canvas, area: Region) -> tuple[str, str]:
        step, steps = self._steps_done(), len(self._steps) - 1
        if self._is_at_end and self.playback.is_caught_up:
            title = "The end" if self._whole.result else "The save stops here"
            self._paint_ending(canvas, area)
        elif self.position == 1:
            title = "Replay"
            day = self.session.header.started[:10]
            played = f"Played on {day}. Space plays it, and ] skips to the next highlight."
            canvas.text(area.x, area.y, played, width=area.width)
        else:
            # The log leaves out routine sentences, and a step must always show what it was.
            super().paint_panel(canvas, area)
            title = "".join(self.playback.latest.sentences[-1:]) or "Replay"
        count = f"{step}/{steps}"
        bar = canvas.width // 4
        full = filled(bar, step / max(steps, 1))
        return cut(title, canvas.width - bar - len(count) - 7), f"{'■' * full:·<{bar}} {count}"

    def _steps_done(self) -> int:
        return bisect_right(self._steps, self.position) - 1

    def _paint_ending(self, canvas: Canvas, area: Region) -> None:
        palette, result = canvas.palette, self._whole.result
        headline = result.headline if result else "This game is unfinished, and can be resumed."
        lines = wrapped([Span(headline, palette.accent, bold=True)], area.width)
        if result:
            order = "  ".join(
                f"{n}.\u00a0{each.name}" for n, each in enumerate(result.standings, 1)
            )
            lines += wrapped(
                named(order, self.playback.story.names, palette, palette.dim), area.width
            )
        for y, line in enumerate(lines[: area.height], area.y):
            write(canvas, area.x, y, line)

    def key_labels(self) -> KeyLabels:
        return {"play": "pause" if self.is_playing else "play"}


def _beside(stops: list[int], position: int, by: int) -> int:
    """The nearest stop after this position, or before it."""
    index = bisect_right(stops, position) if by > 0 else bisect_left(stops, position) - 1
    return stops[max(min(index, len(stops) - 1), 0)]
