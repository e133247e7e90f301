"""All that can be chosen for one track: its runners, parties and house rules."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from racetui.engine.drivers import HUMAN, drivers_of
from racetui.engine.lineup import distinct_name
from racetui.games.modes import ModeInfo, UnknownEditionError
from racetui.schema import find_word, slug
from racetui.storage.content.house_rules import house_rules
from racetui.storage.content.library import Item, Library, Listing
from racetui.storage.content.parties import Party, parties
from racetui.storage.errors import FileError
from racetui.storage.last_setup import Seat


class SetupOptions:
    """A mode's files, read under the named house rules or, if those have gone, the standard."""

    def __init__(self, library: Library, info: ModeInfo, house: str) -> None:
        self._library = library
        self.info, self.mode = info, info.load()
        self.drivers = [HUMAN, *drivers_of(self.mode)]
        self.houses, self.errors = house_rules(library, info)
        self.house = self.houses.get(house)
        self.rules = library.rules(info, self.house)
        runners, saved = library.runners(info, self.rules), parties(library.home, info)
        own_first = sorted(runners.items, key=lambda item: item.is_shipped)
        self.runners = {item.id: item for item in own_first}
        self.parties = [item for item in saved.items if any(self.members(item.sheet).values())]
        self.errors += runners.errors + saved.errors

    def usable_tracks(self, standard: Listing) -> Listing:
        """The tracks, with any that only this edition or these house rules make valid."""
        listing = Listing(list(standard.items))
        for error in standard.errors:
            try:
                name = slug(Path(error.path).stem)
                listing.items.append(self._library.track(name, self.house, self.info.edition))
            except (FileError, UnknownEditionError):
                listing.errors.append(error)
        return listing

    def members(self, party: Party) -> dict[str, str | None]:
        """Each member as the party names it, and its id here if it has one."""
        return {member: find_word(member, self.runners) for member in party.members}


class TrackField:
    """The field that a track names, as `seats` and the `sheets` that they refer to."""

    def __init__(self, library: Library, track: Item, options: SetupOptions) -> None:
        self.seats: list[Seat] = []
        self.sheets: dict[str, Any] = {}
        for slot in options.mode.field(track.sheet):
            sheet: Any = slot.runner
            if isinstance(sheet, str):
                name, sheet = sheet, None
                # A runner that cannot be read is reported when its seat is filled.
                with suppress(FileError):
                    sheet = library.runner(options.info, name, options.rules, track).sheet
            else:
                name = sheet.name
            listed = options.runners.get(name)
            of_track = listed is None or listed.sheet != sheet
            if of_track and sheet is not None:
                others = (each for each, held in self.sheets.items() if held != sheet)
                name = distinct_name(name, others)
                self.sheets[name] = sheet
            self.seats.append(
                Seat(
                    runner=name,
                    of_track=of_track,
                    side=slot.side,
                    count=slot.count,
                    reserve=slot.reserve,
                )
            )
