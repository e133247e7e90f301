"""The daily race: its seed, circuit and field come from the date and from nothing else."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from functools import lru_cache

from racetui.career import assists
from racetui.career.content import CIRCUIT, SHIPPED, shipped_cars, shipped_tracks, shuffled
from racetui.career.records import GameRecord, Records
from racetui.career.season.state import PLAYER
from racetui.engine.drivers import ACE, NPC, drivers_of
from racetui.engine.lineup import Slot
from racetui.engine.prompts import counted, ordinal
from racetui.engine.simulation import play_out
from racetui.storage.content.game_request import Prepared, Request, prepare
from racetui.storage.paths import Home
from racetui.storage.saves.listing import saved_games
from racetui.storage.saves.open_game import OpenGame, resume, start

DAILY_TAG = "daily"
FIELD = 6


def daily_seed(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def daily_request(day: date) -> Request:
    """The day's circuit and field. Every circuit has its day before any has another."""
    circuits = shipped_tracks(CIRCUIT.kind)
    cycle, turn = divmod(day.toordinal(), len(circuits))
    track = shuffled(circuits, f"daily/{cycle}")[turn]
    cars = shuffled(shipped_cars(), f"daily/{day}")[:FIELD]
    return Request(track.id, [Slot(car) for car in cars])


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


@lru_cache(maxsize=2)
def par(day: date) -> int:
    """The place that the ace takes in the player's car, with the day's dice."""
    ready = prepare_daily(day)
    drivers = drivers_of(ready.mode)
    race = ready.mode.start(ready.setup)
    result = play_out(
        ready.mode, race, daily_seed(day), {PLAYER: drivers[ACE]}, drivers[NPC]
    ).result
    assert result is not None
    return [each.who for each in result.standings].index(PLAYER) + 1


def streak(games: Sequence[GameRecord], today: date) -> int:
    """The days in a row on which the daily race was finished. Today need not be played yet."""
    played = {game.tags.get(DAILY_TAG) for game in games}
    last = today if str(today) in played else today - timedelta(1)
    days = 0
    while str(last - timedelta(days)) in played:
        days += 1
    return days


def _games(home: Home, day: date) -> list[GameRecord]:
    """Every game in the records, the earliest first, once the day's saves have been read."""
    return Records.up_to_date(home, since=datetime.combine(day, time()).timestamp()).games[::-1]


def _tries(games: Sequence[GameRecord], day: date) -> list[GameRecord]:
    return [game for game in games if game.tags.get(DAILY_TAG) == str(day)]


def results_to_share(home: Home, day: date) -> list[str]:
    """A line for each of the day's finished tries, the first try first."""
    tries = _tries(_games(home, day), day)
    return [line_to_share(game, number) for number, game in enumerate(tries, 1)]


def par_and_streak(home: Home, day: date) -> str:
    """The day's par, how the first try did against it, and the streak."""
    games, to_match = _games(home, day), par(day)
    told, days = f"Par: the ace finishes {ordinal(to_match)}.", streak(games, day)
    for first in _tries(games, day)[:1]:
        if first.place == to_match:
            told += " You matched it."
        else:
            how = "beat" if first.place < to_match else "missed"
            told += f" You {how} it by {counted(abs(first.place - to_match), 'place')}."
    return (
        f"{told} Streak: {counted(days, 'day')}." if days else f"{told} Finish to start a streak."
    )


def line_to_share(game: GameRecord, number: int) -> str:
    """The result and the spot held after each turn. The dice repeat, so a later try says so."""
    spots = "".join(map(str, game.levels)) + ("x" if game.out else "")
    finish = "wrecked" if game.out else f"{ordinal(game.place)} of {game.field}"
    later_try = f"try {number}" if number > 1 else ""
    notes = ", ".join(filter(None, [later_try, assists.in_words(game.marks)]))
    line = f"racetui {game.tags[DAILY_TAG]} {game.track}: {finish} [{spots}]"
    return f"{line} ({notes})" if notes else line
