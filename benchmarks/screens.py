"""Start-up, key to paint, memory and idle output, beside a bare Textual app in the same run.

Run with `python benchmarks/screens.py`. Both programs run in a real 80×24 pseudo-terminal, turn
and turn about, and each figure is the median over the rounds.
"""

import argparse
import compileall
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

import psutil

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests.support import RACETUI  # noqa: E402
from tests.ui.terminal import Terminal  # noqa: E402

BARE_APP = """
from textual.app import App
from textual.widgets import Static

class Bare(App):
    presses = 0
    def compose(self):
        yield Static("Bare app")
    def on_key(self):
        self.presses += 1
        self.query_one(Static).update(f"Bare app {self.presses}")

Bare().run()
"""
UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"


def settle(terminal, seconds=0.15):
    while terminal.read(seconds):
        pass


def key_to_paint(terminal, keys):
    """The median time from a key to the first bytes of the answer."""
    times = []
    for key in keys:
        settle(terminal, 0.06)
        began = perf_counter()
        terminal.press(key)
        assert terminal.read(10), f"No answer to {key!r}"
        times.append(perf_counter() - began)
    return median(times)


def answer_to_next_question(terminal, answers):
    """The median time from Enter to the last bytes that it brings."""
    times = []
    for _ in range(answers):
        settle(terminal)
        began = ended = perf_counter()
        terminal.press("\r")
        while terminal.read(0.3):
            ended = perf_counter()
        times.append(ended - began)
    return median(times)


def measure(command, first_words, arrows=(RIGHT, LEFT), animation="normal"):
    with tempfile.TemporaryDirectory() as home:
        Path(home, "settings.toml").write_text(f'animation = "{animation}"\n')
        began = perf_counter()
        with Terminal(command, RACETUI_HOME=home) as terminal:
            while first_words not in terminal.output:
                assert terminal.read(30), f"{command} drew nothing"
            figures = {"first frame": perf_counter() - began}
            settle(terminal, 1)
            figures["arrow to paint"] = key_to_paint(terminal, arrows * 5)
            if animation == "off":
                figures["answer to next question"] = answer_to_next_question(terminal, 7)
            settle(terminal, 0.5)
            figures["idle bytes"] = len(terminal.read(1.5))
            figures["memory"] = psutil.Process(terminal.process.pid).memory_info().rss
    return figures


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    compileall.compile_dir(ROOT / "racetui", quiet=2)
    programs = {
        "bare Textual": ([sys.executable, "-c", BARE_APP], b"Bare app"),
        "racetui": ([RACETUI], b"Quick race", (DOWN, UP)),
        "racetui play": ([RACETUI, "play", "--seed", "1"], b"to go"),
        "with no animation": ([RACETUI, "play", "--seed", "1"], b"to go", (RIGHT, LEFT), "off"),
    }
    runs = [{name: measure(*how) for name, how in programs.items()} for _ in range(rounds)]
    middle = {
        name: {figure: median(run[name][figure] for run in runs) for figure in runs[0][name]}
        for name in programs
    }
    bare = middle["bare Textual"]
    for name, figures in middle.items():
        print(f"{name}: {figures.pop('memory') / 2**20:.0f} MiB,", end=" ")
        print(f"{figures.pop('idle bytes')} bytes while idle")
        for figure, seconds in figures.items():
            times = seconds / bare.get(figure, bare["arrow to paint"])
            print(f"  {figure:24} {seconds * 1000:6.1f} ms  {times:.2f}×")


if __name__ == "__main__":
    main()
