"""The errors for a file that cannot be used, with the place and the cause of each mistake."""

from dataclasses import dataclass
from pathlib import Path

from racetui.schema import printable


@dataclass(slots=True)
class Mistake:
    """One thing wrong, and where: a line number and a key, as far as they are known."""

    cause: str
    line: int | None = None
    key: str = ""


class FileError(Exception):
    """A file cannot be used. The message has one line for each mistake in it."""

    def __init__(self, path: Path | str, *mistakes: Mistake | str) -> None:
        super().__init__(path, *mistakes)
        self.path = path
        self.mistakes = [Mistake(each) if isinstance(each, str) else each for each in mistakes]

    def __str__(self) -> str:
        return "\n".join(printable(self._line(mistake)) for mistake in self.mistakes)

    def _line(self, mistake: Mistake) -> str:
        place = f"{self.path}, line {mistake.line}" if mistake.line else str(self.path)
        return ": ".join(filter(None, [place, mistake.key, mistake.cause]))


class NotTextError(FileError):
    """A file was read, but its bytes are not text."""


def cause_of(error: OSError) -> str:
    """Why the system refused, without the path that the message already has."""
    return (error.strerror or str(error)).lower()
