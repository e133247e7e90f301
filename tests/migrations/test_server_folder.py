"""A server's folder as f245b17 left it, when it was stopped in mid-race.

Ann, Bob and Gus, who has no key, are on the second lap of the room friday's second race. Cy has had
a ranked try. Ann has a finished game, an unfinished one, a season in mid-round and a car.
`expected.json` is what that release itself read from the folder. The host key is left out.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import asdict
from hashlib import sha256
from pathlib import Path

import asyncssh
import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from racetui.engine.journal import Checkpoint
from racetui.migrations import database
from racetui.server.database import Database
from racetui.server.rooms import messages as m
from racetui.server.rooms.public_journal import JournalReader
from racetui.storage.errors import FileError
from racetui.storage.saves.compression import is_compressed
from racetui.storage.saves.loading import load_recording
from tests.server.rooms.support import Rooms
from tests.server.support import MENU, QUESTION, serving, until


def key_of(name):
    private = Ed25519PrivateKey.from_private_bytes(name.encode().ljust(32))
    forms = (serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8)
    return asyncssh.import_private_key(private.private_bytes(*forms, serialization.NoEncryption()))


ANN, BOB, CY = (sha256(key_of(each).public_data).hexdigest() for each in ("ann", "bob", "cy"))


@pytest.fixture
def folder(tmp_path):
    shutil.unpack_archive(
        Path(__file__).with_name("stored") / "server-f245b17.tar.xz", tmp_path / "home"
    )
    return tmp_path / "home" / "ssh"


@pytest.fixture
def expected(folder):
    return json.loads((folder.parent / "expected.json").read_text())


@pytest.fixture
def rooms(folder):
    rooms = Rooms(folder)
    yield rooms
    rooms.stop()


def assert_begins_with(journal, history):
    """Checks the sentences of every turn that was finished, and the order that they left."""
    told = []
    for entry in journal.entries:
        told += [beat.text for beat in entry.beats]
        if isinstance(entry, Checkpoint) and told == history["sentences"]:
            assert [each.name for each in entry.view.standings()] == history["order"]
            return
    assert told == history["sentences"]
    pytest.fail("The last finished turn has no checkpoint.")


def test_the_leaderboard_the_nicknames_and_every_replay_are_as_they_were(rooms, expected):
    was, cy = expected["leaderboard"], rooms.person(CY, m.Browse())
    now = asdict(cy.tables(was["day"]))
    assert {key: now[key] for key in was} == was
    assert cy.nickname == "Cy"
    assert rooms.board.has_tried(was["day"], CY)
    for game in was["games"]:
        cy.send(m.AskReplay(game["id"]))
        replay = cy.latest(m.Replay)
        history = expected["history"][f"races/{game['id']}.jsonl"]
        assert_begins_with(JournalReader(replay.header, replay.entries).journal, history)


def test_the_race_keeps_its_turns_seats_and_scores_and_plays_to_the_flag(rooms, expected):
    ann, bob = rooms.person(ANN), rooms.person(BOB)
    assert ann.seats == bob.seats == [m.OwnSeat("friday", "Dust Bowl", False)]
    for each in (ann, bob):
        each.go(m.Join("friday"))
    assert (ann.race.seat, bob.race.seat) == ("A", "B")
    scores = {each.name: each.score for each in ann.lobby.players}
    assert scores == {"Ann": 2, "Bob": 4, "Gus": 0}
    members = rooms.directory.rooms["friday"].stored.members.values()
    assert [each.name for each in members if not each.has_key] == ["Gus"]
    rooms.finish([ann, bob])
    assert_begins_with(rooms.save(ann).journal, expected["history"][f"races/{ann.race.game}.jsonl"])
    assert {each.name: each.races for each in ann.tables().all_time} == {
        "Ann": 2,
        "Bob": 2,
        "Cy": 1,
    }


def test_the_daily_secret_stays_and_a_failed_upgrade_changes_nothing(folder, monkeypatch):
    def contents():
        with closing(sqlite3.connect(folder / "server.sqlite")) as raw:
            return database.version_of(raw), list(raw.iterdump())

    def fail(connection):
        connection.execute("SELECT * FROM nothing_at_all")

    version, before = contents()
    with monkeypatch.context() as patch:
        patch.setattr(database, "_STEPS", (*database._STEPS, fail))
        with pytest.raises(FileError, match="left as it is"):
            Database(folder)
    assert contents() == (1, before)
    Database(folder).close()
    version, after = contents()
    assert version == database.VERSION
    [secret] = [line for line in before if line.startswith('INSERT INTO "secrets"')]
    assert secret in after


async def test_a_real_server_offers_the_seat_and_keeps_all_of_a_visitors_files(folder, expected):
    home = folder / "kept" / ANN
    car = (home / "cars" / "zephyr.toml").read_bytes()
    saves = [folder / name for name in expected["history"]]
    with serving(folder.parents[1]) as server:
        # Three of the six games are finished.
        await until(lambda: sum(is_compressed(each.read_bytes()) for each in saves) == 3)
        async with server.visit(key_of("ann"), sees="Your race in room friday") as ann:
            await ann.press("m", MENU)
            await ann.press("s", "Storm Drain")
            assert "Scrapyard" in ann.text
            await ann.press("\r", QUESTION)
            ann.type(b"\x03")
            assert "unfinished game, finished games, seasons, cars" in await ann.leaves()
        async with server.visit(key_of("ann"), sees="Your race in room friday") as ann:
            await ann.press("m", MENU)
            await ann.press("2", "Season")
            await ann.press_until("\r", "Ghost Town")
            await ann.press_until("\r", QUESTION)
    assert "Traceback" not in server.log
    assert (home / "cars" / "zephyr.toml").read_bytes() == car
    for name, history in expected["history"].items():
        assert_begins_with(load_recording(folder / name).journal, history)
