import re
import sys

from tests.support import RACETUI
from tests.ui.terminal import Terminal

LEAVE_THE_ALTERNATE_SCREEN = b"\x1b[?1049l"


def test_the_installed_program_starts_a_race_on_enter_and_restores_the_terminal(home):
    with Terminal([RACETUI]) as terminal:
        terminal.wait_for("Quick race")
        terminal.press("\r")
        terminal.wait_for("add Bonus Dice?")
        terminal.press("\x03")
        assert terminal.wait_for_exit() == 0
    assert LEAVE_THE_ALTERNATE_SCREEN in terminal.output
    assert len(list(home.saves.iterdir())) == 1


def test_no_color_and_ascii_send_neither_colours_nor_other_characters():
    with Terminal([RACETUI, "play", "--ascii"], NO_COLOR="1") as terminal:
        terminal.wait_for("add Bonus Dice?")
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
        terminal.wait_for("add Bonus Dice?")
        while terminal.process.poll() is None and b"crashed" not in terminal.output:
            terminal.press("1")
            terminal.read(0.3)
        assert terminal.wait_for_exit() == 1
    farewell = terminal.output.rsplit(LEAVE_THE_ALTERNATE_SCREEN, 1)[1].decode()
    assert str(next(home.saves.iterdir())) in farewell
    assert "Traceback" not in farewell
    assert "ZeroDivisionError" in (home.root / "crash.log").read_text()
