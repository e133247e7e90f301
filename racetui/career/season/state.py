"""A season as plain values. Nothing here changes: each step makes a new season from the last."""

from collections import Counter
from enum import StrEnum
from typing import Annotated, Final, Self

from pydantic import Field

from racetui.career.drivers import Lines
from racetui.career.season.rules import (
    Count,
    Deal,
    Kind,
    Listing,
    RoadsideEvent,
    Rung,
    SeasonRules,
    StopRules,
    listings,
    race_rules,
)
from racetui.games.car.schema.cars import Build, CarSheet, build_of
from racetui.games.car.schema.rules import RaceRules
from racetui.games.car.schema.setup import Entry
from racetui.games.car.schema.tracks import CircuitSheet, RoadSheet
from racetui.schema import FileModel

PLAYER: Final = "A"
ATTRIBUTES: Final = {"savvy": "Passing", "tech": "Curves", "speed": "Straights"}
"""Each attribute, and the strength that it is shown as."""
BEST_ATTRIBUTE: Final = 6


class Course(FileModel):
    """A circuit, or a road with the other cars that a convoy job has on it."""

    track: Annotated[CircuitSheet | RoadSheet, Field(discriminator="kind")]
    others: tuple[Entry, ...] = ()


class Stop(FileModel):
    """A place on the map. `exits` are the rows that it leads to in the next column.

    A race or a job has a `course`, and the `seed` of its game.
    """

    kind: Kind
    column: Count
    row: Count
    exits: tuple[Count, ...] = ()
    course: str = ""
    laps: Count = 0
    seed: int = 0
    event: RoadsideEvent | None = None


class Deed(StrEnum):
    """What the player can do that a rival remembers."""

    WRECKED = "wrecked"
    HIT = "hit"
    OUTDUELLED = "outduelled"
    CROSSED = "crossed"


class Memory(FileModel):
    """Something that was done to a driver, and the place in words."""

    deed: Deed
    where: str


class Team(FileModel):
    """A driver and a car. `grudge` is the letter of whoever it has one against.

    A rival's `parts` are all that it will ever fit, in order. Only the player spends `money`, and
    rivals mend their `damage` after each race.
    """

    who: str
    name: str
    blurb: str = ""
    car: CarSheet
    parts: tuple[str, ...] = ()
    points: Count = 0
    money: Count = 0
    damage: Count = 0
    grudge: str = ""
    memories: tuple[Memory, ...] = ()
    lines: Lines = Field(default_factory=dict)

    @property
    def fitted(self) -> CarSheet:
        """The car with its parts on."""
        return self.car.model_copy(update={"signatures": self.car.signatures + self.parts})


class Finish(FileModel):
    """How a race or a job went for one team.

    `wrecked_by` is a team's letter, and empty for a wreck that no team caused.
    """

    who: str
    wrecked: bool
    wrecked_by: str = ""
    points: Count = 0
    money: int = 0
    bounty: Count = 0


class Report(FileModel):
    """A race or a job that is over, with its `finishes` from first to last.

    `wrecks` counts the cars that the player wrecked.
    """

    stop: Stop
    finishes: tuple[Finish, ...]
    wrecks: Count = 0
    marks: tuple[str, ...] = ()

    def place(self, who: str) -> int:
        return [finish.who for finish in self.finishes].index(who) + 1

    @property
    def own(self) -> Finish:
        return self.finishes[self.place(PLAYER) - 1]


class Phase(StrEnum):
    """What a season is waiting for."""

    MAP = "map"
    RACE = "race"
    PRIZE = "prize"
    SCRAPYARD = "scrapyard"
    EVENT = "event"
    OVER = "over"


class Season(FileModel):
    """A season, with its own copy of all its rules. `rung` counts from 1.

    `path` is the row taken in each column so far, and `deals` are what is on offer at that stop.
    The `champion` joins the `teams` for the final. `news` tells what happened last, and
    `tie_break` is the order of teams that are level on points.

    A season that `is_on_ladder` can open a rung and earn feats.
    """

    seed: int
    rung: Count
    is_on_ladder: bool = True
    driver: str
    rules: SeasonRules
    race_rules: RaceRules = Field(default_factory=race_rules)
    parts: dict[str, Listing] = Field(default_factory=listings)
    courses: dict[str, Course]
    columns: tuple[tuple[Stop, ...], ...]
    teams: dict[str, Team]
    champion: Team | None
    path: tuple[Count, ...] = ()
    phase: Phase = Phase.MAP
    deals: tuple[Deal, ...] = ()
    reports: tuple[Report, ...] = ()
    news: tuple[str, ...] = ()
    tie_break: tuple[str, ...] = ()
    retired: bool = False

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)

    def with_team(self, who: str, **changes: object) -> Self:
        return self.but(teams=self.teams | {who: self.teams[who].model_copy(update=changes)})

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def marks(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(mark for report in self.reports for mark in report.marks))

    @property
    def rungs(self) -> tuple[Rung, ...]:
        """The season's rung and those below it, all of which apply."""
        return self.rules.rungs[: self.rung]

    # The map

    @property
    def stop(self) -> Stop:
        """The stop that was chosen last."""
        return next(each for each in self.columns[len(self.path) - 1] if each.row == self.path[-1])

    def stops_after(self, stop: Stop | None) -> list[Stop]:
        """Where a stop leads, or where the season can begin."""
        if stop is None:
            return list(self.columns[0])
        following = self.columns[stop.column + 1] if stop.exits else ()
        return [each for each in following if each.row in stop.exits]

    def next_stops(self) -> list[Stop]:
        return self.stops_after(self.stop if self.path else None)

    def rules_of(self, stop: Stop) -> StopRules:
        return self.rules.stops[stop.kind]

    def place_name(self, stop: Stop) -> str:
        """The name of a stop's track, or else of its kind."""
        return self.courses[stop.course].track.name if stop.course else self.rules_of(stop).name

    # The player's car

    @property
    def player(self) -> Team:
        return self.teams[PLAYER]

    def build(self, team: Team) -> Build:
        return build_of(team.fitted, self.race_rules)

    def part_name(self, part: str) -> str:
        return self.race_rules.item(part).name

    def families(self, team: Team) -> Counter[str]:
        """How many parts of each family a car has."""
        return Counter(filter(None, (self.parts[each].family for each in team.parts)))

    # The table

    def races_run(self) -> list[Report]:
        return [report for report in self.reports if report.stop.kind is not Kind.CONVOY]

    def table(self) -> list[Team]:
        """The teams from the top down."""
        order = {who: place for place, who in enumerate(self.tie_break)}
        return sorted(self.teams.values(), key=lambda team: (-team.points, order.get(team.who, -1)))

    def is_champion(self, team: Team) -> bool:
        return self.champion is not None and team.who == self.champion.who

    def position(self, who: str) -> int:
        return [team.who for team in self.table()].index(who) + 1

    def rivals(self) -> list[Team]:
        """The rivals from the top of the table down, without the champion."""
        return [team for team in self.table() if team.who != PLAYER and not self.is_champion(team)]

    def worst_rival(self) -> Team:
        """Whoever the player has a grudge against, or else has wronged most, or is best placed."""
        owed = self.player.grudge
        return max(self.rivals(), key=lambda team: (team.who == owed, len(team.memories)))

    @property
    def has_title(self) -> bool:
        return self.is_over and not self.retired and self.position(PLAYER) == 1
