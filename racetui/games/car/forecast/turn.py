"""Where a plan may leave a car when the turn ends. The cards, the coach and the ace all read this.

It follows the calls in the order in which they resolve, and then the move into the next section.
Each contest's odds are exact. Of what earlier contests have done to rivals, it remembers the order
and the state of the nearest, so the whole is close but not exact.
"""

from functools import cache

from racetui.games.car.choices import AT_THE_CAR_AHEAD, SECRET, Call, split
from racetui.games.car.forecast.calls import Calls
from racetui.games.car.forecast.moving import Moving
from racetui.games.car.forecast.outcomes import Chances, mixed
from racetui.games.car.forecast.positions import (
    Contest,
    Position,
    Positions,
    after_skids,
    closed_up,
    merged,
    position_of,
)
from racetui.games.car.forecast.rolls import Fighter, as_rival, throw_of, totals
from racetui.games.car.rules import consequences, pools
from racetui.games.car.rules.drafting import dice_for_holding
from racetui.games.car.rules.lanes import lane_after, lane_changes, usual_way
from racetui.games.car.rules.lengths import (
    lengths_for_the_spot,
    lengths_given_up,
    lengths_pushed,
    most_lengths,
)
from racetui.games.car.rules.manoeuvres import in_play, towed_by
from racetui.games.car.rules.plans import Plan
from racetui.games.car.rules.targets import second_car, target_of
from racetui.games.car.state import Car, Race


class Forecast:
    """The outcomes of each plan that one car could make now. Plans share most of the working."""

    def __init__(self, race: Race, car: Car) -> None:
        self.race, self.car, self.calls = race, car, Calls(race)
        self.now, self.moving = position_of(race, car), Moving(race, car, self.calls)
        self._rivals = {who: as_rival(race.cars[who]) for who in race.pack}
        self._ahead, _, self._behind = self.now.order.partition(car.who)
        calls_ahead = [split(race.cars[who].call)[0] for who in self._ahead]
        self._is_aimed_back_at = Call.TAIL_GUN in calls_ahead[-2:] or Call.DROP_BACK in calls_ahead
        has_missiles = any(split(race.cars[who].call)[0] == Call.MISSILES for who in self._behind)
        self._followed = race.rules.shoot.missiles_furthest if has_missiles else 0
        """How many spots behind the car a contest can still bear on it."""
        self._before, self._rest = cache(self._calls_ahead), cache(self._rest_of_the_turn)
        self._after, self._rival_call = cache(self._calls_behind), cache(self._resolved)

    def of(self, plan: Plan) -> Positions:
        """Every position in which a plan may end the turn."""
        who, hull = self.car.who, consequences.toughness(self.race, self.car)
        too_fast, guard = self.moving.too_fast(plan.stake, plan.call, plan.play), self._guard(plan)
        called = mixed(
            (chance, self._resolved(each, who, plan.call))
            for each, chance in self._at_its_turn(plan).items()
        )
        ends: Positions = {}
        for position, likelihood in merged(called).items():
            order, waiting, me, near, damage, dice, harm, victim, dealt = position
            passed = near if near and who + near.who in order else None
            rest = self._rest(Position(order, waiting, me._replace(play=guard), passed), too_fast)
            for end, chance in rest.items():
                taken = damage + end.damage
                order = end.order if taken < hull else end.order.replace(who, "")
                whole = Position._make(
                    (order, "", end.me, near, taken, dice, harm or end.harm, victim, dealt)
                )
                ends[whole] = ends.get(whole, 0.0) + likelihood * chance
        return ends

    def _guard(self, plan: Plan) -> str:
        """What a plan plays, if that still counts once its own call is resolved."""
        card = in_play(self.race, plan.play)
        return plan.play if (card.block if card else plan.call == Call.HOLD) else ""

    def revealed(self, plan: Plan, position: Position | None = None) -> Position:
        """R5, R19 and R20: a position with a plan shown, and what takes effect at once."""
        race, car, card = self.race, self.car, in_play(self.race, plan.play)
        position = position or self.now
        lane, lengths, dice, near = car.lane, car.lengths, 0, position.near
        ahead = race.neighbour(car, 1)
        if plan.call == Call.HOLD:
            dice, lengths = dice_for_holding(race, car), lengths + (card.lengths if card else 0)
            lane = (
                ahead.lane
                if ahead
                else lane_after(lane, usual_way(race, lane, lane_changes(race, car)))
            )
        is_towing = card is not None and card.tow and towed_by(race, car)
        if ahead and card and is_towing:
            dice += min(card.tow, ahead.dice)
        if ahead and ahead.who + car.who in position.order:
            near = self.fighter(position, ahead.who)
            if card and is_towing:
                near = near._replace(lengths=0, bonus=max(near.bonus - card.tow, 0))
            elif plan.call == Call.HOLD:
                near = near._replace(
                    lengths=min(near.lengths + lengths_given_up(race, car), most_lengths(race))
                )
        lengths = 0 if position.harm else min(lengths, most_lengths(race))
        me = Fighter(car.who, lane, lengths, plan.stake, 0, plan.play)
        return position._replace(me=me, near=near, dice=dice)

    def _at_its_turn(self, plan: Plan) -> Positions:
        """The positions once the cars ahead have acted. The plan matters if they aim back."""
        me = Fighter(self.car.who, self.car.lane)
        if self._is_aimed_back_at:
            me = me._replace(stake=plan.stake, play=self._guard(plan))
        return mixed(
            (chance, {self.revealed(plan, each): 1.0}) for each, chance in self._before(me).items()
        )

    def _calls_ahead(self, me: Fighter) -> Positions:
        waiting = self.now.waiting.replace(me.who, "") + me.who
        return self._in_turn(Position(self.now.order, waiting, me), self._ahead)

    def _calls_behind(self, position: Position) -> Positions:
        return self._in_turn(position, self._behind)

    def _rest_of_the_turn(self, position: Position, too_fast: int) -> Positions:
        ends = (
            (chance, end._replace(near=None, dice=0))
            for end, chance in self._after(position).items()
        )
        return merged(
            mixed((chance, self.moving.from_position(end, too_fast)) for chance, end in ends)
        )

    def _in_turn(self, position: Position, cars: str) -> Positions:
        positions = {position: 1.0}
        for who in cars:
            if who in position.waiting:
                call = self.race.cars[who].call
                call = Call.PASS if call == SECRET else call
                ways = (
                    (chance, self._rival_call(each, who, call))
                    for each, chance in positions.items()
                )
                positions = merged(mixed(ways))
        return positions

    def fighter(self, position: Position, who: str) -> Fighter:
        if who == self.car.who:
            return position.me
        return position.near if position.near and position.near.who == who else self._rivals[who]

    def _resolved(self, position: Position, who: str, call: str) -> Positions:
        """The positions after one car's call. One that is well behind this car is passed over."""
        race, order, me = self.race, position.order, self.car.who
        if not (who in position.waiting and who in order and me in order):
            return {position: 1.0}
        position = position._replace(waiting=position.waiting.replace(who, ""))
        car, fighter = race.cars[who], self.fighter(position, who)
        if call == Call.PUSH:
            return self.pushing(position, fighter)
        rival, card = target_of(race, car, call, order), in_play(race, fighter.play)
        second = second_car(race, car, rival, order) if rival and card and card.second_car else None
        if rival is None or all(
            each and order.index(each.who) > order.index(me) + self._followed
            for each in (car, second or rival)
        ):
            return {position: 1.0}
        if split(call)[0] in (*AT_THE_CAR_AHEAD, Call.DROP_BACK):
            position = position._replace(order=closed_up(order, who, rival.who))
        target, for_two = (
            self.fighter(position, rival.who),
            consequences.margin_for_two(card, second),
        )
        if second and self.now.order.index(second.who) > self.now.order.index(rival.who):
            for_two += min(lengths_for_the_spot(race, None), most_lengths(race) - second.lengths)
        return self.after(
            position, fighter, target, self.calls.call(call, fighter, target, for_two)
        )

    def after(
        self, position: Position, car: Fighter, rival: Fighter, chances: Chances
    ) -> Positions:
        """The positions after a contest that `car` began, with any pile-up (R11)."""
        race, rolled = self.race, self.calls.having_rolled
        contest = Contest(race, position, rolled(car, car.lengths), rolled(rival, rival.lengths))
        found: Positions = {}
        for outcome, likelihood in chances.items():
            reached = contest.position_after(outcome)
            if outcome.rival_damage and contest.piles_up(outcome):
                skids = self.calls.control(reached.me, race.rules.control.behind_wreck)
                found = mixed(
                    [(1.0, found), (likelihood, after_skids(race, reached, self.car.who, skids))]
                )
            else:
                found[reached] = found.get(reached, 0.0) + likelihood
        return found

    def pushing(self, position: Position, fighter: Fighter, added: int = 0) -> Positions:
        """R19: the positions after a Push."""
        race, found = self.race, []
        throw = throw_of(race, fighter, pools.pushing(race, race.cars[fighter.who]), added)
        for total, chance in totals(throw, len(race.success)):
            lengths = min(fighter.lengths + lengths_pushed(race, total), most_lengths(race))
            clear = self.calls.having_rolled(fighter, lengths)
            is_me = fighter.who == self.car.who
            found.append(
                (
                    chance,
                    {position._replace(me=clear) if is_me else position._replace(near=clear): 1.0},
                )
            )
        return mixed(found)
