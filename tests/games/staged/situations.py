"""Small chases for the rules to be tried on."""

from racetui.engine.lineup import LETTERS, Entrant, Side
from racetui.games.modes import MODES
from racetui.games.staged.mode import StagedMode
from racetui.games.staged.rules.rounds import take_turn
from racetui.games.staged.schema.models import RunnerSheet
from racetui.games.staged.schema.scenario import Scenario
from tests.support import SHIPPED, script

MODE = StagedMode()
RULES = SHIPPED.rules(MODES["staged"], None)

YARD, ROOF, LANE, DOCK = range(4)
STAGES = [
    {"name": "Yard", "exits": [{"to": "Roof", "skill": "climbing"}, "Lane"]},
    {"name": "Roof", "skill": "climbing", "exits": ["Dock", "Yard"]},
    {"name": "Lane", "exits": ["Dock"]},
    {"name": "Dock", "exits": [{"name": "Boat", "safe": True}, "Lane"]},
]
SKILLS = {"running": 13, "climbing": 11, "fighting": 12}


def setup_of(pursued=1, pursuers=1, sheet=None, house=None, **track):
    """Runners are lettered from A, the pursued first, and all have `SKILLS`."""
    sides = [Side.PURSUED] * pursued + [Side.PURSUER] * pursuers
    entrants = [
        Entrant(who, who, RunnerSheet(**{"name": who, "skills": SKILLS, **(sheet or {})}), side)
        for who, side in zip(LETTERS, sides, strict=False)
    ]
    scenario = Scenario.model_validate({"name": "Test", "stages": STAGES, **track})
    return MODE.set_up(scenario, entrants, RULES.model_copy(update=house or {}), None)


def chase_of(*args, **kwargs):
    """A chase at the start of its first round, and then each of its runners."""
    chase = MODE.start(setup_of(*args, **kwargs))
    chase.started, chase.order = True, tuple(chase.runners)
    return chase, *chase.runners.values()


def complete(runner, way):
    runner.totals[way], runner.opened[way] = 12, True


def lock(holder, target):
    holder.holds, target.held_by = target.who, holder.who


def turn(chase, runner, *answers):
    """Plays one runner's turn on these answers, and checks that it leaves the chase sound."""
    played = script(take_turn(chase, runner), *answers)
    assert MODE.broken_invariants(chase) == []
    return played


def question(chase, runner, *answers):
    """The choice that a runner's turn comes to after these answers."""
    steps, left, answer = take_turn(chase, runner), list(answers), None
    while True:
        asked, answer = steps.send(answer), None
        if not hasattr(asked, "kind"):
            if not left:
                return asked
            answer = left.pop(0)
