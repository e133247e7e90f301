"""What may befall the cars once all have acted: being cut off, a curve's limit and hazards."""

from functools import cache
from math import fsum

from racetui.dice.d6 import count_chances
from racetui.games.car.choices import AT_THE_CAR_AHEAD, Call, split
from racetui.games.car.forecast.calls import Calls, Try
from racetui.games.car.forecast.fights import Fights
from racetui.games.car.forecast.outcomes import NOTHING, Chances, Outcome, after, mixed
from racetui.games.car.forecast.positions import Position, Positions, after_skids
from racetui.games.car.forecast.rolls import Fighter, as_rival, usual_faces
from racetui.games.car.rules import limits
from racetui.games.car.rules.consequences import toughness
from racetui.games.car.rules.destination import cut_off_car, scrap_faces
from racetui.games.car.rules.lanes import hazard_ahead, lane_after, open_sides
from racetui.games.car.rules.manoeuvres import in_play
from racetui.games.car.rules.targets import attackers, target_of
from racetui.games.car.state import Car, Race

_NEGLIGIBLE = 0.002
"""A rival's skid that is less likely than this is left out."""


class Moving:
    """The end of a turn, as it bears on one car."""

    def __init__(self, race: Race, car: Car, calls: Calls) -> None:
        self.race, self.car, self._calls = race, car, calls
        self.limit = limits.limit_ahead(race)
        self._control = Fights(race.one_section_on()).control
        self._is_clear = race.sections_left == 1 or (
            self.limit is None and not race.hazards(race.ahead)
        )
        self._reached, self._rival_skids = cache(self._reaching), cache(self._skids_of_rival)

    def too_fast(self, dice: int, call: str = "", play: str = "") -> int:
        """R21: the Control that a car takes for putting so many dice into a call."""
        return limits.control_for(
            self.race, limits.pace_of(self.race, dice, call, play), self.limit
        )

    def skid_chance(self, too_fast: int) -> float:
        """The chance that the car fails that Control."""
        skids = self._control(Fighter(self.car.who, self.car.lane), too_fast)
        return fsum(chance for skid, chance in skids.items() if skid != NOTHING)

    def from_position(self, position: Position, too_fast: int) -> Positions:
        """R8, R21 and R26: the positions once the pack is in the next section."""
        race, caught = self.race, cut_off_car(self.race, position.order)
        if caught is None:
            return self._entering(position, too_fast)
        hit = scrap_faces(race, position.order, caught) / 6
        scrap = {Outcome(damage=race.rules.journey.scrap_damage): hit, NOTHING: 1 - hit}
        positions = after_skids(race, position, caught.who, scrap, "cut off")
        return mixed((chance, self._entering(each, too_fast)) for each, chance in positions.items())

    def _entering(self, position: Position, too_fast: int) -> Positions:
        if self._is_clear:
            return {position: 1.0}
        order, waiting, me, near, damage, dice, harm, victim, dealt = position
        bare = Position(order, "", Fighter(me.who, me.lane, me.lengths), None, damage)
        return mixed(
            (
                chance,
                {
                    Position(
                        end.order,
                        waiting,
                        end.me,
                        near,
                        end.damage,
                        dice,
                        harm or end.harm,
                        victim,
                        dealt,
                    ): 1.0
                },
            )
            for end, chance in self._reached(bare, too_fast).items()
        )

    def _reaching(self, position: Position, too_fast: int) -> Positions:
        """Each car that could change this one's spot takes its Control, from the front."""
        race, me, positions = self.race, position.me, {position: 1.0}
        spot = position.order.find(me.who)
        for place, who in enumerate(position.order[: spot + 2]):
            skids = (
                self._skids(me, too_fast) if who == me.who else self._rival_skids(who, spot - place)
            )
            if NOTHING not in skids or len(skids) > 1:
                positions = mixed(
                    (chance, after_skids(race, each, who, skids))
                    for each, chance in positions.items()
                )
        return positions

    def _skids(self, fighter: Fighter, too_fast: int) -> Chances:
        skids, hazard = self._control(fighter, too_fast), hazard_ahead(self.race, fighter.lane)
        if hazard is None:
            return skids
        hitting = self._control(fighter, hazard.severity, True)
        return mixed((chance, after(skid, hitting)) for skid, chance in skids.items())

    def _skids_of_rival(self, who: str, spots_ahead: int) -> Chances:
        """A rival's skids that reach back so many spots, given its likely dice and lane."""
        race, car = self.race, self.race.cars[who]
        rival, hull = as_rival(car), toughness(race, car)
        is_rolling = car.call != Call.HOLD or bool(attackers(race, car))
        refill = race.rules.dice.lap * (race.to_checkpoint() == 1)
        ways = []
        for dice, chance in enumerate(count_chances(rival.bonus * is_rolling, usual_faces(race))):
            too_fast = self.too_fast(dice + rival.stake, car.call, car.play)
            left = min(rival.bonus - dice + refill * rival.is_npc, car.max_dice)
            for lane, share in self._lanes_of(car).items():
                ways.append((chance * share, self._skids(Fighter(who, lane, bonus=left), too_fast)))
        skids = {
            skid: chance
            for skid, chance in mixed(ways).items()
            if chance > _NEGLIGIBLE and (skid.back >= max(spots_ahead, 1) or skid.damage >= hull)
        }
        return skids | {NOTHING: 1 - fsum(skids.values())}

    def _lanes_of(self, car: Car) -> dict[int, float]:
        """The lanes in which a rival's call may leave it, as the pack stands."""
        race, call, card = self.race, split(car.call)[0], in_play(self.race, car.play)
        target = target_of(race, car, call) if call in AT_THE_CAR_AHEAD and not car.acted else None
        if target is None or (card and card.strikes_at_once):
            return {car.lane: 1.0}
        how = Try(wide=call == Call.WIDE and bool(open_sides(race, target.lane, 2)))
        sides = self._calls.sides(how, as_rival(car), as_rival(target))
        return {
            lane_after(target.lane, side, 1 + how.wide): chance for side, chance in sides.items()
        }
