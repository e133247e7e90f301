"""Building a three-roll chase from its plan."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from pydantic import ValidationError

from racetui.engine.drivers import HUMAN
from racetui.engine.lineup import LETTERS, SetupError, Side
from racetui.games.three_roll.schema.character import (
    MAX_THRESHOLD,
    Character,
    CharacterType,
    Vehicle,
)
from racetui.games.three_roll.schema.rules import Rules, Setup, Starter
from racetui.games.three_roll.schema.scenario import ANYWHERE, Scenario, Travel
from racetui.games.three_roll.schema.scenery import read_scenery
from racetui.games.three_roll.schema.skills import Characteristic, Training, title
from racetui.games.three_roll.state import Chase, DamageKind, Runner
from racetui.games.three_roll.view import ChaseView, RunnerView
from racetui.session.chase_setup.people import Directory, Member
from racetui.session.chase_setup.people_line import Typed, as_entry, read_entry
from racetui.session.chase_setup.plan import ThreeRollPlan
from racetui.session.chase_setup.vehicles import Ride
from racetui.storage.errors import FileError
from racetui.storage.saves.loading import load_recording

USUAL_THRESHOLD = 12
MINION_THRESHOLD = 5
USUAL_POOL = "gg"
_VEHICLE_SKILLS = ("driving", "piloting")


def chase_skills(plan: ThreeRollPlan, rules: Rules) -> tuple[str, ...]:
    """The Chase skills of a plan. A vehicle takes Star Wars' Piloting or Genesys's Driving."""
    if plan.skill:
        return (plan.skill,)
    return _VEHICLE_SKILLS if plan.travel is Travel.VEHICLE else rules.chase_skills[plan.travel]


def scenario(plan: ThreeRollPlan, rules: Rules, rides: Mapping[Side, Ride]) -> Scenario:
    """The scenario of a plan. Raises `SetupError` for conditions that cannot be played."""
    if not (plan.escapes_by_range or plan.rounds):
        raise SetupError("The fleer can win only by lasting, so set a round limit.")
    try:
        places = [read_scenery(each) for each in plan.scenery.split(";") if each.strip()]
    except ValueError as error:
        raise SetupError(f"Scenery: {error}") from None
    is_driven = plan.travel is Travel.VEHICLE
    shared = tuple(side for side, ride in rides.items() if ride.is_shared)
    try:
        return Scenario(
            name=places[0].name if places else "A chase",
            travel=plan.travel,
            skill=chase_skills(plan, rules),
            start=plan.start,
            caught_at=plan.caught_at,
            escape_at=plan.escape_at if plan.escapes_by_range else None,
            rounds=plan.rounds or None,
            roll_cool=plan.roll_cool if is_driven else None,
            system_strain=plan.system_strain if is_driven else None,
            referee=plan.referee,
            chase_roller=plan.chase_roller,
            own_pools=True,
            quick_spends=not (plan.referee and plan.rules_on_tactics),
            shared_vehicles=shared,
            environments=tuple(places) or (ANYWHERE,),
        )
    except ValidationError as error:
        raise SetupError(first_cause(error)) from None


def first_cause(error: ValidationError) -> str:
    """The first complaint about a sheet, without the names of keys that only a file has."""
    cause = error.errors()[0]["msg"].removeprefix("Value error, ")
    return (
        cause.replace(" (caught_at)", "")
        .replace(" (escape_at)", "")
        .replace("rounds =", "a limit of")
    )


def player(entry: str, directory: Directory) -> Member:
    """One of the party: a character who is known, or a new one with a name and a threshold."""
    if item := directory.find(entry):
        return _known(item.sheet, entry)
    typed = read_entry(entry)
    if typed.count or typed.pool or typed.is_nemesis:
        raise SetupError(f'"{entry}": a player needs only a name and a strain threshold.')
    item = directory.find(typed.name)
    if item and not (typed.number and item.is_shipped):
        return _known(_with_threshold(item.sheet, typed), entry)
    sheet = Character(name=typed.name, strain_threshold=_threshold(typed, USUAL_THRESHOLD))
    if not typed.number:
        # A threshold that nobody gave is a guess, which must not reach a file.
        return Member(sheet, sheet.name, entry, "assumed")
    return Member(sheet, sheet.name, as_entry(sheet.name), "new", is_new=True)


def _known(sheet: Character, entry: str) -> Member:
    return Member(sheet, sheet.name, entry, "")


def adversary(entry: str, directory: Directory, skills: tuple[str, ...]) -> Member:
    """One of the opposition: from the library or, if it has a pool or is unknown, as typed."""
    typed = Typed(entry) if directory.find(entry) else read_entry(entry)
    item = None if typed.pool or typed.is_nemesis else directory.find_typed(typed)
    sheet: Character = _with_threshold(item.sheet, typed) if item else _improvised(typed, skills)
    note = "" if item or typed.pool else "not in the library"
    return Member(sheet, sheet.name, entry, note, typed.count or sheet.group_size or 1)


def _improvised(typed: Typed, skills: tuple[str, ...]) -> Character:
    """An adversary made from a typed pool, and trained in the Chase skill.

    Each of its characteristics is the number of dice in the pool.
    """
    training, is_group = Training.of(typed.pool or USUAL_POOL), typed.count > 1
    if is_group and typed.is_nemesis:
        raise SetupError(f"{typed.name}: a group is of minions, and cannot be a nemesis.")
    grade = CharacterType.NEMESIS if typed.is_nemesis else CharacterType.RIVAL
    threshold = _threshold(typed, MINION_THRESHOLD if is_group else USUAL_THRESHOLD)
    if is_group:
        training = training._replace(rank=1)
    return Character.model_validate(
        {
            "name": typed.name,
            "type": CharacterType.MINION if is_group else grade,
            "strain_threshold" if typed.is_nemesis else "wound_threshold": threshold,
            "characteristics": dict.fromkeys(Characteristic, training.characteristic),
            "skills": dict.fromkeys(skills, training.dice.letters()),
        }
    )


def _threshold(typed: Typed, usual: int) -> int:
    if typed.number > MAX_THRESHOLD:
        raise SetupError(f"{typed.name}'s threshold can be at most {MAX_THRESHOLD}.")
    return typed.number or usual


def _with_threshold(sheet: Character, typed: Typed) -> Character:
    """A copy of a character with the typed threshold. Its file is not changed."""
    key = "strain_threshold" if sheet.type.has_strain else "wound_threshold"
    return sheet.model_copy(update={key: _threshold(typed, sheet.threshold)})


def in_vehicles(members: list[Member], ride: Ride | None) -> list[Member]:
    """The members, each with the vehicle that was typed for their side, if one was."""
    if ride is None or ride.vehicle is None:
        return members
    given = {"vehicle": ride.vehicle}
    return [replace(each, sheet=each.sheet.model_copy(update=given)) for each in members]


def as_runners(members: list[Member], side: Side, track: Scenario, rules: Rules) -> list[Runner]:
    """The members as the chase will start with them."""
    if len(members) > len(LETTERS):
        raise SetupError(f"A chase has at most {len(LETTERS)} runners.")
    starters = tuple(
        Starter(who, each.name, _sheet(each), side, each.count)
        for who, each in zip(LETTERS, members, strict=False)
    )
    return list(Chase.starting(Setup(track=track, entrants=starters, rules=rules)).runners.values())


def _sheet(member: Member) -> Character:
    assert isinstance(member.sheet, Character)
    return member.sheet


def described(members: list[Member], runners: list[Runner], track: Scenario) -> list[Member]:
    """The members, with the numbers that play will use in their notes."""
    found: list[Member] = []
    for member, runner in zip(members, runners, strict=True):
        skill = next((each for each in track.skill if each in runner.skills), None)
        facts = [f"{title(skill)} {runner.dice(skill, 0).letters()}"] if skill else []
        threshold = f"threshold {runner.threshold}"
        if runner.toll is not DamageKind.SYSTEM_STRAIN:
            facts.append(threshold if facts else str(runner.threshold))
            facts[-1] += " each" * (runner.size > 1)
        elif not runner.aboard:
            each = f" each, {runner.limit} in all" * (runner.size > 1)
            facts.append(f"{runner.vehicle or 'vehicle'} {threshold}{each}")
        if runner.aboard and not found:
            facts.append(f"drives {runner.vehicle}" + f", {threshold}" * runner.shares_strain)
        elif runner.aboard:
            facts.append("aboard")
        is_moot = member.note == "assumed" and runner.toll is DamageKind.SYSTEM_STRAIN
        facts += [member.note] * bool(member.note and not is_moot)
        found.append(replace(member, note=", ".join(facts)))
    return found


# Carrying strain


def left_by_last_chase(plan: ThreeRollPlan) -> list[RunnerView]:
    """The players who had strain when the last chase was left."""
    if not plan.last_save:
        return []
    try:
        journal = load_recording(Path(plan.last_save)).journal
    except FileError:
        return []
    view, seats = journal.view_after(), journal.checkpoints()[0].seating.seats
    runners = view.runners if isinstance(view, ChaseView) else {}
    return [each for who, each in runners.items() if each.strain and seats.get(who) == HUMAN]


def bearer(runner: Runner | RunnerView) -> str:
    """The name of whoever or whatever has a runner's strain."""
    if runner.toll is not DamageKind.SYSTEM_STRAIN:
        return runner.name
    return runner.vehicle if runner.aboard else f"{runner.name}'s {runner.vehicle or 'Vehicle'}"


def strain_to_carry(runners: list[Runner], left: list[RunnerView]) -> dict[str, int]:
    """The strain that was left on those who bear it in this chase too, by `bearer`.

    One who collapsed is back at their threshold.
    """
    was = {(bearer(each), each.toll): each.strain for each in left}
    return {
        bearer(each): min(was[bearer(each), each.toll], each.limit)
        for each in runners
        if (bearer(each), each.toll) in was
    }


def with_strain(member: Member, runner: Runner, strain: int) -> Member:
    """A member who starts with this strain, or whose vehicle does."""
    change: dict[str, object] = {"suffered": strain}
    if runner.toll is DamageKind.SYSTEM_STRAIN:
        name, threshold = runner.vehicle or "Vehicle", runner.threshold
        change = {"vehicle": Vehicle(name=name, strain_threshold=threshold, suffered=strain)}
    return replace(member, sheet=member.sheet.model_copy(update=change))
