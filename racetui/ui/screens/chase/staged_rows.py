"""The rows of the form for a staged chase, or an encounter on tiles."""

from racetui.games.staged.schema.models import MOST_EXCHANGES
from racetui.games.staged.schema.scenario import Order, Pursuit
from racetui.session.chase_setup.plan import StagedPlan
from racetui.session.chase_setup.planner import ChasePlanner
from racetui.ui.screens.chase.plan_fields import OPPOSITION, PARTY, limit_row, pick_row, text_row
from racetui.ui.widgets.fields import Field

_STARTS = {False: "in the same stage", True: "one stage behind"}
_PURSUITS = {Pursuit.STANDARD: "the source's", Pursuit.LONG: "long pursuit"}
_ORDERS = {Order.DRAWN: "drawn each round", Order.LISTED: "as they are named"}
_COLLAPSES = {False: "no", True: "a line after each exchange"}

_ABOUT = {
    "pursuit": "In racetui's long pursuit, only a lock captures and only a lead escapes.",
    "speeds": "Anyone faster has +2 on checks to leave a stage, and anyone slower -2.",
    "consequence": "What a countdown does to those whom it strikes. By default they are lost.",
    "countdown": "Exchanges of five rounds in which to reach the last stage.",
    "collapses": "The stages go from the first onwards, and take whoever is in them.",
    "stages": "| forks. Brackets: a skill, a target, hidden, one way, easy, hard, safe, open.",
    "zone countdown": "Exchanges in which to get out. The nearest line of tiles goes after each.",
    "zone": "Tiles wide by tiles long. They run from the left edge to the right.",
    "tiles": "A is the first column, 1 the top row. All other tiles are open ground.",
    "party": "Each name and 3d6 score, then perhaps speed 4, toughness 12 or climbing 15.",
    "opposition": "How many, a name, a score and perhaps a speed; or a name from the library.",
}


def staged_rows(planner: ChasePlanner, plan: StagedPlan) -> list[Field]:
    """What is seldom changed comes first, so that what is typed lies together at the end."""
    return [
        pick_row(planner, "Rules", "pursuit", _PURSUITS, _ABOUT["pursuit"]),
        pick_row(planner, "Order of play", "order", _ORDERS),
        text_row(planner, "Usual speed", "speeds", "2-3", _ABOUT["speeds"]),
        text_row(planner, "The late are", "consequence", "swept away", _ABOUT["consequence"]),
        pick_row(planner, "Pursuers start", "has_head_start", _STARTS),
        *(_zone_rows(planner) if plan.is_zone else _line_rows(planner, plan)),
        text_row(planner, PARTY, "party", "Ann 13 speed 4, Bo 12", _ABOUT["party"]),
        text_row(planner, OPPOSITION, "opposition", "2 guards 12", _ABOUT["opposition"]),
    ]


def _line_rows(planner: ChasePlanner, plan: StagedPlan) -> list[Field]:
    countdown = limit_row(planner, "Countdown", "countdown", MOST_EXCHANGES, _ABOUT["countdown"])
    if plan.collapses and not plan.countdown:
        countdown.note = "until all has collapsed"
    example = "Street, Roofs (climbing) | Sewer, Docks"
    return [
        pick_row(planner, "Collapse", "collapses", _COLLAPSES, _ABOUT["collapses"]),
        countdown,
        text_row(planner, "Stages", "stages", example, _ABOUT["stages"]),
    ]


def _zone_rows(planner: ChasePlanner) -> list[Field]:
    return [
        limit_row(planner, "Countdown", "countdown", MOST_EXCHANGES, _ABOUT["zone countdown"]),
        text_row(planner, "Size", "zone", "3x4", _ABOUT["zone"]),
        text_row(
            planner, "Tiles", "tiles", "B2 rough, C3 Wall (climbing), C1 blocked", _ABOUT["tiles"]
        ),
    ]
