"""The test-drive screen, whose figures settle as the races are run."""

from time import monotonic

from textual.app import ComposeResult
from textual.message import Message
from textual.worker import get_current_worker

from racetui.engine.lineup import SetupError
from racetui.engine.prompts import percent
from racetui.sim.tally import Tally, interval
from racetui.storage.errors import FileError
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.notes import paint_notes, refusal
from racetui.ui.key_labels import KeyLabels
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.garage.trial import FIELD, TESTED, Trial
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar

_SECONDS_A_FRAME = 0.15
_WIDEST = 116
_ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th")


class TrialScreen(BaseScreen[None]):
    """Shows a test-drive's figures while a thread runs its races. Leaving stops them."""

    CSS_PATH = "trial_screen.tcss"

    class Progressed(Message):
        """More races have been run."""

    def __init__(self, trial: Trial) -> None:
        super().__init__()
        self.trial = trial
        self._error = ""
        self._figures = CanvasWidget(self._paint, "trial")

    def compose(self) -> ComposeResult:
        yield TitleBar("Test-drive", [self.trial.car.name])
        yield self._figures
        yield KeyBar()

    def on_mount(self) -> None:
        self.run_worker(self._race, thread=True)

    def on_trial_screen_progressed(self) -> None:
        self._figures.repaint()
        self.refresh_bindings()

    def key_labels(self) -> KeyLabels:
        is_done = self._error or self.trial.total.games == self.trial.races
        return {} if is_done else {"leave": "stop and go back"}

    def _race(self) -> None:
        worker, shown = get_current_worker(), monotonic()
        try:
            for _ in self.trial.run():
                if worker.is_cancelled:
                    return
                if monotonic() > shown + _SECONDS_A_FRAME:
                    shown = monotonic()
                    self.post_message(self.Progressed())
        except (FileError, SetupError) as error:
            self._error = str(error)
        self.post_message(self.Progressed())

    def _paint(self, canvas: Canvas) -> None:
        palette, trial, total = canvas.palette, self.trial, self.trial.total
        if self._error:
            paint_notes(canvas, 1, [refusal(self._error, palette)])
            return
        width = min(canvas.width, _WIDEST)
        method = f"The full rules, with {FIELD} cars of like cost, all driven by the NPC rules."
        canvas.text(2, 1, method, palette.dim)
        x = canvas.bar(2, 2, width - 24, total.games / trial.races, palette.accent)
        canvas.text(x + 2, 2, f"{total.games} of {trial.races} races")
        if not total.games:
            return
        wins = total.wins[TESTED]
        low, high = interval(wins, total.games)
        x = canvas.badge(2, 4, f" Wins {percent(wins / total.games)} ", palette.accent)
        canvas.text(x + 2, 4, verdict(low, high), bold=True)
        likely = f"Likely between {percent(low)} and {percent(high)}."
        wrecked = f"Wrecked in {percent(total.wrecks[TESTED] / total.games)} of races."
        canvas.text(2, 6, f"{likely} A fair share is {percent(1 / FIELD)}. {wrecked}", palette.dim)
        places = [
            (ordinal, total.places[TESTED, place] / total.games)
            for place, ordinal in enumerate(_ORDINALS, 1)
        ]
        circuits = [(trial.names[each], _share(tally)) for each, tally in trial.tallies.items()]
        _paint_shares(canvas, 2, width * 2 // 5, "FINISHES", places, 4)
        _paint_shares(canvas, width * 2 // 5 + 5, width - 2, "WINS BY CIRCUIT", circuits, 16)


def verdict(low: float, high: float) -> str:
    """Calls a car strong or weak if an equal share of wins lies outside its interval."""
    if low > 1 / FIELD:
        return "Strong for its cost."
    return "Weak for its cost." if high < 1 / FIELD else "About fair for its cost."


def _share(tally: Tally) -> float:
    return tally.wins[TESTED] / max(tally.games, 1)


def _paint_shares(
    canvas: Canvas, left: int, right: int, title: str, shares: list[tuple[str, float]], indent: int
) -> None:
    palette, top = canvas.palette, 8
    canvas.text(left, top, title, palette.dim, bold=True)
    longest = max(0.4, *(share for _, share in shares))
    gap = 2 if canvas.height >= 30 else 1
    for row, (label, share) in enumerate(shares, 1):
        y = top + row * gap
        canvas.text(left, y, label, width=indent - 1)
        x = canvas.bar(left + indent, y, right - left - indent - 5, share / longest, palette.good)
        canvas.text(x + 1, y, f"{share:4.0%}")
