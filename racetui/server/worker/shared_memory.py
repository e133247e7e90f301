"""Keeps the spawner's objects in memory that all of its forks share.

A fork gets its own copy of any page that it writes to. Python writes to an object whenever the
collector looks at it, and whenever its reference count changes, which merely using it does.
"""

import ctypes
import gc
import sys
import sysconfig
from collections.abc import Iterator
from types import CodeType

HAS_IMMORTAL_OBJECTS = (
    sys.implementation.name == "cpython"
    and sys.version_info[:2] in ((3, 12), (3, 13))
    and sys.maxsize > 2**32
    and not any(map(sysconfig.get_config_var, ("Py_GIL_DISABLED", "Py_DEBUG")))
)
"""Whether an object begins with its count, which Python leaves alone at `_IMMORTAL_COUNT`.

That is PEP 683, and these versions export no function for it. Do not add a version untested:
3.11 always counts, and 3.14 also keeps a flag, and crashes if only the count is set.
"""

_IMMORTAL_COUNT = 2**32 - 1
"""`_Py_IMMORTAL_REFCNT` in CPython's object.h, for 64-bit machines."""


def share_with_forks() -> None:
    """Stops Python from writing to the objects that now exist. None of them is ever freed."""
    gc.collect()
    if HAS_IMMORTAL_OBJECTS:
        for each in live_objects():
            ctypes.c_ssize_t.from_address(id(each)).value = _IMMORTAL_COUNT
    gc.freeze()
    gc.collect()  # The collector now sees a small heap, and sweeps it accordingly often.


def live_objects() -> list[object]:
    """Every object that the collector tracks, and all that they refer to."""
    found = {id(each): each for each in gc.get_objects()}
    unvisited = list(found.values())
    while unvisited:
        for each in _parts(unvisited.pop()):
            if id(each) not in found:
                found[id(each)] = each
                unvisited.append(each)
    return list(found.values())


def _parts(whole: object) -> Iterator[object]:
    """What an object refers to. The collector leaves out what cannot be in a cycle."""
    yield from gc.get_referents(whole)
    if type(whole) is dict:
        yield from whole
    elif type(whole) is CodeType:
        yield from (whole.co_consts, whole.co_names, whole.co_name, whole.co_qualname)
