"""The colours of the ground beside the road, picked by words in a track's name or blurb."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from racetui.ui.theme.palette import BLACK, WHITE, Colour, Palette, blend


@dataclass(frozen=True, slots=True)
class Terrain:
    """The colours of a kind of ground, and the words that suggest it."""

    words: str
    ground: Colour
    scrub: Colour


_TERRAINS = (
    Terrain("salt snow ice frozen", "#aeb4b8", "#7c858c"),
    Terrain("drain concrete tunnel dock harbour", "#27434a", "#5c8a8f"),
    Terrain("scrap scrapyard junk rust factory", "#5e2c1e", "#b5683c"),
    Terrain("quarry canyon cliff", "#7d7158", "#c2b595"),
    Terrain("mountain forest hill grass park", "#2c472c", "#6e9a5a"),
    Terrain("town city street streets night", "#352c47", "#84759f"),
)


@lru_cache(maxsize=32)
def landscaped(palette: Palette, *descriptions: str) -> Palette:
    """`palette` with the ground of the first word that names one. Without any it stays desert."""
    words = re.findall(r"\w+", " ".join(descriptions).lower())
    suggested = (each for word in words for each in _TERRAINS if word in each.words.split())
    terrain = next(suggested, None)
    if terrain is None or palette.ground == BLACK:
        return palette
    if palette.is_dark:
        return replace(palette, ground=terrain.ground, scrub=terrain.scrub)
    return replace(palette, ground=blend(terrain.scrub, WHITE, 0.55), scrub=terrain.ground)
