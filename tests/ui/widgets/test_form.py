import pytest
from textual import events

from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.picker import Pickable
from racetui.ui.widgets.fields import Field, Heading, NumberField, PickField, TextField
from racetui.ui.widgets.form import Form
from racetui.ui.widgets.key_bar import KeyBar
from tests.ui.support import burst, click_on, running, screen_text


class Sample(BaseScreen):
    BINDINGS = (("g", "go", "go"),)

    def __init__(self, allowed=range(1, 7)):
        super().__init__()
        self.allowed = allowed
        self.values = {"name": "", "hull": allowed[0], "seed": "", "paint": "red"}
        self.hulls, self.goes = [], 0

    def compose(self):
        yield Form(self.fields)
        yield KeyBar()

    def action_go(self):
        self.goes += 1

    def fields(self):
        def row(key):
            def change(value):
                self.values[key] = value
                self.hulls += [value] * (key == "hull")

            return {"label": key.title(), "value": self.values[key], "change": change}

        return [
            TextField(**row("name"), longest=12),
            NumberField(**row("hull"), allowed=self.allowed),
            Heading("More"),
            TextField(**row("seed"), characters="0123456789"),
            PickField(**row("paint"), choices=[Pickable(c, c) for c in ("red", "tan", "blue")]),
            Field("Set off", act=self.action_go),
        ]


async def test_a_text_field_has_a_caret_and_keys_in_one_read_keep_their_order():
    async with running(Sample) as pilot:
        await burst(
            pilot, *"Wsap", "left", "left", "left", "X", "down", "4", "up", "backspace", "g"
        )
        assert pilot.app.screen.values == {"name": "WXsag", "hull": 4, "seed": "", "paint": "red"}
        assert pilot.app.screen.goes == 0


@pytest.mark.parametrize(
    ("allowed", "keys", "taken", "refusal"),
    [
        (range(7, 17), "12", [12], ""),
        (range(7, 17), "19", [], "only 7 to 16"),
        (range(1, 7), "94", [4], ""),
        (range(1, 100), ["4", "2", "backspace"], [4, 42, 4], ""),
        (range(1, 100), "425", [4, 42, 5], ""),
        (range(-6, 7), "-2", [-2], ""),
        (range(1, 7), ["right", "left", "left"], [2, 1, 1], ""),
    ],
)
async def test_a_typed_number_is_taken_only_when_it_is_allowed(allowed, keys, taken, refusal):
    async with running(lambda: Sample(allowed)) as pilot:
        await burst(pilot, "down", *keys)
        assert pilot.app.screen.hulls == taken
        assert screen_text(pilot.app).splitlines()[1].partition("▸")[2].strip() == refusal


async def test_a_paste_is_cleaned_and_cut_and_letters_on_a_row_of_digits_are_the_screens():
    async with running(Sample) as pilot:
        screen = pilot.app.screen
        await burst(pilot, events.Paste("[b]\x1bRust Bucket\n"), "down", "down")
        await burst(pilot, events.Paste("seven"), events.Paste(" 1234\n"), "g")
        assert (screen.values["name"], screen.values["seed"]) == ("[b] Rust Buc", "1234")
        assert screen.goes == 1


async def test_arrows_buttons_and_the_key_bar_can_be_clicked():
    async with running(Sample) as pilot:
        screen = pilot.app.screen
        await click_on(pilot, "▸")
        await click_on(pilot, "◂ red")
        assert (screen.values["hull"], screen.values["paint"]) == (2, "blue")
        assert screen_text(pilot.app).splitlines()[-1].split() == (
            ["↑↓", "move", "←→", "change", "enter", "list", "g", "go", "esc", "back"]
        )
        await click_on(pilot, "→")
        assert screen.values["paint"] == "red"
        await click_on(pilot, "g go")
        await click_on(pilot, "Set off")
        assert screen.goes == 2


async def test_enter_lists_the_choices_and_typing_narrows_them():
    async with running(Sample) as pilot:
        await burst(pilot, "pagedown", "up", "enter", *"bl", "enter", "g")
        assert (pilot.app.screen.values["paint"], pilot.app.screen.goes) == ("blue", 1)
