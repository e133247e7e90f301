"""Joining a room, choosing, starting, and the limits on all of that."""

import pytest

from racetui.engine.lineup import Side
from racetui.server import limits
from racetui.server.rooms import field
from racetui.server.rooms import messages as m

FRIDAY = m.Join("friday")


def runners(person):
    return {each.who: each for each in person.race.journal.view_after().standings()}


def test_a_race_starts_when_two_or_more_are_in_and_all_are_ready(rooms):
    ann = rooms.person("a", FRIDAY)
    ann.send(m.Ready(True))
    bob, cy = rooms.person("b", m.Join("Friday")), rooms.person("c", FRIDAY)
    bob.send(m.Ready(True))
    rooms.wait(300)
    assert ann.race is None
    assert [each.is_ready for each in cy.lobby.players] == [True, True, False]
    cy.drop()
    assert (ann.race.seat, bob.race.seat) == ("A", "B")
    assert len(runners(ann)) == 6


def test_those_who_are_ready_may_go_without_a_straggler_who_then_watches(rooms):
    ann, bob, cy = (rooms.person(key, FRIDAY) for key in "abc")
    ann.send(m.Ready(True))
    bob.send(m.Ready(True))
    assert "30 seconds" in ann.refused(m.StartWithout())
    rooms.wait(30)
    assert cy.refused(m.StartWithout())
    assert not ann.refused(m.StartWithout())
    assert (bob.race.seat, cy.race.seat) == ("B", "")


@pytest.mark.parametrize("track", ["dust-bowl", "jackal-country", "lantern-market"])
@pytest.mark.parametrize("straggler_leaves", [False, True])
def test_those_who_are_ready_get_the_side_and_car_that_they_were_shown(
    rooms, track, straggler_leaves
):
    straggler, *ready = (rooms.person(key, FRIDAY) for key in "abcd")
    straggler.send(m.Settings(track, 15, "npc"))
    shown = field.seat_players(field.tracks()[track], straggler.lobby.players)[1:]
    for each in ready:
        each.send(m.Ready(True))
    rooms.wait(30)
    straggler.drop() if straggler_leaves else ready[0].send(m.StartWithout())
    usual = field.tracks()[track]
    for person, seat in zip(ready, shown, strict=True):
        if seat:
            assert runners(person)[person.race.seat].side == seat.side
        if seat and usual.has_cars:
            entries = {each.name: each for each in rooms.save(person).setup.entries}
            assert entries[person.nickname].car.blurb == seat.runner.blurb


def test_any_change_to_the_race_takes_back_everyones_readiness_and_says_so(rooms):
    ann, bob = rooms.person("a", FRIDAY), rooms.person("b", FRIDAY)
    bob.send(m.Ready(True))
    ann.send(m.Settings("jackal-country", 15, "npc"))
    ann.send(m.Ready(True))
    assert ann.race is None
    assert "changed the race" in bob.latest(m.Notice).text


def test_people_pick_cars_and_only_the_host_picks_the_race(rooms):
    ann, bob = rooms.person("a", FRIDAY), rooms.person("b", FRIDAY)
    assert "host" in bob.refused(m.Settings("scrapyard", 30, "ace"))
    for wrong in (("../x", 30, "ace"), ("scrapyard", 0, "ace"), ("scrapyard", 30, "human")):
        assert "no such" in ann.refused(m.Settings(*wrong))
    assert "no such car" in bob.refused(m.Pick("/etc/passwd", None))
    ann.send(m.Settings("scrapyard", 30, "ace"))
    bob.send(m.Pick("Gnat", None))
    bob.send(m.Rename("Bob"))
    for each in (ann, bob):
        each.send(m.Ready(True))
    save = rooms.save(ann)
    entry = save.setup.entries[1]
    assert (save.header.title, save.header.edition) == ("Scrapyard", 2)
    assert (entry.name, entry.car.blurb) == ("Bob", field.cars()["Gnat"].blurb)
    assert list(save.journal.entries[0].seating.seats.values()) == 2 * ["human"] + 4 * ["ace"]


def test_the_next_to_have_come_is_host_while_the_host_is_away(rooms):
    ann, bob = rooms.person("a", FRIDAY), rooms.person("b", FRIDAY)
    ann.drop()
    assert [each.is_host for each in bob.lobby.players] == [True]
    ann.connect(FRIDAY)
    assert [each.is_host for each in bob.lobby.players] == [True, False]
    assert ann.lobby.you == 0


@pytest.mark.parametrize("track", ["lantern-market", "lantern-roofs"])
def test_a_chase_has_one_person_on_each_side_and_a_third_watches(rooms, track):
    ann, bob, cy = rooms.race("abc", track=track)
    sides = [runners(ann)[each.race.seat].side for each in (ann, bob)]
    assert (sides, cy.race.seat) == ([Side.PURSUED, Side.PURSUER], "")
    rooms.finish([ann, bob])
    assert ann.result == bob.result == cy.result
    [game] = ann.tables().games
    assert sorted(each.place for each in game.players) in ([1, 2], [2, 2])


def test_on_the_road_people_pick_sides_and_a_side_grows_to_hold_them(rooms):
    people = [rooms.person(key, FRIDAY) for key in "abc"]
    people[0].send(m.Settings("jackal-country", 15, "npc"))
    people[2].send(m.Pick("", Side.PURSUED))
    for each in people:
        each.send(m.Ready(True))
    sides = [runners(people[0])[each.race.seat].side for each in people]
    assert sides == [Side.PURSUED, Side.PURSUER, Side.PURSUED]
    rooms.finish(people)
    assert len(people[0].tables().games[0].players) == 3


def test_every_offered_track_can_be_started_by_any_number_on_either_side():
    assert {each.usual.info.kind for each in field.tracks().values()} == {
        *("circuit", "road", "three-roll", "staged")
    }
    for track in field.tracks().values():
        for count, side in ((2, None), (6, Side.PURSUED), (6, Side.PURSUER)):
            players = [m.Player(f"P{n}", "Wasp", side, True, False, 0) for n in range(count)]
            game = field.prepare_race(track, players, "ace")
            people = [each.name for each in game.entrants if game.seats[each.who] == "human"]
            assert sorted(people) == [f"P{n}" for n in range(count if track.has_cars else 2)]


def test_a_rematch_keeps_a_running_score(rooms):
    people = rooms.race(track="salt-flats")
    expected = {"A": 0, "B": 0}
    for _ in range(2):
        for destination in (m.Leave(), FRIDAY):  # The NPC rules finish it, which is quick.
            for each in people:
                each.go(destination)
        for beaten, each in enumerate(reversed(people[0].result.standings)):
            if each.name in expected:
                expected[each.name] += beaten
        assert {each.name: each.score for each in people[0].lobby.players} == expected
        for each in people:
            each.send(m.Ready(True))
        assert people[0].result is None


def test_the_list_follows_the_rooms_and_marks_a_waiting_seat(rooms):
    browser = rooms.person("x", m.Browse())
    assert browser.rooms == []
    ann, _ = rooms.race()
    rooms.person("c", m.Join("other"))
    listed = [(each.name, len(each.players), bool(each.progress)) for each in browser.rooms]
    assert listed == [("friday", 2, True), ("other", 1, False)]
    ann.drop()
    ann.connect(m.Browse())
    assert [each.is_yours for each in ann.rooms] == [True, False]


def test_whoever_meets_a_limit_is_told_which(make_rooms):
    rooms = make_rooms(rooms=2, spectators=1)
    for key in "abcdef":
        rooms.person(key, FRIDAY)
    late = rooms.person("g", FRIDAY)
    assert late.refusal == m.Arrived("The room friday is full: a room takes 6 players.", True)
    late.go(m.Watch("friday"))
    assert late.lobby.spectators == 1
    assert "limit on spectators is 1" in rooms.person("h", m.Watch("friday")).refusal.refusal
    other = rooms.person("i", m.Join("other"))
    assert "limit on rooms is 2" in rooms.person("j", m.Join("third")).refusal.refusal
    other.drop()
    assert rooms.person("j", m.Join("third")).lobby.room == "third"


def test_an_empty_room_is_forgotten_in_time(rooms):
    rooms.person("a", FRIDAY).drop()
    rooms.wait(limits.EMPTY_ROOM_SECONDS + 1)
    assert rooms.directory.rooms == {}


def test_taunts_are_from_the_list_not_too_often_and_only_by_players(rooms):
    ann, watcher = rooms.person("a", FRIDAY), rooms.person("w", m.Watch("friday"))
    assert ann.refused(m.Taunt(-1))
    assert watcher.refused(m.Taunt(0))
    ann.send(m.Taunt(2))
    assert "every 3 seconds" in ann.refused(m.Taunt(3))
    heard = [each for each in watcher.updates if isinstance(each, m.Taunted)]
    assert heard == [m.Taunted(ann.nickname, 2)]
