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
from racetui.games.three_roll.rules.scenery import (
    pick_ground,
    scene_picked,
    scenes_to_shape,
    shape_scenery,
    suggest_scenery,
)
from racetui.games.three_roll.rules.spends import (
    Effect,
    Spend,
    Unspent,
    bank,
    effects_of,
    one_use_each,
    tell_story,
)
from racetui.games.three_roll.rules.suggestions import Suggestion, change, next_change
from racetui.games.three_roll.rules.unknown_skills import ask_for_skills
from racetui.games.three_roll.state import Chase, DamageKind, Phase, Runner, Status


def roll_resilience(chase: Chase) -> Steps[None]:
    """T5, T6: everyone rolls. Strain is taken first, and then what is left over is spent."""
    runners = tiring_runners(chase)
    skill = chase.setup.track.endurance
    yield from ask_for_skills(chase, runners, [skill])
    results = yield from roll_all(chase, Phase.RESILIENCE, runners)
    yield Event(EventKind.TIRING, "T5")
    if skill != "resilience":
        yield Event(EventKind.TIRING, "T7")
    for runner in runners:
        yield from _take_strain(chase, runner, results[runner.who])
    left_over = [
        Unspent(runner.who, effect, count, "T6")
        for runner in runners
        for effect, count in effects_of(chase, results[runner.who]).items()
        if count
    ]
    if chase.referee:
        yield from _rule_on_results(chase, left_over)
    else:
        for unspent in left_over:
            yield from _let_the_sides_spend(chase, unspent)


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


def _goes_on(chase: Chase) -> bool:
    return ending(chase) is None and chase.round < chase.setup.last_round


def _spends(chase: Chase, unspent: Unspent) -> list[str]:
    """T6: what an effect can be spent on. Nothing is banked for a round that will not be played."""
    runner, goes_on = chase.runners[unspent.who], _goes_on(chase)
    spends = [Spend.CHASE, Spend.TACTICS] if goes_on else []
    # A referee can always make up scenery.
    has_scenery = chase.referee or scenes_to_shape(chase, runner)
    if unspent.effect is Effect.TRIUMPH and goes_on and has_scenery:
        spends.append(Spend.SCENERY)
    if unspent.effect is Effect.DESPAIR and runner.running:
        spends.append(Spend.INJURY)
    return [spend.value for spend in (*spends, Spend.STORY)] if spends else []


def _ask_for_spend(chase: Chase, unspent: Unspent, unasked: str | None) -> Steps[Suggestion]:
    """T6: the roller places a good result, and the other side a bad one."""
    placer, options = unspent.placed_by(chase), _spends(chase, unspent)
    choice = Choice(placer, ChoiceKind.SPEND, options, unspent, unasked)
    spend = yield choice
    if spend == Spend.SCENERY:
        yield from pick_ground(chase, chase.runners[unspent.who])
    return Suggestion(choice, spend)


def _spend(chase: Chase, unspent: Unspent, spend: Spend) -> Steps[None]:
    runner = chase.runners[unspent.who]
    if spend is Spend.SCENERY:
        yield shape_scenery(chase, runner)
    elif spend is Spend.INJURY:
        yield from injure(runner)
        if runner.status is Status.COLLAPSED:
            yield Event(EventKind.COLLAPSED, "T1", runner.who)
    else:
        yield tell_story(unspent) if spend is Spend.STORY else bank(chase, unspent, spend)


def _let_the_sides_spend(chase: Chase, unspent: Unspent) -> Steps[None]:
    is_minor = unspent.effect in (Effect.ADVANTAGE, Effect.THREAT)
    unasked = Spend.CHASE.value if is_minor and chase.setup.track.quick_spends else None
    while unspent.count and _spends(chase, unspent):
        spend = Spend(str((yield from _ask_for_spend(chase, unspent, unasked)).option))
        yield from _spend(chase, unspent, spend)
        unspent.count -= unspent.taken_by(spend)


def _rule_on_results(chase: Chase, left_over: list[Unspent]) -> Steps[None]:
    """T6, T8: the referee accepts or changes where every result goes, and the next scenery."""
    line = []
    for unspent in left_over:
        if spends := _spends(chase, unspent):
            loses_minion = Spend.INJURY in spends and chase.runners[unspent.who].minion
            usual = Spend.INJURY.value if loses_minion else spends[0]
            line.append((yield from _ask_for_spend(chase, unspent, usual)))
    while line := one_use_each(line):
        scenery = suggest_scenery(chase, chase.coming_scene)
        changed = yield from next_change([*line, scenery] if _goes_on(chase) else line)
        if changed is None:
            break
        if changed.option == Spend.SCENERY:
            yield from change(changed := scenery)
        if changed is scenery:
            chase.next_scene = yield from scene_picked(chase, scenery.option)
    for each in line:
        # An earlier result may have ended the chase, or put this one's roller out.
        if each.option in _spends(chase, each.choice.facts):
            yield from _spend(chase, each.choice.facts, Spend(str(each.option)))
