"""The `check` that ends every line of a save, so that damage is noticed even where it parses.

It is the CRC-32 of all the lines so far, each as compact JSON without its check. So a line that
is lost, repeated or moved is noticed too.
"""

import json
from typing import Any
from zlib import crc32

_ENDING = b',"check":%d}'


def compact(plain: dict[str, Any]) -> bytes:
    return json.dumps(plain, separators=(",", ":")).encode()


class RunningCrc:
    """The checksum of a save's lines so far.

    Follows a save from its first line, in writing or in reading.
    """

    def __init__(self, check: int = 0) -> None:
        self.check = check

    def add_check(self, line: bytes) -> bytes:
        """A line of compact JSON, with its check added."""
        body = line.rstrip(b"\n")
        self.check = crc32(body, self.check)
        return body[:-1] + _ENDING % self.check + b"\n"

    def verify(self, line: bytes) -> dict[str, Any]:
        """A line's data. Raises `ValueError` if that has changed; its spacing may have."""
        plain: dict[str, Any] = json.loads(line)
        check = plain.pop("check")
        as_written = line.removesuffix(_ENDING % check) + b"}"
        if check != crc32(as_written, self.check) and check != crc32(compact(plain), self.check):
            raise ValueError("the line does not match its check")
        self.check = int(check)
        return plain
