import pytest

from racetui.ui.widgets.form import NumberField


@pytest.mark.parametrize(
    ("allowed", "keys", "taken", "refusal"),
    [
        (range(7, 17), "12", [12], ""),
        (range(7, 17), "19", [], "only 7 to 16"),
        (range(1, 7), "9", [], "only 1 to 6"),
        (range(1, 7), "94", [4], ""),
        (range(1, 100), ["4", "2", ""], [4, 42, 4], ""),
        (range(-6, 7), "-2", [-2], ""),
    ],
)
def test_a_typed_number_is_taken_only_when_it_is_allowed(allowed, keys, taken, refusal):
    values = []
    field = NumberField("Hull", value=allowed[0], allowed=allowed, change=values.append)
    for index, key in enumerate(keys):
        assert field.type(key, is_first=index == 0)
    assert (values, field.refusal()) == (taken, refusal)
