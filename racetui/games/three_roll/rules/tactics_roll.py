"""T2 and T3: the Tactics roll, and what it does to the Chase roll."""

from racetui.dice.narrative import Symbols
from racetui.engine.events import Event
from racetui.engine.questions import Choice, Option, Steps
from racetui.games.three_roll.choices import ChoiceKind
from racetui.games.three_roll.events import EventKind
from racetui.games.three_roll.rules.pools import best_skill, opposers
from racetui.games.three_roll.rules.rolling import roll_all
from racetui.games.three_roll.rules.spends import (
    Effect,
    Spend,
    Unspent,
    bank,
    effects_of,
    one_use_each,
    tell_story,
)
from racetui.games.three_roll.rules.suggestions import Suggestion, next_change
from racetui.games.three_roll.rules.tactics import rule_on_tactics
from racetui.games.three_roll.rules.unknown_skills import ask_for_skills
from racetui.games.three_roll.state import Chase, DamageKind, Phase, Runner, opponent


def roll_tactics(chase: Chase) -> Steps[None]:
    """T2, T3: both sides roll, and the results go to this round's Chase roll."""
    if chase.referee:
        yield from rule_on_tactics(chase)
    picked = chase.plans()
    for plan in picked:
        runner = chase.runners[plan.who]
        yield from ask_for_skills(chase, [runner], plan.skills)
        if not chase.referee:
            yield from ask_for_skills(chase, opposers(chase, opponent(runner.side)), plan.against)
    results = yield from roll_all(
        chase, Phase.TACTICS, [chase.runners[plan.who] for plan in picked]
    )
    chase.phase = Phase.CHASE
    line: list[Suggestion] = []
    for plan in picked:
        runner = chase.runners[plan.who]
        chase.teams[runner.side].tried += (best_skill(chase, [runner], plan.skills)[0],)
        line += yield from _take_effect(chase, runner, results[plan.who])
    # Advantage comes last, so that whoever spends it knows what the Chase roll will be.
    for who, symbols in results.items():
        line += yield from _take_advantage(chase, chase.runners[who], symbols.advantage)
    yield from _rule_on_results(chase, line)


def _rules_on_every_result(chase: Chase) -> bool:
    return chase.referee and not chase.setup.track.quick_spends


def _take_effect(chase: Chase, runner: Runner, symbols: Symbols) -> Steps[list[Suggestion]]:
    """T3: banks the results that have one use each, or returns them for the referee to rule on."""
    yield Event(EventKind.TACTIC_ROLLED, "T3", runner.who, amount=symbols.successes)
    counts = {
        Effect.SUCCESS: int(symbols.succeeded),
        **effects_of(chase, symbols),
        Effect.ADVANTAGE: 0,
    }
    results = [Unspent(runner.who, effect, n, "T3") for effect, n in counts.items() if n]
    if _rules_on_every_result(chase):
        options = (Spend.CHASE.value, Spend.STORY.value)
        choices = (Choice(u.placed_by(chase), ChoiceKind.SPEND, options, u) for u in results)
        return [Suggestion(choice, Spend.CHASE.value) for choice in choices]
    for unspent in results:
        yield bank(chase, unspent, Spend.CHASE)
    return []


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


def _take_advantage(chase: Chase, runner: Runner, advantage: int) -> Steps[list[Suggestion]]:
    """T3: spends Advantage, or returns its use for the referee to rule on."""
    uses = advantage_uses(chase, runner, advantage) if advantage > 0 else {}
    if not any(map(any, uses.values())):
        return []
    choice = Choice(runner.who, ChoiceKind.ADVANTAGE, [*uses, Spend.STORY.value], advantage)
    option = (yield choice) if len(uses) > 1 else choice.options[0]
    is_the_referees = chase.referee and len(uses) > 1 and not runner.own_pool
    if is_the_referees or _rules_on_every_result(chase):
        return [Suggestion(choice, option)]
    yield from _spend_advantage(chase, choice, option)
    return []


def _spend_advantage(chase: Chase, choice: Choice, option: Option) -> Steps[None]:
    runner = chase.runners[choice.who]
    if option == Spend.STORY:
        yield tell_story(Unspent(runner.who, Effect.ADVANTAGE, 1, "T3"))
        return
    boosts, recovered = advantage_uses(chase, runner, choice.facts)[option]
    if boosts:
        yield bank(chase, Unspent(runner.who, Effect.ADVANTAGE, boosts, "T3"), Spend.CHASE)
    if recovered:
        runner.strain -= recovered
        yield Event(EventKind.RECOVERED, "T3", runner.who, amount=recovered)


def _rule_on_results(chase: Chase, line: list[Suggestion]) -> Steps[None]:
    while line and (yield from next_change(line)):
        line = one_use_each(line)
    for each in line:
        if each.choice.purpose == ChoiceKind.ADVANTAGE:
            yield from _spend_advantage(chase, each.choice, each.option)
        elif each.option == Spend.STORY:
            yield tell_story(each.choice.facts)
        else:
            yield bank(chase, each.choice.facts, Spend.CHASE)
