"""What a player is told before the chase starts."""

from racetui.engine.prompts import percent
from racetui.games.three_roll.ai.forecast import Prospects, expected
from racetui.games.three_roll.rules.pools import chase_skills
from racetui.games.three_roll.schema.rules import Setup
from racetui.games.three_roll.schema.skills import title
from racetui.games.three_roll.state import Chase
from racetui.games.three_roll.view import view_of

FEWEST_ROUNDS = 2
BEST_FAIR_CHANCE = 0.85


def briefing(setup: Setup) -> list[str]:
    return [
        view_of(Chase.starting(setup)).goals(),
        "Each round, pick a tactic to tilt the dice. The better Chase roll moves the range. Then "
        f"{title(setup.track.endurance)}, harder each round, costs strain if it fails: too much, "
        "and you are out.",
        "Good dice show Success (S) and Advantage (A). Bad dice cancel them with Failure (F) and "
        "Threat (T). One Success left is enough.",
        outlook(setup),
    ]


def outlook(setup: Setup) -> str:
    """T1: the expected length, and each side's chance."""
    return _in_words(
        expected(setup)
    ) + " That is a guess: some pools are not known." * _has_unknown_pools(setup)


def warnings(setup: Setup) -> list[str]:
    prospects = expected(setup)
    found = []
    if prospects.rounds < FEWEST_ROUNDS:
        found.append("This chase will be over almost at once.")
    is_one_sided = max(prospects.pursued, prospects.pursuer) > BEST_FAIR_CHANCE
    if is_one_sided and not _has_unknown_pools(setup):
        found.append("This chase is one-sided.")
    return [" ".join([*found, _in_words(prospects)])] if found else []


def _has_unknown_pools(setup: Setup) -> bool:
    chase = Chase.starting(setup)
    return any(each.rolls_unseen(chase_skills(chase)) for each in chase.runners.values())


def _in_words(prospects: Prospects) -> str:
    draw = 1 - prospects.pursued - prospects.pursuer
    return (
        f"Expect about {prospects.rounds:.1f} rounds. The fleer's chance is "
        f"{percent(prospects.pursued)}, and the chaser's {percent(prospects.pursuer)}."
        + (f" A draw is {percent(draw)}." if draw > 0.005 else "")
    )
