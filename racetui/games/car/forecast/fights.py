"""What may come of a shot, a Bash or a Control roll (R9 to R11 and R16).

Where an NPC rolls twice, the first roll is taken to cost it the usual share of its Bonus Dice. So
the odds of one contest are exact, and those of what follows it are close.
"""

from collections.abc import Callable
from functools import cache, partial

from racetui.games.car.forecast.outcomes import (
    CERTAINLY_NOTHING,
    NOTHING,
    WRECK,
    Chances,
    Outcome,
    after,
    for_the_rival,
    mixed,
)
from racetui.games.car.forecast.rolls import Fighter, Throw, margins, throw_of, usual_faces
from racetui.games.car.rules import consequences, pools
from racetui.games.car.state import Race


class Fights:
    """The outcomes of fights in one position. It remembers them, since options share most."""

    def __init__(self, race: Race) -> None:
        self.race, self.rules = race, race.rules
        self._hits, self._widest = len(race.success), consequences.widest_margin(race)
        self._unspent = 1 - usual_faces(race) / 6
        self.attack, self.control = cache(self._attack), cache(self._control)
        self.after_bash = cache(self._after_bash)

    def contest(
        self,
        challenger: Throw,
        defender: Throw,
        lengths: int,
        then: Callable[[int], Chances],
        beyond: int = 0,
    ) -> Chances:
        """R2 and R19: a contest across some lengths, and `then` what its margin comes to.

        Margins up to `beyond` are told apart, as well as those that the rules always tell apart.
        """
        ways = []
        for margin, chance in margins(
            challenger, defender, self._hits, max(self._widest, beyond) + lengths
        ):
            closed = consequences.lengths_closed(lengths, margin)
            outcomes = then(margin - closed)
            ways.append((chance, after(Outcome(closed=closed), outcomes) if closed else outcomes))
        return mixed(ways)

    def having_rolled(self, fighter: Fighter, lengths: int = 0) -> Fighter:
        """A fighter as it comes to a roll that follows from its last."""
        bonus = round(fighter.bonus * self._unspent)
        return Fighter(fighter.who, fighter.lane, lengths, fighter.stake, bonus, *fighter[5:])

    def _attack(
        self, attacker: Fighter, target: Fighter, weapon: str, run: int = 0, added: int = 0
    ) -> Chances:
        """A shot with this weapon, or with no weapon a Bash."""
        race, cars = self.race, self.race.cars
        attack, defence = pools.fighting(
            race, cars[attacker.who], cars[target.who], weapon, run, target.play
        )
        then = self.after_shot if weapon else partial(self.after_bash, attacker, target)
        throws = throw_of(race, attacker, attack, added), throw_of(race, target, defence)
        return self.contest(*throws, target.lengths, then)

    def after_shot(self, margin: int) -> Chances:
        if margin <= 0:
            return CERTAINLY_NOTHING
        momentum, damage = self.rules.momentum, max(consequences.shot_damage(self.race, margin), 0)
        hit = Outcome(0, 0, 0, 0, 0, momentum.shot, 1, damage, -momentum.shaken, "shot")
        return {hit: 1.0}

    def _after_bash(self, attacker: Fighter, target: Fighter, margin: int) -> Chances:
        if not margin:
            return CERTAINLY_NOTHING
        race, momentum, loser = self.race, self.rules.momentum, target if margin > 0 else attacker
        blow = Outcome(
            back=int(loser is target),
            damage=consequences.bash_damage(race, abs(margin)),
            dice=-momentum.shaken,
            rival_dice=momentum.bash,
            harm="rammed" if loser is target else "bounced",
        )
        needed = consequences.bash_control(race, abs(margin), loser.lane)
        loser = self.having_rolled(loser)
        shaken = loser._replace(bonus=max(loser.bonus - momentum.shaken, 0))
        chances = after(blow, self.control(shaken, needed))
        return for_the_rival(chances) if margin > 0 else chances

    def _control(self, fighter: Fighter, needed: int, hazard: bool = False) -> Chances:
        if needed <= 0:
            return CERTAINLY_NOTHING
        pool = pools.control(self.race, self.race.cars[fighter.who], hazard)
        return self.contest(
            Throw(0, needed), throw_of(self.race, fighter, pool), 0, self.after_control
        )

    def after_control(self, short: int) -> Chances:
        if short <= 0:
            return {NOTHING: 1.0}
        hull, spots = consequences.skid_cost(self.race, short) or (WRECK, 0)
        return {Outcome(back=spots, damage=hull): 1.0}
