"""Flushing a save to the disk in a thread, so that a slow disk never stalls the screen."""

import errno
import os
import threading
from contextlib import suppress
from io import FileIO
from pathlib import Path

from racetui.storage.writing import flush_to_disk

_UNSUPPORTED = (errno.EINVAL, errno.ENOTSUP, errno.ENOSYS)


class Flusher:
    """Flushes one open file. `error` is the failure of a flush, once there has been one.

    Its thread lasts only while there is something to flush, so an idle process can safely fork.
    """

    def __init__(self, file: FileIO, folder: Path) -> None:
        self.error: OSError | None = None
        self._file = file
        self._unflushed_folder: Path | None = folder
        self._mutex = threading.Lock()
        self._is_requested = False
        self._thread: threading.Thread | None = None

    def request(self) -> None:
        """Asks for a flush, and returns at once. Requests during a flush share the next one."""
        with self._mutex:
            self._is_requested = True
            if self._thread is None:
                thread = threading.Thread(target=self._serve_requests, name="flush", daemon=True)
                with suppress(RuntimeError):  # Out of threads: a later request will try again.
                    thread.start()
                    self._thread = thread

    def finish(self) -> None:
        """Returns when all that was written is on the disk, and the file may be closed."""
        if thread := self._thread:
            thread.join()
        self._flush()

    def _serve_requests(self) -> None:
        while True:
            with self._mutex:
                if not self._is_requested:
                    self._thread = None
                    return
                self._is_requested = False
            self._flush()

    def _flush(self) -> None:
        try:
            flush_to_disk(self._file.fileno())
        except OSError as error:
            if error.errno not in _UNSUPPORTED:
                self.error = error
        if self._unflushed_folder:
            _flush_folder(self._unflushed_folder)
            self._unflushed_folder = None


def _flush_folder(folder: Path) -> None:
    """Makes a new file's name outlast a power cut. Windows cannot open a folder, nor needs to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            flush_to_disk(descriptor)
        finally:
            os.close(descriptor)
