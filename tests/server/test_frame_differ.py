import pyte
from hypothesis import given, settings
from hypothesis import strategies as st

from racetui.server.worker.frame_differ import FrameDiffer

WIDTH, HEIGHT = 16, 2
STYLES = (
    "",
    "1",
    "1;44",
    "1;32;40",
    "1;7",
    "4;44",
    "7;38;5;9",
    "1;38;2;1;2;3;48;2;4;5;6",
    "38;2;1;2;3;48;5;1",
    "91;40",
    "32;40",
    "44",
)

piece = st.tuples(st.sampled_from(STYLES), st.text("ab █", min_size=1, max_size=3))
stretch = st.tuples(st.integers(1, HEIGHT), st.integers(1, 6), st.lists(piece, max_size=3))


def frame(*stretches):
    """Drawing as Textual writes it."""

    def drawn(pieces):
        return "".join(f"\x1b[{style}m{text}\x1b[0m" if style else text for style, text in pieces)

    return "\n".join(f"\x1b[{y};{x}H{drawn(pieces)}" for y, x, pieces in stretches) + "\x1b[1;1H"


def shown(output):
    screen = pyte.Screen(WIDTH, HEIGHT + 1)
    pyte.Stream(screen).feed(output)
    cells = [screen.buffer[y][x] for y in range(HEIGHT) for x in range(WIDTH)]
    is_blank = [c.data == " " and not (c.reverse or c.underscore) for c in cells]
    visible = [
        cell._replace(fg="", bold=False) if blank else cell
        for cell, blank in zip(cells, is_blank, strict=True)
    ]
    return visible, screen.cursor.x, screen.cursor.y, screen.cursor.attrs


@settings(max_examples=60)
@given(st.lists(st.lists(stretch, min_size=1, max_size=3), min_size=1, max_size=5))
def test_an_emulator_shows_the_same_either_way(drawings):
    frames, mirror = [frame(*stretches) for stretches in drawings], FrameDiffer()
    assert shown("".join(map(mirror.shorten, frames))) == shown("".join(frames))


def test_only_the_changed_cell_is_sent():
    mirror = FrameDiffer()
    mirror.shorten(frame((1, 1, [("91;40", "Lap 1/3")])))
    sent = mirror.shorten(frame((1, 1, [("91;40", "Lap 2/3")])))
    assert sent == "\x1b[1;5H\x1b[91;40m2\x1b[0m\x1b[1;1H"


def test_each_colour_is_named_once_in_a_frame():
    stripes = [("91;40", "a"), ("32;44", "b")] * 3
    sent = FrameDiffer().shorten(frame((1, 1, stripes), (2, 1, stripes)))
    assert (sent.count("91"), sent.count("44")) == (1, 1)


def test_wide_letters_keep_what_follows_in_its_column_and_are_drawn_over():
    mirror = FrameDiffer()
    frames = [frame((1, 1, [("1", text), ("44", "|")])) for text in ("abcd", "车手", "abcd")]
    for count in (1, 2, 3):
        mirror.forget()
        sent = "".join(map(mirror.shorten, frames[:count]))
        assert shown(sent) == shown("".join(frames[:count]))


def test_other_sequences_pass_unchanged_and_what_they_may_have_wiped_is_sent_again():
    mirror, drawing = FrameDiffer(), frame((1, 1, [("1", "flag")]))
    mirror.shorten(drawing)
    assert mirror.shorten("\x1b[?2026h") == "\x1b[?2026h"
    assert "flag" not in mirror.shorten(drawing)
    assert mirror.shorten("\x1b[1;1H\x1b[2J") == "\x1b[1;1H\x1b[2J"
    assert "flag" in mirror.shorten(drawing)
