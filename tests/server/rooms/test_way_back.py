"""A visitor is told of their seat, and a race waits only for those who can come back."""

import pytest

from racetui.server import limits
from racetui.server.rooms import messages as m

FRIDAY = m.Join("friday")
SEAT = m.OwnSeat("friday", "Dust Bowl", is_daily=False)


def test_a_seat_is_offered_after_leaving_and_after_a_restart_until_the_race_ends(rooms):
    ann, bob = rooms.race()
    ann.go(m.Leave())
    assert ann.seats == [SEAT]
    rooms.restart()
    ann, bob, stranger = rooms.person("a"), rooms.person("b", FRIDAY), rooms.person("c")
    assert (ann.seats, stranger.seats) == ([SEAT], [])
    rooms.finish([bob])
    assert ann.seats == []


def test_a_ranked_try_is_offered_too(rooms):
    ann = rooms.person("a", m.JoinDaily())
    ann.send(m.Ready(True))
    rooms.restart()
    assert [each.is_daily for each in rooms.person("a").seats] == [True]


@pytest.mark.parametrize(
    ("has_key", "seconds"),
    [(False, limits.ABANDONED_BY_GUESTS_SECONDS), (True, limits.ABANDONED_IN_DEMAND_SECONDS)],
)
def test_someone_in_the_room_sees_a_short_wait_for_those_who_are_away(rooms, has_key, seconds):
    for each in [rooms.person(key, FRIDAY, has_key) for key in "ab"]:
        each.send(m.Ready(True))
    rooms.restart()
    newcomer = rooms.person("c", FRIDAY, has_key=False)
    assert newcomer.race.clock.ends_at == rooms.now + seconds
    assert set(newcomer.race.clock.seats.values()) == {m.SeatStatus.AWAY}
    rooms.wait(seconds - 1)
    assert not newcomer.result
    rooms.wait(2)
    assert newcomer.result


def test_a_guest_who_was_away_gets_their_nickname_back_unless_it_has_been_taken(rooms):
    gus, ann = rooms.person("g", FRIDAY, has_key=False), rooms.person("a", FRIDAY)
    gus.send(m.Rename("Gus"))
    gus.drop()
    gus.connect(FRIDAY)
    assert gus.nickname == "Gus"
    gus.drop()
    assert not ann.refused(m.Rename("Gus"))
    gus.connect(FRIDAY)
    assert [each.name == "Gus" for each in ann.lobby.players] == [False, True]
