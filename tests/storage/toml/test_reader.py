"""Files as people save and type them, and what is said about their real mistakes."""

import pytest

from racetui.engine.lineup import Side, Slot
from racetui.games.modes import MODES
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.content.library import Library
from racetui.storage.errors import FileError
from racetui.storage.settings import Settings, load_settings, save_settings
from racetui.storage.toml.line_numbers import Lines
from racetui.storage.toml.reader import read_document
from tests.storage.samples import SAMPLES
from tests.support import SHIPPED

RACE = MODES["circuit"]
CAR = """\
name = "Café’s Own"
savvy = 3
tech = 2
speed = 4
gear = ["twin-50s", "box-of-nails"]
behaviours = ["pass", "shoot", "bash"]
"""
TRACK = 'kind = "circuit"\nname = "Oval"\n[[sections]]\nshape = "curve"\n'


@pytest.fixture
def file(tmp_path):
    def write(content, name="file.toml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


def car_in(path):
    return SHIPPED.runner(RACE, str(path)).sheet


def mistakes(read, *facts):
    with pytest.raises(FileError) as caught:
        read(*facts)
    return [(each.line, each.key, each.cause) for each in caught.value.mistakes]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_every_kind_of_file_reads_the_same_however_it_was_saved(encoding, line_end, file):
    for text in (CAR, *SAMPLES.values()):
        expected = read_document(file(text)).data
        assert read_document(file(text.replace("\n", line_end).encode(encoding))).data == expected


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('"twin-50s"', '"Twin 50\'s"'),
        ('"pass"', '" PASS "'),
        ('["pass", "shoot", "bash"]', '"Pass/Shoot/Bash"'),
        ('["pass", "shoot", "bash"]', "Pass, Shoot, Bash  # no quotes"),
        ('["twin-50s", "box-of-nails"]', "[Twin 50's, Box of Nails]"),
        ('["twin-50s", "box-of-nails"]', "[“Twin 50’s”, ‘box of nails’]"),
        ("behaviours", "Behaviors"),
        ('"Café’s Own"', "“Café’s Own”"),
        ('"Café’s Own"', "Cafe\u0301’s Own"),
        ("savvy = 3", "Savvy: 3"),
        ("savvy = 3", 'savvy\u00a0=\u00a0"3"'),
        ("savvy = 3", "savvy = 03"),
        ("savvy = 3", 'savvy = 3.0\nkind = "Car"'),
        (CAR, f"```toml\n{CAR}```\n"),
    ],
)
def test_a_syntax_mistake_with_one_meaning_means_that(clean, typed, file):
    assert car_in(file(CAR.replace(clean, typed))) == car_in(file(CAR))


def test_mending_one_line_leaves_quoted_text_alone(file):
    text = 'a = True\nb = "x = “y”, [z] # w"\nc = """\nd: e\n"""\n[gear.Twin 50s]\non = 1-3'
    expected = {"b": "x = “y”, [z] # w", "c": "d: e\n", "gear": {"Twin 50s": {"on": "1-3"}}}
    assert read_document(file(text)).data == {"a": True, **expected}


@pytest.mark.parametrize(
    ("typed", "name"),
    [("007", "007"), ("Car #5", "Car #5"), ("Car #5  # mine", "Car #5"), ("Car # 5", "Car")],
)
def test_a_name_with_no_quotes_is_read_as_typed(typed, name, file):
    assert car_in(file(CAR.replace('"Café’s Own"', typed))).name == name


@pytest.mark.parametrize(
    "name", ["Жук", "ÀÉÎÕÜ", "½×¾ ±§", "“X” – €5…", "🚗 東京", "coding: cp1252 é"]
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-32"])
def test_a_short_file_keeps_an_unusual_name(name, encoding, file):
    assert read_document(file(f'name = "{name}"\n'.encode(encoding))).data == {"name": name}


def test_a_byte_that_is_not_unicode_does_no_harm_in_a_comment(file):
    data = CAR.encode().replace(b"= 2", b"= 2 # it's \xbd of 4") + b"# \xa35"
    assert car_in(file(data)) == car_in(file(CAR))


@pytest.mark.parametrize(
    "line", [b'name = "\xc6\xf3\xea"', b"name = \x93Zed\x94", b"name = Car #5 \xe9", b"n\xe4me = 1"]
)
def test_a_byte_that_is_not_unicode_is_a_mistake_anywhere_else(line, file):
    ((number, _, cause),) = mistakes(car_in, file(b"# \xa3\nsavvy = 3\n" + line))
    assert (number, "save the file as UTF-8" in cause) == (3, True)


@pytest.mark.parametrize("typed", ["0x1F", "1_000", "+5", "0o17", "0b11", "-0", "-1_0", "42"])
def test_a_name_that_looks_like_a_number_stays_as_typed_and_a_number_is_still_one(typed, file):
    car = car_in(file(CAR.replace('"Café’s Own"', typed).replace("= 3", "= +3")))
    assert (car.name, car.savvy, type(car.savvy)) == (typed, 3, int)


def test_all_mistakes_are_told_with_their_lines_and_the_nearest_names(file):
    text = CAR.replace("savvy", "savy").replace("= 2", "= 7").replace("box-of-nails", "nails")
    assert mistakes(car_in, file(f"{text}Speed = 1")) == [
        (2, "savy", 'unknown key. Did you mean "savvy"?'),
        (3, "tech", "expected at most 6, not 7"),
        (5, "gear #2", 'there is no gear called "nails". Did you mean "box-of-nails"?'),
        (7, "Speed", "this is given twice"),
    ]


def test_several_syntax_mistakes_are_told_at_once(file):
    found = mistakes(read_document, file('a = "open\nb = 1\nc = [1, 2\nd = 1\nb = 2\n'))
    assert [(line, cause.partition(":")[0]) for line, _, cause in found] == [
        (1, "a closing quote is missing"),
        (3, "the closing ] is missing"),
        (5, "this is given twice"),
    ]


def test_a_key_under_the_wrong_heading_is_told_where_it_belongs(file):
    assert "at the top of the file" in mistakes(SHIPPED.track, str(file(f"{TRACK}laps = 2")))[0][2]
    assert mistakes(SHIPPED.rules, RACE, file('usual = "1-3"'))[0][2].endswith("under: npc")


def test_a_track_with_no_kind_has_its_other_mistakes_told_too(file):
    text = TRACK.replace('kind = "circuit"', "laps = 100")
    assert [key for _, key, _ in mistakes(SHIPPED.track, str(file(text)))] == ["kind", "laps"]


def test_a_file_of_another_kind_is_named_for_what_it_is(file):
    assert "this is a track" in mistakes(car_in, file(TRACK))[0][2]
    assert "this is a car" in mistakes(SHIPPED.track, str(file(CAR)))[0][2]
    assert "three-roll chase" in mistakes(SHIPPED.runner, RACE, "sable")[0][2]


def test_lines_are_found_inside_lists_and_tables():
    text = 'a = """\n[b]\n"""\nb = [ # ]\n 1.5,\n { c = "]", "d e" = [2,\n 3] },\n]\n'
    lines = Lines(f"{text}[[f]]\n[[f]]\n[[f.g]]\nh.i = 1979-05-27 07:32:00\nj = 1")
    places = (["b"], ["b", 1, "c"], ["b", 1, "d-e", 1], ["f", 1], ["f", 1, "g", 0, "j"], ["z"])
    assert [lines.of(place) for place in places] == [4, 6, 7, 10, 13, None]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (TRACK + '[[sections]]\nshape = "curve"\n' * 200, "the limit is 200"),
        ("laps = 100\n" + TRACK, "at most 99"),
        (f"field = {['wasp'] * 27}\n{TRACK}", "the limit is 26"),
        ("#" * 1_000_001, "limit of 1 MB"),
        ("a = " + "[" * 5000, "nested more than 20"),
        ("a" + ".a" * 5000 + " = 1", "nested more than 20"),
        ("laps = " + "9" * 5000, "far too long"),
        (TRACK + "".join(f"k{n} = 1\n" for n in range(2000)), "over 1000"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        (f"{TRACK}\0", "not a text file"),
        ('{"name": "Oval"}', "JSON"),
        ("{\\rtf1\\ansi name}", "plain text"),
    ],
    ids=lambda each: str(each)[:16],
)
def test_past_a_limit_or_in_another_format_a_file_is_refused(content, cause, file):
    assert cause in mistakes(SHIPPED.track, str(file(content)))[0][2]


def test_a_file_at_the_limits_is_played(file):
    text = f"laps = 99\nfield = {['wasp'] * 26}\n{TRACK}" + '[[sections]]\nshape = "curve"\n' * 199
    assert len(prepare(SHIPPED, Request(str(file(text)))).entrants) == 26


def test_a_name_that_lacks_its_ending_gets_a_hint(file):
    path = file(CAR, "mine.toml.txt")
    assert 'Did you mean "mine.toml.txt"?' in mistakes(car_in, path.with_suffix(""))[0][2]


def test_a_track_finds_its_cars_beside_it_with_either_slash(file):
    file(CAR, "cars/mine.toml")
    path = file(f"field = ['cars\\mine.toml', 'cars/mine.toml']\n{TRACK}")
    names = [each.name for each in prepare(SHIPPED, Request(str(path))).entrants]
    assert names == ["Café’s Own", "Café’s Own 2"]


def test_one_bad_file_does_not_stop_the_others(file, home):
    file(CAR, "home/cars/Mine.TOML")
    file("savvy = ", "home/cars/bad.toml")
    file(b"\0\0", "home/cars/._mine.toml")
    listing = Library(home).runners(RACE)
    assert {"mine", "wasp"} < {item.id for item in listing.items}
    assert [error.path.name for error in listing.errors] == ["bad.toml"]


def test_the_chases_tell_their_characters_apart_with_no_kind(file, home):
    file('name = "Jo"\n[skills]\nrunning = 12', "home/characters/jo.toml")
    staged, three_roll = (Library(home).runners(MODES[kind]) for kind in ("staged", "three-roll"))
    assert "jo" in [item.id for item in staged.items]
    assert "jo" not in [item.id for item in three_roll.items]
    assert not three_roll.errors


def test_a_visitor_can_name_no_file(file, home):
    request = Request("tanker-run", [Slot(str(file(CAR)), Side.PURSUED)])
    assert "no car of this name" in mistakes(prepare, Library(home, False), request)[0][2]


def test_bad_or_newer_settings_give_the_defaults_and_are_left_alone(file, home):
    file("version = 2", "home/settings.toml")
    settings, error = load_settings(home)
    assert (settings, "newer racetui" in str(error)) == (Settings(), True)
    with pytest.raises(FileError):
        save_settings(home, settings)
    assert home.settings.read_text() == "version = 2"
