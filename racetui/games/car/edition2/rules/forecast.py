"""What may come of a plan, and how likely each outcome is. Prompts and the ace both read this.

A forecast covers the car's own call and the calls that are aimed at it, as the pack stands. It
takes its pools and the cost of each margin from the rules' own functions. Rivals are taken to
follow the NPC rules. Where one rolls twice, the first roll is taken to cost it the usual share of
its Bonus Dice, so the odds of a fight that follows a Passing roll are close but not exact.
"""

from collections.abc import Iterable, Iterator
from operator import add
from typing import NamedTuple

from racetui.dice.d6 import Successes
from racetui.games.car.choices import Attempt, Call, Direction, PendingRoll, RollKind, split
from racetui.games.car.edition2.rules import plans, sections
from racetui.games.car.edition2.rules.manoeuvres import in_play, second_car
from racetui.games.car.edition2.rules.passing import (
    lengths_earned,
    lengths_ignored,
    lengths_pushed,
    margin_for_two,
    passing_pools,
)
from racetui.games.car.edition2.rules.plans import Move, Plan, item_of, plan_of
from racetui.games.car.edition2.schema import ManoeuvreCall
from racetui.games.car.edition2.state import Race2
from racetui.games.car.rules import calls, fighting, odds, pools
from racetui.games.car.rules.margin_odds import Opponent, spread
from racetui.games.car.rules.passing import carried_speed, lane_after, open_sides, ready_boosts
from racetui.games.car.rules.rolling import lengths_closed
from racetui.games.car.rules.turn import hazard_ahead
from racetui.games.car.schema.cars import Behaviour
from racetui.games.car.state import Car

ALL = 1000
"""As damage, a wreck. As lengths lost, every one."""


class Outcome(NamedTuple):
    """What has changed for one car.

    `dealt` is the damage to its target, and `closed` the lengths that the target has lost. `won`
    counts the rivals that its call has beaten.
    """

    spots: int = 0
    damage: int = 0
    dice: int = 0
    lengths: int = 0
    dealt: int = 0
    won: int = 0
    closed: int = 0

    def plus(self, other: "Outcome") -> "Outcome":
        return tuple.__new__(Outcome, map(add, self, other))


class Exposure(NamedTuple):
    """What a car has to defend itself with, once its own call is resolved."""

    stake: int
    play: str
    lane: int
    lengths: int


Chances = dict[Outcome, float]

NOTHING = Outcome()
CERTAINLY_NOTHING: Chances = {NOTHING: 1.0}
FORCED_BACK = Outcome(spots=-1, lengths=-ALL)


def mixed(ways: Iterable[tuple[float, Chances]]) -> Chances:
    """One of several things happens, each with its own chance."""
    total: Chances = {}
    for likelihood, chances in ways:
        if likelihood:
            for outcome, chance in chances.items():
                total[outcome] = total.get(outcome, 0.0) + likelihood * chance
    return total


def after(first: Outcome, chances: Chances) -> Chances:
    """One thing happens for certain, and then any of several."""
    return {first.plus(outcome): chance for outcome, chance in chances.items()}


def _across(lengths: int, worst: int, margins: Iterable[float]) -> Iterator[tuple[float, int, int]]:
    """R19: each chance of an attacker's margin, with the margin left and the lengths closed."""
    for margin, chance in enumerate(margins, worst):
        if chance:
            closed = lengths_closed(lengths, margin)
            yield chance, margin - closed, closed


def _skid(race: Race2, short: int) -> Outcome:
    """R11: what a Control roll that is so far short costs."""
    if short <= 0:
        return NOTHING
    cost = fighting.skid_cost(race, short)
    if cost is None:
        return Outcome(damage=ALL)
    hull, spots = cost
    return Outcome(-spots, hull, lengths=-ALL if spots else 0)


class Forecast:
    """The forecasts for one car at one moment. It keeps its workings, since plans share most."""

    def __init__(self, race: Race2, car: Car) -> None:
        self.race, self.car, self.rules = race, car, race.setup.rules
        self.attackers = plans.attackers(race, car)
        self._hits = len(self.rules.dice.success)
        self._usual = len(odds.usual_faces(race))
        self._known: dict[tuple[object, ...], Chances] = {}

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
            chances = self._planned_attack(plan, rival, card.run, rival.dice, car.lane, rival.lengths)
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
            elif self.car.is_rival(ahead):
                lengths = self.rules.lengths
                closed = -max(min(lengths.ahead_of_a_hold, lengths.most - ahead.lengths), 0)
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
        lengths = max(rival.lengths - lengths_ignored(race, attempt.wide, card), 0)
        worst, best = -telling, telling + lengths
        margins = [0.0] * (best - worst + 1)
        for likelihood, opponent in self._defences(rival, defence, bool(card and card.feint)):
            dice, auto = attack.dice + plan.stake, attack.auto + boost
            for n, chance in enumerate(spread(dice, auto, self._hits, opponent, worst, best)):
                margins[n] += likelihood * chance

        earned = carried_speed(race, attempt.wide, inside)
        passed = Outcome(1, 0, earned, lengths_earned(race, attempt.wide), won=1)
        ways = []
        for chance, margin, closed in _across(lengths, worst, margins):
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

    # The calls that are aimed at it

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

    def attacks(self, exposure: Exposure | None) -> Chances:
        """What the calls that are aimed at the car do to it, one after another."""
        if exposure is None:
            return CERTAINLY_NOTHING
        key = ("attacks", *exposure)
        if key not in self._known:
            chances = self._attack(self.attackers[0], exposure)
            later = exposure._replace(play="") if item_of(exposure.play) else exposure
            for rival in self.attackers[1:]:
                more = self._attack(rival, later)
                chances = mixed((chance, after(each, more)) for each, chance in chances.items())
            self._known[key] = chances
        return self._known[key]

    def _attack(self, rival: Car, exposure: Exposure) -> Chances:
        stake, _, lane, lengths = exposure
        call, weapon = split(rival.call)
        card = in_play(self.race, rival.play)
        if weapon:
            lengths = 0 if call == Call.TAIL_GUN else lengths
            return self._shot_at_it(rival, weapon, 0, stake, rival.dice, lengths)
        if call == Call.DROP_BACK:
            return CERTAINLY_NOTHING
        if card and card.call is ManoeuvreCall.BASH:
            return self._bash(rival, False, card.run, stake, rival.dice, lane, lengths)
        if card is None or card.call is not ManoeuvreCall.SHOOT:
            return self._being_passed(rival, exposure)
        guns = self._item_chances(rival, rival.ready(rival.kit.forward))
        return mixed(
            (chance, self._shot_at_it(rival, gun, card.run, stake, rival.dice, lengths))
            if gun
            else (chance, self._being_passed(rival, exposure))
            for gun, chance in guns.items()
            if chance
        )

    def _being_passed(self, rival: Car, exposure: Exposure) -> Chances:
        """R7, R12 and N9: a rival's attempt on the car."""
        _, play, lane, _ = exposure
        wide = rival.call == Call.WIDE and bool(open_sides(self.race, lane, 2))
        sides = open_sides(self.race, lane, 2 if wide else 1)
        if (card := in_play(self.race, rival.play)) and card.line in sides:
            sides = (card.line,)
        inside = len(self.rules.npc.inside) / 6 if len(sides) > 1 else sides[0] is Direction.INSIDE
        clear = 1.0
        if not wide and (needed := self._drop(play)):
            steadying = self._opponent(rival, pools.control(self.race, rival), rival.dice)
            clear = spread(0, needed, self._hits, steadying, 0, 1)[0]
        attempt = Attempt(rival, self.car, wide)
        ways = [(1 - clear, CERTAINLY_NOTHING)]
        for is_inside, chance in ((True, inside), (False, 1 - inside)):
            if chance:
                ways.append((clear * chance, self._passed_on_side(attempt, is_inside, exposure)))
        return mixed(ways)

    def _passed_on_side(self, attempt: Attempt, inside: bool, exposure: Exposure) -> Chances:
        race, rival = self.race, attempt.passer
        card, guard = in_play(race, rival.play), in_play(race, exposure.play)
        attack, defence = passing_pools(race, attempt, inside, card, guard)
        if self._boost(exposure.play):
            defence = pools.boosted(race, defence, item_of(exposure.play))
        if ignored := lengths_ignored(race, attempt.wide, card):
            exposure = exposure._replace(lengths=max(exposure.lengths - ignored, 0))
        wasted = exposure.stake if card and card.feint else 0
        boosts = ready_boosts(race, rival) if rival.kit.boosts else []
        ways = []
        for item, chance in self._item_chances(rival, boosts).items():
            pool = pools.boosted(race, attack, item) if item else attack
            opponent = self._opponent(rival, pool, rival.dice)
            ways.append((chance, self.defending(attempt, defence, -wasted, opponent, exposure)))
        return mixed(ways)

    def defending(
        self, attempt: Attempt, pool: Successes, added: int, passer: Opponent, exposure: Exposure
    ) -> Chances:
        """R7: the car's Passing roll as the defender, with dice `added` to its stake."""
        stake, _, lane, lengths = exposure
        most_run = self.rules.passing.most_run
        worst = -max(most_run, 1) - lengths
        margins = spread(pool.dice + stake + added, pool.auto, self._hits, passer, worst, 0)
        ways = []
        for chance, margin, closed in _across(lengths, 0, reversed(margins)):
            if not margin:
                then = {Outcome(lengths=-closed): 1.0}
            elif attempt.wide:
                then = {FORCED_BACK: 1.0}
            else:
                then = self._beaten(attempt.passer, min(margin, most_run), stake, lane, closed)
            ways.append((chance, then))
        return mixed(ways)

    def _beaten(self, rival: Car, run: int, stake: int, lane: int, closed: int) -> Chances:
        """N3: the passer has won, and `closed` some lengths on the way."""
        key = ("beaten", rival.who, run, stake, lane, closed)
        if key not in self._known:
            acts = self._acts(rival, rival.kit.forward, (Behaviour.SHOOT,))
            fights = self._fights_by(rival, acts, run, stake, lane, {FORCED_BACK: 1.0})
            self._known[key] = after(Outcome(lengths=-closed), fights) if closed else fights
        return self._known[key]

    # Fights

    def _acts(
        self, rival: Car, guns: tuple[str, ...], shooting: tuple[Behaviour, ...]
    ) -> dict[str | None, float]:
        """N3 to N5: the chance that a winner fires each gun, Bashes (""), or does neither."""
        if rival.plan:
            return {next((gun for gun in guns if gun not in rival.uses), None): 1.0}
        table = self.rules.npc.behaviour
        rows = zip(rival.behaviours, (table.primary, table.secondary, table.tertiary), strict=True)
        acts: dict[str | None, float] = {}
        for behaviour, faces in rows:
            ways: dict[str | None, float] = {"" if behaviour is Behaviour.BASH else None: 1.0}
            if behaviour in shooting:
                ways = self._item_chances(rival, rival.ready(guns))
            for act, chance in ways.items():
                acts[act] = acts.get(act, 0.0) + chance * len(faces) / 6
        return acts

    def _fights_by(
        self,
        rival: Car,
        acts: dict[str | None, float],
        run: int,
        stake: int,
        lane: int,
        peaceful: Chances,
    ) -> Chances:
        """What comes of a rival's `acts`, after a roll that it has won."""
        dice, ways = self._dice_after_a_roll(rival), []
        for act, chance in acts.items():
            if act is None:
                ways.append((chance, peaceful))
            elif act:
                ways.append((chance, self._shot_at_it(rival, act, run, stake, dice)))
            else:
                ways.append((chance, self._bash(rival, False, run, stake, dice, lane)))
        return mixed(ways)

    def _shot_by_it(self, rival: Car, plan: Plan, run: int, dice: int, lengths: int) -> Chances:
        """R9 and R16: the car's own shot. A hit with a forward weapon gains it a spot."""
        race, spots = self.race, int(plan.move is Move.SHOOT)
        aim = pools.gunnery(race, self.car, plan.weapon, run).dice + plan.stake
        dodge = self._opponent(rival, pools.evasion(race, rival), dice)
        margins = spread(aim, 0, self._hits, dodge, 0, self._hardest_hit + lengths)
        ways = []
        for chance, margin, closed in _across(lengths, 0, margins):
            outcome = Outcome(closed=closed)
            if margin:
                dealt = max(fighting.shot_damage(race, margin), 0)
                outcome = Outcome(spots, 0, self.rules.momentum.shot, 0, dealt, 1, closed)
            ways.append((chance, {outcome: 1.0}))
        return mixed(ways)

    def _shot_at_it(
        self, rival: Car, weapon: str, run: int, stake: int, dice: int, lengths: int = 0
    ) -> Chances:
        aim = self._opponent(rival, pools.gunnery(self.race, rival, weapon, run), dice)
        return self.dodging(pools.evasion(self.race, self.car), stake, aim, lengths)

    def dodging(self, pool: Successes, dice: int, aim: Opponent, lengths: int) -> Chances:
        """R9 and R16: the car is shot at, and has so many extra `dice`."""
        margins = spread(pool.dice + dice, 0, self._hits, aim, -self._hardest_hit - lengths, 0)
        ways = []
        for chance, margin, closed in _across(lengths, 0, reversed(margins)):
            outcome = Outcome(lengths=-closed)
            if margin:
                damage = max(fighting.shot_damage(self.race, margin), 0)
                outcome = Outcome(-1, damage, -self.rules.momentum.shaken, -ALL)
            ways.append((chance, {outcome: 1.0}))
        return mixed(ways)

    @property
    def _hardest_hit(self) -> int:
        return max(self.rules.shoot.harmless_margin + self.rules.shoot.most_damage, 1)

    def _bash(
        self,
        rival: Car,
        attacking: bool,
        run: int,
        stake: int,
        dice: int,
        lane: int,
        lengths: int = 0,
    ) -> Chances:
        """R10: a Bash, in which the car is `attacking` or is the target."""
        own = pools.bashing(self.race, self.car, attacking, run if attacking else 0)
        theirs = pools.bashing(self.race, rival, not attacking, 0 if attacking else run)
        opponent = self._opponent(rival, theirs, dice)
        if not attacking:
            return self.bracing(own, stake, opponent, lane, lengths)
        telling = self._hardest_bash
        margins = spread(own.dice + stake, 0, self._hits, opponent, -telling, telling + lengths)
        ways = []
        for chance, margin, closed in _across(lengths, -telling, margins):
            then = CERTAINLY_NOTHING
            if margin < 0:
                then = self._bash_lost(-margin, stake, lane, is_target=False)
            elif margin:
                then = self._bash_won(margin, rival)
            ways.append((chance, after(Outcome(closed=closed), then) if closed else then))
        return mixed(ways)

    def bracing(
        self, pool: Successes, dice: int, blow: Opponent, lane: int, lengths: int, added: int = 0
    ) -> Chances:
        """R10 and R16: the car is Bashed. It has `dice` on every roll, and `added` on this one."""
        worst = -self._hardest_bash - lengths
        margins = spread(pool.dice + dice + added, 0, self._hits, blow, worst, 1)
        ways = []
        for chance, margin, closed in _across(lengths, -1, reversed(margins)):
            if margin > 0:
                then = self._bash_lost(margin, dice, lane, is_target=True)
            else:
                gained = self.rules.momentum.bash if margin else 0
                then = {Outcome(dice=gained, lengths=-closed): 1.0}
            ways.append((chance, then))
        return mixed(ways)

    @property
    def _hardest_bash(self) -> int:
        return max(self.rules.bash.damage_margin, self.rules.bash.most_control)

    def _bash_lost(self, margin: int, stake: int, lane: int, is_target: bool) -> Chances:
        needed = fighting.bash_control(self.race, margin, lane)
        key = ("bash lost", margin, stake, needed, is_target)
        if key not in self._known:
            blow = Outcome(0, fighting.bash_damage(self.race, margin), -self.rules.momentum.shaken)
            blow = blow.plus(FORCED_BACK) if is_target else blow
            self._known[key] = after(blow, self.control(needed, stake))
        return self._known[key]

    def _bash_won(self, margin: int, target: Car) -> Chances:
        key = ("bash won", margin, target.who)
        if key not in self._known:
            race, gained = self.race, self.rules.momentum.bash
            blow = Outcome(1, 0, gained, 0, fighting.bash_damage(race, margin), 1)
            dice = self._dice_after_a_roll(target) // 2
            steadying = self._opponent(target, pools.control(race, target), dice)
            needed = fighting.bash_control(race, margin, target.lane)
            shorts = spread(0, needed, self._hits, steadying, 0, self.rules.control.wreck_short_by)
            self._known[key] = mixed(
                (chance, {blow.plus(Outcome(dealt=_skid(race, short).damage)): 1.0})
                for short, chance in enumerate(shorts)
            )
        return self._known[key]

    def control(self, needed: int, dice: int, hazard: bool = False) -> Chances:
        """R11: the car takes Control, with so many extra dice."""
        return self.steadying(pools.control(self.race, self.car, hazard), dice, needed)

    def steadying(self, pool: Successes, dice: int, needed: int) -> Chances:
        worst = -self.rules.control.wreck_short_by
        shorts = spread(pool.dice + dice, 0, self._hits, Opponent(0, needed), worst, 0)
        return mixed(
            (chance, {_skid(self.race, -margin): 1.0})
            for margin, chance in enumerate(shorts, worst)
        )

    # What rivals roll

    def _margins(
        self, pool: Successes, dice: int, opponent: Opponent, telling: int
    ) -> tuple[float, ...]:
        """The chance of each margin, from losing by `telling` or more to winning by as much."""
        return spread(pool.dice + dice, pool.auto, self._hits, opponent, -telling, telling)

    def _opponent(self, rival: Car, pool: Successes, dice: int) -> Opponent:
        """A rival rolls its stake if its plan is known, and otherwise makes the usual roll."""
        if rival.plan:
            return Opponent(pool.dice + rival.staked, pool.auto)
        return Opponent(pool.dice, pool.auto, dice, self._usual)

    def _dice_after_a_roll(self, rival: Car) -> int:
        return round(rival.dice * (6 - self._usual) / 6)

    def _item_chances(self, rival: Car, items: list[str]) -> dict[str | None, float]:
        """N5, or the item in a plan that is known."""
        if rival.plan:
            return {item_of(rival.play) if item_of(rival.play) in items else None: 1.0}
        return odds.item_chances(self.race, rival, items) if items else {None: 1.0}

    def _boost(self, play: str) -> int:
        return self.rules.item(item).boost if (item := item_of(play)) else 0

    def _drop(self, play: str) -> int:
        return self.rules.item(item).drop if (item := item_of(play)) else 0


def pressing_on(race: Race2, attempt: Attempt) -> Chances:
    """The outcomes of pressing on, for a car that is following its plan."""
    car = attempt.passer
    plan = plan_of(car.plan) if car.plan else Plan(Move.INSIDE)
    onward = plan._replace(play=car.play if item_of(car.play) else "", stake=car.staked)
    return Forecast(race, car).passing(attempt, onward)


def chance_of_winning(chances: Chances) -> float:
    """The chance that a call comes off."""
    return min(sum(chance for outcome, chance in chances.items() if outcome.won), 1.0)


def answering(forecast: Forecast, pending: PendingRoll, added: int) -> Chances:
    """The outcomes of a defence or a Control roll, where the total to match is known."""
    assert pending.against is not None
    car, total = forecast.car, Opponent(0, pending.against)
    if pending.rival is None:
        return forecast.steadying(pending.pool, car.staked + added, pending.against)
    lengths = forecast.race.lengths_between(pending.rival, car)
    if pending.kind is RollKind.PASSING:
        assert pending.attempt is not None
        exposure = Exposure(car.staked, "", car.lane, lengths)
        return forecast.defending(pending.attempt, pending.pool, added, total, exposure)
    if pending.kind is RollKind.SHOOT:
        return forecast.dodging(pending.pool, car.staked + added, total, lengths)
    return forecast.bracing(pending.pool, car.staked, total, car.lane, lengths, added)


class Risks(NamedTuple):
    """The chances that a car loses its spot, that it loses hull, and that it is wrecked."""

    spot: float
    hull: float
    wreck: float


def risks(race: Race2, car: Car, chances: Chances) -> Risks:
    toughness = fighting.toughness(race, car)
    spot = hull = wreck = 0.0
    for outcome, chance in chances.items():
        is_wrecked = outcome.damage >= toughness
        spot += chance * (outcome.spots < 0 or is_wrecked)
        hull += chance * (outcome.damage > 0)
        wreck += chance * is_wrecked
    return Risks(spot, hull, wreck)
