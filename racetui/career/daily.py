"""The daily race: its seed, circuit and field come from the date and from nothing else."""

from datetime import date, datetime, time

from racetui.career import assists
from racetui.career.content import CIRCUIT, SHIPPED, shipped_cars, shipped_tracks, shuffled
from racetui.career.records import GameRecord, Records
from racetui.engine.lineup import Slot
from racetui.engine.prompts import ordinal
from racetui.storage.content.game_request import Prepared, Request, prepare
from racetui.storage.paths import Home
from racetui.storage.saves.listing import saved_games
from racetui.storage.saves.open_game import OpenGame, resume, start

DAILY_TAG = "daily"
FIELD = 6
EDITION = 2


def daily_seed(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def daily_request(day: date) -> Request:
    """The day's circuit and field. Every circuit has its day before any has another."""
    circuits = shipped_tracks(CIRCUIT.kind)
    cycle, turn = divmod(day.toordinal(), len(circuits))
    track = shuffled(circuits, f"daily/{cycle}")[turn]
    cars = shuffled(shipped_cars(), f"daily/{day}")[:FIELD]
    return Request(track.id, [Slot(car) for car in cars], edition=EDITION)


def prepare_daily(day: date) -> Prepared:
    return prepare(SHIPPED, daily_request(day))


def open_daily(home: Home, day: date) -> OpenGame:
    """Resumes the day's unfinished try, or starts another. Raises `FileError`."""
    for saved in saved_games(home):
        if saved.played.date() < day:
            break
        if saved.header and saved.header.tags.get(DAILY_TAG) == str(day) and not saved.finished:
            return resume(saved.path)
    return start(prepare_daily(day), daily_seed(day), home, tags={DAILY_TAG: str(day)})


def results_to_share(home: Home, day: date) -> list[str]:
    """A line for each of the day's finished tries, the first try first."""
    records = Records.up_to_date(home, since=datetime.combine(day, time()).timestamp())
    tries = [game for game in reversed(records.games) if game.tags.get(DAILY_TAG) == str(day)]
    return [line_to_share(game, number) for number, game in enumerate(tries, 1)]


def line_to_share(game: GameRecord, number: int) -> str:
    """The result and the spot held after each turn. The dice repeat, so a later try says so."""
    spots = "".join(map(str, game.levels)) + ("x" if game.out else "")
    finish = "wrecked" if game.out else f"{ordinal(game.place)} of {game.field}"
    later_try = f"try {number}" if number > 1 else ""
    notes = ", ".join(filter(None, [later_try, assists.in_words(game.marks)]))
    line = f"racetui {game.tags[DAILY_TAG]} {game.track}: {finish} [{spots}]"
    return f"{line} ({notes})" if notes else line


sit_daily = open_daily  # Former name.
