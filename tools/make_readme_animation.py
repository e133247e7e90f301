"""Records the README's animation, docs/race.gif, from the real play screen.

    uv run --with pillow python tools/make_readme_animation.py

It shows the last two turns of the first seeded one-lap race in which the player, who follows the
coach's advice, is under attack and comes from behind to win. It needs the font DejaVu Sans Mono.
"""

import asyncio
import os
import sys
import tempfile
from functools import cache
from math import inf
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from rich.cells import cell_len

from racetui.session.local import session_of
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.content.library import Library
from racetui.storage.paths import Home
from racetui.storage.saves.open_game import start
from racetui.ui.app import RacetuiApp
from racetui.ui.screens.play.question_screen import TIME_TO_NOTICE
from racetui.ui.screens.play.screen import PlayScreen

ANIMATION = Path(__file__).resolve().parent.parent / "docs" / "race.gif"
PLAYER = "A"
TURNS_SHOWN = 2
LEAST_CARS = 5
SEEDS = range(1, 61)
COLUMNS, ROWS = 120, 38
CELL_WIDTH, CELL_HEIGHT = 8, 16
FRAME_SECONDS = 0.08
READING_SECONDS = 2.0
GLANCE_SECONDS = 0.7

# The parts of a cell that each block fills: left, top, right and bottom, in eighths. A font would
# leave seams between them.
QUARTERS = {
    (0, 0, 4, 4): "▘▀▌▚▛▜▙",
    (4, 0, 8, 4): "▝▀▐▞▛▜▟",
    (0, 4, 4, 8): "▖▌▞▛▙▟",
    (4, 4, 8, 8): "▗▐▚▜▙▟",
}
BLOCKS = {
    **{glyph: [(0, 8 - n, 8, 8)] for n, glyph in enumerate("▁▂▃▄▅▆▇█", 1)},
    **{glyph: [(0, 0, n, 8)] for n, glyph in enumerate("▏▎▍▌▋▊▉", 1)},
    **{
        glyph: [part for part, glyphs in QUARTERS.items() if glyph in glyphs]
        for glyph in "".join(QUARTERS.values())
    },
    "▔": [(0, 0, 8, 0.5)],
}


@cache
def cell_image(glyph, style):
    paper, ink = style.bgcolor.get_truecolor(), (style.color or style.bgcolor).get_truecolor()
    image = Image.new("RGB", (CELL_WIDTH, CELL_HEIGHT), paper)
    if glyph in BLOCKS:
        for part in BLOCKS[glyph]:
            scaled = zip(part, (CELL_WIDTH, CELL_HEIGHT) * 2, strict=True)
            image.paste(ink, [round(eighths * pixels / 8) for eighths, pixels in scaled])
    else:
        font = ImageFont.truetype(f"DejaVuSansMono{'-Bold' if style.bold else ''}.ttf", 13.3)
        ImageDraw.Draw(image).text((0, 12), glyph, ink, font, anchor="ls")
    return image


def screen_image(screen):
    image = Image.new("RGB", (COLUMNS * CELL_WIDTH, ROWS * CELL_HEIGHT))
    for y, strip in enumerate(screen._compositor.render_strips()):
        x = 0
        for segment in strip:
            for glyph in segment.text:
                image.paste(cell_image(glyph, segment.style), (x * CELL_WIDTH, y * CELL_HEIGHT))
                x += cell_len(glyph)
    return image


class SteppedScreen(PlayScreen):
    """The play screen with no clock or result screen, so that frames can be taken one by one."""

    def start_clock(self):
        pass

    def show_result(self):
        pass


def race_until(turn, library, seed):
    """A race that has been played as the coach advises, up to the given turn or to its end."""
    opened = start(prepare(library, Request(laps=1)), seed)
    game, coach = opened.game, session_of(opened)
    game.run()
    while game.turn < turn and not game.journal.result:
        game.choose(coach.advice().option)
        game.run()
    return session_of(opened)


def view_of(session):
    return session.journal.view_after(len(session.journal.entries))


def close_finish(library, seed):
    """A race at the first turn to be shown, or None if its finish is not worth showing."""
    ended = race_until(inf, library, seed)
    if view_of(ended).pack[:1] != (PLAYER,) or len(view_of(ended).pack) < LEAST_CARS:
        return None
    last_turn = view_of(ended).turn
    race = race_until(last_turn - TURNS_SHOWN + 1, library, seed)
    cars = view_of(race).cars.values()
    is_attacked = any(car.target == PLAYER for car in cars)
    is_behind = view_of(race_until(last_turn, library, seed)).pack[0] != PLAYER
    return race if is_attacked and is_behind else None


async def record(library):
    """Each frame, with the seconds that it is shown for."""
    race = next(filter(None, (close_finish(library, seed) for seed in SEEDS)), None)
    if race is None:
        sys.exit(f"None of the first {len(SEEDS)} seeds has a close finish.")
    screen = SteppedScreen(race)
    frames = []
    async with RacetuiApp(library, lambda: screen).run_test(size=(COLUMNS, ROWS)) as pilot:

        async def take(seconds):
            screen.redraw()
            await pilot.pause(0)
            frames.append((screen_image(screen), seconds))

        while not screen.is_over:
            if question := screen.questions.prompt_view:
                advised = screen.session.advice().option
                await take(READING_SECONDS)
                await pilot.pause(TIME_TO_NOTICE)
                await pilot.press("right")
                await take(GLANCE_SECONDS)
                question.point_at(advised)
                await take(READING_SECONDS)
                await pilot.press("enter")
            else:
                screen.tick(FRAME_SECONDS)
                await take(FRAME_SECONDS)
        await take(READING_SECONDS)
    return frames


def save(frames):
    """Writes the GIF. Its frames share one palette, so that each stores only what has changed."""
    images = [image for image, _ in frames]
    samples = images[::8]
    sheet = Image.new("RGB", (images[0].width, images[0].height * len(samples)))
    for index, image in enumerate(samples):
        sheet.paste(image, (0, index * image.height))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1)
    first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images)
    durations = [round(1000 * seconds) for _, seconds in frames]
    first.save(ANIMATION, save_all=True, append_images=rest, duration=durations, loop=0)
    print(f"{ANIMATION.name}: {sum(durations) / 1000:.0f} s, {ANIMATION.stat().st_size // 1000} kB")


if __name__ == "__main__":
    os.environ["COLORTERM"] = "truecolor"
    with tempfile.TemporaryDirectory() as scratch:
        save(asyncio.run(record(Library(Home(Path(scratch))))))
