"""A line over whatever covers a shared race, to say that the clock is running for the visitor."""

from textual.app import App

from racetui.server.rooms.remote_session import RemoteSession
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.widgets.canvas_widget import CanvasWidget

_REPAINT_SECONDS = 0.25


class TurnReminder(CanvasWidget):
    """Counts down the visitor's open question. A click on it goes back a screen."""

    DEFAULT_CSS = """
    TurnReminder {
        dock: top;
        layer: reminder;
        overlay: screen;
        height: 1;
    }
    """

    def __init__(self, race: RemoteSession) -> None:
        super().__init__()
        self._race = race

    def on_mount(self) -> None:
        self.set_interval(_REPAINT_SECONDS, self.repaint)

    def paint(self, canvas: Canvas) -> None:
        words = f"Your turn: {self._race.seconds_left}s left. Esc goes back."
        canvas.badge(0, 0, words.center(canvas.width), canvas.palette.accent)
        self.button(self.size.region, "escape")


def remind_of_turn(app: App[None], covered_race: RemoteSession | None) -> None:
    """Has the reminder on the top screen just while the race under it has a question."""
    wanted = app.screen if covered_race and covered_race.question else None
    for screen in app.screen_stack:
        shown = screen.query_children(TurnReminder)
        if screen is not wanted and shown:
            shown.remove()
        elif screen is wanted and covered_race and not shown:
            screen.mount(TurnReminder(covered_race))
