"""The choices on the set-up screen, and what follows from changing each. No drawing is here."""

from collections.abc import Sequence
from random import Random
from typing import Any

from racetui.engine.drivers import HUMAN, NPC
from racetui.engine.journal import Rollers
from racetui.engine.lineup import LETTERS, SetupError, Side, Slot
from racetui.games.modes import MODES, TABLE_EDITION, ModeInfo
from racetui.storage.content.game_request import STANDARD_TRACK, Prepared, Request, prepare
from racetui.storage.content.library import Item, Library
from racetui.storage.content.parties import Party
from racetui.storage.content.random_field import deal
from racetui.storage.errors import FileError
from racetui.storage.last_setup import (
    LastSetup,
    Plan,
    Seat,
    choices_file,
    load_last_setup,
    save_last_setup,
)
from racetui.storage.saves.open_game import TABLE_TAG, OpenGame, start
from racetui.ui.screens.setup.options import SetupOptions, TrackField


class Planner:
    """The set-up screen's state: the `plan` for one mode, and the ways to change it.

    `notices` gathers what the player should be told, until the screen takes it.
    """

    plan: Plan
    track: Item
    options: SetupOptions
    own: TrackField

    def __init__(self, library: Library, at_table: bool = False) -> None:
        self.library, self.at_table = library, at_table
        self._file = choices_file(library.home, at_table)
        choices, notice = load_last_setup(self._file)
        self.notices = [notice] if notice else []
        self.rollers = choices.rollers
        self._plans = dict(choices.plans)
        self._tracks = self._standard_tracks = library.tracks()
        self.kinds = [kind for kind in MODES if self.tracks(kind)]
        self._load_plan(choices.mode if choices.mode in self.kinds else self.kinds[0])

    def tracks(self, kind: str) -> list[Item]:
        return [item for item in self._tracks.items if item.info.kind == kind]

    @property
    def edition(self) -> int:
        return self.options.info.edition

    @property
    def errors(self) -> list[FileError]:
        return self._tracks.errors + self.options.errors

    def sheet(self, seat: Seat) -> Any:
        """Who is in a seat, or None if they are not to be found."""
        listed = self.options.runners.get(seat.runner)
        sheet = self.own.sheets.get(seat.runner) if seat.of_track else listed and listed.sheet
        if sheet is None or seat.tuned_to is None:
            return sheet
        return self.options.mode.tuned(sheet, self.options.rules, seat.tuned_to)

    # The game

    def change(self, **changes: object) -> None:
        self.plan = self.plan.model_copy(update=changes)

    def pick_mode(self, kind: str) -> None:
        """Switches to another mode's last choices, and keeps this one's."""
        self._plans[self.track.info.kind] = self._to_keep()
        self._load_plan(kind)

    def pick_track(self, track: Item) -> None:
        """Changes the track. A side that the player chose stays, and the track fills the rest."""
        before = self.plan.seats
        chosen = [
            side
            for side in self.sides
            if _runners_on(before, side) != _runners_on(self.own.seats, side)
        ]
        self.track, self.own = track, TrackField(self.library, track, self.options)
        kept = [seat for seat in before if seat.side in chosen and self.sheet(seat)]
        fresh = [seat for seat in self.own.seats if all(seat.side != each.side for each in kept)]
        self.change(track=track.id, laps=None, variant=None)
        self._seat(kept, fresh, with_person=any(seat.driver == HUMAN for seat in before))

    def pick_rules(self, house: str) -> None:
        self.change(rules=house)
        self.pick_mode(self.track.info.kind)

    def pick_edition(self, edition: int) -> None:
        self.change(edition=edition)
        self.pick_mode(self.track.info.kind)

    def pick_rivals(self, driver: str) -> None:
        rivals = self.rivals()
        seats = [
            seat.model_copy(update={"driver": driver}) if index in rivals else seat
            for index, seat in enumerate(self.plan.seats)
        ]
        self.change(rivals=driver, seats=tuple(seats))

    # The field

    @property
    def sides(self) -> Sequence[Side | None]:
        return self.options.mode.sides or (None,)

    def rivals(self) -> list[int]:
        """The seats that no person drives, less those of a person's allies."""
        seats = self.plan.seats
        return [i for i, s in enumerate(seats) if s.driver != HUMAN and not self._is_allied(s.side)]

    def change_seat(self, index: int, **changes: object) -> None:
        seats = list(self.plan.seats)
        seat = seats[index].model_copy(update=changes)
        may_wait = seat.side in self.options.mode.sides_with_reserves
        seats[index] = seat.model_copy(update={"reserve": seat.reserve and may_wait})
        self.change(seats=tuple(seats))

    def add(self, seat: Seat) -> None:
        self._seat(self.plan.seats, [seat], with_person=not self.plan.seats)

    def remove(self, index: int) -> None:
        self.change(seats=self.plan.seats[:index] + self.plan.seats[index + 1 :])

    def restore_field(self) -> None:
        self._seat([], self.own.seats, with_person=True)

    def load_party(self, party: Party, side: Side | None) -> None:
        """Replaces a side. People drive the whole party if a person drove any of that side."""
        ids = self.options.members(party)
        if missing := [member for member, found in ids.items() if not found]:
            self.notices.append(f"{party.name} is without {', '.join(missing)}: not found.")
        others = [seat for seat in self.plan.seats if seat.side != side]
        is_played = any(seat.driver == HUMAN for seat in self.plan.seats if seat.side == side)
        seats = [
            Seat(runner=found, side=side, driver=HUMAN if is_played else self.plan.rivals)
            for member in party.members
            if (found := ids[member])
        ]
        self._seat([*seats, *others] if is_played else [*others, *seats], [], with_person=False)

    def entry_cost(self) -> int | None:
        """The cost of the first person's runner, or with no people of the first runner."""
        seats = sorted(self.plan.seats, key=lambda seat: seat.driver != HUMAN)
        sheet = self.sheet(seats[0]) if seats else None
        return None if sheet is None else self.options.mode.cost(sheet, self.options.rules)

    def deal(self, random: Random) -> None:
        """Puts a random runner of like cost in each rival's seat."""
        cost, seats, options = self.entry_cost(), self.plan.seats, self.options
        if cost is None:
            return
        is_watched = all(seat.driver != HUMAN for seat in seats)
        places = self.rivals()[is_watched:]
        staying = [seat.runner for index, seat in enumerate(seats) if index not in places]
        deck = [item for item in options.runners.values() if item.id not in staying]
        deck = deck or list(options.runners.values())
        dealt = deal(options.mode, options.rules, deck, cost, len(places), random)
        for index, each in zip(places, dealt, strict=False):
            self.change_seat(index, runner=each.item.id, of_track=False, tuned_to=each.tuned_to)

    # Starting

    def prepared(self) -> Prepared:
        """The game, ready to start. Raises `SetupError` or `FileError` with the reason why not."""
        plan, slots = self.plan, []
        for seat in plan.seats:
            if (sheet := self.sheet(seat)) is None:
                raise SetupError(f'"{seat.runner}" is missing or has mistakes. Change that seat.')
            slots.append(Slot(sheet, seat.side, seat.count, seat.reserve, seat.driver))
        # `prepare` would fill an empty side from the track, unseen.
        for side in self.sides:
            if _runners_on(self.own.seats, side) and not _runners_on(plan.seats, side):
                raise SetupError(f"Nobody is {f'on the {side} side' if side else 'entered'}.")
        return prepare(self.library, self.request(slots))

    def request(self, slots: list[Slot]) -> Request:
        plan = self.plan
        return Request(
            plan.track,
            slots,
            plan.laps,
            self.options.house,
            edition=self.edition,
            at_table=self.at_table,
            variant=plan.variant,
        )

    def start(self) -> OpenGame:
        rollers = self.rollers if self.at_table else Rollers.PROGRAM
        tags = {TABLE_TAG: "yes"} if self.at_table else {}
        return start(self.prepared(), self.plan.seed, self.library.home, rollers, tags)

    def remember(self) -> None:
        kind = self.track.info.kind
        plans = self._plans | {kind: self._to_keep()}
        try:
            save_last_setup(self._file, LastSetup(mode=kind, rollers=self.rollers, plans=plans))
        except FileError as error:
            self.notices.append(f"These choices will be forgotten: {error.mistakes[0].cause}.")

    def _to_keep(self) -> Plan:
        """The plan to save, less the track's own field, so that it follows the track's file."""
        plan = self.plan
        self.restore_field()
        is_own, self.plan = self.plan == plan, plan
        return plan.model_copy(update={"seats": ()}) if is_own else plan

    def _load_plan(self, kind: str) -> None:
        """Returns to a mode's last plan, mending whatever has gone since."""
        last = self._plans.get(kind)
        info = self._edition_of(kind, last.edition if last else None)
        self.options = SetupOptions(self.library, info, last.rules if last else "")
        self._tracks = self.options.usable_tracks(self._standard_tracks)
        tracks = {item.id: item for item in self.tracks(kind)}
        usual = tracks.get(STANDARD_TRACK) or next(iter(tracks.values()))
        plan = last or Plan(track=usual.id)
        self.plan, self.track = plan, tracks.get(plan.track, usual)
        self.own = TrackField(self.library, self.track, self.options)
        if plan.track not in tracks:
            self._miss(f'The track "{plan.track}"')
        if plan.rules and not self.options.house:
            self._miss(f'The rules file "{plan.rules}"')
        self.change(
            track=self.track.id,
            edition=plan.edition if plan.edition == info.edition else None,
            laps=plan.laps if self.options.mode.has_laps else None,
            rules=plan.rules if self.options.house else "",
            rivals=plan.rivals if plan.rivals in self.options.drivers else NPC,
            seats=tuple(filter(None, map(self._mended, plan.seats))),
        )
        if not self.plan.seats:
            self.restore_field()

    def _edition_of(self, kind: str, chosen: int | None) -> ModeInfo:
        """The chosen edition. With none, a table plays the basic rules."""
        editions = MODES[kind].editions
        usual = MODES[kind].at(TABLE_EDITION if self.at_table else None)
        found = next((each for each in editions if each.edition == chosen), None)
        if chosen is not None and found is None:
            self._miss(f"Edition {chosen}")
        return found or usual

    def _mended(self, seat: Seat) -> Seat | None:
        """The seat, with one of the track's own runners in it if its own has gone."""
        if seat.side not in self.sides:
            return None
        if seat.driver not in self.options.drivers:
            seat = seat.model_copy(update={"driver": NPC})
        if self.sheet(seat) is not None:
            return seat
        self._miss(f'The {self.track.info.runner_kind} "{seat.runner}"')
        seated = [each.runner for each in self.plan.seats]
        spares = [each for each in self.own.seats if each.side == seat.side and self.sheet(each)]
        spare = min(spares, key=lambda each: each.runner in seated, default=None)
        return spare and spare.model_copy(update={"driver": seat.driver})

    def _miss(self, what: str) -> None:
        notice = f"{what} has gone or cannot be used, so it is replaced."
        if notice not in self.notices:
            self.notices.append(notice)

    def _is_allied(self, side: Side | None) -> bool:
        played = {seat.side for seat in self.plan.seats if seat.driver == HUMAN}
        return side is not None and played == {side}

    def _seat(self, kept: Sequence[Seat], fresh: Sequence[Seat], with_person: bool) -> None:
        """Sets the field, and gives drivers to those who are new to it."""
        seats = (*kept, *fresh)
        if len(seats) > len(LETTERS):
            self.notices.append(f"A field has at most {len(LETTERS)} runners.")
        self.change(seats=seats[: len(LETTERS)])
        if with_person and seats and all(seat.driver != HUMAN for seat in seats):
            self.change_seat(len(kept) if fresh and len(kept) < len(LETTERS) else 0, driver=HUMAN)
        for index in self.rivals():
            if index >= len(kept):
                self.change_seat(index, driver=self.plan.rivals)


def _runners_on(seats: Sequence[Seat], side: Side | None) -> list[Seat]:
    """Who is on a side, whoever drives them."""
    return [seat.model_copy(update={"driver": NPC}) for seat in seats if seat.side == side]
