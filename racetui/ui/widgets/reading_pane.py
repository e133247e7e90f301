"""A scrolling pane of text."""

from textual.containers import VerticalScroll

from racetui.ui.key_labels import KeyLabels


class ReadingPane(VerticalScroll):
    """Scrolls by the arrows, the page keys and the wheel, and says so in the key bar."""

    DEFAULT_CLASSES = "reading"

    def key_labels(self) -> KeyLabels:
        return {"scroll_up": "scroll", "scroll_down": "scroll"}
