"""What may come of a call, or of a roll that is about to be made (R7, R12, R14 and R20)."""

from functools import cache, partial
from typing import NamedTuple

from racetui.games.car.choices import (
    AT_THE_CAR_AHEAD,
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
from racetui.games.car.forecast.fights import Fights
from racetui.games.car.forecast.outcomes import (
    CERTAINLY_NOTHING,
    NOTHING,
    Chances,
    Outcome,
    after,
    for_the_rival,
    mixed,
)
from racetui.games.car.forecast.rolls import (
    Fighter,
    as_oneself,
    as_rival,
    defending_throw,
    item_chances,
    passing_throw,
    throw_of,
)
from racetui.games.car.rules import consequences, pools
from racetui.games.car.rules.lanes import lane_after, open_sides, sides_for, usual_way
from racetui.games.car.rules.manoeuvres import in_play
from racetui.games.car.rules.targets import second_car
from racetui.games.car.schema.cars import Behaviour
from racetui.games.car.state import Car, Race


class Try(NamedTuple):
    """How a pass is tried. With no `act`, an NPC rolls for one if it wins (N3).

    A margin of `for_two`, if it is not 0, takes a second car as well.
    """

    wide: bool = False
    act: str = ""
    pressed: int = 0
    for_two: int = 0


class Calls(Fights):
    """The outcomes of calls in one position."""

    def __init__(self, race: Race) -> None:
        super().__init__(race)
        self.call, self._after_passing = cache(self._call), cache(self._after_passing_roll)

    def _call(
        self, call: str, car: Fighter, rival: Fighter, for_two: int = 0, added: int = 0
    ) -> Chances:
        """A call against a rival, with dice `added` to its first roll."""
        race, (kind, weapon) = self.race, split(call)
        if kind == Call.DROP_BACK:
            own, theirs = pools.dropping_back(race, race.cars[car.who], race.cars[rival.who])
            throws = throw_of(race, car, own, added), throw_of(race, rival, theirs)
            return self.contest(*throws, 0, partial(self._after_dropping_back, car, rival))
        if kind not in AT_THE_CAR_AHEAD:
            target = rival._replace(lengths=0) if kind == Call.TAIL_GUN else rival
            return self.attack(car, target, weapon, 0, added)
        card = in_play(race, car.play)
        if card and card.strikes_at_once:
            return self.attack(car, rival, weapon, card.run, added)
        wide = kind == Call.WIDE and bool(open_sides(race, rival.lane, 2))
        act = Act.PASS if kind == Call.WIDE else call
        how = Try(wide, act if race.rules.switches.declares_attacks else "", 0, for_two)
        return mixed(
            (chance, self.passing(how, car, rival, side, added))
            for side, chance in self.sides(how, car, rival).items()
        )

    def _attempt(self, how: Try, passer: Fighter, defender: Fighter) -> Attempt:
        cars, card = self.race.cars, None if how.pressed else in_play(self.race, passer.play)
        declared = how.act if self.rules.switches.declares_attacks else ""
        return Attempt(
            cars[passer.who], cars[defender.who], how.wide, how.pressed, act=declared, card=card
        )

    def sides(self, how: Try, passer: Fighter, defender: Fighter) -> dict[Direction, float]:
        """N9 and R23: the chance that a passer takes each side."""
        attempt = self._attempt(how, passer, defender)
        sides = sides_for(self.race, attempt, defender.lane)
        if len(sides) == 1 or not passer.is_npc:
            return {usual_way(self.race, defender.lane, sides, attempt.gap): 1.0}
        inside = len(self.race.npc_rules.inside) / 6
        return {Direction.INSIDE: inside, Direction.OUTSIDE: 1 - inside}

    def passing(
        self, how: Try, passer: Fighter, defender: Fighter, side: Direction, added: int = 0
    ) -> Chances:
        """R7 and R12: a car pulls out on one side, gets over whatever is dropped, and rolls."""
        race, attempt = self.race, self._attempt(how, passer, defender)
        passer = passer._replace(lane=lane_after(defender.lane, side, attempt.gap))
        attack, defence = pools.passing(race, attempt, side is Direction.INSIDE, defender.play)
        rolled = self.contest(
            passing_throw(race, passer, attack, added),
            defending_throw(race, defender, defence, attempt.feint),
            0 if attempt.ignores_lengths else defender.lengths,
            partial(
                self._after_passing, how, self.having_rolled(passer), self.having_rolled(defender)
            ),
            how.for_two,
        )
        if not how.wide and (drops := attempt.defender.ready(attempt.defender.kit.drops)):
            rolled = mixed(
                (chance, self.over_a_drop(passer, item, rolled))
                for item, chance in item_chances(race, defender, drops).items()
            )
        return after(Outcome(lane=passer.lane), rolled)

    def over_a_drop(self, passer: Fighter, item: str, rolled: Chances) -> Chances:
        """R12: a passer takes Control for an item, if one is dropped, before it has `rolled`."""
        skids = self.control(passer, self.rules.item(item).drop if item else 0)
        return mixed(
            (chance, rolled if skid == NOTHING else {skid._replace(harm="skid"): 1.0})
            for skid, chance in skids.items()
        )

    def _after_passing_roll(
        self, how: Try, passer: Fighter, defender: Fighter, margin: int
    ) -> Chances:
        if not margin:
            return CERTAINLY_NOTHING
        winner = passer if margin > 0 else defender
        acts = {how.act: 1.0} if how.act and margin > 0 else self._acts(how, winner, margin > 0)
        return mixed(
            (chance, self.acting(how, passer, defender, act, margin))
            for act, chance in acts.items()
        )

    def acting(
        self, how: Try, passer: Fighter, defender: Fighter, act: str, margin: int, added: int = 0
    ) -> Chances:
        """R7: the winner of a Passing roll acts. The passer has won if the margin is above 0."""
        race, run = self.race, consequences.run_of(self.race, abs(margin))
        if act == Act.PASS:
            dice = consequences.carried_speed(race, how.wide, passer.lane < defender.lane)
            return {Outcome(passed=1 + (0 < how.for_two <= margin), dice=dice): 1.0}
        if act == Act.HOLD_OFF:
            falls_back = consequences.falls_back(race, -margin)
            return {Outcome(back=1, harm="held off"): 1.0} if falls_back else CERTAINLY_NOTHING
        if margin > 0:
            return self.attack(passer, defender, split(act)[1], run, added)
        return for_the_rival(self.attack(defender, passer, split(act)[1], run, added))

    def _acts(self, how: Try, winner: Fighter, is_passer: bool) -> dict[str, float]:
        """N3 to N5 and R23: the chance of each thing that the winner of a Passing roll may do."""
        car, peaceful = self.race.cars[winner.who], Act.PASS if is_passer else Act.HOLD_OFF
        if how.wide or (is_passer and not winner.is_npc):
            return {peaceful: 1.0}
        shots = self._shots(winner, car.kit.forward if is_passer else car.kit.rear, peaceful)
        if not winner.is_npc:
            return shots
        ways: dict[Behaviour, dict[str, float]] = {
            Behaviour.PASS: {peaceful: 1.0} if is_passer else shots,
            Behaviour.BASH: {Act.BASH: 1.0},
            Behaviour.SHOOT: shots,
        }
        rows = zip(car.behaviours, self.race.npc_rules.behaviour.chances(), strict=True)
        return mixed((chance, ways[behaviour]) for behaviour, chance in rows)

    def _shots(self, gunner: Fighter, guns: tuple[str, ...], otherwise: str) -> dict[str, float]:
        """N5 and R23: the chance that a car with a free shot fires each gun, or none."""
        car = self.race.cars[gunner.who]
        chances = {next((gun for gun in guns if gun not in car.uses), ""): 1.0}
        if gunner.is_npc:
            chances = item_chances(self.race, gunner, car.ready(guns))
        return {armed(Act.SHOOT, gun) if gun else otherwise: p for gun, p in chances.items()}

    def _after_dropping_back(self, car: Fighter, enemy: Fighter, margin: int) -> Chances:
        if margin >= 0:
            return {Outcome(passed=-1): 1.0} if margin else CERTAINLY_NOTHING
        gunner, target = self.having_rolled(enemy), self.having_rolled(car)
        return mixed(
            (
                chance,
                for_the_rival(self.attack(gunner, target, split(act)[1]))
                if act
                else CERTAINLY_NOTHING,
            )
            for act, chance in self._shots(enemy, self.race.cars[enemy.who].kit.forward, "").items()
        )

    def how_of(self, attempt: Attempt) -> Try:
        """How a pass that is under way is being tried."""
        second = second_car(self.race, attempt.passer, attempt.defender)
        for_two = consequences.margin_for_two(attempt.card, second)
        return Try(attempt.wide, attempt.act, attempt.pressed, for_two)

    def roll(self, car: Car, pending: PendingRoll, added: int, act: str = "") -> Chances:
        """A car's contest that is about to be rolled, as its challenger sees it.

        A passer that has declared nothing is taken to `act` so if it wins.
        """
        assert pending.rival is not None
        fighters = [as_oneself(car), as_rival(pending.rival)]
        throws = odds.throws(self.race, car, pending, added)
        if pending.against is not None:
            fighters.reverse()
            throws = throws[1], throws[0]
        challenger, defender = fighters
        then, beyond = self.after_shot, 0
        if pending.attempt:
            how = self.how_of(pending.attempt)
            how, beyond = how._replace(act=how.act or act), how.for_two
            rolled = map(self.having_rolled, fighters)
            then = partial(self._after_passing, how, *rolled)
        elif pending.kind is RollKind.BASH:
            then = partial(self.after_bash, challenger, defender)
        elif pending.kind is RollKind.DROP_BACK:
            then = partial(self._after_dropping_back, challenger, defender)
        return self.contest(*throws, odds.lengths_in(self.race, car, pending), then, beyond)
