"""Each choice in words, with its exact odds."""

from rich.cells import cell_len, set_cell_size

from racetui.dice.checks import contest_chance, success_chance
from racetui.engine.lineup import Side
from racetui.engine.prompts import Offer, Prompt, percent
from racetui.engine.questions import Choice, Option
from racetui.games.staged.ai.npc import decide, would_screen
from racetui.games.staged.rules import scores
from racetui.games.staged.rules.exchanges import Fate, fates
from racetui.games.staged.rules.moves import Act, Move, Purpose, Question
from racetui.games.staged.schema.course import skill_name
from racetui.games.staged.state import Chase, Runner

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
    Act.LET_GO: "Let go of {other}",
    Act.PUSH: "Push",
    Act.WAIT: "Wait",
    Act.SCREEN: "Screen",
    Act.TAKE_IT: "Do not screen",
    Act.LOWER: "Set {other} back",
    Act.RAISE: "Advance {other}",
    Act.CAPTURE: "Capture {other}",
    Act.CARRY_ON: "Carry on",
}
NOTES = {
    Act.RUN_ON: "Keep running until something changes",
    Act.STAY: "Then help, hinder or attack from here",
    Act.LOCK: "Stops you both until it is broken",
    Act.BREAK_FREE: "A fighting contest; ties hold",
    Act.LET_GO: "Free: you still have your check",
    Act.WAIT: "Stay as you are",
    Act.SCREEN: "A contest; costs your next check",
    Act.TAKE_IT: "Keep your check",
    Act.CAPTURE: "You both leave the chase",
    Act.CARRY_ON: "Leave them to someone else, or to go",
}
RULES = {
    Purpose.ACTION: "S3",
    Purpose.LEAVE: "S6",
    Purpose.FAILURE: "S5",
    Purpose.SCREEN: "S7",
    Purpose.CAPTURE: "S9",
    Purpose.AIM: "S6",
}


def label(chase: Chase, choice: Choice, option: Option) -> str:
    question: Question = choice.facts
    runner = chase.runners[choice.who]
    moves = question.moves[option]
    move, others = moves[0], {each.other for each in moves}
    if move.act is Act.RUN_ON and len(moves) > 1:
        return "Run on..."
    other = _brief(chase.runners[move.other].name) if move.other and len(others) == 1 else "..."
    way = _brief(chase.stage_of(runner).exits[move.exit].name) if move.exit >= 0 else ""
    if move.other == runner.who:
        return f"Gain on {way}"
    if choice.purpose == Purpose.AIM and move.other and way:
        return f"{_brief(other, 13)}: {_brief(way, 13)}"
    return LABELS[move.act].format(exit=way, other=other).replace(" ...", "...")


def prompt(chase: Chase, choice: Choice) -> Prompt:
    question: Question = choice.facts
    runner, purpose = chase.runners[choice.who], Purpose(choice.purpose)
    offers = []
    for option, moves in question.moves.items():
        chances = {_chance(chase, runner, move, question) for move in moves}
        notes = {_note(chase, runner, move, question) for move in moves}
        offers.append(
            Offer(
                option,
                label(chase, choice, option),
                chances.pop() if len(chances) == 1 else None,
                _brief(notes.pop(), 44) if len(notes) == 1 else "You say which next",
            )
        )
    details = _details(chase, runner, purpose, question)
    return Prompt(
        title=_brief(_title(chase, runner, purpose, question), 60),
        offers=offers,
        default=question.option_for(decide(chase, runner, question)[0]),
        rule=RULES[purpose],
        details=tuple(_brief(line, 76) for line in details),
        chance_of="Avoid" if purpose is Purpose.SCREEN else "Check",
    )


def _brief(text: str, width: int = 16) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, width - 1).rstrip() + "…"


def _title(chase: Chase, runner: Runner, purpose: Purpose, question: Question) -> str:
    name, stage = _brief(runner.name, 20), _brief(chase.stage_of(runner).name, 20)
    other = _brief(chase.runners[question.cause.other].name, 20) if question.cause else ""
    if purpose is Purpose.SCREEN and question.cause:
        verb = "lock" if question.cause.act is Act.LOCK else "strike"
        return f"{other} tries to {verb} {name}: screen?"
    return {
        Purpose.ACTION: f"{name} in {stage}: what now?",
        Purpose.LEAVE: f"{name} has completed {stage}: go on?",
        Purpose.FAILURE: f"{other} fails by {question.amount}: what does it cost?",
        Purpose.CAPTURE: f"{name}: drop out to make a capture?",
        Purpose.AIM: f"{name}: which?",
    }[purpose]


def _details(chase: Chase, runner: Runner, purpose: Purpose, question: Question) -> list[str]:
    if purpose is Purpose.SCREEN and question.cause:
        attack = scores.fighting_check(chase, chase.runners[question.cause.other]).score
        ours = scores.fighting_check(chase, runner).score
        return [f"Fighting {attack} against your {ours}. You take ties."]
    if question.cause or purpose is Purpose.CAPTURE:
        return []
    acts = [move.act for move in question.every_move()]
    left = chase.checks_left(runner)
    checks = f"{left} {'check' if left == 1 else 'checks'} left"
    stakes = _stakes(chase, runner)
    line = f"{checks}. {stakes}" if stakes else f"{checks} in this exchange."
    if Act.LOCK in acts or Act.HARM in acts:
        return [line, "The odds of an attack assume that its target screens as an NPC would."]
    assumed = "(In time: if unhindered.)" if stakes else "In time means by its end, if unhindered."
    return [f"{line} {assumed}" if Act.RUN in acts else line]


def _stakes(chase: Chase, runner: Runner) -> str:
    countdown = chase.course.countdown
    fate = fates(chase).get(runner.who, Fate.STAYS)
    then = {
        Fate.ESCAPES: "escape",
        Fate.CAUGHT: "be caught",
        Fate.DROPS: "drop out",
        Fate.STRUCK: f"be {countdown.consequence if countdown else 'lost'}",
    }
    return f"As it stands you would {then[fate]}." if fate in then else ""


def _chance(chase: Chase, runner: Runner, move: Move, question: Question) -> float | None:
    if move.act in (Act.RUN, Act.RUN_ON):
        return success_chance(scores.exit_check(chase, runner, move.exit).score)
    if move.act in (Act.HELP, Act.HINDER):
        return success_chance(scores.meddling_check(chase, runner).score)
    if move.act in (Act.LOCK, Act.HARM):
        target = chase.runners[move.other]
        return attack_chance(chase, runner, target, would_screen(chase, runner, move))
    if move.act is Act.BREAK_FREE:
        fighters = runner, chase.runners[move.other]
        ours, theirs = (scores.fighting_check(chase, each).score for each in fighters)
        return contest_chance(ours, theirs)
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
        score = scores.exit_check(chase, runner, move.exit).score
        in_time = percent(scores.chance_in_time(chase, runner, move.exit))
        skill = _brief(skill_name(stage.exits[move.exit].skill), 12)
        to = stage.exits[move.exit].to
        leads = "safety" if to is None else chase.course.stages[to].name
        return f"{skill} {score}, {in_time} in time; to {leads}"
    if move.act is Act.LEAVE:
        return _beyond(chase, runner, move.exit)
    if move.act in (Act.HELP, Act.HINDER):
        verb = "Raises" if move.act is Act.HELP else "Lowers"
        return f"{verb} their {other.totals[move.exit]}/{stage.target} by your margin"
    if move.act in (Act.LOWER, Act.RAISE):
        total = other.totals[move.exit]
        change = question.amount if move.act is Act.RAISE else -question.amount
        after = min(max(total + change, 0), stage.target)
        return f"{_brief(stage.exits[move.exit].name)} {total}→{after} of {stage.target}"
    if move.act is Act.HARM:
        return f"Harm by your margin; {other.toughness - other.harm} more ends it"
    if move.act is Act.PUSH:
        return f"+{chase.setup.rules.push} on this check; {runner.pushes} left"
    if move.act is Act.LOCK and chase.course.long and runner.side is Side.PURSUER:
        return "A capture, if held as the exchange ends"
    return NOTES[move.act]


def _beyond(chase: Chase, runner: Runner, index: int) -> str:
    to = chase.stage_of(runner).exits[index].to
    if to is None or chase.course.stages[to].is_goal:
        return "Out of the chase, and safe"
    stage = chase.course.stages[to]
    scored = [(scores.exit_score(chase.course, runner, way), way.skill) for way in stage.exits]
    score, skill = max(scored)
    return f"{_brief(stage.name)}: {_brief(skill_name(skill), 12)} {score} at best"
