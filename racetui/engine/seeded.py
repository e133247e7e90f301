"""Seeded dice, whose faces depend on their address in the game and on no generator.

Faces are a hash of where in the game they are thrown. So undo gives the same dice again, one more
die extends the same faces, and there is no generator state to save.
"""

from functools import cache
from hashlib import blake2b

from racetui.engine.pools import Outcome, Pool, Scoring


@cache
def _byte_table(sides: int) -> tuple[bytes, bytes]:
    """Each byte's face, and the bytes to discard so that all faces are equally likely."""
    fair = 256 - 256 % sides
    return bytes(byte % sides + 1 for byte in range(256)), bytes(range(fair, 256))


def _faces(address: str, count: int, sides: int) -> bytes:
    table, unfair = _byte_table(sides)
    faces = b""
    while len(faces) < count:
        faces += blake2b(address.encode()).digest().translate(table, unfair)
        address += "+"
    return faces[:count]


def throw(address: str, pool: Pool) -> bytes:
    """The faces of a pool at an address, one to a byte. Dice have at most 255 sides."""
    groups = pool.groups
    if len(groups) == 1:
        return _faces(address, *groups[0])
    return b"".join(_faces(f"{address}/{index}", *group) for index, group in enumerate(groups))


_new_hash = blake2b().copy
"""Copying an empty hash is quicker than making one."""

_UNFAIR_D6 = _byte_table(6)[1]
_DISCARDED = 255
"""The score of a byte that is no fair face. It is more than the dice can come to."""


@cache
def d6_scoring(dice: int, scores: tuple[int, ...]) -> Scoring | None:
    """The `scoring` of so many d6 whose faces, from 1 to 6, add these scores to the outcome."""
    if dice > blake2b.MAX_DIGEST_SIZE or dice * max(scores) >= _DISCARDED:
        return None
    faces, unfair = _byte_table(6)
    table = bytes(_DISCARDED if byte in unfair else scores[faces[byte] - 1] for byte in range(256))
    return dice, table


def outcome_at(address: str, pool: Pool) -> Outcome:
    """What `pool.read(throw(address, pool))` gives, found without the faces where that can be."""
    if scoring := pool.scoring:
        dice, table = scoring
        hashed = _new_hash()
        hashed.update(address.encode())
        digest = hashed.digest()
        total = table[digest[0]] if dice == 1 else sum(digest[:dice].translate(table))
        if total < _DISCARDED:
            return total
        fair = digest.translate(table, _UNFAIR_D6)
        if len(fair) >= dice:
            return sum(fair[:dice])
    return pool.read(throw(address, pool))


class Keys:
    """Names questions by who is asked, what for, and how often that has been asked before.

    With a turn's address as their `prefix`, the keys are the addresses of the questions' dice.
    """

    __slots__ = ("_counts", "_prefix")

    def __init__(self, prefix: str = "") -> None:
        self._prefix = prefix
        self._counts: dict[tuple[str, str], int] = {}

    def next(self, who: str, purpose: str) -> str:
        counts, question = self._counts, (who, purpose)
        if question not in counts:
            counts[question] = 1
            return f"{self._prefix}{who}/{purpose!s}/1"
        counts[question] = count = counts[question] + 1
        return f"{self._prefix}{who}/{purpose!s}/{count}"
