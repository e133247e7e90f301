"""Text for terminals that show only ASCII."""

import unicodedata
from functools import lru_cache

from rich.cells import cell_len

_STAND_INS = {
    "-": "─━┄┈╌╴╶–—−▔",
    "=": "═≡",
    "|": "│┃║╎┆▏▕▎▊▌▐",
    "_": "▁▂",
    "#": "█▇▆▅▓▒■◼▀▚▞▰",
    "o": "▃▄○◦◇◯",
    ".": "·░…∙□▫▱⋅",
    "*": "•●◆★✦✶✷✸✹▪",
    ">": "▶►▸→»›➜⇒",
    "<": "◀◄◂←«‹",
    "^": "▲▴↑△",
    "v": "▼▾↓▽✓",
    "x": "×✕✗✖╳",
    "/": "╱",
    "\\": "╲",
    "'": "‘’",
    '"': "“”",
    "~": "≈∼",
    "F": "⚑",
}
_TABLE = {glyph: plain for plain, glyphs in _STAND_INS.items() for glyph in glyphs}


def asciify(text: str) -> str:
    """`text` in ASCII, taking up the same columns."""
    return text if text.isascii() else "".join(map(_stand_in, text))


@lru_cache(maxsize=2048)
def _stand_in(character: str) -> str:
    if character.isascii():
        return character
    if character in _TABLE:
        return _TABLE[character]
    if "\u2500" <= character <= "\u257f":
        return "+"
    if "\u2580" <= character <= "\u25ff":
        return "#"
    width = cell_len(character)
    bare = unicodedata.normalize("NFKD", character)[0]
    return (bare if bare.isascii() else "?")[:width].ljust(width, "?")
