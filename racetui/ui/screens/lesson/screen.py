"""The play screen, with a coach in place of the log while a question is open."""

from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.spans import Span, wrapped, write
from racetui.ui.screens.lesson.tips import WELCOME, start_lesson, tip_for
from racetui.ui.screens.message_card import MessageCard
from racetui.ui.screens.play.log_panel import paint_log
from racetui.ui.screens.play.screen import PlayScreen
from racetui.ui.screens.quick_start import quick_race


class LessonScreen(PlayScreen):
    AGAIN = "a full race"

    def __init__(self) -> None:
        super().__init__(start_lesson())

    def on_mount(self) -> None:
        self.app.push_screen(MessageCard("Learn to race", WELCOME))

    def arrive(self) -> None:
        super().arrive()
        view = self.questions.prompt_view
        if view and (option := tip_for(self.game).option) is not None:
            view.point_at(option)

    def again(self) -> None:
        self.app.switch_screen(quick_race(self.racetui))

    def paint_log(self, canvas: Canvas) -> None:
        if not self.questions.question:
            super().paint_log(canvas)
            return
        palette, tip = canvas.palette, tip_for(self.game)
        lines = wrapped([Span(tip.text, palette.text)], canvas.width - 3)
        below = Canvas(canvas.width, max(canvas.height - len(lines) - 1, 0), palette)
        if below.height > 1:
            paint_log(below, self.playback, self.racetui.settings.log)
            canvas.paste(0, len(lines) + 1, below)
        canvas.fill(0, 0, canvas.width, len(lines) + 1, palette.panel)
        canvas.badge(1, 0, f" Coach: {tip.title} ", palette.good)
        for y, line in enumerate(lines, 1):
            write(canvas, 2, y, line)


def screen(app: object) -> LessonScreen:
    return LessonScreen()
