"""Building a three-roll chase from its plan."""

from collections.abc import Mapping
from pathlib import Path

from pydantic import ValidationError

from racetui.engine.drivers import HUMAN
from racetui.engine.lineup import SetupError
from racetui.games.three_roll.schema.character import (
    MAX_THRESHOLD,
    Character,
    CharacterType,
    Vehicle,
)
from racetui.games.three_roll.schema.rules import Rules
from racetui.games.three_roll.schema.scenario import ANYWHERE, ChaseRoller, Scenario, Travel
from racetui.games.three_roll.schema.scenery import read_scenery
from racetui.games.three_roll.schema.skills import Characteristic, Training, title
from racetui.games.three_roll.state import MAX_GROUP_RANK, DamageKind
from racetui.games.three_roll.view import ChaseView, RunnerView
from racetui.session.chase_setup.people import Directory, Member
from racetui.session.chase_setup.people_line import Typed, as_entry, read_entry
from racetui.session.chase_setup.plan import ThreeRollPlan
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


def scenario(plan: ThreeRollPlan, rules: Rules) -> Scenario:
    """The scenario of a plan. Raises `SetupError` for conditions that cannot be played."""
    if not (plan.escapes_by_range or plan.rounds):
        raise SetupError("The fleer can win only by lasting, so set a round limit.")
    try:
        places = [read_scenery(each) for each in plan.scenery.split(";") if each.strip()]
    except ValueError as error:
        raise SetupError(f"Scenery: {error}") from None
    shares = plan.travel is Travel.VEHICLE and bool(plan.vehicle)
    try:
        return Scenario(
            name=places[0].name if places else "A chase",
            travel=plan.travel,
            skill=chase_skills(plan, rules),
            start=plan.start,
            caught_at=plan.caught_at,
            escape_at=plan.escape_at if plan.escapes_by_range else None,
            rounds=plan.rounds or None,
            referee=plan.referee,
            chase_roller=ChaseRoller.FIRST if shares else plan.chase_roller,
            own_pools=True,
            quick_spends=True,
            shared_vehicles=(plan.party_side,) if shares else (),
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
    if typed.count or typed.pool:
        raise SetupError(f'"{entry}": a player needs only a name and a strain threshold.')
    item = directory.find(typed.name)
    if item and not (typed.number and item.is_shipped):
        return _known(_with_threshold(item.sheet, typed), entry)
    sheet = Character(name=typed.name, strain_threshold=_threshold(typed, USUAL_THRESHOLD))
    if not typed.number:
        # A threshold that nobody gave is a guess, which must not reach a file.
        return Member(sheet, sheet.name, entry, f"{sheet.threshold} assumed")
    return Member(sheet, sheet.name, as_entry(sheet.name), f"{sheet.threshold}, new", is_new=True)


def _known(sheet: Character, entry: str) -> Member:
    return Member(sheet, sheet.name, entry, str(sheet.threshold))


def adversary(entry: str, directory: Directory, skills: tuple[str, ...]) -> Member:
    """One of the opposition: from the library or, if it has a pool or is unknown, as typed."""
    typed = Typed(entry) if directory.find(entry) else read_entry(entry)
    item = None if typed.pool else directory.find_typed(typed)
    sheet: Character = _with_threshold(item.sheet, typed) if item else _improvised(typed, skills)
    count = typed.count or sheet.group_size or 1
    known = sheet.training()
    skill = next((each for each in skills if each in known), None)
    note = f"threshold {sheet.threshold}" + " each" * (count > 1)
    if skill:
        training = known[skill]
        if training.rank and (count > 1 or sheet.type is CharacterType.MINION):
            training = training._replace(rank=min(count - 1, MAX_GROUP_RANK))
        note = f"{title(skill)} {training.dice.letters()}, {note}"
    return Member(sheet, sheet.name, entry, note, count)


def _improvised(typed: Typed, skills: tuple[str, ...]) -> Character:
    """An adversary made from a typed pool, and trained in the Chase skill.

    Each of its characteristics is the number of dice in the pool.
    """
    training, is_group = Training.of(typed.pool or USUAL_POOL), typed.count > 1
    if is_group:
        training = training._replace(rank=1)
    return Character.model_validate(
        {
            "name": typed.name,
            "type": CharacterType.MINION if is_group else CharacterType.RIVAL,
            "wound_threshold": _threshold(typed, MINION_THRESHOLD if is_group else USUAL_THRESHOLD),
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


def left_by_last_chase(plan: ThreeRollPlan) -> dict[str, RunnerView]:
    """The players who had strain when the last chase was left, by name."""
    if not plan.last_save:
        return {}
    try:
        journal = load_recording(Path(plan.last_save)).journal
    except FileError:
        return {}
    view, seats = journal.view_after(), journal.checkpoints()[0].seating.seats
    runners = view.runners if isinstance(view, ChaseView) else {}
    return {
        each.name: each for who, each in runners.items() if each.strain and seats.get(who) == HUMAN
    }


def with_strain(sheet: Character, left: Mapping[str, RunnerView]) -> Character:
    """A character who starts as they ended. One who collapsed is back at their threshold."""
    was = left.get(sheet.name)
    if was is None:
        return sheet
    if was.toll is not DamageKind.SYSTEM_STRAIN:
        return sheet.model_copy(update={"suffered": min(was.strain, sheet.threshold)})
    vehicle = sheet.vehicle or Vehicle(name=was.vehicle or "Vehicle", strain_threshold=was.limit)
    suffered = min(was.strain, vehicle.strain_threshold)
    return sheet.model_copy(update={"vehicle": vehicle.model_copy(update={"suffered": suffered})})
