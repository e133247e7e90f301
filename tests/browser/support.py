"""A page of the game in a real browser, read through its terminal's own buffer."""

import time

from selenium.webdriver import ActionChains
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.by import By

from tests.browser.browsers import set_viewport
from tests.server.support import PATIENCE

DESKTOP, UPRIGHT, ON_ITS_SIDE = (900, 560), (390, 720), (720, 390)

_LOOK = """
if (!window.racetui) return null;
const { terminal } = window.racetui;
const { active } = terminal.buffer;
const line = (_, y) => active.getLine(y).translateToString(false, 0, terminal.cols);
const boxOf = (element) => element.getBoundingClientRect().toJSON();
const buttons = [...document.querySelectorAll("button")].filter((each) => boxOf(each).width);
return {
    lines: Array.from({ length: terminal.rows }, line),
    box: boxOf(terminal.element.querySelector(".xterm-screen")),
    type_size: terminal.options.fontSize,
    buttons: Object.fromEntries(
        buttons.map((each) => [each.dataset.key ?? each.textContent, boxOf(each)])
    ),
    notice: document.querySelector("#notice:not([hidden]) #message")?.textContent ?? "",
};
"""


class Tab:
    """The page as it was last looked at.

    `lines` are the terminal's rows, `box` is its place in the window, and `type_size` is in pixels.
    `buttons` has the place of each that is shown, and `notice` is what covers the terminal.
    """

    def __init__(self, browser, url, size=DESKTOP):
        self.browser = browser
        self.resize(*size)
        browser.get(url)
        self.look()

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def size(self):
        return len(self.lines[0]), len(self.lines)

    @property
    def row_height(self):
        return self.box["height"] / len(self.lines)

    def run(self, script, *arguments):
        """Runs the body of an asynchronous function in the page."""
        return self.browser.execute_script(f"return (async () => {{ {script} }})()", *arguments)

    def resize(self, width, height):
        set_viewport(self.browser, width, height)

    def look(self):
        deadline = time.monotonic() + PATIENCE
        while not (seen := self.run(_LOOK)):  # WebKit's driver does not wait for the page's script.
            assert time.monotonic() < deadline, "The page's script has not run."
        vars(self).update(seen)

    def until(self, condition, meanwhile=None):
        """Looks until the condition holds, calling `meanwhile` after each look that it does not."""
        deadline = time.monotonic() + PATIENCE
        self.look()
        while not condition():
            assert time.monotonic() < deadline, f"Waited in vain. {self.notice}\n{self.text}"
            if meanwhile:
                meanwhile()
            time.sleep(0.05)
            self.look()

    def shows(self, *any_of):
        return any(words in self.text for words in any_of)

    def sees(self, *any_of):
        self.until(lambda: self.shows(*any_of))

    def type(self, keys, holding=None):
        actions = ActionChains(self.browser)
        if holding:
            actions.key_down(holding).send_keys(keys).key_up(holding).perform()
        else:
            actions.send_keys(keys).perform()

    def press(self, key, *then_sees):
        self.type(key)
        self.sees(*then_sees)

    def point_at(self, words):
        """The middle of the lowest place where these words are, in the window's pixels."""
        self.sees(words)
        row = max(y for y, line in enumerate(self.lines) if words in line)
        column = self.lines[row].index(words) + len(words) // 2
        x = self.box["x"] + (column + 0.5) * self.box["width"] / self.size[0]
        return x, self.box["y"] + (row + 0.5) * self.row_height

    def click(self, words):
        self._stroke("mouse", self.point_at(words))

    def tap(self, words, pixels_below=0):
        x, y = self.point_at(words)
        self.swipe((x, y + pixels_below))

    def tap_button(self, name):
        """Taps a button of the page's own, by its key if it is always there or else its label."""
        self.until(lambda: name in self.buttons)
        if name not in ("escape", "enter", "up", "down", "left", "right"):
            button = self.browser.find_element(By.XPATH, f"//button[text()='{name}']")
            self.run("arguments[0].scrollIntoView({ block: 'nearest' })", button)
            self.look()
        box = self.buttons[name]
        self.swipe((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))

    @property
    def has_touch(self):
        """WebKitGTK's driver has only a mouse."""
        return self.browser.name in ("chrome", "firefox")

    def swipe(self, *points):
        self._stroke("touch" if self.has_touch else "mouse", *points)

    def _stroke(self, kind, first, *others):
        actions = ActionBuilder(self.browser, mouse=PointerInput(kind, kind), duration=0)
        actions.pointer_action.move_to_location(*first).pointer_down()
        for point in others:
            actions.pointer_action.move_to_location(*point)
        actions.pointer_action.pointer_up()
        actions.perform()
