"""Recording results in the leaderboard, reading its tables, and removing a name from it."""

import hmac
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path

from racetui.server.database import Database, Statement
from racetui.server.leaderboard.nicknames import Nicknames
from racetui.server.leaderboard.tables import DailyResult, ListedGame, Placing, Score, Tables
from racetui.server.names import folded
from racetui.server.paths import races_folder

SEED_BYTES = 16
EVERY_ROW = -1


@dataclass(frozen=True, slots=True)
class Finisher:
    """One person's result. `mean_position` is their average spot in the order, turn by turn."""

    identity: str
    placing: Placing
    has_won: bool
    mean_position: float


class Leaderboard:
    """The results of one server. Only a key has standings; anyone is listed in their games."""

    def __init__(self, database: Database, folder: Path) -> None:
        self.nicknames = Nicknames(database)
        self._database = database
        self._races = races_folder(folder)

    def save_path(self, game: str) -> Path:
        return self._races / f"{game}.jsonl"

    # The daily race

    def daily_seed(self, day: str) -> int:
        """The day's seed, which cannot be worked out without this server's secret."""
        [[secret]] = self._database.query("SELECT value FROM secrets WHERE name = 'daily'")
        return int.from_bytes(hmac.digest(secret, day.encode(), "sha256")[:SEED_BYTES])

    def has_tried(self, day: str, key: str) -> bool:
        query = "SELECT 1 FROM daily_tries WHERE day = ? AND key = ?"
        return bool(self._database.query(query, day, key))

    def has_finished_try(self, day: str, key: str) -> bool:
        query = "SELECT 1 FROM daily_tries WHERE day = ? AND key = ? AND place IS NOT NULL"
        return bool(self._database.query(query, day, key))

    def beginning_try(self, day: str, key: str, game: str) -> Statement:
        """The change that counts a key's one try from its start."""
        return "INSERT INTO daily_tries (day, key, game) VALUES (?, ?, ?)", [day, key, game]

    # Results

    def record(
        self,
        game: str,
        room: str,
        track: str,
        daily: str,
        finishers: list[Finisher],
        *also: Statement,
    ) -> None:
        """Enters a finished game, in one transaction with the changes in `also`."""
        now = datetime.now().astimezone()
        row = [game, room, track, now.isoformat(timespec="seconds"), daily]
        changes = [
            each for finisher in finishers for each in self._entering(game, now.date(), finisher)
        ]
        self._database.write(("INSERT INTO games VALUES (?, ?, ?, ?, ?)", row), *changes, *also)
        if any(self.nicknames.is_removed(each.placing.name) for each in finishers):
            self.delete_games([game])  # The host removed that name during the race.

    def _entering(self, game: str, day: date, finisher: Finisher) -> Iterator[Statement]:
        key, placing = finisher.identity, finisher.placing
        nickname = self.nicknames.of(key)
        row = [game, key, placing.name, placing.place, placing.points, nickname or placing.name]
        yield "INSERT INTO places VALUES (?, ?, ?, ?, ?, ?)", row
        if nickname and not self.nicknames.is_removed(placing.name):
            yield (
                "INSERT INTO scores VALUES (?1, ?2, 1, ?3, ?4) ON CONFLICT (day, key) "
                "DO UPDATE SET races = races + 1, wins = wins + ?3, points = points + ?4",
                [str(day), key, finisher.has_won, placing.points],
            )
            yield (
                "UPDATE daily_tries SET place = ?, mean_position = ? WHERE game = ?",
                [placing.place, finisher.mean_position, game],
            )

    # Deleting

    def keep_latest(self, count: int) -> None:
        query = "SELECT id FROM games ORDER BY rowid DESC LIMIT -1 OFFSET ?"
        self.delete_games([game for [game] in self._database.query(query, count)])

    def ended_before(self, when: datetime) -> list[str]:
        games = self._database.query("SELECT id, finished FROM games")
        return [game for game, finished in games if datetime.fromisoformat(finished) < when]

    def delete_games(self, games: list[str], *also: Statement) -> None:
        """Deletes games and their saves. Their points stay in the standings."""
        self._database.write(*(("DELETE FROM games WHERE id = ?", [each]) for each in games), *also)
        for game in games:
            self.save_path(game).unlink(missing_ok=True)

    def remove(self, name: str) -> bool:
        """Bans a nickname, and deletes its standings and each game that it is shown in.

        Returns whether the name was anywhere on the leaderboard. If not, nothing is changed.
        """
        key = self.nicknames.owner(name)
        shown = self._database.query("SELECT game, name, nickname FROM places")
        games = [game for game, *names in shown if folded(name) in map(folded, names)]
        if key is None and not games:
            return False
        self.delete_games(
            games,
            ("INSERT OR IGNORE INTO removed_names VALUES (?)", [folded(name)]),
            ("DELETE FROM nicknames WHERE key = ?", [key]),
            ("DELETE FROM scores WHERE key = ?", [key]),
            # The try stays, with no result, so that its key does not get another.
            ("UPDATE daily_tries SET place = NULL WHERE key = ?", [key]),
        )
        return True

    # Reading

    def tables(self, day: str, rows: int = EVERY_ROW, hiding: str | None = None) -> Tables:
        """The leaderboard on one day. Its games leave out the daily races of the day `hiding`."""
        games = self._games("daily IS NOT ? ORDER BY rowid DESC LIMIT ?", hiding, rows)
        that_day, all_time = self._scores(day, rows), self._scores(None, rows)
        query = "SELECT day FROM scores UNION SELECT day FROM daily_tries WHERE place IS NOT NULL"
        days = [str(date.today()), *(each for [each] in self._database.query(query))]
        earlier = max((each for each in days if each < day), default="")
        later = min((each for each in days if each > day), default="")
        return Tables(day, self._daily(day, rows), that_day, all_time, games, earlier, later)

    def game(self, game: str) -> ListedGame | None:
        return next(iter(self._games("id = ?", game)), None)

    def _games(self, condition: str, *values: object) -> list[ListedGame]:
        query = f"SELECT id, room, track, finished, daily FROM games WHERE {condition}"
        return [
            ListedGame(game, room, track, finished, daily, self._placings(game))
            for game, room, track, finished, daily in self._database.query(query, *values)
        ]

    def _placings(self, game: str) -> list[Placing]:
        query = "SELECT nickname, place, points FROM places WHERE game = ? ORDER BY place, nickname"
        return [Placing(*row) for row in self._database.query(query, game)]

    def _scores(self, day: str | None, rows: int) -> list[Score]:
        query = """
            SELECT name, sum(points), sum(wins), sum(races) FROM scores JOIN nicknames USING (key)
            WHERE ?1 IS NULL OR day = ?1 GROUP BY key ORDER BY 2 DESC, 3 DESC, 4, name LIMIT ?2
        """
        return [Score(*row) for row in self._database.query(query, day, rows)]

    def _daily(self, day: str, rows: int) -> list[DailyResult]:
        query = """
            SELECT name, place, mean_position, game FROM daily_tries JOIN nicknames USING (key)
            WHERE day = ? AND place IS NOT NULL
            ORDER BY place, mean_position, daily_tries.rowid LIMIT ?
        """
        return [DailyResult(*row) for row in self._database.query(query, day, rows)]
