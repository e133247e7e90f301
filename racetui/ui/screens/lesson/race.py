"""The lesson's race: seven turns from last place, against slow rivals who keep to a script.

Every roll comes out at its average, so the race goes the same way for everyone who plays alike.
"""

from itertools import cycle, islice, pairwise

from racetui.career.content import SHIPPED
from racetui.engine.drivers import NPC
from racetui.engine.game import Game
from racetui.engine.lineup import Slot
from racetui.engine.questions import Choice, Option, Thinking
from racetui.engine.turn import OpenRoll
from racetui.games.car.ai import npc
from racetui.games.car.choices import NO, Call
from racetui.games.car.schema.cars import Behaviour, CarSheet
from racetui.games.car.schema.setup import Opening, RaceSetup
from racetui.games.car.state import Race
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.saves.open_game import OpenGame, start
from racetui.ui.screens.lesson.steps import STEPS

PUPIL = "A"
_RIVALS = (
    *(("Banger", 1, 2, 3), ("Rustbox", 2, 2, 4), ("Scooter", 2, 2, 1)),
    *(("Hearse", 2, 2, 5), ("Comet", 3, 3, 2)),
)
"""From the back of the grid: each car's name, its Savvy, its Tech and Speed, and its size."""
_OPENING = Opening(order=tuple("FEDCBA"), to_go=len(STEPS), dice=(0, 0, 0, 0, 0, 6))

_AVERAGE_FACES = (2, 5, 3, 6, 1, 4)
_NO_EVENT = (3, 4)


class AverageGame(Game):
    """A game in which every other die succeeds, and no random event happens."""

    def faces_for(self, asked: OpenRoll) -> tuple[int, ...]:
        faces = _NO_EVENT if asked.roll.rule == "R6" else _AVERAGE_FACES
        return tuple(islice(cycle(faces), sum(count for count, _ in asked.roll.pool.groups)))


def _drive_rival(race: Race, choice: Choice) -> Thinking[Option]:
    """A rival Holds, unless the turn needs an attack on the pupil. It plays no card or dice."""
    if choice.purpose == "call":
        is_just_behind = (PUPIL, choice.who) in pairwise(race.pack)
        return Call.PASS if is_just_behind and STEPS[race.turn - 1].is_attacked else Call.HOLD
    if choice.purpose == "manoeuvre":
        return NO
    if choice.purpose == "bonus":
        return 0
    return (yield from npc.drive(race, choice))


def start_lesson() -> OpenGame:
    """Starts the lesson, unsaved. Lengths are left out, as one idea too many."""
    rivals = [
        CarSheet(
            name=name, savvy=savvy, tech=pace, speed=pace, size=size, race=(Behaviour.PASS,) * 3
        )
        for name, savvy, pace, size in _RIVALS
    ]
    ready = prepare(SHIPPED, Request("dust-bowl", [Slot("drifter"), *map(Slot, rivals)], laps=2))
    setup = ready.setup_as(RaceSetup)
    switches = setup.rules.switches.model_copy(update={"lengths": False})
    rules = setup.rules.model_copy(update={"switches": switches})
    ready.setup = setup.model_copy(update={"opening": _OPENING, "rules": rules})
    opened = start(ready, seed=0)
    opened.game = AverageGame(
        ready.mode, ready.setup, 0, opened.game.seating, None, {NPC: _drive_rival}
    )
    return opened
