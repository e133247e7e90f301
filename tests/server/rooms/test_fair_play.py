"""What a worker is sent, and what it can get done by sending."""

import json
from datetime import date

import pytest

from racetui.career.daily import daily_seed
from racetui.engine.journal import Chosen
from racetui.server.rooms import messages as m
from racetui.session.session import Permission


def test_no_worker_is_ever_sent_the_seed_or_a_state(rooms):
    people = rooms.race(track="salt-flats")
    watcher = rooms.person("w", m.Watch("friday"))
    rooms.finish(people)
    watcher.send(m.AskReplay(people[0].race.game))
    seed = rooms.save(people[0]).header.seed
    assert seed.bit_length() > 100
    for each in (*people, watcher):
        assert str(seed).encode() not in each.received
        assert each.race.permissions is Permission.NONE
    for sent in (watcher.latest(m.Replay), watcher.latest(m.RaceBegun)):
        assert json.loads(sent.header)["seed"] == 0
        assert not any(json.loads(line).get("state") for line in sent.entries)
        assert not any("check" in json.loads(line) for line in (sent.header, *sent.entries))


def test_what_others_are_sent_is_the_same_whichever_plan_a_person_makes(make_rooms, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 2**127)
    sent = []
    for choice in (0, -1):
        rooms = make_rooms()
        ann, bob, cy = rooms.race("abc")
        watcher = rooms.person("w", m.Watch("friday"))
        ann.answer(ann.race.question.prompt.offers[choice].option)
        bob.answer()
        cy.drop()
        cy.connect(m.Join("friday"))
        late, browser = rooms.person("x", m.Watch("friday")), rooms.person("y", m.Browse())
        # The id of a game and the time at which it began are all that may differ.
        game, started = ann.race.game.encode(), ann.race.header.started.encode()
        others = (bob, cy, watcher, late, browser, rooms.person("z", m.Preview()))
        sent.append([each.received.replace(game, b"").replace(started, b"") for each in others])
        cy.answer()
        assert any(isinstance(e, Chosen) and e.by == "human" for e in bob.race.journal.entries)
    assert sent[0] == sent[1]


def test_only_its_own_seat_is_sent_a_question(rooms):
    ann, bob = rooms.race()
    watcher = rooms.person("w", m.Watch("friday"))
    rooms.finish([ann, bob])
    for person, seats in ((ann, {"A"}), (bob, {"B"}), (watcher, set())):
        asked = (each.question for each in person.updates if isinstance(each, m.Asked))
        assert {each.who for each in asked if each} == seats


def test_no_prompt_offers_an_edit(rooms):
    ann, _ = rooms.race(track="pier-nine")
    assert not ann.race.question.prompt.shortcuts
    assert "changes)" not in "".join(ann.race.question.prompt.details)


def test_nobody_answers_for_another_seat_or_twice_or_with_no_such_option(rooms):
    ann, bob = rooms.race()
    watcher, late = rooms.person("w", m.Watch("friday")), rooms.person("c", m.Join("friday"))
    elsewhere, _ = rooms.race("de", room="other")
    question = bob.race.question
    answer = m.Answer(question.key, question.prompt.default)
    entries = len(rooms.save(bob).journal.entries)
    for other in (ann, watcher, late, elsewhere, rooms.person("x")):
        assert other.refused(answer)
    assert "not an option" in bob.refused(m.Answer(question.key, "fly"))
    assert len(rooms.save(bob).journal.entries) == entries
    assert not bob.refused(answer)
    assert "Too late" in bob.refused(answer)


@pytest.mark.parametrize(
    "line",
    [
        *(b"", b"\xff {}", b"Undo {}", b"Join", b"Join []", b'Join {"room": 7}'),
        *(b'Answer {"key": "k", "option": true}', b'Answer {"key": "k", "option": 1.0}'),
        *(b'Notice {"text": "an update"}', b'Taunt {"number": "1"}', b"Join " + b"[" * 1900),
    ],
)
def test_a_line_that_is_no_request_is_refused(line):
    with pytest.raises(ValueError):  # noqa: PT011 - it may be pydantic's or ours
        m.decode_request(line)


def test_a_request_that_names_a_path_finds_nothing(rooms):
    ann, _ = rooms.race()
    for game in ("../host_key", ann.race.game):
        assert "no replay" in ann.refused(m.AskReplay(game))


def daily_try(rooms, key):
    person = rooms.person(key, m.JoinDaily())
    person.send(m.Ready(True))
    return person


def test_the_daily_dice_are_the_same_for_all_here_and_unlike_any_elsewhere(make_rooms):
    rooms, elsewhere = make_rooms(), make_rooms()
    first = rooms.save(daily_try(rooms, "a")).header.seed
    rooms.restart()
    assert rooms.save(daily_try(rooms, "b")).header.seed == first
    assert first != elsewhere.save(daily_try(elsewhere, "a")).header.seed
    assert first != daily_seed(date.today())
    assert first != rooms.board.daily_seed("2001-01-01")


def test_the_daily_race_has_one_try_that_hanging_up_does_not_erase(rooms):
    assert "needs to know you" in rooms.person("x", m.JoinDaily(), has_key=False).refusal.refusal
    ann = daily_try(rooms, "a")
    game = ann.race.game
    ann.drop()
    ann.connect(m.JoinDaily())
    assert ann.race.game == game
    ann.drop()
    rooms.wait(10_000)
    rooms.wait(10_000)
    ann.connect(m.JoinDaily())
    assert "had today's ranked try" in ann.refused(m.Ready(True))
    assert [each.game for each in ann.tables().daily] == [game]


def test_a_daily_race_cannot_be_seen_by_someone_who_has_yet_to_try(rooms):
    ann, bob = daily_try(rooms, "a"), rooms.person("b", m.Browse())
    assert bob.rooms == []
    assert rooms.person("c", m.Preview()).refusal
    assert rooms.person("c", m.Watch(ann.viewer.room)).race is None
    ann.go(m.Leave())
    [result] = bob.tables().daily
    assert bob.tables().games == []
    assert "Finish your own try" in bob.refused(m.AskReplay(result.game))
    bob = daily_try(rooms, "b")
    assert "Finish your own try" in bob.refused(m.AskReplay(result.game))
    bob.go(m.Leave())
    assert not bob.refused(m.AskReplay(result.game))
    assert len(bob.tables().games) == 2
