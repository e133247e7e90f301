"""The clock, coming back, and spectators."""

import re
from dataclasses import replace
from random import Random

import pytest

from racetui.engine.game import Game
from racetui.engine.journal import Chosen
from racetui.server import limits
from racetui.server.rooms import messages as m
from racetui.server.rooms.messages import SeatStatus
from racetui.server.rooms.time_budget import seconds_to_answer

FRIDAY = m.Join("friday")


def answers(rooms, person):
    """Who made each of the choices that a seat had options for."""
    entries = rooms.save(person).journal.entries
    own = (each for each in entries if isinstance(each, Chosen) and each.who == person.race.seat)
    return [each.by for each in own if each.by != "program"]


def run_out(rooms, person):
    rooms.wait(person.race.clock.ends_at + 0.6 - rooms.now)


def seconds_on_the_clock(person):
    return round(person.race.clock.ends_at - max(person.race.clock.starts_at, person.server.now))


@pytest.mark.parametrize(
    "track", ["salt-flats", pytest.param("tanker-run", marks=pytest.mark.exhaustive)]
)
def test_six_people_who_use_all_their_time_finish_in_six_minutes_and_40_waits(rooms, track):
    people, waits = rooms.race("abcdef", track=track), 0
    while not people[0].result:
        waits += 1
        asked = [each for each in people if each.race.question]
        rooms.wait(people[0].race.clock.ends_at - rooms.now)
        for each in asked:
            each.answer()
    assert waits <= 40
    assert rooms.now <= 360
    assert all(set(answers(rooms, each)) == {"human"} for each in people)


@pytest.mark.parametrize(
    ("clock", "seconds_left", "turn", "to_go", "to_destination", "plan", "follow_up"),
    [
        (15, 330, 1, 12, 0, 15, 8),  # All 20 clocks and the 2 spare ones are 330 seconds.
        (15, 330, 1, 0, 20, 15, 8),
        (15, 300, 7, 6, 0, 15, 8),  # Half way, it needs 10 clocks and 2: 180 seconds.
        (15, 175, 7, 6, 0, 10, 5),
        (15, 177, 11, 0, 10, 12, 6),
        (15, -5, 11, 2, 0, 5, 4),
        (60, 0, 11, 2, 0, 20, 10),
    ],
)
def test_the_clock_is_shorter_by_as_much_as_the_race_is_behind(
    rooms, clock, seconds_left, turn, to_go, to_destination, plan, follow_up
):
    view = rooms.race()[0].race.journal.view_after(1)
    view = replace(view, turn=turn, to_go=to_go, to_destination=to_destination)
    assert seconds_to_answer(clock, seconds_left, view, is_follow_up=False) == plan
    assert seconds_to_answer(clock, seconds_left, view, is_follow_up=True) == follow_up


@pytest.mark.parametrize("order", [1, -1])
def test_people_may_answer_in_any_order_when_npcs_choose_between_them(rooms, order):
    people = rooms.race(track="salt-flats")[::order]
    game, is_tried = rooms.directory.rooms["friday"].race.opened.game, False
    while not is_tried:
        assert not people[0].result, "Find a race in which that happens."
        kinds = "".join(game.driver_of(each.choice.who)[0] for each in game.choices)
        is_tried = bool(re.search("hn+h", kinds))  # A human, NPCs, and a human.
        for each in people:
            if each.race.question:
                each.answer()
    assert not [news for each in people for news in each.updates if isinstance(news, m.Notice)]


def test_a_race_works_out_its_peoples_odds_a_slice_at_a_time(rooms, monkeypatch):
    prompted, prompt = [], Game.prompt
    monkeypatch.setattr(Game, "prompt", lambda *each: prompted.append(1) or prompt(*each))
    monkeypatch.setattr("racetui.server.rooms.race.perf_counter", lambda: len(prompted))
    monkeypatch.setattr(rooms, "settle", lambda: None)
    people = rooms.race("abc")
    while not (people[0].race and people[0].race.question):
        before = len(prompted)
        rooms.directory.advance(0)
        assert len(prompted) - before <= 1
    assert len(prompted) == 3


def test_a_chase_always_has_the_whole_clock(rooms):
    view = rooms.race(track="last-bridge")[0].race.journal.view_after(1)
    assert seconds_to_answer(15, -100, view, is_follow_up=False) == 15


def test_time_with_everyone_disconnected_does_not_shorten_the_clock(rooms):
    for each in rooms.race():
        each.drop()
    rooms.wait(500)
    ann, _ = rooms.person("a", FRIDAY), rooms.person("b", FRIDAY)
    assert seconds_on_the_clock(ann) == limits.USUAL_CLOCK + limits.RETURN_SECONDS


def test_the_clock_plays_twice_then_the_npc_rules_drive_until_a_key(rooms):
    ann, bob = rooms.race()
    default = bob.race.question.prompt.default
    ann.answer()
    assert ann.race.clock.seats == {"A": SeatStatus.READY, "B": SeatStatus.THINKING}
    rooms.wait(ann.race.clock.ends_at - rooms.now)
    assert answers(rooms, bob) == []
    run_out(rooms, ann)
    [played] = [e for e in ann.race.journal.entries if getattr(e, "by", "") == "clock"]
    assert (played.who, played.option) == ("B", default)
    assert "time ran out" in bob.latest(m.Notice).text
    while bob.race.status is not SeatStatus.NPC:
        ann.answer() if ann.race.question else run_out(rooms, ann)
    assert answers(rooms, bob)[:3] == ["clock", "clock", "npc"]
    began = rooms.now
    ann.answer()
    bob.race.take_back()
    while not bob.race.question:
        ann.answer()
    assert rooms.now == began


def test_with_everyone_idle_the_race_goes_at_a_pace_that_lets_them_take_over(rooms):
    ann, bob = rooms.race()
    while {ann.race.status, bob.race.status} != {SeatStatus.NPC}:
        rooms.wait(1)
    rooms.wait(5)
    assert ann.result is None
    rooms.wait(300)
    assert ann.result == bob.result is not None


def test_leaving_hands_the_seat_over_at_once(rooms):
    ann, bob = rooms.race()
    bob.go(m.Leave())
    rooms.finish([ann])
    assert rooms.now < 120
    assert len(ann.tables().games[0].players) == 2


def test_the_same_key_comes_back_to_its_question_and_another_key_does_not(rooms):
    ann, bob = rooms.race()
    question = bob.race.question
    bob.drop()
    assert ann.race.clock.seats["B"] is SeatStatus.AWAY
    assert rooms.person("c", FRIDAY).race.seat == ""
    assert rooms.person("b", FRIDAY).race.question == question


def test_a_second_link_by_one_key_takes_the_seat_from_the_first(rooms):
    _, bob = rooms.race()
    again = rooms.person("b", FRIDAY)
    assert "not playing" in bob.refused(m.Answer(bob.race.question.key, "x"))
    bob.drop()
    assert again.race.status is SeatStatus.THINKING


def test_a_restart_loses_no_answer_and_reveals_none(rooms):
    ann, bob = rooms.race()
    plan = ann.race.question.prompt.offers[-1].option
    ann.answer(plan)
    seen, prompt = len(bob.race.journal.entries), bob.race.question.prompt
    rooms.restart()
    rooms.wait(200)
    ann, bob = rooms.person("a", FRIDAY), rooms.person("b", FRIDAY)
    assert (ann.race.question, bob.race.question.prompt) == (None, prompt)
    assert len(bob.race.journal.entries) == seen
    assert bob.race.clock.ends_at >= rooms.now + limits.USUAL_CLOCK + limits.RETURN_SECONDS
    bob.answer()
    assert (bob.race.journal.entries[seen].by, bob.race.journal.entries[seen].option) == (
        "human",
        plan,
    )


def test_a_race_that_everyone_has_dropped_waits_and_is_then_finished(rooms):
    for each in rooms.race():
        each.drop()
    rooms.wait(limits.ABANDONED_SECONDS - 1)
    assert rooms.board.tables("").games == []
    rooms.wait(2)
    rooms.restart()
    assert len(rooms.board.tables("").games) == 1
    assert rooms.person("a", FRIDAY).result is not None


def test_a_damaged_save_costs_only_its_own_race(rooms):
    ann, _ = rooms.race()
    rooms.race("cd", room="other")
    rooms.stop()
    rooms.board.save_path(ann.race.game).write_text("half a save")
    rooms.start()
    assert rooms.person("a", FRIDAY).race is None
    assert rooms.person("c", m.Join("other")).race.question


def test_a_crash_in_one_race_is_told_to_its_room_and_stops_no_other(make_rooms, monkeypatch):
    rooms = make_rooms()
    ann, bob = rooms.race()
    others = rooms.race("cd", room="other")
    monkeypatch.setattr(rooms.directory.rooms["friday"].race, "_play", lambda: 1 / 0)
    ann.answer()
    bob.answer()
    assert "crashed" in ann.latest(m.Notice).text
    assert ann.race is None
    assert not others[0].refused(m.TakeBack())


def test_a_late_spectator_and_the_welcome_screen_get_the_present_position_at_once(rooms):
    assert rooms.person("x", m.Preview()).refusal
    ann, bob = rooms.race()
    while len(ann.race.journal.checkpoints()) < 5:
        for each in (ann, bob):
            if each.race.question:
                each.answer()
    watcher, passer_by = rooms.person("w", m.Watch("friday")), rooms.person("y", m.Preview())
    assert watcher.race.journal == ann.race.journal
    assert passer_by.race.journal.view_after() == ann.race.journal.view_after()
    assert len(passer_by.received) < len(watcher.received)
    assert (ann.lobby.spectators, rooms.directory.spectators) == (1, {"w"})


@pytest.mark.parametrize("seed", range(3))
def test_races_end_alike_for_people_who_drop_stall_and_return_through_restarts(rooms, seed):
    random = Random(seed)
    people = rooms.race("abc", track=("salt-flats", "widow-pass", "pier-nine")[seed])
    while not rooms.board.tables("").games:
        person, act = random.choice(people), random.random()
        if person.viewer is None:
            person.connect(FRIDAY)
        elif act < 0.03:
            rooms.restart()
        elif act < 0.1:
            person.drop()
        elif act < 0.2:
            person.is_stalled = not person.is_stalled
        elif person.race and person.race.question:
            person.answer(random.choice(person.race.question.prompt.offers).option)
        rooms.wait(random.expovariate(1 / 3))
    for person in people:
        person.is_stalled = False
        if person.viewer is None:
            person.connect(FRIDAY)
    rooms.settle()
    assert people[0].result == rooms.save(people[0]).journal.result
    assert all(each.race.journal == people[0].race.journal for each in people)
