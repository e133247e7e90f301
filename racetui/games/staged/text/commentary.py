"""The commentary of the staged chase: a short sentence for each event."""

from racetui.engine.events import Event, Sentence, Weight, vary
from racetui.engine.prompts import counted
from racetui.games.staged.events import EventKind
from racetui.games.staged.state import Chase

ROUTINE, NOTABLE, DRAMATIC = Weight.ROUTINE, Weight.NOTABLE, Weight.DRAMATIC

TELLINGS: dict[str, tuple[Weight, tuple[str, ...]]] = {
    EventKind.PROGRESS: (
        ROUTINE,
        (
            "{who} gains {amount} on {detail} ({total}).",
            "{who} makes for {detail}: +{amount} ({total}).",
            "{who} presses on to {detail}: +{amount} ({total}).",
        ),
    ),
    "progress/none": (ROUTINE, ("{who} only holds the pace.", "{who} gains nothing.")),
    "progress/much": (
        NOTABLE,
        ("{who} surges at {detail}: +{amount} ({total}).", "{who} flies: +{amount} ({total})."),
    ),
    EventKind.MOVED: (ROUTINE, ("{who} runs {areas} towards {detail}.",)),
    EventKind.STUMBLE: (
        ROUTINE,
        (
            "{who} falters by {amount}.",
            "{who} misjudges it by {amount}.",
            "{who} slips by {amount}.",
        ),
    ),
    EventKind.SETBACK: (ROUTINE, ("That costs {amount} ({total}).", "Back {amount} ({total}).")),
    "setback/none": (ROUTINE, ("There was no ground to lose.",)),
    EventKind.OPENING: (NOTABLE, ("{who} takes the chance: +{amount} ({total}).",)),
    EventKind.COMPLETED: (NOTABLE, ("The way is open.", "That opens it.")),
    EventKind.ENTERED: (NOTABLE, ("{who} enters {detail}.", "{who} breaks into {detail}.")),
    EventKind.HELPED: (NOTABLE, ("{who} helps {other} along: +{amount} ({total}).",)),
    EventKind.HINDERED: (
        NOTABLE,
        (
            "{who} cuts {other} off: -{amount} ({total}).",
            "{who} baulks {other}: -{amount} ({total}).",
        ),
    ),
    EventKind.FUMBLED: (ROUTINE, ("{who} tries in vain to {detail} {other}.",)),
    EventKind.SCREENED: (NOTABLE, ("{who} turns to screen {other}.", "{who} braces for {other}.")),
    EventKind.MISSED: (NOTABLE, ("{who} strikes at {other} and misses.",)),
    "missed/lock": (NOTABLE, ("{who} lunges, but {other} slips by.", "{who} cannot pin {other}.")),
    EventKind.HARMED: (NOTABLE, ("{who} hits {other} for {amount} (harm {harm}).",)),
    "harmed/none": (ROUTINE, ("{who} only grazes {other}.",)),
    EventKind.FELLED: (DRAMATIC, ("{who} brings {other} down!", "{who} stops {other} for good!")),
    EventKind.LOCKED: (DRAMATIC, ("{who} has {other} in a lock!", "{who} pins {other}!")),
    EventKind.BROKE_FREE: (DRAMATIC, ("{who} tears free of {other}!", "{who} shakes {other} off!")),
    EventKind.FREED: (DRAMATIC, ("{who} pulls {other} free!",)),
    EventKind.FOUGHT_OFF: (DRAMATIC, ("{who} breaks away from {other}, and runs on!",)),
    "fought-off/turn-tables": (DRAMATIC, ("{who} lays {other} out, and runs on!",)),
    EventKind.HELD: (NOTABLE, ("{who} struggles, but {other} holds on.",)),
    EventKind.LET_GO: (NOTABLE, ("{who} lets go of {other}.",)),
    EventKind.PUSHED: (NOTABLE, ("{who} digs deep.", "{who} gives it everything.")),
    EventKind.WAITED: (ROUTINE, ("{who} waits.",)),
    EventKind.RECOVERED: (ROUTINE, ("{who} loses this check to the screen.",)),
    EventKind.SAFE: (DRAMATIC, ("{who} is away by {detail}!",)),
    "safe/Safety": (DRAMATIC, ("{who} reaches safety!",)),
    EventKind.GOAL: (DRAMATIC, ("{who} is out of danger!",)),
    EventKind.EXCHANGE: (NOTABLE, ("Exchange {amount} ends.",)),
    EventKind.CAUGHT: (DRAMATIC, ("{who} has caught {other}!",)),
    EventKind.ESCAPED: (DRAMATIC, ("{who} has shaken them off!", "{who} is gone!")),
    "escaped/stalled": (DRAMATIC, ("{who} goes to ground, and nobody comes.",)),
    "escaped/time": (DRAMATIC, ("{who} has outlasted them!",)),
    "escaped/no-pursuers": (DRAMATIC, ("Nobody is left to chase {who}.",)),
    EventKind.DROPPED: (NOTABLE, ("{who} has lost the trail.",)),
    "dropped/stalled": (NOTABLE, ("{who} gives up the chase.",)),
    EventKind.COLLAPSED: (DRAMATIC, ("{detail} is gone!",)),
    EventKind.STRUCK: (DRAMATIC, ("{who} is {consequence}.",)),
}
"""By kind of event, or by "kind/case" where one case is told in its own way."""

BY_DETAIL = (
    EventKind.MISSED,
    EventKind.ESCAPED,
    EventKind.DROPPED,
    EventKind.FOUGHT_OFF,
    EventKind.SAFE,
)
"""The kinds whose case is their detail."""
GREAT_MARGIN = 7


def narrate(chase: Chase, event: Event) -> Sentence:
    if event.kind == EventKind.COMPLETED and chase.stage_of(chase.runners[event.who]).is_open:
        return Sentence(weight=ROUTINE)
    size = "none" if event.amount == 0 else "much" if event.amount >= GREAT_MARGIN else ""
    kinds = [f"{event.kind}/{size}", event.kind]
    if event.kind in BY_DETAIL:
        kinds.insert(0, f"{event.kind}/{event.detail}")
    telling = next((TELLINGS[kind] for kind in kinds if kind in TELLINGS), None)
    if telling is None:
        return Sentence(weight=ROUTINE)
    weight, phrasings = telling
    who, other = chase.runners.get(event.who), chase.runners.get(event.other)
    countdown = chase.course.countdown
    text = vary(phrasings, event, chase.exchange * 10 + chase.round).format(
        who=who and who.name,
        other=other and other.name,
        amount=event.amount,
        areas=counted(event.amount // chase.setup.rules.area, "area"),
        detail=event.detail,
        total=_total(chase, event),
        harm=other and f"{other.harm}/{other.toughness}",
        consequence=countdown and countdown.consequence,
    )
    return Sentence(text, weight)


def _total(chase: Chase, event: Event) -> str:
    """The total that an event has changed, out of its target."""
    meddled = event.kind in (EventKind.HELPED, EventKind.HINDERED)
    if runner := chase.runners.get(event.other if meddled else event.who):
        stage = chase.stage_of(runner)
        for way, total in zip(stage.exits, runner.totals, strict=True):
            if way.name == event.detail:
                return f"{total}/{way.target or stage.target}"
    return ""
