"""Whole visits in real browsers."""

import asyncio
import re

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.support.expected_conditions import alert_is_present
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.browsers import chosen, started
from tests.browser.support import ON_ITS_SIDE, UPRIGHT, Tab
from tests.server.support import ATTRACT, PATIENCE, QUESTION, OpenSsh, needs_openssh, serving
from tests.server.web.support import url_in, watching
from tests.support import ROOT

FINGER = 44
AFTER_THE_FLAG = "after 1 race"

# Keeps what the terminal would send, and sends nothing.
_LISTEN = """
const { terminal, socket } = window.racetui;
socket.send = () => {};
window.typed = "";
terminal.onData((text) => (window.typed += text));
"""
# Whether the browser is left to act on Ctrl and a key, as some layout would send it.
_IS_LEFT_TO_THE_BROWSER = """
const [key, code, keyCode] = arguments;
const press = { key, code, keyCode, ctrlKey: true, cancelable: true };
return document.activeElement.dispatchEvent(new KeyboardEvent("keydown", press));
"""
_SELECT_ELSEWHERE = """
const input = document.body.appendChild(document.createElement("input"));
input.value = arguments[0];
input.focus();
input.select();
"""
# The colours in a column of a screenshot's pixels.
_COLOURS = """
const [png, x, y, height] = arguments;
const bytes = Uint8Array.from(atob(png), (each) => each.charCodeAt());
const image = await createImageBitmap(new Blob([bytes]));
const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
context.drawImage(image, 0, 0);
return [...new Set(new Uint32Array(context.getImageData(x, y, 1, height).data.buffer))];
"""


def fills(tab, width, height):
    """Whether the terminal is within so many pixels, and at most two cells short of them."""
    box, columns = tab.box, tab.size[0]
    spare_columns = (width - box["width"]) / (box["width"] / columns)
    spare_rows = (height - box["height"]) / tab.row_height
    is_inside = min(box["x"], box["y"]) >= 0 and box["right"] <= width and box["bottom"] <= height
    return is_inside and spare_columns < 3 and spare_rows < 2


def test_a_race_by_keyboard_and_mouse_with_a_reload_and_resizes(server, browser):
    tab = Tab(browser, url_in(server.log))
    tab.sees(ATTRACT)
    tab.press(Keys.ENTER, QUESTION)

    hand = tab.lines[-8:-5]
    browser.refresh()
    tab.until(lambda: tab.lines[-8:-5] == hand and tab.shows(QUESTION))
    tab.click("i cars")
    tab.until(lambda: not tab.shows(QUESTION))
    tab.press(Keys.ESCAPE, QUESTION)

    for size in ((1400, 800), (640, 480)):
        tab.resize(*size)
        tab.until(lambda: fills(tab, *size) and "q quit" in tab.lines[-1])  # noqa: B023
        assert tab.size[0] >= 80
        assert tab.size[1] >= 24

    tab.type("c", holding=Keys.CONTROL)
    tab.until(lambda: "Thanks for racing" in tab.notice)
    tab.tap_button("Back to the game")
    tab.until(lambda: not tab.notice and tab.shows("Menu"))


def test_the_games_keys_reach_it_and_pasting_is_left_to_the_browser(server, browser):
    tab = Tab(browser, url_in(server.log))
    tab.sees(ATTRACT)
    tab.run(_LISTEN)
    tab.type("lopsyc", holding=Keys.CONTROL)
    tab.type(Keys.TAB + Keys.UP, holding=Keys.SHIFT)
    tab.type(Keys.TAB + Keys.F1 + Keys.PAGE_UP + Keys.HOME + Keys.DELETE + Keys.BACKSPACE + "/?<")
    assert tab.run("return window.typed") == (
        "\x0c\x0f\x10\x13\x19\x03" + "\x1b[Z\x1b[1;2A" + "\t\x1bOP\x1b[5~\x1b[H\x1b[3~\x7f/?<"
    )

    caps_lock, russian, dvorak = ("V", "KeyV", 86), ("м", "KeyV", 86), ("v", "Period", 86)
    for ctrl_v in (caps_lock, russian, dvorak):
        assert tab.run(_IS_LEFT_TO_THE_BROWSER, *ctrl_v)
    for ctrl_y in (("Y", "KeyY", 89), ("н", "KeyY", 89)):
        assert not tab.run(_IS_LEFT_TO_THE_BROWSER, *ctrl_y)

    tab.run(_SELECT_ELSEWHERE, "3 5")
    tab.type("c", holding=Keys.CONTROL)
    tab.run("window.racetui.terminal.focus()")
    tab.type("v", holding=Keys.CONTROL)
    tab.until(lambda: "\x1b[200~3 5\x1b[201~" in tab.run("return window.typed"))


def assert_fit_for_a_thumb(tab):
    width, height = tab.run("return [innerWidth, innerHeight]")  # WebKit's is at least 447 wide.
    assert 12.5 <= tab.type_size <= 15  # Firefox rounds rows up most, and so has the least.
    assert min(min(box["width"], box["height"]) for box in tab.buttons.values()) >= FINGER
    enter = tab.buttons["enter"]
    assert enter["right"] <= width
    assert enter["bottom"] <= height
    lines = tab.lines
    # A card's top has its number, which tells it from an arrow on the road.
    corners = (re.search(r"[╭┏] \d ", line) for line in lines)
    top, x = next((y, found.start()) for y, found in enumerate(corners) if found)
    bottom = next(y for y in range(top, len(lines)) if lines[y][x] in "╰┗")
    assert (bottom - top + 1) * tab.row_height >= FINGER


def join_by_thumb(browser, link, nickname):
    tab = Tab(browser, link, UPRIGHT)
    tab.tap(link.rpartition("/")[2] + " ")
    copying = WebDriverWait(browser, PATIENCE).until(alert_is_present())
    assert "Copy this link" in copying.text
    copying.dismiss()

    tab.tap_button("Nickname")
    tab.sees("Your nickname")
    assert tab.run("return document.activeElement.inputMode") == "none"
    tab.tap_button("Keyboard")
    assert tab.run("return document.activeElement.inputMode") == "text"
    tab.press(nickname, nickname)
    tab.tap_button("enter")
    tab.until(lambda: not tab.shows("Your nickname"))
    tab.tap("Enter Ready", pixels_below=-tab.row_height)
    tab.sees("Waiting for")
    return tab


def race_by_thumb(tab):
    tab.sees(QUESTION)
    assert_fit_for_a_thumb(tab)
    tab.resize(*ON_ITS_SIDE)
    tab.until(lambda: tab.size[0] >= 80 and QUESTION in tab.lines[-2])
    assert_fit_for_a_thumb(tab)
    tab.tap_button("More")
    tab.tap_button("cars")
    tab.until(lambda: not tab.shows(QUESTION))
    tab.tap_button("escape")
    tab.until(lambda: tab.shows(AFTER_THE_FLAG), lambda: tab.tap_button("enter"))


@needs_openssh
async def test_a_phone_races_openssh_from_a_link_to_the_flag_by_thumb(server, browser):
    room = browser.name.lower()
    link, nickname = f"{url_in(server.log)}/race/{room}", f"Zoe {room[:4]}"
    tab = await asyncio.to_thread(join_by_thumb, browser, link, nickname)
    by_ssh = OpenSsh(server.openssh("-l", f"race-{room}"))
    try:
        await by_ssh.sees(nickname)
        await asyncio.gather(
            by_ssh.press_until("\r", AFTER_THE_FLAG), asyncio.to_thread(race_by_thumb, tab)
        )
    finally:
        by_ssh.close()


def test_a_broken_connection_mends_itself_and_a_swipe_scrolls(server, browser):
    tab = Tab(browser, url_in(server.log), ON_ITS_SIDE)
    tab.sees(ATTRACT)
    tab.press("mb", "Rulebook")
    tab.run("window.racetui.socket.close()")
    tab.until(lambda: "The connection was lost" in tab.notice)
    tab.until(lambda: not tab.notice and tab.shows("Rulebook"))
    if tab.has_touch:
        before = tab.text
        tab.swipe((100, 300), (100, 200), (100, 80))
        tab.until(lambda: tab.text != before)


@pytest.mark.in_one_browser
async def test_after_a_restart_the_page_comes_back_to_its_race_by_itself(tmp_path, browser):
    with serving(tmp_path, "--web-port", "0") as server:
        url = url_in(server.log)
        tab = Tab(browser, f"{url}/race/friday")
        tab.sees("when you are ready")
        async with server.visit(username="race-friday", sees="when you are ready") as friend:
            await friend.press("\r", "Waiting for")
            tab.press(Keys.ENTER, QUESTION)
    tab.until(lambda: "it is kept" in tab.notice and "come back by itself" in tab.notice)
    with serving(tmp_path, "--web-port", url.rpartition(":")[2]):
        tab.until(lambda: not tab.notice and tab.shows(QUESTION))


def test_the_players_screen_is_drawn_without_seams(tmp_path):
    save = ROOT / "saves" / "race-unfinished.jsonl"
    with watching(save, tmp_path) as url, started(chosen()[0], has_webgl=True) as browser:
        tab = Tab(browser, url)
        if not tab.run("return !!document.createElement('canvas').getContext('webgl2')"):
            pytest.skip("This browser has no WebGL here.")
        tab.until(lambda: tab.shows(" live") and "speed" in tab.lines[-1])
        tab.run("window.racetui.socket.onmessage = null")
        blocks = "\x1b[0m\x1b[2J\x1b[H" + "█▀\r\n█▀\r\n█▀"
        tab.run("window.racetui.terminal.write(arguments[0])", blocks)
        tab.sees("█▀")
        tab.run("await new Promise(requestAnimationFrame)")
        picture = browser.get_screenshot_as_base64()
        x, y, width = tab.box["x"], tab.box["y"] + 1, tab.box["width"] / tab.size[0]
        whole, halves = (
            tab.run(_COLOURS, picture, x + width * column, y, 3 * tab.row_height - 2)
            for column in (0.5, 1.5)
        )
        assert len(whole) == 1
        assert len(halves) > 1
