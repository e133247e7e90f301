"""Applying the effects of a move once its dice have been rolled."""

from math import ceil

from racetui.engine.events import Event
from racetui.engine.lineup import Side
from racetui.engine.questions import Steps
from racetui.games.staged.choices import ChoiceKind
from racetui.games.staged.events import EventKind
from racetui.games.staged.rules.captures import fights_free
from racetui.games.staged.rules.moves import Act, Move, ask, unfinished
from racetui.games.staged.rules.standing_orders import review_order
from racetui.games.staged.state import Chase, Runner, Status


def settle_run(chase: Chase, runner: Runner, way: int, margin: int) -> Steps[None]:
    """S3: a success adds its margin to one exit and takes as much off each of the others."""
    name = chase.stage_of(runner).exits[way].name
    if margin < 0:
        yield Event(EventKind.STUMBLE, "S1", runner.who, amount=-margin, detail=name)
        yield from _pay_for_failure(chase, runner, way, -margin)
        return
    yield from _make_for(
        chase, runner, way, Event(EventKind.PROGRESS, "S3", runner.who, "", margin)
    )


def move_areas(chase: Chase, runner: Runner, way: int, areas: int) -> Steps[int]:
    """S16: a move across open ground, as far as the exit. Returns the areas that are left over."""
    area, to_go = chase.setup.rules.area, chase.stage_of(runner).target_of(way) - runner.totals[way]
    used = min(areas, ceil(to_go / area))
    yield from _make_for(
        chase, runner, way, Event(EventKind.MOVED, "S16", runner.who, "", used * area)
    )
    return areas - used


def _make_for(chase: Chase, runner: Runner, way: int, gain: Event) -> Steps[None]:
    total = runner.totals[way]
    runner.totals = [max(each - gain.amount, 0) for each in runner.totals]
    runner.totals[way] = total
    yield from _advance(chase, runner, way, gain)


def _pay_for_failure(chase: Chase, runner: Runner, way: int, margin: int) -> Steps[None]:
    """S5: the first opponent in the stage lowers the total, or raises one of its own side's."""
    cost = Move(Act.LOWER, runner.who, way)
    foes = chase.beside(runner, allies=False) if chase.setup.rules.opponents_choose else []
    raises = [Move(Act.RAISE, foe.who, each) for foe in foes for each in unfinished(chase, foe)]
    if raises:
        places = (*chase.order, *chase.runners)
        chooser = min(foes, key=lambda foe: places.index(foe.who))
        order = review_order(chase, chooser)
        if order is None:
            failed = Move(Act.RUN, runner.who, way)
            cost = yield from ask(chooser, ChoiceKind.FAILURE, [cost, *raises], failed, margin)
        elif runner.totals[way] < margin:
            cost = Move(Act.RAISE, chooser.who, order.exit)
    yield from settle_failure(chase, runner, cost, margin)


def settle_failure(chase: Chase, runner: Runner, cost: Move, margin: int) -> Steps[None]:
    """S5: the cost that was chosen is paid."""
    if cost.act is Act.RAISE:
        gain = Event(EventKind.OPENING, "S5", cost.other, runner.who, margin)
        yield from _advance(chase, chase.runners[cost.other], cost.exit, gain)
    else:
        lost = _set_back(runner, cost.exit, margin)
        name = chase.stage_of(runner).exits[cost.exit].name
        yield Event(EventKind.SETBACK, "S5", runner.who, amount=lost, detail=name)


def settle_meddling(chase: Chase, runner: Runner, move: Move, margin: int) -> Steps[None]:
    """S6: helping and hindering move the named total by the margin."""
    other = chase.runners[move.other]
    if margin <= 0:
        yield Event(EventKind.FUMBLED, "S6", runner.who, other.who, detail=move.act.value)
    elif move.act is Act.HELP:
        help_given = Event(EventKind.HELPED, "S6", runner.who, other.who, margin)
        yield from _advance(chase, other, move.exit, help_given)
    else:
        other.order = None
        lost = _set_back(other, move.exit, margin)
        name = chase.stage_of(other).exits[move.exit].name
        yield Event(EventKind.HINDERED, "S6", runner.who, other.who, lost, name)


def settle_attack(chase: Chase, runner: Runner, move: Move, margin: int | None) -> Steps[None]:
    """S7: an attack that lands is a lock, or harm equal to its margin. None is a miss."""
    target = chase.runners[move.other]
    target.order = None
    if margin is None:
        yield Event(EventKind.MISSED, "S7", runner.who, target.who, detail=move.act.value)
    elif move.act is Act.LOCK:
        runner.holds, target.held_by = target.who, runner.who
        yield Event(EventKind.LOCKED, "S8", runner.who, target.who)
    else:
        felled = target.harm + margin >= target.toughness
        if felled and target.side is Side.PURSUED:
            target.harm = target.toughness - 1
            if (yield from fights_free(chase, runner, target)):
                return
        target.harm = target.toughness if felled else target.harm + margin
        if felled:
            chase.retire(target, felled_status(target))
        kind = EventKind.FELLED if felled else EventKind.HARMED
        yield Event(kind, "S7", runner.who, target.who, margin)


def felled_status(runner: Runner) -> Status:
    return Status.CAUGHT if runner.side is Side.PURSUED else Status.DOWN


def settle_struggle(chase: Chase, runner: Runner, held: Runner, won: bool) -> Steps[None]:
    """S8: a lock is broken if the one who is held, or an ally, wins the contest."""
    holder = chase.runners[held.held_by]
    if won:
        chase.let_go(holder)
    if held is runner:
        yield Event(EventKind.BROKE_FREE if won else EventKind.HELD, "S8", runner.who, holder.who)
    else:
        kind = EventKind.FREED if won else EventKind.FUMBLED
        yield Event(kind, "S8", runner.who, held.who, detail=Act.FREE.value)


def take_free_act(chase: Chase, runner: Runner, move: Move) -> Steps[None]:
    """Leaving (S3), letting go (S8) and calling on a push (S15) cost no check."""
    if move.act is Act.PUSH:
        runner.pushes -= 1
        runner.pushing = True
        yield Event(EventKind.PUSHED, "S15", runner.who)
        return
    if held := runner.holds:
        chase.let_go(runner)
        yield Event(EventKind.LET_GO, "S8", runner.who, held)
    if move.act is Act.LEAVE:
        yield from _leave(chase, runner, move.exit)


def _leave(chase: Chase, runner: Runner, index: int) -> Steps[None]:
    """S2, S10, S12: an exit leads to another stage, to safety, or to the goal."""
    way = chase.stage_of(runner).exits[index]
    if way.to is None:
        chase.retire(runner, Status.ESCAPED)
        yield Event(EventKind.SAFE, "S10", runner.who, detail=way.name)
        return
    chase.place(runner, way.to)
    stage = chase.stage_of(runner)
    yield Event(EventKind.ENTERED, "S2", runner.who, detail=stage.name)
    if stage.is_goal:
        chase.retire(runner, Status.ESCAPED if runner.side is Side.PURSUED else Status.DROPPED)
        yield Event(EventKind.GOAL, "S12", runner.who, detail=stage.name)


def _advance(chase: Chase, runner: Runner, way: int, gain: Event) -> Steps[None]:
    """S3, S4: a total grows, which moves the runner across its tile and may open the exit."""
    stage, area = chase.stage_of(runner), chase.setup.rules.area
    before = runner.totals[way]
    runner.totals[way] = total = min(before + gain.amount, stage.target_of(way))
    runner.opened[way] = total == stage.target_of(way)
    gain.detail = stage.exits[way].name
    yield gain
    if total // area > before // area:
        yield Event(EventKind.AREA, "S4", runner.who, amount=total // area, detail=gain.detail)
    if runner.opened[way]:
        runner.order = None
        yield Event(EventKind.COMPLETED, "S3", runner.who, detail=gain.detail)


def _set_back(runner: Runner, way: int, margin: int) -> int:
    """Lowers a total, never below 0, and says by how much."""
    lost = min(margin, runner.totals[way])
    runner.totals[way] -= lost
    return lost
