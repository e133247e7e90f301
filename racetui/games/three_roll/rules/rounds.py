"""One round of a chase: Tactics, the Chase roll, Resilience, and on to new scenery."""

from functools import partial

from racetui.dice.narrative.odds import Tally
from racetui.engine.events import Event
from racetui.engine.lineup import Side
from racetui.engine.questions import ACTION_BOUNDARY, Steps
from racetui.games.three_roll.events import EventKind
from racetui.games.three_roll.rules.endings import ending
from racetui.games.three_roll.rules.pools import chase_roller, chase_skills
from racetui.games.three_roll.rules.resilience import roll_resilience
from racetui.games.three_roll.rules.rolling import roll_all
from racetui.games.three_roll.rules.scenery import change_scenery
from racetui.games.three_roll.rules.tactics import pick_tactic
from racetui.games.three_roll.rules.tactics_roll import roll_tactics
from racetui.games.three_roll.rules.unknown_skills import ask_for_skills
from racetui.games.three_roll.state import SIDES, Chase, Phase


def play_round(chase: Chase) -> Steps[None]:
    """T1: the chase may end after any step, by the dice or by a correction."""
    if chase.round == 0:
        chase.round = 1
        yield Event(EventKind.START)
        return
    if chase.phase is not Phase.TACTICS:
        # The last round had ended the chase, and a correction has opened it again.
        yield from change_scenery(chase)
    for step in _STEPS:
        yield ACTION_BOUNDARY
        if ending(chase):
            break
        yield from step(chase)
    if how := ending(chase):
        yield Event(EventKind.ENDED, "T1", detail=how)


def roll_chase(chase: Chase) -> Steps[None]:
    """T4: the better roll moves the range one band its way, even if both checks failed."""
    for side in SIDES:
        yield from ask_for_skills(chase, chase.running(side), chase_skills(chase))
    results = yield from roll_all(chase, Phase.CHASE, [chase_roller(chase, side) for side in SIDES])
    fleer, chaser = results
    lead = Tally.RANK.of(results[fleer]) - Tally.RANK.of(results[chaser])
    chase.phase = Phase.RESILIENCE
    if lead > 0:
        was, chase.range = chase.range, chase.range.moved(1)
        yield Event(EventKind.OPENED, "T4", fleer, chaser, chase.range.band - was.band)
    elif lead < 0:
        chase.range = chase.range.moved(-1)
        yield Event(EventKind.CLOSED, "T4", chaser, fleer, 1)
    else:
        yield Event(EventKind.HELD, "T4", fleer, chaser)


_STEPS = (
    partial(pick_tactic, side=Side.PURSUED),
    partial(pick_tactic, side=Side.PURSUER),
    roll_tactics,
    roll_chase,
    roll_resilience,
    change_scenery,
)
