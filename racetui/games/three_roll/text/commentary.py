"""The commentary of the three-roll chase: a short sentence for each event."""

from collections.abc import Callable

from racetui.engine.events import Event, Sentence, Weight, vary
from racetui.engine.lineup import Side
from racetui.games.three_roll.events import EventKind
from racetui.games.three_roll.rules.endings import Ending
from racetui.games.three_roll.rules.injuries import Severity, severity
from racetui.games.three_roll.rules.pools import chase_roller
from racetui.games.three_roll.rules.spends import Effect, Spend
from racetui.games.three_roll.schema.scenario import Travel
from racetui.games.three_roll.schema.skills import title
from racetui.games.three_roll.state import Chase, DamageKind, opponent

_OPENED = {
    Travel.FOOT: ("sprints clear of", "pulls away from", "steals a march on"),
    Travel.VEHICLE: ("roars away from", "opens the throttle and leaves", "pulls away from"),
    Travel.MOUNTED: ("gallops clear of", "spurs away from", "pulls away from"),
}
_CLOSED = ("closes on", "gains on", "bears down on", "eats into the lead of")
_WORKED = ("The trick works for {}.", "It comes off for {}.", "{} pulls it off.")
_FAILED = ("It falls flat for {}.", "No luck for {}.", "Nothing comes of it for {}.")
_STRAINED = {
    DamageKind.STRAIN: ("{} is blowing hard", "{} flags", "{} feels the pace"),
    DamageKind.WOUNDS: ("{} stumbles", "{} feels the pace"),
    DamageKind.SYSTEM_STRAIN: ("Something rattles loose under {}", "{} runs the engine hot"),
}
_HEADLINES = {
    Ending.CAPTURE: "{chaser} runs down {fleer}.",
    Ending.COMBAT: "{chaser} corners {fleer}, and it comes to a fight.",
    Ending.ESCAPE: "{fleer} gets clean away from {chaser}.",
    Ending.OUTLASTED: "{fleer} stays ahead of {chaser} to the end.",
    Ending.FLEER_SPENT: "{fleer} can go no further, and {chaser} closes in.",
    Ending.CHASER_SPENT: "{chaser} can go no further, and {fleer} slips away.",
    Ending.DRAW: "Neither side can go on. It is a draw.",
}


def side_name(chase: Chase, side: Side) -> str:
    """A side's name, which is that of whoever leads it."""
    name = chase.runners[chase.leader(side)].name
    return f"{name}'s side" if len(chase.running(side)) > 1 else name


def roller_name(chase: Chase, side: Side) -> str:
    """The name of whoever will make a side's Chase roll."""
    return chase_roller(chase, side).name if chase.running(side) else side_name(chase, side)


def headline(chase: Chase, how: Ending) -> str:
    fleer, chaser = side_name(chase, Side.PURSUED), side_name(chase, Side.PURSUER)
    return _HEADLINES[how].format(fleer=fleer, chaser=chaser)


def narrate(chase: Chase, event: Event) -> Sentence:
    tell = _TELLERS.get(EventKind(event.kind))
    name = chase.runners[event.who].name if event.who else ""
    return tell(chase, event, name) if tell else Sentence("", Weight.ROUTINE)


def _start(chase: Chase, event: Event, name: str) -> Sentence:
    fleer, chaser = side_name(chase, Side.PURSUED), side_name(chase, Side.PURSUER)
    text = f"{fleer} bolts, with {chaser} at {chase.range.title()} range."
    return Sentence(f"{text} {chase.environment.blurb}".strip())


def _learned(chase: Chase, event: Event, name: str) -> Sentence:
    dice = chase.runners[event.who].dice(event.detail, 0)
    return Sentence(f"{name} has {title(event.detail)} {dice.letters()}.", Weight.ROUTINE)


def _tactic(chase: Chase, event: Event, name: str) -> Sentence:
    if tactic := chase.setup.rules.tactics.get(event.detail):
        return Sentence(f"{name} {tactic.tells}.")
    plan = chase.teams[chase.runners[event.who].side].plan
    assert plan is not None
    return Sentence(f"{name} improvises with {title(plan.skills[0])}.")


def _tactic_rolled(chase: Chase, event: Event, name: str) -> Sentence:
    return Sentence(vary(_WORKED if event.amount > 0 else _FAILED, event, chase.round).format(name))


def _banked(chase: Chase, event: Event, name: str) -> Sentence:
    effect, spend = event.detail.split()
    edge = Effect(effect).edge(event.amount).words()
    if effect == Effect.SUCCESS:
        hindered = roller_name(chase, opponent(chase.runners[event.who].side))
        return Sentence(f"That makes {hindered}'s Chase roll harder.", Weight.ROUTINE)
    where = " on Tactics" if spend == Spend.TACTICS else ""
    if len(chase.running(chase.runners[event.who].side)) > 1:
        where = f" for the side's {spend.title()} roll"
    if effect in (Effect.TRIUMPH, Effect.DESPAIR):
        return Sentence(f"{effect.title()}! {name} gets {edge}{where}.", Weight.DRAMATIC)
    verb = "takes" if effect == Effect.THREAT else "earns" if event.rule == "T3" else "banks"
    return Sentence(f"{name} {verb} {edge}{where}.")


def _recovered(chase: Chase, event: Event, name: str) -> Sentence:
    return Sentence(f"{name} recovers {event.amount} strain.")


def _story(chase: Chase, event: Event, name: str) -> Sentence:
    return Sentence(f"The {event.detail.title()} that {name} rolled goes into the story.")


def _moved(chase: Chase, event: Event, name: str) -> Sentence:
    other, range_ = chase.runners[event.other].name, chase.range.title()
    if event.kind == EventKind.HELD:
        return Sentence(f"{name} and {other} are dead level: still {range_} range.")
    if not event.amount:
        return Sentence(f"{name} keeps {other} at {range_} range.")
    verbs = _OPENED[chase.setup.track.travel] if event.kind == EventKind.OPENED else _CLOSED
    verb = vary(verbs, event, chase.round)
    rolls = (team.rolled[-1].symbols for team in chase.teams.values() if team.rolled)
    both_fail = "" if any(each.succeeded for each in rolls) else "Neither rolls well, but "
    return Sentence(f"{both_fail}{name} {verb} {other}: {range_} range.", Weight.DRAMATIC)


def _tiring(chase: Chase, event: Event, name: str) -> Sentence:
    rolls = [each for team in chase.teams.values() for each in team.rolled]
    all_well = all(each.symbols.succeeded for each in rolls if each.phase is chase.phase)
    return Sentence("Nobody flags." if all_well and event.rule == "T5" else "")


def _strained(chase: Chase, event: Event, name: str) -> Sentence:
    runner = chase.runners[event.who]
    told = vary(_STRAINED[runner.toll], event, chase.round).format(name)
    whose = f"{runner.vehicle} has " if runner.shares_strain else ""
    return Sentence(f"{told}: {whose}{runner.toll} {runner.strain}/{runner.limit}.")


def _member_lost(chase: Chase, event: Event, name: str) -> Sentence:
    left = chase.runners[event.who].members
    text = f"{name} loses {event.amount}, and is down to {left}." if left else ""
    return Sentence(text, Weight.DRAMATIC)


def _injured(chase: Chase, event: Event, name: str) -> Sentence:
    how_bad = severity(event.amount)
    text = f"Despair! {name} takes Critical Injury {event.amount} ({how_bad})"
    return Sentence(
        text + (" and is killed." if how_bad is Severity.FATAL else "."), Weight.DRAMATIC
    )


def _collapsed(chase: Chase, event: Event, name: str) -> Sentence:
    runner = chase.runners[event.who]
    fall = "grinds to a halt" if runner.toll is DamageKind.SYSTEM_STRAIN else "collapses"
    fate = "is caught" if runner.side is Side.PURSUED else "drops out"
    if not runner.shares_strain:
        return Sentence(f"{name} {fall} and {fate}.", Weight.DRAMATIC)
    is_first = runner.strain > runner.limit and runner is chase.aboard_with(runner)[0]
    return Sentence(f"{runner.vehicle} {fall}. " * is_first + f"{name} {fate}.", Weight.DRAMATIC)


def _shaped(chase: Chase, event: Event, name: str) -> Sentence:
    ahead = chase.environments[chase.coming_scene].name
    return Sentence(f"Triumph! {name} knows just the place: {ahead}.", Weight.DRAMATIC)


def _scenery(chase: Chase, event: Event, name: str) -> Sentence:
    here = chase.environment
    return Sentence(f"{here.name}. {here.blurb}".strip() if event.amount else "")


_TELLERS: dict[EventKind, Callable[[Chase, Event, str], Sentence]] = {
    EventKind.START: _start,
    EventKind.LEARNED: _learned,
    EventKind.TACTIC: _tactic,
    EventKind.TACTIC_ROLLED: _tactic_rolled,
    EventKind.BANKED: _banked,
    EventKind.RECOVERED: _recovered,
    EventKind.STORY: _story,
    EventKind.OPENED: _moved,
    EventKind.CLOSED: _moved,
    EventKind.HELD: _moved,
    EventKind.TIRING: _tiring,
    EventKind.STRAINED: _strained,
    EventKind.MEMBER_LOST: _member_lost,
    EventKind.INJURED: _injured,
    EventKind.COLLAPSED: _collapsed,
    EventKind.SHAPED: _shaped,
    EventKind.SCENERY: _scenery,
}
