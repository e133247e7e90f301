"""The commentary: it picks a short sentence for each event."""

from collections.abc import Callable

from racetui.engine.events import Event, Sentence, Weight, vary
from racetui.engine.prompts import counted, ordinal
from racetui.games.car.choices import split
from racetui.games.car.events import EventKind
from racetui.games.car.rules.consequences import toughness
from racetui.games.car.rules.plans import plan_of
from racetui.games.car.rules.standings import section_name
from racetui.games.car.state import Race
from racetui.games.car.text import phrases
from racetui.games.car.text.phrases import Phrases
from racetui.games.car.text.words import plan_name

_BLOWS = (EventKind.SHOT, EventKind.DAMAGE, EventKind.SKID)


def narrate(race: Race, event: Event) -> Sentence:
    """An event's sentence.

    Most of what NPCs do to each other is routine, so a short log keeps what became of a plan.
    """
    choose = _BY_CIRCUMSTANCE.get(event.kind)
    sentence = _tell(race, event, choose(race, event) if choose else _ALWAYS.get(event.kind))
    is_minor = sentence.weight is Weight.NOTABLE or event.kind in _BLOWS
    if is_minor and _is_between_npcs(race, event):
        sentence.weight = Weight.ROUTINE
    return sentence


def _is_between_npcs(race: Race, event: Event) -> bool:
    """Whether some car has a plan this turn, and this event is about none that has."""
    planners = {who for who, car in race.cars.items() if car.has_plan}
    is_for_all = not event.who or event.kind == EventKind.CHECKPOINT
    about = (event.who, event.other, event.detail if event.kind == EventKind.NEW_TARGET else "")
    return bool(planners) and not is_for_all and planners.isdisjoint(about)


def _tell(race: Race, event: Event, told: Phrases | None) -> Sentence:
    """One of these ways of telling an event, with its blanks filled in."""
    if told is None:
        return Sentence()
    car, other = race.cars.get(event.who), race.cars.get(event.other)
    text = vary(told.ways, event, race.turn).format(
        who=car.name if car else "Nobody",
        other=other.name if other else "",
        amount=event.amount,
        lengths=counted(event.amount, "length"),
        detail=_detail(race, event),
        place=ordinal(race.pack.index(event.who) + 1) if event.who in race.pack else "",
        left=toughness(race, car) if car else 0,
    )
    return Sentence(text, told.weight)


def _detail(race: Race, event: Event) -> str:
    match event.kind:
        case EventKind.SECTION:
            return section_name(race, race.here)
        case EventKind.DAMAGE:
            return "Speed" if race.setup.rules.switches.hits_cost_speed else "Hull"
        case EventKind.LAP:
            return str(race.lap)
        case EventKind.PLAN:
            return plan_name(race, plan_of(event.detail))
        case EventKind.NEW_TARGET:
            return race.cars[event.detail].name
        case EventKind.PRIZES:
            return ", ".join(race.rules.prizes[each].name for each in race.prizes)
    return event.detail


def _grid(race: Race, event: Event) -> Phrases:
    if race.on_road:
        return phrases.CHASE
    return phrases.UNDER_WAY if race.setup.opening else phrases.POLE


def _attempt(race: Race, event: Event) -> Phrases:
    if race.cars[event.who].grudge == event.other:
        return phrases.GRUDGE
    return phrases.PRESSING if event.amount else phrases.ATTEMPTS[event.detail]


def _overtake(race: Race, event: Event) -> Phrases:
    if event.rule == "R20":
        return phrases.TWO_CARS
    if race.on_road:
        return phrases.GETS_AHEAD
    return phrases.TAKES_LEAD if race.pack[0] == event.who else phrases.OVERTAKE


def _shot(race: Race, event: Event) -> Phrases:
    if event.amount <= 0:
        return phrases.MISS
    return phrases.HARD_HIT if event.amount > 2 else phrases.HIT


def _damage(race: Race, event: Event) -> Phrases | None:
    car = race.cars[event.who]
    if not toughness(race, car):
        return None
    was_sound = (car.hull + event.amount) * 2 > car.max_hull
    lost_hull = not race.setup.rules.switches.hits_cost_speed
    return phrases.CRIPPLED if car.crippled and was_sound and lost_hull else phrases.DAMAGE


def _forced_back(race: Race, event: Event) -> Phrases | None:
    if not event.amount:
        return None
    return phrases.SKIDDED_BACK if event.rule == "R11" else phrases.FORCED_BACK


def _skid(race: Race, event: Event) -> Phrases:
    return phrases.SPIN if event.amount >= race.setup.rules.control.spin_short_by else phrases.SKID


def _wreck(race: Race, event: Event) -> Phrases:
    if event.other and race.cars[event.other].grudge == event.who:
        return phrases.REVENGE
    if event.other and race.cars[event.who].grudge == event.other:
        return phrases.WRECKED_AGAIN
    return phrases.WRECK


def _lap(race: Race, event: Event) -> Phrases:
    if race.on_road:
        return phrases.BREATHER
    return phrases.LAST_LAP if race.lap == race.setup.laps else phrases.LAP


def _momentum(race: Race, event: Event) -> Phrases | None:
    """The phrases for Bonus Dice earned. A fight's get none, since its line is long enough."""
    if event.other:
        return None
    return phrases.MOMENTUM if event.amount > 1 else phrases.ONE_DIE


def _finish(race: Race, event: Event) -> Phrases:
    """The phrases for the end of a race. They name no winner, since the result follows."""
    if race.decided:
        return phrases.LAST_ONE
    return phrases.ARRIVED if race.on_road else phrases.FINISH


def _section(race: Race, event: Event) -> Phrases:
    if race.sections_left != 1:
        return phrases.SECTION
    return phrases.ALMOST_THERE if race.on_road else phrases.LAST_SECTION


def _checkpoint(race: Race, event: Event) -> Phrases:
    return phrases.CHECKPOINT if race.on_road or race.to_checkpoint() else phrases.LAST_CHECKPOINT


def _new_target(race: Race, event: Event) -> Phrases:
    """Why a call takes on another car than the one that it was shown against."""
    if event.detail not in race.pack:
        return phrases.TARGET_IS_OUT
    was_aimed_at, is_aimed_at = map(race.pack.index, (event.detail, event.other))
    return phrases.TARGET_GOT_AWAY if was_aimed_at < is_aimed_at else phrases.TARGET_FELL_BACK


def _closed(race: Race, event: Event) -> Phrases:
    return phrases.CLOSED if race.cars[event.other].lengths else phrases.CAUGHT


_Chooser = Callable[[Race, Event], Phrases | None]


def _by_amount(above: Phrases, zero: Phrases | None, below: Phrases | None = None) -> _Chooser:
    """Chooses by whether an event's amount is above, at or below zero."""

    def choose(race: Race, event: Event) -> Phrases | None:
        if event.amount > 0:
            return above
        return below if event.amount else zero

    return choose


_BY_CIRCUMSTANCE: dict[str, _Chooser] = {
    EventKind.GRID: _grid,
    EventKind.CALL: lambda race, event: phrases.CALLS[split(event.detail)[0]],
    EventKind.DRAFT: _by_amount(phrases.DRAFT, phrases.FOLLOW),
    EventKind.ENGINE_TROUBLE: _by_amount(phrases.ENGINE_TROUBLE, phrases.SPLUTTER),
    EventKind.SECOND_WIND: _by_amount(phrases.SECOND_WIND, phrases.FULL_WIND),
    EventKind.MOMENTUM: _momentum,
    EventKind.ATTEMPT: _attempt,
    EventKind.FORCED_BACK: _forced_back,
    EventKind.DROP_BACK: _by_amount(phrases.DROPS_BACK, phrases.STAYS_AHEAD, phrases.EXPOSED),
    EventKind.STEADY: lambda race, event: None if event.other else phrases.STEADY,
    EventKind.LAP: _lap,
    EventKind.FINISH: _finish,
    EventKind.OVERTAKE: _overtake,
    EventKind.HELD_OFF: lambda race, event: (
        phrases.SWATTED if event.amount > 1 else phrases.HELD_OFF
    ),
    EventKind.SHOT: _shot,
    EventKind.BASH: _by_amount(phrases.BASH_WON, phrases.BASH_TIED, phrases.BASH_LOST),
    EventKind.DAMAGE: _damage,
    EventKind.SKID: _skid,
    EventKind.WRECK: _wreck,
    EventKind.SECTION: _section,
    EventKind.CHECKPOINT: _checkpoint,
    EventKind.CLOSED: _closed,
    EventKind.PUSH: _by_amount(phrases.PUSHED, phrases.PUSHED_IN_VAIN),
    EventKind.CUT_OFF: _by_amount(phrases.SCRAP_HITS, phrases.SCRAP_MISSES),
    EventKind.NEW_TARGET: _new_target,
}

_ALWAYS: dict[str, Phrases] = {
    EventKind.LANE: phrases.LANE,
    EventKind.KEEP: phrases.KEEP,
    EventKind.BLOWOUT: phrases.BLOWOUT,
    EventKind.TOO_CLOSE: phrases.TOO_CLOSE,
    EventKind.RESERVE: phrases.RESERVE,
    EventKind.OPENING: phrases.OPENING,
    EventKind.FREE_PASS: phrases.FREE_PASS,
    EventKind.LAPSE: phrases.LAPSE,
    EventKind.NO_ROOM: phrases.NO_ROOM,
    EventKind.SIDE_BY_SIDE: phrases.SIDE_BY_SIDE,
    EventKind.HAZARD: phrases.HAZARD,
    EventKind.PILE_UP: phrases.PILE_UP,
    EventKind.GIVE_UP: phrases.GIVE_UP,
    EventKind.DROP: phrases.DROP,
    EventKind.NITRO: phrases.NITRO,
    EventKind.PLAN: phrases.PLAN,
    EventKind.MANOEUVRE: phrases.MANOEUVRE,
    EventKind.TOW: phrases.TOW,
    EventKind.LENGTHS: phrases.LENGTHS,
    EventKind.EASE: phrases.EASE,
    EventKind.TOO_FAST: phrases.TOO_FAST,
    EventKind.PRIZE: phrases.PRIZE,
    EventKind.FORK: phrases.FORK,
    EventKind.CALL_LOST: phrases.CALL_LOST,
    EventKind.PERK: phrases.PERK,
    EventKind.ELIMINATED: phrases.ELIMINATED,
    EventKind.PRIZES: phrases.PRIZES,
}
