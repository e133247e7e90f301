"""A season's state, as frozen models. Each step makes a new season from the last."""

from enum import StrEnum
from typing import Annotated, Final

from pydantic import Field, SerializeAsAny, model_validator

from racetui.career.season.rules import Count, Rival, SeasonRules
from racetui.games.car.schema.cars import Build, CarSheet, build_of
from racetui.games.car.schema.rules import RaceRules
from racetui.games.car.schema.tracks import CircuitSheet, RoadSheet
from racetui.games.modes import MODES
from racetui.schema import FileModel

PLAYER: Final = "A"
ATTRIBUTES: Final = ("savvy", "tech", "speed")
BEST_ATTRIBUTE: Final = 6


class StockItem(FileModel):
    """An item in a shop's stock. There is one of each."""

    item: str
    price: Count


class Round(FileModel):
    """A race, or an ambush on the way to one. `race` counts from 1.

    Its paddock sells the `stock`, and will raise the attribute `tuning` once for each team.
    """

    race: Count
    track: Annotated[CircuitSheet | RoadSheet, Field(discriminator="kind")]
    laps: Count = 0
    stock: tuple[StockItem, ...] = ()
    tuning: str = ""
    raiders: tuple[CarSheet, ...] = ()

    @property
    def is_ambush(self) -> bool:
        return isinstance(self.track, RoadSheet)


class Team(FileModel):
    """A driver, with car, money and damage. `grudge` is the letter of whoever is owed a wreck."""

    who: str
    name: str
    car: CarSheet
    rival: Rival | None = None
    money: Count = 0
    damage: Count = 0
    spent: dict[str, Count] = Field(default_factory=dict)
    grudge: str = ""

    @property
    def items(self) -> tuple[str, ...]:
        return self.car.gear + self.car.signatures


class Trade(StrEnum):
    """A kind of deal."""

    REPAIR = "repair"
    REFILL = "refill"
    BUY = "buy"
    TUNE = "tune"
    SELL = "sell"


class Deal(FileModel):
    """What a team pays for something. A sale's price is negative.

    `item` is an item's id, or the attribute that is tuned, or empty for a repair.
    """

    who: str
    trade: Trade
    item: str = ""
    price: int


class Finish(FileModel):
    """How a round went for one team. `money` is its prize or reward, or what it was robbed of.

    `wrecked_by` is a team's letter, and empty for a wreck that no team caused.
    """

    who: str
    wrecked: bool
    wrecked_by: str = ""
    points: Count = 0
    money: int = 0
    bounty: Count = 0


class Report(FileModel):
    """A round that is over, with its `finishes` from first to last."""

    finishes: tuple[Finish, ...]
    deals: tuple[Deal, ...]
    marks: tuple[str, ...] = ()
    news: tuple[str, ...] = ()

    def place(self, who: str) -> int:
        return [finish.who for finish in self.finishes].index(who) + 1

    def of(self, who: str) -> Finish | None:
        return next((finish for finish in self.finishes if finish.who == who), None)


class Season(FileModel):
    """A whole championship: its rules, calendar, teams and results so far.

    `teams` are as they came to the paddock, and `deals` are what they have done there since.

    Once the round is `under_way`, the shop is shut. `driver` has the player's seat.
    """

    seed: int
    difficulty: str
    driver: str
    rules: SeasonRules
    race_rules: SerializeAsAny[RaceRules]
    rounds: tuple[Round, ...]
    teams: dict[str, Team]
    deals: tuple[Deal, ...] = ()
    under_way: bool = False
    reports: tuple[Report, ...] = ()
    edition: int = 1

    @model_validator(mode="before")
    @classmethod
    def _read_rules_by_edition(cls, data: object) -> object:
        """Validates the race's rules with the model of the season's edition."""
        if not isinstance(data, dict) or not isinstance(data.get("race_rules"), dict):
            return data
        rules_type = MODES["circuit"].at(data.get("edition", 1)).load().rules_type
        return {**data, "race_rules": rules_type.model_validate(data["race_rules"])}

    @property
    def is_over(self) -> bool:
        return len(self.reports) == len(self.rounds)

    @property
    def round(self) -> Round:
        """The round that is next or under way, or else the last."""
        return self.rounds[min(len(self.reports), len(self.rounds) - 1)]

    @property
    def race_count(self) -> int:
        return self.rounds[-1].race

    @property
    def marks(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(mark for report in self.reports for mark in report.marks))

    @property
    def names(self) -> dict[str, str]:
        return {who: team.name for who, team in self.teams.items()}

    def build(self, team: Team) -> Build:
        return build_of(team.car, self.race_rules)

    def races_run(self) -> list[tuple[Round, Report]]:
        played = zip(self.rounds, self.reports, strict=False)
        return [(each, report) for each, report in played if not each.is_ambush]

    def points_for(self, race: int) -> list[int]:
        """What each place in a race scores."""
        prizes = self.rules.prizes
        times = prizes.finale_times if race == self.race_count else 1
        return [points * times for points in prizes.points]

    def table(self, races: int | None = None) -> dict[str, int]:
        """Each team's points from the top down, after so many races or after all that are run.

        A tie goes to the better finishes, and then to the better latest one.
        """
        reports = [report for _, report in self.races_run()[:races]]
        points = dict.fromkeys(self.teams, 0)
        for finish in (finish for report in reports for finish in report.finishes):
            points[finish.who] += finish.points

        def rank(who: str) -> tuple[int, list[int], list[int]]:
            places = [report.place(who) for report in reports]
            return -points[who], sorted(places), places[::-1]

        return {who: points[who] for who in sorted(points, key=rank)}

    def position(self, who: str, races: int | None = None) -> int:
        return list(self.table(races)).index(who) + 1

    @property
    def leader(self) -> str:
        """Who tops the table, and so carries the bounty. Nobody does before the first race."""
        return next(iter(self.table())) if self.races_run() else ""

    def contenders(self) -> list[str]:
        """The leader, and whoever could still finish with more points than the leader has."""
        left = range(len(self.races_run()) + 1, self.race_count + 1)
        to_win = sum(self.points_for(race)[0] for race in left)
        (leader, best), *others = self.table().items()
        return [leader, *(who for who, points in others if points + to_win > best)]

    def convoy(self) -> list[str]:
        """Who is ambushed, from the front: the rivals nearest in the table, then the player."""
        order = list(self.table())
        place = order.index(PLAYER)
        nearest = sorted(order, key=lambda who: abs(order.index(who) - place))
        return nearest[: self.rules.ambush.convoy][::-1]
