"""What a table may correct by hand in a three-roll chase, and making the correction."""

from racetui.dice.narrative import Edge
from racetui.engine.corrections import Correction, EditableField
from racetui.engine.lineup import LARGEST_GROUP, LETTERS, Side, distinct_name
from racetui.engine.questions import TABLE
from racetui.games.three_roll.rules.scenery import scene_ids
from racetui.games.three_roll.schema.character import MAX_INJURIES, MAX_THRESHOLD, Character
from racetui.games.three_roll.schema.pools import read_skill_pool
from racetui.games.three_roll.schema.rules import Starter
from racetui.games.three_roll.schema.scenario import RANGES, Range
from racetui.games.three_roll.schema.scenery import read_scenery, tidy_scenery
from racetui.games.three_roll.schema.skills import SKILLS, Training, title
from racetui.games.three_roll.state import MAX_BANKED, Chase, DamageKind, Phase, Runner, Status

_PARTS = dict(
    zip(
        Edge._fields,
        ("boost dice", "setback dice", "ability upgrades", "difficulty upgrades"),
        strict=True,
    )
)
_YES_OR_NO = {"yes": "yes", "no": "no"}
_SCENERY_EXAMPLE = "Docking Bay 94, 1 setback"

UNNAMED = "unnamed"
"""The value of a side's roller or opposer when the table has named nobody."""


def editable_fields(chase: Chase) -> list[EditableField]:
    environments = chase.environments
    ids = list(map(str, scene_ids(chase)))
    scenes = {scene: each.name for scene, each in zip(ids, environments, strict=True)}
    rounds = range(1, chase.setup.last_round + 1)
    found = [
        EditableField(
            TABLE,
            "scenery",
            "New scenery",
            {_SCENERY_EXAMPLE: _SCENERY_EXAMPLE},
            reader=tidy_scenery,
        ),
        EditableField(
            TABLE, "range", "Range", {r.value: r.title() for r in RANGES}, chase.range.value
        ),
        EditableField(TABLE, "round", "Round", rounds, min(max(chase.round, 1), rounds[-1])),
        EditableField(TABLE, "scene", "Environment", scenes, ids[chase.scene]),
        EditableField(TABLE, "next-scene", "Next environment", scenes, ids[chase.coming_scene]),
        EditableField(
            TABLE,
            "referee",
            "The referee plays the opposition",
            _YES_OR_NO,
            "yes" if chase.referee else "no",
        ),
    ]
    for side in chase.teams:
        found += duty_fields(chase, side)
    for side, team in chase.teams.items():
        for phase, edge in ((Phase.TACTICS, team.tactics), (Phase.CHASE, team.chase)):
            found += _edge_fields(TABLE, f"{side} {phase}", f"{side.title()} {phase.title()}", edge)
    if len(chase.runners) < len(LETTERS):
        sides = {side.value: side.value for side in Side}
        found.append(EditableField(TABLE, "add", "Add a character", sides, adds_runner=True))
    for runner in chase.runners.values():
        found += _runner_fields(runner)
    return found


def duty_fields(chase: Chase, side: Side) -> list[EditableField]:
    """Who makes a side's Chase roll, and who opposes for it, if it has several members."""
    names = {each.who: each.name for each in chase.running(side)}
    if len(names) < 2:
        return []
    team = chase.teams[side]
    usual_roller = f"the {chase.setup.track.chase_roller}"
    duties = (
        ("roller", "Chase roll by", usual_roller, team.roller),
        ("opposer", "tactics opposed by", "the best", team.opposer),
    )
    return [
        EditableField(
            TABLE,
            f"{side} {duty}",
            f"{side.title()} side, {label}",
            {UNNAMED: usual, **names},
            named if named in names else UNNAMED,
        )
        for duty, label, usual, named in duties
    ]


def _edge_fields(who: str, field: str, label: str, edge: Edge) -> list[EditableField]:
    return [
        EditableField(who, f"{field} {part}", f"{label}: {name}", range(MAX_BANKED + 1), count)
        for (part, name), count in zip(_PARTS.items(), edge, strict=True)
    ]


def _runner_fields(runner: Runner) -> list[EditableField]:
    who = runner.who
    if runner.fate:
        return [EditableField(who, "return", "Bring back", {"yes": "yes"})]
    most = max(2 * runner.limit + 2, runner.strain)
    injuries = range(max(MAX_INJURIES, len(runner.injuries)) + 1)
    found = [
        EditableField(who, "strain", runner.toll.capitalize(), range(most + 1), runner.strain),
        EditableField(who, "threshold", "Threshold", range(1, MAX_THRESHOLD + 1), runner.threshold),
        EditableField(who, "size", "Size of group", range(1, LARGEST_GROUP + 1), runner.size),
        EditableField(who, "injuries", "Critical Injuries", injuries, len(runner.injuries)),
        *_edge_fields(who, "one-off", "Next roll", runner.one_off),
        EditableField(who, "remove", "Remove from the chase", {"yes": "yes"}),
    ]
    for skill in SKILLS:
        pool = runner.skills[skill].dice.letters() if skill in runner.skills else None
        found.append(
            EditableField(
                who,
                f"skill {skill}",
                title(skill),
                {"yyg": "yyg"},
                pool,
                reader=read_skill_pool,
            )
        )
    return found


def correct(chase: Chase, correction: Correction) -> None:
    if correction.who == TABLE:
        _correct_chase(chase, correction)
        return
    runner = chase.runners[correction.who]
    _correct_runner(runner, correction)
    _share_vehicle(chase, runner)


def _share_vehicle(chase: Chase, runner: Runner) -> None:
    """T7: gives everyone in the runner's vehicle the runner's numbers for it."""
    for each in chase.aboard_with(runner):
        each.strain, each.threshold = runner.strain, runner.threshold


def _correct_chase(chase: Chase, correction: Correction) -> None:
    value = correction.value
    match correction.field.split():
        case ["range"]:
            chase.range = Range(str(value))
        case ["round"]:
            chase.round = int(value)
        case ["scene"]:
            chase.scene = scene_ids(chase).index(value)
        case ["scenery"]:
            environments = list(chase.environments)
            environments[chase.scene] = read_scenery(str(value))
            chase.typed_environments = tuple(environments)
        case [side, "roller"]:
            chase.teams[Side(side)].roller = "" if value == UNNAMED else str(value)
        case [side, "opposer"]:
            chase.teams[Side(side)].opposer = "" if value == UNNAMED else str(value)
        case ["next-scene"]:
            chase.next_scene = scene_ids(chase).index(value)
        case ["referee"]:
            chase.referee = value == "yes"
        case ["add"]:
            _add(chase, Character.model_validate(correction.sheet), Side(str(value)))
        case [side, Phase.TACTICS, part]:
            team = chase.teams[Side(side)]
            team.tactics = team.tactics._replace(**{part: int(value)})
        case [side, Phase.CHASE, part]:
            team = chase.teams[Side(side)]
            team.chase = team.chase._replace(**{part: int(value)})


def _add(chase: Chase, sheet: Character, side: Side) -> None:
    who = LETTERS[len(chase.runners)]
    name = distinct_name(sheet.name, (each.name for each in chase.runners.values()))
    chase.runners[who] = Runner.entering(Starter(who, name, sheet, side), chase.setup)
    _share_vehicle(chase, chase.aboard_with(chase.runners[who])[0])


def _correct_runner(runner: Runner, correction: Correction) -> None:
    value = correction.value
    match correction.field.split():
        case ["strain"]:
            runner.strain = int(value)
        case ["threshold"]:
            runner.threshold = int(value)
        case ["size"]:
            runner.size = int(value)
            runner.minion = runner.minion or runner.size > 1
            if runner.minion and runner.toll is DamageKind.STRAIN:
                runner.toll = DamageKind.WOUNDS
        case ["injuries"]:
            runner.injuries = (runner.injuries + (0,) * int(value))[: int(value)]
        case ["remove"]:
            runner.fate = Status.REMOVED
        case ["return"]:
            runner.fate = None
        case ["one-off", part]:
            runner.one_off = runner.one_off._replace(**{part: int(value)})
        case ["skill", skill]:
            runner.skills = runner.skills | {skill: Training.of(str(value))}
