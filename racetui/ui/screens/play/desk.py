"""A stage whose panel holds what the game wants of people: a choice, dice, or moves to make."""

from functools import cached_property

from textual.geometry import Region

from racetui.session import history
from racetui.session.dice_form import DiceForm
from racetui.session.miniatures import Miniatures
from racetui.storage.saves.open_game import OpenGame
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.screens.play import keys
from racetui.ui.screens.play.commentary import paint_log
from racetui.ui.screens.play.journal_screen import JournalScreen
from racetui.ui.screens.play.panel import (
    Heading,
    MovesLayout,
    choice_heading,
    dice_heading,
    lay_out_moves,
    paint_moves,
)
from racetui.ui.screens.play.prompt_view import PromptView
from racetui.ui.screens.table.painting import form_rows, paint_form
from racetui.ui.widgets.bars import Keys

FRAME_ROWS = 3
"""The title line and the panel's borders."""

LEAST_ROSTER_ROWS = 2


class Desk(JournalScreen):
    """Shows a game that is being played. `PlayScreen` moves it on and takes the keys."""

    def __init__(self, opened: OpenGame) -> None:
        super().__init__(opened.info, opened.header, opened.game.setup, opened.game.journal)
        self.opened = opened
        self.game = opened.game
        self.asking: PromptView | None = None
        self.rolling: DiceForm | None = None
        self.miniatures = Miniatures(opened)
        self.moves_layout = MovesLayout([], 0, False)
        self.paused = history.is_held(self.game)

    def play_on(self) -> None:
        """Lets the game run from wherever it now stands."""
        raise NotImplementedError

    @cached_property
    def briefing(self) -> list[str]:
        return self.game.mode.briefing(self.game.setup)

    @property
    def is_watching(self) -> bool:
        """Whether no person has a runner left in the game."""
        people = self.playback.people
        return not any(
            each.who in people and not each.out for each in self.playback.view.standings()
        )

    def asked(self) -> str:
        if self.rolling:
            return self.rolling.blank.asked.roll.who
        return self.game.choice.who if self.asking and self.game.choice else ""

    def is_waiting(self) -> bool:
        return bool(self.asking or self.rolling or self.miniatures.moves)

    def paint_log(self, canvas: Canvas) -> None:
        briefing = self.briefing if self.playback.latest.turn <= 1 else ()
        paint_log(canvas, self.playback, self.racetui.settings.log, briefing)

    def panel_rows(self, width: int, spare: int) -> int:
        question = 0
        if self.rolling:
            question = form_rows(self.rolling, width, spare)
        elif self.asking:
            question = self.asking.rows_needed(width, spare)
        height = self.app.size.height
        room = Region(0, 0, width, height - self.board.height(height) - FRAME_ROWS)
        room = room.shrink((0, 0, LEAST_ROSTER_ROWS, 0))
        moves, names = self.miniatures.moves, self.playback.story.names
        layout = self.moves_layout = lay_out_moves(
            moves, names, self.racetui.palette, room, question
        )
        if not layout.lines:
            return question or spare
        return len(layout.lines) + (0 if layout.alone else 1 + question)

    def paint_panel(self, canvas: Canvas, area: Region) -> Heading:
        layout, heading = self.moves_layout, self._heading()
        if layout.lines:
            area = paint_moves(canvas, area, layout, heading)
            more = len(self.miniatures.moves) - layout.count
            heading = "On the table", f"{more} more" if more else ""
        if layout.alone:
            return heading
        if self.rolling:
            paint_form(canvas, area, self.rolling)
        elif self.asking:
            self.asking.paint(canvas, area)
        elif self.paused and self.game.journal.undone:
            lines = (history.next_step(self.game), f"Redo: {history.redo_label(self.game)}")
            for y, line in enumerate(lines, area.y):
                canvas.text(area.x, y, line, bold=y == area.y, width=area.width)
            return "Held here until you carry on", ""
        else:
            title, _ = super().paint_panel(canvas, area)
            return title, "Paused" if self.paused else ""
        return heading

    def _heading(self) -> Heading:
        if self.rolling:
            return dice_heading(self.rolling)
        if self.asking:
            return choice_heading(self.game, self.asking, self.miniatures.is_on_table)
        return "", ""

    def keys(self) -> Keys:
        if self.moves_layout.alone:
            return keys.MOVES
        if self.rolling:
            return keys.for_dice(self.rolling)
        if self.asking:
            return keys.for_choice(self.asking.prompt)
        if self.game.result and self.playback.is_caught_up:
            return keys.OVER
        if self.paused:
            return keys.HELD if self.game.journal.undone else keys.PAUSED
        return keys.WATCHING if self.is_watching else keys.RUNNING
