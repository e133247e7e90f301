"""The rows of the form that set up a staged chase."""

from racetui.games.staged.schema.models import MOST_EXCHANGES
from racetui.games.staged.schema.scenario import Order, Pursuit
from racetui.session.chase_setup.planner import ChasePlanner
from racetui.ui.screens.chase.plan_fields import (
    OPPOSITION,
    PARTY,
    limit_row,
    pick_row,
    text_row,
)
from racetui.ui.widgets.fields import Field


def staged_rows(planner: ChasePlanner) -> list[Field]:
    starts = {False: "in the same stage", True: "one stage behind"}
    pursuits = {Pursuit.STANDARD: "a short scene", Pursuit.LONG: "a long pursuit"}
    orders = {Order.DRAWN: "drawn each round", Order.LISTED: "as they are named"}
    return [
        text_row(
            planner,
            "Stages",
            "stages",
            "Street, Rooftops (climbing, 10)",
            "In order. Brackets may give a skill, a target or the word hidden.",
        ),
        limit_row(
            planner,
            "Countdown",
            "countdown",
            MOST_EXCHANGES,
            "Exchanges of five rounds in which to reach the last stage.",
        ),
        pick_row(planner, "Pursuers start", "has_head_start", starts),
        pick_row(
            planner,
            "It is",
            "pursuit",
            pursuits,
            "In a long pursuit, only a lock captures and only a lead of two stages escapes.",
        ),
        pick_row(planner, "Order of play", "order", orders),
        text_row(
            planner,
            PARTY,
            "party",
            "Ann 13, Bo 12",
            "Each player's name, and the score that they roll 3d6 against.",
        ),
        text_row(
            planner,
            OPPOSITION,
            "opposition",
            "2 guards 12",
            "How many, a name and a score; or a name from the library.",
        ),
    ]
