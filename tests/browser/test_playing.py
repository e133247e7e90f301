"""Whole visits in real Chromium."""

import asyncio
import re

import pytest

from tests.browser.support import TABLET
from tests.server.support import (
    ATTRACT,
    MENU,
    QUESTION,
    SHARED_RACE,
    OpenSsh,
    needs_openssh,
    serving,
)
from tests.server.web.support import url_in, watching
from tests.support import ROOT

pytestmark = pytest.mark.asyncio(loop_scope="session")

RESULT = "Result"

# Counts the colours in the middle of two cells, one above the other, and the pixels there that
# differ from the top row's.
_COLOURS_AND_SEAMS = """(cell) => {
    const canvas = document.querySelector(".xterm-text-layer");
    const [width, height] = [canvas.width / cell.columns, canvas.height / cell.rows];
    const [x, y] = [(cell.column + 0.25) * width, cell.row * height];
    const pixels = canvas.getContext("2d").getImageData(x, y, width / 2, 2 * height).data;
    const colours = new Uint32Array(pixels.buffer);
    const rowLength = colours.length / (2 * height);
    const seams = colours.filter((colour, index) => colour !== colours[index % rowLength]);
    return [new Set(colours).size, seams.length];
}"""


def has_key_bar_at_the_foot(tab):
    return "q quit" in tab.lines[-1]


def fills(tab, width, height):
    """Whether the terminal is within so many pixels, and at most two cells short of them."""
    box, (columns, rows) = tab.box, tab.size
    spare_columns = (width - box["width"]) / (box["width"] / columns)
    spare_rows = (height - box["height"]) / (box["height"] / rows)
    is_inside = min(box["x"], box["y"]) >= 0 and box["right"] <= width and box["bottom"] <= height
    return is_inside and spare_columns < 3 and spare_rows < 2


async def test_the_finish_of_a_race_by_keyboard_with_a_reload_and_resizes(server, open_tab):
    tab = await open_tab(url_in(server.log))
    await tab.sees(ATTRACT)
    await tab.page.keyboard.type("+++")
    await tab.press("Enter", QUESTION)

    hand = tab.lines[-8:-5]
    await tab.page.reload()
    await tab.until(lambda: tab.lines[-8:-5] == hand and tab.shows(QUESTION))
    await tab.page.mouse.click(*tab.point_at("i cars"))
    await tab.until(lambda: not tab.shows(QUESTION))
    await tab.press("Escape", QUESTION)

    for width, height in ((1600, 900), (640, 480), (800, 560)):
        await tab.page.set_viewport_size({"width": width, "height": height})
        await tab.until(lambda: fills(tab, width, height) and has_key_bar_at_the_foot(tab))  # noqa: B023
        assert tab.size[0] >= 80
        assert tab.size[1] >= 24

    async def answer():
        if tab.shows(QUESTION):
            await tab.page.keyboard.press("Enter")

    # Enter at any other time could leave the result for a new race.
    await tab.until(lambda: tab.shows(RESULT), answer)
    await tab.page.keyboard.press("Control+c")
    await tab.page.get_by_text("Kept for when you come back").wait_for()
    await tab.page.get_by_role("button", name="Back to the game").click()
    await tab.sees("q quit")


async def test_a_whole_solo_race_by_touch(server, open_tab):
    tab = await open_tab(url_in(server.log), TABLET)
    await tab.tap("m menu")
    await tab.tap("More")
    await tab.tap("Settings")
    await tab.sees("◂ normal ▸")
    for speed in ("fast", "fastest", "off"):
        await tab.tap("▸", beside="Animation")
        await tab.sees(f"◂ {speed} ▸")
    await tab.tap_key("Esc")
    await tab.sees("Saved games")
    await tab.tap_key("Esc")
    await tab.tap(MENU)
    await tab.tap("Enter race")
    await tab.sees(QUESTION)
    assert await tab.page.evaluate("document.activeElement.inputMode") == "none"

    async def take_defaults():
        if tab.shows(QUESTION):
            await tab.page.touchscreen.tap(*tab.point_at(QUESTION))

    await tab.until(lambda: tab.shows(RESULT), take_defaults)


@needs_openssh
async def test_a_tablet_races_openssh_in_a_room_and_a_browser_watches(server, open_tab):
    link = f"{url_in(server.log)}/race/friday"
    tab = await open_tab(link, TABLET)
    await tab.sees(link)
    async with tab.page.expect_event("dialog") as opened:
        tab.page.once("dialog", lambda dialog: dialog.dismiss())
        await tab.tap(link)
    assert (await opened.value).default_value == link

    await tab.tap("n Nickname")
    await tab.sees("Your nickname")
    await tab.tap_key("Keyboard")
    assert await tab.page.evaluate("document.activeElement.inputMode") == "text"
    await tab.page.keyboard.insert_text("Zoë")
    await tab.sees("Zoë")
    await tab.tap_key("Enter")

    spectator = await open_tab(link.replace("race/", "watch/"))
    by_ssh = OpenSsh(server.openssh("-l", "race-friday"))
    try:
        await by_ssh.sees("Zoë")
        await spectator.sees("Zoë")
        await by_ssh.press_until("\r", "Waiting for")
        await tab.tap("Enter Ready")
        await by_ssh.press_until(" ", QUESTION)
        await tab.sees(QUESTION)
        await tab.page.reload()
        await tab.sees(QUESTION)
        await spectator.sees(SHARED_RACE)
        await spectator.page.close()

        by_ssh.type(b"+++")
        await tab.page.keyboard.type("+++")
        await asyncio.gather(
            by_ssh.press_until("\r", "after 1 race"),
            tab.until(lambda: tab.shows("after 1 race"), lambda: tab.tap_key("Enter")),
        )
        assert tab.lines[2].strip() == by_ssh.text.splitlines()[2].strip() != ""
    finally:
        by_ssh.close()


async def test_a_broken_connection_mends_itself_and_a_swipe_scrolls(server, open_tab):
    tab = await open_tab(url_in(server.log), TABLET)
    await tab.tap("m menu")
    await tab.press("b", "esc back")
    await tab.sees("esc back")
    await tab.page.evaluate("import('/static/page.js').then(page => page.client.socket.close())")
    lost = tab.page.get_by_text("The connection was lost")
    await lost.wait_for()
    await lost.wait_for(state="hidden")
    await tab.sees("esc back")

    before = tab.text
    chromium = await tab.page.context.new_cdp_session(tab.page)
    for kind, y in (("touchStart", 400), ("touchMove", 300), ("touchMove", 100)):
        touch = {"type": kind, "touchPoints": [{"x": 200, "y": y}]}
        await chromium.send("Input.dispatchTouchEvent", touch)
    await tab.until(lambda: tab.text != before)


async def test_after_a_restart_the_page_comes_back_to_its_race_by_itself(tmp_path, open_tab):
    with serving(tmp_path, "--web-port", "0") as server:
        url = url_in(server.log)
        tabs = [await open_tab(f"{url}/race/friday") for _ in range(2)]
        for tab in tabs:
            await tab.sees("when you are ready")
            await tab.press("Enter", "Waiting for", SHARED_RACE)
        await tab.sees(SHARED_RACE)
    notice = tab.page.get_by_text(re.compile("it is kept.*come back by itself", re.S))
    await notice.wait_for()
    with serving(tmp_path, "--web-port", url.rpartition(":")[2]):
        await notice.wait_for(state="hidden")
        await tab.sees(SHARED_RACE)


async def test_the_players_screen_is_drawn_without_seams(tmp_path, open_tab):
    with watching(ROOT / "saves" / "race-unfinished.jsonl", tmp_path) as url:
        tab = await open_tab(url)
        await tab.until(lambda: tab.shows(" live") and "speed" in tab.lines[-1])
        columns, rows = tab.size
        row = next(y for y, line in enumerate(tab.lines) if "│ " in line and " Hull " in line)
        column = tab.lines[row].index("│")
        assert tab.lines[row + 1][column] == "│"
        await tab.page.evaluate("new Promise(requestAnimationFrame)")
        cell = {"column": column, "row": row, "columns": columns, "rows": rows}
        colours, seams = await tab.page.evaluate(_COLOURS_AND_SEAMS, cell)
        assert colours > 1
        assert seams == 0
