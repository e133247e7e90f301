"""The rows of the form that set up a three-roll chase."""

from racetui.engine.journal import Rollers
from racetui.games.three_roll.schema.scenario import MAX_ROUNDS, ChaseRoller, Range, Travel
from racetui.games.three_roll.schema.skills import SKILLS, title
from racetui.session.chase_setup import three_roll
from racetui.session.chase_setup.plan import ThreeRollPlan
from racetui.session.chase_setup.planner import ChasePlanner
from racetui.ui.screens.chase.plan_fields import (
    OPPOSITION,
    PARTY,
    PARTY_VEHICLE,
    THEIR_VEHICLE,
    limit_row,
    pick_row,
    text_row,
)
from racetui.ui.screens.picker import Pickable
from racetui.ui.widgets.fields import Field, PickField

_CHASE_ROLLERS = {
    ChaseRoller.TACTICIAN: "whoever tried the tactic",
    ChaseRoller.FASTEST: "the best at it",
    ChaseRoller.SLOWEST: "the worst at it",
    ChaseRoller.FIRST: "the first named",
}


def three_roll_rows(planner: ChasePlanner, plan: ThreeRollPlan) -> list[Field]:
    """The rows that change least come first, so that the others are near the party."""
    scenery = "A name, then perhaps 1 setback, crowd 3, no gate or a skill. Use ; for the next."
    party = "Each player's name and strain threshold. They roll their own pools."
    opposition = "How many, a name, a pool and perhaps a threshold; or a name from the library."
    return [
        *_referee_rows(planner, plan),
        *_goal_rows(planner, plan),
        text_row(planner, "Scenery", "scenery", "Docking Bay 94, 1 setback", scenery),
        *_travel_rows(planner, plan),
        text_row(planner, PARTY, "party", "Ann 12, Bo 11", party),
        text_row(planner, OPPOSITION, "opposition", "4 guards ggg", opposition),
    ]


def _referee_rows(planner: ChasePlanner, plan: ThreeRollPlan) -> list[Field]:
    def set_part(part: tuple[bool, bool]) -> None:
        planner.change("referee", part[0])
        planner.change("rules_on_tactics", part[1])

    parts = [
        Pickable((True, False), "plays the opposition"),
        Pickable((True, True), "rules on Tactics results too"),
        Pickable((False, False), "lets the program decide"),
    ]
    part = (plan.referee, plan.referee and plan.rules_on_tactics)
    about = "The program suggests its tactic and where each result goes. Enter accepts."
    throwers = {Rollers.OWN: "rolled by the program", Rollers.ALL: "rolled by the referee"}
    roller = "Who rolls for a side of several. In the chase, x picks someone else."
    return [
        PickField("The referee", about=about, value=part, choices=parts, change=set_part),
        pick_row(planner, "Opposition's dice", "rollers", throwers),
        pick_row(planner, "Chase roll by", "chase_roller", _CHASE_ROLLERS, roller),
    ]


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
        pick_row(planner, "Starting range", "start", starts),
        pick_row(planner, "The chaser wins", "caught_at", captures),
        PickField("The fleer wins", value=escape, choices=escapes, change=set_escape),
        limit_row(
            planner,
            "Round limit",
            "rounds",
            MAX_ROUNDS,
            "The fleer also wins by lasting this many rounds.",
        ),
    ]


def _travel_rows(planner: ChasePlanner, plan: ThreeRollPlan) -> list[Field]:
    ways = {Travel.FOOT: "on foot", Travel.MOUNTED: "mounted", Travel.VEHICLE: "by vehicle"}
    rules = planner.library.rules(planner.info)
    usual = three_roll.chase_skills(plan.model_copy(update={"skill": ""}), rules)
    skills = {"": " or ".join(map(title, usual))}
    skills |= {each: title(each) for each in SKILLS if (each,) != usual}
    skill = pick_row(planner, "Chase skill", "skill", skills)
    skill.value = plan.skill if plan.skill in skills else ""
    found: list[Field] = [skill, pick_row(planner, "Travel", "travel", ways)]
    if plan.travel is not Travel.VEHICLE:
        return found
    strained = {True: "the vehicle, as system strain", False: "the people in it"}
    ours = 'A name and a threshold. The first named drives it, unless you add "each".'
    theirs = "They have one each, unless you name one that they share."
    return [
        *found,
        pick_row(planner, "Third roll", "roll_cool", {True: "Cool", False: "Resilience"}),
        pick_row(planner, "Strain goes to", "system_strain", strained),
        text_row(planner, THEIR_VEHICLE, "their_vehicle", "Van 10, or Bike 6 each", theirs),
        text_row(planner, PARTY_VEHICLE, "vehicle", "Speeder 12", ours),
    ]


def carry_rows(planner: ChasePlanner) -> list[Field]:
    """The offer to carry strain, if there is any. It comes and goes as the party is typed."""
    strain = planner.strain_to_carry() if isinstance(planner.plan, ThreeRollPlan) else {}
    if not strain:
        return []
    about = "Yes starts them as the last chase left them."
    row = pick_row(planner, "Carry strain", "carries_strain", {False: "no", True: "yes"}, about)
    row.note = ", ".join(f"{name} {amount}" for name, amount in strain.items())
    return [row]
