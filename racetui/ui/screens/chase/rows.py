"""The rows of the form for a chase on the spot."""

from racetui.engine.lineup import Side
from racetui.session.chase_setup.plan import StagedPlan
from racetui.session.chase_setup.planner import STAGED, THREE_ROLL, ChasePlanner
from racetui.ui.screens.chase.plan_fields import (
    pick_row,
)
from racetui.ui.screens.chase.staged_rows import staged_rows
from racetui.ui.screens.chase.three_roll_rows import three_roll_rows
from racetui.ui.screens.picker import Pickable
from racetui.ui.widgets.fields import Field, PickField

_KINDS = (
    Pickable(THREE_ROLL, "Three-roll chase", about="Narrative dice and range bands, for Genesys."),
    Pickable(STAGED, "Staged chase", about="3d6 checks across a line of stages."),
)


def rows(planner: ChasePlanner) -> list[Field]:
    """The conditions, and then who is in it."""
    plan = planner.plan
    about = next(each.about for each in _KINDS if each.value == planner.plans.chase)
    kind = PickField(
        "Kind", about=about, value=planner.plans.chase, choices=_KINDS, change=planner.choose_kind
    )
    sides = {Side.PURSUED: "fleeing", Side.PURSUER: "chasing"}
    head = [kind, pick_row(planner, "The party is", "party_side", sides)]
    if isinstance(plan, StagedPlan):
        return [*head, *staged_rows(planner)]
    return [*head, *three_roll_rows(planner, plan)]
