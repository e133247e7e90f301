"""Records the README's animation, docs/race.gif, from the real play screen.

    uv run --with pillow python tools/make_readme_animation.py

It shows the last turn of the first seeded race that the player, who follows the coach's advice,
wins with a shot. It needs the font DejaVu Sans Mono.
"""

import asyncio
import os
import tempfile
from functools import cache
from itertools import count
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
LAST_TURN = 12
LEAST_CARS = 5
COLUMNS, ROWS = 120, 40
CELL_WIDTH, CELL_HEIGHT = 8, 16
FRAME_SECONDS = 0.1
READING_SECONDS = 1.8

# Left, top, width and height, in eighths of a cell. A font would leave seams between these.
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


@cache
def cell_image(glyph, style):
    image = Image.new("RGB", (CELL_WIDTH, CELL_HEIGHT), style.bgcolor.get_truecolor())
    ink = style.color.get_truecolor()
    if glyph in BLOCKS:
        left, top, width, height = BLOCKS[glyph]
        across, down = CELL_WIDTH // 8, CELL_HEIGHT // 8
        image.paste(
            ink, (left * across, top * down, (left + width) * across, (top + height) * down)
        )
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
    opened = start(prepare(library, Request(edition=2)), seed)
    game, coach = opened.game, session_of(opened)
    game.run()
    while game.turn < turn and not game.journal.result:
        game.choose(coach.advice().option)
        game.run()
    return session_of(opened)


def is_won_with_a_shot(library, seed):
    last_turn = race_until(LAST_TURN, library, seed)
    running = [car.who for car in standings(last_turn) if not car.out]
    if len(running) < LEAST_CARS or PLAYER not in running[1:]:
        return False
    if not str(last_turn.advice().option).startswith("shoot"):
        return False
    return standings(race_until(inf, library, seed))[0].who == PLAYER


def standings(session):
    return session.journal.view_after(len(session.journal.entries)).standings()


async def record(library):
    """Each frame, with the seconds that it is shown for."""
    seed = next(seed for seed in count(1) if is_won_with_a_shot(library, seed))
    screen = SteppedScreen(race_until(LAST_TURN, library, seed))
    frames = []
    async with RacetuiApp(library, lambda: screen).run_test(size=(COLUMNS, ROWS)) as pilot:

        async def take(seconds):
            screen.redraw()
            await pilot.pause(0)
            frames.append((screen_image(screen), seconds))

        while not screen.is_over:
            if question := screen.questions.prompt_view:
                await take(READING_SECONDS)
                question.point_at(screen.session.advice().option)
                await take(READING_SECONDS)
                await pilot.pause(TIME_TO_NOTICE)
                await pilot.press("enter")
            else:
                screen.tick(FRAME_SECONDS)
                await take(FRAME_SECONDS)
        await take(2 * READING_SECONDS)
    return frames


def save(frames):
    """Writes the GIF. Its frames share one palette, so that each stores only what has changed."""
    images = [image for image, _ in frames]
    samples = images[::20]
    sheet = Image.new("RGB", (images[0].width, images[0].height * len(samples)))
    for index, image in enumerate(samples):
        sheet.paste(image, (0, index * image.height))
    palette = sheet.quantize(127, Image.Quantize.MAXCOVERAGE, kmeans=1)
    first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images)
    durations = [round(1000 * seconds) for _, seconds in frames]
    first.save(ANIMATION, save_all=True, append_images=rest, duration=durations, loop=0)
    print(f"{ANIMATION.name}: {sum(durations) / 1000:.0f} s, {ANIMATION.stat().st_size // 1000} kB")


if __name__ == "__main__":
    os.environ["COLORTERM"] = "truecolor"
    with tempfile.TemporaryDirectory() as scratch:
        save(asyncio.run(record(Library(Home(Path(scratch))))))
