"""The rows of the form for a chase on the spot."""

from functools import partial

from racetui.engine.lineup import Side
from racetui.session.chase_setup.plan import StagedPlan
from racetui.session.chase_setup.planner import STAGED, THREE_ROLL, ChasePlanner
from racetui.ui.screens.chase.plan_fields import pick_row
from racetui.ui.screens.chase.staged_rows import staged_rows
from racetui.ui.screens.chase.three_roll_rows import three_roll_rows
from racetui.ui.screens.picker import Pickable
from racetui.ui.widgets.fields import Field, PickField

_ZONE = "zone"
_KINDS = (
    Pickable(THREE_ROLL, "Three-roll chase", about="Narrative dice and range bands, for Genesys."),
    Pickable(STAGED, "Staged chase", about="3d6 checks across stages, which may fork."),
    Pickable(_ZONE, "Encounter on tiles", about="The staged chase on a grid, with open ground."),
)


def rows(planner: ChasePlanner) -> list[Field]:
    """The conditions, and then who is in it."""
    plan = planner.plan
    chosen = _ZONE if isinstance(plan, StagedPlan) and plan.is_zone else planner.plans.chase
    about = next(each.about for each in _KINDS if each.value == chosen)
    change = partial(_choose_kind, planner)
    kind = PickField("Kind", about=about, value=chosen, choices=_KINDS, change=change)
    sides = {Side.PURSUED: "fleeing", Side.PURSUER: "chasing"}
    head = [kind, pick_row(planner, "The party is", "party_side", sides)]
    if isinstance(plan, StagedPlan):
        return [*head, *staged_rows(planner, plan)]
    return [*head, *three_roll_rows(planner, plan)]


def _choose_kind(planner: ChasePlanner, kind: str) -> None:
    planner.choose_kind(STAGED if kind == _ZONE else kind)
    if kind != THREE_ROLL:
        planner.change("is_zone", kind == _ZONE)
