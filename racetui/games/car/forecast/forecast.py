"""What may come of a plan, and how likely each outcome is. Prompts and the ace both read this.

A forecast covers the car's own call and the calls that are aimed at it, as the pack stands. It
takes its pools and the cost of each margin from the rules' own functions. Rivals are taken to
follow the NPC rules. Where one rolls twice, the first roll is taken to cost it the usual share of
its Bonus Dice, so the odds of a fight that follows a Passing roll are close but not exact.
"""

from racetui.dice.d6 import Successes
from racetui.games.car.choices import Attempt, Call
from racetui.games.car.forecast import odds
from racetui.games.car.forecast.defence_forecast import DefenceForecast, Exposure
from racetui.games.car.forecast.margin_odds import Opponent, spread
from racetui.games.car.forecast.outcomes import (
    CERTAINLY_NOTHING,
    FORCED_BACK,
    NOTHING,
    Chances,
    Outcome,
    across,
    after,
    mixed,
)
from racetui.games.car.rules import calls, plans, pools
from racetui.games.car.rules import limits as sections
from racetui.games.car.rules.calls import lengths_pushed
from racetui.games.car.rules.lanes import hazard_ahead, lane_after, open_sides
from racetui.games.car.rules.manoeuvres import in_play, lengths_given_up, second_car
from racetui.games.car.rules.passing import (
    carried_speed,
    ignores_lengths,
    lengths_earned,
    margin_for_two,
    passing_pools,
    ready_boosts,
)
from racetui.games.car.rules.plans import Move, Plan, item_of, plan_of
from racetui.games.car.schema.cars import Behaviour
from racetui.games.car.schema.manoeuvres import ManoeuvreCall
from racetui.games.car.state import Car, Race


class Forecast(DefenceForecast):
    """The outcomes of each plan that one car could make now."""

    def of(self, plan: Plan) -> Chances:
        """The outcomes of a whole turn's Passing phase."""
        ways = []
        for outcome, chance in self.own_call(plan).items():
            ways.append((chance, after(outcome, self.attacks(self.exposure(plan, outcome)))))
        return mixed(ways)

    def target(self, plan: Plan) -> Car | None:
        """Whom a plan's call would take on as the pack stands."""
        return plans.target_of(self.race, self.car, plan.call)

    def lane(self, plan: Plan) -> int:
        """The lane in which a plan leaves the car."""
        race, car = self.race, self.car
        if plan.move in plans.HOLDS:
            ahead = race.neighbour(car, 1)
            return ahead.lane if ahead else lane_after(car.lane, plans.way_of(plan))
        if plan.call not in (Call.PASS, Call.WIDE) or self._skips_the_roll(plan.play):
            return car.lane
        rival, gap = race.rival_ahead(car), 2 if plan.move is Move.WIDE else 1
        assert rival is not None
        return lane_after(rival.lane, plan.side(open_sides(race, rival.lane, gap)), gap)

    def next_section(self, lane: int, pace: int) -> Chances:
        """R8 and R21: the Control rolls that wait for a car in this lane and at this pace."""
        if self.race.sections_left == 1:
            return CERTAINLY_NOTHING
        limit, hazard = sections.limit_ahead(self.race), hazard_ahead(self.race, lane)
        too_fast = limit is not None and pace > limit
        chances = CERTAINLY_NOTHING
        if too_fast or hazard:
            there = self.race.one_section_on()
            if too_fast:
                needed = self.rules.sections.too_fast_control
                chances = Forecast(there, self.car).control(needed, 0)
            if hazard:
                hitting = Forecast(there, self.car).control(hazard.severity, 0, hazard=True)
                chances = mixed((chance, after(each, hitting)) for each, chance in chances.items())
        return chances

    # The car's own call

    def own_call(self, plan: Plan) -> Chances:
        race, car, rival = self.race, self.car, self.target(plan)
        if plan.move is Move.PUSH:
            rolled = odds.totals(pools.pushing(race, car), plan.stake).items()
            gains = ((chance, lengths_pushed(race, car, total)) for total, chance in rolled)
            return mixed((chance, {Outcome(lengths=n, won=min(n, 1)): 1.0}) for chance, n in gains)
        if rival is None:
            return {self._holding(plan): 1.0}
        if plan.move is Move.DROP_BACK:
            return self._dropping_back(rival, plan.stake)
        if plan.move in (Move.TAIL_GUN, Move.MISSILES):
            lengths = race.lengths_between(car, rival)
            return self._shot_by_it(rival, plan, 0, rival.dice, lengths)
        if self._skips_the_roll(plan.play):
            card = self.rules.manoeuvres[plan.play]
            chances = self._planned_attack(
                plan, rival, card.run, rival.dice, car.lane, rival.lengths
            )
            clear = Outcome(lengths=card.lengths)
            return {each.plus(clear) if each.won else each: n for each, n in chances.items()}
        attempt = Attempt(car, rival, plan.move is Move.WIDE)
        return self.passing(attempt, plan, second_car(race, car, rival))

    def _skips_the_roll(self, play: str) -> bool:
        card = in_play(self.race, play)
        return card is not None and card.call in (ManoeuvreCall.BASH, ManoeuvreCall.SHOOT)

    def _holding(self, plan: Plan) -> Outcome:
        """R5 and R20: the draft, and what a manoeuvre adds to it."""
        ahead, card = self.race.neighbour(self.car, 1), in_play(self.race, plan.play)
        dice, closed = self.rules.plans.easing_dice, 0
        if ahead:
            dice = calls.draft_on_offer(self.race, self.car)
            dice += sections.extra_draft(self.race, self.car)
            if card and card.tow:
                dice, closed = dice + min(card.tow, ahead.dice), ahead.lengths
            else:
                closed = -lengths_given_up(self.race, self.car)
        return Outcome(dice=dice, lengths=card.lengths if card else 0, closed=closed)

    def passing(self, attempt: Attempt, plan: Plan, second: Car | None = None) -> Chances:
        """R7 and R12: the car pulls out, gets over whatever is dropped, and rolls."""
        rolled, rival = self._passing_roll(attempt, plan, second), attempt.defender
        drops = {} if attempt.wide else self._item_chances(rival, rival.ready(rival.kit.drops))
        if not any(drops):
            return rolled
        ways = []
        for item, likelihood in drops.items():
            needed = self.rules.item(item).drop if item else 0
            for outcome, chance in self.control(needed, plan.stake).items():
                ways.append((likelihood * chance, rolled if outcome is NOTHING else {outcome: 1.0}))
        return mixed(ways)

    def _passing_roll(self, attempt: Attempt, plan: Plan, second: Car | None) -> Chances:
        race, rival, card = self.race, attempt.defender, in_play(self.race, plan.play)
        gap = attempt.gap
        lane = lane_after(rival.lane, plan.side(open_sides(race, rival.lane, gap)), gap)
        inside = lane < rival.lane
        attack, defence = passing_pools(race, attempt, inside, card, in_play(race, rival.play))
        boost = self._boost(plan.play)
        for_two = margin_for_two(card, second) if card and card.second_car and second else 0
        telling = max(self.rules.passing.most_run, self.rules.passing.fall_back_margin, for_two)
        lengths = 0 if ignores_lengths(attempt, card) else rival.lengths
        worst, best = -telling, telling + lengths
        margins = [0.0] * (best - worst + 1)
        for likelihood, opponent in self._defences(rival, defence, bool(card and card.feint)):
            dice, auto = attack.dice + plan.stake, attack.auto + boost
            for n, chance in enumerate(spread(dice, auto, self._hits, opponent, worst, best)):
                margins[n] += likelihood * chance

        earned = carried_speed(race, attempt.wide, inside)
        passed = Outcome(1, 0, earned, lengths_earned(race, attempt.wide), won=1)
        ways = []
        for chance, margin, closed in across(lengths, worst, margins):
            if margin < 0:
                then = self._held_off(attempt, -margin, plan.stake, lane)
            elif margin == 0:
                then = CERTAINLY_NOTHING
            elif plan.move in plans.ATTACKS:
                run = min(margin, self.rules.passing.most_run)
                then = self._planned_attack(plan, rival, run, self._dice_after_a_roll(rival), lane)
            else:
                then = {passed._replace(spots=2) if 0 < for_two <= margin else passed: 1.0}
            ways.append((chance, after(Outcome(closed=closed), then) if closed else then))
        return mixed(ways)

    def _defences(self, rival: Car, pool: Successes, feint: bool) -> list[tuple[float, Opponent]]:
        """N2 and N5: how a rival may answer the car's Passing roll."""
        boosts = ready_boosts(self.race, rival) if rival.kit.boosts else []
        plain = self._opponent(rival, pool, rival.dice)
        if feint:
            plain = Opponent(pool.dice, pool.auto)
        elif not rival.plan:
            plain = plain._replace(thrifty=len(self.rules.npc.thrifty))
        return [
            (chance, plain._replace(boost=self.rules.item(item).boost, boost_chance=1.0))
            if item
            else (chance, plain)
            for item, chance in self._item_chances(rival, boosts).items()
        ]

    def _held_off(self, attempt: Attempt, margin: int, stake: int, lane: int) -> Chances:
        """R7 and N4: the defender has won by a margin."""
        rival = attempt.defender
        falls_back = margin >= self.rules.passing.fall_back_margin
        peaceful = {FORCED_BACK: 1.0} if falls_back else CERTAINLY_NOTHING
        if attempt.wide:
            return peaceful
        run = min(margin, self.rules.passing.most_run)
        key = ("held off", rival.who, falls_back, run, stake, lane)
        if key not in self._known:
            acts = self._acts(rival, rival.kit.rear, (Behaviour.PASS, Behaviour.SHOOT))
            self._known[key] = self._fights_by(rival, acts, run, stake, lane, peaceful)
        return self._known[key]

    def _planned_attack(
        self, plan: Plan, rival: Car, run: int, dice: int, lane: int, lengths: int = 0
    ) -> Chances:
        """A Bash or a shot at the car ahead, which still has so many `dice` and `lengths`."""
        if plan.move is Move.SHOOT:
            return self._shot_by_it(rival, plan, run, dice, lengths)
        return self._bash(rival, True, run, plan.stake, dice, lane, lengths)

    def _dropping_back(self, enemy: Car, stake: int) -> Chances:
        """R14."""
        own, theirs = pools.dropping_back(self.race, self.car, enemy)
        lost, level, won = self._margins(own, stake, self._opponent(enemy, theirs, enemy.dice), 1)
        guns = self._item_chances(enemy, enemy.ready(enemy.kit.forward))
        shot = self._fights_by(enemy, guns, 0, stake, self.car.lane, CERTAINLY_NOTHING)
        behind = self.race.pack.index(self.car.who) - self.race.pack.index(enemy.who)
        dropped = {Outcome(behind, won=1): 1.0}
        return mixed([(lost, shot), (level, CERTAINLY_NOTHING), (won, dropped)])

    def exposure(self, plan: Plan, outcome: Outcome) -> Exposure | None:
        """What the car defends with after its own call.

        None if its call has taken it out of the way, or shot its attacker back.
        """
        moved = outcome.spots and (not self.race.on_road or outcome.won)
        if not self.attackers or moved or (outcome.won and plan.move is Move.TAIL_GUN):
            return None
        spent = plan.call in (Call.PASS, Call.WIDE) and not self._drop(plan.play)
        lengths = min(max(self.car.lengths + outcome.lengths, 0), self.rules.lengths.most)
        return Exposure(plan.stake, "" if spent else plan.play, self.lane(plan), lengths)


def pressing_on(race: Race, attempt: Attempt) -> Chances:
    """The outcomes of pressing on, for a car that is following its plan."""
    car = attempt.passer
    plan = plan_of(car.plan) if car.plan else Plan(Move.INSIDE)
    onward = plan._replace(play=car.play if item_of(car.play) else "", stake=car.staked)
    return Forecast(race, car).passing(attempt, onward)
