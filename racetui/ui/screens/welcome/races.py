"""The races that a visitor meets first: one to watch, and the end of one to drive."""

from dataclasses import replace

from racetui.engine.drivers import NPC
from racetui.engine.game import Game
from racetui.engine.prompts import Prompt
from racetui.games.car.schema.setup import Opening, RaceSetup
from racetui.storage.content.game_request import Prepared, Request, prepare
from racetui.storage.content.library import Library
from racetui.storage.saves.open_game import OpenGame, start
from racetui.ui.screens.lesson.coached import coached_prompt

FULL = 999

UNDER_WAY = Opening(order=tuple("CFEDBA"), to_go=6)
FINISH = Opening(
    order=tuple("FAEDCB"), to_go=2, lanes=(2, 1, 2, 1, 2, 1), dice=(7, FULL, 4, 2, 2, 2)
)
"""The dice are honest, but the rivals have spent some of theirs, and the leader is slow."""

HOW_TO_PLAN = "Coach: First over the line wins. Enter plays this plan; arrows change it."


class WelcomeRaces:
    """Reads the standard race once, and starts any number of unsaved games from it."""

    def __init__(self, library: Library) -> None:
        self._race = prepare(library, Request())

    def race_to_watch(self, seed: int | None = None) -> OpenGame:
        """A race of NPC cars that is already under way, with something in the log."""
        seats = dict.fromkeys(self._race.seats, NPC)
        opened = start(replace(self._joined_at(UNDER_WAY), seats=seats), seed)
        while opened.game.turn < 2 and opened.game.step():
            pass
        return opened

    def finish_to_drive(self, seed: int | None = None) -> OpenGame:
        """A race with the visitor in second place, two sections to go, and full Bonus Dice."""
        return start(self._joined_at(FINISH), seed)

    def _joined_at(self, opening: Opening) -> Prepared:
        setup = self._race.setup_as(RaceSetup).model_copy(update={"opening": opening})
        return replace(self._race, setup=setup)


def in_plain_words(game: Game) -> Prompt:
    """The open prompt for a newcomer, in which Enter makes the coach's move."""
    prompt = coached_prompt(game)
    if prompt.parts and game.turn == 1:
        return replace(prompt, details=(HOW_TO_PLAN, *prompt.details[:1]))
    return prompt
