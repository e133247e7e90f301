"""The message in which the server tells the rooms process who is at the end of a socket."""

from dataclasses import dataclass
from typing import ClassVar, Self


@dataclass(frozen=True, slots=True)
class Introduction:
    """A worker's identity, and whether it has a key.

    It has a fixed `SIZE`, so that each one is read together with the socket that it is about.
    """

    SIZE: ClassVar[int] = 128

    identity: str
    has_key: bool

    def encode(self) -> bytes:
        return f"{self.identity} {self.has_key:d}".encode().ljust(self.SIZE)

    @classmethod
    def decode(cls, data: bytes) -> Self:
        identity, has_key = data.decode().split()
        return cls(identity, has_key == "1")
