"""The car game's two modes in edition 2. Each swaps the parts of its edition 1 that differ."""

from collections.abc import Mapping

from racetui.dice.d6 import in_words
from racetui.engine.drivers import ACE, NPC
from racetui.engine.mode import Driver
from racetui.games.car.edition2 import corrections, view
from racetui.games.car.edition2.ai import driver as ace
from racetui.games.car.edition2.ai import npc
from racetui.games.car.edition2.rules import turn
from racetui.games.car.edition2.schema import RaceRules2, RaceSetup2
from racetui.games.car.edition2.state import Race2
from racetui.games.car.edition2.text import commentary, prompts
from racetui.games.car.mode import CarMode, OnCircuit, OnRoad


class Edition2(CarMode[Race2, RaceSetup2]):
    """A mixin with edition 2's turn, drivers and text, for a Race and the Road."""

    rules_type = RaceRules2
    setup_type = RaceSetup2
    state_type = Race2

    start = staticmethod(turn.line_up)
    turn = staticmethod(turn.play_turn)
    view = staticmethod(view.view)
    narrate = staticmethod(commentary.narrate)
    prompt = staticmethod(prompts.prompt)
    label = staticmethod(prompts.label)
    editable_fields = staticmethod(corrections.editable_fields)
    correct = staticmethod(corrections.correct)
    advise = staticmethod(ace.advise)
    chance = staticmethod(ace.chance)

    def drivers(self) -> Mapping[str, Driver[Race2]]:
        return {NPC: npc.drive, ACE: ace.drive}


class CircuitMode2(Edition2, OnCircuit[Race2, RaceSetup2]):
    """A Race under edition 2."""

    def briefing(self, setup: RaceSetup2) -> list[str]:
        return [
            "Be in front at the flag. Rivals show their calls, and then you make one plan.",
            f"Dice succeed on {in_words(setup.rules.dice.success)}. "
            "Those that you stake count in every roll that turn.",
            "Lengths are clear road. An attacker must win them back before it gets by.",
            "At a checkpoint, played manoeuvres come back stronger and leaders take prizes.",
        ]


class RoadMode2(Edition2, OnRoad[Race2, RaceSetup2]):
    """The Road under edition 2."""

    def briefing(self, setup: RaceSetup2) -> list[str]:
        return [
            "The pursued win by reaching safety. The pursuers must wreck them all first.",
            "Rivals show their calls, and then you make one plan for the turn.",
            f"Dice succeed on {in_words(setup.rules.dice.success)}. "
            "Those that you stake count in every roll that turn.",
            "Lengths are clear road. An attacker must win them back before it can hurt.",
        ]
