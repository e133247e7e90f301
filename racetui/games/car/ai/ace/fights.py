"""Looking ahead through Control, Shoot and Bash rolls (R9 to R11, R16).

Every method gives a `Curve`, so one look serves for any number of Bonus Dice. Other cars are taken
to follow the NPC rules, and to spend the average of what those rules would have them spend.
"""

from collections.abc import Sequence
from math import fsum
from operator import mul
from typing import NamedTuple

from racetui.dice.d6 import Successes
from racetui.games.car.ai.ace.pack import Pack, changed, forced_back, snapshot_of, spot_of, without
from racetui.games.car.ai.ace.value import Curve, Evaluator, Networks
from racetui.games.car.forecast import odds
from racetui.games.car.forecast.margin_odds import Opponent, Spread, spread
from racetui.games.car.rules import pools
from racetui.games.car.rules.fighting import bash_control, bash_damage, shot_damage, skid_cost
from racetui.games.car.state import Car, Race

FINE = (*range(13), 15, 20, 30, 50, 80)
COARSE = (0, 2, 4, 7, 20)
"""The amounts of Bonus Dice that are tried for the next roll, and for those beyond it."""

_CLEAR_HIT = 5
CLEAR_WIN = 3
"""Margins beyond these are not told apart: the first for a shot, the second for other contests."""


class Outcomes(NamedTuple):
    """What each margin of a roll leads to, from the `worst`."""

    worst: int
    curves: Sequence[Curve]


def mixed(chances: Sequence[float], curves: Sequence[Curve]) -> Curve:
    return [fsum(map(mul, chances, column)) for column in zip(*curves, strict=True)]


def best_of(curves: Sequence[Curve]) -> Curve:
    return curves[0] if len(curves) == 1 else list(map(max, *curves))


def shifted(curve: Curve, dice: int) -> Curve:
    """The curve of a car that is about to gain, or lose, so many Bonus Dice."""
    if dice >= 0:
        return (curve[dice:] + curve[-1:] * dice)[: len(curve)]
    return (curve[:1] * -dice + curve)[: len(curve)]


class Fights:
    """The part of the lookahead that works out rolls, shots, Bashes and skids for one car."""

    def __init__(self, race: Race, me: Car, networks: Networks) -> None:
        self.race, self.me, self.rules = race, me, race.rules
        self.worth = Evaluator(race, me, networks).curve
        """The value of a pack in which nothing more is under way."""
        self.hits = len(self.rules.dice.success)
        self.usual = len(odds.usual_faces(race))
        self._lost_faces = len(self.rules.switches.bonus_dice_lost_on)
        self._fights: dict[tuple[Pack, str, str, bool], Outcomes] = {}

    # Rolling

    def cost(self, spent: int) -> int:
        """R3: the dice that are lost of those spent, which a house rule may make fewer."""
        return (spent * self._lost_faces + 5) // 6

    def margins(self, dice: int, auto: int, opponent: Opponent, outcomes: Outcomes) -> Spread:
        best = outcomes.worst + len(outcomes.curves) - 1
        return spread(dice, auto, self.hits, opponent, outcomes.worst, best)

    def roll(
        self, pool: Successes, opponent: Opponent, outcomes: Outcomes, amounts: Sequence[int]
    ) -> Curve:
        """One of the ace's own rolls, with the best of these amounts of Bonus Dice."""
        columns = list(zip(*outcomes.curves, strict=True))
        best = [0.0] * len(columns)
        for spent in amounts:
            if spent >= len(columns):
                break
            chances = self.margins(pool.dice + spent, pool.auto, opponent, outcomes)
            cost = self.cost(spent)
            left = columns[spent - cost : len(columns) - cost]
            values = [fsum(map(mul, chances, column)) for column in left]
            best[spent:] = map(max, best[spent:], values)
        return best

    def opponent(self, pack: Pack, car: Car, pool: Successes) -> Opponent:
        return Opponent(pool.dice, pool.auto, snapshot_of(pack, car.who).dice, self.usual)

    def after_spending(self, pack: Pack, car: Car) -> Pack:
        """B1: another car has made its usual roll."""
        spent = (snapshot_of(pack, car.who).dice * self.usual + 3) // 6
        return changed(pack, car.who, dice=-self.cost(spent)) if spent else pack

    # Consequences

    def wreck(self, pack: Pack, car: Car) -> Curve:
        """R11: the value after a wreck. A pile-up counts only if the ace is directly behind."""
        is_behind = spot_of(pack, self.me.who) == spot_of(pack, car.who) + 1
        pack = without(pack, car.who)
        if is_behind:
            return self.control(pack, self.me, self.rules.control.behind_wreck)
        return self.worth(pack)

    def hurt(self, pack: Pack, car: Car, damage: int, spots: int, control: int = 0) -> Curve:
        """The value after a car loses hull, is forced back and takes Control, in that order."""
        if damage >= snapshot_of(pack, car.who).hull:
            return self.wreck(pack, car)
        if damage > 0:
            pack = changed(pack, car.who, hull=-damage)
        return self.control(forced_back(pack, car.who, spots), car, control)

    def skids(self, pack: Pack, car: Car, needed: int, steady: Curve | None = None) -> Outcomes:
        """R11: what comes of each shortfall, and of none."""
        worst = min(needed, self.rules.control.wreck_short_by)
        curves = []
        for short in range(worst, 0, -1):
            cost = skid_cost(self.race, short)
            curves.append(self.wreck(pack, car) if cost is None else self.hurt(pack, car, *cost))
        return Outcomes(-worst, [*curves, steady or self.worth(pack)])

    def control(self, pack: Pack, car: Car, needed: int, steady: Curve | None = None) -> Curve:
        if needed <= 0:
            return self.worth(pack)
        pool, outcomes = pools.control(self.race, car), self.skids(pack, car, needed, steady)
        if car is self.me:
            return self.roll(pool, Opponent(0, needed), outcomes, COARSE)
        seen_from_the_need = self.opponent(pack, car, pool)
        chances = spread(0, needed, self.hits, seen_from_the_need, 0, -outcomes.worst)
        return mixed(chances[::-1], outcomes.curves)

    # Fights

    def fight(self, pack: Pack, attacker: Car, target: Car, shooting: bool) -> Outcomes:
        """What comes of each margin of a shot or a Bash, counted from the ace's side."""
        key = (pack, attacker.who, target.who, shooting)
        if key not in self._fights:
            if shooting:
                shoot = self.rules.shoot
                clear = min(shoot.harmless_margin + shoot.most_damage, _CLEAR_HIT)
                margins = range(max(clear, 1) + 1)
                curves = [self._shot(pack, attacker, target, margin) for margin in margins]
            else:
                bash = self.rules.bash
                clear = min(max(bash.damage_margin, bash.most_control), CLEAR_WIN)
                margins = range(-clear, clear + 1)
                curves = [self._bashed(pack, attacker, target, margin) for margin in margins]
            mine = attacker is self.me
            self._fights[key] = (
                Outcomes(margins[0], curves) if mine else Outcomes(-margins[-1], curves[::-1])
            )
        return self._fights[key]

    def attack(
        self,
        pack: Pack,
        attacker: Car,
        target: Car,
        weapon: str,
        run: int = 0,
        amounts: Sequence[int] = COARSE,
    ) -> Curve:
        """The value of a shot with a weapon, or of a Bash with none.

        As the target, the ace commits its dice without seeing the attacker's total.
        """
        pending = odds.pending_attack(self.race, attacker, target, weapon, run)
        assert pending.rival_pool is not None
        own, rival, theirs = pending.pool, target, pending.rival_pool
        if target is self.me:
            own, rival, theirs = theirs, attacker, own
        after = self.after_spending(pack, rival)
        if weapon in attacker.uses:
            after = changed(after, attacker.who, using=weapon)
        outcomes = self.fight(after, attacker, target, bool(weapon))
        return self.roll(own, self.opponent(pack, rival, theirs), outcomes, amounts)

    def _momentum(self, pack: Pack, winner: Car, loser: Car, dice: int) -> tuple[Pack, int]:
        """R16: the pack with the other car's dice changed, and the change to the ace's own."""
        shaken = self.rules.momentum.shaken
        if winner is self.me:
            return changed(pack, loser.who, dice=-shaken), dice
        return changed(pack, winner.who, dice=dice), -shaken

    def _shot(self, pack: Pack, gunner: Car, target: Car, margin: int) -> Curve:
        if margin <= 0:
            return self.worth(pack)
        pack, mine = self._momentum(pack, gunner, target, self.rules.momentum.shot)
        return shifted(self.hurt(pack, target, shot_damage(self.race, margin), 1), mine)

    def _bashed(self, pack: Pack, attacker: Car, target: Car, margin: int) -> Curve:
        if margin == 0:
            return self.worth(pack)
        winner, loser = (attacker, target) if margin > 0 else (target, attacker)
        pack, mine = self._momentum(pack, winner, loser, self.rules.momentum.bash)
        damage = bash_damage(self.race, abs(margin))
        needed = bash_control(self.race, abs(margin), snapshot_of(pack, loser.who).lane)
        return shifted(self.hurt(pack, loser, damage, int(loser is target), needed), mine)
