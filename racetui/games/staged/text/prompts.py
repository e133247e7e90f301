"""Each choice in words, with its exact odds."""

from math import ceil

from rich.cells import cell_len, set_cell_size

from racetui.dice.checks import contest_chance, success_chance
from racetui.engine.lineup import Side
from racetui.engine.prompts import Offer, Prompt, counted
from racetui.engine.questions import Choice, Option
from racetui.games.staged.ai.npc import decide, would_screen
from racetui.games.staged.choices import ChoiceKind
from racetui.games.staged.rules import scores
from racetui.games.staged.rules.exchanges import Fate, fates
from racetui.games.staged.rules.moves import Act, Move, Question
from racetui.games.staged.schema.course import Stage, skill_name
from racetui.games.staged.state import Chase, Runner

IN_TIME = "Out in time"
_UNKNOWN = "the unknown"
LABELS = {
    Act.RUN: "Run for {exit}",
    Act.RUN_ON: "Run on: {exit}",
    Act.LEAVE: "Leave by {exit}",
    Act.STAY: "Stay",
    Act.HELP: "Help {other}",
    Act.HINDER: "Hinder {other}",
    Act.LOCK: "Lock {other}",
    Act.HARM: "Strike {other}",
    Act.BREAK_FREE: "Break free",
    Act.FREE: "Free {other}",
    Act.LET_GO: "Let go of {other}",
    Act.PUSH: "Push",
    Act.WAIT: "Wait",
    Act.SCREEN: "Screen",
    Act.TAKE_IT: "Do not screen",
    Act.LOWER: "Set {other} back",
    Act.RAISE: "Advance {other}",
    Act.CAPTURE: "Capture {other}",
    Act.CARRY_ON: "Carry on",
    Act.TAKE_OUT: "Take {who} out",
    Act.PUT_BACK: "Put {who} back",
    Act.TURN_TABLES: "Take {other} out",
}
NOTES = {
    Act.STAY: "Then help, hinder or attack from here",
    Act.LOCK: "Stops you both until it is broken",
    Act.BREAK_FREE: "A fighting contest; ties hold",
    Act.FREE: "A fighting contest with the holder",
    Act.LET_GO: "Free: you still have your check",
    Act.WAIT: "Stay as you are",
    Act.SCREEN: "A contest; costs your next check",
    Act.TAKE_IT: "Keep your check",
    Act.CAPTURE: "You both leave the chase",
    Act.CARRY_ON: "Leave them to someone else, or to go",
    Act.TAKE_OUT: "Gave in, or lost the fight",
    Act.PUT_BACK: "Broke away: both run on from this stage",
    Act.TURN_TABLES: "The captive won the fight, and runs on",
}
RULES = {
    ChoiceKind.ACTION: "S3",
    ChoiceKind.LEAVE: "S6",
    ChoiceKind.FAILURE: "S5",
    ChoiceKind.SCREEN: "S7",
    ChoiceKind.CAPTURE: "S9",
    ChoiceKind.AIM: "S6",
    ChoiceKind.ONWARD: "S16",
    ChoiceKind.FIGHT: "S9",
}


def label(chase: Chase, choice: Choice, option: Option) -> str:
    question: Question = choice.facts
    runner = chase.runners[question.who]
    moves = question.moves[option]
    move, others = moves[0], {each.other for each in moves}
    other = _brief(chase.runners[move.other].name) if move.other and len(others) == 1 else "..."
    way = _brief(chase.stage_of(runner).exits[move.exit].name) if move.exit >= 0 else ""
    if move.act is Act.RAISE and move.other == runner.who:
        return f"Gain on {way}"
    if choice.purpose == ChoiceKind.AIM and move.other and way:
        return f"{_brief(other, 13)}: {_brief(way, 13)}"
    words = LABELS[move.act].format(exit=way, other=other, who=_brief(runner.name))
    return words.replace(" ...", "...")


def prompt(chase: Chase, choice: Choice) -> Prompt:
    question: Question = choice.facts
    runner, purpose = chase.runners[question.who], ChoiceKind(choice.purpose)
    listed = {key: moves for key, moves in question.moves.items() if moves[0].act is not Act.RUN_ON}
    run_ons = {moves[0].exit: key for key, moves in question.moves.items() if key not in listed}
    offers = []
    for option, moves in listed.items():
        chances = {_chance(chase, runner, move, question) for move in moves}
        notes = {_note(chase, runner, move, question) for move in moves}
        offers.append(
            Offer(
                option,
                label(chase, choice, option),
                chances.pop() if len(chances) == 1 else None,
                _brief(notes.pop(), 44) if len(notes) == 1 else _next_question(moves),
                outcomes=_in_time(chase, runner, moves),
                repeat=run_ons.get(moves[0].exit) if moves[0].act is Act.RUN else None,
            )
        )
    details = _details(chase, runner, purpose, question)
    return Prompt(
        title=_brief(_title(chase, runner, purpose, question), 60),
        offers=offers,
        default=question.option_for(decide(chase, runner, question)[0]),
        rule=RULES[purpose],
        details=tuple(_brief(line, 76) for line in details),
        chance_of="Avoid" if purpose is ChoiceKind.SCREEN else "Check",
        leading_outcome=IN_TIME if any(offer.outcomes for offer in offers) else "",
    )


def _brief(text: str, width: int = 16) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, width - 1).rstrip() + "…"


def _title(chase: Chase, runner: Runner, purpose: ChoiceKind, question: Question) -> str:
    """A prompt's title. It never names the runner who is asked: a front end adds that."""
    if purpose is ChoiceKind.FIGHT:
        captor = chase.runners[question.every_move()[0].other]
        return f"{_brief(captor.name)} has caught {_brief(runner.name)}. What comes of it?"
    stage = _brief(chase.stage_of(runner).name, 20)
    other = _brief(chase.runners[question.cause.other].name, 20) if question.cause else ""
    if purpose is ChoiceKind.SCREEN and question.cause:
        verb = "lock" if question.cause.act is Act.LOCK else "strike"
        return f"Screen, as {other} tries to {verb} you?"
    return {
        ChoiceKind.ACTION: f"What now, in {stage}?",
        ChoiceKind.LEAVE: f"The way out of {stage} is open. Go on?",
        ChoiceKind.FAILURE: f"What does it cost {other} to fail by {question.amount}?",
        ChoiceKind.CAPTURE: "Drop out to make a capture?",
        ChoiceKind.AIM: "Which?",
        ChoiceKind.ONWARD: f"{counted(question.amount, 'area')} left, in {stage}. Which way?",
    }[purpose]


def _details(chase: Chase, runner: Runner, purpose: ChoiceKind, question: Question) -> list[str]:
    if purpose is ChoiceKind.SCREEN and question.cause:
        attack = scores.fighting_check(chase, chase.runners[question.cause.other]).score
        ours = scores.fighting_check(chase, runner).score
        return [f"Fighting {attack} against your {ours}. You take ties."]
    if purpose is ChoiceKind.FIGHT:
        return ["Play out any fight at the table, and then say how it ended."]
    if question.cause or purpose is ChoiceKind.CAPTURE:
        return []
    acts = [move.act for move in question.every_move()]
    effort = "move" if chase.stage_of(runner).is_open else "check"
    line = _stakes(chase, runner, counted(chase.checks_left(runner), effort))
    if Act.LOCK in acts or Act.HARM in acts:
        return [line, "The odds of an attack assume that its target screens as an NPC would."]
    return [f"{line} (In time: if unhindered.)" if Act.RUN in acts and effort == "check" else line]


def _stakes(chase: Chase, runner: Runner, checks: str) -> str:
    """What the runner must do with the checks that it has left in this exchange."""
    countdown = chase.course.countdown
    way_out = "break free" if runner.held_by and chase.course.long else "get out"
    doom = countdown.consequence if countdown else ""
    refuge = "reach safety" if chase.exchange >= chase.course.limit else "get out"
    return {
        Fate.STAYS: f"{checks} left in this exchange.",
        Fate.ESCAPES: f"{checks} left. Stay clear of them, and you escape.",
        Fate.CAUGHT: f"{checks} left to {way_out}, or you can be caught.",
        Fate.CAPTURES: f"{checks} left. Keep them here, and you can make a capture.",
        Fate.DROPS: f"{checks} left. As it stands you would drop out.",
        Fate.STRUCK: f"{checks} left to {refuge}, or you are {doom}.",
    }[fates(chase).get(runner.who, Fate.STAYS)]


def _in_time(chase: Chase, runner: Runner, moves: list[Move]) -> tuple[tuple[str, float], ...]:
    """For running to one exit, the chance of opening it before the exchange ends."""
    if moves[0].act is not Act.RUN or chase.stage_of(runner).is_open:
        return ()
    return ((IN_TIME, scores.chance_in_time(chase, runner, moves[0].exit)),)


def _chance(chase: Chase, runner: Runner, move: Move, question: Question) -> float | None:
    if move.act is Act.RUN and not chase.stage_of(runner).is_open:
        return success_chance(scores.exit_check(chase, runner, move.exit).score)
    if move.act in (Act.HELP, Act.HINDER):
        return success_chance(scores.meddling_check(chase, runner).score)
    if move.act in (Act.LOCK, Act.HARM):
        target = chase.runners[move.other]
        return attack_chance(chase, runner, target, would_screen(chase, runner, move))
    if move.act in (Act.BREAK_FREE, Act.FREE):
        return scores.struggle_chance(chase, runner, chase.runners[move.other])
    if move.act in (Act.SCREEN, Act.TAKE_IT) and question.cause:
        attacker = chase.runners[question.cause.other]
        return 1 - attack_chance(chase, attacker, runner, move.act is Act.SCREEN)
    return None


def attack_chance(chase: Chase, attacker: Runner, target: Runner, screened: bool) -> float:
    ours, theirs = (scores.fighting_check(chase, each).score for each in (attacker, target))
    return contest_chance(ours, theirs, must_succeed=True) if screened else success_chance(ours)


def _note(chase: Chase, runner: Runner, move: Move, question: Question) -> str:
    stage, other = chase.stage_of(runner), chase.runners.get(move.other, runner)
    if move.act is Act.RUN:
        return _run_note(chase, runner, move.exit, question.amount or runner.speed)
    if move.act is Act.LEAVE:
        return _beyond(chase, runner, move.exit)
    if move.act in (Act.HELP, Act.HINDER):
        verb = "Raises" if move.act is Act.HELP else "Lowers"
        return f"{verb} their {other.totals[move.exit]}/{stage.target_of(move.exit)} by your margin"
    if move.act in (Act.LOWER, Act.RAISE):
        total, target = other.totals[move.exit], stage.target_of(move.exit)
        change = question.amount if move.act is Act.RAISE else -question.amount
        after = min(max(total + change, 0), target)
        shift = f"stays at {total}" if after == total else f"{total}→{after}"
        return f"{_brief(stage.exits[move.exit].name)} {shift} of {target}"
    if move.act is Act.HARM:
        return f"Harm by your margin; {other.toughness - other.harm} more ends it"
    if move.act is Act.PUSH:
        return f"+{chase.setup.rules.push} on this check; {runner.pushes} left"
    if move.act is Act.LOCK and chase.course.long and runner.side is Side.PURSUER:
        return "A capture, if held as the exchange ends"
    return NOTES[move.act]


def _run_note(chase: Chase, runner: Runner, index: int, areas: int) -> str:
    """What running for an exit tests, or how far it goes on open ground, and where it leads."""
    stage = chase.stage_of(runner)
    way = stage.exits[index]
    leads = "safety" if way.to is None else _known_name(chase, way.to)
    if stage.is_open:
        to_go = ceil((stage.target_of(index) - runner.totals[index]) / chase.setup.rules.area)
        effort = f"{min(areas, to_go)} of {counted(to_go, 'area')}"
    else:
        score = scores.exit_check(chase, runner, index).score
        effort = f"{_brief(skill_name(way.skill), 12)} {score}"
    if chase.course.zone and way.to is not None and leads != _UNKNOWN:
        return f"{effort}; then {_ground(chase, runner, chase.course.stages[way.to])}"
    return f"{effort}{way.one_way_note}; {'back ' * way.is_back}to {leads}"


def _ground(chase: Chase, runner: Runner, stage: Stage) -> str:
    """What it would take the runner to get on from a stage."""
    if stage.is_open or stage.is_goal:
        return "safety" if stage.is_goal else "open ground"
    onward = [way for way in stage.exits if not way.is_back] or stage.exits
    score, skill = max((scores.exit_score(chase.course, runner, way), way.skill) for way in onward)
    return f"{_brief(skill_name(skill), 12)} {score} at best"


def _next_question(moves: list[Move]) -> str:
    """The note for an option of several moves: what will be asked to tell them apart."""
    return f"You pick {'whom' if len({move.other for move in moves}) > 1 else 'the exit'} next"


def _known_name(chase: Chase, index: int) -> str:
    stage = chase.course.stages[index]
    return _UNKNOWN if stage.hidden and index not in chase.revealed else stage.name


def _beyond(chase: Chase, runner: Runner, index: int) -> str:
    to = chase.stage_of(runner).exits[index].to
    if to is not None and _known_name(chase, to) == _UNKNOWN:
        return "Into the unknown"
    if to is None or chase.course.stages[to].is_goal:
        return "Out of the chase, and safe"
    stage = chase.course.stages[to]
    is_named = stage.name == chase.stage_of(runner).exits[index].name
    return f"{'Then' if is_named else _brief(stage.name)}: {_ground(chase, runner, stage)}"
