"""Colours, and what this terminal can show."""

from dataclasses import dataclass, replace
from functools import lru_cache

from racetui.storage.settings import Theme

Colour = str
"""A colour as `#rrggbb`."""

BLACK = "#000000"
WHITE = "#ffffff"

_PAINTS = (
    *("#ffd23f", "#ff5a4f", "#3fc5f0", "#6fdc6f", "#f078e8", "#f4f1ea"),
    *("#ff9a3c", "#8f9bff", "#2fd6b5", "#d9a77c", "#c4e84a", "#ff9db8", "#b5c4d4"),
)
_DEEP_PAINTS = (
    *("#8a6500", "#c0261c", "#006c9c", "#17752b", "#a21c99", "#4a4a4a"),
    *("#b35100", "#3f48cc", "#00735f", "#80502a", "#5a7000", "#b83560", "#465d75"),
)
_BASIC_PAINTS = ("#ffff55", "#ff5555", "#55ffff", "#55ff55", "#ff55ff", "#ffffff")


@dataclass(frozen=True, slots=True)
class Palette:
    """The colours of a theme, by the job that each does. The defaults are the dark theme."""

    page: Colour = "#14151a"
    panel: Colour = "#23252e"
    text: Colour = "#e6e3da"
    dim: Colour = "#9a9ca8"
    line: Colour = "#6b6f80"
    accent: Colour = "#ffb02e"
    on_accent: Colour = "#14151a"
    good: Colour = "#6fdc6f"
    bad: Colour = "#ff6b5e"
    ground: Colour = "#5c4326"
    scrub: Colour = "#a08050"
    road: Colour = "#3a3d46"
    marking: Colour = "#80838f"
    inks: tuple[Colour, ...] = _PAINTS
    paints: tuple[Colour, ...] = _PAINTS
    is_dark: bool = True
    ascii: bool = False
    monochrome: bool = False
    few_colours: bool = False
    """The terminal has 16 colours, so shades that are close become the same."""

    @property
    def blocks(self) -> bool:
        """Whether pictures can be built from coloured blocks. Otherwise they need line art."""
        return not (self.ascii or self.monochrome)

    @property
    def steps_in_a_row(self) -> int:
        """How finely the edge between two colours can be placed: by eighth blocks, or by rows."""
        return 8 if self.blocks else 1

    @property
    def is_stark(self) -> bool:
        """Whether pictures keep to the basic 16 colours, on black."""
        return self.few_colours or self.page == BLACK

    def ink(self, who: str) -> Colour:
        """A runner's colour for text on the page."""
        return self.inks[_rank(who) % len(self.inks)] if who else self.text

    def paint(self, who: str) -> Colour:
        """A runner's colour for a body, bright enough to carry a black letter."""
        return self.paints[_rank(who) % len(self.paints)] if who else WHITE


@lru_cache(maxsize=1024)
def blend(colour: Colour, other: Colour, share: float) -> Colour:
    """`colour`, taken `share` of the way to `other`."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return f"#{bytes(round(a + (b - a) * share) for a, b in pairs).hex()}"


def _rank(who: str) -> int:
    return ord(who[0]) - ord("A")


_THEMES = {
    Theme.DARK: Palette(),
    Theme.LIGHT: Palette(
        page="#faf7f0",
        panel="#e6e0d2",
        text="#1f2026",
        dim="#5d5f6b",
        line="#8a8c98",
        accent="#a84a00",
        on_accent=WHITE,
        good="#17752b",
        bad="#c0261c",
        ground="#e3c994",
        scrub="#96733c",
        road="#555965",
        marking="#d5d6dc",
        inks=_DEEP_PAINTS,
        is_dark=False,
    ),
    # These are the basic 16 colours, so this theme also serves terminals that have no others.
    Theme.HIGH_CONTRAST: Palette(
        page=BLACK,
        panel=BLACK,
        text=WHITE,
        dim="#aaaaaa",
        line="#aaaaaa",
        accent="#ffff55",
        on_accent=BLACK,
        good="#55ff55",
        bad="#ff5555",
        ground=BLACK,
        scrub="#aa5500",
        road=BLACK,
        marking="#aaaaaa",
        inks=_BASIC_PAINTS,
        paints=_BASIC_PAINTS,
    ),
}


def palette_for(theme: Theme, ascii_only: bool, monochrome: bool, few_colours: bool) -> Palette:
    if few_colours and theme is Theme.DARK:
        theme = Theme.HIGH_CONTRAST
    return replace(_THEMES[theme], ascii=ascii_only, monochrome=monochrome, few_colours=few_colours)
