"""T2 and T3: picking a tactic, rolling it, and what it does to the Chase roll."""

from dataclasses import replace

from racetui.dice.narrative import Symbols
from racetui.engine.events import Event
from racetui.engine.lineup import Side
from racetui.engine.questions import TABLE, Choice, Option, Steps
from racetui.games.three_roll.choices import ChoiceKind
from racetui.games.three_roll.events import EventKind
from racetui.games.three_roll.rules.pools import best_skill, plans
from racetui.games.three_roll.rules.rolling import roll_all
from racetui.games.three_roll.rules.spends import (
    Effect,
    Spend,
    Unspent,
    bank,
    effects_of,
    tell_story,
)
from racetui.games.three_roll.rules.unknown_skills import learn_to_oppose, learn_to_roll
from racetui.games.three_roll.schema.rules import IMPROVISE
from racetui.games.three_roll.schema.scenario import MAX_DIFFICULTY
from racetui.games.three_roll.schema.skills import SKILLS
from racetui.games.three_roll.state import Chase, DamageKind, Phase, Plan, Runner, opponent

FIXED = "fixed"
"""The opposition to an improvised tactic that no skill resists."""


def pick_tactic(chase: Chase, side: Side) -> Steps[None]:
    """T2: a side picks who rolls, and that runner picks an approach."""
    members = [runner.who for runner in chase.running(side)]
    who = (yield Choice(members[0], ChoiceKind.ROLLER, members)) if len(members) > 1 else members[0]
    runner = chase.runners[who]
    listed = plans(chase, runner)
    tactic = yield Choice(who, ChoiceKind.TACTIC, [*listed, IMPROVISE])
    plan = listed.get(tactic) or (yield from _improvise(chase, runner))
    chase.teams[side].plan = plan
    yield Event(EventKind.TACTIC, "T2", who, detail=tactic)


def _improvise(chase: Chase, runner: Runner) -> Steps[Plan]:
    """T2: any skill against any skill or difficulty. A referee, if there is one, says which."""
    skill = yield Choice(runner.who, ChoiceKind.SKILL, list(SKILLS | runner.skills))
    plan = Plan(runner.who, IMPROVISE, (skill,))
    judge = TABLE if chase.referee else runner.who
    against = yield Choice(judge, ChoiceKind.OPPOSITION, [FIXED, *SKILLS], plan)
    if against != FIXED:
        return replace(plan, against=(against,))
    difficulty = yield Choice(judge, ChoiceKind.DIFFICULTY, range(MAX_DIFFICULTY + 1), plan)
    return replace(plan, difficulty=difficulty)


def roll_tactics(chase: Chase) -> Steps[None]:
    """T2, T3: both sides roll, and the results go to this round's Chase roll."""
    picked = [team.plan for team in chase.teams.values() if team.plan]
    picked = [plan for plan in picked if chase.runners[plan.who].running]
    for plan in picked:
        runner = chase.runners[plan.who]
        yield from learn_to_roll(chase, [runner], plan.skills)
        yield from learn_to_oppose(chase, opponent(runner.side), plan.against)
    results = yield from roll_all(
        chase, Phase.TACTICS, [chase.runners[plan.who] for plan in picked]
    )
    chase.phase = Phase.CHASE
    for plan in picked:
        runner = chase.runners[plan.who]
        chase.teams[runner.side].tried += (best_skill(chase, [runner], plan.skills)[0],)
        yield from _take_effect(chase, runner, results[plan.who])
    # Advantage comes last, so that whoever spends it knows what the Chase roll will be.
    for who, symbols in results.items():
        yield from _spend_advantage(chase, chase.runners[who], symbols.advantage)


def _take_effect(chase: Chase, runner: Runner, symbols: Symbols) -> Steps[None]:
    """T3. These results have one use each, so only a referee's table is asked about them."""
    yield Event(EventKind.TACTIC_ROLLED, "T3", runner.who, amount=symbols.successes)
    counts = {
        Effect.SUCCESS: int(symbols.succeeded),
        **effects_of(chase, symbols),
        Effect.ADVANTAGE: 0,
    }
    for effect, count in counts.items():
        unspent = Unspent(runner.who, effect, count, "T3")
        while unspent.count:
            spend = Spend.CHASE
            if chase.referee:
                options = (Spend.CHASE.value, Spend.STORY.value)
                spend = Spend(
                    (yield Choice(unspent.placed_by(chase), ChoiceKind.SPEND, options, unspent))
                )
            yield bank(chase, unspent, spend) if spend is Spend.CHASE else tell_story(unspent)
            unspent.count -= unspent.taken_by(spend)


def advantage_uses(chase: Chase, runner: Runner, advantage: int) -> dict[Option, tuple[int, int]]:
    """T3: the sensible ways to split Advantage, as boost dice and strain recovered.

    The most boosts come first. A split that gives up a boost for nothing is left out.
    """
    price = chase.setup.rules.symbols_for_a_die
    curable = runner.strain if runner.toll is DamageKind.STRAIN else 0
    uses: dict[Option, tuple[int, int]] = {}
    for boosts in range(advantage // price, -1, -1):
        recovered = min(advantage - boosts * price, curable)
        uses[f"boost-{boosts}"] = (boosts, recovered)
        if recovered == curable:
            break
    return uses


def _spend_advantage(chase: Chase, runner: Runner, advantage: int) -> Steps[None]:
    if advantage <= 0:
        return
    uses = advantage_uses(chase, runner, advantage)
    option = next(iter(uses))
    if len(uses) > 1 or (chase.referee and any(uses[option])):
        option = yield Choice(
            runner.who, ChoiceKind.ADVANTAGE, [*uses, Spend.STORY.value], advantage
        )
    if option == Spend.STORY:
        yield tell_story(Unspent(runner.who, Effect.ADVANTAGE, 1, "T3"))
        return
    boosts, recovered = uses[option]
    if boosts:
        yield bank(chase, Unspent(runner.who, Effect.ADVANTAGE, boosts, "T3"), Spend.CHASE)
    if recovered:
        runner.strain -= recovered
        yield Event(EventKind.RECOVERED, "T3", runner.who, amount=recovered)
