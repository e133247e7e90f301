"""What a player is told before the chase starts."""

from racetui.engine.prompts import percent
from racetui.games.three_roll.ai.forecast import Prospects, expected, prospects
from racetui.games.three_roll.rules.pools import chase_skills
from racetui.games.three_roll.schema.rules import Setup
from racetui.games.three_roll.schema.skills import SKILLS, Training, title
from racetui.games.three_roll.state import Chase
from racetui.games.three_roll.view import view_of

FEWEST_ROUNDS = 2
BEST_FAIR_CHANCE = 0.85
TYPICAL_POOL = "ygg"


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
    if not _has_unknown_pools(setup):
        return _in_words(expected(setup))
    chase = Chase.starting(setup)
    for runner in chase.runners.values():
        if runner.own_pool:
            runner.skills = dict.fromkeys(SKILLS, Training.of(TYPICAL_POOL)) | runner.skills
    return f"{_in_words(prospects(chase))} That takes the players' pools to be {TYPICAL_POOL}."


def warnings(setup: Setup) -> list[str]:
    likely = expected(setup)
    found = []
    if likely.rounds < FEWEST_ROUNDS:
        found.append("This chase will be over almost at once.")
    if max(likely.pursued, likely.pursuer) > BEST_FAIR_CHANCE and not _has_unknown_pools(setup):
        found.append("This chase is one-sided.")
    return [" ".join([*found, outlook(setup)])] if found else []


def _has_unknown_pools(setup: Setup) -> bool:
    chase = Chase.starting(setup)
    return any(each.rolls_unseen(chase_skills(chase)) for each in chase.runners.values())


def _in_words(likely: Prospects) -> str:
    draw = 1 - likely.pursued - likely.pursuer
    return (
        f"Expect about {likely.rounds:.1f} rounds. The fleer's chance is "
        f"{percent(likely.pursued)}, and the chaser's {percent(likely.pursuer)}."
        + (f" A draw is {percent(draw)}." if draw > 0.005 else "")
    )
