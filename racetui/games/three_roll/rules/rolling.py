"""Making one of the round's three rolls, for everyone at once."""

from racetui.dice.narrative import NO_EDGE, NarrativePool, Symbols
from racetui.engine.questions import Roll, RollGroup, Steps
from racetui.games.three_roll.state import Chase, Phase, Rolled

RULES = {Phase.TACTICS: "T2", Phase.CHASE: "T4", Phase.RESILIENCE: "T5"}


def roll_all(
    chase: Chase, phase: Phase, pools: dict[str, NarrativePool]
) -> Steps[dict[str, Symbols]]:
    """Each runner's result. What was waiting for these rolls is used up."""
    purpose = f"{phase.title()} roll"
    rolls = [Roll(who, purpose, RULES[phase], pool) for who, pool in pools.items()]
    outcomes = yield RollGroup(f"{purpose}s", rolls)
    results = {who: Symbols(*outcome) for who, outcome in zip(pools, outcomes, strict=True)}
    for who in results:
        chase.runners[who].one_off = NO_EDGE
    for side, team in chase.teams.items():
        made = tuple(
            Rolled(phase, who, pools[who].dice, symbols)
            for who, symbols in results.items()
            if chase.runners[who].side is side
        )
        team.rolled = made if phase is Phase.TACTICS else team.rolled + made
        if phase is Phase.TACTICS:
            team.tactics = NO_EDGE
        elif phase is Phase.CHASE:
            team.chase = NO_EDGE
    return results
