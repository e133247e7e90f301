"""The races that a visitor meets first: one to watch, and the end of one to drive."""

from dataclasses import replace

from racetui.career.content import SHIPPED
from racetui.career.drivers import with_drivers
from racetui.engine.drivers import NPC
from racetui.engine.lineup import Slot
from racetui.engine.prompts import Offer, Prompt
from racetui.games.car.schema.setup import Opening, RaceSetup
from racetui.storage.content.game_request import Prepared, Request, prepare
from racetui.storage.content.library import Library
from racetui.storage.saves.open_game import OpenGame, start

FULL = 999

UNDER_WAY = Opening(order=tuple("CFEDBA"), to_go=6)
FINISH = Opening(order=tuple("BCAD"), to_go=2, dice=(7, 5, FULL, 2))
"""The dice are honest, but the rivals have spent some of theirs."""
_FINISHERS = ("drifter", "mule", "jackal", "duchess")


class WelcomeRaces:
    """Reads its races once, and starts any number of unsaved games from them."""

    def __init__(self, library: Library) -> None:
        self._race = prepare(library, Request())
        finishers = Request(slots=[Slot(car) for car in _FINISHERS])
        self._finish = _joined_at(FINISH, with_drivers(prepare(SHIPPED, finishers)))

    def race_to_watch(self, seed: int | None = None) -> OpenGame:
        """A race of NPC cars that is already under way, with something in the log."""
        seats = dict.fromkeys(self._race.seats, NPC)
        opened = start(replace(_joined_at(UNDER_WAY, self._race), seats=seats), seed)
        while opened.game.turn < 2 and opened.game.step():
            pass
        return opened

    def finish_to_drive(self, seed: int | None = None) -> OpenGame:
        """A race with the visitor in third place, two sections to go, and full Bonus Dice."""
        return start(self._finish, seed)


def _joined_at(opening: Opening, race: Prepared) -> Prepared:
    return replace(race, setup=race.setup_as(RaceSetup).model_copy(update={"opening": opening}))


def for_a_newcomer(prompt: Prompt) -> Prompt:
    """A plan's prompt with no small print, and its likeliest card highlighted at a safe stake."""

    def merit(offer: Offer) -> float:
        return offer.prospect.better - offer.prospect.worse if offer.prospect else 0.0

    safe = [o for o in prompt.offers if not (o.is_folded or (o.gauge and o.gauge.warning))]
    return replace(prompt, default=max(safe, key=merit).option, details=())
