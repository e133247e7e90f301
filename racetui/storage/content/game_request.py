"""Turning a request for a game, by names and paths, into a set-up that is ready to start."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from racetui.engine.drivers import HUMAN, NPC, drivers_of
from racetui.engine.lineup import LETTERS, Entrant, SetupError, Slot, distinct_name
from racetui.engine.mode import AnyMode, SetupT
from racetui.engine.state import Setup
from racetui.games.modes import TABLE_EDITION, ModeInfo
from racetui.schema import did_you_mean, find_word
from racetui.storage.content.library import Item, Library
from racetui.storage.errors import FileError

STANDARD_TRACK = "dust-bowl"


@dataclass(slots=True)
class Request:
    """A game by names. A side with no `slots` is filled from the track's own field.

    `first_seat` drives the first entrant, unless that has a driver or another is named `human`.
    `other_seats` drives all the rest that have none. `variant` says whether a track keeps a rule of
    racetui's own in place of the source's; with None, `keeps_variant` decides. With no
    `edition`, a table plays the basic rules, and anyone else the mode's default.
    """

    track: str = STANDARD_TRACK
    slots: list[Slot] = field(default_factory=list)
    laps: int | None = None
    rules: Path | None = None
    first_seat: str = HUMAN
    other_seats: str = NPC
    edition: int | None = None
    at_table: bool = False
    variant: bool | None = None

    def keeps_variant(self, track: Item) -> bool:
        """A table plays a shipped track by the source's rules, and its own as it wrote them."""
        return not (self.at_table and track.is_shipped) if self.variant is None else self.variant


@dataclass(slots=True)
class Prepared:
    """All that a game needs but its seed. `seats` gives each runner's driver by name."""

    info: ModeInfo
    mode: AnyMode
    setup: Setup
    entrants: list[Entrant[Any]]
    seats: dict[str, str]
    has_house_rules: bool = False

    def setup_as(self, setup_type: type[SetupT]) -> SetupT:
        """The set-up, for a caller that knows which game this is."""
        assert isinstance(self.setup, setup_type)
        return self.setup


def prepare(library: Library, request: Request, custom_drivers: tuple[str, ...] = ()) -> Prepared:
    """Builds the set-up for a request.

    Raises `FileError` for a bad file, and `SetupError` for a game that cannot be played.
    `custom_drivers` names any drivers that the caller brings.
    """
    edition = TABLE_EDITION if request.at_table and request.edition is None else request.edition
    track = library.track(request.track, request.rules, edition)
    mode = track.info.load()
    rules = library.rules(track.info, request.rules)
    if request.laps is not None and not mode.has_laps:
        raise SetupError(f"{track.sheet.name} is not a circuit, so it has no laps.")
    places = _places(mode, track, request.slots)
    entrants: list[Entrant[Any]] = []
    for who, (slot, near) in zip(LETTERS, places, strict=False):
        sheet = _sheet(library, track.info, slot, rules, near)
        name = distinct_name(sheet.name, (each.name for each in entrants))
        entrants.append(Entrant(who, name, sheet, slot.side, slot.count, slot.reserve))
    drivers = _drivers(
        [slot for slot, _ in places], request, (HUMAN, *drivers_of(mode), *custom_drivers)
    )
    sheet = track.sheet if request.keeps_variant(track) else mode.without_variant(track.sheet)
    setup = mode.set_up(
        mode.at_table(sheet) if request.at_table else sheet, entrants, rules, request.laps
    )
    seats = dict(zip(LETTERS, drivers, strict=False))
    return Prepared(track.info, mode, setup, entrants, seats, request.rules is not None)


def _places(mode: AnyMode, track: Item, asked: list[Slot]) -> list[tuple[Slot, Item | None]]:
    """Each slot of the field, with the track if that is what named it."""
    if any((slot.side is None) == bool(mode.sides) for slot in asked):
        how = "as pursued and pursuers" if mode.sides else "as cars, with no sides"
        raise SetupError(f"On {track.sheet.name}, runners are entered {how}.")
    given = [slot.side for slot in asked]
    places: list[tuple[Slot, Item | None]] = [(slot, None) for slot in asked]
    places += [(slot, track) for slot in mode.field(track.sheet) if slot.side not in given]
    if len(places) > len(LETTERS):
        raise SetupError(f"A field has at most {len(LETTERS)} runners, not {len(places)}.")
    return places


def _sheet(library: Library, info: ModeInfo, slot: Slot, rules: Any, near: Item | None) -> Any:
    if not isinstance(slot.runner, str):
        return slot.runner
    try:
        return library.runner(info, slot.runner, rules, near).sheet
    except FileError as error:
        if near is None or error.path != slot.runner:
            raise
        named = [replace(each, key=f'"{slot.runner}" in its field') for each in error.mistakes]
        raise FileError(near.path, *named) from None


def _drivers(slots: list[Slot], request: Request, known: tuple[str, ...]) -> list[str]:
    def find(name: str) -> str:
        if found := find_word(name, known):
            return found
        raise SetupError(f'There is no driver called "{name}". {did_you_mean(name, known)}')

    drivers = [find(slot.driver or request.other_seats) for slot in slots]
    someone_is_seated = any(slot.driver and find(slot.driver) == HUMAN for slot in slots)
    if slots and not slots[0].driver and not someone_is_seated:
        drivers[0] = find(request.first_seat)
    return drivers
