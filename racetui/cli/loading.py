"""Turning garbage collection off while the program loads, for a quicker start."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def loading() -> Iterator[None]:
    """Turns off garbage collection inside the block, and exempts what was loaded there for good.

    Modules and schemas last as long as the program, and walking them only delays the first frame.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
