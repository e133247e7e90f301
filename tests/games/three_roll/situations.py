"""Small chases to script, and results written as their symbols."""

from racetui.dice.narrative import Symbols
from racetui.engine.lineup import LETTERS, Entrant, Side
from racetui.games.modes import MODES
from racetui.games.three_roll.schema.character import Character
from racetui.games.three_roll.schema.scenario import Scenario
from tests.support import SHIPPED

INFO = MODES["three-roll"]
MODE = INFO.load()
FLEER, CHASER = Side.PURSUED, Side.PURSUER


def person(name="Runner", count=1, **sheet):
    """Someone with 2 in every characteristic, no ranks, and thresholds of 10."""
    plain = {"characteristics": {}, "strain_threshold": 10, "wound_threshold": 10}
    return Character.model_validate({"name": name, **plain, **sheet}), count


def setup_of(fleers=None, chasers=None, rules=None, **scenario):
    sides = [(FLEER, each) for each in fleers or [person("Fox")]]
    sides += [(CHASER, each) for each in chasers or [person("Hound")]]
    entrants = [
        Entrant(who, sheet.name, sheet, side, count)
        for who, (side, (sheet, count)) in zip(LETTERS, sides, strict=False)
    ]
    track = Scenario.model_validate({"name": "Test", **scenario})
    return MODE.set_up(track, entrants, rules or SHIPPED.rules(INFO), None)


def chase_of(fleers=None, chasers=None, round_=1, **scenario):
    chase = MODE.start(setup_of(fleers, chasers, **scenario))
    chase.round = round_
    return chase


def rolled(letters=""):
    return tuple(Symbols.of(letters.upper()))


def letters(played):
    """The pool of each roll that was made."""
    return [roll.pool.dice.letters() for roll in played.rolls]
