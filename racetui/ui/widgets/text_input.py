"""A one-line text box."""

from textual import events
from textual.widgets import Input

from racetui.schema import printable


class TextInput(Input):
    """Textual's Input with a caret that does not blink, so that an idle screen sends nothing.

    With `characters` it takes only those, and leaves other keys to the screen's bindings. Pasted
    text is cleaned of control characters and cut to fit.
    """

    DEFAULT_CSS = """
    TextInput, TextInput:focus {
        background-tint: transparent;

        & > .input--placeholder {
            color: $text-muted;
            text-style: not bold;
        }

        & > .input--selection {
            text-style: underline;
        }
    }
    """

    def __init__(self, placeholder: str = "", longest: int = 60, characters: str = "") -> None:
        super().__init__(
            placeholder=placeholder, max_length=longest, select_on_focus=False, compact=True
        )
        self.cursor_blink = False
        self.characters = characters

    def check_consume_key(self, key: str, character: str | None) -> bool:
        if character is None or not character.isprintable():
            return False
        return not self.characters or character in self.characters

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Leaves the scrolling keys to whatever is around the box."""
        return not action.startswith(("scroll_", "page_"))

    def on_key(self, event: events.Key) -> None:
        if not self.check_consume_key(event.key, event.character):
            event.prevent_default()

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default()
        event.stop()
        text = printable(event.text.strip("\r\n"))
        if self.characters:
            text = text.strip()
            if not set(text) <= set(self.characters):
                self.restricted()
                return
        elif self.max_length:
            text = text[: self.max_length - len(self.value) + len(self.selected_text)]
        self.replace(text, *self.selection)


class SearchBox(TextInput):
    """A box that narrows a list. It leaves Enter, Home and End to the screen."""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("submit", "home", "end") and super().check_action(action, parameters)
