"""T5 to T7: the Resilience roll, and the strain that a failure costs."""

from racetui.dice.narrative import Symbols
from racetui.engine.events import Event
from racetui.engine.questions import Choice, Steps
from racetui.games.three_roll.choices import ChoiceKind
from racetui.games.three_roll.events import EventKind
from racetui.games.three_roll.rules.endings import ending
from racetui.games.three_roll.rules.injuries import injure
from racetui.games.three_roll.rules.pools import tiring_runners
from racetui.games.three_roll.rules.rolling import roll_all
from racetui.games.three_roll.rules.scenery import scenes_to_shape, shape_scenery
from racetui.games.three_roll.rules.spends import (
    Effect,
    Spend,
    Unspent,
    bank,
    effects_of,
    tell_story,
)
from racetui.games.three_roll.rules.unknown_skills import learn_to_roll
from racetui.games.three_roll.state import Chase, DamageKind, Phase, Runner, Status


def roll_resilience(chase: Chase) -> Steps[None]:
    """T5, T6: everyone rolls. Strain is taken first, and then what is left over is spent."""
    runners = tiring_runners(chase)
    skill = chase.setup.track.endurance
    yield from learn_to_roll(chase, runners, [skill])
    results = yield from roll_all(chase, Phase.RESILIENCE, runners)
    yield Event(EventKind.TIRING, "T5")
    if skill != "resilience":
        yield Event(EventKind.TIRING, "T7")
    for runner in runners:
        yield from _take_strain(chase, runner, results[runner.who])
    for runner in runners:
        for effect, count in effects_of(chase, results[runner.who]).items():
            yield from _spend(chase, runner, Unspent(runner.who, effect, count, "T6"))


def _take_strain(chase: Chase, runner: Runner, symbols: Symbols) -> Steps[None]:
    """T6, T7. Strain is never clamped: a runner is out only above its threshold."""
    if symbols.succeeded:
        yield Event(EventKind.ENDURED, "T6", runner.who)
        return
    members, cost = runner.members, chase.setup.rules.strain_for_failure
    aboard = chase.aboard_with(runner)
    for each in aboard:
        each.strain += cost
    rule = "T7" if runner.toll is DamageKind.SYSTEM_STRAIN else "T6"
    yield Event(EventKind.STRAINED, rule, runner.who, amount=cost)
    if not runner.running:
        for each in aboard:
            if each.status is Status.COLLAPSED:
                yield Event(EventKind.COLLAPSED, "T1", each.who)
    elif runner.members < members:
        yield Event(EventKind.MEMBER_LOST, "T6", runner.who, amount=members - runner.members)


def _spends(chase: Chase, runner: Runner, effect: Effect) -> list[Spend]:
    """T6: what an effect can be spent on. Nothing is banked for a round that will not be played."""
    goes_on = ending(chase) is None and chase.round < chase.setup.last_round
    spends = [Spend.CHASE, Spend.TACTICS] if goes_on else []
    if effect is Effect.TRIUMPH and goes_on and scenes_to_shape(chase, runner):
        spends.append(Spend.SCENERY)
    if effect is Effect.DESPAIR and runner.running:
        spends.append(Spend.INJURY)
    return [*spends, Spend.STORY] if spends else []


def _spend(chase: Chase, runner: Runner, unspent: Unspent) -> Steps[None]:
    while unspent.count and (spends := _spends(chase, runner, unspent.effect)):
        options = [spend.value for spend in spends]
        is_minor = unspent.effect in (Effect.ADVANTAGE, Effect.THREAT)
        unasked = (
            Spend.CHASE.value
            if is_minor and chase.setup.track.quick_spends and not chase.referee
            else None
        )
        placer = unspent.placed_by(chase)
        spend = Spend((yield Choice(placer, ChoiceKind.SPEND, options, unspent, unasked)))
        if spend is Spend.SCENERY:
            yield from shape_scenery(chase, runner)
        elif spend is Spend.INJURY:
            yield from injure(runner)
            if runner.status is Status.COLLAPSED:
                yield Event(EventKind.COLLAPSED, "T1", runner.who)
        else:
            yield tell_story(unspent) if spend is Spend.STORY else bank(chase, unspent, spend)
        unspent.count -= unspent.taken_by(spend)
