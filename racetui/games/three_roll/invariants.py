"""The invariants of a chase, which neither play nor a correction may break."""

from racetui.games.three_roll.state import MAX_BANKED, Chase


def broken_invariants(chase: Chase) -> list[str]:
    setup = chase.setup
    edges = [edge for team in chase.teams.values() for edge in (team.tactics, team.chase)]
    scenes = range(len(chase.environments))
    runners = chase.runners.values()
    invariants = {
        "the round is within the limit": 0 <= chase.round <= setup.last_round + 1,
        "the scenery is the chase's": chase.scene in scenes and chase.coming_scene in scenes,
        "banked dice are in bounds": all(0 <= n <= MAX_BANKED for edge in edges for n in edge),
        "strain is never negative": all(each.strain >= 0 for each in runners),
        "only minions come in groups": all(each.minion or each.size == 1 for each in runners),
        "each runner is under its own id": all(w == r.who for w, r in chase.runners.items()),
        "a side plans only for its own": all(
            chase.runners[team.plan.who].side is side
            for side, team in chase.teams.items()
            if team.plan
        ),
    }
    return [f"It is not so that {claim}." for claim, holds in invariants.items() if not holds]
