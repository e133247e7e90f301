"""The last two sections of a race, for someone who has never seen the rules."""

from dataclasses import replace

from racetui.ui.screens import quick_race
from racetui.ui.screens.play.screen import PlayScreen
from racetui.ui.screens.welcome.races import WelcomeRaces, for_a_newcomer

_TIPS = (
    ("Two turns", "You are the yellow car. Pick a card, and Enter plays it."),
    ("Last turn", "Whoever leads after it wins. Dice raise the odds."),
)


class FinishScreen(PlayScreen):
    """The play screen for the short finish, with a good card highlighted."""

    AGAIN = "a whole race"
    OTHER = "try again"

    def __init__(self, races: WelcomeRaces) -> None:
        super().__init__(races.finish_to_drive())
        self._races = races

    def arrive(self) -> None:
        super().arrive()
        if question := self.questions.question:
            self.questions.show(replace(question, prompt=for_a_newcomer(question.prompt)))
            self.tip = _TIPS[self.game.turn > 1]

    def again(self) -> None:
        self.app.switch_screen(quick_race.screen(self.racetui))

    def other(self) -> None:
        self.app.switch_screen(FinishScreen(self._races))

    def last_word(self) -> str:
        return "That was only the finish. A whole race is eight turns, in a car that you pick."
