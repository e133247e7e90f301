"""`ChasePlanner`: holds the choices for a chase on the spot, and starts it."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path

from racetui.engine.drivers import HUMAN, NPC
from racetui.engine.journal import Rollers
from racetui.engine.lineup import LETTERS, Entrant, SetupError, Side, distinct_name
from racetui.games.modes import MODES, ModeInfo
from racetui.games.three_roll.schema.rules import Rules
from racetui.games.three_roll.schema.scenario import Scenario, Travel
from racetui.games.three_roll.schema.vehicle import VehicleFile
from racetui.games.three_roll.state import Runner, opponent
from racetui.games.three_roll.view import RunnerView
from racetui.schema import FileModel, find_word
from racetui.session.chase_setup import staged, staged_runners, three_roll
from racetui.session.chase_setup.people import Directory, Member
from racetui.session.chase_setup.people_line import as_entry, people
from racetui.session.chase_setup.plan import StagedPlan, ThreeRollPlan, recall, remember
from racetui.session.chase_setup.vehicles import Ride, read_ride
from racetui.storage.content.game_request import Prepared
from racetui.storage.content.library import Library
from racetui.storage.content.parties import Party, parties
from racetui.storage.content.user_content import Draft, UserContent
from racetui.storage.content.vehicles import list_vehicles
from racetui.storage.errors import FileError
from racetui.storage.saves.open_game import TABLE_TAG, OpenGame, start

THREE_ROLL, STAGED = "three-roll", "staged"


class ChasePlanner:
    """Holds the choices for a chase on the spot, beginning with last time's, and starts it.

    `notices` are what the referee should be told. Whatever reads the typed lines raises
    `SetupError`, or `FileError` for a character's bad file.
    """

    def __init__(self, library: Library) -> None:
        self.library = library
        self.plans, notice = recall(library.home)
        self.notices = [notice] if notice else []
        self._directories: dict[str, Directory] = {}
        changes: dict[str, object] = {"carries_strain": False}
        if not self.plans.three_roll.party and self.saved_parties:
            changes["party"] = as_entry(self.saved_parties[0].name)
        plan = self.plans.three_roll.model_copy(update=changes)
        self.plans = self.plans.model_copy(update={"three_roll": plan})

    # The choices

    @property
    def info(self) -> ModeInfo:
        return MODES[self.plans.chase]

    @property
    def plan(self) -> ThreeRollPlan | StagedPlan:
        return self.plans.staged if self.plans.chase == STAGED else self.plans.three_roll

    def choose_kind(self, kind: str) -> None:
        self.plans = self.plans.model_copy(update={"chase": kind})

    def change(self, key: str, value: object) -> None:
        """Changes one choice. Another way of travel goes back to its own Chase skill."""
        is_new_travel = key == "travel" and value is not self.plans.three_roll.travel
        plan = self.plan.model_copy(update={key: value} | ({"skill": ""} if is_new_travel else {}))
        which = "staged" if isinstance(plan, StagedPlan) else "three_roll"
        self.plans = self.plans.model_copy(update={which: plan})

    @property
    def directory(self) -> Directory:
        if self.plans.chase not in self._directories:
            self._directories[self.plans.chase] = Directory(self.library, self.info)
        return self._directories[self.plans.chase]

    @cached_property
    def saved_parties(self) -> list[Party]:
        return [item.sheet for item in parties(self.library.home, MODES[THREE_ROLL]).items]

    @cached_property
    def vehicles(self) -> dict[str, VehicleFile]:
        return list_vehicles(self.library.home).by_id

    # Who is in it

    def party(self) -> list[Member]:
        if isinstance(self.plan, StagedPlan):
            return self._typed_party()
        members, runners = self._entered(self._typed_party(), self.plan.party_side)
        carried = self.strain_to_carry() if self.plan.carries_strain else {}
        return [
            three_roll.with_strain(member, runner, strain)
            if (strain := carried.get(three_roll.bearer(runner)))
            else member
            for member, runner in zip(members, runners, strict=True)
        ]

    def opposition(self) -> list[Member]:
        plan, typed = self.plan, people(self.plan.opposition, self._is_known)
        if isinstance(plan, StagedPlan):
            return [staged_runners.runner(each, self.directory, False) for each in typed]
        skills = three_roll.chase_skills(plan, self._rules)
        members = [three_roll.adversary(each, self.directory, skills) for each in typed]
        return self._entered(members, opponent(plan.party_side))[0]

    def _typed_party(self) -> list[Member]:
        """The party as its files have it, or will: with no vehicle or strain from the set-up."""
        typed = people(self.plan.party, self._is_known)
        if isinstance(self.plan, StagedPlan):
            return [staged_runners.runner(each, self.directory, True) for each in typed]
        return [member for each in typed for member in self._players(each)]

    def _is_known(self, name: str) -> bool:
        """Whether a character or a saved party has this name."""
        parties = (party.name for party in self.saved_parties)
        return bool(self.directory.find(name) or find_word(name, parties))

    def _players(self, entry: str) -> list[Member]:
        """One player, or everyone in the saved party of this name."""
        by_name = {party.name: party for party in self.saved_parties}
        name = find_word(entry, by_name)
        if name is None:
            return [three_roll.player(entry, self.directory)]
        members = by_name[name].members
        if missing := [each for each in members if not self.directory.find(each)]:
            raise SetupError(f'{name} includes "{missing[0]}", who is not in the library.')
        players = (three_roll.player(each, self.directory) for each in members)
        return [replace(each, entry=as_entry(name)) for each in players]

    # A three-roll chase's vehicles and strain

    def strain_to_carry(self) -> dict[str, int]:
        """The strain that the last chase left on people or vehicles who take strain in this one."""
        try:
            _, runners = self._entered(self._typed_party(), self.plan.party_side)
        except (SetupError, FileError):
            return {}
        return three_roll.strain_to_carry(runners, self._left_by_last_chase)

    @cached_property
    def _left_by_last_chase(self) -> list[RunnerView]:
        return three_roll.left_by_last_chase(self.plans.three_roll)

    @cached_property
    def _rules(self) -> Rules:
        rules: Rules = self.library.rules(MODES[THREE_ROLL])
        return rules

    def _rides(self) -> dict[Side, Ride]:
        """What each side rides in. Unless a vehicle is named, the opposition have one each."""
        plan = self.plans.three_roll
        if plan.travel is not Travel.VEHICLE:
            return {}
        theirs = plan.their_vehicle.strip() or "each"
        lines = {plan.party_side: plan.vehicle, opponent(plan.party_side): theirs}
        usual = self._rules.vehicle_threshold
        return {side: read_ride(line, self.vehicles, usual) for side, line in lines.items()}

    def _scenario(self) -> Scenario:
        return three_roll.scenario(self.plans.three_roll, self._rules, self._rides())

    def _entered(self, members: list[Member], side: Side) -> tuple[list[Member], list[Runner]]:
        """A side's members in their vehicles and with their notes, and the runners they become."""
        members, track = three_roll.in_vehicles(members, self._rides().get(side)), self._scenario()
        runners = three_roll.as_runners(members, side, track, self._rules)
        return three_roll.described(members, runners, track), runners

    # Starting

    def prepared(self) -> Prepared:
        plan, mode, rules = self.plan, self.info.load(), self.library.rules(self.info)
        party, opposition = self.party(), self.opposition()
        if not party:
            raise SetupError("Type the party's names, with commas between them.")
        is_alone = (
            isinstance(plan, StagedPlan) and plan.has_countdown and plan.party_side is Side.PURSUED
        )
        if not (opposition or is_alone):
            raise SetupError("Say who is against them.")
        track: FileModel
        if isinstance(plan, StagedPlan):
            track = stages = staged.scenario(plan)
            party = staged_runners.one_by_one(party, stages)
            opposition = staged_runners.one_by_one(opposition, stages)
        else:
            track = self._scenario()
        if len(party) + len(opposition) > len(LETTERS):
            raise SetupError(f"A chase has at most {len(LETTERS)} runners.")
        other_side = opponent(plan.party_side)
        entrants: list[Entrant[FileModel]] = []
        for who, member in zip(LETTERS, (*party, *opposition), strict=False):
            side = plan.party_side if len(entrants) < len(party) else other_side
            name = distinct_name(member.name, (each.name for each in entrants))
            entrants.append(Entrant(who, name, member.sheet, side, member.count))
        seats = {each.who: HUMAN if each.side is plan.party_side else NPC for each in entrants}
        return Prepared(self.info, mode, mode.set_up(track, entrants, rules, None), entrants, seats)

    def start(self, seed: int | None = None, save_to: Path | None = None) -> OpenGame:
        """Begins the chase at a table, files the new people and remembers the choices."""
        home = self.library.home
        opened = start(
            self.prepared(),
            seed,
            save_to or home,
            self.plan.rollers if isinstance(self.plan, ThreeRollPlan) else Rollers.OWN,
            {TABLE_TAG: "yes"},
            keep_plain=save_to is not None,
        )
        if opened.file and isinstance(self.plan, ThreeRollPlan):
            self.change("last_save", str(opened.file.path.absolute()))
        try:
            self._file_new_people()
        except FileError as error:
            self.notices.append(f"The party could not be saved: {error.mistakes[0].cause}")
        self.remember()
        return opened

    def remember(self) -> None:
        try:
            remember(self.library.home, self.plans)
        except FileError as error:
            self.notices.append(f"These choices could not be kept: {error.mistakes[0].cause}")

    def _file_new_people(self) -> None:
        party, content = self._typed_party(), UserContent.of_runners(self.library, self.info)
        for member in {each.name: each for each in party if each.is_new}.values():
            values = member.sheet.model_dump(mode="json", exclude_defaults=True)
            content.save(Draft({"kind": self.info.runner_kind, **values}))
        self._directories.clear()
        self.change("party", ", ".join(dict.fromkeys(each.entry for each in party)))
