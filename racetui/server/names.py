"""The names that visitors type: of rooms, and their own nicknames."""

import unicodedata
from collections.abc import Iterator
from hashlib import sha256
from itertools import count

from rich.cells import cell_len

from racetui.server.limits import LONGEST_NICKNAME, LONGEST_ROOM_NAME

_MOST_CHARACTERS_PER_COLUMN = 2
"""Accents take no column, so a limit in columns alone would allow any number of them."""

_FIRST_WORDS = (
    *("Red", "Mad", "Sly", "Tin", "Hot", "Big", "Old", "Wild", "Iron", "Lone", "Blue", "Gold"),
    *("Grim", "Bold", "Lucky", "Dusty", "Rusty", "Swift", "Salty", "Smoky", "Crazy", "Turbo"),
)
_SECOND_WORDS = (
    *("Fox", "Owl", "Elk", "Ram", "Yak", "Crow", "Hare", "Lynx", "Wolf", "Hawk", "Boar", "Moth"),
    *("Toad", "Newt", "Mole", "Viper", "Gecko", "Otter", "Bison", "Stoat", "Dingo", "Cobra"),
)


class RefusedError(Exception):
    """A visitor's request cannot be met. The message, which is for them, says why."""


def room_name(typed: str) -> str:
    """A room's name in its one spelling, which needs no quotes in a shell."""
    name = "-".join(unicodedata.normalize("NFKC", typed).lower().split())
    is_plain = all(letter.isalnum() or letter in "-_" for letter in name)
    if not (name and is_plain and max(len(name), cell_len(name)) <= LONGEST_ROOM_NAME):
        raise RefusedError(
            f"A room's name has 1 to {LONGEST_ROOM_NAME} letters, digits, hyphens or underscores."
        )
    return name


def nickname(typed: str) -> str:
    """A nickname as it is shown: one line of visible characters, with single spaces."""
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if not name.isprintable():
        raise RefusedError("A nickname cannot have control characters or invisible ones.")
    is_too_long = len(name) > LONGEST_NICKNAME * _MOST_CHARACTERS_PER_COLUMN
    if is_too_long or cell_len(name) > LONGEST_NICKNAME:
        raise RefusedError(f"A nickname is at most {LONGEST_NICKNAME} characters wide.")
    if not folded(name):
        raise RefusedError("A nickname needs a letter or a digit.")
    return name


def folded(name: str) -> str:
    """A nickname's letters and digits alone. Two nicknames that share these count as the same."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    return "".join(letter for letter in letters if letter.isalnum())


def made_up_nicknames(identity: str) -> Iterator[str]:
    """Endless nicknames to give someone who has chosen none, in an order of their own."""
    for attempt in count():
        digest = sha256(f"{identity}/{attempt}".encode()).digest()
        second = _SECOND_WORDS[digest[1] % len(_SECOND_WORDS)]
        if attempt < len(_FIRST_WORDS):
            yield f"{_FIRST_WORDS[digest[0] % len(_FIRST_WORDS)]} {second}"
        else:
            yield f"{second} {int.from_bytes(digest[2:6]) % 1_000_000}"
