"""The lesson's race: seven sections against five rivals, whose calls and dice are scripted.

A pupil who follows the coach climbs to second, is held off once, and takes the lead at the flag.
"""

from itertools import cycle, islice

from racetui.career.content import CIRCUIT, SHIPPED
from racetui.engine.drivers import NPC
from racetui.engine.game import Game
from racetui.engine.lineup import Slot
from racetui.engine.questions import Choice, Option, Thinking
from racetui.engine.turn import OpenRoll
from racetui.games.car.ai import npc
from racetui.games.car.choices import NO, Call
from racetui.games.car.schema.cars import CarSheet
from racetui.games.car.schema.setup import Opening, RaceSetup
from racetui.games.car.state import Race
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.saves.open_game import OpenGame, start

PUPIL = "A"
FIELD = ("drifter", "magpie", "tin-saint", "deacon", "duchess", "jackal")
OPENING = Opening(order=tuple("EBCFAD"), to_go=7, dice=(6, 0, 9, 4, 6, 2))

ATTACKERS = {1: "", 2: "BDEF", 3: "EF", 4: "E", 5: "B", 6: "CE", 7: "CF"}
"""The rivals that try to pass in each turn, or Push if they lead. The others Hold."""
EVEN_TURNS = (4, 5)
"""The turns in which everyone rolls an average. In the others, the dice favour the pupil."""

_GOOD_FACES = (1, 3, 5, 2, 1, 3, 6, 2, 2, 4)
_POOR_FACES = (4, 2, 6, 5, 3, 6, 4, 1, 5, 4)
_EVEN_FACES = (2, 5, 3, 6, 1, 4)
_DECISION = (2, 5, 4)
_NO_EVENT = (3, 4)


class ScriptedGame(Game):
    """A game whose dice follow the script and not the seed, with no random events."""

    def faces_for(self, asked: OpenRoll) -> tuple[int, ...]:
        roll = asked.roll
        script: tuple[int, ...] = _GOOD_FACES if roll.who == PUPIL else _POOR_FACES
        if asked.under:
            script = _DECISION
        elif roll.rule == "R6":
            script = _NO_EVENT
        elif self.turn in EVEN_TURNS:
            script = _EVEN_FACES
        return tuple(islice(cycle(script), sum(count for count, _ in roll.pool.groups)))


def _drive_rival(race: Race, choice: Choice) -> Thinking[Option]:
    """A rival makes the script's call, with no manoeuvre. The rest is as for any NPC."""
    if choice.purpose == "call":
        attacks = [call for call in (Call.PASS, Call.PUSH) if call in choice.options]
        return attacks[0] if attacks and choice.who in ATTACKERS[race.turn] else Call.HOLD
    if choice.purpose == "manoeuvre":
        return NO
    return (yield from npc.drive(race, choice))


def _car(name: str) -> CarSheet:
    """A shipped car, without the nails that would be one more thing to teach."""
    sheet: CarSheet = SHIPPED.runner(CIRCUIT, name).sheet
    return sheet.model_copy(update={"gear": tuple(g for g in sheet.gear if g != "box-of-nails")})


def start_lesson() -> OpenGame:
    """Starts the lesson, unsaved and with the shipped cars, even if the player has namesakes."""
    ready = prepare(SHIPPED, Request(slots=[Slot(_car(each)) for each in FIELD], laps=2))
    ready.setup = ready.setup_as(RaceSetup).model_copy(update={"opening": OPENING})
    opened = start(ready, seed=0)
    opened.game = ScriptedGame(
        ready.mode, ready.setup, 0, opened.game.seating, None, {NPC: _drive_rival}
    )
    return opened
