"""The lesson's screen: the play screen, with one idea over the cards at each turn."""

from dataclasses import replace

from racetui.ui.screens import quick_race
from racetui.ui.screens.lesson.race import PUPIL, start_lesson
from racetui.ui.screens.lesson.steps import LEADING, STEPS
from racetui.ui.screens.message_card import MessageCard
from racetui.ui.screens.play.screen import PlayScreen
from racetui.ui.screens.season import screen as season

LESSON = "lesson"
"""In the settings' `briefed`, it marks someone who has finished or skipped the lesson."""

_WELCOME = (
    "You drive the yellow car. You are last, with seven turns to take the lead.",
    "Your coach has one tip a turn. The dice roll their average, in this race only.",
)


class LessonScreen(PlayScreen):
    """The guided race. Skipping it leads to a quick race, and finishing it to a season."""

    AGAIN = "start a season"
    OTHER = "quick race"
    IF_UNSAVED = "The lesson is not saved. It is on the menu whenever you want it."

    def __init__(self) -> None:
        super().__init__(start_lesson())

    def on_mount(self) -> None:
        def answered(key: str | None) -> None:
            if key in ("s", None):
                self.call_later(self.other if key else self.leave)

        keys = (("enter", "start"), ("s", "skip the lesson"))
        self.app.push_screen(MessageCard("Learn to race", _WELCOME, keys), answered)

    def arrive(self) -> None:
        super().arrive()
        if (question := self.questions.question) and question.prompt.parts:
            is_leading = self.game.view.standings()[0].who == PUPIL
            step = LEADING if is_leading else STEPS[self.game.turn - 1]
            self.questions.show(replace(question, prompt=step.shown(question.prompt)))
            self.tip = step.title, step.text

    def show_result(self) -> None:
        self._mark_as_seen()
        super().show_result()

    def last_word(self) -> str:
        return "Now try a season: win parts, make enemies, and race for a title."

    def again(self) -> None:
        self.app.switch_screen(season.screen(self.racetui))

    def other(self) -> None:
        self._mark_as_seen()
        self.app.switch_screen(quick_race.screen(self.racetui))

    def title_note(self) -> str:
        return "Lesson"

    def _mark_as_seen(self) -> None:
        if LESSON not in (briefed := self.racetui.settings.briefed):
            self.racetui.change_settings(briefed=(*briefed, LESSON))


def screen(app: object) -> LessonScreen:
    return LessonScreen()
