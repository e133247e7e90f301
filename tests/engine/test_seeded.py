from collections import Counter
from hashlib import blake2b

import pytest

from racetui.dice.d6 import Count, Total
from racetui.engine.prompts import percent
from racetui.engine.seeded import outcome_at, throw
from tests.engine.toy import Dice


def test_faces_are_the_fair_bytes_of_the_addresss_hash():
    digest = blake2b(b"7/3/A/Passing roll/1").digest()
    expected = [byte % 6 + 1 for byte in digest if byte < 252][:10]
    assert list(throw("7/3/A/Passing roll/1", Dice(10))) == expected


def test_more_dice_extend_the_same_faces_past_one_hash():
    many = throw("here", Dice(300))
    assert len(many) == 300
    assert all(throw("here", Dice(count)) == many[:count] for count in (1, 63, 64, 65, 200))


@pytest.mark.parametrize("dice", [0, 1, 2, 9, 42, 43, 64, 65])
def test_the_shortcut_to_an_outcome_agrees_with_the_faces(dice):
    for address in map(str, range(200)):
        faces = throw(address, Dice(dice))
        assert outcome_at(address, Total(dice)) == sum(faces)
        assert outcome_at(address, Count(dice, (2, 5))) == faces.count(2) + faces.count(5)


@pytest.mark.parametrize(("sides", "critical"), [(6, 20.5), (12, 31.3), (100, 148.2)])
def test_dice_are_fair(sides, critical):
    """Chi-squared, at the 0.1% level."""
    counts = Counter(face for n in range(2000) for face in throw(f"{n}", Dice(30, sides)))
    expected = 60_000 / sides
    assert sorted(counts) == list(range(1, sides + 1))
    assert sum((count - expected) ** 2 / expected for count in counts.values()) < critical


@pytest.mark.parametrize(
    ("chance", "shown"), [(0, "0%"), (0.001, "<1%"), (0.5, "50%"), (0.999, ">99%"), (1, "100%")]
)
def test_only_a_certainty_is_shown_as_certain(chance, shown):
    assert percent(chance) == shown
