"""Printing lines that any terminal or pipe can take."""

import sys
from collections.abc import Callable

from racetui.schema import printable
from racetui.text.asciify import asciify


def printer(ascii_only: bool) -> Callable[..., None]:
    """A function that prints each of its arguments as a line, with no control characters."""
    ascii_only = ascii_only or "utf" not in (sys.stdout.encoding or "utf").lower()

    def say(*lines: str) -> None:
        for line in map(printable, lines):
            print((asciify(line) if ascii_only else line).rstrip())

    return say
