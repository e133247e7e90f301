"""The rows of the form for a chase on the spot."""

from collections.abc import Mapping
from functools import partial
from typing import TypeVar

from racetui.engine.lineup import Side
from racetui.games.staged.schema.models import MOST_EXCHANGES
from racetui.games.staged.schema.scenario import Order, Pursuit
from racetui.games.three_roll.schema.scenario import MAX_ROUNDS, ChaseRoller, Range, Travel
from racetui.games.three_roll.schema.skills import SKILLS, title
from racetui.session.chase_setup import three_roll
from racetui.session.chase_setup.plan import LONGEST_LINE, SHARED, StagedPlan, ThreeRollPlan
from racetui.session.chase_setup.planner import STAGED, THREE_ROLL, ChasePlanner
from racetui.ui.screens.picker import Pickable
from racetui.ui.widgets.fields import Field, NumberField, PickField, TextField

T = TypeVar("T")

PARTY, OPPOSITION = "Party", "Opposition"

_KINDS = (
    Pickable(THREE_ROLL, "Three-roll chase", about="Narrative dice and range bands, for Genesys."),
    Pickable(STAGED, "Staged chase", about="3d6 checks across a line of stages."),
)
_NO_OR_YES = {False: "no", True: "yes"}
_CHASE_ROLLERS = {
    ChaseRoller.TACTICIAN: "whoever tried the tactic",
    ChaseRoller.FASTEST: "the best at it",
    ChaseRoller.SLOWEST: "the worst at it",
    ChaseRoller.FIRST: "the first named",
}


def rows(planner: ChasePlanner) -> list[Field]:
    """The conditions, and then who is in it."""
    plan = planner.plan
    about = next(each.about for each in _KINDS if each.value == planner.plans.chase)
    kind = PickField(
        "Kind", about=about, value=planner.plans.chase, choices=_KINDS, change=planner.choose_kind
    )
    sides = {Side.PURSUED: "fleeing", Side.PURSUER: "chasing"}
    head = [kind, _pick(planner, "The party is", "party_side", sides)]
    if isinstance(plan, StagedPlan):
        return [*head, *_staged_rows(planner)]
    return [
        *head,
        *_travel_rows(planner, plan),
        *_goal_rows(planner, plan),
        *_three_roll_rows(planner, plan),
    ]


def _travel_rows(planner: ChasePlanner, plan: ThreeRollPlan) -> list[Field]:
    ways = {Travel.FOOT: "on foot", Travel.MOUNTED: "mounted", Travel.VEHICLE: "by vehicle"}
    found: list[Field] = [_pick(planner, "Travel", "travel", ways)]
    if plan.travel is Travel.VEHICLE:
        vehicles = [
            Pickable(SHARED, "one between them", "the first that any of them has"),
            Pickable("", "one each"),
            *(Pickable(key, each.name, each.summary()) for key, each in planner.vehicles.items()),
        ]
        about = "In a shared vehicle the first named drives, and only the driver rolls Cool."
        change = partial(planner.change, "vehicle")
        found.append(
            PickField(
                "Party's vehicle", about=about, value=plan.vehicle, choices=vehicles, change=change
            )
        )
    usual = three_roll.chase_skills(
        plan.model_copy(update={"skill": ""}), planner.library.rules(planner.info)
    )
    skills = {"": " or ".join(map(title, usual)), **{skill: title(skill) for skill in SKILLS}}
    return [*found, _pick(planner, "Chase skill", "skill", skills)]


def _goal_rows(planner: ChasePlanner, plan: ThreeRollPlan) -> list[Field]:
    def set_escape(goal: Range | None) -> None:
        planner.change("escapes_by_range", goal is not None)
        planner.change("escape_at", goal or plan.escape_at)

    starts = {each: each.title() for each in (Range.SHORT, Range.MEDIUM, Range.LONG, Range.EXTREME)}
    captures = {Range.ENGAGED: "at Engaged: a capture", Range.SHORT: "at Short: a fight"}
    escapes = [
        Pickable(Range.EXTREME, "at Extreme"),
        Pickable(Range.LONG, "at Long"),
        Pickable(None, "only by lasting"),
    ]
    escape = plan.escape_at if plan.escapes_by_range else None
    return [
        _pick(planner, "Starting range", "start", starts),
        _pick(planner, "The chaser wins", "caught_at", captures),
        PickField("The fleer wins", value=escape, choices=escapes, change=set_escape),
        _limit(
            planner,
            "Round limit",
            "rounds",
            MAX_ROUNDS,
            "The fleer also wins by lasting this many rounds.",
        ),
    ]


def _three_roll_rows(planner: ChasePlanner, plan: ThreeRollPlan) -> list[Field]:
    about = "A name, then perhaps 1 setback, crowd 3, no gate or a skill. Use ; for the next."
    found: list[Field] = [_text(planner, "Scenery", "scenery", "Docking Bay 94, 1 setback", about)]
    if not (plan.travel is Travel.VEHICLE and plan.vehicle):
        about = "Who rolls for a side of several. In the chase, x picks someone else."
        found.append(_pick(planner, "Chase roll by", "chase_roller", _CHASE_ROLLERS, about))
    about = "No puts Advantage and Threat on the Chase roll. Yes asks where each goes."
    found.append(_pick(planner, "Rule on each result", "referee", _NO_OR_YES, about))
    if planner.strain_left:
        carry = _pick(
            planner,
            "Carry strain",
            "carries_strain",
            _NO_OR_YES,
            "Yes starts them as the last chase left them.",
        )
        carry.note = ", ".join(
            f"{name} {each.strain}" for name, each in planner.strain_left.items()
        )
        found.append(carry)
    return [
        *found,
        _text(
            planner,
            PARTY,
            "party",
            "Ann 12, Bo 11",
            "Each player's name and strain threshold. They roll their own pools.",
        ),
        _text(
            planner,
            OPPOSITION,
            "opposition",
            "4 guards ggg",
            "How many, a name, a pool and perhaps a threshold; or a name from the library.",
        ),
    ]


def _staged_rows(planner: ChasePlanner) -> list[Field]:
    starts = {False: "in the same stage", True: "one stage behind"}
    pursuits = {Pursuit.STANDARD: "a short scene", Pursuit.LONG: "a long pursuit"}
    orders = {Order.DRAWN: "drawn each round", Order.LISTED: "as they are named"}
    return [
        _text(
            planner,
            "Stages",
            "stages",
            "Street, Rooftops (climbing, 10)",
            "In order. Brackets may give a skill, a target or the word hidden.",
        ),
        _limit(
            planner,
            "Countdown",
            "countdown",
            MOST_EXCHANGES,
            "Exchanges of five rounds in which to reach the last stage.",
        ),
        _pick(planner, "Pursuers start", "has_head_start", starts),
        _pick(
            planner,
            "It is",
            "pursuit",
            pursuits,
            "In a long pursuit, only a lock captures and only a lead of two stages escapes.",
        ),
        _pick(planner, "Order of play", "order", orders),
        _text(
            planner,
            PARTY,
            "party",
            "Ann 13, Bo 12",
            "Each player's name, and the score that they roll 3d6 against.",
        ),
        _text(
            planner,
            OPPOSITION,
            "opposition",
            "2 guards 12",
            "How many, a name and a score; or a name from the library.",
        ),
    ]


def _pick(
    planner: ChasePlanner, label: str, key: str, labels: Mapping[T, str], about: str = ""
) -> PickField:
    choices = [Pickable(value, words) for value, words in labels.items()]
    change = partial(planner.change, key)
    return PickField(
        label, about=about, value=getattr(planner.plan, key), choices=choices, change=change
    )


def _limit(planner: ChasePlanner, label: str, key: str, most: int, about: str) -> NumberField:
    value, change = getattr(planner.plan, key), partial(planner.change, key)
    return NumberField(
        label,
        "" if value else "none",
        about=about,
        value=value,
        allowed=range(most + 1),
        change=change,
    )


def _text(planner: ChasePlanner, label: str, key: str, example: str, about: str) -> TextField:
    """A row of text. Typing replaces last time's line, except that it adds to the party."""
    return TextField(
        label,
        about=about,
        value=getattr(planner.plan, key),
        change=partial(planner.change, key),
        longest=LONGEST_LINE,
        placeholder=f"as in {example}",
        starts_selected=label != PARTY,
    )
