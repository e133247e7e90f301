"""The part of a forecast that covers shots, Bashes and Control rolls (R9 to R11, R16)."""

from racetui.dice.d6 import Successes
from racetui.games.car.forecast import odds
from racetui.games.car.forecast.margin_odds import Opponent, spread
from racetui.games.car.forecast.outcomes import (
    ALL,
    CERTAINLY_NOTHING,
    FORCED_BACK,
    Chances,
    Outcome,
    across,
    after,
    mixed,
    skid,
)
from racetui.games.car.rules import fighting, pools
from racetui.games.car.rules.plans import Move, Plan, item_of
from racetui.games.car.schema.cars import Behaviour
from racetui.games.car.state import Car, Race


class FightForecast:
    """The outcomes of one car's fights. It keeps its workings, since plans share most of them."""

    def __init__(self, race: Race, car: Car) -> None:
        self.race, self.car, self.rules = race, car, race.rules
        self._hits = len(self.rules.dice.success)
        self._usual = len(odds.usual_faces(race))
        self._known: dict[tuple[object, ...], Chances] = {}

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
        for chance, margin, closed in across(lengths, 0, margins):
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
        for chance, margin, closed in across(lengths, 0, reversed(margins)):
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
        for chance, margin, closed in across(lengths, -telling, margins):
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
        for chance, margin, closed in across(lengths, -1, reversed(margins)):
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
                (chance, {blow.plus(Outcome(dealt=skid(race, short).damage)): 1.0})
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
            (chance, {skid(self.race, -margin): 1.0}) for margin, chance in enumerate(shorts, worst)
        )

    # What rivals roll

    def _margins(
        self, pool: Successes, dice: int, opponent: Opponent, telling: int
    ) -> tuple[float, ...]:
        """The chance of each margin, from losing by `telling` or more to winning by as much."""
        return spread(pool.dice + dice, pool.auto, self._hits, opponent, -telling, telling)

    def _opponent(self, rival: Car, pool: Successes, dice: int) -> Opponent:
        """A rival's roll: with its stake if its plan is known, and otherwise the usual roll."""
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
