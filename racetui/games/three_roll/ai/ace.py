"""The `ace` driver: it takes the option whose forecast gives its side the best chance.

It sees only the state, and does a fixed amount of arithmetic for each option.
"""

from collections.abc import Callable
from dataclasses import replace
from math import fsum

from racetui.dice.narrative import Dice, odds
from racetui.engine.lineup import Side
from racetui.engine.prompts import Advice, percent
from racetui.engine.questions import TABLE, Choice, Option, Reason, Thinking
from racetui.games.three_roll.ai import npc
from racetui.games.three_roll.ai.estimates import advantage_chances
from racetui.games.three_roll.ai.forecast import (
    Forecast,
    Pull,
    at_next_round,
    chase_dice,
    likely_drift,
    prospects,
    pull_of,
)
from racetui.games.three_roll.choices import ChoiceKind
from racetui.games.three_roll.rules.injuries import InjuryDie, lose_a_member
from racetui.games.three_roll.rules.pools import plans, tactics_check
from racetui.games.three_roll.rules.scenery import scene_ids, scenes_to_shape
from racetui.games.three_roll.rules.spends import Effect, Spend, Unspent, bank
from racetui.games.three_roll.rules.tactics import FIXED
from racetui.games.three_roll.rules.tactics_roll import advantage_uses
from racetui.games.three_roll.schema.rules import IMPROVISE
from racetui.games.three_roll.schema.scenario import USUAL_DIFFICULTY
from racetui.games.three_roll.schema.skills import SKILLS
from racetui.games.three_roll.state import Chase, Plan, Runner, Status

_PLACES = 6
"""Chances are rounded before they are compared, so that every machine agrees."""

_RULINGS = (ChoiceKind.OPPOSITION, ChoiceKind.DIFFICULTY)
"""How hard its own tactic is, the ace leaves to the same fair ruling as the NPC."""


def drive(chase: Chase, choice: Choice) -> Thinking[Option]:
    advice = advise(chase, choice) if len(choice.options) > 1 else None
    if advice is None:
        return (yield from npc.drive(chase, choice))
    yield Reason("", "{}", (advice.reason,))
    return advice.option


def advise(chase: Chase, choice: Choice) -> Advice | None:
    """The ace's advice on a choice. None for a question to the table, which belongs to no side."""
    if choice.who == TABLE:
        return None
    rate = _RATINGS[ChoiceKind(choice.purpose)]
    judge = _Evaluator(chase, chase.runners[choice.who].side)
    chances = {option: round(rate(judge, choice, option), _PLACES) for option in choice.options}
    if choice.purpose in _RULINGS:
        ruling, grounds = npc.decide(chase, choice)
        return Advice(ruling, grounds.sentence(), chances)
    best = max(choice.options, key=chances.__getitem__)
    return Advice(best, f"{_why(chase, choice, best)}: {percent(chances[best])} to win.", chances)


def chance(chase: Chase, who: str) -> float | None:
    if who not in chase.runners:
        return None
    return float(prospects(chase).of(chase.runners[who].side))


class _Evaluator:
    """Rates the options of one choice by the chance that `side` then wins."""

    def __init__(self, chase: Chase, side: Side) -> None:
        self.chase = chase
        self.side = side
        self.forecast = Forecast(at_next_round(chase))
        self._tactics: dict[tuple[str, Dice], float] = {}

    def position(self, chase: Chase) -> float:
        return self.forecast.prospects(at_next_round(chase)).of(self.side)

    def roller(self, choice: Choice, who: Option) -> float:
        runner = self.chase.runners[str(who)]
        return max(
            map(self._plan, [*plans(self.chase, runner).values(), *self._improvised(runner)])
        )

    def tactic(self, choice: Choice, tactic: Option) -> float:
        runner = self.chase.runners[choice.who]
        if tactic == IMPROVISE:
            return max(map(self._plan, self._improvised(runner)))
        return self._plan(plans(self.chase, runner)[str(tactic)])

    def skill(self, choice: Choice, skill: Option) -> float:
        guard = npc.fair_opposition(self.chase, self.chase.runners[choice.who])
        return self._plan(Plan(choice.who, IMPROVISE, (str(skill),), (guard,)))

    def opposition(self, choice: Choice, against: Option) -> float:
        if against == FIXED:
            return self.difficulty(choice, USUAL_DIFFICULTY)
        return self._plan(replace(choice.facts, against=(against,)))

    def difficulty(self, choice: Choice, difficulty: Option) -> float:
        return self._plan(replace(choice.facts, difficulty=difficulty))

    def advantage(self, choice: Choice, option: Option) -> float:
        after = self.chase.copy()
        runner = after.runners[choice.who]
        boosts, recovered = advantage_uses(after, runner, choice.facts).get(option, (0, 0))
        bank(after, Unspent(runner.who, Effect.ADVANTAGE, boosts, "T3"), Spend.CHASE)
        runner.strain -= recovered
        return self.position(after)

    def spend(self, choice: Choice, option: Option) -> float:
        """The chance after one spend, with the remaining effects put on the Chase roll."""
        after, spend = self.chase.copy(), Spend(str(option))
        unspent: Unspent = choice.facts
        roller = after.runners[unspent.who]
        bank(after, replace(unspent, count=unspent.count - unspent.taken_by(spend)), Spend.CHASE)
        if spend is Spend.SCENERY:
            scenes = scenes_to_shape(after, roller) or [after.coming_scene]
            return max(self._shaped(after, scene) for scene in scenes)
        if spend is Spend.INJURY:
            return self._injured(after, roller)
        if spend is not Spend.STORY:
            bank(after, unspent, spend)
        return self.position(after)

    def shape(self, choice: Choice, option: Option) -> float:
        return self._shaped(self.chase, scene_ids(self.chase).index(option))

    def _shaped(self, chase: Chase, scene: int) -> float:
        after = chase.copy()
        after.next_scene, after.teams[self.side].shaped = scene, True
        return self.position(after)

    def _injured(self, after: Chase, victim: Runner) -> float:
        if victim.minion:
            lose_a_member(victim)
            return self.position(after)
        fatal, survived = InjuryDie(len(victim.injuries)).fatal_chance, self.position(after)
        victim.fate = Status.KILLED
        return (1 - fatal) * survived + fatal * self.position(after) if fatal else survived

    def _improvised(self, runner: Runner) -> list[Plan]:
        guard = npc.fair_opposition(self.chase, runner)
        return [Plan(runner.who, IMPROVISE, (skill,), (guard,)) for skill in SKILLS | runner.skills]

    def _plan(self, plan: Plan) -> float:
        dice = tactics_check(self.chase, plan).dice
        if (plan.who, dice) not in self._tactics:
            self._tactics[plan.who, dice] = self._tactics_roll(plan, dice)
        return self._tactics[plan.who, dice]

    def _tactics_roll(self, plan: Plan, dice: Dice) -> float:
        """Goes through each amount of Advantage or Threat, and the best way to spend it."""
        after, who = self.chase.copy(), plan.who
        after.teams[self.side].plan = plan  # Whoever tries it may then make the Chase roll.
        runner, price = after.runners[who], after.setup.rules.symbols_for_a_die
        strain, pools, pulls = runner.strain, chase_dice(after), self.forecast.pulls(after)
        usual = pull_of(after, dice)

        def rate(boosts: int, recovered: int, setbacks: int = 0) -> float:
            pulls[self.side] = Pull((boosts, setbacks, *usual.own[2:]), usual.success)
            runner.strain = strain - recovered
            return self.forecast.after(after, likely_drift(pools, pulls)).of(self.side)

        def best(net: int) -> float:
            if net <= 0:
                return rate(0, 0, -net // price)
            uses = advantage_uses(self.chase, self.chase.runners[who], net)
            return max(rate(*use) for use in uses.values())

        return fsum(share * best(net) for net, share in advantage_chances(dice))


_RATINGS: dict[ChoiceKind, Callable[[_Evaluator, Choice, Option], float]] = {
    ChoiceKind.ROLLER: _Evaluator.roller,
    ChoiceKind.TACTIC: _Evaluator.tactic,
    ChoiceKind.SKILL: _Evaluator.skill,
    ChoiceKind.OPPOSITION: _Evaluator.opposition,
    ChoiceKind.DIFFICULTY: _Evaluator.difficulty,
    ChoiceKind.ADVANTAGE: _Evaluator.advantage,
    ChoiceKind.SPEND: _Evaluator.spend,
    ChoiceKind.SHAPE: _Evaluator.shape,
}

_WHY: dict[Option, str] = {
    ChoiceKind.ROLLER: "This member's roll does the side the most good",
    ChoiceKind.TACTIC: "No listed tactic suits these skills as well",
    ChoiceKind.SKILL: "This skill does the most for the Chase roll",
    ChoiceKind.SHAPE: "That ground suits this side best",
    Spend.CHASE: "It counts for most on the Chase roll",
    Spend.TACTICS: "It counts for most on the Tactics roll",
    Spend.SCENERY: "Picking the ground is worth more than one upgrade",
    Spend.INJURY: "Lasting harm is worth more than one harder roll",
    Spend.STORY: "No other use of it would help",
}


def _why(chase: Chase, choice: Choice, best: Option) -> str:
    runner = chase.runners[choice.who]
    if choice.purpose == ChoiceKind.TACTIC and best != IMPROVISE:
        dice = tactics_check(chase, plans(chase, runner)[str(best)]).dice
        advantage = float(odds.mean(dice, odds.Tally.ADVANTAGE))
        return f"It works {percent(float(odds.success(dice)))} with {advantage:+.1f} Advantage"
    if choice.purpose == ChoiceKind.ADVANTAGE and best != Spend.STORY:
        presses_on = best == choice.options[0]
        return "The range matters most now" if presses_on else "Strain is the greater danger"
    return _WHY.get(
        best if choice.purpose == ChoiceKind.SPEND else choice.purpose, "It is the best here"
    )
