"""Looking ahead through a Passing attempt or a Drop Back, to where the action ends (R7, R14).

The look is bounded by counts, never by time: so many cars to press on against, and so many
amounts of Bonus Dice for each roll.
"""

from collections.abc import Sequence

from racetui.dice.d6 import Successes
from racetui.games.car.ai.ace.fights import (
    CLEAR_WIN,
    COARSE,
    FINE,
    Fights,
    Outcomes,
    best_of,
    mixed,
    shifted,
)
from racetui.games.car.ai.ace.pack import (
    Pack,
    Progress,
    changed,
    forced_back,
    placed,
    resolved_up_to,
    snapshot_of,
    spot_of,
)
from racetui.games.car.ai.ace.value import Curve
from racetui.games.car.choices import Attempt, Direction
from racetui.games.car.forecast import odds
from racetui.games.car.forecast.margin_odds import Opponent
from racetui.games.car.rules import pools
from racetui.games.car.rules.lanes import lane_after, open_sides
from racetui.games.car.rules.passing import carried_speed, ready_boosts
from racetui.games.car.schema.cars import Behaviour
from racetui.games.car.state import Car

_CARS_AHEAD = 1
_CARS_AHEAD_AT_THE_END = 3
"""How many more cars the ace thinks of pressing on against."""


class Lookahead(Fights):
    """Works out what each of one car's actions is worth, over every way that the dice can fall."""

    def at_its_turn(self, pack: Pack) -> Pack:
        """The pack when the ace's call is resolved: each pass ahead has cost both cars dice."""
        cars = [self.race.cars[snapshot.who] for snapshot in pack[: spot_of(pack, self.me.who)]]
        for spot, car in enumerate(cars):
            defender = next(filter(car.is_rival, reversed(cars[:spot])), None)
            if defender and pack[spot].progress in (Progress.PASSING, Progress.GOING_WIDE):
                pack = self.after_spending(self.after_spending(pack, car), defender)
        return resolved_up_to(pack, self.me.who)

    # The ace as the passer. `depth` counts the cars that it has only imagined passing.

    def challenge(self, pack: Pack, attempt: Attempt, depth: int = 0) -> Curve:
        """The value of a pass on the better side. Above `depth` 0, only one side is tried."""
        lane = snapshot_of(pack, attempt.defender.who).lane
        sides = open_sides(self.race, lane, attempt.gap)
        if depth:
            sides = sides[:1]
        return best_of([self.on_side(pack, attempt, way, depth) for way in sides])

    def on_side(self, pack: Pack, attempt: Attempt, side: Direction, depth: int = 0) -> Curve:
        """R7 and R12: the ace pulls out, gets over whatever is dropped, and rolls."""
        me, defender = self.me, attempt.defender
        lane = lane_after(snapshot_of(pack, defender.who).lane, side, attempt.gap)
        pack = changed(pack, me.who, lane=lane)
        if me.side:
            pack = placed(pack, me.who, spot_of(pack, defender.who) + 1)
        clear = self.passing_roll(pack, attempt, depth)
        drops = [] if attempt.wide else defender.ready(defender.kit.drops)
        if not drops:
            return clear
        chances = odds.item_chances(self.race, defender, drops)
        curves = [
            self.control(pack, me, self.rules.item(item).drop, clear) if item else clear
            for item in chances
        ]
        return mixed(list(chances.values()), curves)

    def passing_roll(self, pack: Pack, attempt: Attempt, depth: int = 0) -> Curve:
        attack, defence = pools.passing(self.race, attempt, _is_inside(pack, attempt))
        opponent = self.defender(pack, attempt.defender, defence)
        amounts = COARSE if depth and self.race.to_go != 1 else FINE
        curves = [self.roll(attack, opponent, self.as_passer(pack, attempt, depth), amounts)]
        boosts = ready_boosts(self.race, self.me) if self.me.kit.boosts and not depth else []
        for item in boosts[:1]:
            outcomes = self.as_passer(changed(pack, self.me.who, using=item), attempt)
            boosted = pools.boosted(self.race, attack, item)
            curves.append(self.roll(boosted, opponent, outcomes, amounts))
        return best_of(curves)

    def defender(self, pack: Pack, car: Car, pool: Successes) -> Opponent:
        """N2 and N5: a car that the ace is passing."""
        boost, chance = 0, 0.0
        if car.kit.boosts and (boosts := ready_boosts(self.race, car)):
            boost = self.rules.item(boosts[0]).boost
            chance = 1 - odds.item_chances(self.race, car, boosts).get(None, 0.0)
        dice, thrifty = snapshot_of(pack, car.who).dice, len(self.rules.npc.thrifty)
        return Opponent(pool.dice, pool.auto, dice, self.usual, thrifty, boost, chance)

    def as_passer(self, pack: Pack, attempt: Attempt, depth: int = 0) -> Outcomes:
        """What comes of each margin of the ace's own Passing roll."""
        me, defender = self.me, attempt.defender
        spent = self.after_spending(pack, defender)
        through = self.overtake(spent, attempt, depth)
        wins = [through]
        if not attempt.wide and not depth:
            weapons = ["", *self.worth_firing(me, me.kit.forward)]
            wins = [
                best_of([through, *(self.attack(spent, me, defender, w, run) for w in weapons)])
                for run in map(self._run, self._telling_margins())
            ]
        # A defender that wins in the last section was thrifty more often than not.
        beaten = pack if self.race.to_go == 1 else spent
        worst = min(self.rules.passing.fall_back_margin, CLEAR_WIN)
        losses = [self._held(beaten, attempt, margin, depth) for margin in range(worst, 0, -1)]
        return Outcomes(-worst, [*losses, self.worth(spent), *wins])

    def overtake(self, pack: Pack, attempt: Attempt, depth: int = 0) -> Curve:
        """The ace takes the spot and its momentum, and presses on if that is better."""
        me = self.me
        speed = carried_speed(self.race, attempt.wide, _is_inside(pack, attempt))
        spot = spot_of(pack, attempt.defender.who)
        pack = placed(pack, me.who, spot)
        curves = [self.worth(pack)]
        reach = _CARS_AHEAD_AT_THE_END if self.race.to_go in (1, 2) else _CARS_AHEAD
        if not attempt.wide and depth < reach:
            ahead = (self.race.cars[snapshot.who] for snapshot in reversed(pack[:spot]))
            if rival := next(filter(me.is_rival, ahead), None):
                onward = Attempt(me, rival, pressed=attempt.pressed + 1)
                curves.append(self.challenge(pack, onward, depth + 1))
        return shifted(best_of(curves), speed)

    def hold_off(self, pack: Pack, passer: Car, margin: int) -> Curve:
        falls_back = margin >= self.rules.passing.fall_back_margin
        return self.worth(forced_back(pack, passer.who, int(falls_back)))

    def _held(self, pack: Pack, attempt: Attempt, margin: int, depth: int) -> Curve:
        """N4: the defender has beaten the ace."""
        peaceful, car = self.hold_off(pack, self.me, margin), attempt.defender
        if attempt.wide or depth:
            return peaceful
        shooting = (Behaviour.PASS, Behaviour.SHOOT)
        return self._behaviour(pack, car, car.kit.rear, shooting, margin, peaceful)

    # The ace as the defender

    def as_defender(self, pack: Pack, attempt: Attempt) -> Outcomes:
        """What comes of each margin of the ace's answer to a Passing roll."""
        me, passer = self.me, attempt.passer
        speed = carried_speed(self.race, attempt.wide, _is_inside(pack, attempt))
        ahead = placed(changed(pack, passer.who, dice=speed), passer.who, spot_of(pack, me.who))
        passed, margins = self.worth(ahead), self._telling_margins()
        losses = [passed] * len(margins)
        wins = [self.hold_off(pack, passer, margin) for margin in margins]
        if not attempt.wide:
            guns, weapons = passer.kit.forward, ["", *self.worth_firing(me, me.kit.rear)]
            for index, margin in enumerate(margins):
                loss = self._behaviour(pack, passer, guns, (Behaviour.SHOOT,), margin, passed)
                attacks = [self.attack(pack, me, passer, w, self._run(margin)) for w in weapons]
                losses[-margin], wins[index] = loss, best_of([wins[index], *attacks])
        return Outcomes(-len(margins), [*losses, self.worth(pack), *wins])

    def being_passed(self, pack: Pack, attempt: Attempt) -> Curve:
        """A Passing roll against the ace that is still to be made."""
        attack, defence = pools.passing(self.race, attempt, _is_inside(pack, attempt))
        outcomes = self.as_defender(self.after_spending(pack, attempt.passer), attempt)
        opponent = self.opponent(pack, attempt.passer, attack)
        return self.roll(defence, opponent, outcomes, FINE)

    def _behaviour(
        self,
        pack: Pack,
        car: Car,
        guns: tuple[str, ...],
        shooting: Sequence[Behaviour],
        margin: int,
        peaceful: Curve,
    ) -> Curve:
        """N3 to N5: a car that has beaten the ace rolls for what to do about it."""
        table = self.rules.npc.behaviour
        rows = zip(car.behaviours, (table.primary, table.secondary, table.tertiary), strict=True)
        attacks: dict[str | None, float] = {}
        for behaviour, faces in rows:
            ways: dict[str | None, float] = {"" if behaviour is Behaviour.BASH else None: 1.0}
            if guns and behaviour in shooting:
                ways = odds.item_chances(self.race, car, car.ready(guns))
            for weapon, chance in ways.items():
                attacks[weapon] = attacks.get(weapon, 0.0) + chance * len(faces) / 6
        run = self._run(margin)
        curves = [
            peaceful if weapon is None else self.attack(pack, car, self.me, weapon, run)
            for weapon in attacks
        ]
        return mixed(list(attacks.values()), curves)

    def _telling_margins(self) -> range:
        """The margins of a Passing roll that differ in what they allow."""
        rules = self.rules.passing
        return range(1, min(max(rules.most_run, rules.fall_back_margin), CLEAR_WIN) + 1)

    def _run(self, margin: int) -> int:
        return min(margin, self.rules.passing.most_run)

    def worth_firing(self, car: Car, weapons: tuple[str, ...]) -> list[str]:
        """Its strongest weapon, and its strongest that never runs out."""
        ready = car.ready(weapons)
        unlimited = [each for each in ready if each not in car.uses]
        return list(dict.fromkeys(ready[:1] + unlimited[:1]))

    # Dropping Back

    def braking(self, pack: Pack, car: Car, enemy: Car) -> Outcomes:
        """R14: the outcome of each margin of a Drop Back, counted from the ace's side."""
        pack = placed(pack, car.who, spot_of(pack, enemy.who) - 1)
        level, behind = (
            self.worth(pack),
            self.worth(placed(pack, car.who, spot_of(pack, enemy.who))),
        )
        guns = enemy.ready(enemy.kit.forward)
        exposed = self.attack(pack, enemy, car, guns[0]) if guns else level
        return Outcomes(
            -1, [exposed, level, behind] if car is self.me else [behind, level, exposed]
        )

    def drop_back(self, pack: Pack, enemy: Car) -> Curve:
        own, theirs = pools.dropping_back(self.race, self.me, enemy)
        outcomes = self.braking(self.after_spending(pack, enemy), self.me, enemy)
        return self.roll(own, self.opponent(pack, enemy, theirs), outcomes, FINE)


def _is_inside(pack: Pack, attempt: Attempt) -> bool:
    return snapshot_of(pack, attempt.passer.who).lane < snapshot_of(pack, attempt.defender.who).lane
