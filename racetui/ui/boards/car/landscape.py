"""The landscape that a track lies in, picked by the words of its name and blurb."""

import re
import tomllib
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from racetui.ui.theme.palette import BLACK, WHITE, Colour, Palette, blend

_DAYLIGHT = "#8fc7f2"


@dataclass(frozen=True, slots=True, eq=False)
class Landscape:
    """The colours and shapes of a landscape, which `landscapes.toml` explains."""

    words: str
    sky: tuple[Colour, Colour]
    sun: Colour
    far: tuple[Colour, str]
    near: tuple[Colour, str]
    ground: Colour
    scrub: Colour
    road: Colour
    basic: Colour
    landmark: list[str]
    props: list[list[str]]
    is_built: bool = False

    @property
    def rail(self) -> Colour:
        """The colour of a crash barrier."""
        return "#aaaaaa" if self.ground == BLACK else blend(self.ground, "#9aa3b0", 0.8)

    @property
    def marking(self) -> Colour:
        """The colour of the dashes between lanes."""
        return "#555555" if self.road == BLACK else blend(self.road, WHITE, 0.3)


@lru_cache(maxsize=32)
def landscape_of(palette: Palette, *descriptions: str) -> Landscape:
    """The landscape of the first word that names one, in colours that suit the palette."""
    known = _landscapes()
    words = re.findall(r"\w+", " ".join(descriptions).lower())
    land = next((each for word in words for each in known if word in each.words.split()), known[0])
    if palette.is_stark:
        return _in_basic_colours(land)
    return land if palette.is_dark else _by_day(land)


@cache
def _landscapes() -> list[Landscape]:
    tables: dict[str, Any] = tomllib.loads(
        files(__package__).joinpath("landscapes.toml").read_text("utf-8")
    )
    return [Landscape(**table) for table in tables.values()]


def _by_day(land: Landscape) -> Landscape:
    return replace(
        land,
        sky=(_DAYLIGHT, blend(land.sky[1], WHITE, 0.75)),
        sun=WHITE,
        far=(blend(land.far[0], WHITE, 0.5), land.far[1]),
        near=(blend(land.near[0], WHITE, 0.3), land.near[1]),
        ground=blend(land.ground, "#fff3d6", 0.55),
        scrub=blend(land.scrub, BLACK, 0.1),
        road=blend(land.road, WHITE, 0.06),
    )


def _in_basic_colours(land: Landscape) -> Landscape:
    return replace(
        land,
        sky=(BLACK, BLACK),
        sun="#ffff55",
        far=(BLACK, "0"),
        near=(land.basic, land.near[1]),
        ground=BLACK,
        scrub=land.basic,
        road=BLACK,
    )
