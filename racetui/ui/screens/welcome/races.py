"""The races that a passer-by meets: one to watch, and the end of one to drive."""

from dataclasses import replace

from racetui.engine.drivers import NPC
from racetui.engine.game import Game
from racetui.engine.prompts import Prompt, percent
from racetui.games.car.choices import ChoiceKind
from racetui.games.car.schema.setup import Opening, RaceSetup
from racetui.storage.content.game_request import Prepared, Request, prepare
from racetui.storage.content.library import Library
from racetui.storage.saves.open_game import OpenGame, start

FULL = 999

UNDER_WAY = Opening(order=tuple("CFEDBA"), to_go=6)
FINISH = Opening(
    order=tuple("FAEDCB"), to_go=2, lanes=(2, 1, 2, 1, 2, 1), dice=(2, FULL, 0, 1, 1, 1)
)
"""The dice are honest, but the rivals have spent theirs, and the leader is slow on a straight."""

PLAIN_WORDS: dict[str, tuple[str, ...]] = {
    ChoiceKind.CALL: ("First over the line wins. Press Enter: Bonus Dice will better these odds.",),
    ChoiceKind.BONUS: (
        "Each Bonus Die that you add betters your chance, and is then gone.",
        "The arrows pick how many, and Enter rolls.",
    ),
    ChoiceKind.WON: ("You won the roll. Take the place, or risk it to do some damage.",),
    ChoiceKind.PRESS_ON: ("You are past one car. Go for the next as well?",),
}
"""The questions that a newcomer is asked, with what they need to know to answer."""

NO_DICE_NEEDED = ("Bonus Dice hardly change your chance this time.", "Press Enter to roll.")


class WelcomeRaces:
    """Reads the standard race once, and starts any number of unsaved games from it."""

    def __init__(self, library: Library) -> None:
        self._race = prepare(library, Request())

    def race_to_watch(self, seed: int | None = None) -> OpenGame:
        """NPC cars in the thick of it, with something already in the log."""
        seats = dict.fromkeys(self._race.seats, NPC)
        opened = start(replace(self._joined_at(UNDER_WAY), seats=seats), seed)
        while opened.game.turn < 2 and opened.game.step():
            pass
        return opened

    def finish_to_drive(self, seed: int | None = None) -> OpenGame:
        """Second place, two sections to go, and full Bonus Dice."""
        return start(self._joined_at(FINISH), seed)

    def _joined_at(self, opening: Opening) -> Prepared:
        setup = self._race.setup_as(RaceSetup).model_copy(update={"opening": opening})
        return replace(self._race, setup=setup)


def is_for_the_co_driver(game: Game) -> bool:
    """Whether the open question is a fine point, such as a lane, that a newcomer is spared."""
    return game.choice is not None and game.choice.purpose not in PLAIN_WORDS


def in_plain_words(game: Game) -> Prompt:
    assert game.choice is not None
    prompt, purpose = game.prompt(), game.choice.purpose
    is_settled = len({percent(offer.chance or 0) for offer in prompt.offers}) == 1
    details = NO_DICE_NEEDED if purpose == ChoiceKind.BONUS and is_settled else PLAIN_WORDS[purpose]
    return replace(prompt, details=details, rule="")
