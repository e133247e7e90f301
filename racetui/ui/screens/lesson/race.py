"""The lesson's race: seven sections against five rivals, whose calls and dice are scripted."""

from itertools import cycle, islice

from racetui.career.content import SHIPPED
from racetui.engine.drivers import NPC
from racetui.engine.game import Game
from racetui.engine.lineup import Slot
from racetui.engine.questions import Choice, Option, Thinking
from racetui.engine.turn import OpenRoll
from racetui.games.car.choices import NO, Call, ChoiceKind
from racetui.games.car.edition2.ai import npc
from racetui.games.car.edition2.state import Race2
from racetui.games.car.schema.setup import Opening, RaceSetup
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.saves.open_game import OpenGame, start

PUPIL = "A"
FIELD = ("drifter", "magpie", "tin-saint", "deacon", "duchess", "jackal")
OPENING = Opening(order=tuple("BCDAEF"), to_go=7, dice=(0, 0, 0, 9, 2, 2))

_PUPILS_FACES = (1, 3, 2, 5, 1, 3, 2, 2, 6, 1)
_RIVALS_FACES = (4, 2, 6, 5, 4, 6, 3, 5)
_DECISION = (2,)
_NO_EVENT = (3, 4)


class ScriptedGame(Game):
    """A game in which the pupil rolls well, rivals roll badly, and no random event happens.

    So the lesson goes well whatever the numbers in the rules are, and no seed matters.
    """

    def faces_for(self, asked: OpenRoll) -> tuple[int, ...]:
        roll = asked.roll
        script: tuple[int, ...] = _PUPILS_FACES if roll.who == PUPIL else _RIVALS_FACES
        if asked.under:
            script = _DECISION
        elif roll.rule == "R6":
            script = _NO_EVENT
        return tuple(islice(cycle(script), sum(count for count, _ in roll.pool.groups)))


def _drive_rival(race: Race2, choice: Choice) -> Thinking[Option]:
    """The car behind the pupil tries to pass, and the others Hold. The rest is as for any NPC."""
    if choice.purpose == ChoiceKind.CALL:
        ahead = race.rival_ahead(race.cars[choice.who])
        return Call.PASS if ahead and ahead.who == PUPIL else Call.HOLD
    if choice.purpose == ChoiceKind.MANOEUVRE:
        return NO
    return (yield from npc.drive(race, choice))


def start_lesson() -> OpenGame:
    """The lesson is not saved, and uses the shipped cars even if the player's have their names."""
    ready = prepare(SHIPPED, Request(slots=[Slot(car) for car in FIELD], laps=2, edition=2))
    ready.setup = ready.setup_as(RaceSetup).model_copy(update={"opening": OPENING})
    opened = start(ready, seed=0)
    opened.game = ScriptedGame(
        ready.mode, ready.setup, 0, opened.game.seating, None, {NPC: _drive_rival}
    )
    return opened
