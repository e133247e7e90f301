"""R4, R7 and R8: which lanes are open to a car, and what lies in them."""

from racetui.engine.questions import Option
from racetui.games.car.choices import Direction
from racetui.games.car.schema.tracks import Hazard
from racetui.games.car.state import Race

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
    if race.to_go == 1:
        return None
    lanes = race.setup.track.sections[race.ahead].lanes
    return worst_in_lane(race.hazards(race.ahead), min(lane, lanes))
