"""The part of a forecast that covers the calls that are aimed at a car."""

from typing import NamedTuple

from racetui.dice.d6 import Successes
from racetui.games.car.choices import Attempt, Call, Direction, PendingRoll, RollKind, split
from racetui.games.car.forecast.fight_forecast import FightForecast
from racetui.games.car.forecast.margin_odds import Opponent, spread
from racetui.games.car.forecast.outcomes import (
    CERTAINLY_NOTHING,
    FORCED_BACK,
    Chances,
    Outcome,
    across,
    after,
    mixed,
)
from racetui.games.car.rules import plans, pools
from racetui.games.car.rules.lanes import open_sides
from racetui.games.car.rules.manoeuvres import in_play
from racetui.games.car.rules.passing import ignores_lengths, passing_pools, ready_boosts
from racetui.games.car.rules.plans import item_of
from racetui.games.car.schema.cars import Behaviour
from racetui.games.car.schema.manoeuvres import ManoeuvreCall
from racetui.games.car.state import Car, Race


class Exposure(NamedTuple):
    """What a car has to defend itself with, once its own call is resolved."""

    stake: int
    play: str
    lane: int
    lengths: int


class DefenceForecast(FightForecast):
    """The outcomes of the attacks on one car."""

    def __init__(self, race: Race, car: Car) -> None:
        super().__init__(race, car)
        self.attackers = plans.attackers(race, car)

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
        if ignores_lengths(attempt, card):
            exposure = exposure._replace(lengths=0)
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
        for chance, margin, closed in across(lengths, 0, reversed(margins)):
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

    def answering(self, pending: PendingRoll, added: int) -> Chances:
        """The outcomes of a defence or a Control roll, where the total to match is known."""
        assert pending.against is not None
        car, total = self.car, Opponent(0, pending.against)
        if pending.rival is None:
            return self.steadying(pending.pool, car.staked + added, pending.against)
        lengths = self.race.lengths_between(pending.rival, car)
        if pending.kind is RollKind.PASSING:
            assert pending.attempt is not None
            exposure = Exposure(car.staked, "", car.lane, lengths)
            return self.defending(pending.attempt, pending.pool, added, total, exposure)
        if pending.kind is RollKind.SHOOT:
            return self.dodging(pending.pool, car.staked + added, total, lengths)
        return self.bracing(pending.pool, car.staked, total, car.lane, lengths, added)
