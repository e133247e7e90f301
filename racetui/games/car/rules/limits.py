"""R21: what each kind of section does, which follows from its shape and its width."""

from enum import StrEnum

from racetui.games.car.schema.gear import Shape
from racetui.games.car.state import Car, Race

IN_SIGHT = 4
"""How many sections can be seen beyond the one that the pack is in."""


class SectionKind(StrEnum):
    """R21: the kinds of section."""

    STRAIGHT = "straight"
    OPEN = "open straight"
    BEND = "bend"
    HAIRPIN = "hairpin"


def kind_of(race: Race, index: int) -> SectionKind:
    section, rules = race.setup.track.sections[index], race.rules.sections
    if section.shape is Shape.CURVE:
        return SectionKind.HAIRPIN if section.lanes <= rules.hairpin_lanes else SectionKind.BEND
    return SectionKind.OPEN if section.lanes >= rules.open_lanes else SectionKind.STRAIGHT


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


def extra_draft(race: Race, car: Car) -> int:
    """The Bonus Dice that drafting brings here, beyond those of R5."""
    if (
        car.kit.loner
        or not race.rules.switches.limits
        or kind_of(race, race.here) is not SectionKind.OPEN
    ):
        return 0
    return race.rules.sections.open_draft


def coming(race: Race) -> list[int]:
    """The sections in sight, nearest first, as far as the end."""
    if race.on_road:
        return [race.ahead, *race.beyond][: (race.to_destination or IN_SIGHT + 1) - 1]
    length = len(race.setup.track.sections)
    return [(race.here + step) % length for step in range(1, min(race.to_go, IN_SIGHT + 1))]
