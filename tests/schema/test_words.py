"""Matching typed words, and keeping text harmless."""

import pytest
from pydantic import ValidationError

from racetui.engine.lineup import Side
from racetui.schema import FileModel, Name, did_you_mean, find_word, printable, slug


def test_a_name_has_one_id():
    assert [slug(name) for name in ("Twin 50's", " Box_of  Nails!", "Ｗasp", "中文")] == [
        *("twin-50s", "box-of-nails", "wasp", "中文")
    ]


@pytest.mark.parametrize("typed", ["Armor Plate", "ARMOUR_PLATE", "armourplate", "Armour Platé"])
def test_a_word_is_found_however_it_is_typed(typed):
    assert find_word(typed, ["roll-cage", "armour-plate"]) == "armour-plate"


def test_different_words_are_kept_apart():
    assert find_word("armor", ["armour", "armor"]) == "armor"
    assert find_word("passes", ["pass"]) is None
    assert find_word("?", ["!"]) is None
    assert find_word("ガ", ["カ"]) is None


def test_a_complaint_names_the_nearest_word_or_else_the_known_ones():
    assert did_you_mean("shot", ["pass", "shoot"]) == 'Did you mean "shoot"?'
    assert did_you_mean("ram", ["bash", "shoot"]) == "Expected one of: bash, shoot."
    assert did_you_mean("x", map(str, range(20))).endswith("12, 13 and 6 more.")


def test_nothing_that_a_terminal_obeys_is_printable():
    assert printable("a\x1b[2J\x9b\u202eb\ud800[b]é") == "a [2J b [b]é"


class Member(FileModel):
    full_name: Name
    side: Side = Side.PURSUED


def test_a_sheet_finds_its_keys_and_words_and_tidies_names():
    member = Member.model_validate({"Full Name": " Jo\t\x07Bell ", "SIDE": "Pursuer"})
    assert (member.full_name, member.side) == ("Jo Bell", Side.PURSUER)


@pytest.mark.parametrize("extra", [{"colour": "red"}, {"Full-Name": "Al"}])
def test_an_unknown_or_repeated_key_is_never_ignored(extra):
    with pytest.raises(ValidationError):
        Member.model_validate({**extra, "full_name": "Jo"})
