"""Cards in boxes: side by side, or stacked."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.geometry import Region

from racetui.ui.drawing.canvas import Canvas, cut, pad
from racetui.ui.drawing.spans import Line, Span, length, wrapped, write
from racetui.ui.theme.palette import Colour, Palette
from racetui.ui.widgets.cards.card import (
    NARROWEST,
    Bar,
    Card,
    Painted,
    facts_in_a_line,
    facts_width,
    ground_of,
)

BORDER_ROWS = 2
_WIDEST = 40
_LIGHT, _HEAVY = ("╭─╮", "│", "╰─╯"), ("┏━┓", "┃", "┗━┛")


def fit_side_by_side(cards: Sequence[Card], width: int) -> bool:
    """Whether these cards go in a row. Small ones, such as amounts, always do: the row scrolls."""
    least = _least_width(cards)
    return least < NARROWEST or least * len(cards) <= width


def rows_wanted(cards: Sequence[Card], width: int) -> int:
    """The rows in which every card is whole."""
    if fit_side_by_side(cards, width):
        return _height(cards, _card_width(cards, width), is_stacked=False)
    return len(cards) * _height(cards, width, is_stacked=True)


def _least_width(cards: Sequence[Card]) -> int:
    if any(card.text or card.picture for card in cards):
        return NARROWEST
    lines = (fact for card in cards for fact in card.facts if not isinstance(fact, Bar))
    words = max([*(cell_len(card.heading) for card in cards), *map(length, lines)])
    return words + 3 if words + 3 <= NARROWEST // 2 else NARROWEST


def _card_width(cards: Sequence[Card], width: int) -> int:
    least = _least_width(cards)
    return max(min(width // len(cards), _WIDEST if least == NARROWEST else least + 3), least)


def _inside(width: int) -> int:
    """The columns for words in a card. A narrow one does without its right margin."""
    return width - (3 if width < NARROWEST + 4 else 4)


def _height(cards: Sequence[Card], width: int, is_stacked: bool) -> int:
    palette, inside = Palette(), _inside(width)
    return BORDER_ROWS + max(
        card.picture_rows
        + len(_fact_lines(cards, card, inside, palette, is_stacked))
        + len(_text_lines(card, inside, palette.text))
        for card in cards
    )


def paint_row(canvas: Canvas, area: Region, cards: Sequence[Card], cursor: int) -> Painted:
    width = _card_width(cards, area.width)
    room = len(cards) if width * len(cards) <= area.width else (area.width - 2) // width
    first = max(min(cursor - room // 2, len(cards) - room), 0)
    left = area.x + (area.width - room * width) // 2
    places = {
        index: Region(left + (index - first) * width, area.y, width, area.height)
        for index in range(first, first + room)
    }
    if first:
        canvas.text(left - 1, area.y + 1, "◀", canvas.palette.accent)
    if first + room < len(cards):
        canvas.text(left + room * width, area.y + 1, "▶", canvas.palette.accent)
    return _paint_boxes(canvas, places, cards, cursor, is_stacked=False)


def paint_stack(canvas: Canvas, area: Region, cards: Sequence[Card], cursor: int) -> Painted:
    height = min(area.height // len(cards), _height(cards, area.width, is_stacked=True))
    places = {n: Region(area.x, area.y + n * height, area.width, height) for n in range(len(cards))}
    return _paint_boxes(canvas, places, cards, cursor, is_stacked=True)


def _paint_boxes(
    canvas: Canvas, places: dict[int, Region], cards: Sequence[Card], cursor: int, is_stacked: bool
) -> Painted:
    palette, is_whole = canvas.palette, True
    width, height = next(iter(places.values())).size
    inside = _inside(width)
    has_pictures = height >= _height(cards, width, is_stacked)
    for index, place in places.items():
        card, is_chosen = cards[index], index == cursor
        canvas.fill(*place, ground_of(palette, is_chosen))
        y = place.y + 1
        if card.picture and has_pictures:
            picture = Canvas(inside, card.picture_rows, palette)
            picture.fill(0, 0, inside, card.picture_rows, ground_of(palette, is_chosen))
            card.picture(picture)
            canvas.paste(place.x + 2, y, picture)
            y += card.picture_rows
        ink = palette.text if is_chosen else palette.dim
        facts = _fact_lines(cards, card, inside, palette, is_stacked)
        text, room = _text_lines(card, inside, ink), place.bottom - 1 - y - len(facts)
        fits = len(text) <= room
        if 0 < room < len(text):
            rest = "".join(span.text for line in text[room - 1 :] for span in line)
            text[room - 1] = [Span(_cut_at_a_word(rest, inside), ink)]
        for row, line in zip(range(y, place.bottom - 1), [*facts, *text], strict=False):
            write(canvas, place.x + 2, row, line, inside)
        x = _paint_border(canvas, place, card, is_chosen)
        if text and room <= 0 and is_stacked:
            words, columns = " ".join(card.text.split()), place.right - x - 4
            canvas.text(x, place.y, f" {_cut_at_a_word(words, columns)} ", ink)
            fits = cell_len(words) <= columns
        if is_chosen:
            is_whole = fits and cell_len(card.heading) <= width - 3
    return Painted(places, is_whole)


def _paint_border(canvas: Canvas, place: Region, card: Card, is_chosen: bool) -> int:
    """Paints a card's border, with its heading and tag. Returns the column after the heading."""
    palette, (x, y, width, height) = canvas.palette, place
    colour = palette.accent if is_chosen else card.colour or palette.line
    top, side, bottom = _HEAVY if is_chosen else _LIGHT
    for row, (left, across, right) in ((y, tuple(top)), (y + height - 1, tuple(bottom))):
        canvas.text(x, row, left + across * (width - 2) + right, colour)
    for row in range(y + 1, y + height - 1):
        canvas.text(x, row, side, colour)
        canvas.text(x + width - 1, row, side, colour)
    if card.tag:
        tag = f" {cut(card.tag, width - 4)} "
        ink = card.colour or (palette.text if is_chosen else palette.dim)
        canvas.text(x + width - 1 - cell_len(tag), y + height - 1, tag, ink)
    heading = pad(f" {card.heading}", min(cell_len(card.heading) + 2, width - 2))
    if is_chosen:
        return canvas.badge(x + 1, y, heading, palette.accent)
    after = canvas.text(x + 1, y, heading, bold=True)
    canvas.text(x + 2, y, card.key, palette.accent, bold=True)
    return after


def _cut_at_a_word(text: str, width: int) -> str:
    if cell_len(text.rstrip()) <= width:
        return text.rstrip()
    whole_words = cut(text, width + 1).rpartition(" ")[0].rstrip(",;:")
    return f"{whole_words}…" if whole_words else cut(text, width)


def _fact_lines(
    cards: Sequence[Card], card: Card, width: int, palette: Palette, is_stacked: bool
) -> list[Line]:
    """A card's facts: each on its own row or, in a stack that is wide enough, all on one."""
    if is_stacked and card.facts and facts_width(cards) <= width:
        return [facts_in_a_line(cards, card, width, palette)]
    return [fact.line(width, palette) if isinstance(fact, Bar) else fact for fact in card.facts]


def _text_lines(card: Card, width: int, colour: Colour) -> list[Line]:
    paragraphs = card.text.splitlines()
    return [line for each in paragraphs for line in wrapped([Span(each, colour)], width)]
