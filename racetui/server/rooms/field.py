"""The tracks and cars that a room may choose, and the field that its players' choices make.

Only shipped content is offered, and it is played under the default rules.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cache, lru_cache

from racetui.career.content import SHIPPED, shipped_cars
from racetui.career.daily import daily_request
from racetui.engine.drivers import ACE, HUMAN, NPC
from racetui.engine.lineup import LETTERS, Entrant, Side, distinct_name
from racetui.games.car.schema.cars import CarSheet
from racetui.schema import FileModel
from racetui.server.rooms.messages import Player
from racetui.storage.content.game_request import Prepared, Request, prepare

RIVALS = (NPC, ACE)

_NEEDS_A_REFEREE = "open-table"


@dataclass(frozen=True, slots=True)
class Track:
    """A track, with the game that it makes when no person has chosen anything."""

    id: str
    name: str
    blurb: str
    sheet: FileModel
    usual: Prepared

    @property
    def has_cars(self) -> bool:
        """Whether people choose cars. If not it is a chase, with one person on each side."""
        return self.usual.mode.runner_type is CarSheet


@dataclass(frozen=True, slots=True)
class Seat:
    """The runner that one player gets: its letter, its side and its sheet under its own name."""

    who: str
    side: Side | None
    runner: FileModel
    runner_name: str


@cache
def tracks() -> dict[str, Track]:
    """Every track with room for two people, by id."""
    found = {}
    for item in SHIPPED.tracks().items:
        track = _track(Request(item.id))
        sides = {each.side for each in track.usual.entrants}
        if item.id != _NEEDS_A_REFEREE and sides.issuperset(track.usual.mode.sides):
            found[item.id] = track
    return found


@cache
def cars() -> dict[str, CarSheet]:
    return {car.name: car for car in shipped_cars()}


def track_for(track: str, daily: str = "") -> Track:
    """A track by its id, or given a day, the track and field of that day's daily race."""
    return daily_track(daily) if daily else tracks()[track]


@lru_cache(maxsize=2)
def daily_track(day: str) -> Track:
    return _track(daily_request(date.fromisoformat(day)))


def _track(request: Request) -> Track:
    sheet = SHIPPED.track(request.track).sheet
    return Track(request.track, sheet.name, sheet.blurb, sheet, prepare(SHIPPED, request))


def seat_players(track: Track, players: Sequence[Player]) -> list[Seat | None]:
    """Each player's seat, or None for one who must watch because a chase has only two.

    A player who is ready keeps the runner that they were shown. Any other takes over the first free
    runner on their side. On the Road, a side that has no more runners gets another car.
    """
    entrants = track.usual.entrants
    held = {each.who: each.side for each in players if each.who}
    free = [each for each in entrants if not each.reserve and each.who not in held]
    spare_letters = iter(LETTERS[len(entrants) :])
    on_side = Counter(held.values())
    seats: list[Seat | None] = []
    for player in players:
        sides = list(dict.fromkeys(each.side for each in entrants))
        if not track.has_cars:
            sides = [side for side in sides if not on_side[side]]
        if player.who:
            side = player.side
            entrant = next((each for each in entrants if each.who == player.who), None)
        elif sides:
            side = player.side if player.side in sides else min(sides, key=on_side.__getitem__)
            on_side[side] += 1
            entrant = next((each for each in free if each.side == side), None)
            free = [each for each in free if each is not entrant]
        else:
            seats.append(None)
            continue
        who = entrant.who if entrant else next(spare_letters)
        runner = entrant.sheet if entrant else cars()["Drifter"]
        if track.has_cars and player.car:
            runner = cars()[player.car]
        seats.append(Seat(who, side, runner, runner.name))
    return seats


def prepare_race(track: Track, players: Sequence[Player], rivals: str) -> Prepared:
    """The game for these players. Each one's runner goes by their nickname."""
    usual = track.usual
    entrants = {each.who: each for each in usual.entrants}
    drivers = dict.fromkeys(entrants, rivals)
    for player, seat in zip(players, seat_players(track, players), strict=True):
        if seat:
            count = entrants[seat.who].count if seat.who in entrants else 1
            entrants[seat.who] = Entrant(seat.who, player.name, seat.runner, seat.side, count)
            drivers[seat.who] = HUMAN
    names = [entrants[who].name for who, driver in drivers.items() if driver == HUMAN]
    for who, driver in drivers.items():
        if driver != HUMAN:
            names.append(distinct_name(entrants[who].sheet.name, names))
            entrants[who] = replace(entrants[who], name=names[-1])
    field = list(entrants.values())
    setup = usual.mode.set_up(track.sheet, field, SHIPPED.rules(usual.info), None)
    return Prepared(usual.info, usual.mode, setup, field, drivers)
