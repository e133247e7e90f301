"""The palette as a Textual theme, for Textual's own widgets, and the ASCII filter."""

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import Theme

from racetui.text.asciify import asciify
from racetui.ui.theme.palette import Palette


def theme_of(palette: Palette, name: str) -> Theme:
    return Theme(
        name=f"racetui-{name}",
        primary=palette.accent,
        secondary=palette.line,
        accent=palette.accent,
        warning=palette.accent,
        error=palette.bad,
        success=palette.good,
        foreground=palette.text,
        background=palette.page,
        surface=palette.page,
        panel=palette.panel,
        dark=palette.is_dark,
        variables={
            "text-muted": palette.dim,
            "block-cursor-foreground": palette.on_accent,
            "block-cursor-background": palette.accent,
            "input-cursor-foreground": palette.accent,
            "input-cursor-background": palette.on_accent,
            "input-cursor-text-style": "reverse",
            "input-selection-foreground": palette.accent,
            "input-selection-background": palette.panel,
            "scrollbar": palette.line,
            "scrollbar-background": palette.page,
        },
    )


class AsciiOnly(LineFilter):
    """Turns everything on every screen into ASCII, as it is sent."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(asciify(text), style, control) for text, style, control in segments]
