"""Start-up without garbage collection."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def loading() -> Iterator[None]:
    """Keeps the cycle collector away from what is loaded inside, now and for good.

    Modules and schemas last as long as the program, and walking them only delays the first frame.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
