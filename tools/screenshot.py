"""Makes the README's picture from the real program: `python tools/screenshot.py`.

Block characters are drawn as rectangles, so the picture has no seams whatever the reader's fonts.
"""

import asyncio
import os
import re
import tempfile
from html import escape
from pathlib import Path

from racetui.storage.content.game_request import Request, prepare
from racetui.storage.content.library import Library
from racetui.storage.paths import Home
from racetui.storage.saves.open_game import start
from racetui.ui.app import RacetuiApp
from racetui.ui.screens.play.screen import PlayScreen

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "race.svg"
COLUMNS, ROWS = 120, 40
WIDTH, HEIGHT = 9, 18
SEED = 3

# Left, top, width and height, in eighths of a cell.
BLOCKS = {glyph: (0, 8 - n, 8, n) for n, glyph in enumerate("▁▂▃▄▅▆▇█", 1)} | {
    "▀": (0, 0, 8, 4),
    "▔": (0, 0, 8, 1),
    "▌": (0, 0, 4, 8),
    "▐": (4, 0, 4, 8),
    "▗": (4, 4, 4, 4),
    "▖": (0, 4, 4, 4),
    "▝": (4, 0, 4, 4),
    "▘": (0, 0, 4, 4),
}


def rectangle(x, y, width, height, colour):
    box = f'x="{x * WIDTH:g}" y="{y * HEIGHT:g}" width="{width * WIDTH:g}"'
    return f'<rect {box} height="{height * HEIGHT:g}" fill="{colour}"/>'


def shapes(x, y, text, style):
    ink = style.color.get_truecolor().hex
    yield rectangle(x, y, len(text), 1, style.bgcolor.get_truecolor().hex)
    for column, glyph in enumerate(text, x):
        if glyph in BLOCKS:
            left, top, width, height = (eighths / 8 for eighths in BLOCKS[glyph])
            yield rectangle(column + left, y + top, width, height, ink)
    weight = ' font-weight="bold"' if style.bold else ""
    for word in re.finditer(f"[^ {''.join(BLOCKS)}]+", text):
        place = f'x="{(x + word.start()) * WIDTH}" y="{y * HEIGHT + 14}"'
        length = f'textLength="{len(word[0]) * WIDTH}"'
        yield f'<text {place} {length} fill="{ink}"{weight}>{escape(word[0])}</text>'


def svg(strips):
    parts = []
    for y, strip in enumerate(strips):
        x = 0
        for segment in strip.simplify():
            parts += shapes(x, y, segment.text, segment.style)
            x += segment.cell_length
    size = f'viewBox="0 0 {COLUMNS * WIDTH} {ROWS * HEIGHT}" shape-rendering="crispEdges"'
    font = 'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15"'
    return "\n".join(
        [f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font}>', *parts, "</svg>\n"]
    )


async def main(library):
    opened = start(prepare(library, Request()), SEED)
    game = opened.game
    game.run()
    while not (game.turn > 2 and game.state.on_curve and game.prompt().title.startswith("Pass ")):
        game.choose(game.prompt().default)
        game.run()
    app = RacetuiApp(library, lambda: PlayScreen(opened))
    async with app.run_test(size=(COLUMNS, ROWS)) as pilot:
        app.screen.playback.news = 0
        app.screen.redraw()
        await pilot.pause()
        PICTURE.write_text(svg(app.screen._compositor.render_strips()), encoding="utf-8")


if __name__ == "__main__":
    os.environ["COLORTERM"] = "truecolor"
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Library(Home(Path(scratch)))))
