"""Reading a pool as players write it: `yygpp`, `2y 1g 2p`, `2 yellow, 1 green`."""

import re
from collections import Counter

from racetui.dice.narrative.dice import KINDS, Dice

MAX_DICE = 40
_MAX_LENGTH = 400

_INITIALS = {"a": "g", "c": "r", "d": "p", "s": "k"}
"""Some players use the initials of the dice's names, and then `p` is proficiency, not purple."""

_LETTERS = {kind.letter: kind.letter for kind in KINDS} | _INITIALS
_WORDS = {word: kind.letter for kind in KINDS for word in (kind.name, kind.colour)}
_TERM = re.compile(rf"(?:([0-9]+)\s*)?(?:({'|'.join(_WORDS)})s?(?![a-z])(?:\s+dic?e\b)?|([^\s,+]))")
_KEY = "y yellow, g green, b blue, r red, p purple and k black"


class PoolError(ValueError):
    """What was typed is not a pool. The message says why."""


class AmbiguousPoolError(PoolError):
    """A pool has `p` beside initials, so it may mean purple or proficiency."""


def read_pool(typed: str, p_is_proficiency: bool | None = None) -> Dice:
    """The dice that `typed` names. `p_is_proficiency` settles what `p` means beside initials."""
    if len(typed) > _MAX_LENGTH:
        raise PoolError(f"A pool has at most {MAX_DICE} dice.")
    terms = _TERM.findall(typed.lower())
    if not terms:
        raise PoolError(f"A pool needs dice, such as yygpp. The letters are {_KEY}.")
    letters = [letter for _, _, letter in terms if letter]
    for letter in letters:
        if letter.isdigit():
            raise PoolError("A number goes before the letter of its die, as in 2y 1g 2p.")
        if letter not in _LETTERS:
            raise PoolError(f"{letter!r} is not a die. The letters are {_KEY}.")
    if p_is_proficiency is None and "p" in letters and any(c in _INITIALS for c in letters):
        raise AmbiguousPoolError("Beside a, c, d or s, p may mean proficiency or purple.")

    meaning = _LETTERS | {"p": "y" if p_is_proficiency else "p"} | _WORDS
    counts = Counter[str]()
    for count, word, letter in terms:
        counts[meaning[word or letter]] += int(count or 1)
    if counts.total() > MAX_DICE:
        raise PoolError(f"A pool has at most {MAX_DICE} dice.")
    return Dice(*(counts[kind.letter] for kind in KINDS))
