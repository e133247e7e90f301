import errno
import os
import tomllib
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from racetui.storage import writing
from racetui.storage.errors import FileError
from racetui.storage.toml.edit import rewritten
from racetui.storage.toml.reader import read_document
from racetui.storage.writing import write_toml, write_whole

CAR = """\
# My pride and joy
name = 'Old #9'   # not a # inside a name
Speed = 3 # maybe 4?

gear = [
    "nitro",  # for the last straight
    # heavy!
    "mine",
]

[vehicle]  # the van
seats = 2
"""
DATA = {"name": "Old #9", "speed": 3, "gear": ["nitro", "mine"], "vehicle": {"seats": 2}}


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "car.toml"
    path.write_text(CAR)
    return path


def test_writing_what_is_there_changes_no_byte(path):
    write_toml(path, DATA)
    assert path.read_text() == CAR


def test_one_change_touches_one_value(path):
    write_toml(path, DATA | {"speed": 4})
    assert path.read_text() == CAR.replace("Speed = 3", "Speed = 4")


def test_an_added_item_leaves_each_comment_by_its_own(path):
    write_toml(path, DATA | {"gear": ["ram", "nitro", "mine"]})
    assert '"nitro",  # for the last straight\n    # heavy!\n    "mine"' in path.read_text()


def test_a_comment_outlives_its_line(path):
    write_toml(path, {"name": "Old #9", "gear": ["mine"], "speed": None})
    text = path.read_text()
    assert tomllib.loads(text) == {"name": "Old #9", "gear": ["mine"]}
    assert "# Speed = 3 # maybe 4?" in text
    for comment in ("My pride", "for the last straight", "heavy!", "the van", "not a #"):
        assert text.count(comment) == 1


def test_a_new_key_does_not_fall_into_the_last_table(path):
    write_toml(path, DATA | {"size": 5})
    assert tomllib.loads(path.read_text())["size"] == 5


def test_values_that_are_nearly_alike_are_told_apart():
    assert rewritten("a = {}\n", {"a": []}) == "a = []\n"
    assert rewritten("a = 1\nb = [0]\n", {"a": True, "b": [False]}) == "a = true\nb = [false]\n"


def test_keys_that_are_spelt_alike_stay_apart():
    data = {"ab": 1, "a-b": 2}
    assert tomllib.loads(rewritten("ab = 0\n", data)) == data


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_notepad_keeps_its_accents_and_line_ends(path, encoding):
    path.write_bytes('# café\r\nname = "Zoë"\r\nspeed = 3'.encode(encoding))
    write_toml(path, {"name": "Zoë", "speed": 3, "size": 2})
    assert path.read_bytes() == '# café\r\nname = "Zoë"\r\nspeed = 3\r\nsize = 2\r\n'.encode()


def test_slips_that_the_reader_forgives_do_not_stop_a_save(path):
    path.write_text("name = “Zed” # mine\ncolour = deep red\n", encoding="utf-8")
    write_toml(path, {"name": "Zed", "colour": "deep red", "size": 2})
    assert read_document(path).data == {"name": "Zed", "colour": "deep red", "size": 2}
    assert "# mine" in path.read_text()


def test_a_file_that_cannot_be_parsed_is_left_alone(path):
    path.write_text("name = [")
    with pytest.raises(FileError, match="line 1"):
        write_toml(path, DATA)
    assert path.read_text() == "name = ["


def test_a_value_with_no_toml_form_leaves_the_file_alone(path):
    with pytest.raises(FileError, match="no form in TOML"):
        write_toml(path, DATA | {"gear": [None]})
    assert path.read_text() == CAR


def test_a_full_disk_leaves_the_old_file_and_no_litter(path, monkeypatch):
    def refuse(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", refuse)
    with pytest.raises(FileError, match="no space left"):
        write_toml(path, DATA | {"speed": 4})
    assert path.read_text() == CAR
    assert list(path.parent.iterdir()) == [path]


def test_a_read_only_file_is_refused(path, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # Permissions do not bind root.
    with pytest.raises(FileError, match="read-only"):
        write_whole(path, "")
    assert path.read_text() == CAR


def test_a_link_stays_a_link_and_permissions_stay(path):
    path.chmod(0o640)
    link = path.with_name("link.toml")
    link.symlink_to(path)
    write_toml(link, DATA | {"speed": 4})
    assert link.is_symlink()
    assert "Speed = 4" in path.read_text()
    assert path.stat().st_mode & 0o777 == 0o640


def test_a_file_with_the_longest_possible_name(tmp_path):
    path = tmp_path / f"{'a' * 250}.toml"
    write_toml(path, {"a": 1})
    assert path.read_text() == "a = 1\n"


LAYOUTS = [
    "a = 1 # c1\n# c2\nb = [1, 2] # c3",
    "a.a = 1 # c1\nb = 2 # c2\na.b = 'x#y' # c3\n",
    "[a] # c1\na = 1\n[b]\n# c2\n[a.c]\nb = 1 # c3\n",
    "a = { a = 1, b = { c = [] }, c = 2 } # c1\nb = [ # c2\n 1 # c3\n , 2\n]\n",
    "[[a]] # c1\nb = 1 # c2\n[[a]]\nb = 2\n[a.c] # c3\n",
    'a = """\n# text "" \\"\n""" # c1\n"b" = \'\'\'it\'s\'\'\' # c2\nc = [{ a = 1 }, [0]] # c3\n',
]
_TEXT = st.text("x#'\"\\\n\té界=[", max_size=4)
_KEYS = st.sampled_from(["a", "b", "c", "two words", "d.e"])
_VALUES = st.recursive(
    st.integers(0, 2) | st.booleans() | _TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_KEYS, inner, max_size=3),
    max_leaves=6,
)


@settings(max_examples=100)
@given(st.sampled_from(LAYOUTS), st.lists(st.dictionaries(_KEYS, _VALUES), min_size=1, max_size=2))
def test_any_data_over_any_layout_reads_back_with_every_comment_once(text, versions):
    for data in versions:
        text = rewritten(text, data)
        assert tomllib.loads(text) == data
        assert [text.count(f"# c{n}") for n in (1, 2, 3)] == [1, 1, 1]


@pytest.mark.parametrize("has_full_flush", [True, False])
def test_macos_is_asked_for_a_full_flush_where_the_disk_has_one(has_full_flush, path, monkeypatch):
    flushes = []

    def control(_, command):
        if not has_full_flush:
            raise OSError(errno.ENOTSUP, "Operation not supported")
        flushes.append(command)

    monkeypatch.setattr(writing, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(writing, "fcntl", SimpleNamespace(fcntl=control, F_FULLFSYNC="full"), False)
    monkeypatch.setattr(os, "fsync", lambda _: flushes.append("plain"))
    writing.write_whole(path, "")
    assert flushes == ["full" if has_full_flush else "plain"]
