"""What each thing that a car could do is worth: its forecast, valued by the fitted weights.

The ace knows nothing that a person cannot see.
"""

from collections.abc import Callable, Iterable
from functools import cache
from math import fsum

from racetui.games.car.ai.value import Evaluator, Weights
from racetui.games.car.choices import (
    Act,
    Attempt,
    Call,
    Direction,
    PendingRoll,
    RollKind,
    armed,
    split,
)
from racetui.games.car.forecast import odds
from racetui.games.car.forecast.outcomes import Chances
from racetui.games.car.forecast.positions import Position, Positions, after_skids, closed_up, moved
from racetui.games.car.forecast.rolls import Fighter, as_rival
from racetui.games.car.forecast.turn import Forecast
from racetui.games.car.rules import consequences, pools
from racetui.games.car.rules.lanes import lane_after, open_sides, sides_for
from racetui.games.car.rules.plans import USE, Plan, item_of
from racetui.games.car.state import Car, Phase, Race

_AMOUNTS = (0, 1, 2, 4, 6, 9)
"""The Bonus Dice that it weighs for a roll that is still some questions away, besides all."""


class Lookahead:
    """Values the options of one question that is put to one car."""

    def __init__(self, race: Race, car: Car, weights: Weights) -> None:
        self.race, self.car, self.weights = race, car, weights
        self.forecast = Forecast(race, car)
        self.calls, now = self.forecast.calls, self.forecast.now
        behind = now.order.partition(car.who)[2]
        self.now = now._replace(waiting="".join(who for who in behind if who in now.waiting))
        """How things stand, but with the cars ahead taken to have acted."""
        has_moved = race.phase is Phase.MOVE or (
            race.phase is Phase.EVENTS and race.rules.switches.plans
        )
        self._has_moved = has_moved or race.phase is Phase.START
        self._evaluator = Evaluator(race, car, weights, this_section_done=not self._has_moved)
        is_waiting = not car.acted and car.call not in ("", Call.HOLD)
        self._before_its_call = None
        if is_waiting and race.phase in (Phase.EVENTS, Phase.PASSING):
            self._before_its_call = Evaluator(race, car, weights, this_section_done=False)
        self._onward = cache(self._pressing_on)
        self._pressing_margins = cache(self._margins_of_pressing_on)

    def imagining(self, change: Callable[[Race, Car], object]) -> "Lookahead":
        """The look-ahead in a copy of the race, after a change to it."""
        race = self.race.copy()
        change(race, race.cars[self.car.who])
        return Lookahead(race, race.cars[self.car.who], self.weights)

    def plan(self, plan: Plan) -> float:
        used, worth = (item_of(plan.play) or plan.play, split(plan.call)[1]), self._evaluator.worth
        return fsum(
            [
                chance * worth(end, plan.stake, used)
                for end, chance in self.forecast.of(plan).items()
            ]
        )

    # Without a plan, it values the position after its own action.

    def worth(self, position: Position, spent: int = 0, used: tuple[str, ...] = ()) -> float:
        worth = self._evaluator.worth
        if self._before_its_call and not position.harm:
            return self._before_its_call.worth(position, spent, used)
        if self._has_moved:
            return worth(position, spent, used)
        too_fast = self.forecast.moving.too_fast(max(spent, self.car.pace))
        return fsum(
            [
                chance * worth(end, spent, used)
                for end, chance in self.forecast.moving.from_position(position, too_fast).items()
            ]
        )

    def expected(self, positions: Positions, spent: int = 0, used: tuple[str, ...] = ()) -> float:
        return fsum([chance * self.worth(each, spent, used) for each, chance in positions.items()])

    def amounts(self, spent: int = 0) -> list[int]:
        left = self.car.dice - spent
        return [*(each for each in _AMOUNTS if each < left), left]

    def contest(
        self,
        car: Fighter,
        rival: Fighter,
        chances: Chances,
        spent: int = 0,
        used: tuple[str, ...] = (),
    ) -> float:
        """The worth of a contest that `car` began, which is either this one or its rival."""
        return self.expected(self.forecast.after(self.now, car, rival, chances), spent, used)

    def attack(self, target: Car, act: str, run: int = 0) -> float:
        """The worth of a shot or a Bash, with the best amount of Bonus Dice."""
        me, weapon = self.now.me, split(act)[1]
        rival = as_rival(target)._replace(lengths=self.race.lengths_between(self.car, target))
        return max(
            self.contest(
                me, rival, self.calls.attack(me, rival, weapon, run, added), added, (weapon,)
            )
            for added in self.amounts()
        )

    def call(self, call: str, target: Car) -> float:
        """The worth of a call that is settled by one contest, with the best amount of dice."""
        me, rival, used = self.now.me, as_rival(target), (split(call)[1],)
        return max(
            self.contest(me, rival, self.calls.call(call, me, rival, 0, added), added, used)
            for added in self.amounts()
        )

    def attempt(self, attempt: Attempt, sides: Iterable[Direction] = ()) -> float:
        """The worth of a pass, with the best of its sides, boosts, acts and amounts of dice."""
        race, rival = self.race, as_rival(attempt.defender)
        how = self.calls.how_of(attempt)
        ways = []
        for side in sides or sides_for(race, attempt, rival.lane):
            for boost in ("", *pools.ready_boosts(race, self.car)[:1]):
                me = self.now.me._replace(play=USE + boost) if boost else self.now.me
                for act in self._acts(attempt):
                    for added in self.amounts():
                        chances = self.calls.passing(how._replace(act=act), me, rival, side, added)
                        ways.append(
                            self._after_passing(attempt, chances, added, (boost, split(act)[1]))
                        )
        return max(ways)

    def _acts(self, attempt: Attempt) -> list[str]:
        """What it thinks of doing if it wins a Passing roll: to Pass, or its likeliest attack."""
        if attempt.act or attempt.wide:
            return [attempt.act or Act.PASS]
        shots = [armed(Act.SHOOT, gun) for gun in self.car.ready(self.car.kit.forward)[:1]]
        return [Act.PASS, *(shots or [Act.BASH] * bool(self.car.side))]

    def roll(self, pending: PendingRoll, added: int, used: tuple[str, ...] = ()) -> float:
        """The worth of a roll that is about to be made, with so many Bonus Dice."""
        race, car, now = self.race, self.car, self.now
        if pending.kind is RollKind.START:
            grid = enumerate(odds.grid_chances(race, car, pending.pool, added))
            return self.expected(
                {now._replace(order=moved(now.order, car.who, n)): p for n, p in grid}, added
            )
        if pending.kind is RollKind.PUSH:
            return self.expected(self.forecast.pushing(now, now.me, added), added)
        if pending.rival is None:
            return self._control(pending, added)
        if pending.against is not None:
            chances = self.calls.roll(car, pending, added)
            return self.contest(as_rival(pending.rival), now.me, chances, added, used)
        if pending.attempt is None:
            return self.contest(
                now.me, as_rival(pending.rival), self.calls.roll(car, pending, added), added
            )
        return max(
            self._after_passing(
                pending.attempt,
                self.calls.roll(car, pending, added, act),
                added,
                (*used, split(act)[1]),
            )
            for act in self._acts(pending.attempt)
        )

    def _control(self, pending: PendingRoll, added: int) -> float:
        own, needed = odds.throws(self.race, self.car, pending, added)
        skids = self.calls.contest(needed, own, 0, self.calls.after_control)
        positions = after_skids(self.race, self.now, self.car.who, skids)
        if pending.attempt and (steady := positions.pop(self.now, 0.0)):
            attempt = pending.attempt
            side = Direction.INSIDE if self.car.lane < attempt.defender.lane else Direction.OUTSIDE
            passing = odds.pending_passing(self.race, attempt, side)
            onward = (
                self._after_passing(
                    attempt, self.calls.roll(self.car, passing, more), added + more, ()
                )
                for more in self.amounts(added)
            )
            return steady * max(onward) + self.expected(positions, added)
        return self.expected(positions, added)

    def overtaking(self, attempt: Attempt) -> float:
        """The worth of Passing, having won the roll."""
        how, rival = self.calls.how_of(attempt), as_rival(attempt.defender)
        chances = self.calls.acting(how, self.now.me, rival, Act.PASS, attempt.margin)
        return self._after_passing(attempt, chances, 0, ())

    def _after_passing(
        self, attempt: Attempt, chances: Chances, spent: int, used: tuple[str, ...]
    ) -> float:
        """The worth of these outcomes of a pass, pressing on wherever that is better."""
        who, rival = self.car.who, as_rival(attempt.defender)
        start = self.now._replace(order=closed_up(self.now.order, who, rival.who))
        may_press_on = not (attempt.wide or self.car.side or self.race.rules.switches.plans)
        overtakes = {each: p for each, p in chances.items() if each.passed and may_press_on}
        others = {each: p for each, p in chances.items() if each not in overtakes}
        total = self.expected(self.forecast.after(start, start.me, rival, others), spent, used)
        for position, chance in self.forecast.after(start, start.me, rival, overtakes).items():
            dice = min(self.car.dice - spent + position.dice, self.car.max_dice)
            bare = position._replace(dice=0, victim="")
            total += chance * self._onward(
                bare, dice, attempt.pressed + 1, used, 3 if self.race.to_go == 1 else 1
            )
        return total

    def _pressing_on(
        self, position: Position, dice: int, pressed: int, used: tuple[str, ...], depth: int
    ) -> float:
        """The better of settling in with so many dice and pressing on, `depth` times at most.

        It counts only getting by and being forced back, and leaves fights out.
        """
        race, who, order = self.race, self.car.who, position.order
        spot, best = order.index(who), self.worth(position, self.car.dice - dice, used)
        if not (spot and depth):
            return best
        rival = race.cars[order[spot - 1]]
        for side in open_sides(race, rival.lane, 1):
            me = position.me._replace(lane=lane_after(rival.lane, side))
            there = position._replace(me=me, near=self.calls.having_rolled(as_rival(rival)))
            ahead, behind = (there._replace(order=moved(order, who, spot + n)) for n in (-1, 1))
            earned = consequences.carried_speed(race, False, side is Direction.INSIDE)
            for added in {*(each for each in (0, 2, 4, 6) if each < dice), dice}:
                wins, falls = self._pressing_margins(rival.who, pressed, side, added)
                left, spent = (
                    min(dice - added + earned, self.car.max_dice),
                    self.car.dice - dice + added,
                )
                worth = (
                    wins * self._onward(ahead, left, pressed + 1, used, depth - 1)
                    + falls * self.worth(behind, spent, used)
                    + (1 - wins - falls) * self.worth(there, spent, used)
                )
                best = max(best, worth)
        return best

    def _margins_of_pressing_on(
        self, rival: str, pressed: int, side: Direction, added: int
    ) -> tuple[float, float]:
        """The chances of getting by a rival, and of being forced back."""
        race = self.race
        pending = odds.pending_passing(
            race, Attempt(self.car, race.cars[rival], pressed=pressed), side
        )
        margins = odds.margins(race, self.car, pending, added)
        falls = fsum(chance for margin, chance in margins if consequences.falls_back(race, -margin))
        return odds.at_least(margins, 1), falls
