"""T1: the ways that a chase ends."""

from enum import StrEnum

from racetui.engine.lineup import Side
from racetui.games.three_roll.schema.scenario import Range
from racetui.games.three_roll.state import Chase


class Ending(StrEnum):
    """How a chase ended."""

    CAPTURE = "capture"
    COMBAT = "combat"
    ESCAPE = "escape"
    OUTLASTED = "outlasted"
    FLEER_SPENT = "fleer-spent"
    CHASER_SPENT = "chaser-spent"
    DRAW = "draw"

    @property
    def winner(self) -> Side | None:
        if self is Ending.DRAW:
            return None
        caught = self in (Ending.CAPTURE, Ending.COMBAT, Ending.FLEER_SPENT)
        return Side.PURSUER if caught else Side.PURSUED


def ending(chase: Chase) -> Ending | None:
    """T1: range comes first, then strain, and the number of rounds last."""
    track = chase.setup.track
    if chase.range.band <= track.caught_at.band:
        return Ending.CAPTURE if chase.range is Range.ENGAGED else Ending.COMBAT
    if track.far_goal and chase.range.band >= track.far_goal.band:
        return Ending.ESCAPE
    fleeing, chasing = chase.running(Side.PURSUED), chase.running(Side.PURSUER)
    if not fleeing:
        return Ending.FLEER_SPENT if chasing else Ending.DRAW
    if not chasing:
        return Ending.CHASER_SPENT
    return Ending.OUTLASTED if chase.round > chase.setup.last_round else None
