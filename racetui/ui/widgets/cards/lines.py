"""Cards one to a line, where there is no room for boxes."""

from collections.abc import Sequence
from math import ceil

from rich.cells import cell_len
from textual.geometry import Region

from racetui.ui.drawing.canvas import Canvas, pad
from racetui.ui.drawing.spans import Span, length, write
from racetui.ui.widgets.cards.card import (
    NARROWEST,
    SHORTEST_BAR,
    Bar,
    Card,
    Painted,
    fact_columns,
    facts_in_a_line,
    facts_width,
    ground_of,
)

_SHORTEST_TITLE, _LONGEST_TITLE = 13, 26


def list_rows(cards: Sequence[Card], width: int, most: int) -> int:
    """The rows that cards take one to a line. More than `most` go in columns."""
    return ceil(len(cards) / _columns(cards, width, most))


def _title_width(cards: Sequence[Card]) -> int:
    keys = max(cell_len(card.key) for card in cards)
    return keys + min(max(cell_len(card.title) for card in cards), _LONGEST_TITLE) + 4


def _columns(cards: Sequence[Card], width: int, rows: int) -> int:
    """How many columns a list has. In narrow ones, each card shows only its first fact."""
    cell = min(_title_width(cards), NARROWEST + 4) + sum(fact_columns(cards)[:1])
    return max(min(ceil(len(cards) / max(rows, 1)), width // cell), 1)


def paint_list(canvas: Canvas, area: Region, cards: Sequence[Card], cursor: int) -> Painted:
    """Paints cards one to a line, down each column in turn. A long list scrolls."""
    palette, columns = canvas.palette, _columns(cards, area.width, area.height)
    rows = max(min(ceil(len(cards) / columns), area.height), 1)
    in_view = min(rows * columns, len(cards))
    first = max(min(cursor - in_view // 2, len(cards) - in_view), 0)
    width, keys = area.width // columns, max(cell_len(card.key) for card in cards)
    is_brief = columns > 1 and _title_width(cards) + facts_width(cards) > width
    facts = sum(fact_columns(cards)[:1]) if is_brief else facts_width(cards) - SHORTEST_BAR
    titles = max(min(_title_width(cards), width - facts), _SHORTEST_TITLE)
    places, is_whole = {}, False
    for index, card in enumerate(cards[first : first + in_view], first):
        column, row = divmod(index - first, rows)
        place = places[index] = Region(area.x + column * width, area.y + row, width, 1)
        is_chosen, key = index == cursor, f" {card.key:>{keys}} "
        canvas.fill(*place, ground_of(palette, is_chosen))
        title = pad(card.title, titles - len(key) - 1)
        if is_chosen:
            x = canvas.badge(place.x, place.y, key + title, palette.accent) + 1
        else:
            x = canvas.text(place.x, place.y, key, palette.accent, bold=True)
            x = canvas.text(x, place.y, title, card.colour, bold=True) + 1
        room, text = place.right - x, " ".join(card.text.split())
        if is_brief:
            line = next((fact for fact in card.facts if not isinstance(fact, Bar)), [])
        else:
            line = facts_in_a_line(cards, card, _room_for_facts(cards, room), palette)
        if room - length(line) >= min(cell_len(text), NARROWEST) and not is_brief:
            line = [*line, Span(text, palette.text if is_chosen else palette.dim)]
            is_whole |= is_chosen and length(line) <= room and card.title in title
        write(canvas, x, place.y, line, room)
    if first:
        canvas.text(area.right - 1, area.y, "▲", palette.accent)
    if first + in_view < len(cards):
        canvas.text(area.right - 1, area.y + rows - 1, "▼", palette.accent)
    return Painted(places, is_whole)


def _room_for_facts(cards: Sequence[Card], room: int) -> int:
    """The columns of a line for its facts. Bars grow only into what the texts do not need."""
    least = facts_width(cards)
    if room - least < NARROWEST:
        return room
    return max(room - max(cell_len(card.text) for card in cards) - 1, least)
