"""Teaching the chase a line at a time: each question says the one thing that it needs."""

from racetui.engine.lineup import Side
from racetui.engine.prompts import counted
from racetui.engine.questions import TABLE, Choice
from racetui.games.three_roll.choices import ChoiceKind
from racetui.games.three_roll.rules.spends import Effect
from racetui.games.three_roll.schema.skills import title
from racetui.games.three_roll.state import Chase, Runner

_SPENDS = {
    Effect.ADVANTAGE: "Your dice earned a boost: a good die to add to one coming roll.",
    Effect.TRIUMPH: "You rolled a Triumph, the best face there is. Spend it well.",
    Effect.THREAT: "Their dice cost them a setback: a bad die, which you place.",
    Effect.DESPAIR: "They rolled a Despair, the worst face there is. You say what it does.",
}


def tip(chase: Chase, choice: Choice) -> str:
    """What a newcomer should know at this choice, if anything."""
    if choice.who == TABLE or chase.referee:
        return ""
    runner = chase.runners[choice.who]
    match choice.purpose:
        case ChoiceKind.ROLLER | ChoiceKind.TACTIC:
            # In a party the tactic is the round's second question, and takes the next lesson.
            is_second = choice.purpose == ChoiceKind.TACTIC and len(chase.running(runner.side)) > 1
            lessons = _lessons(chase, runner)
            return lessons[min(chase.round + is_second, len(lessons)) - 1]
        case ChoiceKind.ADVANTAGE:
            return "Spare Advantage buys good dice for this round, or takes strain away."
        case ChoiceKind.SPEND:
            return _SPENDS.get(choice.facts.effect, "")
    return ""


def _goal(chase: Chase, side: Side) -> str:
    track = chase.setup.track
    near, far = track.caught_at.title(), track.far_goal.title() if track.far_goal else ""
    limit = counted(chase.setup.last_round, "round")
    if side is Side.PURSUER:
        deadline = f"before they reach {far}" if far else f"within {limit}"
        return f"You are chasing: close to {near} range {deadline}."
    way_out = f"reach {far} range" if far else f"last {limit}"
    return f"You are fleeing: {way_out}. At {near} you are caught."


def _lessons(chase: Chase, runner: Runner) -> list[str]:
    """The rules of a round, in the order in which they are taught."""
    track, cost = chase.setup.track, chase.setup.rules.strain_for_failure
    return [
        _goal(chase, runner.side),
        "Each round both sides make a Chase roll. The better one gains ground.",
        f"{title(track.endurance)} gets harder each round. A miss costs {cost} {runner.toll}.",
        f"Mind your {runner.toll}: when its bar overflows, you are out.",
        *["They are wary: each time you repeat a skill, it takes a bad die."] * track.wary,
    ]
