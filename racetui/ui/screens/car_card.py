"""A car as a card to pick: its picture, its strengths as bars, and the cards in its hand."""

from functools import partial

from textual.geometry import Region

from racetui.games.car.view import CarView, RaceView
from racetui.ui.boards.car import cars
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Line, Span
from racetui.ui.theme.palette import Colour, Palette, blend
from racetui.ui.widgets.cards.boxes import fit_side_by_side, paint_row
from racetui.ui.widgets.cards.card import Card

_PIPS, _PIP_WIDTH = 6, 2
_LABEL_WIDTH = 10


def car_card(car: CarView, who: str, palette: Palette, key: str = "") -> Card:
    """`who` is its letter, which gives it its colour. `key` is painted on its roof."""
    strengths = {"Passing": car.savvy, "Straights": car.speed, "Curves": car.tech, "Hull": car.hull}
    bars = [_bar(name, points, palette) for name, points in strengths.items()]
    picture = partial(_paint_portrait, car.size, key or " ", palette.paint(who))
    gear = [Span(", ".join(dict.fromkeys(car.gear)), palette.dim)]
    return Card(car.name, [*bars, gear], "", car.temperament, key, picture=picture, picture_rows=3)


def paint_hand(canvas: Canvas, area: Region, car: CarView, view: RaceView) -> None:
    """The car's cards, none of them chosen: in a row if they fit, and else one to a line."""
    texts, blue = {card.name: card.text for card in view.manoeuvres}, canvas.palette.inks[2]
    cards = [Card(name, text=texts[name], colour=blue) for name in dict.fromkeys(car.hand)]
    if fit_side_by_side(cards, area.width):
        paint_row(canvas, area, cards, cursor=-1)
        return
    for y, card in zip(area.line_range, cards, strict=False):
        x = canvas.text(area.x + 1, y, f"{card.title} ", blue, bold=True)
        canvas.text(x, y, card.text, width=area.right - x)


def _bar(name: str, points: int, palette: Palette) -> Line:
    full = min(points, _PIPS)
    empty = "▆" if palette.blocks and not palette.few_colours else "·"
    return [
        Span(name.ljust(_LABEL_WIDTH), palette.dim),
        Span("▆" * _PIP_WIDTH * full, palette.good if points > _PIPS // 2 else palette.text),
        Span(
            empty * _PIP_WIDTH * (_PIPS - full),
            blend(palette.line, palette.page, 0.5) if empty == "▆" else palette.line,
        ),
    ]


def _paint_portrait(size: int, number: str, paint: Colour, canvas: Canvas) -> None:
    canvas.fill(0, 0, canvas.width, canvas.height, canvas.palette.road)
    sprite = (cars.LARGE if canvas.palette.blocks else cars.LINE_ART)[size - 1]
    cars.paint_car(canvas, canvas.width // 2, 1, sprite, number, paint)
