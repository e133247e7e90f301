"""The moves that are open to a runner, and the choices that ask for one."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from racetui.engine.questions import TABLE, Choice, Option, Steps
from racetui.games.staged.choices import ChoiceKind
from racetui.games.staged.state import Chase, Runner


class Act(StrEnum):
    """Each kind of thing that a runner can choose to do. Its value goes into saves."""

    RUN = "run"
    RUN_ON = "run-on"
    LEAVE = "leave"
    STAY = "stay"
    HELP = "help"
    HINDER = "hinder"
    LOCK = "lock"
    HARM = "harm"
    BREAK_FREE = "break-free"
    FREE = "free"
    LET_GO = "let-go"
    PUSH = "push"
    WAIT = "wait"
    SCREEN = "screen"
    TAKE_IT = "take-it"
    LOWER = "lower"
    RAISE = "raise"
    CAPTURE = "capture"
    CARRY_ON = "carry-on"
    TAKE_OUT = "take-out"
    PUT_BACK = "put-back"
    TURN_TABLES = "turn-tables"


class Move(NamedTuple):
    """An act, with the runner and the exit that it concerns, if any."""

    act: Act
    other: str = ""
    exit: int = -1


class Question(NamedTuple):
    """The facts of every choice: the moves that each option stands for, and what prompted it.

    `who` is the runner whose moves they are, even if it is the table that is asked. On open ground
    `amount` is how many areas are left of a move that has begun.

    After a failure, `cause` is the check that failed and `amount` its margin. Before a screen it
    is the attack. In both, its `other` is the runner who made it. Before an action, `may_leave`
    says whether the runner has yet to leave a stage in this round. It `has_check` unless it is
    asked about leaving after making it.
    """

    who: str
    moves: dict[Option, list[Move]]
    cause: Move | None = None
    amount: int = 0
    may_leave: bool = True
    has_check: bool = True

    def every_move(self) -> list[Move]:
        return [move for moves in self.moves.values() for move in moves]

    def option_for(self, move: Move) -> Option:
        return next(option for option, moves in self.moves.items() if move in moves)


FREE_ACTS = (Act.LEAVE, Act.LET_GO, Act.PUSH)
"""These cost no check, so the runner acts again after them."""


def ask(
    runner: Runner,
    purpose: ChoiceKind,
    moves: Sequence[Move],
    cause: Move | None = None,
    amount: int = 0,
    may_leave: bool = True,
    unasked: Move | None = None,
) -> Steps[Move]:
    """Asks for an act and then, if it needs one, for its target or its exit."""
    grouped: dict[Option, list[Move]] = {}
    for move in moves:
        is_own_gain = move.act is Act.RAISE and move.other == runner.who
        by_exit = move.act in (Act.RUN, Act.RUN_ON, Act.LEAVE) or is_own_gain
        option = f"{move.act}:{move.exit + 1}" if by_exit else move.act.value
        grouped.setdefault(option, []).append(move)
    facts = Question(runner.who, grouped, cause, amount, may_leave, purpose is ChoiceKind.ACTION)
    who = TABLE if purpose is ChoiceKind.FIGHT else runner.who
    usual = facts.option_for(unasked) if unasked else None
    chosen = grouped[(yield Choice(who, purpose.value, list(grouped), facts, usual))]
    if len(chosen) > 1:
        aims: dict[Option, list[Move]] = {_aim(move): [move] for move in chosen}
        facts = facts._replace(moves=aims)
        chosen = aims[(yield Choice(runner.who, ChoiceKind.AIM.value, list(aims), facts))]
    return chosen[0]


def _aim(move: Move) -> str:
    return move.other if move.exit < 0 else f"{move.other or 'exit'}:{move.exit + 1}"


def departures(chase: Chase, runner: Runner) -> list[Move]:
    """S3: the exits that a runner has opened, unless it is locked."""
    if runner.held_by or not runner.completed:
        return []
    return [Move(Act.LEAVE, exit=way) for way in chase.exits_for(runner) if runner.opened[way]]


def unfinished(chase: Chase, runner: Runner) -> list[int]:
    """The exits towards which a runner can still make progress."""
    if runner.in_lock:
        return []
    return [way for way in chase.exits_for(runner) if not runner.opened[way]]


def actions(chase: Chase, runner: Runner, may_leave: bool) -> list[Move]:
    """Everything that a runner may do on its turn."""
    moves = departures(chase, runner) if may_leave else []
    if not runner.owes_check:
        checks = [Move(Act.BREAK_FREE, runner.who)] if runner.held_by else []
        checks = checks or runs(chase, runner) + _meddling(chase, runner) + _attacks(chase, runner)
        moves += checks
        is_open = chase.stage_of(runner).is_open
        may_roll = any(move.act is not Act.RUN or not is_open for move in checks)
        if may_roll and runner.pushes and not runner.pushing:
            moves.append(Move(Act.PUSH))
    if runner.holds:
        moves.append(Move(Act.LET_GO, runner.holds))
    if not moves or runner.completed or runner.holds:
        moves.append(Move(Act.WAIT))
    return moves


def runs(chase: Chase, runner: Runner) -> list[Move]:
    return [Move(Act.RUN, exit=way) for way in unfinished(chase, runner)]


def _meddling(chase: Chase, runner: Runner) -> list[Move]:
    """S6, S8: in the same stage, anyone's total may be moved, and an ally's lock broken."""
    allies = chase.beside(runner, allies=True)
    helps = [Move(Act.FREE, ally.who) for ally in allies if ally.held_by]
    helps += [Move(Act.HELP, ally.who, way) for ally in allies for way in unfinished(chase, ally)]
    return helps + [
        Move(Act.HINDER, foe.who, way)
        for foe in chase.beside(runner, allies=False)
        for way in chase.exits_for(foe)
        if foe.totals[way] and not foe.opened[way]
    ]


def _attacks(chase: Chase, runner: Runner) -> list[Move]:
    """S6, S8: attacking needs the stage completed, and each end of a lock is in only one."""
    if not runner.completed:
        return []
    foes = chase.beside(runner, allies=False)
    locks = [Move(Act.LOCK, foe.who) for foe in foes if not runner.holds and not foe.held_by]
    return locks + [Move(Act.HARM, foe.who) for foe in foes]
