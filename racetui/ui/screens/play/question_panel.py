"""The play screen's question panel: it shows the open question, dice form or moves."""

from textual.geometry import Region

from racetui.engine.prompts import Prompt
from racetui.schema import printable
from racetui.session.dice_form import LONGEST_ENTRY, DiceForm
from racetui.session.session import Question, Session
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.screens.play.moves_layout import Heading, MovesLayout, lay_out_moves, paint_moves
from racetui.ui.screens.play.prompt_view import PromptView
from racetui.ui.screens.table.painting import form_rows, paint_form
from racetui.ui.theme.palette import Palette


class QuestionPanel:
    """The question, dice form or moves that a session had for its viewer at the last `open`."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.question: Question | None = None
        self.prompt_view: PromptView | None = None
        self.is_answered = False
        """Whether the question has its answer, and is only waiting to be replaced."""
        self.dice_form: DiceForm | None = None
        self.dice_as_numbers: bool | None = False
        self.moves_layout = MovesLayout([], 0, False)

    def open(self) -> None:
        self.dice_form = self._session.dice_form()
        if self.dice_form:
            self.dice_form.as_numbers = self.dice_as_numbers
        self.show(None if self.dice_form else self._session.question)

    def show(self, question: Question | None) -> None:
        self.question, self.prompt_view, self.is_answered = question, None, False
        if question:
            self.prompt_view = self._view_of(question.prompt)

    def _view_of(self, prompt: Prompt) -> PromptView:
        """The view that suits a prompt. Each is imported when needed, for a quicker start."""
        if prompt.parts:
            from racetui.ui.screens.play.plan_view import PlanView

            return PlanView(prompt)
        if prompt.reader:
            from racetui.ui.screens.play.typed_view import TypedView

            return TypedView(prompt)
        if any(offer.key for offer in prompt.offers):
            from racetui.ui.screens.play.shortlist_view import ShortlistView

            return ShortlistView(prompt, is_folded=not self._session.is_on_table)
        return PromptView(prompt)

    def clear(self) -> None:
        self.question = self.prompt_view = self.dice_form = None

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

    def paste(self, text: str) -> None:
        """Types text into whatever takes text. It answers nothing, even if it ends a line."""
        pasted = printable(" ".join(text.split()))[:LONGEST_ENTRY]
        if form := self.form_in_front:
            form.blank.typed = (form.blank.typed + pasted)[:LONGEST_ENTRY]
        elif (view := self.view_in_front) and view.prompt.reader:
            for character in pasted:
                view.typed(character)

    @property
    def who(self) -> str:
        """The runner who is being asked."""
        if self.dice_form:
            return self.dice_form.blank.asked.roll.who
        return self.question.who if self.question else ""

    def lay_out(self, room: Region, spare: int, names: dict[str, str], palette: Palette) -> int:
        """Fits the contents to the room, and returns the rows that they take."""
        rows = 0
        if self.dice_form:
            rows = form_rows(self.dice_form, room.width, spare)
        elif self.prompt_view:
            rows = self.prompt_view.rows_needed(room.width, spare)
        layout = self.moves_layout = lay_out_moves(self._session.moves, names, palette, room, rows)
        if not layout.lines:
            return rows
        return len(layout.lines) if layout.alone else len(layout.lines) + 1 + rows

    def paint(self, canvas: Canvas, area: Region) -> Heading:
        layout, heading = self.moves_layout, self._heading()
        if layout.lines:
            area = paint_moves(canvas, area, layout, heading)
            more = len(self._session.moves) - layout.count
            heading = "On the table", f"{more} more" if more else ""
        if self.dice_form and not layout.alone:
            paint_form(canvas, area, self.dice_form)
        elif self.prompt_view and not layout.alone:
            self.prompt_view.paint(canvas, area)
        return heading

    def _heading(self) -> Heading:
        if form := self.dice_form:
            roll = form.blank.asked.roll
            return f"Roll for {form.game.name_of(roll.who)}: {form.title}", roll.rule
        if not (self.question and self.prompt_view):
            return "", ""
        question, prompt = self.question, self.question.prompt
        is_in_doubt = self._session.is_on_table or len(self._session.seats) > 1
        title = prompt.title
        if is_in_doubt and not question.is_overruling:
            title = prompt.addressed_to(question.name)
        if self.is_answered:
            return title, "playing on…"
        chance = "" if prompt.is_amount else self.prompt_view.chance_of
        return title, "  ".join(filter(None, [chance and f"% {chance}", prompt.rule]))
