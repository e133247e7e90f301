"""Where one car may stand part-way through a turn, and how an outcome changes that."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from racetui.games.car.choices import Call
from racetui.games.car.forecast.outcomes import WRECK, Chances, Outcome, mixed
from racetui.games.car.forecast.rolls import Fighter, as_oneself
from racetui.games.car.rules.consequences import toughness
from racetui.games.car.rules.lengths import lengths_for_the_spot, most_lengths
from racetui.games.car.rules.manoeuvres import in_play
from racetui.games.car.state import Car, Race

RARE = 0.04
"""A position that is less likely than this is not told apart from others in the same spot."""


class Position(NamedTuple):
    """How things stand for the car that is `me`.

    `order` is the running cars' letters from the front, and `waiting` those whose calls are still
    to come. `near` is the rival that the last contest left nearest to the next. The car has taken
    `damage` and gained `dice`, and `harm` is a word for its first setback. It has beaten the
    `victim`, and `dealt` it so much damage.
    """

    order: str
    waiting: str
    me: Fighter
    near: Fighter | None = None
    damage: int = 0
    dice: int = 0
    harm: str = ""
    victim: str = ""
    dealt: int = 0


Positions: TypeAlias = dict[Position, float]


def position_of(race: Race, car: Car) -> Position:
    """How things stand now. A car that has not yet called is waiting too."""
    cars = (race.cars[who] for who in race.pack)
    waiting = (each.who for each in cars if not each.acted and each.call != Call.HOLD)
    return Position("".join(race.pack), "".join(waiting), as_oneself(car))


def merged(positions: Positions) -> Positions:
    """Fewer positions: of those that differ only a little, the likeliest stands for all.

    The chance of each spot and of each amount of damage stays as it is. Without this, a road full
    of pursuers would have thousands.
    """
    likeliest: dict[tuple[object, ...], Position] = {}
    found: Positions = {}
    for position in sorted(positions, key=positions.__getitem__, reverse=True):
        order, _, me, near, damage, dice, harm, victim, dealt = position
        spot, chance = order.find(me.who), positions[position]
        key = (spot, len(order), damage, harm, bool(victim), dealt)
        kept = likeliest.setdefault(key, position)
        if chance >= RARE:
            nearby = order[max(spot - 2, 0) : spot + 2]
            kept = likeliest.setdefault((*key, nearby, me, near, dice), position)
        found[kept] = found.get(kept, 0.0) + chance
    return found


@lru_cache(maxsize=4096)
def moved(order: str, who: str, spot: int) -> str:
    """An order with one car moved to a spot, or as far back as there are cars."""
    others = order.replace(who, "")
    return others[:spot] + who + others[spot:]


def closed_up(order: str, who: str, rival: str) -> str:
    """R13 and R14: an order in which a car has gone by any allies between it and its rival."""
    spot, theirs = order.index(who), order.index(rival)
    return moved(order, who, theirs + 1 if spot > theirs else theirs - 1)


def _set_back(order: str, who: str, back: int, is_wrecked: bool) -> str:
    if is_wrecked:
        return order.replace(who, "")
    return moved(order, who, order.index(who) + back) if back else order


def after_skids(
    race: Race, position: Position, who: str, skids: Chances, harm: str = "skid"
) -> Positions:
    """The positions after something that befalls one car alone."""
    order, waiting, me, damage = position.order, position.waiting, position.me, position.damage
    if who not in order:
        return {position: 1.0}
    hull, found = toughness(race, race.cars[who]) - damage * (who == me.who), []
    for skid, chance in skids.items():
        reached = position
        if skid.back or skid.damage:
            reached = position._replace(
                order=_set_back(order, who, skid.back, skid.damage >= hull),
                waiting=waiting.replace(who, "") if skid.back else waiting,
            )
            if who == me.who:
                shaken = me._replace(lengths=0) if skid.back else me
                reached = reached._replace(
                    me=shaken, damage=damage + skid.damage, harm=position.harm or harm
                )
        found.append((chance, {reached: 1.0}))
    return mixed(found)


class Contest:
    """A contest that `car` begins against `rival`, each as it will be once it has rolled."""

    def __init__(self, race: Race, start: Position, car: Fighter, rival: Fighter) -> None:
        self.start, self.car, self.rival = start, car, rival
        self._hull, self._rival_hull = (
            toughness(race, race.cars[each.who]) - start.damage * (each.who == start.me.who)
            for each in (car, rival)
        )
        self._most_lengths, self._earned = most_lengths(race), 0
        if start.order.index(car.who) > start.order.index(rival.who):
            self._earned = lengths_for_the_spot(race, in_play(race, car.play))

    def piles_up(self, outcome: Outcome) -> bool:
        """R11: whether the rival is wrecked where it is, directly ahead of the car that is `me`."""
        is_wrecked = self._rival_hull <= outcome.rival_damage < WRECK
        return is_wrecked and self.rival.who + self.start.me.who in self.start.order

    def position_after(self, outcome: Outcome) -> Position:
        order, waiting, me, near, damage, dice, harm, victim, dealt = self.start
        passed, closed, lane, back, hurt, gain, rival_back, rival_hurt, rival_gain, blow = outcome
        (who, was_in, lengths, *rest), rival = self.car, self.rival
        other = rival.who
        if passed:
            order = moved(order, who, order.index(other) - (passed == 2))
        if rival_back or rival_hurt:
            order = _set_back(order, other, rival_back, rival_hurt >= self._rival_hull)
            waiting = waiting.replace(other, "") if rival_back else waiting
        if back or hurt:
            order, lengths = _set_back(order, who, back, hurt >= self._hull), 0 if back else lengths
        spot, rival_spot = order.find(who), order.find(other)
        if not 0 <= rival_spot < spot:
            lengths = min(lengths + self._earned, self._most_lengths)
        car = Fighter._make((who, lane or was_in, lengths, *rest))
        is_beaten = passed > 0 or rival_back
        if rival.lengths and (is_beaten or closed):
            rival = rival._replace(lengths=0 if is_beaten else rival.lengths - closed)

        if who == me.who:
            if rival_gain and rival.is_npc:
                rival = rival._replace(bonus=max(rival.bonus + rival_gain, 0))
            me, near, damage, dice = car, rival, damage + hurt, dice + gain
            harm = harm or (blow if back or hurt else "")
            if passed or rival_back or rival_hurt:
                victim, dealt = other, rival_hurt
        elif other == me.who:
            me, near, damage, dice = rival, car, damage + rival_hurt, dice + rival_gain
            harm = harm or (blow or "overtaken" if is_beaten or rival_hurt else "")
        else:
            near = car if spot > rival_spot else rival
            if passed == 2 and who + me.who in order:
                me, harm = me._replace(lengths=0), harm or "overtaken"
        return Position._make((order, waiting, me, near, damage, dice, harm, victim, dealt))
