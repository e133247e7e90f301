"""Tells the events that edition 2 adds, and leaves the others to edition 1's commentary."""

from dataclasses import replace

from racetui.engine.events import Event, Sentence, Weight
from racetui.games.car.edition2.rules.plans import plan_of
from racetui.games.car.edition2.state import Race2
from racetui.games.car.edition2.text.words import plan_name
from racetui.games.car.events import EventKind
from racetui.games.car.text import commentary as edition_1
from racetui.games.car.text.phrases import Phrases, dramatic, notable, routine

_PLAN = routine("{who}: {detail}.")
_PUSHED = notable("{who} pulls away by {lengths}.", "{who} finds {lengths} more.")
_PUSHED_IN_VAIN = routine("{who} pushes, and gains nothing.", "{who} cannot shake them off.")
_CAUGHT = notable("{other}'s lengths are gone.", "{other} has no lengths left.")
_CLOSED = notable("{other} loses {lengths}.", "The gap shrinks by {amount}.")
_TWO_CARS = dramatic("And past {other} too: {place}!", "Two in one! {other} falls as well.")
_LAST_CHECKPOINT = dramatic("The last checkpoint! Dice +{amount}, and hands come back.")
_ALMOST_THERE = dramatic("{detail}, and the gates are in sight!")
_ARRIVED = dramatic("The gates slam shut behind them!")
_ORDERS = {
    "screen": notable("{who} has the escort cover its tail."),
    "run": notable("{who} waves the escort on ahead."),
    "hunt": notable("{who} turns the escort loose."),
}

_BLOWS = (EventKind.SHOT, EventKind.DAMAGE, EventKind.SKID)

_ALWAYS: dict[str, Phrases] = {
    EventKind.MANOEUVRE: routine("{who} plays {detail}."),
    EventKind.TOW: routine("{who} hooks on to {other}.", "{who} reels {other} in."),
    EventKind.LENGTHS: routine("{who} gains {lengths}."),
    EventKind.EASE: routine("+{amount}."),
    EventKind.TOO_FAST: notable("{who} comes in too fast!", "{who} is too quick for the curve!"),
    EventKind.CHECKPOINT: notable("Checkpoint. Dice +{amount}, and hands come back."),
    EventKind.PRIZE: notable("{who} takes the {detail}.", "The {detail} goes to {who}."),
    EventKind.FORK: dramatic("{who} takes the {detail}: {amount} to go."),
    EventKind.PERK: notable("{who}'s {detail}."),
    EventKind.ELIMINATED: dramatic("{who} is last at the checkpoint, and is out!"),
    EventKind.PRIZES: routine("At the next checkpoint: {detail}."),
}


def narrate(race: Race2, event: Event) -> Sentence:
    """An event's sentence.

    Most of what NPCs do to each other is routine, so a short log keeps what became of a plan.
    """
    sentence = _sentence(race, event)
    is_minor = sentence.weight is Weight.NOTABLE or event.kind in _BLOWS
    if is_minor and _is_between_npcs(race, event):
        sentence.weight = Weight.ROUTINE
    return sentence


def _is_between_npcs(race: Race2, event: Event) -> bool:
    """Whether some car has a plan this turn, and this event is about none that has."""
    planners = {who for who, car in race.cars.items() if car.plan}
    is_for_all = not event.who or event.kind == EventKind.CHECKPOINT
    return bool(planners) and not is_for_all and planners.isdisjoint((event.who, event.other))


def _sentence(race: Race2, event: Event) -> Sentence:
    if event.kind == EventKind.SLIP:
        return Sentence()  # The board shows a car going by its allies, and it happens often.
    told = _by_circumstance(race, event) or _ALWAYS.get(event.kind)
    if told is None:
        return edition_1.narrate(race, event)
    if event.kind == EventKind.PLAN:
        event = replace(event, detail=plan_name(race, plan_of(event.detail)))
    elif event.kind == EventKind.PRIZES:
        names = (race.setup.rules.prizes[each].name for each in race.prizes)
        event = replace(event, detail=", ".join(names))
    return edition_1.tell(race, event, told)


def _by_circumstance(race: Race2, event: Event) -> Phrases | None:
    match event.kind:
        case EventKind.PLAN:
            return _PLAN
        case EventKind.PUSH:
            return _PUSHED if event.amount else _PUSHED_IN_VAIN
        case EventKind.CLOSED:
            return _CLOSED if race.cars[event.other].lengths else _CAUGHT
        case EventKind.OVERTAKE if event.rule == "R20":
            return _TWO_CARS
        case EventKind.ORDER:
            return _ORDERS[event.detail]
        case EventKind.SECTION if race.to_destination == 1:
            return _ALMOST_THERE
        case EventKind.FINISH if race.on_road and not race.decided:
            return _ARRIVED
        case EventKind.CHECKPOINT if not (race.on_road or race.to_checkpoint()):
            return _LAST_CHECKPOINT
    return None
