"""The line of keys at the foot of a screen, which can be clicked."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from textual.content import Content
from textual.strip import Strip
from textual.style import Style
from textual.visual import Visual
from textual.widget import Widget

from racetui.ui.key_labels import LabelledKey, labelled_keys
from racetui.ui.textual_internals import mark_painted

_HELP_KEY, _WAYS_OUT = "question_mark", ("escape", "q")
_MOST_KEPT = 8


class Hint(NamedTuple):
    """A label and the keys that share it, each as its name and the key that a click presses."""

    label: str
    keys: Sequence[tuple[str, str]]


class KeyBar(Widget):
    """Shows the screen's labelled bindings, and follows them as they change.

    Textual's Footer mounts a widget for each key whenever a binding changes, which in a game is at
    every question, and it lets the way out run off a narrow screen.
    """

    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.auto_links = False
        self._hints: list[Hint] | None = None
        self._are_hints_new = False
        """Whether `_hints` were found for the coming render, which then need not find them."""
        self._drawn: dict[object, Strip] = {}

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, self._follow_bindings)

    def render(self) -> Content:
        return self.hints(self.size.width)

    def render_line(self, y: int) -> Strip:
        """Renders the bar from a cache, since the same few lines come back at every question."""
        mark_painted(self)
        line, width, style = self.render(), self.size.width, self.visual_style
        look = (line.plain, tuple(line.spans), width, style, self.app.theme)
        if look not in self._drawn:
            if len(self._drawn) >= _MOST_KEPT:
                self._drawn.clear()
            strips = Visual.to_strips(self, line, width, 1, style)
            self._drawn[look] = strips[0] if strips else Strip.blank(width, style.rich_style)
        return self._drawn[look]

    def hints(self, width: int) -> Content:
        """The keys as they stand, in at most `width` columns."""
        if self._hints is None or not self._are_hints_new:
            self._hints = self._current_hints()
        self._are_hints_new = False
        return hint_line(self._hints, width)

    def _follow_bindings(self, _: object) -> None:
        # While another window is in front, Textual takes the focus from every widget.
        if self.app.app_focus and (hints := self._current_hints()) != self._hints:
            self._hints, self._are_hints_new = hints, True
            self.refresh()

    def _current_hints(self) -> list[Hint]:
        keys = labelled_keys(self.screen)
        shown = [each for each in keys if each.binding.show or not each.binding.tooltip]
        return [
            Hint(label, [(each.name, each.binding.key) for each in sharing])
            for label, sharing in groupby(sorted(shown, key=_place), lambda each: each.label)
        ]


def hint_line(hints: Sequence[Hint], width: int) -> Content:
    """As many hints as fit. The last two, which are help and the way out, always stay."""
    parts = [_hint_text(each.label, tuple(each.keys)) for each in hints]
    while len(parts) > 2 and sum(each.cell_length for each in parts) > width:
        del parts[-3]
    return Content().join(parts)


def _place(key: LabelledKey) -> int:
    """A key's rank in the bar: arrows first, and help and the way out last."""
    if key.binding.key in _WAYS_OUT:
        return 3
    if key.binding.key == _HELP_KEY:
        return 2
    return 0 if key.is_arrow else 1


@lru_cache(maxsize=64)
def _hint_text(label: str, keys: tuple[tuple[str, str], ...]) -> Content:
    names = [Content.styled(name, "bold $accent").stylize(_presses(key)) for name, key in keys]
    gap = "" if all(name in "↑↓←→" for name, _ in keys) else " "
    words = Content.styled(f" {label}", "$text-muted").stylize(_presses(keys[-1][1]))
    return Content.assemble(" ", Content(gap).join(names), words, " ")


def _presses(key: str) -> Style:
    return Style.from_meta({"@click": f"app.simulate_key({key!r})"})
