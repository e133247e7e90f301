"""The menu's logo: the name in large letters, over a pack of cars."""

from racetui.games.car.view import SectionView
from racetui.ui.boards.car import cars
from racetui.ui.boards.car.backdrop import paint_road
from racetui.ui.drawing.big_letters import SUNSET, paint_big
from racetui.ui.drawing.canvas import Canvas

_BLOCKS = (
    "▀▀▀▀▀▀▀▀  ██▀▀▀█▄ ▄█▀▀▀█▄ ▄█▀▀▀▀▀ ██▀▀▀▀▀ ▀▀▀██▀▀▀ ██   ██ ██  ▀▀▀▀▀▀▀▀",
    "   ▀▀▀▀▀  ██▄▄▄█▀ ██▄▄▄██ ██      ██▀▀▀▀     ██    ██   ██ ██  ▀▀▀▀▀   ",
    "      ▀▀  ██  ▀█▄ ██   ██ ▀█▄▄▄▄▄ ██▄▄▄▄▄    ██    ▀█▄▄▄█▀ ██  ▀▀      ",
)
_PLAIN = (
    r"________    ___      _      ____   ____  _____  .   .  .    ________",
    r"   _____   |___)    /_\    /      |__      |    |   |  |    _____   ",
    r"      __   |   \   /   \   \____  |____    |    \___/  |    __      ",
)
_PACK = (("F", 0.12, 2, 4), ("E", 0.27, 1, 1), ("D", 0.42, 3, 6), ("C", 0.58, 1, 2))
_LEADERS = (("B", 0.72, 2, 3), ("A", 0.87, 1, 3))
"""Each car's letter, how far across it is, its lane and its size."""

LOGO_HEIGHT = 3


def paint_logo(canvas: Canvas, y: int) -> None:
    palette = canvas.palette
    if canvas.width < len(_BLOCKS[0]):
        paint_big(canvas, y, "racetui")
        return
    for row, (line, colour) in enumerate(
        zip(_PLAIN if palette.ascii else _BLOCKS, SUNSET, strict=True)
    ):
        canvas.centred(y + row, line, colour if palette.is_dark else palette.accent, bold=True)


def paint_pack(canvas: Canvas) -> None:
    palette = canvas.palette
    road = paint_road(canvas, SectionView("", curve=True, lanes=3))
    sprites = cars.sprites_for(palette, is_roomy=canvas.width >= 110 and canvas.height >= 12)
    for place, (who, across, lane, size) in enumerate(reversed(_PACK + _LEADERS), 1):
        x = round(across * canvas.width)
        cars.paint_car(
            canvas, x, road.row(x, lane), sprites[size - 1], str(place), palette.paint(who)
        )
