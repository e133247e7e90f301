"""A page of the game in real Chromium, read through its terminal's own buffer."""

import asyncio
import time

from tests.server.support import PATIENCE

DESKTOP = {"viewport": {"width": 900, "height": 560}}
TABLET = {"viewport": {"width": 960, "height": 600}, "has_touch": True, "is_mobile": True}

_READ_THE_SCREEN = """async () => {
    const { terminal } = (await import("/static/page.js")).client;
    const { active } = terminal.buffer;
    const line = (_, y) => active.getLine(y).translateToString(false, 0, terminal.cols);
    const box = terminal.element.querySelector(".xterm-screen").getBoundingClientRect();
    return { lines: Array.from({ length: terminal.rows }, line), box: box.toJSON() };
}"""


class Tab:
    """`lines` are the terminal's rows, and `box` is its place in the window, as last looked at."""

    def __init__(self, page):
        self.page = page
        self.lines = []
        self.box = {}
        self._buttons = {}

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def size(self):
        return len(self.lines[0]), len(self.lines)

    async def look(self):
        screen = await self.page.evaluate(_READ_THE_SCREEN)
        self.lines, self.box = screen["lines"], screen["box"]

    async def until(self, condition, meanwhile=None):
        """Looks until the condition holds, calling `meanwhile` after each look that it does not."""
        deadline = time.monotonic() + PATIENCE
        await self.look()
        while not condition():
            assert time.monotonic() < deadline, f"Waited in vain.\n{self.text}"
            if meanwhile:
                await meanwhile()
            await asyncio.sleep(0.1)
            await self.look()

    def shows(self, *any_of):
        return any(words in self.text for words in any_of)

    async def sees(self, *any_of):
        await self.until(lambda: self.shows(*any_of))

    async def press(self, key, *then_sees):
        await self.page.keyboard.press(key)
        await self.sees(*then_sees)

    def point_at(self, words, beside=""):
        """The middle of the lowest place where these words are, in the window's pixels."""
        row = max(y for y, line in enumerate(self.lines) if words in line and beside in line)
        column = self.lines[row].index(words) + len(words) // 2
        box, (columns, rows) = self.box, self.size
        x = box["x"] + (column + 0.5) * box["width"] / columns
        return x, box["y"] + (row + 0.5) * box["height"] / rows

    async def tap(self, words, beside=""):
        await self.until(lambda: any(words in line and beside in line for line in self.lines))
        await self.page.touchscreen.tap(*self.point_at(words, beside))

    async def tap_key(self, name):
        if name not in self._buttons:
            self._buttons[name] = await self.page.get_by_role("button", name=name).bounding_box()
        box = self._buttons[name]
        await self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
