"""The ace's look-ahead: it rates a move by playing out every way that its dice can fall."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from math import fsum

from racetui.dice.checks import margin_chances, success_chance
from racetui.engine.lineup import Side
from racetui.engine.questions import Choice, Steps
from racetui.games.staged.ai.ace.escape_chance import escape_chance, escape_chances, win_chance
from racetui.games.staged.ai.npc import decide, would_screen
from racetui.games.staged.rules import effects, scores
from racetui.games.staged.rules.exchanges import capture
from racetui.games.staged.rules.moves import FREE_ACTS, Act, Move, Question, actions
from racetui.games.staged.rules.rounds import pass_turn, use_up_check
from racetui.games.staged.state import Chase, Runner, Status

NEAREST = 3
"""How many runners of each side are looked at closely. The prospects of the rest stand still."""
FOLLOW_UPS = 4
"""How many checks are weighed after an act that costs none."""
FINE = {3: 5, 4: 5, 17: 16, 18: 16}
COARSE = {3: 6, 4: 6, 5: 6, 7: 6, 8: 9, 10: 9, 11: 12, 13: 12, 14: 15, 16: 15, 17: 15, 18: 15}
"""Totals of the dice that are weighed as another, to keep the work within bounds."""


class Lookahead:
    """Weighs one runner's moves by its side's chance of winning once they have been made."""

    def __init__(self, chase: Chase, runner: Runner, moves: Sequence[Move], about: str) -> None:
        """`about` is a runner whose doing prompts the choice, if any."""
        self._who, self._side = runner.who, runner.side
        self._now = _neighbourhood(chase, runner, [about, *(move.other for move in moves)])
        self._watched = [each.who for each in self._now.running(Side.PURSUED)]
        self._others = [p for who, p in escape_chances(chase).items() if who not in self._watched]
        self._coarse = len(moves) * len(self._watched) > 12

    def worth(self, move: Move, question: Question) -> float:
        now, cause = self._now, question.cause
        if cause and move.act in (Act.SCREEN, Act.TAKE_IT):
            return self._attack(
                now, cause.other, Move(cause.act, self._who), move.act is Act.SCREEN
            )
        if cause:
            after = now.copy()
            failed = after.runners[cause.other]
            return self._value(after, effects.settle_failure(after, failed, move, question.amount))
        if move.act in (Act.CAPTURE, Act.CARRY_ON):
            return self._capture(move)
        if move.act is Act.STAY:
            return self._value(now)
        if move.act is Act.RUN and question.amount:
            return self._cross(now, move, question.amount)
        return self._action(now, move, question.may_leave, has_check=question.has_check)

    def _value(self, chase: Chase, steps: Steps[None] | None = None) -> float:
        if steps:
            _play(chase, steps)
        watched = [escape_chance(chase, chase.runners[who]) for who in self._watched]
        return win_chance([*watched, *self._others], self._side)

    def _action(self, chase: Chase, move: Move, may_leave: bool, has_check: bool = True) -> float:
        runner = chase.runners[self._who]
        if move.act in FREE_ACTS:
            return self._free_act(chase, move, may_leave, has_check)
        if move.act is Act.RUN and chase.stage_of(runner).is_open:
            return self._cross(chase, move, runner.speed)
        if move.act is Act.RUN:
            score = scores.exit_check(chase, runner, move.exit).score
            return self._over_dice(score, lambda margin: self._run(chase, move, margin, may_leave))
        if move.act in (Act.HELP, Act.HINDER):
            score = scores.meddling_check(chase, runner).score
            return self._over_dice(score, lambda margin: self._meddle(chase, move, margin), floor=0)
        if move.act in (Act.LOCK, Act.HARM):
            return self._attack(chase, self._who, move, would_screen(chase, runner, move))
        if move.act in (Act.BREAK_FREE, Act.FREE):
            wins = scores.struggle_chance(chase, runner, chase.runners[move.other])
            won, lost = self._struggle(chase, move, True), self._struggle(chase, move, False)
            return wins * won + (1 - wins) * lost
        after = chase.copy()
        pass_turn(after, after.runners[self._who])
        return self._value(after)

    def _free_act(self, chase: Chase, move: Move, may_leave: bool, has_check: bool) -> float:
        after = chase.copy()
        runner = after.runners[self._who]
        _play(after, effects.take_free_act(after, runner, move))
        if not runner.running or not has_check:
            return self._value(after)
        may_leave = may_leave and move.act is not Act.LEAVE
        checks = [each for each in actions(after, runner, may_leave) if each.act not in FREE_ACTS]
        checks.sort(key=lambda each: each.act in (Act.HELP, Act.WAIT))
        return max(self._action(after, each, may_leave) for each in checks[:FOLLOW_UPS])

    def _over_dice(self, score: int, value: Callable[[int], float], floor: int = -99) -> float:
        """The mean of `value` over a check's margins, of which those below `floor` are alike."""
        return fsum(chance * value(each) for each, chance in _margins(score, self._coarse, floor))

    def _after_check(self, chase: Chase, who: str) -> tuple[Chase, Runner]:
        after = chase.copy()
        use_up_check(after, after.runners[who])
        return after, after.runners[who]

    def _run(self, chase: Chase, move: Move, margin: int, may_leave: bool) -> float:
        after, runner = self._after_check(chase, self._who)
        _play(after, effects.settle_run(after, runner, move.exit, margin))
        return self._staying_or_leaving(after, move, may_leave)

    def _cross(self, chase: Chase, move: Move, areas: int) -> float:
        after, runner = self._after_check(chase, self._who)
        _play(after, effects.move_areas(after, runner, move.exit, areas))
        return self._staying_or_leaving(after, move, may_leave=True)

    def _staying_or_leaving(self, after: Chase, move: Move, may_leave: bool) -> float:
        runner, staying = after.runners[self._who], self._value(after)
        if not (may_leave and runner.opened[move.exit]):
            return staying
        leave = Move(Act.LEAVE, exit=move.exit)
        return max(staying, self._value(after, effects.take_free_act(after, runner, leave)))

    def _meddle(self, chase: Chase, move: Move, margin: int) -> float:
        after, runner = self._after_check(chase, self._who)
        return self._value(after, effects.settle_meddling(after, runner, move, margin))

    def _struggle(self, chase: Chase, move: Move, won: bool) -> float:
        after, runner = self._after_check(chase, self._who)
        held = after.runners[move.other]
        return self._value(after, effects.settle_struggle(after, runner, held, won))

    def _attack(self, chase: Chase, who: str, move: Move, screened: bool) -> float:
        fighters = chase.runners[who], chase.runners[move.other]
        ours, theirs = (scores.fighting_check(chase, each).score for each in fighters)
        outcomes: defaultdict[int | None, float] = defaultdict(float)
        for margin, chance in _margins(ours, self._coarse and move.act is Act.HARM, -1):
            beaten = 1 - success_chance(theirs - margin) if screened else 1.0
            lands = chance * beaten * (margin >= 0)
            outcomes[0 if move.act is Act.LOCK else max(margin, 0)] += lands
            outcomes[None] += chance - lands
        values = []
        for outcome, chance in outcomes.items():
            after, attacker = self._after_check(chase, who)
            after.runners[move.other].owes_check |= screened
            values.append(
                chance * self._value(after, effects.settle_attack(after, attacker, move, outcome))
            )
        return fsum(values)

    def _capture(self, move: Move) -> float:
        after = self._now.copy()
        pursuer = after.runners[self._who]
        if move.act is Act.CAPTURE:
            return self._value(after, capture(after, pursuer, after.runners[move.other]))
        if not after.beside(pursuer, allies=True) and not after.course.countdown:
            for stalled in [foe for foe in after.beside(pursuer, allies=False) if not foe.moved]:
                after.retire(stalled, Status.ESCAPED)
        return self._value(after)


@cache
def _margins(score: int, coarse: bool, floor: int) -> tuple[tuple[int, float], ...]:
    grouped: defaultdict[int, float] = defaultdict(float)
    for margin, chance in margin_chances(score):
        total = score - margin
        grouped[max(score - (COARSE if coarse else FINE).get(total, total), floor)] += chance
    return tuple(grouped.items())


def _play(chase: Chase, steps: Steps[object]) -> None:
    """Runs a piece of the rules that rolls no dice, with the NPC making any choices."""
    answer: object = None
    try:
        while True:
            asked, answer = steps.send(answer), None
            if isinstance(asked, Choice):
                move, _ = decide(chase, chase.runners[asked.facts.who], asked.facts)
                answer = asked.facts.option_for(move)
    except StopIteration:
        return


def _neighbourhood(chase: Chase, runner: Runner, concerned: list[str]) -> Chase:
    """A copy that holds only the runners who matter most to this one."""
    near = chase.copy()
    gaps = chase.course.gaps(chase.collapsed)[runner.stage]
    kept = [runner.who, runner.holds, runner.held_by, *concerned]
    kept += [chase.runners[who].held_by for who in concerned if who]
    for side in Side:
        team = sorted(near.running(side), key=lambda each: (each.who not in kept, gaps[each.stage]))
        for distant in [each for each in team[NEAREST:] if each.who not in kept]:
            near.unlock(distant)
            del near.runners[distant.who]
    return near
