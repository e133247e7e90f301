"""The plan panel: a prompt whose options combine a call, a manoeuvre and a number of dice."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.cells import cell_len
from textual.geometry import Region

from racetui.engine.prompts import Offer, percent
from racetui.engine.questions import Option
from racetui.session.plan import HARMS, PlanBuilder, chance_of_safety, is_over_the_limit
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Line, Span, length, write
from racetui.ui.key_labels import KeyLabels
from racetui.ui.screens.play.prompt_view import PromptView, chance_colour
from racetui.ui.theme.palette import Colour, Palette

CALL, MANOEUVRE, DICE = range(3)
_KEYS = ("←→", "m", "↑↓")
_ARROWS = {"left": (CALL, -1), "right": (CALL, 1), "down": (DICE, -1), "up": (DICE, 1)}
_CYCLING_KEYS = {"m": 1, "tab": 1, "M": -1, "shift+tab": -1}
_ROWS_BELOW = 2
"""One for the outcomes, and one for the note."""
_ROOMY = 6
"""The spare rows of a screen that has room for two lines of details."""
_FEW = 4
"""A row of more values than this has no room for a Hold's odds."""
_BAR_WIDTH = 20
_SETBACKS = (*HARMS, "lose lengths")
_NO_CHANGE = ("stay", "safe")


@dataclass
class PlanView(PromptView):
    """Shows a plan as rows of values, and plays it on Enter.

    Each row has keys of its own, so there is no cursor to move between them.
    """

    def __post_init__(self) -> None:
        self._builder = PlanBuilder(self.prompt)
        self._detail_rows = 1
        super().__post_init__()

    def point_at(self, option: Option) -> None:
        super().point_at(option)
        self._builder.start_from(self.offer)

    def key_labels(self) -> KeyLabels:
        return {"enter": "go"}

    def typed(self, key: str) -> Option | None:
        """Stakes as many dice as a digit says, or the nearest amount. Only Enter plays the plan."""
        if key in _CYCLING_KEYS:
            values = self._builder.values(MANOEUVRE)
            index = values.index(self.offer.parts[MANOEUVRE]) + _CYCLING_KEYS[key]
            self._choose(MANOEUVRE, values[index % len(values)])
        elif key.isdecimal():
            amounts = self._builder.values(DICE)
            self._choose(DICE, min(amounts, key=lambda amount: abs(int(amount) - int(key))))
        return None

    def move(self, key: str) -> None:
        row, step = _ARROWS[key]
        values = self._builder.values(row)
        index = values.index(self.offer.parts[row]) + step
        if row == CALL or 0 <= index < len(values):
            self._choose(row, values[index % len(values)])

    def clicked(self, x: int, y: int) -> Option | None:
        """A click changes a row. A click on what is already chosen plays the plan."""
        option = super().clicked(x, y)
        if option is None or option == self.option:
            return option
        self.point_at(option)
        return None

    def rows_needed(self, width: int, spare: int) -> int:
        """The panel's height, which is the same for every plan so that nothing jumps."""
        self._detail_rows = 2 if spare >= _ROOMY else 1
        return self._detail_rows + len(self.prompt.parts) + _ROWS_BELOW

    def paint(self, canvas: Canvas, area: Region) -> None:
        palette, y = canvas.palette, area.y + self._detail_rows
        self._paint_details(canvas, area)
        indent = max(map(cell_len, self.prompt.parts)) + 3
        for row, name in enumerate(self.prompt.parts):
            canvas.text(area.x, y + row, _KEYS[row], palette.accent, bold=True)
            x = canvas.text(area.x + cell_len(_KEYS[row]) + 1, y + row, f"{name} ", palette.dim)
            self._paint_row(canvas, Region(x, y + row, area.right - x, 1), row, area.x + indent)
        y += len(self.prompt.parts)
        write(canvas, area.x, y, _outcomes(self.offer, palette, area.width), area.width)
        note, colour = (
            self.offer.note,
            palette.bad if is_over_the_limit(self.offer) else palette.dim,
        )
        canvas.text(area.x, y + 1, note[:1].upper() + note[1:], colour, width=area.width)

    def _choose(self, row: int, value: str) -> None:
        super().point_at(self._builder.choose(row, value).option)

    def _details(self) -> list[str]:
        """The details that fit. With one row, the second may go, since the board shows it."""
        details = super()._details()
        if len(details) > self._detail_rows and cell_len(joined := " ".join(details)) <= 76:
            return [joined]
        return details[: self._detail_rows]

    def _paint_row(self, canvas: Canvas, place: Region, row: int, aligned_at: int) -> None:
        """Paints one row's values, lined up with the others' if they fit, or else scrolling."""
        palette, builder = canvas.palette, self._builder
        offers = [builder.offer_with(row, value) for value in builder.values(row)]
        chances, odds = zip(*(self._odds(offer, row, offers) for offer in offers), strict=True)
        names = _fitted([offer.parts[row] for offer in offers], odds, place.width)
        if row == DICE:
            names = [f"+{each.parts[row]}{'!' * is_over_the_limit(each)}" for each in offers]
        cells = [f" {name} " for name in names]
        widths = [cell_len(cell + figure) for cell, figure in zip(cells, odds, strict=True)]
        x = max(min(aligned_at, place.right - sum(widths)), place.x)
        first, chosen = 0, offers.index(self.offer)
        while first < chosen and sum(widths[first : chosen + 1]) > place.width:
            first += 1
        if first:
            canvas.text(x - 1, place.y, "◀", palette.accent)
        for index, offer in enumerate(offers[first:], first):
            if x + widths[index] > place.right + 1:
                canvas.text(place.right, place.y, "▶", palette.accent)
                return
            self._places.append((Region(x, place.y, widths[index], 1), offer))
            if index == chosen:
                x = canvas.badge(x, place.y, cells[index] + odds[index], palette.accent)
                continue
            changes_call = row != CALL and offer.parts[CALL] != self.offer.parts[CALL]
            x = canvas.text(x, place.y, cells[index], palette.dim if changes_call else None)
            x = canvas.text(x, place.y, odds[index], chance_colour(chances[index], palette))

    def _odds(self, offer: Offer, row: int, in_row: list[Offer]) -> tuple[float, str]:
        """An offer's chance, and its words. Under attack, a Hold or a Push shows how safe it is."""
        chance, is_attacked = self._chance(offer), chance_of_safety(self.prompt.offers[0]) < 0.995
        is_defence = chance is None or (offer.parts[CALL] == "Push" and not self.advice)
        if is_attacked and is_defence and (row == DICE or len(in_row) <= _FEW):
            return chance_of_safety(offer), f"{percent(chance_of_safety(offer))} safe "
        return (1.0, "") if chance is None else (chance, f"{percent(chance)} ")


def _fitted(names: list[str], odds: Sequence[str], width: int) -> list[str]:
    """The names in full or, if they are too wide, less "Hold, " and the name of an only gun."""
    if cell_len("".join([*names, *odds])) + 2 * len(names) <= width:
        return names
    guns = [name for name in names if name.startswith("Fire ")]
    return ["Fire" if guns == [name] else name.removeprefix("Hold, ") for name in names]


def _outcomes(offer: Offer, palette: Palette, width: int) -> Line:
    """What a plan may come to, after a bar of the shares if there is room.

    Where there is too little, the least likely outcomes that do no harm are left out.
    """
    shown = dict(offer.outcomes)
    while length(words := _in_words(shown, palette)) > width + 2 and shown.keys() - HARMS:
        del shown[min((each for each in shown if each not in HARMS), key=shown.__getitem__)]
    if width < 100 or length(words) + _BAR_WIDTH + 2 > width:
        return words
    bar, reached = [], 0.0
    for outcome, chance in offer.outcomes:
        colour, glyph = _look(outcome, palette)
        cells = round((reached + chance) * _BAR_WIDTH) - round(reached * _BAR_WIDTH)
        bar.append(Span(glyph * cells, colour))
        reached += chance
    return [*bar, Span("  ", palette.text), *words]


def _in_words(chances: dict[str, float], palette: Palette) -> Line:
    words = []
    for outcome, chance in chances.items():
        colour = _look(outcome, palette)[0]
        words += [Span(f"{percent(chance)} ", colour, bold=True), Span(f"{outcome}  ", colour)]
    return words


def _look(outcome: str, palette: Palette) -> tuple[Colour, str]:
    """The colour and the glyph of an outcome: a gain, no change, or a setback."""
    if outcome in _SETBACKS:
        return palette.bad, "×"
    return (palette.text, "·") if outcome.startswith(_NO_CHANGE) else (palette.good, "■")
