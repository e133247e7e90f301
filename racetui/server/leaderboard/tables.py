"""The leaderboard's tables, as they are sent to a worker and printed for the host."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Placing:
    """How one person did in one game. Where there are sides, winners are 1st and the rest 2nd."""

    name: str
    place: int
    points: int


@dataclass(frozen=True, slots=True)
class ListedGame:
    """A finished game whose save is stored. `daily` is its day, if it was a ranked daily race."""

    id: str
    room: str
    track: str
    finished: str
    daily: str
    players: list[Placing]


@dataclass(frozen=True, slots=True)
class Score:
    """One person's totals. A point is one rival, person or NPC, that they finished ahead of."""

    name: str
    points: int
    wins: int
    races: int


@dataclass(frozen=True, slots=True)
class DailyResult:
    """A ranked try at the daily race. Of equal places, the better `mean_position` ranks first."""

    name: str
    place: int
    mean_position: float
    game: str


@dataclass(frozen=True, slots=True)
class Tables:
    """The whole leaderboard on one `day`, each table from first to last.

    `earlier` and `later` are the nearest days that have tables of their own, if there are any.
    """

    day: str
    daily: list[DailyResult]
    today: list[Score]
    all_time: list[Score]
    games: list[ListedGame]
    earlier: str = ""
    later: str = ""
