"""What a table may correct by hand in a staged chase, and making the correction."""

from collections.abc import Iterator
from functools import partial

from racetui.engine.corrections import Correction, EditableField
from racetui.engine.lineup import LETTERS, Side, distinct_name
from racetui.engine.questions import TABLE
from racetui.games.staged.rules.effects import felled_status
from racetui.games.staged.schema import models
from racetui.games.staged.schema.course import Entry, skill_name
from racetui.games.staged.schema.scenario import Order
from racetui.games.staged.state import Chase, Runner, Status

NO_OR_YES = {"no": "No", "yes": "Yes"}
NOBODY = "nobody"
COUNTERS = {
    "toughness": ("Toughness", range(1, models.MOST_TOUGHNESS + 1)),
    "speed": ("Speed", range(models.TOP_SPEED + 1)),
    "pushes": ("Pushes", range(models.MOST_PUSHES + 1)),
    "modifier": ("One-off modifier to the next roll", range(-6, 7)),
}
FLAGS = {"moved": "Has changed stage in this exchange", "owes_check": "Owes a check"}


def editable_fields(chase: Chase) -> list[EditableField]:
    course = chase.course
    found = [
        editable for runner in chase.runners.values() for editable in _runner_fields(chase, runner)
    ]
    found += [
        EditableField(TABLE, "round", "Round", range(1, course.rules.rounds + 1), chase.round),
        EditableField(TABLE, "exchange", "Exchange", range(1, course.limit + 1), chase.exchange),
    ]
    found += _referee_fields(chase)
    if len(chase.runners) < len(LETTERS) and _standing(chase):
        sides = {side.value: side.value.capitalize() for side in Side}
        found.append(EditableField(TABLE, "add", "Add a runner", sides, adds_runner=True))
    return found


def _referee_fields(chase: Chase) -> Iterator[EditableField]:
    example = " ".join(reversed(chase.runners))
    current = " ".join(chase.fixed_order) or Order.DRAWN.value
    reader = partial(_read_order, tuple(chase.runners))
    yield EditableField(TABLE, "order", "Order of play", {example: example}, current, reader=reader)
    secret = {
        str(index + 1): stage.name
        for index, stage in enumerate(chase.course.stages)
        if stage.hidden and index not in chase.revealed
    }
    if secret:
        yield EditableField(TABLE, "reveal", "Show the players a hidden stage", secret)


def _read_order(runners: tuple[str, ...], typed: str) -> str:
    """Runners' letters with spaces between them, or the word for an order that is drawn."""
    if typed.strip().lower() in ("", Order.DRAWN):
        return Order.DRAWN.value
    letters = [each for each in typed.upper() if each not in " ,"]
    if not set(letters) <= set(runners) or len(set(letters)) < len(letters):
        raise ValueError(f'Type any of {" ".join(runners)}, each once, or "{Order.DRAWN}".')
    return " ".join(letters)


def _standing(chase: Chase) -> list[int]:
    """The stages that a runner can be put in."""
    stages = enumerate(chase.course.stages)
    return [index for index, stage in stages if not stage.is_goal and index not in chase.collapsed]


def _runner_fields(chase: Chase, runner: Runner) -> Iterator[EditableField]:
    who, course, stage = runner.who, chase.course, chase.stage_of(runner)
    places = {str(index + 1): course.stages[index].name for index in _standing(chase)}
    if not runner.running:
        if places:
            yield EditableField(who, "stage", "Bring back in", places)
        return
    yield EditableField(who, "stage", "Stage", places, str(runner.stage + 1))
    for way in chase.exits_for(runner):
        name, opened = stage.exits[way].name, "yes" if runner.opened[way] else "no"
        totals = range(stage.target_of(way) + 1)
        yield EditableField(
            who, f"total:{way + 1}", f"Total for {name}", totals, runner.totals[way]
        )
        yield EditableField(who, f"open:{way + 1}", f"Has opened {name}", NO_OR_YES, opened)
    yield EditableField(who, "harm", "Harm", range(runner.toughness + 1), runner.harm)
    for field, (label, values) in COUNTERS.items():
        yield EditableField(who, field, label, values, getattr(runner, field))
    for field, label in FLAGS.items():
        yield EditableField(who, field, label, NO_OR_YES, "yes" if getattr(runner, field) else "no")
    free = [foe for foe in chase.beside(runner, allies=False) if foe.held_by in ("", who)]
    targets = {NOBODY: "Nobody", **{foe.who: foe.name for foe in free}}
    yield EditableField(who, "holds", "Holds in a lock", targets, runner.holds or NOBODY)
    for skill in dict.fromkeys([*runner.skills, *course.skills]):
        score = runner.skills.get(skill, course.rules.untrained)
        yield EditableField(who, f"skill:{skill}", skill_name(skill), models.SCORES, score)
    yield EditableField(who, "remove", "Take out of the chase", _ways_out(chase, runner))


def _ways_out(chase: Chase, runner: Runner) -> dict[str, str]:
    """The ways to take a runner out. The last of the pursued must escape or be caught."""
    ways = [Status.REMOVED, Status.DROPPED, Status.DOWN]
    if runner.side is Side.PURSUED:
        team = [each for each in chase.runners.values() if each.side is Side.PURSUED]
        is_last = sum(each.status is not Status.REMOVED for each in team) == 1
        ways = [Status.REMOVED] * (not is_last) + [Status.ESCAPED, Status.CAUGHT]
    return {status.value: status.replace("-", " ").capitalize() for status in ways}


def correct(chase: Chase, correction: Correction) -> None:
    for each in chase.runners.values():
        each.order = None
    if correction.field == "add":
        _add(
            chase, Side(str(correction.value)), models.RunnerSheet.model_validate(correction.sheet)
        )
    elif correction.who == TABLE:
        _correct_chase(chase, correction)
    else:
        runner = chase.runners[correction.who]
        _correct_runner(chase, runner, correction)
        runner.harm = min(runner.harm, runner.toughness)
        if runner.running and runner.harm == runner.toughness:
            chase.retire(runner, felled_status(runner))


def _correct_chase(chase: Chase, correction: Correction) -> None:
    value = correction.value
    match correction.field:
        case "round":
            chase.round = int(value)
        case "exchange":
            chase.exchange = int(value)
        case "order":
            _fix_order(chase, () if value == Order.DRAWN else tuple(str(value).split()))
        case "reveal":
            chase.reveal(int(value) - 1)


def _fix_order(chase: Chase, order: tuple[str, ...]) -> None:
    """S1: the new order holds at once for those who are still to act in this round."""
    chase.fixed_order = order
    if order:
        acted = [place for place, who in enumerate(chase.order, 1) if who not in chase.waiting]
        first = max(acted, default=0)
        while first < len(chase.order) and not chase.runners[chase.order[first]].running:
            first += 1
        to_act = chase.in_fixed_order(list(chase.order[first:]))
        chase.order = (*chase.order[:first], *to_act)


def _correct_runner(chase: Chase, runner: Runner, correction: Correction) -> None:
    value = correction.value
    match correction.field.partition(":"):
        case ("stage", _, _):
            chase.place(runner, int(value) - 1)
            runner.status, runner.harm = Status.RUNNING, min(runner.harm, runner.toughness - 1)
        case ("total", _, way):
            runner.totals[int(way) - 1] = int(value)
            runner.opened[int(way) - 1] = value == chase.stage_of(runner).target_of(int(way) - 1)
        case ("open", _, way):
            short = chase.stage_of(runner).target_of(int(way) - 1) - (value == "no")
            runner.totals[int(way) - 1] = min(runner.totals[int(way) - 1], short)
            runner.opened[int(way) - 1] = value == "yes"
        case ("skill", _, skill):
            runner.skills = {**runner.skills, skill: int(value)}
        case ("holds", _, _):
            chase.let_go(runner)
            if value != NOBODY:
                runner.holds, chase.runners[str(value)].held_by = str(value), runner.who
        case ("remove", _, _):
            chase.retire(runner, Status(str(value)))
        case (field, _, _):
            setattr(runner, field, value == "yes" if field in FLAGS else value)


def _add(chase: Chase, side: Side, sheet: models.RunnerSheet) -> None:
    """Adds a runner in a stage where its side is. It counts as having changed stage."""
    name = distinct_name(sheet.name, [each.name for each in chase.runners.values()])
    entry = Entry(who=LETTERS[len(chase.runners)], name=name, side=side, sheet=sheet)
    standing = _standing(chase)
    places = [*(each.stage for each in chase.running(side)), chase.course.starts[side], *standing]
    chase.enter(entry, next(place for place in places if place in standing)).moved = True
