"""R21: the limits of curves, which follow from their width, and the sections in sight."""

from enum import StrEnum
from math import ceil

from racetui.games.car.choices import Call
from racetui.games.car.rules.manoeuvres import in_play
from racetui.games.car.schema.gear import Shape
from racetui.games.car.state import Race

IN_SIGHT = 4
"""How many sections can be seen beyond the one that the pack is in."""


class SectionKind(StrEnum):
    """R21: the kinds of section."""

    STRAIGHT = "straight"
    BEND = "bend"
    HAIRPIN = "hairpin"


def kind_of(race: Race, index: int) -> SectionKind:
    section, rules = race.setup.track.sections[index], race.rules.sections
    if section.shape is Shape.CURVE:
        return SectionKind.HAIRPIN if section.lanes <= rules.hairpin_lanes else SectionKind.BEND
    return SectionKind.STRAIGHT


def limit_of(race: Race, index: int) -> int | None:
    """The most Bonus Dice that a car can safely put into one roll just before this section."""
    if not race.rules.switches.limits:
        return None
    rules = race.rules.sections
    limits = {SectionKind.HAIRPIN: rules.hairpin_limit, SectionKind.BEND: rules.bend_limit}
    return limits.get(kind_of(race, index))


def limit_ahead(race: Race) -> int | None:
    """The limit on this turn's dice, if a curve comes next."""
    return None if race.sections_left == 1 else limit_of(race, race.ahead)


def pace_of(race: Race, dice: int, call: str, play: str) -> int:
    """What counts against a limit: the most Bonus Dice put into one roll, and more for a Push."""
    card = in_play(race, play)
    if card and card.ignores_limit:
        return 0
    return dice + race.rules.sections.push_pace * (call == Call.PUSH)


def control_for(race: Race, pace: int, limit: int | None) -> int:
    """The Control that a car takes as it enters a curve: one for every two dice too many."""
    if limit is None or pace <= limit:
        return 0
    rules = race.rules.sections
    return min(ceil((pace - limit) / rules.dice_per_control), rules.too_fast_control)


def coming(race: Race) -> list[int]:
    """The sections in sight, nearest first, as far as the end."""
    if race.on_road:
        return [race.ahead, *race.beyond][: (race.to_destination or IN_SIGHT + 1) - 1]
    length = len(race.setup.track.sections)
    return [(race.here + step) % length for step in range(1, min(race.to_go, IN_SIGHT + 1))]
