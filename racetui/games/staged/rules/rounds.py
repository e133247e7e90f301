"""Playing a round: each runner in turn makes one check."""

from racetui.dice.checks import Check
from racetui.engine.events import Event
from racetui.engine.questions import ACTION_BOUNDARY, TABLE, Roll, RollGroup, Steps
from racetui.games.staged.choices import ChoiceKind
from racetui.games.staged.events import EventKind
from racetui.games.staged.rules import effects, scores
from racetui.games.staged.rules.exchanges import end_exchange, ending, let_the_rest_go
from racetui.games.staged.rules.moves import FREE_ACTS, Act, Move, actions, ask, departures, runs
from racetui.games.staged.rules.round_order import RoundOrder
from racetui.games.staged.rules.standing_orders import give_order, review_order
from racetui.games.staged.state import Chase, Runner


def play_round(chase: Chase) -> Steps[None]:
    """S1: one check for each runner. The last round of an exchange ends it."""
    if not chase.started:
        chase.started = True
        return
    yield from _draw_order(chase)
    for place in range(len(chase.order)):
        yield ACTION_BOUNDARY
        if ending(chase):
            break
        # A referee may have changed the order of those who are still to act.
        runner = chase.runners[chase.order[place]]
        if runner.running:
            yield from take_turn(chase, runner)
    yield ACTION_BOUNDARY
    if not ending(chase):
        yield from _move_the_clock(chase)
    if ending(chase):
        yield from let_the_rest_go(chase)


def _draw_order(chase: Chase) -> Steps[None]:
    runners = [runner.who for runner in chase.running()]
    if chase.fixed_order:
        runners = chase.in_fixed_order(runners)
    elif len(runners) > 1:
        places = yield Roll(TABLE, "Order of the round", "S1", RoundOrder(runners))
        runners = [runners[place] for place in places]
    chase.order, chase.waiting = tuple(runners), runners
    yield Event(EventKind.ROUND, "S1", amount=chase.round)


def _move_the_clock(chase: Chase) -> Steps[None]:
    if chase.round < chase.setup.rules.rounds:
        chase.round += 1
    else:
        yield from end_exchange(chase)
        chase.exchange, chase.round = chase.exchange + 1, 1
        for runner in chase.runners.values():
            runner.moved, runner.order = False, None
    chase.order, chase.waiting = (), [runner.who for runner in chase.running()]
    yield Event(EventKind.CLOCK)


def take_turn(chase: Chase, runner: Runner) -> Steps[None]:
    """S3: one check, and at most one departure, before the check or on completing the stage."""
    may_leave = True
    move = yield from _choose_action(chase, runner, may_leave)
    while move.act in FREE_ACTS:
        yield from effects.take_free_act(chase, runner, move)
        if not runner.running:
            return
        may_leave = may_leave and move.act is not Act.LEAVE
        move = yield from _choose_action(chase, runner, may_leave)
    if move.act is Act.RUN and chase.stage_of(runner).is_open:
        yield from _cross_open_ground(chase, runner, move.exit)
        return
    yield from _use_check(chase, runner, move)
    if may_leave and move.act is Act.RUN and runner.opened[move.exit]:
        yield from _offer_to_leave(chase, runner)


def _offer_to_leave(chase: Chase, runner: Runner, unasked: Move | None = None) -> Steps[bool]:
    """S6: one who has just completed a stage goes on or stays. True if it goes on."""
    moves = [*departures(chase, runner), Move(Act.STAY)]
    move = yield from ask(runner, ChoiceKind.LEAVE, moves, unasked=unasked)
    if move.act is Act.LEAVE:
        yield from effects.take_free_act(chase, runner, move)
    return move.act is Act.LEAVE


def _cross_open_ground(chase: Chase, runner: Runner, way: int) -> Steps[None]:
    """S16: a runner moves its Speed in areas, from tile to tile for as long as they are open."""
    pass_turn(chase, runner)
    areas = runner.speed
    while True:
        areas = yield from effects.move_areas(chase, runner, way, areas)
        if not runner.opened[way]:
            return
        has_company = chase.beside(runner, allies=True) or chase.beside(runner, allies=False)
        unasked = None if has_company else Move(Act.LEAVE, exit=way)
        has_left = yield from _offer_to_leave(chase, runner, unasked)
        if not (has_left and areas and runner.running and chase.stage_of(runner).is_open):
            return
        moves = [*runs(chase, runner), Move(Act.STAY)]
        move = yield from ask(runner, ChoiceKind.ONWARD, moves, amount=areas)
        if move.act is Act.STAY:
            return
        way = move.exit


def _choose_action(chase: Chase, runner: Runner, may_leave: bool) -> Steps[Move]:
    """Follows the runner's standing order if nothing has changed, and otherwise asks."""
    moves = actions(chase, runner, may_leave)
    if order := review_order(chase, runner):
        run = Move(Act.RUN, exit=order.exit)
        if run in moves:
            return run
        runner.order = None
    if len(moves) == 1 and moves[0].act is Act.WAIT:
        return moves[0]
    moves += [move._replace(act=Act.RUN_ON) for move in moves if move.act is Act.RUN]
    move = yield from ask(runner, ChoiceKind.ACTION, moves, may_leave=may_leave)
    if move.act is Act.RUN_ON:
        give_order(chase, runner, move.exit)
        return Move(Act.RUN, exit=move.exit)
    return move


def _use_check(chase: Chase, runner: Runner, move: Move) -> Steps[None]:
    if move.act is Act.RUN:
        yield from _run(chase, runner, move.exit)
    elif move.act in (Act.HELP, Act.HINDER):
        check = scores.meddling_check(chase, runner)
        total = yield Roll(runner.who, f"Check to {move.act}", "S6", check)
        use_up_check(chase, runner)
        yield from effects.settle_meddling(chase, runner, move, check.margin(total))
    elif move.act in (Act.LOCK, Act.HARM):
        yield from _attack(chase, runner, move)
    elif move.act in (Act.BREAK_FREE, Act.FREE):
        held = chase.runners[move.other]
        attacker = runner, "Breaking free", scores.struggle_check(chase, runner, held)
        holder = chase.runners[held.held_by]
        ours, theirs = yield from _contest(chase, "S8", attacker, (holder, "Hold"))
        yield from effects.settle_struggle(chase, runner, held, ours > theirs)
    else:
        kind, rule = (EventKind.RECOVERED, "S7") if runner.owes_check else (EventKind.WAITED, "")
        pass_turn(chase, runner)
        yield Event(kind, rule, runner.who, runner.holds)


def _run(chase: Chase, runner: Runner, way: int) -> Steps[None]:
    """S3, S11: a check to leave the stage, the only kind on which speed tells."""
    check = scores.exit_check(chase, runner, way)
    total = yield Roll(runner.who, "Check to leave", "S3", check)
    use_up_check(chase, runner)
    if (usual := chase.course.speed) and not usual[0] <= runner.speed <= usual[1]:
        yield Event(EventKind.SPEED, "S11", runner.who)
    yield from effects.settle_run(chase, runner, way, check.margin(total))


def _attack(chase: Chase, runner: Runner, move: Move) -> Steps[None]:
    """S7: a fighting check, which the target may make a contest at the cost of its next check."""
    target = chase.runners[move.other]
    answer = Move(Act.TAKE_IT)
    if not target.owes_check:
        attack = Move(move.act, runner.who)
        answer = yield from ask(target, ChoiceKind.SCREEN, [Move(Act.SCREEN), answer], attack)
    if answer.act is Act.SCREEN:
        target.owes_check = True
        yield Event(EventKind.SCREENED, "S7", target.who, runner.who)
        attacker = runner, "Attack", scores.fighting_check(chase, runner)
        margin, screen = yield from _contest(chase, "S7", attacker, (target, "Screen"))
        lands = margin >= 0 and margin > screen
    else:
        check = scores.fighting_check(chase, runner)
        margin = check.margin((yield Roll(runner.who, "Attack", "S7", check)))
        use_up_check(chase, runner)
        lands = margin >= 0
    yield from effects.settle_attack(chase, runner, move, margin if lands else None)


def _contest(
    chase: Chase, rule: str, attacker: tuple[Runner, str, Check], defender: tuple[Runner, str]
) -> Steps[tuple[int, int]]:
    """S1: the margins of two fighting checks. Each side is a runner and what its roll is called."""
    (runner, attempt, ours), (other, defence) = attacker, defender
    theirs = scores.fighting_check(chase, other)
    rolls = [Roll(runner.who, attempt, rule, ours), Roll(other.who, defence, rule, theirs)]
    total, their_total = yield RollGroup("Fighting contest", rolls)
    use_up_check(chase, runner)
    other.pushing, other.modifier = False, 0
    return ours.margin(total), theirs.margin(their_total)


def use_up_check(chase: Chase, runner: Runner) -> None:
    runner.pushing, runner.modifier = False, 0
    pass_turn(chase, runner)


def pass_turn(chase: Chase, runner: Runner) -> None:
    runner.owes_check = False
    if runner.who in chase.waiting:
        chase.waiting.remove(runner.who)
