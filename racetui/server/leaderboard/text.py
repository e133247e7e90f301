"""The leaderboard's tables in words, for the leaderboard screen and for the command line."""

from dataclasses import dataclass
from datetime import date

from rich.cells import cell_len, set_cell_size

from racetui.engine.prompts import ordinal
from racetui.server.leaderboard.tables import ListedGame, Score, Tables


@dataclass(frozen=True, slots=True)
class Row:
    """One row's cells, with the people that it is about and any game that it can replay."""

    cells: tuple[str, ...]
    names: tuple[str, ...]
    game: str = ""


@dataclass(frozen=True, slots=True)
class Table:
    """One table. `about` explains it in a sentence."""

    title: str
    about: str
    columns: tuple[str, ...]
    rows: list[Row]

    def lines(self) -> list[str]:
        """The headings and then each row, in straight columns."""
        grid = [self.columns, *(row.cells for row in self.rows)]
        widths = [max(map(cell_len, column)) for column in zip(*grid, strict=True)]
        return ["  ".join(map(set_cell_size, cells, widths)).rstrip() for cells in grid]


def tables_in_words(tables: Tables) -> list[Table]:
    daily = [
        Row(
            (ordinal(rank), each.name, ordinal(each.place), f"{each.mean_position:.1f}"),
            (each.name,),
            each.game,
        )
        for rank, each in enumerate(tables.daily, 1)
    ]
    return [
        Table(
            "Daily race",
            f"One ranked try each on {tables.day}. The better average spot breaks a tie.",
            ("Rank", "Name", "Place", "Average spot"),
            daily,
        ),
        _standings("Today" if tables.day == str(date.today()) else "That day", tables.today),
        _standings("All time", tables.all_time),
        Table(
            "Races",
            "The latest races, each with its people in order.",
            ("Finished", "Room", "Track", "People"),
            [_game_row(game) for game in tables.games],
        ),
    ]


def _standings(title: str, scores: list[Score]) -> Table:
    rows = [
        Row(
            (ordinal(rank), each.name, str(each.points), str(each.wins), str(each.races)),
            (each.name,),
        )
        for rank, each in enumerate(scores, 1)
    ]
    about = "A point for each rival beaten, person or NPC."
    return Table(title, about, ("Rank", "Name", "Points", "Wins", "Races"), rows)


def _game_row(game: ListedGame) -> Row:
    finished = game.finished[5:16].replace("T", " ")
    people = ", ".join(f"{ordinal(each.place)} {each.name}" for each in game.players)
    names = tuple(each.name for each in game.players)
    return Row((finished, game.room, game.track, people), names, game.id)
