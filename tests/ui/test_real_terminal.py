import re
import signal
import sys

import pytest

from racetui.storage.saves.loading import load_save
from racetui.storage.settings import Settings, Speed, save_settings
from tests.support import RACETUI
from tests.ui.terminal import Terminal

LEAVE_THE_ALTERNATE_SCREEN = b"\x1b[?1049l"


@pytest.fixture(autouse=True)
def _no_animation(home):
    save_settings(home, Settings(animation=Speed.OFF))


def test_the_installed_program_starts_a_race_and_restores_the_terminal(home):
    with Terminal([RACETUI]) as terminal:
        terminal.wait_for("Quick race")
        terminal.press("1")
        terminal.wait_for("Pick your car")
        terminal.press("\r")
        terminal.wait_for("Enter go")
        terminal.press("\x03")
        assert terminal.wait_for_exit() == 0
    assert LEAVE_THE_ALTERNATE_SCREEN in terminal.output
    assert len(list(home.saves.iterdir())) == 1


def test_no_color_and_ascii_send_neither_colours_nor_other_characters():
    with Terminal([RACETUI, "play", "--ascii"], NO_COLOR="1") as terminal:
        terminal.wait_for("Enter go")
        terminal.press("?")
        terminal.wait_for("Be in front")
    styles = b";".join(re.findall(rb"\x1b\[([\d;]*)m", terminal.output)).split(b";")
    assert set(styles) <= {b"", b"0", b"1", b"2", b"7", b"39", b"49"}
    assert terminal.output.isascii()


def test_a_crash_restores_the_terminal_names_the_save_and_logs_the_traceback(home):
    program = (
        "import sys; from racetui.cli import main; from racetui.engine.game import Game;"
        "Game.choose = lambda *_: 1 / 0; sys.argv[1:] = ['play']; main()"
    )
    with Terminal([sys.executable, "-c", program], size=(300, 24)) as terminal:
        terminal.wait_for("Enter go")
        while terminal.process.poll() is None and b"crashed" not in terminal.output:
            terminal.press("\r")
            terminal.read(0.3)
        assert terminal.wait_for_exit() == 1
    farewell = terminal.output.rsplit(LEAVE_THE_ALTERNATE_SCREEN, 1)[1].decode()
    assert str(next(home.saves.iterdir())) in farewell
    assert "Traceback" not in farewell
    assert "ZeroDivisionError" in (home.root / "crash.log").read_text()


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT], ids=lambda each: each.name)
def test_a_signal_to_stop_leaves_the_terminal_as_it_was(stop):
    with Terminal([RACETUI, "play"]) as terminal:
        terminal.wait_for("Enter go")
        terminal.process.send_signal(stop)
        assert terminal.wait_for_exit() == 128 + stop
    for on, off in (b"?1049h", b"?1049l"), (b"?1003h", b"?1003l"), (b"?25l", b"?25h"):
        assert terminal.output.rindex(off) > terminal.output.rindex(on)


def test_a_redirected_stderr_an_empty_no_color_and_bytes_that_are_not_utf_8_do_no_harm(tmp_path):
    log = tmp_path / "log"
    with log.open("wb") as stderr, Terminal([RACETUI], stderr=stderr, NO_COLOR="") as terminal:
        terminal.wait_for("Quick race")
        terminal.press(b"gn\xffRo\xe9ver\xc3\xa9")
        terminal.wait_for("Roveré saloon")
        terminal.press("\x03d\x03")
        assert terminal.wait_for_exit() == 0
    assert b"38;5;" in terminal.output or b"38;2;" in terminal.output
    assert log.read_bytes() == b""


def test_a_latin_1_terminal_is_sent_ascii_and_its_letters_can_be_typed(home):
    with Terminal([RACETUI], PYTHONIOENCODING="latin-1") as terminal:
        terminal.wait_for("Quick race")
        terminal.press(b"gnCaf\xe9\x13\x03")
        assert terminal.wait_for_exit() == 0
    assert terminal.output.isascii()
    assert b"\\u25" not in terminal.output
    assert 'name = "Café"' in next((home.root / "cars").iterdir()).read_text("utf-8")


def test_a_dumb_terminal_is_told_of_text_mode():
    with Terminal([RACETUI, "play"], TERM="dumb") as terminal:
        assert terminal.wait_for_exit() == 2
    assert b"--text" in terminal.output
    assert b"\x1b" not in terminal.output


def test_a_new_game_is_saved_before_any_key_is_pressed(home):
    with Terminal([RACETUI, "play"]) as terminal:
        terminal.wait_for("Enter go")
        for _ in range(300):
            if saves := list(home.saves.glob("*.jsonl")):
                break
            terminal.read(0.1)
        assert load_save(saves[0]).header.title == "Dust Bowl"
