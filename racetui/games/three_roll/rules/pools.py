"""The pools of the three rolls, each made of named parts."""

from collections.abc import Sequence

from racetui.dice.narrative import Dice, Edge, NarrativePool
from racetui.engine.lineup import Side
from racetui.games.three_roll.schema.rules import Feature, Rules
from racetui.games.three_roll.schema.scenario import ChaseRoller
from racetui.games.three_roll.schema.skills import strength, title
from racetui.games.three_roll.state import Chase, Plan, Runner, opponent

ONE_OFF = "one-off"
BANKED = "banked"


def best_skill(chase: Chase, runners: Sequence[Runner], skills: Sequence[str]) -> tuple[str, Dice]:
    """T2: the strongest pool that any of these runners has in any of these skills."""
    assumed = chase.setup.rules.assumed_characteristic
    pools = [(skill, runner.dice(skill, assumed)) for runner in runners for skill in skills]
    if chase.setup.track.own_pools:
        known = [(s, runner.dice(s, 0)) for runner in runners for s in skills if s in runner.skills]
        pools = known or pools
    return pools[0] if len(pools) == 1 else max(pools, key=lambda pool: strength(pool[1]))


def plans(chase: Chase, runner: Runner) -> dict[str, Plan]:
    """T2: the listed tactics that a runner can try here."""
    here = chase.environment
    features = {Feature.EQUIPMENT: here.equipment, Feature.CROWD: here.crowd}
    found = {}
    for name, tactic in chase.setup.rules.tactics.items():
        difficulty = features[tactic.needs] if tactic.needs else tactic.difficulty or 0
        if difficulty is not None and tactic.only in (None, runner.side):
            found[name] = Plan(runner.who, name, tactic.skills, tactic.against, difficulty)
    return found


def opposers(chase: Chase, side: Side, named: str = "") -> list[Runner]:
    """T2: who may oppose a tactic for a side: whoever has been named, or else all of it."""
    members, named = chase.running(side), named or chase.teams[side].opposer
    return [each for each in members if each.who == named] or members


def opposing_dice(chase: Chase, plan: Plan, opposer: str = "") -> tuple[str, Dice]:
    """T2: what a tactic is rolled against, and the name of its cause."""
    if plan.ruled is not None:
        return "referee", plan.ruled
    if not plan.against:
        return "difficulty", Dice(purple=plan.difficulty)
    others = opposers(chase, opponent(chase.runners[plan.who].side), opposer)
    guard, theirs = best_skill(chase, others, plan.against)
    return f"their {title(guard)}", theirs.opposing()


def tactics_check(chase: Chase, plan: Plan, opposer: str = "") -> NarrativePool:
    """T2: the roller's best skill, against the other side's best or a fixed difficulty."""
    runner = chase.runners[plan.who]
    team = chase.teams[runner.side]
    skill, dice = best_skill(chase, [runner], plan.skills)
    if plan.ruled and (plan.ruled.yellow or plan.ruled.green):
        dice = Dice()  # The referee has typed the whole pool.
    repeats = team.tried.count(skill) if chase.setup.track.wary else 0
    return NarrativePool(
        (title(skill), dice),
        opposing_dice(chase, plan, opposer),
        ("seen before", Dice(black=min(repeats, chase.setup.rules.most_wary))),
        (BANKED, team.tactics),
        (ONE_OFF, runner.one_off),
    )


def chase_skills(chase: Chase) -> tuple[str, ...]:
    """T4: the environment's skill, or the scenario's, or the usual one for the way of travel."""
    track = chase.setup.track
    return chase.environment.skill or track.skill or chase.setup.rules.chase_skills[track.travel]


def chase_roller(chase: Chase, side: Side) -> Runner:
    """T1: who makes a side's Chase roll: whoever has been named, or else as the scenario says."""
    members, team, rule = chase.running(side), chase.teams[side], chase.setup.track.chase_roller
    if len(members) == 1:
        return members[0]
    if members[0].aboard and rule is ChaseRoller.TACTICIAN:
        rule = ChaseRoller.FIRST  # T7: a vehicle keeps its driver, whoever tries the tactic.
    tactician = team.plan.who if team.plan and rule is ChaseRoller.TACTICIAN else ""
    for who in (team.roller, tactician):
        if who and chase.runners[who].running:
            return chase.runners[who]
    if rule in (ChaseRoller.FIRST, ChaseRoller.TACTICIAN):
        return members[0]
    skills = chase_skills(chase)
    pick = min if rule is ChaseRoller.SLOWEST else max
    return pick(members, key=lambda each: strength(best_skill(chase, [each], skills)[1]))


def chase_check(chase: Chase, side: Side, roller: Runner | None = None) -> NarrativePool:
    """T4: an unopposed roll, with the scenery and all that has been banked for it."""
    runner, team, here = roller or chase_roller(chase, side), chase.teams[side], chase.environment
    skill, dice = best_skill(chase, [runner], chase_skills(chase))
    return NarrativePool(
        (title(skill), dice),
        ("difficulty", Dice(purple=chase.setup.rules.chase_difficulty)),
        (here.name, Dice(black=0 if team.at_home else here.setback)),
        (BANKED, team.chase),
        (ONE_OFF, runner.one_off),
    )


def tiring_runners(chase: Chase) -> list[Runner]:
    """T5, T7: who makes the third roll. For a shared vehicle, only whoever is driving it does."""
    found = []
    for runner in chase.runners.values():
        aboard = [each for each in chase.aboard_with(runner) if each.running]
        if len(aboard) > 1:
            roller = chase_roller(chase, runner.side)
            aboard = [roller if roller in aboard else aboard[0]]
        if aboard == [runner]:
            found.append(runner)
    return found


def fatigue(rules: Rules, round_: int) -> Dice:
    """T5: one more purple die each round after the first, and in the end one upgrade a round."""
    purple = min(max(round_ - 1, 0), rules.hardest_resilience)
    return Dice(purple=purple).given(Edge(harder=max(round_ - 1 - purple, 0)))


def resilience_check(chase: Chase, runner: Runner) -> NarrativePool:
    """T5, T7: Resilience, or Cool in a vehicle, against the length of the chase."""
    skill, dice = best_skill(chase, [runner], [chase.setup.track.endurance])
    return NarrativePool(
        (title(skill), dice),
        (f"round {chase.round}", fatigue(chase.setup.rules, chase.round)),
        (ONE_OFF, runner.one_off),
    )
