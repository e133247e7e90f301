"""Making Textual's own widgets match the look."""

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import Theme

from racetui.text.asciify import asciify
from racetui.ui.theme.palette import Look


def theme_of(look: Look, name: str) -> Theme:
    return Theme(
        name=f"racetui-{name}",
        primary=look.accent,
        secondary=look.line,
        accent=look.accent,
        warning=look.accent,
        error=look.bad,
        success=look.good,
        foreground=look.text,
        background=look.page,
        surface=look.page,
        panel=look.panel,
        dark=look.is_dark,
        variables={
            "text-muted": look.dim,
            "block-cursor-foreground": look.on_accent,
            "block-cursor-background": look.accent,
            "scrollbar": look.line,
            "scrollbar-background": look.page,
        },
    )


class AsciiOnly(LineFilter):
    """Turns everything on every screen into ASCII, as it is sent."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(asciify(text), style, control) for text, style, control in segments]
