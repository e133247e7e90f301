"""The plan panel: a prompt whose options combine a call, a manoeuvre and a number of dice."""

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
_SAFE = "safe "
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

    @property
    def chance_of(self) -> str:
        """What the figures are chances of. Empty if all are of being safe, as the rows say so."""
        return "" if all(map(self._shows_safety, self.prompt.offers)) else super().chance_of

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
        """The details that fit. A single row names the target or, for a Hold, the attackers."""
        details = super()._details()
        if len(details) > self._detail_rows and cell_len(joined := " ".join(details)) <= 76:
            return [joined]
        if self.offer.chance is None and self._is_attacked and not self._is_coached:
            return details[-self._detail_rows :]
        return details[: self._detail_rows]

    @property
    def _is_attacked(self) -> bool:
        return chance_of_safety(self.prompt.offers[0]) < 0.995

    @property
    def _is_coached(self) -> bool:
        return any(each.startswith("Coach: ") for each in self.prompt.details)

    def _paint_row(self, canvas: Canvas, place: Region, row: int, aligned_at: int) -> None:
        """Paints one row's values, lined up with the others' if they fit, or else scrolling."""
        palette, builder = canvas.palette, self._builder
        offers = [builder.offer_with(row, value) for value in builder.values(row)]
        chances, figures = zip(*map(self._odds, offers), strict=True)
        names, odds = _fitted(offers, row, list(figures), place.width)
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

    def _odds(self, offer: Offer) -> tuple[float, str]:
        """An offer's chance, and its words. Under attack, a Hold or a Push shows how safe it is."""
        if self._shows_safety(offer):
            return chance_of_safety(offer), f"{percent(chance_of_safety(offer))} {_SAFE}"
        chance = self._chance(offer)
        return (1.0, "") if chance is None else (chance, f"{percent(chance)} ")

    def _shows_safety(self, offer: Offer) -> bool:
        is_push = offer.parts[CALL] == "Push" and not self.advice
        return self._is_attacked and (is_push or self._chance(offer) is None)


def _fitted(offers: list[Offer], row: int, odds: list[str], width: int) -> tuple[list[str], ...]:
    """A row's names and odds in full, or with as little left out as makes them fit.

    The words that repeat go first. Then, in a row that also has attacks, so do a Hold's odds.
    """
    names = [offer.parts[row] for offer in offers]
    guns = [name for name in names if name.startswith("Fire ")]
    shorter = [
        "Fire" if guns == [name] else name.removeprefix("Hold, ").removeprefix("Fire ")
        for name in names
    ]
    if all(each.endswith(_SAFE) for each in odds):
        fewer = [odds[0], *(each.removesuffix(_SAFE) for each in odds[1:])]
    else:
        pairs = zip(offers, odds, strict=True)
        fewer = ["" if offer.chance is None and _SAFE in each else each for offer, each in pairs]
    for way in ((names, odds), (shorter, odds), (names, fewer)):
        if cell_len("".join([*way[0], *way[1]])) + 2 * len(names) <= width:
            return way
    return shorter, fewer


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
