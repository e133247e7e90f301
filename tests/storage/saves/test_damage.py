"""A save that is cut short opens at its last whole step. Any other damage is refused."""

import json
from bisect import bisect_right
from itertools import accumulate
from random import Random

import pytest

from racetui.storage.errors import FileError
from racetui.storage.saves.listing import saved_games
from racetui.storage.saves.loading import load_save
from racetui.storage.saves.open_game import resume
from tests.support import answer_at_random

TRACKS = ("dust-bowl", "tanker-run", "lantern-market", "deep-seam")


def refused(path, data):
    """Why a save of these bytes is refused. It must be left as it is."""
    path.write_bytes(data)
    with pytest.raises(FileError) as caught:
        resume(path)
    assert path.read_bytes() == data
    return caught.value.mistakes[0]


def test_a_save_cut_at_any_byte_opens_at_its_last_whole_step_or_says_why_not(saved):
    path, entries = saved("fish-market", answers=1)
    lines = path.read_bytes().splitlines(keepends=True)[:3]
    ends = [end - 1 for end in accumulate(map(len, lines))]
    with path.open("r+b") as file:
        for size in range(ends[-1] + 1, -1, -1):
            file.truncate(size)
            steps = bisect_right(ends, size) - 1
            if steps > 0:
                assert load_save(path).journal.entries == entries[:steps]
            else:
                with pytest.raises(FileError, match="cut off"):
                    load_save(path)


@pytest.mark.parametrize("track", TRACKS)
def test_play_goes_on_from_a_cut_and_the_save_is_whole_again(track, saved):
    path, entries = saved(track)
    data, random = path.read_bytes(), Random(track)
    first_step = data.index(b"\n", data.index(b"\n") + 1)
    for size in (first_step, len(data) - 1, *random.sample(range(first_step, len(data)), 5)):
        path.write_bytes(data[:size])
        with resume(path) as opened:
            steps = data[: size + 1].count(b"\n") - 1
            assert opened.game.journal.entries[:steps] == entries[:steps]
            opened.game.run()
            if not opened.game.result:
                answer_at_random(opened.game, random)
        assert load_save(path).journal.entries == opened.game.journal.entries


def test_zeros_left_by_a_power_cut_are_dropped(saved):
    path, entries = saved()
    path.write_bytes(path.read_bytes() + bytes(4096))
    assert load_save(path).journal.entries == entries


def tamper(value, random):
    """Changes one value somewhere inside a table or a list."""
    key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if isinstance(value[key], dict | list) and value[key] and random.random() < 0.9:
        tamper(value[key], random)
    else:
        others = (-1, 0, 7, 10**30, "Z", "", None, [], {})
        value[key] = random.choice([other for other in others if other != value[key]])


@pytest.mark.parametrize("track", TRACKS)
def test_damage_that_still_parses_is_refused_at_its_line(track, saved):
    path, _ = saved(track)
    lines, random = path.read_bytes().splitlines(keepends=True), Random(track)
    for _ in range(40):
        index = random.choice((0, 1, random.randrange(len(lines))))
        plain = json.loads(lines[index])
        tamper(plain, random)
        damaged = [*lines[:index], json.dumps(plain).encode() + b"\n", *lines[index + 1 :]]
        mistake = refused(path, b"".join(damaged))
        assert mistake.line == index + 1 or (index == 0 and "racetui" in mistake.cause)


def test_a_line_that_is_lost_repeated_or_garbled_is_refused(saved):
    path, _ = saved()
    lines = path.read_bytes().splitlines(keepends=True)
    for middle in ([], [lines[3], lines[4]], [b"\xff{\n"], [b"[]\n"], [b"[" * 100_000 + b"\n"]):
        assert refused(path, b"".join([*lines[:4], *middle, *lines[5:]])).line == 5


def test_line_ends_and_spacing_are_not_damage(saved):
    path, entries = saved()
    lines = [json.dumps(json.loads(line)) for line in path.read_bytes().splitlines()]
    path.write_text("\n".join(lines) + "\n\n", encoding="utf-8-sig", newline="\r\n")
    with resume(path) as opened:
        assert opened.game.journal.entries == entries
        answer_at_random(opened.game, Random(1))
    assert load_save(path).journal.entries == opened.game.journal.entries


def test_a_newer_save_is_refused_by_name(saved):
    path, _ = saved()
    newer = path.read_bytes().replace(b'"version":2', b'"version":3', 1)
    assert "format 3, from a newer racetui" in refused(path, newer).cause


@pytest.mark.parametrize("data", [b"", b"name = 'Wasp'\n", b"{}\n", b"3\n", b"\x89PNG\r\n"])
def test_another_kind_of_file_is_refused(data, tmp_path):
    assert "not a racetui save" in refused(tmp_path / "other.jsonl", data).cause


def test_a_bad_save_does_not_hide_the_others_from_the_list(saved, home):
    home.saves.mkdir(parents=True)
    saved()[0].rename(home.saves / "good.jsonl")
    (home.saves / "bad.jsonl").write_text("{")
    (home.saves / "folder.jsonl").mkdir()
    listed = {each.path.stem: each.header is not None for each in saved_games(home)}
    assert listed == {"good": True, "bad": False, "folder": False}
