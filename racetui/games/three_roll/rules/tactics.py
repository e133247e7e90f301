"""T2: picking a tactic, and a referee's ruling on it."""

from dataclasses import replace

from racetui.engine.events import Event
from racetui.engine.lineup import Side
from racetui.engine.questions import TABLE, Choice, Option, Steps
from racetui.games.three_roll.choices import ChoiceKind
from racetui.games.three_roll.events import EventKind
from racetui.games.three_roll.rules.pools import opposers, opposing_dice, plans
from racetui.games.three_roll.rules.scenery import scene_picked, suggest_scenery
from racetui.games.three_roll.rules.suggestions import Suggestion, change, next_change
from racetui.games.three_roll.rules.unknown_skills import Unknown, learn
from racetui.games.three_roll.schema.pools import NO_DICE, SKILL_POOLS, dice_of, read_difficulty
from racetui.games.three_roll.schema.rules import IMPROVISE
from racetui.games.three_roll.schema.scenario import MAX_DIFFICULTY
from racetui.games.three_roll.schema.skills import SKILLS
from racetui.games.three_roll.state import Chase, Plan, Runner, opponent

FIXED = "fixed"
"""The opposition to an improvised tactic that no skill resists."""


def pick_tactic(chase: Chase, side: Side) -> Steps[None]:
    """T2: a side picks who rolls, and that runner picks an approach."""
    members = [runner.who for runner in chase.running(side)]
    who = (yield Choice(members[0], ChoiceKind.ROLLER, members)) if len(members) > 1 else members[0]
    plan = yield from _make_plan(chase, who, (yield _tactic_choice(chase, who)))
    if not chase.referee:
        yield _announced(plan)


def _tactic_choice(chase: Chase, who: str) -> Choice:
    return Choice(who, ChoiceKind.TACTIC, [*plans(chase, chase.runners[who]), IMPROVISE])


def _make_plan(chase: Chase, who: str, tactic: Option, by_referee: bool = False) -> Steps[Plan]:
    runner = chase.runners[who]
    listed = plans(chase, runner).get(str(tactic))
    plan = listed or (yield from _improvise(chase, runner, by_referee))
    chase.teams[runner.side].plan = plan
    return plan


def _announced(plan: Plan) -> Event:
    return Event(EventKind.TACTIC, "T2", plan.who, detail=plan.tactic)


def _improvise(chase: Chase, runner: Runner, by_referee: bool) -> Steps[Plan]:
    """T2: any skill against any skill or difficulty. A referee, if there is one, says which."""
    choice = Choice(runner.who, ChoiceKind.SKILL, list(SKILLS | runner.skills))
    skill = (
        (yield from change(Suggestion(choice, choice.options[0]))) if by_referee else (yield choice)
    )
    plan = Plan(runner.who, IMPROVISE, (str(skill),))
    judge = TABLE if chase.referee else runner.who
    against = yield Choice(judge, ChoiceKind.OPPOSITION, [FIXED, *SKILLS], plan)
    if against != FIXED:
        return replace(plan, against=(against,))
    difficulty = yield Choice(judge, ChoiceKind.DIFFICULTY, range(MAX_DIFFICULTY + 1), plan)
    return replace(plan, difficulty=difficulty)


# The referee's ruling


def rule_on_tactics(chase: Chase) -> Steps[None]:
    """T2: the referee accepts or changes each side's tactic, its difficulty, and the scenery."""
    while changed := (yield from next_change(_suggestions(chase))):
        choice, option = changed.choice, changed.option
        if choice.purpose == ChoiceKind.ROLLER:
            yield from _make_plan(chase, str(option), (yield _tactic_choice(chase, str(option))))
        elif choice.purpose == ChoiceKind.TACTIC:
            yield from _make_plan(chase, choice.who, option, by_referee=True)
        elif choice.purpose == ChoiceKind.OPPOSING_DICE:
            yield from _overrule_difficulty(chase, choice.facts, str(option))
        else:
            yield from _move_to(chase, (yield from scene_picked(chase, option)))
    for plan in chase.plans():
        yield _announced(plan)


def _suggestions(chase: Chase) -> list[Suggestion]:
    line = []
    for plan in chase.plans():
        runner = chase.runners[plan.who]
        members = [each.who for each in chase.running(runner.side)]
        if len(members) > 1 and not runner.own_pool:
            line.append(Suggestion(Choice(plan.who, ChoiceKind.ROLLER, members), plan.who))
        dice = opposing_dice(chase, plan)[1].letters() or NO_DICE
        difficulty = Choice(TABLE, ChoiceKind.OPPOSING_DICE, [dice], plan, reader=read_difficulty)
        line.append(Suggestion(_tactic_choice(chase, plan.who), plan.tactic))
        line.append(Suggestion(difficulty, dice))
    return [*line, suggest_scenery(chase, chase.scene)]


def unknown_opposition(chase: Chase, plan: Plan) -> Unknown | None:
    """The skill that would oppose a tactic, if nobody has said what it is."""
    side = opponent(chase.runners[plan.who].side)
    members, theirs = opposers(chase, side), chase.teams[side].plan
    if not plan.against or any(each.knows_any(plan.against) for each in members):
        return None
    tactician = (each for each in members if theirs and each.who == theirs.who)
    return Unknown(next(tactician, members[0]).who, plan.against[0])


def _overrule_difficulty(chase: Chase, plan: Plan, pool: str) -> Steps[None]:
    """Sets this roll's dice. Yellow and green ones alone are the opposing skill, which is kept."""
    dice = dice_of(pool)
    if dice.thrown().letters() in SKILL_POOLS:
        dice = dice.opposing()
        if unknown := unknown_opposition(chase, plan):
            yield learn(chase.runners[unknown.who], unknown.skill, pool)
    chase.teams[chase.runners[plan.who].side].plan = replace(plan, ruled=dice)


def _move_to(chase: Chase, scene: int) -> Steps[None]:
    """T8: changes this round's scenery. A tactic that needs what is not there is picked again."""
    if scene == chase.scene:
        return
    chase.scene = scene
    yield Event(EventKind.SCENERY, "T8", amount=1)
    tactics = chase.setup.rules.tactics
    for plan in chase.plans():
        if plan.tactic in tactics and tactics[plan.tactic].needs:
            choice = _tactic_choice(chase, plan.who)
            tactic = plan.tactic if plan.tactic in choice.options else (yield choice)
            yield from _make_plan(chase, plan.who, tactic)
