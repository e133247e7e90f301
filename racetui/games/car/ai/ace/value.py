"""The fitted value of a pack: the chance that one car, or its side, goes on to win.

Each car has a score, and a side's chance is its share of the sum of e to those scores. A score is
a base, plus the car's holdings times their prices. A small network gives the base and the prices,
and no price is negative, so that the ace never prefers fewer dice or less hull.
"""

from dataclasses import dataclass
from functools import cache, lru_cache
from math import exp, fsum, log1p
from operator import add, mul

from racetui.games.car.ai.ace import features
from racetui.games.car.ai.ace.features import Numbers, Sides
from racetui.games.car.ai.ace.pack import CarSnapshot, Pack, Progress, spot_of
from racetui.games.car.state import Car, Race

Curve = list[float]
"""The chance of winning for each number of Bonus Dice that the ace might hold, from 0."""

PLACE_WEIGHT = 0.002
"""The part of a Race's value that is for the place, so that a beaten car still races."""
_MOST_GAIN = 8
"""More Bonus Dice than this are not expected from one action."""


@dataclass(frozen=True, eq=False)
class Network:
    """One hidden layer. A row of `traits` or `place` feeds a unit; `prices` rows read the units."""

    traits: tuple[Numbers, ...]
    place: tuple[Numbers, ...]
    prices: tuple[Numbers, ...]


@dataclass(frozen=True)
class Networks:
    """The networks for the ace's own car and for the others, in a Race and on the Road."""

    race_own: Network
    race_other: Network
    road_own: Network
    road_other: Network


def read_network(text: str) -> Network:
    """Three tables of thousandths, with a bar between tables and a semicolon between rows."""
    tables = [
        tuple(tuple(int(number) / 1000 for number in row.split()) for row in table.split(";"))
        for table in text.split("|")
    ]
    return Network(*tables)


@cache
def fitted() -> Networks:
    from racetui.games.car.ai.ace import weights

    texts = (weights.RACE_OWN, weights.RACE_OTHER, weights.ROAD_OWN, weights.ROAD_OTHER)
    return Networks(*map(read_network, texts))


@lru_cache(maxsize=1024)
def _from_traits(network: Network, traits: Numbers) -> list[float]:
    return [fsum(map(mul, row, traits)) for row in network.traits]


@lru_cache(maxsize=2048)
def _from_place(network: Network, place: Numbers) -> list[float]:
    return [fsum(map(mul, row, place)) for row in network.place]


@lru_cache(maxsize=8192)
def _prices(network: Network, traits: Numbers, place: Numbers) -> tuple[float, Numbers, Numbers]:
    """The base, the prices of the dice holdings, and those of the other holdings."""
    inputs = map(add, _from_traits(network, traits), _from_place(network, place))
    units = [each if each > 0 else 0.0 for each in inputs]
    units.append(1.0)
    base, *raw = [fsum(map(mul, row, units)) for row in network.prices]
    prices = tuple([log1p(exp(each)) if each < 30 else each for each in raw])
    return base, prices[:3], prices[3:]


def _mass(score: float) -> float:
    return exp(max(min(score, 200), -200))


def _at_the_flag(spot: int) -> float:
    """With every call of the last section resolved, there is nothing left to estimate."""
    if spot < 0:
        return 0.0
    return PLACE_WEIGHT / (1 + spot) if spot else 1.0


class Evaluator:
    """Estimates one car's chance of winning from each position that its look-ahead reaches."""

    def __init__(self, race: Race, me: Car, networks: Networks) -> None:
        self.race, self.me = race, me
        self.top = min(me.dice + _MOST_GAIN, me.max_dice)
        """The most Bonus Dice that a curve covers."""
        self._own = networks.road_own if race.on_road else networks.race_own
        self._other = networks.road_other if race.on_road else networks.race_other
        self._traits = features.traits(race, me)
        self._dangers = features.lane_dangers(race)
        self._my_dice = [features.dice_holdings(race, me, dice) for dice in range(self.top + 1)]
        self._curves: dict[Pack, Curve] = {}
        self._masses: dict[tuple[CarSnapshot, int, Sides | int], float] = {}
        self._held: dict[tuple[str, int, int, tuple[str, ...]], Numbers] = {}
        self._dice_masses: dict[
            tuple[Progress, int, Sides | int], tuple[Curve, float, Numbers]
        ] = {}

    def curve(self, pack: Pack) -> Curve:
        curve = self._curves.get(pack)
        if curve is None:
            curve = self._curves[pack] = self._value(pack)
        return curve

    def _value(self, pack: Pack) -> Curve:
        race, me, masses = self.race, self.me, self._masses
        if race.to_go == 1 and all(snapshot.progress is Progress.DONE for snapshot in pack):
            return [_at_the_flag(spot_of(pack, me.who))] * (self.top + 1)
        on_road = me.side is not None
        sides = tuple([race.cars[each.who].side for each in pack]) if on_road else len(pack)
        allies = rivals = 0.0
        my_spot = None
        for spot, snapshot in enumerate(pack):
            if snapshot.who == me.who:
                my_spot = spot
                continue
            mass = masses.get((snapshot, spot, sides))
            if mass is None:
                mass = masses[snapshot, spot, sides] = self._other_mass(snapshot, spot, sides)
            if on_road and race.cars[snapshot.who].side is me.side:
                allies += mass
            else:
                rivals += mass
        if my_spot is None:
            return [allies / (allies + rivals) if allies else 0.0] * (self.top + 1)
        scale, by_dice = self._own_masses(pack[my_spot], my_spot, sides)
        share, floor = (1.0, 0.0) if on_road else (1 - PLACE_WEIGHT, PLACE_WEIGHT / (1 + my_spot))
        return [floor + share - share * rivals / (scale * m + allies + rivals) for m in by_dice]

    def _priced(
        self, network: Network, snapshot: CarSnapshot, spot: int, sides: Sides | int
    ) -> tuple[float, Numbers, Numbers]:
        """A car's base score and its holdings' prices. In a Race, `sides` is the car count."""
        every = (None,) * sides if isinstance(sides, int) else sides
        return _prices(
            network, self._traits[snapshot.who], features.place(every, spot, snapshot.progress)
        )

    def _other_mass(self, snapshot: CarSnapshot, spot: int, sides: Sides | int) -> float:
        race, car = self.race, self.race.cars[snapshot.who]
        base, for_dice, for_rest = self._priced(self._other, snapshot, spot, sides)
        dice = fsum(map(mul, for_dice, features.dice_holdings(race, car, snapshot.dice)))
        rest = fsum(map(mul, for_rest, self._holdings(snapshot)))
        return _mass(base + dice + rest)

    def _own_masses(
        self, snapshot: CarSnapshot, spot: int, sides: Sides | int
    ) -> tuple[float, Curve]:
        """The ace's weight in the odds, as a factor for all but its dice and one by dice held."""
        known = self._dice_masses.get((snapshot.progress, spot, sides))
        if known is None:
            base, (a, b, c), for_rest = self._priced(self._own, snapshot, spot, sides)
            by_dice = [_mass(a * x + b * y + c * z) for x, y, z in self._my_dice]
            known = self._dice_masses[snapshot.progress, spot, sides] = (by_dice, base, for_rest)
        by_dice, base, for_rest = known
        return _mass(base + fsum(map(mul, for_rest, self._holdings(snapshot)))), by_dice

    def _holdings(self, snapshot: CarSnapshot) -> Numbers:
        key = (snapshot.who, snapshot.hull, snapshot.lane, snapshot.used)
        if key not in self._held:
            car = self.race.cars[snapshot.who]
            self._held[key] = features.holdings(self.race, car, snapshot, self._dangers)
        return self._held[key]
