"""R4, R7 and R8: which lanes are open to a car, and what lies in them."""

from collections.abc import Sequence

from racetui.engine.questions import Option
from racetui.games.car.choices import Attempt, Direction
from racetui.games.car.schema.tracks import Hazard
from racetui.games.car.state import Car, Race

_INSIDE, _OUTSIDE = (Direction.INSIDE,), (Direction.OUTSIDE,)
_EITHER_SIDE = _INSIDE + _OUTSIDE
_STEPS: dict[Option, int] = {Direction.INSIDE: -1, Direction.OUTSIDE: 1}


def open_sides(race: Race, lane: int, gap: int) -> tuple[Direction, ...]:
    """The sides of a lane on which there is another, `gap` lanes away."""
    if lane + gap > race.lanes:
        return _INSIDE if lane > gap else ()
    return _EITHER_SIDE if lane > gap else _OUTSIDE


def lane_after(lane: int, way: Option, gap: int = 1) -> int:
    """The lane that is `gap` away in a direction."""
    return lane + gap * _STEPS.get(way, 0)


def worst_in_lane(hazards: tuple[Hazard, ...], lane: int) -> Hazard | None:
    in_lane = [hazard for hazard in hazards if hazard.lane == lane]
    return max(in_lane, key=lambda hazard: hazard.severity, default=None)


def hazard_ahead(race: Race, lane: int) -> Hazard | None:
    """What a car that ends this turn in a lane will meet in the next section."""
    if race.sections_left == 1:
        return None
    lanes = race.setup.track.sections[race.ahead].lanes
    return worst_in_lane(race.hazards(race.ahead), min(lane, lanes))


def sides_for(race: Race, attempt: Attempt, lane: int) -> tuple[Direction, ...]:
    """R7 and R20: the sides on which a pass may go by a defender in this lane."""
    sides = open_sides(race, lane, attempt.gap)
    line = attempt.card.line if attempt.card else None
    return (line,) if line is not None and line in sides else sides


def usual_way(race: Race, lane: int, ways: Sequence[Direction], gap: int = 1) -> Direction:
    """R23: the way that leads nearest to the inside, unless a hazard lies ahead there."""

    def cost(way: Direction) -> int:
        reached = lane_after(lane, way, gap)
        return reached + (2 * gap + 1) * bool(hazard_ahead(race, reached))

    return min(ways, key=cost)


def lane_changes(race: Race, car: Car) -> tuple[Direction, ...]:
    """R5 and R6: a car that may change lane stays, or moves one lane either way."""
    return (Direction.STAY, *open_sides(race, car.lane, 1))
