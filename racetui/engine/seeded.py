"""Seeded dice, whose faces depend on their address in the game and on no generator.

Faces are a hash of where in the game they are thrown. So undo gives the same dice again, one more
die extends the same faces, and there is no generator state to save.
"""

from functools import cache
from hashlib import blake2b

from racetui.engine.pools import Pool


@cache
def _byte_table(sides: int) -> tuple[bytes, bytes]:
    """Each byte's face, and the bytes to discard so that all faces are equally likely."""
    fair = 256 - 256 % sides
    return bytes(byte % sides + 1 for byte in range(256)), bytes(range(fair, 256))


def _throw_kind(address: str, count: int, sides: int) -> bytes:
    table, unfair = _byte_table(sides)
    faces = blake2b(address.encode()).digest().translate(table, unfair)
    while len(faces) < count:
        address += "+"
        faces += blake2b(address.encode()).digest().translate(table, unfair)
    return faces[:count]


def throw(address: str, pool: Pool) -> bytes:
    """The faces of a pool at an address, one to a byte. Dice have at most 255 sides."""
    groups = pool.groups
    if len(groups) == 1:
        count, sides = groups[0]
        return _throw_kind(address, count, sides)
    return b"".join(
        _throw_kind(f"{address}/{index}", count, sides)
        for index, (count, sides) in enumerate(groups)
    )


class Keys(dict[str, int]):
    """Names questions by who is asked, what for, and how often that has been asked before."""

    __slots__ = ()

    def next(self, who: str, purpose: str) -> str:
        name = f"{who}/{purpose}"
        self[name] = count = self.get(name, 0) + 1
        return f"{name}/{count}"
