"""S13: how runners that nobody plays decide, on either side.

Each tactic yields the moves that it would like, best first. The first that is on offer is taken.
"""

from collections.abc import Iterator
from typing import TypeAlias

from racetui.dice.checks import contest_chance
from racetui.engine.lineup import Side
from racetui.engine.questions import Choice, Option, Reason, Thinking
from racetui.games.staged.ai.routes import NEVER, WAY_OUT, checks_to_open, journeys, pace_of
from racetui.games.staged.rules import scores
from racetui.games.staged.rules.moves import Act, Move, Question, unfinished
from racetui.games.staged.state import Chase, Runner

Wish: TypeAlias = tuple[Move, Reason]

SPLITTING_IS_WORTH = 2.5
"""How many checks longer a way may be, and still be taken to part from an ally."""
FAVOUR_IS_WORTH = 0.5
"""What each check by which a stage slows the pursuers more than the runner counts for."""
A_FAIR_FIGHT = 0.3
"""The least chance of winning at which an NPC picks a fight."""
A_GOOD_ROLL = 8
"""Three dice come to this or less one time in four. An NPC screens if that would finish it."""


def drive(chase: Chase, choice: Choice) -> Thinking[Option]:
    question: Question = choice.facts
    move, reason = decide(chase, chase.runners[question.who], question)
    yield reason
    return question.option_for(move)


def decide(chase: Chase, runner: Runner, question: Question) -> Wish:
    offered = question.every_move()
    for move, reason in _wishes(chase, runner, question, offered[0].act):
        if move in offered:
            return move, reason
    idle = [move for move in offered if move.act in (Act.WAIT, Act.STAY)]
    return (idle or offered)[0], _because("Has nothing better to do.")


def _wishes(chase: Chase, runner: Runner, question: Question, first: Act) -> Iterator[Wish]:
    if question.cause and first is Act.SCREEN:
        return _screening(chase, runner, question.cause)
    if question.cause:
        return _cost_of_failure(chase, runner, question.cause, question.amount)
    if first is Act.TAKE_OUT:
        return iter([(question.every_move()[0], _because("Nobody fights it out."))])
    if first is Act.CAPTURE:
        return _capturing(chase, runner)
    return _fleeing(chase, runner) if runner.side is Side.PURSUED else _pursuing(chase, runner)


def _because(text: str, *values: object) -> Reason:
    return Reason("S13", text, values)


def _head_for(chase: Chase, runner: Runner, way: int, text: str, *values: object) -> Iterator[Wish]:
    """Leaving by an exit, or else running for it. The first `{}` of `text` is its name."""
    name = chase.stage_of(runner).exits[way].name
    yield Move(Act.LEAVE, exit=way), _because(f"The way is open. {text}", name, *values)
    yield Move(Act.RUN, exit=way), _because(text, name, *values)


def leading_exit(chase: Chase, runner: Runner) -> int | None:
    """The exit that a runner is seen to be making for, if it has made any progress."""
    ways = [way for way in chase.exits_for(runner) if runner.opened[way] or runner.totals[way]]
    return max(ways, key=lambda way: (runner.opened[way], runner.totals[way]), default=None)


def soonest_done(chase: Chase, runner: Runner) -> float:
    """How many checks a runner needs to complete its stage."""
    pace = pace_of(chase, runner)
    return min([checks_to_open(pace, runner, way) for way in chase.exits_for(runner)], default=20.0)


# The pursued


def _fleeing(chase: Chase, runner: Runner) -> Iterator[Wish]:
    if runner.held_by:
        if chase.checks_left(runner) <= 2:
            yield Move(Act.PUSH), _because("Pushes: there is little time left to get loose.")
        yield Move(Act.BREAK_FREE, runner.who), _because("Must break the lock to go on.")
    yield from _freeing(chase, runner)
    way, why = escape_route(chase, runner)
    if way is None:
        for foe in chase.beside(runner, allies=False):
            yield Move(Act.HARM, foe.who), _because("Is cornered, and turns on {}.", foe.name)
        return
    if runner.opened[way]:
        yield from _helping(chase, runner)
    elif _is_pressed(chase, runner, way):
        yield Move(Act.PUSH), _because("Pushes, for fear of being too late at the exit.")
    yield from _head_for(chase, runner, way, why)
    yield Move(Act.LET_GO, runner.holds), _because("Lets go in order to run.")


def _freeing(chase: Chase, runner: Runner) -> Iterator[Wish]:
    """S8: one who can leave when it likes stays to break an ally's lock, if it has a chance."""
    if runner.completed and chase.checks_left(runner) > 1:
        for ally in chase.beside(runner, allies=True):
            if ally.held_by and scores.struggle_chance(chase, runner, ally) >= A_FAIR_FIGHT:
                yield Move(Act.FREE, ally.who), _because("Stays to free {}.", ally.name)


def escape_route(chase: Chase, runner: Runner) -> tuple[int | None, str]:
    """S13: the quickest way out, bent towards parting from allies and ground that favours it."""
    quickest = journeys(chase, runner, WAY_OUT)
    if not quickest:
        return None, ""
    has_way_out = min(quickest.values()) < NEVER
    taken = _taken_by_allies(chase, runner)
    favour = {way: FAVOUR_IS_WORTH * _favour(chase, runner, way) for way in quickest}
    alone = {way: quickest[way] - favour[way] + _risk(chase, runner, way) for way in quickest}
    best = min(alone, key=lambda way: round(alone[way] + SPLITTING_IS_WORTH * (way in taken), 6))
    if taken and best not in taken:
        return best, "Splits from the others and takes {}."
    if favour[best] > 0 and (not has_way_out or quickest[best] > min(quickest.values())):
        return best, "Makes for {}, where the ground is against the pursuers."
    return best, "{} is the quickest way out." if has_way_out else "{} is the quickest way on."


def _taken_by_allies(chase: Chase, runner: Runner) -> list[int | None]:
    """The exits of allies who are further on. Only a pursuit is worth splitting up for."""
    if not chase.running(Side.PURSUER):
        return []
    return [
        leading_exit(chase, ally)
        for ally in chase.beside(runner, allies=True)
        if max(ally.totals) > max(runner.totals)
    ]


def _favour(chase: Chase, runner: Runner, way: int) -> float:
    """How many checks longer the stage beyond an exit takes the pursuers than the runner."""
    to = chase.stage_of(runner).exits[way].to
    pursuers = chase.running(Side.PURSUER)
    if to is None or not pursuers or chase.course.countdown:
        return 0.0
    theirs = min([pace_of(chase, pursuer).crossings[to] for pursuer in pursuers])
    return min(max(theirs - pace_of(chase, runner).crossings[to], -4.0), 4.0)


def _risk(chase: Chase, runner: Runner, way: int) -> float:
    """The penalty for an exit whose next stage may collapse before the runner has crossed it."""
    to = chase.stage_of(runner).exits[way].to
    if to is None or not (falls := chase.course.stages[to].falls):
        return 0.0
    pace = pace_of(chase, runner)
    needed = checks_to_open(pace, runner, way) + pace.crossings[to]
    return 2 * max(needed + 1 - chase.checks_left(runner, falls - chase.exchange + 1), 0.0)


def _is_pressed(chase: Chase, runner: Runner, way: int) -> bool:
    if not runner.pushes or chase.stage_of(runner).is_open:
        return False
    needed = checks_to_open(pace_of(chase, runner), runner, way)
    foes = chase.beside(runner, allies=False)
    if any(soonest_done(chase, foe) < needed - 1 for foe in foes):
        return True
    course = chase.course
    falls = chase.stage_of(runner).falls or course.limit
    must_leave = (foes and not course.long and not runner.moved) or falls == chase.exchange
    return bool(must_leave) and needed > chase.checks_left(runner)


def _helping(chase: Chase, runner: Runner) -> Iterator[Wish]:
    """Moves that help an ally, for a runner that is through its stage with time and no pursuer."""
    course = chase.course
    if not course.countdown or chase.beside(runner, allies=False):
        return
    falls = chase.stage_of(runner).falls or course.limit
    needed = min(journeys(chase, runner, WAY_OUT).values())
    spare = chase.checks_left(runner, course.limit - chase.exchange + 1) - needed
    if spare > 3 and chase.checks_left(runner, falls - chase.exchange + 1) > 1:
        for ally in chase.beside(runner, allies=True):
            way, _ = escape_route(chase, ally)
            if way is not None and way in unfinished(chase, ally):
                reason = _because("Has time in hand, and stays to help {}.", ally.name)
                yield Move(Act.HELP, ally.who, way), reason


# The pursuers


def quarry_of(chase: Chase, runner: Runner) -> Runner | None:
    """Whom a pursuer is after: the nearest of the pursued, shared out among the pursuers."""
    gaps = chase.course.gaps(chase.collapsed)
    pursued = chase.running(Side.PURSUED)
    claims = {each.who: 2 * bool(each.held_by) for each in pursued}
    for pursuer in chase.running(Side.PURSUER) if pursued else ():
        if pursuer.holds:
            quarry = chase.runners[pursuer.holds]
        else:
            near = gaps[pursuer.stage]
            quarry = min(pursued, key=lambda each: 3 * near[each.stage] + 2 * claims[each.who])
            claims[quarry.who] += 1
        if pursuer is runner:
            return quarry
    return None


def _pursuing(chase: Chase, runner: Runner) -> Iterator[Wish]:
    if runner.held_by:
        yield Move(Act.BREAK_FREE, runner.who), _because("Must break the lock to go on.")
    quarry = quarry_of(chase, runner)
    if quarry is None:
        return
    if quarry.stage == runner.stage and runner.completed:
        yield from _pinning(chase, runner, quarry)
        return
    if quarry.stage == runner.stage:
        yield from _hindering_early(chase, runner, quarry)
    way = pursuit_route(chase, runner, quarry)
    if way is None:
        return
    if quarry.stage != runner.stage and not (runner.opened[way] or chase.stage_of(runner).is_open):
        yield Move(Act.PUSH), _because("Pushes so as not to lose {}.", quarry.name)
    if quarry.stage == runner.stage or journeys(chase, runner, quarry.stage)[way] < NEVER:
        yield from _head_for(chase, runner, way, "Takes {} after {}.", quarry.name)
    elif not runner.completed:
        yield from _head_for(chase, runner, way, "Gets to {} to lie in wait.")


def pursuit_route(chase: Chase, runner: Runner, quarry: Runner) -> int | None:
    """The quickest way to the quarry's stage; once there, its exit, unless that is far slower."""
    if quarry.stage != runner.stage:
        costs = journeys(chase, runner, quarry.stage)
    else:
        pace, theirs = pace_of(chase, runner), leading_exit(chase, quarry)
        if theirs is None:
            theirs, _ = escape_route(chase, quarry)
        ways = chase.exits_for(runner)
        costs = {way: checks_to_open(pace, runner, way) - 2 * (way == theirs) for way in ways}
    return min(costs, key=lambda way: round(costs[way], 6), default=None)


def _pinning(chase: Chase, runner: Runner, quarry: Runner) -> Iterator[Wish]:
    """S13: a pursuer stays until its target has left, and hinders or locks it meanwhile."""
    if runner.holds or quarry.held_by:
        yield Move(Act.HARM, quarry.who), _because("Wears {} down in the lock.", quarry.name)
    way = leading_exit(chase, quarry)
    ours, theirs = (scores.fighting_check(chase, each).score for each in (runner, quarry))
    if (
        way is not None
        and contest_chance(ours, theirs) < A_FAIR_FIGHT
        and chase.checks_left(runner) > 1
    ):
        reason = _because("Would lose a fight, so holds {} up instead.", quarry.name)
        yield Move(Act.HINDER, quarry.who, way), reason
    yield Move(Act.LOCK, quarry.who), _because("Tries to lock {} in this stage.", quarry.name)
    if way is not None:
        yield Move(Act.HINDER, quarry.who, way), _because("Holds {} up.", quarry.name)
    yield Move(Act.STAY), _because("Stays until {} has left.", quarry.name)
    yield Move(Act.WAIT), _because("Stays until {} has left.", quarry.name)


def _hindering_early(chase: Chase, runner: Runner, quarry: Runner) -> Iterator[Wish]:
    """S9, S13: a quarry that must leave or be caught is worth hindering, even at the penalty."""
    way = leading_exit(chase, quarry)
    if chase.course.long or quarry.moved or way is None:
        return
    nearly_out = scores.chance_in_time(chase, quarry, way) > 0.3
    if nearly_out and scores.meddling_check(chase, runner).score >= 11:
        reason = _because("Hinders {}, who must leave or be caught.", quarry.name)
        yield Move(Act.HINDER, quarry.who, way), reason


def _capturing(chase: Chase, runner: Runner) -> Iterator[Wish]:
    for foe in chase.beside(runner, allies=False):
        yield Move(Act.CAPTURE, foe.who), _because("{} has stalled within reach.", foe.name)


# Either side


def would_screen(chase: Chase, attacker: Runner, attack: Move) -> bool:
    """Whether the target of an attack would screen it, as an NPC."""
    target = chase.runners[attack.other]
    wish, _ = next(_screening(chase, target, Move(attack.act, attacker.who)))
    return wish.act is Act.SCREEN and not target.owes_check


def _screening(chase: Chase, runner: Runner, attack: Move) -> Iterator[Wish]:
    """A lock is always worth a check to avoid, and harm only when it could be the end."""
    score = scores.fighting_check(chase, chase.runners[attack.other]).score
    if attack.act is Act.LOCK:
        yield Move(Act.SCREEN), _because("A lock would cost more than one check.")
    if score - A_GOOD_ROLL >= runner.toughness - runner.harm:
        yield Move(Act.SCREEN), _because("Another blow could be the last.")
    yield Move(Act.TAKE_IT), _because("Can stand the blow, and keeps its check.")


def _cost_of_failure(chase: Chase, runner: Runner, failed: Move, margin: int) -> Iterator[Wish]:
    """S5: lower their total if it can lose the whole margin, unless ours would be completed."""
    foe = chase.runners[failed.other]
    lower = Move(Act.LOWER, foe.who, failed.exit), _because("Sets {} back.", foe.name)
    stage = chase.stage_of(runner)
    raises = []
    for gainer in (runner, *chase.beside(runner, allies=True)):
        if gainer.side is Side.PURSUED:
            way = escape_route(chase, gainer)[0]
        else:
            way = pursuit_route(chase, gainer, foe)
        if way is not None:
            wish = Move(Act.RAISE, gainer.who, way), _because("{} gains more.", gainer.name)
            raises.append(wish)
            if gainer.totals[way] + margin >= stage.target_of(way):
                yield wish
    if foe.totals[failed.exit] >= margin:
        yield lower
    yield from raises
    yield lower
