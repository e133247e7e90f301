"""The lesson's screen: the play screen, with the coach's tip over the cards at each question."""

from dataclasses import replace

from racetui.games.car.view import RaceView
from racetui.ui.screens import quick_race
from racetui.ui.screens.lesson.coached import coached_prompt
from racetui.ui.screens.lesson.race import start_lesson
from racetui.ui.screens.lesson.tips import WELCOME, TipPicker
from racetui.ui.screens.message_card import MessageCard
from racetui.ui.screens.play.screen import PlayScreen

LESSON = "lesson"
"""In the settings' `briefed`, it marks someone who has seen the lesson."""


class LessonScreen(PlayScreen):
    """The guided race. Its result leads to a quick race."""

    AGAIN = "a full race"

    def __init__(self) -> None:
        super().__init__(start_lesson())
        self._tips = TipPicker()

    def on_mount(self) -> None:
        self.racetui.change_settings(briefed=tuple({*self.racetui.settings.briefed, LESSON}))
        self.app.push_screen(MessageCard("Learn to race", WELCOME))

    def arrive(self) -> None:
        super().arrive()
        question, choice, view = self.questions.question, self.game.choice, self.game.view
        if question and choice and isinstance(view, RaceView):
            prompt = coached_prompt(self.game)
            self.questions.show(replace(question, prompt=prompt))
            tip = self._tips.tip_for(choice, prompt.default, view)
            self.tip = tip.title, tip.text

    def again(self) -> None:
        self.app.switch_screen(quick_race.screen(self.racetui))

    def title_note(self) -> str:
        return "scripted dice"


def screen(app: object) -> LessonScreen:
    return LessonScreen()
