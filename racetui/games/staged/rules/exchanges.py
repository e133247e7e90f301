"""The end of an exchange, and the end of the chase."""

from enum import StrEnum

from racetui.engine.events import Event
from racetui.engine.lineup import Side
from racetui.engine.questions import Steps
from racetui.games.staged.choices import ChoiceKind
from racetui.games.staged.events import EventKind
from racetui.games.staged.rules.captures import fights_free
from racetui.games.staged.rules.moves import Act, Move, ask
from racetui.games.staged.schema.course import FAR
from racetui.games.staged.state import Chase, Runner, Status


class Fate(StrEnum):
    """What the end of the exchange would do to a runner, if it came now."""

    STAYS = "stays"
    ESCAPES = "escapes"
    CAUGHT = "caught"
    CAPTURES = "captures"
    DROPS = "drops"
    STRUCK = "struck"


class Ending(StrEnum):
    """S14: why a chase is over."""

    NO_PURSUED = "no-pursued"
    NO_PURSUERS = "no-pursuers"
    TIME = "time"


def ending(chase: Chase) -> Ending | None:
    """S14: why the chase is over, if it is."""
    sides = [each.side for each in chase.runners.values() if each.status is Status.RUNNING]
    if Side.PURSUED not in sides:
        return Ending.NO_PURSUED
    if Side.PURSUER not in sides and not chase.course.countdown:
        return Ending.NO_PURSUERS
    return Ending.TIME if chase.exchange > chase.course.limit else None


def tally(chase: Chase) -> tuple[int, int]:
    """S14: how many of the pursued have escaped or are still free, and how many there were."""
    fates = [each.status for each in chase.runners.values() if each.side is Side.PURSUED]
    free = fates.count(Status.ESCAPED) + fates.count(Status.RUNNING)
    return free, len(fates) - fates.count(Status.REMOVED)


def winner(chase: Chase) -> Side:
    """S14: the pursued win if at least half of them escape."""
    free, pursued = tally(chase)
    return Side.PURSUED if 2 * free >= pursued else Side.PURSUER


def let_the_rest_go(chase: Chase) -> Steps[None]:
    """S14: those who are still free when the chase ends escape."""
    why = ending(chase) or ""
    for runner in chase.running(Side.PURSUED):
        chase.retire(runner, Status.ESCAPED)
        yield Event(EventKind.ESCAPED, "S14", runner.who, detail=str(why))


def lead_of(chase: Chase, runner: Runner) -> int:
    """S15: how many stages lie between a runner and its nearest opponent."""
    gaps = chase.course.gaps(chase.collapsed)[runner.stage]
    foes = [each for each in chase.running() if each.side is not runner.side]
    return min([gaps[foe.stage] for foe in foes], default=FAR)


def drops_out(chase: Chase, runner: Runner) -> bool:
    """S9: it has spent the whole exchange in one stage, or no opponent shares its stage."""
    return not runner.moved or not chase.beside(runner, allies=False)


def end_exchange(chase: Chase) -> Steps[None]:
    chase.waiting = []
    yield Event(EventKind.EXCHANGE, amount=chase.exchange)
    yield from _long_pursuit(chase) if chase.course.long else _dropping_out(chase)
    if chase.course.countdown:
        yield from _count_down(chase)


def _dropping_out(chase: Chase) -> Steps[None]:
    """S9: everyone is judged from the same moment, and captures come first."""
    dropping = [runner for runner in chase.running() if drops_out(chase, runner)]
    in_order = [chase.runners[who] for who in dict.fromkeys((*chase.order, *chase.runners))]
    for pursuer in [each for each in in_order if each.running and each.side is Side.PURSUER]:
        stalled = [foe for foe in chase.beside(pursuer, allies=False) if not foe.moved]
        if stalled:
            captures = [Move(Act.CAPTURE, foe.who) for foe in stalled]
            move = yield from ask(pursuer, ChoiceKind.CAPTURE, [*captures, Move(Act.CARRY_ON)])
            if move.act is Act.CARRY_ON:
                continue
            captive = chase.runners[move.other]
            if (yield from fights_free(chase, pursuer, captive)):
                dropping = [each for each in dropping if each not in (pursuer, captive)]
            else:
                yield from capture(chase, pursuer, captive)
    for runner in [each for each in dropping if each.running]:
        why = "alone" if runner.moved else "stalled"
        if runner.side is Side.PURSUER:
            chase.retire(runner, Status.DROPPED)
            yield Event(EventKind.DROPPED, "S9", runner.who, detail=why)
        elif not chase.course.countdown:
            chase.retire(runner, Status.ESCAPED)
            yield Event(EventKind.ESCAPED, "S9", runner.who, detail=why)


def capture(chase: Chase, pursuer: Runner, captive: Runner) -> Steps[None]:
    """S9: a pursuer drops out with one captive."""
    chase.retire(captive, Status.CAUGHT)
    chase.retire(pursuer, Status.CAPTOR)
    yield Event(EventKind.CAUGHT, "S9", pursuer.who, captive.who)


def _long_pursuit(chase: Chase) -> Steps[None]:
    """S15: a lock that is still held is a capture, and a long enough lead an escape."""
    for runner in chase.running(Side.PURSUED):
        if holder := runner.held_by:
            if not (yield from fights_free(chase, chase.runners[holder], runner)):
                chase.retire(runner, Status.CAUGHT)
                yield Event(EventKind.CAUGHT, "S15", holder, runner.who)
        elif _is_clear(chase, runner):
            chase.retire(runner, Status.ESCAPED)
            yield Event(EventKind.ESCAPED, "S15", runner.who, detail="lead")


def _is_clear(chase: Chase, runner: Runner) -> bool:
    return not chase.course.countdown and lead_of(chase, runner) >= chase.setup.rules.lead


def _count_down(chase: Chase) -> Steps[None]:
    """S12: this exchange's stages fall with whoever is on them, and time may run out."""
    for index, stage in enumerate(chase.course.stages):
        if 0 < stage.falls <= chase.exchange and index not in chase.collapsed:
            chase.collapsed += (index,)
            chase.reveal(index)
            yield Event(EventKind.COLLAPSED, "S12", amount=index, detail=stage.name)
    for runner in chase.running():
        if runner.stage in chase.collapsed or chase.exchange >= chase.course.limit:
            chase.retire(runner, Status.STRUCK)
            yield Event(EventKind.STRUCK, "S12", runner.who)


def fates(chase: Chase) -> dict[str, Fate]:
    """How each runner would stand if the exchange ended now.

    The pursuers pick their captives, so everyone within their reach is at risk, however many.
    """
    return {runner.who: _fate(chase, runner) for runner in chase.running()}


def _fate(chase: Chase, runner: Runner) -> Fate:
    course = chase.course
    is_last = chase.exchange >= course.limit
    is_doomed = course.countdown and (is_last or 0 < chase.stage_of(runner).falls <= chase.exchange)
    foes = chase.beside(runner, allies=False)
    if runner.side is Side.PURSUER:
        if not course.long and any(not foe.moved for foe in foes):
            return Fate.CAPTURES
        if not course.long and drops_out(chase, runner):
            return Fate.DROPS
        return Fate.STRUCK if is_doomed else Fate.STAYS
    if is_doomed and is_last:
        return Fate.STRUCK
    if runner.held_by if course.long else foes and not runner.moved:
        return Fate.CAUGHT
    if course.countdown:
        return Fate.STRUCK if is_doomed else Fate.STAYS
    is_clear = _is_clear(chase, runner) if course.long else not foes
    return Fate.ESCAPES if is_clear or is_last else Fate.STAYS
