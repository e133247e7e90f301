"""A visitor's terminal: its colours, character set and size, and how to reset it."""

import fcntl
import struct
import termios
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from racetui.server.limits import LARGEST_TERMINAL

USUAL_SIZE = (80, 24)

RESET = "".join(
    f"\x1b[{code}"
    for code in (
        *("?2026l", "0m"),  # Ends a frame that was cut short.
        *("?1000l", "?1003l", "?1015l", "?1006l", "?1016l"),  # The mouse.
        *("?1004l", "?2004l", "?2048l", "<u"),  # Reports of focus, pastes, sizes and keys.
        *("?7h", "?1049l", "?25h"),  # Line wrap, the ordinary screen and the cursor.
    )
)
"""Undoes all that the game does to a terminal, for when it cannot do so itself."""

_TRUE_COLOUR = ("alacritty", "foot", "ghostty", "kitty", "wezterm", "direct", "truecolor")
_FEW_COLOURS = ("linux", "ansi", "cons25", "xterm-color", "xterm-16color")
_MONOCHROME_ASCII = ("vt100", "vt102", "vt220", "dumb")


@dataclass(frozen=True, slots=True)
class Terminal:
    """What a client's terminal can show. None of the client's own text is kept in it."""

    colours: int = 256
    no_colour: bool = False
    ascii: bool = False
    is_apple: bool = False
    is_touch: bool = False

    @classmethod
    def of(cls, term: str, user: str, environment: Mapping[bytes, bytes]) -> Self:
        """A terminal's abilities, from its type and the client's environment.

        Few clients send their environment, so the user names `mono` and `ascii` stand in for it.
        """

        def first_set(*names: str) -> str:
            for name in names:
                if value := environment.get(name.encode()):
                    return value[:100].decode("ascii", "replace").lower()
            return ""

        says_true_colour = first_set("COLORTERM") in ("truecolor", "24bit")
        if says_true_colour or any(name in term for name in _TRUE_COLOUR):
            colours = 2**24
        else:
            colours = 16 if term in _FEW_COLOURS else 256
        encoding = first_set("LC_ALL", "LC_CTYPE", "LANG").partition(".")[2]
        lacks_unicode = bool(encoding) and not encoding.startswith("utf")
        return cls(
            colours,
            no_colour=bool(first_set("NO_COLOR")) or user == "mono" or term in _MONOCHROME_ASCII,
            ascii=lacks_unicode or user == "ascii" or term in _MONOCHROME_ASCII,
            is_apple=first_set("TERM_PROGRAM") == "apple_terminal",
        )

    def environment(self) -> dict[str, str]:
        """The same facts, as Rich and Textual read them."""
        facts = {
            "TERM": "xterm-16color" if self.colours == 16 else "xterm-256color",
            "COLORTERM": "truecolor" if self.colours > 256 else "",
            "NO_COLOR": "1" if self.no_colour else "",
            "TERM_PROGRAM": "Apple_Terminal" if self.is_apple else "",
        }
        return {name: value for name, value in facts.items() if value}


def clamp_size(width: int, height: int) -> tuple[int, int]:
    """The size, cut down to the largest that is drawn. Zero stands for the usual size."""
    return (
        min(width or USUAL_SIZE[0], LARGEST_TERMINAL[0]),
        min(height or USUAL_SIZE[1], LARGEST_TERMINAL[1]),
    )


def set_size(pty: int, width: int, height: int) -> None:
    columns, rows = clamp_size(width, height)
    fcntl.ioctl(pty, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
