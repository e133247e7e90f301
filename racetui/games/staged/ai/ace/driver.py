"""The ace as a driver, and as a coach."""

from racetui.engine.prompts import Advice, percent
from racetui.engine.questions import TABLE, Choice, Option, Reason, Thinking
from racetui.games.staged.ai import npc
from racetui.games.staged.ai.ace.escape_chance import escape_chances, win_chance, with_good_play
from racetui.games.staged.ai.ace.lookahead import Lookahead
from racetui.games.staged.rules.moves import Act, Move, Question
from racetui.games.staged.state import Chase
from racetui.games.staged.text.prompts import label

MOST_AIMS = 3
"""How many targets are weighed for one act."""
WORTH_A_CHANGE = 0.002
"""A smaller gain than this over the NPC's move is within the error of the estimate."""

_WHY = {
    Act.RUN: "this exit has the best prospects",
    Act.LEAVE: "there is more to gain beyond it than here",
    Act.STAY: "there is more to gain here than beyond",
    Act.HELP: "the check does more for an ally",
    Act.HINDER: "slowing them is worth more than running",
    Act.LOCK: "pinning them is worth more than running",
    Act.HARM: "a blow is worth more than running",
    Act.BREAK_FREE: "nothing can be done from inside a lock",
    Act.FREE: "an ally in a lock is as good as caught",
    Act.LET_GO: "the lock has done its work",
    Act.PUSH: "it is worth more now than later",
    Act.WAIT: "any move would give something away",
    Act.SCREEN: "the attack would cost more than a check",
    Act.TAKE_IT: "the check is worth more than the risk",
    Act.LOWER: "their loss counts for more than our gain",
    Act.RAISE: "our gain counts for more than their loss",
    Act.CAPTURE: "a captive is what the chase is for",
    Act.CARRY_ON: "this pursuer is needed in the chase",
}


def drive(chase: Chase, choice: Choice) -> Thinking[Option]:
    if len(choice.options) == 1:
        yield Reason("", "There is nothing else to do.")
        return choice.options[0]
    advice = advise(chase, choice)
    if advice is None:
        return (yield from npc.drive(chase, choice))
    yield Reason("", advice.reason)
    return advice.option


def advise(chase: Chase, choice: Choice) -> Advice | None:
    """The best move, unless it is the table that is asked: a fight is not the ace's to call."""
    if choice.who == TABLE:
        return None
    question: Question = choice.facts
    runner = chase.runners[choice.who]
    usual, _ = npc.decide(chase, runner, question)
    worths = _weigh(chase, choice, usual)
    best = max(worths, key=lambda move: round(worths[move] + WORTH_A_CHANGE * (move == usual), 6))
    option = question.option_for(best)
    # An aim that was not weighed is given the chance of the worst that was.
    unweighed = min(worths.values())
    chances = {
        each: round(with_good_play(max(worths.get(_once(m), unweighed) for m in moves), runner), 4)
        for each, moves in question.moves.items()
    }
    rivals = [each for each, moves in question.moves.items() if best not in map(_once, moves)]
    next_best = max([chances[each] for each in rivals], default=None)
    otherwise = "" if next_best is None else f", {percent(next_best)} otherwise"
    odds = f"{percent(chances[option])} to win{otherwise}"
    return Advice(option, f"{label(chase, choice, option)}: {_WHY[best.act]} ({odds}).", chances)


def _once(move: Move) -> Move:
    """Running on is rated as its first check."""
    return move._replace(act=Act.RUN) if move.act is Act.RUN_ON else move


def _weigh(chase: Chase, choice: Choice, usual: Move) -> dict[Move, float]:
    question: Question = choice.facts
    offered = list(dict.fromkeys(map(_once, question.every_move())))
    foes_and_friends = list(dict.fromkeys([usual.other, *(move.other for move in offered)]))
    closest = ["", choice.who, *_first_of_each_side(chase, foes_and_friends)]
    moves = []
    for act in dict.fromkeys(move.act for move in offered):
        aims = [move for move in offered if move.act is act and move.other in closest]
        aims.sort(key=lambda move: move != usual)
        moves += aims[:MOST_AIMS] if aims and aims[0].other else aims
    about = question.cause.other if question.cause else ""
    lookahead = Lookahead(chase, chase.runners[choice.who], moves, about)
    return {move: lookahead.worth(move, question) for move in moves}


def _first_of_each_side(chase: Chase, runners: list[str]) -> list[str]:
    by_side: dict[str, list[str]] = {}
    for who in filter(None, runners):
        by_side.setdefault(chase.runners[who].side, []).append(who)
    return [who for team in by_side.values() for who in team[:MOST_AIMS]]


def chance(chase: Chase, who: str) -> float | None:
    if who not in chase.runners:
        return None
    runner = chase.runners[who]
    return with_good_play(win_chance(escape_chances(chase).values(), runner.side), runner)
