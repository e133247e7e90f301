"""What a referee has chosen for a chase on the spot, and the file that remembers it."""

import os
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from racetui.engine.journal import Rollers
from racetui.engine.lineup import Side
from racetui.games.staged.schema.models import MOST_EXCHANGES
from racetui.games.staged.schema.scenario import Order, Pursuit
from racetui.games.three_roll.schema.scenario import MAX_ROUNDS, ChaseRoller, Range, Travel
from racetui.migrations.preferences import CHASE_SETUP
from racetui.schema import FileModel
from racetui.storage.errors import FileError
from racetui.storage.paths import Home
from racetui.storage.toml.edit import rewritten
from racetui.storage.toml.reader import read_versioned
from racetui.storage.versions import TooNewError
from racetui.storage.writing import write_whole

LONGEST_LINE = 400

Line = Annotated[str, Field(max_length=LONGEST_LINE)]


class Sides(FileModel):
    """Who is in a chase, as typed: the players' party, and whoever is against it."""

    party: Line = ""
    opposition: Line = ""
    party_side: Side = Side.PURSUED


class ThreeRollPlan(Sides):
    """The conditions of a three-roll chase. `rounds` is 0 for no limit.

    `vehicle` is the party's, as typed, and `their_vehicle` the opposition's. A `referee` plays the
    opposition, and one who `rules_on_tactics` is shown the results of Tactics as well.
    `last_save` is the last chase's, from which strain can be carried.
    """

    travel: Travel = Travel.FOOT
    vehicle: Line = ""
    their_vehicle: Line = ""
    roll_cool: bool = True
    system_strain: bool = True
    skill: Line = ""
    start: Range = Range.MEDIUM
    caught_at: Range = Range.ENGAGED
    escapes_by_range: bool = True
    escape_at: Range = Range.EXTREME
    rounds: Annotated[int, Field(ge=0, le=MAX_ROUNDS)] = 0
    scenery: Line = ""
    chase_roller: ChaseRoller = ChaseRoller.TACTICIAN
    referee: bool = True
    rules_on_tactics: bool = False
    rollers: Rollers = Rollers.OWN
    carries_strain: bool = False
    last_save: str = ""


class StagedPlan(Sides):
    """The conditions of a staged chase. `countdown` is in exchanges, and 0 for none.

    One that `is_zone` is played on a grid of the size `zone` with its `tiles`, not on `stages`.
    """

    stages: Line = "Street, Market, Rooftops"
    collapses: bool = False
    consequence: Line = ""
    is_zone: bool = False
    zone: Line = "3x3"
    tiles: Line = ""
    speeds: Line = "2-3"
    countdown: Annotated[int, Field(ge=0, le=MOST_EXCHANGES)] = 0
    has_head_start: bool = False
    pursuit: Pursuit = Pursuit.STANDARD
    order: Order = Order.DRAWN

    @property
    def has_countdown(self) -> bool:
        """A line of stages that collapses has one, even if it is given no length."""
        return bool(self.countdown) or (self.collapses and not self.is_zone)


class Plans(FileModel):
    """The choices for both kinds of chase, and which kind is wanted."""

    version: int = CHASE_SETUP.version
    chase: Literal["three-roll", "staged"] = "three-roll"
    three_roll: ThreeRollPlan = ThreeRollPlan()
    staged: StagedPlan = StagedPlan()


def plans_file(home: Home) -> Path:
    return home.root / "setup-chase.toml"


def recall(home: Home) -> tuple[Plans, str]:
    """The last choices, or else the usual ones and a sentence that says why."""
    path = plans_file(home)
    if not os.path.lexists(path):
        return Plans(), ""
    try:
        return read_versioned(path, CHASE_SETUP).as_model(Plans), ""
    except FileError as error:
        return Plans(), f"{path.name} cannot be used: {error.mistakes[0].cause}"


def remember(home: Home, plans: Plans) -> None:
    """Saves the choices, unless the file is a newer racetui's. Raises `FileError`."""
    path = plans_file(home)
    try:
        read_versioned(path, CHASE_SETUP)
    except TooNewError:
        return
    except FileError:
        pass
    data = plans.model_dump(mode="json", exclude_defaults=True)
    if text := rewritten("", {"version": CHASE_SETUP.version, **data}):
        write_whole(path, text)
