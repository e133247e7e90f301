"""The play screen's question panel: it shows the open question, dice form or moves."""

from textual.geometry import Region

from racetui.engine.prompts import Prompt
from racetui.engine.questions import TABLE
from racetui.games.car.text.recap import Recap
from racetui.schema import printable
from racetui.session.dice_form import LONGEST_ENTRY, DiceForm
from racetui.session.recap import recap_for
from racetui.session.session import Question, Session
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import write
from racetui.ui.screens.play.hand_view import HandView
from racetui.ui.screens.play.heading import Heading
from racetui.ui.screens.play.line_view import LineView
from racetui.ui.screens.play.moves_layout import MovesLayout, lay_out_moves, paint_moves
from racetui.ui.screens.play.prompt_view import AddButton, PromptView
from racetui.ui.screens.play.tips import Tip, tip_lines
from racetui.ui.screens.play.typed_view import TypedView
from racetui.ui.screens.table.painting import form_rows, paint_form
from racetui.ui.theme.palette import Palette


class QuestionPanel:
    """The question, dice form or moves that a session had for its viewer at the last `open`."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.question: Question | None = None
        self.prompt_view: PromptView | None = None
        self.recap: Recap | None = None
        self.lesson: Tip | None = None
        """A line that teaches something at this question."""
        self.dice_form: DiceForm | None = None
        self.dice_as_numbers: bool | None = False
        self.moves_layout = MovesLayout([], 0, False)

    def open(self) -> None:
        self.dice_form = self._session.dice_form()
        if self.dice_form:
            self.dice_form.as_numbers = self.dice_as_numbers
        self.show(None if self.dice_form else self._session.question)

    def show(self, question: Question | None) -> None:
        self.question, self.prompt_view = question, None
        if question:
            self.prompt_view = self._view_of(question.prompt)
            self.recap = recap_for(self._session.journal, question.who)

    def _view_of(self, prompt: Prompt) -> PromptView:
        if prompt.reader:
            return TypedView(prompt)
        return LineView(prompt) if prompt.is_line else HandView(prompt, self._session.is_on_table)

    def clear(self) -> None:
        self.question = self.prompt_view = self.dice_form = self.lesson = None

    @property
    def is_waiting(self) -> bool:
        return bool(self.question or self.dice_form or self._session.moves)

    @property
    def form_in_front(self) -> DiceForm | None:
        """The dice form, unless moves for the miniatures stand in front of it."""
        return None if self.moves_layout.alone else self.dice_form

    @property
    def view_in_front(self) -> PromptView | None:
        return None if self.moves_layout.alone else self.prompt_view

    @property
    def hand_in_front(self) -> HandView | None:
        return view if isinstance(view := self.view_in_front, HandView) else None

    @property
    def tip(self) -> Tip | None:
        """The line above the cards: the hint if it is open, or else the lesson."""
        view = self.hand_in_front
        return ("Hint", view.advice.reason) if view and view.advice else self.lesson

    @property
    def who(self) -> str:
        """The runner who is being asked."""
        if self.dice_form:
            return self.dice_form.blank.asked.roll.who
        return self.question.who if self.question else ""

    @property
    def is_in_doubt(self) -> bool:
        """Whether the heading must say whose question this is."""
        is_overruling = self.question is not None and self.question.is_overruling
        return is_overruling or self._session.is_on_table or len(self._session.seats) > 1

    def paste(self, text: str) -> None:
        """Types text into whatever takes text. It answers nothing, even if it ends a line."""
        pasted = printable(" ".join(text.split()))
        if form := self.form_in_front:
            form.blank.typed = (form.blank.typed + pasted)[:LONGEST_ENTRY]
        elif isinstance(view := self.view_in_front, TypedView):
            view.text = (view.text + pasted)[:LONGEST_ENTRY]

    def lay_out(self, room: Region, spare: int, names: dict[str, str], palette: Palette) -> int:
        """Fits the contents to the room, and returns the rows that they take."""
        rows = 0
        if self.dice_form:
            rows = form_rows(self.dice_form, room.width, spare)
        elif self.prompt_view:
            tip = len(tip_lines(self.tip, room.width, palette))
            rows = tip + self.prompt_view.rows_needed(room.shrink((tip, 0, 0, 0)))
        layout = self.moves_layout = lay_out_moves(self._session.moves, names, palette, room, rows)
        if not layout.lines:
            return rows
        return len(layout.lines) if layout.alone else len(layout.lines) + 1 + rows

    def paint(self, canvas: Canvas, area: Region, button: AddButton) -> Heading:
        layout, heading = self.moves_layout, self.heading()
        if layout.lines:
            area = paint_moves(canvas, area, layout, heading)
            more = len(self._session.moves) - layout.count
            heading = "On the table", f"{more} more" if more else ""
        if form := self.form_in_front:
            paint_form(canvas, area, form)
        elif view := self.view_in_front:
            tip = tip_lines(self.tip, area.width, canvas.palette)
            for y, line in enumerate(tip, area.y):
                write(canvas, area.x, y, line, area.width)
            view.paint(canvas, area.shrink((len(tip), 0, 0, 0)), button)
        return heading

    def heading(self) -> Heading:
        """The question. Only a table, which has the rulebook to hand, is told the rule's id."""
        if form := self.dice_form:
            roll = form.blank.asked.roll
            whose = "" if roll.who == TABLE else f" for {form.game.name_of(roll.who)}"
            return f"Roll{whose}: {form.title}", roll.rule
        if not (question := self.question):
            return "", ""
        prompt, title = question.prompt, question.prompt.title
        if self.is_in_doubt and not question.is_overruling and question.who != TABLE:
            title = prompt.addressed_to(question.name)
        return title, prompt.rule if self._session.is_on_table else ""
