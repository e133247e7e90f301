"""The shipped tracks and cars that seasons and daily races use, and a seeded shuffle.

A player's own files are left out, so that a seed or a date means the same to everyone.
"""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from random import Random
from typing import TypeVar

from racetui.games.car.schema.cars import CarSheet, build_of
from racetui.games.modes import MODES
from racetui.storage.content.library import Item, Library
from racetui.storage.paths import Home

CIRCUIT, ROAD = MODES["circuit"], MODES["road"]
SHIPPED = Library(Home(Path(os.devnull)), allow_paths=False)

T = TypeVar("T")


@cache
def _all_tracks() -> list[Item]:
    return SHIPPED.tracks().items


def shipped_tracks(kind: str) -> list[Item]:
    return [item for item in _all_tracks() if item.info.kind == kind]


@cache
def shipped_cars() -> list[CarSheet]:
    return [item.sheet for item in SHIPPED.runners(CIRCUIT).items]


@cache
def shipped_costs() -> list[int]:
    rules = SHIPPED.rules(CIRCUIT)
    return [build_of(car, rules).cost for car in shipped_cars()]


def shuffled(things: Iterable[T], seed: str) -> list[T]:
    """A seeded shuffle that, unlike `Random.shuffle`, is sure to be the same on every Python."""
    random = Random(seed)
    return sorted(things, key=lambda _: random.random())


def drawn_seed(seed: str) -> int:
    """A game's seed, drawn from the seed of a season and the game's place in it."""
    return int(Random(seed).random() * 1_000_000)
