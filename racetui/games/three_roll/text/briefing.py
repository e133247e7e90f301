"""What a player is told before the chase starts."""

from racetui.engine.prompts import percent
from racetui.games.three_roll.ai.forecast import Prospects, expected
from racetui.games.three_roll.schema.rules import Setup
from racetui.games.three_roll.schema.skills import title
from racetui.games.three_roll.state import Chase
from racetui.games.three_roll.view import view_of

FEWEST_ROUNDS = 2
BEST_FAIR_CHANCE = 0.85


def briefing(setup: Setup) -> list[str]:
    return [
        view_of(Chase.starting(setup)).goals(),
        "Each round, pick a tactic to tilt the dice. The better Chase roll moves the range.",
        f"Then {title(setup.track.endurance)} gets harder every round, and each failure costs "
        "strain. Go over your threshold and you are out.",
        outlook(setup),
    ]


def outlook(setup: Setup) -> str:
    """T1: the expected length, and each side's chance."""
    return _in_words(expected(setup))


def warnings(setup: Setup) -> list[str]:
    prospects = expected(setup)
    found = []
    if prospects.rounds < FEWEST_ROUNDS:
        found.append("This chase will be over almost at once.")
    if max(prospects.pursued, prospects.pursuer) > BEST_FAIR_CHANCE:
        found.append("This chase is one-sided.")
    return [" ".join([*found, _in_words(prospects)])] if found else []


def _in_words(prospects: Prospects) -> str:
    draw = 1 - prospects.pursued - prospects.pursuer
    return (
        f"Expect about {prospects.rounds:.1f} rounds. The fleer's chance is "
        f"{percent(prospects.pursued)}, and the chaser's {percent(prospects.pursuer)}."
        + (f" A draw is {percent(draw)}." if draw > 0.005 else "")
    )
