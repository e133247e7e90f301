"""What is drawn the short way must look just as Textual would have drawn it."""

import asyncio

import pytest
from textual.app import App
from textual.screen import Screen
from textual.widgets import Static

from racetui.ui.textual_internals import uncovered_region
from tests.server.support import QUESTION, serving, until

REDRAW = b"\x0c"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("drawing")) as server:
        yield server


async def still(visitor):
    """Every cell as it can be seen, once nothing more is being sent."""
    sent = 0
    while sent < (sent := len(visitor.output)):
        await asyncio.sleep(0.3)
    assert visitor.text
    cells = (row[x] for _, row in sorted(visitor.screen.buffer.items()) for x in range(80))
    return [c._replace(fg="", bold=False) if c.data == " " and not c.reverse else c for c in cells]


@pytest.mark.parametrize(
    ("user", "environment"), [("racer", {"COLORTERM": "truecolor"}), ("ascii", {})]
)
async def test_a_redraw_after_moving_about_a_hand_changes_nothing(server, user, environment):
    async with server.visit(username=user, env=environment) as visitor:
        await visitor.press("\r", QUESTION)
        first, sent = await still(visitor), len(visitor.output)
        visitor.type(b"\x1b[D\x1b[A")
        await until(lambda: len(visitor.output) > sent)
        drawn, sent = await still(visitor), len(visitor.output)
        assert drawn != first
        visitor.type(REDRAW)
        await until(lambda: len(visitor.output) > sent + 80 * 24)
        assert await still(visitor) == drawn


async def test_a_covered_widget_is_left_to_textual():
    class Covered(App):
        CSS = "Screen { layers: page notice; } #notice { layer: notice; dock: top; height: 1; }"

        def compose(self):
            yield from (Static("a\nb", id="upper"), Static("c", id="lower"), Static(id="notice"))

    app = Covered()
    async with app.run_test(size=(20, 5)):
        upper, lower = app.query_one("#upper"), app.query_one("#lower")
        assert uncovered_region(upper) is None
        assert uncovered_region(lower) == lower.region
        await app.push_screen(Screen())
        assert uncovered_region(lower) is None
