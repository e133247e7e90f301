"""The last two sections of a race, for someone who has never seen the rules."""

from dataclasses import replace

from racetui.ui.screens import quick_race
from racetui.ui.screens.play.screen import PlayScreen
from racetui.ui.screens.welcome.races import WelcomeRaces, in_plain_words


class FinishScreen(PlayScreen):
    """The play screen for the short finish, with the coach's move highlighted."""

    AGAIN = "a whole race"
    OTHER = "that finish again"

    def __init__(self, races: WelcomeRaces) -> None:
        super().__init__(races.finish_to_drive())
        self._races = races

    def arrive(self) -> None:
        super().arrive()
        if question := self.questions.question:
            self.questions.show(replace(question, prompt=in_plain_words(self.game)))

    def again(self) -> None:
        self.app.switch_screen(quick_race.screen(self.racetui))

    def other(self) -> None:
        self.app.switch_screen(FinishScreen(self._races))

    def last_word(self) -> str:
        return "That was only the finish. A whole race takes three minutes, in a car that you pick."
