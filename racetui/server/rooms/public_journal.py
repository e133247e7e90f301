"""A game as it is sent to workers: a save's lines, without the seed and without the states."""

import json
from collections.abc import Iterable
from dataclasses import replace

from racetui.engine.journal import Checkpoint, Entry, Journal
from racetui.engine.state import Setup
from racetui.games.modes import MODES
from racetui.storage.saves.format import Decoder, Encoder, Header, adapter, header_line


class JournalWriter:
    """Writes one game's lines in the rooms process, as its entries are revealed."""

    def __init__(self, header: Header, setup: Setup) -> None:
        self.header = header_line(replace(header, seed=0), setup).decode()
        self.entries: list[str] = []
        self.turn_starts: list[int] = []
        """The index of each checkpoint. A reader may begin at any of them."""
        self._encoder = Encoder()

    def add(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            if isinstance(entry, Checkpoint):
                self.turn_starts.append(len(self.entries))
                entry = replace(entry, state=None)
            self.entries.append(self._encoder.line(entry).decode())


class JournalReader:
    """Rebuilds a game's header, set-up and journal in a worker, from a writer's lines."""

    def __init__(self, header: str, entries: Iterable[str]) -> None:
        plain = json.loads(header)
        self.header: Header = adapter(Header).validate_python(plain)
        self.info = MODES[self.header.mode].at(self.header.edition)
        mode = self.info.load()
        self.setup: Setup = adapter(mode.setup_type).validate_python(plain["setup"])
        self.journal = Journal()
        self._decoder = Decoder(mode, None)
        self.add(entries)

    def add(self, entries: Iterable[str]) -> None:
        for line in entries:
            self.journal.take(self._decoder.record(json.loads(line)))
