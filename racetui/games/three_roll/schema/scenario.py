"""A scenario's file: the conditions of a chase, its scenery, and who is in it."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from racetui.engine.lineup import LARGEST_GROUP, LETTERS, Side
from racetui.games.three_roll.schema.character import Character
from racetui.games.three_roll.schema.skills import Skill
from racetui.schema import FileModel, Name, Prose, Word, listed, number, slug

MAX_ROUNDS = 99
MAX_ENVIRONMENTS = 30
MAX_DIFFICULTY = 5

Difficulty = Annotated[int, Field(ge=0, le=MAX_DIFFICULTY), number]
Skills = Annotated[tuple[Skill, ...], Field(max_length=5), listed]


class Range(Word):
    """T1: how far apart the two sides are."""

    ENGAGED = "engaged"
    SHORT = "short"
    MEDIUM = "medium"
    LONG = "long"
    EXTREME = "extreme"

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        extended = isinstance(value, str) and slug(value) == "extended"
        return super()._missing_("extreme" if extended else value)

    @property
    def band(self) -> int:
        """0 at Engaged, up to 4 at Extreme."""
        return RANGES.index(self)

    def moved(self, bands: int) -> "Range":
        return RANGES[min(max(self.band + bands, 0), len(RANGES) - 1)]


RANGES = tuple(Range)


class Travel(Word):
    """How everyone gets about, which sets the Chase skill."""

    FOOT = "foot"
    VEHICLE = "vehicle"
    MOUNTED = "mounted"


class ChaseRoller(Word):
    """T1: which member makes a side's Chase roll, unless the table names one."""

    SLOWEST = "slowest"
    FASTEST = "fastest"
    TACTICIAN = "tactician"
    FIRST = "first"


class Landscape(Word):
    """How the board draws an environment."""

    STREET = "street"
    MARKET = "market"
    ROOFTOPS = "rooftops"
    TUNNEL = "tunnel"
    DOCKS = "docks"
    FOREST = "forest"
    MARSH = "marsh"
    PLAINS = "plains"
    CANYON = "canyon"


class Environment(FileModel):
    """T8: a place that the chase passes through.

    `equipment` and `crowd` are difficulties, and None where there is no such thing.
    """

    name: Name
    blurb: Prose = ""
    look: Landscape = Landscape.STREET
    setback: Difficulty = 0
    skill: Skills = ()
    equipment: Difficulty | None = None
    crowd: Difficulty | None = None

    @field_validator("equipment", "crowd", mode="before")
    @classmethod
    def _there_or_not(cls, value: object) -> object:
        """T2: `true` stands for the usual difficulty."""
        return (USUAL_DIFFICULTY if value else None) if isinstance(value, bool) else value


USUAL_DIFFICULTY = 2
ANYWHERE = Environment.model_construct(
    name="The streets", equipment=USUAL_DIFFICULTY, crowd=USUAL_DIFFICULTY
)


def _name_or_sheet(value: object, info: ValidationInfo) -> object:
    if isinstance(value, dict):
        return Character.model_validate(value, context=info.context)
    if isinstance(value, Character) or (isinstance(value, str) and 0 < len(value) <= 1000):
        return value
    raise ValueError("Expected a character's name, the path of its file, or a table.")


class Member(FileModel):
    """A place in the field. `count` above 1 makes a minion group."""

    character: Annotated[str | Character, BeforeValidator(_name_or_sheet)]
    side: Side
    count: Annotated[int, Field(ge=1, le=LARGEST_GROUP), number] = 1


class Scenario(FileModel):
    """T1: the conditions of a chase, its environments and its field.

    The chaser wins at `caught_at`; the fleer at `escape_at`, or by lasting `rounds`. With `rounds`
    and no `escape_at`, only the clock saves the fleer. With `own_pools`, a player's character
    needs no pool written down to roll it. Each side in `shared_vehicles` rides in one vehicle.
    With `quick_spends`, the lesser results go on the Chase roll unasked: those of Tactics if there
    is a `referee`, and otherwise Advantage and Threat from Resilience.
    """

    kind: Literal["three-roll"] = "three-roll"
    name: Name
    blurb: Prose = ""
    travel: Travel = Travel.FOOT
    skill: Skills = ()
    start: Range = Range.MEDIUM
    caught_at: Range = Range.ENGAGED
    escape_at: Range | None = None
    rounds: Annotated[int, Field(ge=1, le=MAX_ROUNDS), number] | None = None
    roll_cool: bool | None = None
    system_strain: bool | None = None
    wary: bool = False
    referee: bool = False
    chase_roller: ChaseRoller = ChaseRoller.TACTICIAN
    own_pools: bool = False
    quick_spends: bool = False
    shared_vehicles: Annotated[tuple[Side, ...], Field(max_length=len(Side)), listed] = ()
    environments: tuple[Environment, ...] = Field(
        default=(ANYWHERE,), min_length=1, max_length=MAX_ENVIRONMENTS
    )
    field: tuple[Member, ...] = Field(default=(), max_length=len(LETTERS))

    @field_validator("caught_at")
    @classmethod
    def _near(cls, goal: Range) -> Range:
        if goal not in (Range.ENGAGED, Range.SHORT):
            raise ValueError(f"The chaser wins at Engaged or at Short, not at {goal.title()}.")
        return goal

    @field_validator("escape_at")
    @classmethod
    def _far(cls, goal: Range | None) -> Range | None:
        if goal and goal not in (Range.LONG, Range.EXTREME):
            raise ValueError(f"The fleer wins at Long or at Extreme, not at {goal.title()}.")
        return goal

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        start = f"The chase starts at {self.start.title()}"
        if self.start.band <= self.caught_at.band:
            raise ValueError(f"{start}, where the chaser has already won (caught_at).")
        if self.far_goal and self.start.band >= self.far_goal.band:
            raise ValueError(f"{start}, where the fleer has already won (escape_at).")
        for key, goal in (("caught_at", self.caught_at), ("escape_at", self.escape_at)):
            if goal and self.rounds and abs(goal.band - self.start.band) > self.rounds:
                raise ValueError(
                    f"{start} and the range moves one band a round, so {goal.title()} ({key}) "
                    f"cannot be reached with rounds = {self.rounds}."
                )
        if self.travel is not Travel.VEHICLE and (self.roll_cool or self.system_strain):
            raise ValueError('roll_cool and system_strain need travel = "vehicle".')
        if self.travel is not Travel.VEHICLE and self.shared_vehicles:
            raise ValueError('shared_vehicles needs travel = "vehicle".')
        return self

    @property
    def far_goal(self) -> Range | None:
        """The range at which the fleer gets away, if there is one."""
        return self.escape_at or (None if self.rounds else Range.EXTREME)

    @property
    def endurance(self) -> str:
        """T7: the skill for the third roll."""
        cool = self.travel is Travel.VEHICLE and self.roll_cool is not False
        return "cool" if cool else "resilience"

    @property
    def strains_vehicles(self) -> bool:
        """T7: whether strain goes to the vehicle."""
        return self.travel is Travel.VEHICLE and self.system_strain is not False
