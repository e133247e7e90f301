"""The `npc` driver: it takes the best odds on the next roll, and recovers strain near collapse."""

from collections.abc import Callable
from fractions import Fraction

from racetui.dice.narrative import odds
from racetui.engine.drivers import UniformPick
from racetui.engine.prompts import percent
from racetui.engine.questions import Choice, Option, Reason, Roll, Thinking
from racetui.games.three_roll.choices import ChoiceKind
from racetui.games.three_roll.rules.injuries import InjuryDie
from racetui.games.three_roll.rules.pools import (
    best_skill,
    chase_check,
    opposers,
    plans,
    tactics_check,
)
from racetui.games.three_roll.rules.scenery import scene_ids, scenes_to_shape
from racetui.games.three_roll.rules.spends import Effect, Spend, Unspent
from racetui.games.three_roll.rules.suggestions import ACCEPT
from racetui.games.three_roll.rules.tactics_roll import advantage_uses
from racetui.games.three_roll.schema.rules import IMPROVISE
from racetui.games.three_roll.schema.scenario import USUAL_DIFFICULTY
from racetui.games.three_roll.schema.skills import title
from racetui.games.three_roll.state import Chase, DamageKind, Plan, Runner, opponent

Decision = tuple[Option, Reason]

SHORTLIST = 3
CLOSE = Fraction(15, 100)
"""How far below the best a tactic's chance may be for the NPC still to consider it."""


def drive(chase: Chase, choice: Choice) -> Thinking[Option]:
    """The `npc` driver. It draws lots among tactics with close odds, so that chases vary."""
    if choice.purpose == ChoiceKind.TACTIC and len(close := _close_calls(chase, choice)) > 1:
        lot: int = yield Roll(choice.who, "Tactic lots", "T2", UniformPick(len(close)))
        tactic, chance = close[lot - 1]
        text = "At {}, this is one of its {} likeliest tactics, drawn by lot."
        yield Reason("T2", text, (percent(float(chance)), len(close)))
        return tactic
    option, reason = decide(chase, choice)
    yield reason
    return option


def decide(chase: Chase, choice: Choice) -> Decision:
    """What the NPC does when it draws no lots. It is also the default offered to a person."""
    return _DECISIONS[ChoiceKind(choice.purpose)](chase, choice)


def is_spent(chase: Chase, runner: Runner) -> bool:
    """Whether one more failure would finish a runner who could recover strain instead."""
    cost = chase.setup.rules.strain_for_failure
    return runner.toll is DamageKind.STRAIN and runner.strain > max(runner.limit - cost, 0)


def likeliest(chase: Chase, runner: Runner) -> tuple[Fraction, Plan | None]:
    """The listed tactic that is most likely to succeed, and its chance."""
    rated = (
        (odds.success(tactics_check(chase, plan).dice), plan)
        for plan in plans(chase, runner).values()
    )
    return max(rated, key=lambda each: each[0], default=(Fraction(0), None))


def fair_opposition(chase: Chase, runner: Runner) -> str:
    """T2: the other side's best guard against an improvised tactic."""
    return best_skill(chase, opposers(chase, opponent(runner.side)), chase.setup.rules.guards)[0]


def _close_calls(chase: Chase, choice: Choice) -> list[tuple[str, Fraction]]:
    runner = chase.runners[choice.who]
    if is_spent(chase, runner):
        return []
    listed = plans(chase, runner).items()
    rated = [(tactic, odds.success(tactics_check(chase, plan).dice)) for tactic, plan in listed]
    rated.sort(key=lambda each: -each[1])
    return [each for each in rated[:SHORTLIST] if rated[0][1] - each[1] <= CLOSE]


def _roller(chase: Chase, choice: Choice) -> Decision:
    members = [chase.runners[str(who)] for who in choice.options]
    if spent := next((each for each in members if is_spent(chase, each)), None):
        return spent.who, Reason("T3", "{} needs a chance to recover strain.", (spent.name,))
    best = max(members, key=lambda each: likeliest(chase, each)[0])
    return best.who, Reason("T1", "{} has the side's likeliest tactic.", (best.name,))


def _tactic(chase: Chase, choice: Choice) -> Decision:
    runner = chase.runners[choice.who]
    chance, plan = likeliest(chase, runner)
    if plan is None:
        return IMPROVISE, Reason("T2", "No listed tactic can be tried here.")
    if is_spent(chase, runner):
        plan = max(
            plans(chase, runner).values(),
            key=lambda each: odds.mean(tactics_check(chase, each).dice, odds.Tally.ADVANTAGE),
        )
        text = "Close to collapse, so it wants Advantage to recover with, and this gives the most."
        return plan.tactic, Reason("T2", text)
    text = "At {}, this is the likeliest of its tactics to succeed."
    return plan.tactic, Reason("T2", text, (percent(float(chance)),))


def _skill(chase: Chase, choice: Choice) -> Decision:
    skill, _ = best_skill(chase, [chase.runners[choice.who]], list(map(str, choice.options)))
    return skill, Reason("T2", "{} is its best skill.", (title(skill),))


def _opposition(chase: Chase, choice: Choice) -> Decision:
    guard = fair_opposition(chase, chase.runners[choice.facts.who])
    return guard, Reason("T2", "{} is the other side's best guard.", (title(guard),))


def _difficulty(chase: Chase, choice: Choice) -> Decision:
    return USUAL_DIFFICULTY, Reason("T2", "This is the usual difficulty.")


def _pool(chase: Chase, choice: Choice) -> Decision:
    untrained = "g" * chase.setup.rules.assumed_characteristic
    return untrained, Reason("", "Nobody has said, so it is taken to be average and untrained.")


def _advantage(chase: Chase, choice: Choice) -> Decision:
    runner = chase.runners[choice.who]
    uses = advantage_uses(chase, runner, choice.facts)
    if not is_spent(chase, runner):
        return next(iter(uses)), Reason("T3", "It can stand another failure, so it presses on.")
    safe = runner.limit - chase.setup.rules.strain_for_failure
    enough = (option for option, (_, cured) in uses.items() if runner.strain - cured <= safe)
    text = "One more failure would finish it, so it recovers strain."
    return next(enough, list(uses)[-1]), Reason("T3", text)


def _spend(chase: Chase, choice: Choice) -> Decision:
    unspent: Unspent = choice.facts
    roller = chase.runners[unspent.who]
    if Spend.INJURY in choice.options:
        if roller.minion:
            return Spend.INJURY.value, Reason("T6", "A lost member is gone for good.")
        if InjuryDie(len(roller.injuries)).fatal_chance or Spend.CHASE not in choice.options:
            return Spend.INJURY.value, Reason("T6", "An injury is the worst that it can do now.")
    if Spend.SCENERY in choice.options and _bad_ground(chase, roller) is not None:
        return Spend.SCENERY.value, Reason("T6", "Bad ground will hinder only the other side.")
    if (
        Spend.TACTICS in choice.options
        and unspent.effect is Effect.ADVANTAGE
        and is_spent(chase, roller)
    ):
        text = "Close to collapse, so it wants Advantage on Tactics to recover with."
        return Spend.TACTICS.value, Reason("T6", text)
    return Spend.CHASE.value, Reason(unspent.rule, "The Chase roll is what moves the range.")


def _bad_ground(chase: Chase, runner: Runner) -> int | None:
    """The environment with the most setback dice, of those where this side would be favourite."""
    there, found = chase.copy(), []
    there.teams[runner.side].at_home, there.teams[opponent(runner.side)].at_home = True, False
    for scene in scenes_to_shape(chase, runner):
        there.scene = scene
        sides = (runner.side, opponent(runner.side))
        chances = odds.contest(*(chase_check(there, side).dice for side in sides))
        if there.environment.setback and chances.win > chances.lose:
            found.append((there.environment.setback, scene))
    return max(found)[1] if found else None


def _shape(chase: Chase, choice: Choice) -> Decision:
    scene = _bad_ground(chase, chase.runners[choice.who])
    if scene is None:
        return scene_ids(chase)[chase.coming_scene], Reason("T8", "This comes next anyway.")
    return scene_ids(chase)[scene], Reason("T6", "This is the worst ground for the other side.")


def _accept(chase: Chase, choice: Choice) -> Decision:
    return ACCEPT, Reason("", "With nobody to rule otherwise, the suggestions stand.")


def _leave(chase: Chase, choice: Choice) -> Decision:
    return choice.facts.option, Reason("", "This is what was suggested.")


def _stay(chase: Chase, choice: Choice) -> Decision:
    return choice.options[0], Reason("T8", "Nobody has named another place.")


_DECISIONS: dict[ChoiceKind, Callable[[Chase, Choice], Decision]] = {
    ChoiceKind.ROLLER: _roller,
    ChoiceKind.TACTIC: _tactic,
    ChoiceKind.SKILL: _skill,
    ChoiceKind.OPPOSITION: _opposition,
    ChoiceKind.DIFFICULTY: _difficulty,
    ChoiceKind.POOL: _pool,
    ChoiceKind.ADVANTAGE: _advantage,
    ChoiceKind.SPEND: _spend,
    ChoiceKind.SHAPE: _shape,
    ChoiceKind.SUGGESTIONS: _accept,
    ChoiceKind.CHANGE: _leave,
    ChoiceKind.PLACE: _stay,
}
