"""The whole log. Each line opens to its dice, its decisions and the rules behind them."""

from typing import Any

from rich.console import Group, RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from racetui.engine.events import Weight
from racetui.engine.journal import Journal, Rolled
from racetui.engine.prompts import Prompt
from racetui.engine.story import Paragraph, Story
from racetui.files.rulebook import find_rule
from racetui.modes import ModeInfo
from racetui.ui.bars import KeyBar, TitleBar
from racetui.ui.canvas import Canvas
from racetui.ui.page import Page
from racetui.ui.play.commentary import roll_line
from racetui.ui.prose import Span, named, write
from racetui.ui.reading import as_text, rule_page
from racetui.ui.rows import Rows


class LogScreen(Page[Any]):
    """The last row is the open question, if there is one."""

    def __init__(self, info: ModeInfo, journal: Journal, shown: int, prompt: Prompt | None) -> None:
        super().__init__()
        self._info = info
        self._prompt = prompt
        self.story = Story.of(journal, info.load().turn_word, end=shown)
        told = self.story.paragraphs
        decided = (i for i in reversed(range(len(told))) if told[i].answers and told[i].sentences)
        self.rows = Rows(self._paint_row, len(told) + bool(prompt), next(decided, 0))
        self._explanation = Static()

    def compose(self) -> ComposeResult:
        yield TitleBar("Why", ["The log, with the dice and the rules behind each line"])
        yield self.rows
        with VerticalScroll(id="explanation", classes="reading"):
            yield self._explanation
        yield KeyBar([("↑↓", "line"), ("tab", "scroll the rules"), ("esc", "back")])

    def on_mount(self) -> None:
        self._explain(self.rows.cursor)

    def on_rows_moved(self, moved: Rows.Moved) -> None:
        self._explain(moved.index)

    def on_rows_picked(self) -> None:
        self.focus_next()

    def key_w(self) -> None:
        self.leave()

    def _paint_row(self, canvas: Canvas, y: int, index: int) -> None:
        look, story = canvas.look, self.story
        if self._prompt and index == len(story.paragraphs):
            line = [Span(f"Now: {self._prompt.title}", look.accent)]
        elif (told := story.paragraphs[index]).is_heading:
            line = [Span(f"── {story.text(told)}", look.dim)]
        else:
            colour = look.dim if told.weight is Weight.ROUTINE else look.text
            line = named(story.text(told), story.names, look, colour)
        write(canvas, 2, y, line, canvas.width - 4)

    def _explain(self, index: int) -> None:
        if self._prompt and index == len(self.story.paragraphs):
            parts, rules = [], [self._prompt.rule]
        else:
            told = self.story.paragraphs[index]
            parts, rules = self._workings(told), told.rules
        sections = filter(None, (find_rule(self._info, rule) for rule in rules))
        look = self.racetui.look
        self._explanation.update(Group(*parts, *(rule_page(each.text, look) for each in sections)))
        self.query_one(VerticalScroll).scroll_home(animate=False)

    def _workings(self, told: Paragraph) -> list[RenderableType]:
        look, story = self.racetui.look, self.story
        lines = [named(story.text(told), story.names, look, look.text)]
        for answer in told.answers:
            if not isinstance(answer, Rolled):
                lines += [
                    named(each, story.names, look, look.text) for each in story.explain(answer)
                ]
            else:
                what = " ".join(filter(None, [answer.purpose, answer.rule and f"({answer.rule})"]))
                pool = Span(f"  {what}: {answer.pool}", look.dim)
                lines.append([*roll_line(story, answer, look), pool])
        first, *rest = [as_text(line, look) for line in lines]
        return [first, *(Text("  ") + line for line in rest), Text()]
