"""Short messages in a box over a screen: one that waits for a key, and a yes/no question."""

from collections.abc import Callable, Sequence

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.style import Style
from textual.widgets import Static

from racetui.schema import printable
from racetui.ui.screens.base_screen import BaseScreen, T
from racetui.ui.widgets.buttons import Button
from racetui.ui.widgets.too_small import NARROW

_MOVES = {"left": -1, "up": -1, "shift+tab": -1, "right": 1, "down": 1, "tab": 1}
_FRAME_WIDTH = 6


class MessageCard(BaseScreen[str]):
    """A message that any key closes. Its result is that key, or None for Escape or `q`.

    `keys` are its buttons, each with its label. Arrows move among them from the `chosen` key, or
    else from the last. Enter or a click stands for a button's key.
    """

    SMALLEST = NARROW
    DEFAULT_CSS = """
    MessageCard #card {
        width: 68;
        max-width: 100%;
        padding: 1 2;
        border: round $accent;
        border-title-color: $foreground;
        border-title-style: bold;
        background: $background;
    }
    """

    def __init__(
        self,
        title: str,
        paragraphs: Sequence[str],
        keys: Sequence[tuple[str, str]] = (("enter", "carry on"),),
        chosen: str = "enter",
    ) -> None:
        super().__init__()
        self._paragraphs = paragraphs
        self._keys = ["escape" if key == "esc" else key for key, _ in keys]
        self._chosen = self._keys.index(chosen) if chosen in self._keys else len(keys) - 1
        self._labels = [
            Button(key, label).text for key, (_, label) in zip(self._keys, keys, strict=True)
        ]
        self._card = Static(id="card")
        self._card.auto_links = False
        self._card.border_title = Content(printable(title))

    def compose(self) -> ComposeResult:
        self._show()
        yield self._card

    def on_resize(self) -> None:
        self._show()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        if event.key in _MOVES and len(self._keys) > 1:
            self._chosen = (self._chosen + _MOVES[event.key]) % len(self._keys)
            self._show()
        else:
            self.action_answer(self._keys[self._chosen] if event.key == "enter" else event.key)

    def action_answer(self, key: str) -> None:
        self.leave(None if key in ("escape", "q") else key)

    def _show(self) -> None:
        buttons = [self._button(index) for index in range(len(self._keys))]
        row = Content("  ").join(buttons)
        if row.cell_length > min(self.app.size.width, 68) - _FRAME_WIDTH:
            row = Content("\n").join(buttons)
        paragraphs = [Content(printable(each)) for each in self._paragraphs]
        self._card.update(Content("\n\n").join([*paragraphs, row]))

    def _button(self, index: int) -> Content:
        look = "bold reverse $accent" if index == self._chosen else "on $panel"
        click = Style.from_meta({"@click": f"screen.answer({self._keys[index]!r})"})
        return Content.styled(self._labels[index], look).stylize(click)


def confirm(
    screen: BaseScreen[T],
    title: str,
    paragraphs: Sequence[str],
    then: Callable[[], object],
    yes: str = "yes",
    no: str = "no",
) -> None:
    """Asks a question over `screen`, and calls `then` there for `y`. Any other key means no."""

    def answered(key: str | None) -> None:
        if key == "y":
            screen.call_later(then)

    screen.app.push_screen(MessageCard(title, paragraphs, (("y", yes), ("esc", no))), answered)
