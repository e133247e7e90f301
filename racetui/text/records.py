"""The records in words, for the screen and for text mode alike."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf

from racetui.career.assists import in_words
from racetui.career.records import GameRecord, Records, SeasonRecord
from racetui.engine.prompts import counted, ordinal
from racetui.games.modes import MODES
from racetui.text.season.progress import goals

FOOTNOTE = "* used undo, hints, edits, autopilot or several seats"


@dataclass(slots=True)
class Tally:
    """A mode's or a track's games. `won` is all its wins, of which some may be marked."""

    name: str
    played: int
    won: int
    marked_wins: int
    best: str

    @property
    def wins(self) -> str:
        return f"{self.won} ({self.marked_wins}*)" if self.marked_wins else str(self.won)


def outcome(game: GameRecord) -> str:
    if not game.place:
        return "won" if game.won else "lost"
    return "wrecked" if game.out else f"{ordinal(game.place)} of {game.field}"


def _starred(words: str, marks: Sequence[str]) -> str:
    return f"{words}*" if marks else words


def _tally(name: str, games: Sequence[GameRecord]) -> Tally:
    """The totals of some games. Of equal finishes, an unmarked one counts as the best."""
    best = min(
        games, key=lambda g: (not g.won, g.out, g.place, bool(g.marks), -g.field), default=None
    )
    wins = [game for game in games if game.won]
    words = _starred(outcome(best), best.marks) if best else "-"
    return Tally(name, len(games), len(wins), sum(bool(game.marks) for game in wins), words)


def by_mode(records: Records) -> list[Tally]:
    """The totals of each mode, and then of the seasons."""
    games, seasons = records.games, records.seasons
    tallies = [
        _tally(info.title, [game for game in games if game.mode == kind])
        for kind, info in MODES.items()
    ]
    titles = [season for season in seasons if season.place == 1]
    best = min(seasons, key=lambda season: (season.place or inf, bool(season.marks)), default=None)
    words = _starred(_placing(best), best.marks) if best else "-"
    marked = sum(bool(season.marks) for season in titles)
    return [*tallies, Tally("Seasons", len(seasons), len(titles), marked, words)]


def by_track(records: Records) -> list[Tally]:
    """The totals of each track, the most played first."""
    tracks: dict[str, list[GameRecord]] = {}
    for game in records.games:
        tracks.setdefault(game.track, []).append(game)
    tallies = (_tally(track, games) for track, games in tracks.items())
    return sorted(tallies, key=lambda tally: (-tally.played, tally.name))


@dataclass(slots=True)
class Result:
    """A line of the history."""

    day: str
    what: str
    runner: str
    outcome: str
    won: bool
    marks: str


def game_results(records: Records) -> list[Result]:
    return [
        Result(g.started[:10], g.track, g.runner, outcome(g), g.won, in_words(g.marks))
        for g in records.games
    ]


def season_results(records: Records) -> list[Result]:
    return [
        Result(
            season.started[:10],
            f"{season.difficulty}, {counted(season.points, 'point')}",
            season.runner,
            _placing(season),
            season.place == 1,
            in_words(season.marks),
        )
        for season in records.seasons
    ]


def _placing(season: SeasonRecord) -> str:
    return {0: "retired", 1: "champion"}.get(season.place) or ordinal(season.place)


def record_lines(records: Records) -> Iterator[str]:
    """All of the records, for text mode."""
    for tally in (*by_mode(records), *by_track(records)):
        yield f"{tally.name}: played {tally.played}, won {tally.wins}, best {tally.best}"
    yield FOOTNOTE
    for goal in goals(records):
        yield f"{goal.name} ({goal.status}): {goal.about}"
    for result in (*season_results(records), *game_results(records)):
        marks = f" (* {result.marks})" if result.marks else ""
        yield f"{result.day} {result.what}: {result.runner}, {result.outcome}{marks}"
