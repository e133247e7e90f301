"""Making one of the round's three rolls, for everyone at once."""

from racetui.dice.narrative import NO_EDGE, Symbols
from racetui.engine.questions import Roll, RollGroup, Steps
from racetui.games.three_roll.rules.open_check import OpenCheck
from racetui.games.three_roll.state import Chase, Phase, Rolled, Runner

RULES = {Phase.TACTICS: "T2", Phase.CHASE: "T4", Phase.RESILIENCE: "T5"}


def roll_all(chase: Chase, phase: Phase, runners: list[Runner]) -> Steps[dict[str, Symbols]]:
    """The result of each runner who rolled. What was waiting for these rolls is used up."""
    purpose = f"{phase.title()} roll"
    checks = [OpenCheck(chase, phase, runner) for runner in runners]
    rolls = [Roll(check.runner.who, purpose, RULES[phase], check) for check in checks]
    outcomes = yield RollGroup(f"{purpose}s", rolls)
    # A referee may have handed a roll to someone else while it was open.
    pools = {check.runner.who: check for check in checks}
    results = {who: Symbols(*outcome) for who, outcome in zip(pools, outcomes, strict=True)}
    for who in results:
        chase.runners[who].one_off = NO_EDGE
    for side, team in chase.teams.items():
        made = tuple(
            Rolled(phase, who, pools[who].known_dice, symbols)
            for who, symbols in results.items()
            if chase.runners[who].side is side
        )
        team.rolled = made if phase is Phase.TACTICS else team.rolled + made
        if phase is Phase.TACTICS:
            team.tactics = NO_EDGE
        elif phase is Phase.CHASE:
            team.chase = NO_EDGE
    return results
