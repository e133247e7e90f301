"""The view of a prompt in the question panel: its options, their odds, and the cursor."""

from dataclasses import dataclass, field
from math import ceil

from rich.cells import cell_len
from textual.geometry import Region

from racetui.engine.prompts import Advice, Offer, Prompt, percent
from racetui.engine.questions import Option
from racetui.session.plan import is_over_the_limit
from racetui.ui.drawing.canvas import Canvas, pad
from racetui.ui.key_labels import KeyLabels
from racetui.ui.theme.palette import Colour, Palette

AMOUNT_WIDTH = 5
MOST_GRID_ROWS = 5
_WIDEST_LABEL, _SHORTENED_LABEL = 28, 20
_WRECKED = "wrecked"


@dataclass
class PromptView:
    """Draws options one to a row where there is room, or else in a grid. Amounts make one row."""

    prompt: Prompt
    cursor: int = 0
    advice: Advice | None = None
    refusal: str = ""
    """Why Enter cannot answer just now, if it cannot."""
    _columns: int = 1
    _places: list[tuple[Region, Offer]] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.point_at(self.prompt.default)

    @property
    def offer(self) -> Offer:
        return self.prompt.offers[self.cursor]

    @property
    def option(self) -> Option:
        return self.offer.option

    def point_at(self, option: Option) -> None:
        self.cursor = [offer.option for offer in self.prompt.offers].index(option)

    def key_labels(self) -> KeyLabels:
        """What the key bar says of Enter and the arrows."""
        numbers = [each for each in map(self.prompt.number, self.prompt.offers) if len(each) == 1]
        return {"enter": (f"{numbers[0]}-{numbers[-1]} or enter" if numbers else "enter", "choose")}

    def typed(self, key: str) -> Option | None:
        offers = self.prompt.offers
        return next((offer.option for offer in offers if self.prompt.number(offer) == key), None)

    def clicked(self, x: int, y: int) -> Option | None:
        return next((offer.option for place, offer in self._places if place.contains(x, y)), None)

    def move(self, key: str) -> None:
        count = len(self.prompt.offers)
        row = self._columns if self._columns < count else 1
        step = {"left": -1, "right": 1, "up": -row, "down": row}[key]
        if self.prompt.is_amount:
            step = 1 if key in ("right", "up") else -1
        if 0 <= self.cursor + step < count:
            self.cursor += step
        elif not self.prompt.is_amount:
            self.cursor = 0 if step > 0 and self.cursor == count - 1 else count - 1

    def rows_needed(self, width: int, spare: int) -> int:
        """How many rows the prompt takes, given that `spare` rows cost nothing."""
        above = len(self._details())
        if self.prompt.is_amount:
            return above + 1 + self._has_chances + self._has_notes + self._may_wreck
        count = len(self.prompt.offers)
        if above + count <= spare:
            return above + count
        return above + min(ceil(count / self._fit(width)), MOST_GRID_ROWS) + self._has_notes

    def paint(self, canvas: Canvas, area: Region) -> None:
        area = self._paint_details(canvas, area)
        if not self.prompt.is_amount and len(self.prompt.offers) <= area.height:
            self._paint_list(canvas, area)
            return
        if self._has_notes:
            area = area.shrink((0, 0, 1, 0))
            canvas.text(area.x, area.bottom, self._consequences(), width=area.width)
        (self._paint_amounts if self.prompt.is_amount else self._paint_grid)(canvas, area)

    @property
    def chance_of(self) -> str:
        """What the percentages are chances of, if there are any."""
        if not self._has_chances:
            return ""
        if self.advice:
            return "Winning the game"
        return self.prompt.leading_outcome or self.prompt.chance_of

    @property
    def _has_chances(self) -> bool:
        return any(self._chance(offer) is not None for offer in self.prompt.offers)

    @property
    def _has_notes(self) -> bool:
        return any(offer.note or offer.outcomes for offer in self.prompt.offers)

    @property
    def _may_wreck(self) -> bool:
        """Whether amounts need a row for the chance of a wreck, which matters more than safety."""
        return any(_WRECKED in dict(offer.outcomes) for offer in self.prompt.offers)

    def _chance(self, offer: Offer) -> float | None:
        if self.advice:
            return self.advice.chances.get(offer.option)
        leading = self.prompt.leading_outcome
        return dict(offer.outcomes).get(leading) if leading else offer.chance

    def _details(self) -> list[str]:
        if self.advice:
            # An amount's first detail is its pool. Other details describe odds that are now hidden.
            pool = self.prompt.details[: self.prompt.is_amount]
            return [*pool, f"Ace: {self.advice.reason}"]
        return list(self.prompt.details)

    def _paint_details(self, canvas: Canvas, area: Region) -> Region:
        """Begins a new painting with the lines above the options. Returns the room left."""
        palette = canvas.palette
        self._places.clear()
        details = self._details()
        for y, line in enumerate(details, area.y):
            is_advice = line.startswith(("Ace: ", "Coach: "))
            canvas.text(
                area.x, y, line, palette.accent if is_advice else palette.dim, width=area.width
            )
        return area.shrink((len(details), 0, 0, 0))

    def _consequences(self, offer: Offer | None = None) -> str:
        """The outcomes and the note of an offer, or else of the one at the cursor."""
        offer = offer or self.offer
        chances = dict(offer.outcomes)
        if self.prompt.leading_outcome:
            chances.pop(self.prompt.leading_outcome, None)
            if offer.chance is not None:
                chances[self.prompt.chance_of] = offer.chance
        outcomes = [f"{label} {percent(chance)}" for label, chance in chances.items()]
        return " · ".join(filter(None, [*outcomes, offer.note]))

    def _cell_width(self, widest_label: int = _WIDEST_LABEL) -> int:
        label = min(max(cell_len(offer.label) for offer in self.prompt.offers), widest_label)
        return label + 4 + 5 * self._has_chances

    def _fit(self, width: int) -> int:
        """How many columns the grid has. Labels are cut shorter if it would otherwise scroll."""
        for label in (_WIDEST_LABEL, _SHORTENED_LABEL):
            columns = max((width + 1) // (self._cell_width(label) + 1), 2)
            if columns * MOST_GRID_ROWS >= len(self.prompt.offers):
                break
        return columns

    def _paint_list(self, canvas: Canvas, area: Region) -> None:
        """One offer to a row. If the chosen one's is cut short, a spare row has it in full."""
        self._columns = 1
        width, count = self._cell_width(), len(self.prompt.offers)
        for index, offer in enumerate(self.prompt.offers):
            y = area.y + index
            self._paint_offer(canvas, index, Region(area.x, y, width, 1))
            self._places.append((Region(area.x, y, area.width, 1), offer))
            x = area.x + width + 1
            if self._has_chances and area.width > 100:
                if (chance := self._chance(offer)) is not None:
                    canvas.bar(x, y, 10, chance, chance_colour(chance, canvas.palette))
                x += 11
            colour = canvas.palette.text if index == self.cursor else canvas.palette.dim
            told, room = self._consequences(offer), area.right - x - 1
            if index == self.cursor and cell_len(told) > room and area.height > count:
                canvas.text(area.x + 1, area.y + count, told, colour, width=area.width - 1)
            canvas.text(x + 1, y, told, colour, width=room)

    def _paint_grid(self, canvas: Canvas, area: Region) -> None:
        count = len(self.prompt.offers)
        columns = self._columns = ceil(count / ceil(count / self._fit(area.width)))
        pitch = min((area.width + 1) // columns, self._cell_width() + 3)
        first_row = max(self.cursor // columns - area.height + 1, 0)
        shown = range(first_row * columns, min((first_row + area.height) * columns, count))
        for index in shown:
            row, column = divmod(index, columns)
            width = min(pitch - 1, self._cell_width())
            place = Region(area.x + column * pitch, area.y + row - first_row, width, 1)
            self._paint_offer(canvas, index, place)
        if shown.stop < count:
            canvas.text(area.right, area.bottom - 1, "▼", canvas.palette.accent)
        if shown.start:
            canvas.text(area.right, area.y, "▲", canvas.palette.accent)

    def _paint_offer(self, canvas: Canvas, index: int, place: Region) -> None:
        palette, offer = canvas.palette, self.prompt.offers[index]
        self._places.append((place, offer))
        chance = self._chance(offer)
        key = f" {offer.key or (index + 1 if index < 9 else '·')} "
        odds = f"{'' if chance is None else percent(chance):>4} " if self._has_chances else ""
        label = pad(offer.label, place.width - len(key) - len(odds) - 1) + " "
        if index == self.cursor:
            canvas.badge(place.x, place.y, key + label + odds, palette.accent)
            return
        x = canvas.text(place.x, place.y, key, palette.accent, bold=True)
        x = canvas.text(x, place.y, label)
        canvas.text(x, place.y, odds, chance_colour(chance or 0, palette))

    def _paint_amounts(self, canvas: Canvas, area: Region) -> None:
        palette, offers = canvas.palette, self.prompt.offers
        x = area.x + 1
        if self._has_chances:
            heading = "Win game" if self.advice else self.prompt.chance_of
            x = canvas.text(area.x, area.y + 1, heading, palette.dim, width=16) + 1
        if self._may_wreck:
            x = max(x, canvas.text(area.x, area.y + 2, _WRECKED.title(), palette.dim) + 1)
        room = max((area.right - x) // AMOUNT_WIDTH, 1)
        first = max(min(self.cursor - room // 2, len(offers) - room), 0)
        if first:
            canvas.text(x - 1, area.y, "◀", palette.accent)
        if first + room < len(offers):
            canvas.text(x + room * AMOUNT_WIDTH, area.y, "▶", palette.accent)
        for index, offer in enumerate(offers[first : first + room], first):
            self._places.append((Region(x, area.y, AMOUNT_WIDTH, 2), offer))
            chance = self._chance(offer)
            amount = f"{offer.option:>3}{'!' if is_over_the_limit(offer) else ' '} "
            odds = "" if chance is None else f"{percent(chance):>4} "
            if index == self.cursor:
                canvas.badge(x, area.y, amount, palette.accent)
                canvas.badge(x, area.y + 1, odds, palette.accent)
            else:
                canvas.text(x, area.y, amount, palette.accent, bold=True)
                canvas.text(x, area.y + 1, odds, chance_colour(chance or 0, palette))
            if self._may_wreck:
                risk = dict(offer.outcomes).get(_WRECKED, 0.0)
                canvas.text(
                    x, area.y + 2, f"{percent(risk):>4}", chance_colour(1 - 4 * risk, palette)
                )
            x += AMOUNT_WIDTH


def chance_colour(chance: float, palette: Palette) -> Colour:
    """The colour of a chance: good, middling or bad."""
    return palette.good if chance >= 0.6 else palette.text if chance >= 0.3 else palette.bad
