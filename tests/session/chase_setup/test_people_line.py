"""Reading a typed list of people: what has one meaning is read, and a slip is never a name."""

import pytest

from racetui.engine.lineup import SetupError
from racetui.session.chase_setup.people_line import Typed, people, read_entry


@pytest.mark.parametrize(
    ("entry", "typed"),
    [
        ("4 guards ggg", Typed("Guard", 4, "ggg")),
        ("four guards ggg", Typed("Guard", 4, "ggg")),
        ("4guards", Typed("Guard", 4)),
        ("guards x4 5", Typed("Guard", 4, "", 5)),
        ("3x Harpies 2y1g 7", Typed("Harpy", 3, "yyg", 7)),
        ("2 wolves", Typed("Wolf", 2)),
        ("dock-guard*4", Typed("Dock-Guard", 4)),
        ("Boss GYY", Typed("Boss", 0, "yyg")),
        ("Captain 15 yyg", Typed("Captain", 0, "yyg", 15)),
        ("Captain 2y 1g 15", Typed("Captain", 0, "yyg", 15)),
        ("Captain (yyg, 15)", Typed("Captain", 0, "yyg", 15)),
        ("Captain yyg -1k 15", Typed("Captain", 0, "yyg -1k", 15)),
        *(
            (entry, Typed("Ann", number=12))
            for entry in ("Ann (12)", "Ann(12)", "Ann: 12", "Ann=12", "Ann - 12", "Ann 12.")
        ),
        ("Ann strain 12", Typed("Ann", number=12)),
        ("Ann 12 strain", Typed("Ann", number=12)),
        ('"Agent 47" 12', Typed("Agent 47", number=12)),
        ("Ziggy 13", Typed("Ziggy", number=13)),
        *(
            (name, Typed(name))
            for name in ("R2-D2", "4-LOM", "Ann G", "Seven of Nine", "Trooper (Scout)", "Dr Strain")
        ),
    ],
)
def test_an_entry_is_a_name_and_its_facts_in_any_order(entry, typed):
    assert read_entry(entry) == typed


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("Ann 12 Bo 11", '"Bo" after Ann .* comma'),
        ("Agent 47 12", "Agent has a number too many"),
        ("Captain yyp", "Captain: A skill's pool is"),
        ("Captain yyg 15 ggh", '"ggh" after Captain'),
        ("Ann -3", '"-3" after Ann is not a whole number'),
        ("Ann 3/12", '"3/12" after Ann is not a whole number'),
        ("Ann 0", "cannot be 0"),
        ("12", "needs a name"),
    ],
)
def test_a_slip_is_refused_with_its_cause(entry, cause):
    with pytest.raises(SetupError, match=cause):
        read_entry(entry)


@pytest.mark.parametrize(
    "line", ["Ann 12 and Bo 11", "Ann 12, and Bo 11", "Ann 12 & Bo 11", "Ann 12;Bo 11,"]
)
def test_commas_and_the_word_and_separate_people(line):
    assert people(line, lambda name: False) == ["Ann 12", "Bo 11"]


def test_a_known_or_quoted_name_is_not_split():
    line = 'Salt and Pepper, "Smith, and Son" 9 and Andy'
    known = ["Salt and Pepper"].__contains__
    assert people(line, known) == ["Salt and Pepper", '"Smith, and Son" 9', "Andy"]
