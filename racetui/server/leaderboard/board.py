"""Recording results in the leaderboard, reading its tables, and removing a name from it."""

import hmac
import secrets
import sqlite3
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path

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

    def __init__(self, database: sqlite3.Connection, folder: Path) -> None:
        self.nicknames = Nicknames(database)
        self._database = database
        self._races = races_folder(folder)

    def save_path(self, game: str) -> Path:
        return self._races / f"{game}.jsonl"

    # The daily race

    def daily_seed(self, day: str) -> int:
        """The day's seed, which cannot be worked out without this server's secret."""
        with self._database as database:
            fresh = secrets.token_bytes(32)
            database.execute("INSERT OR IGNORE INTO secrets VALUES ('daily', ?)", [fresh])
            [secret] = database.execute("SELECT value FROM secrets WHERE name = 'daily'").fetchone()
        return int.from_bytes(hmac.digest(secret, day.encode(), "sha256")[:SEED_BYTES])

    def has_tried(self, day: str, key: str) -> bool:
        query = "SELECT 1 FROM daily_tries WHERE day = ? AND key = ?"
        return bool(self._database.execute(query, [day, key]).fetchone())

    def has_finished_try(self, day: str, key: str) -> bool:
        query = "SELECT 1 FROM daily_tries WHERE day = ? AND key = ? AND place IS NOT NULL"
        return bool(self._database.execute(query, [day, key]).fetchone())

    def begin_try(self, day: str, key: str, game: str) -> None:
        """Counts a key's one try from its start, in the caller's transaction."""
        query = "INSERT INTO daily_tries (day, key, game) VALUES (?, ?, ?)"
        self._database.execute(query, [day, key, game])

    # Results

    def record(
        self, game: str, room: str, track: str, daily: str, finishers: list[Finisher]
    ) -> None:
        """Enters a finished game, in the caller's transaction."""
        now, execute = datetime.now().astimezone(), self._database.execute
        finished = now.isoformat(timespec="seconds")
        execute("INSERT INTO games VALUES (?, ?, ?, ?, ?)", [game, room, track, finished, daily])
        for each in finishers:
            key, placing = each.identity, each.placing
            row = [game, key, placing.name, placing.place, placing.points]
            execute("INSERT INTO places VALUES (?, ?, ?, ?, ?)", row)
            if self.nicknames.of(key) and not self.nicknames.is_removed(placing.name):
                self._add_score(now.date(), each)
                execute(
                    "UPDATE daily_tries SET place = ?, mean_position = ? WHERE game = ?",
                    [placing.place, each.mean_position, game],
                )
        if any(self.nicknames.is_removed(each.placing.name) for each in finishers):
            self._delete_games([game])  # The host removed that name during the race.

    def _add_score(self, day: date, finisher: Finisher) -> None:
        self._database.execute(
            "INSERT INTO scores VALUES (?1, ?2, 1, ?3, ?4) ON CONFLICT (day, key) "
            "DO UPDATE SET races = races + 1, wins = wins + ?3, points = points + ?4",
            [str(day), finisher.identity, finisher.has_won, finisher.placing.points],
        )

    def keep_latest(self, count: int) -> None:
        """Deletes all but so many of the latest games. Their points stay in the standings."""
        query = "SELECT id FROM games ORDER BY rowid DESC LIMIT -1 OFFSET ?"
        with self._database:
            self._delete_games([game for [game] in self._database.execute(query, [count])])

    def remove(self, name: str) -> bool:
        """Bans a nickname, and deletes its standings and each game that it is shown in.

        Returns whether the name was anywhere on the leaderboard. If not, nothing is changed.
        """
        key, execute = self.nicknames.owner(name), self._database.execute
        shown = execute("SELECT game, name FROM places").fetchall()
        games = [game for game, each in shown if folded(each) == folded(name)]
        if key is None and not games:
            return False
        with self._database:
            execute("INSERT OR IGNORE INTO removed_names VALUES (?)", [folded(name)])
            execute("DELETE FROM nicknames WHERE key = ?", [key])
            execute("DELETE FROM scores WHERE key = ?", [key])
            # The try stays, with no result, so that its key does not get another.
            execute("UPDATE daily_tries SET place = NULL WHERE key = ?", [key])
            self._delete_games(games)
        return True

    def _delete_games(self, games: list[str]) -> None:
        for game in games:
            self._database.execute("DELETE FROM games WHERE id = ?", [game])
            self.save_path(game).unlink(missing_ok=True)

    # Reading

    def tables(self, day: str, rows: int = EVERY_ROW, with_daily_games: bool = True) -> Tables:
        """The leaderboard on one day.

        Without `with_daily_games`, the list of games leaves out this day's daily races.
        """
        hidden = None if with_daily_games else day
        games = self._games("daily IS NOT ? ORDER BY rowid DESC LIMIT ?", [hidden, rows])
        today, all_time = self._scores(day, rows), self._scores(None, rows)
        return Tables(day, self._daily(day, rows), today, all_time, games)

    def game(self, game: str) -> ListedGame | None:
        return next(iter(self._games("id = ?", [game])), None)

    def _games(self, condition: str, values: list[object]) -> list[ListedGame]:
        query = f"SELECT id, room, track, finished, daily FROM games WHERE {condition}"
        return [
            ListedGame(game, room, track, finished, daily, self._placings(game))
            for game, room, track, finished, daily in self._database.execute(query, values)
        ]

    def _placings(self, game: str) -> list[Placing]:
        query = "SELECT name, place, points FROM places WHERE game = ? ORDER BY place, name"
        return [Placing(*row) for row in self._database.execute(query, [game])]

    def _scores(self, day: str | None, rows: int) -> list[Score]:
        query = """
            SELECT name, sum(points), sum(wins), sum(races) FROM scores JOIN nicknames USING (key)
            WHERE ?1 IS NULL OR day = ?1 GROUP BY key ORDER BY 2 DESC, 3 DESC, 4, name LIMIT ?2
        """
        return [Score(*row) for row in self._database.execute(query, [day, rows])]

    def _daily(self, day: str, rows: int) -> list[DailyResult]:
        query = """
            SELECT name, place, mean_position, game FROM daily_tries JOIN nicknames USING (key)
            WHERE day = ? AND place IS NOT NULL
            ORDER BY place, mean_position, daily_tries.rowid LIMIT ?
        """
        return [DailyResult(*row) for row in self._database.execute(query, [day, rows])]
