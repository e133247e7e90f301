"""Short messages in a box over a screen: one that waits for a key, and a yes/no question."""

from collections.abc import Callable, Sequence

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from racetui.schema import printable
from racetui.ui.screens.base_screen import BaseScreen, T
from racetui.ui.widgets.key_bar import Hint, hint_line

_KEYS_WIDTH = 62


class MessageCard(BaseScreen[str]):
    """A message that any key closes. Its result is that key, or None for Escape, `q` or a click.

    `keys` are the ones to suggest, each with its label. They can be clicked.
    """

    DEFAULT_CSS = """
    MessageCard #card {
        width: 68;
        padding: 1 2;
        border: round $accent;
        border-title-color: $foreground;
        border-title-style: bold;
        border-subtitle-align: left;
        background: $background;
    }
    """

    def __init__(
        self,
        title: str,
        paragraphs: Sequence[str],
        keys: Sequence[tuple[str, str]] = (("enter", "carry on"),),
    ) -> None:
        super().__init__()
        self._title, self._paragraphs, self._keys = title, paragraphs, keys

    def compose(self) -> ComposeResult:
        card = Static("\n\n".join(map(printable, self._paragraphs)), id="card", markup=False)
        card.auto_links = False
        card.border_title = Content(printable(self._title))
        hints = [
            Hint(label, [(key, "escape" if key == "esc" else key)]) for key, label in self._keys
        ]
        card.border_subtitle = hint_line(hints, _KEYS_WIDTH)[1:-1]
        yield card

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self.leave(None if event.key in ("escape", "q") else event.key)

    def on_click(self) -> None:
        self.leave()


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
        if key in ("y", "Y"):
            screen.call_later(then)

    screen.app.push_screen(MessageCard(title, paragraphs, (("y", yes), ("esc", no))), answered)
