"""The state of a three-roll chase: its runners, its two sides and the round."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum

from racetui.dice.narrative import NO_EDGE, Dice, Edge, Symbols
from racetui.engine.lineup import Side
from racetui.games.three_roll.schema.character import CharacterType, Vehicle
from racetui.games.three_roll.schema.rules import Setup, Starter
from racetui.games.three_roll.schema.scenario import Environment, Range, Travel
from racetui.games.three_roll.schema.skills import Training

SIDES = (Side.PURSUED, Side.PURSUER)
MAX_GROUP_RANK = 5
MAX_BANKED = 9
"""The most of each kind of die or upgrade that can wait for one roll."""


def opponent(side: Side) -> Side:
    return Side.PURSUER if side is Side.PURSUED else Side.PURSUED


class Phase(StrEnum):
    """The three rolls of a round."""

    TACTICS = "tactics"
    CHASE = "chase"
    RESILIENCE = "resilience"


class DamageKind(StrEnum):
    """What a failed Resilience roll costs a runner. Only strain is ever recovered."""

    STRAIN = "strain"
    WOUNDS = "wounds"
    SYSTEM_STRAIN = "system strain"


class Status(StrEnum):
    """Whether a runner is still in the chase, or how it left."""

    RUNNING = "running"
    COLLAPSED = "collapsed"
    KILLED = "killed"
    REMOVED = "removed"


@dataclass(slots=True)
class Runner:
    """A character or a minion group. `threshold` is one member's; `strain` is the whole group's.

    `skills` holds only the skills that are known. It is replaced, never changed, so copies share
    it. `injuries` are the totals rolled, with 0 for one that came before the chase. One
    that has its `own_pool` is a player's, who rolls a skill that is not known without being asked.
    One that is `aboard` rides in the vehicle that its side shares.
    """

    who: str
    name: str
    side: Side
    skills: dict[str, Training]
    toll: DamageKind
    threshold: int
    strain: int = 0
    size: int = 1
    minion: bool = False
    vehicle: str = ""
    injuries: tuple[int, ...] = ()
    fate: Status | None = None
    one_off: Edge = NO_EDGE
    own_pool: bool = False
    aboard: bool = False

    @classmethod
    def entering(cls, starter: Starter, setup: Setup) -> "Runner":
        sheet, vehicle = starter.sheet, starter.sheet.vehicle
        if aboard := starter.side in setup.track.shared_vehicles:
            owned = (each.sheet.vehicle for each in setup.entrants if each.side is starter.side)
            unnamed = Vehicle(strain_threshold=setup.rules.vehicle_threshold)
            vehicle = next(filter(None, owned), unnamed)
        minion = sheet.type is CharacterType.MINION or starter.count > 1
        toll = DamageKind.STRAIN if sheet.type.has_strain and not minion else DamageKind.WOUNDS
        threshold, strain = sheet.threshold, sheet.suffered
        if setup.track.strains_vehicles:
            toll = DamageKind.SYSTEM_STRAIN
            threshold = vehicle.strain_threshold if vehicle else setup.rules.vehicle_threshold
            strain = vehicle.suffered if vehicle else 0
        elif minion:
            threshold = sheet.wound_threshold or threshold
        return cls(
            who=starter.who,
            name=starter.name,
            side=starter.side,
            skills=sheet.training(),
            toll=toll,
            threshold=threshold,
            strain=strain,
            size=starter.count,
            minion=minion,
            vehicle=vehicle.name if vehicle and setup.track.travel is Travel.VEHICLE else "",
            injuries=(0,) * sheet.injuries,
            own_pool=setup.track.own_pools and sheet.type is CharacterType.PLAYER and not minion,
            aboard=aboard,
        )

    @property
    def shares_strain(self) -> bool:
        """T7: whether its strain and its threshold are those of the vehicle that it is aboard."""
        return self.aboard and self.toll is DamageKind.SYSTEM_STRAIN

    @property
    def limit(self) -> int:
        """The most strain that leaves anyone standing."""
        return self.threshold if self.shares_strain else self.threshold * self.size

    @property
    def members(self) -> int:
        """How many are standing. One falls only when its threshold is exceeded."""
        if self.shares_strain:
            return self.size if self.strain <= self.threshold else 0
        return max(self.size - max(self.strain - 1, 0) // self.threshold, 0)

    @property
    def status(self) -> Status:
        return self.fate or (Status.COLLAPSED if self.strain > self.limit else Status.RUNNING)

    @property
    def running(self) -> bool:
        return self.fate is None and self.strain <= self.limit

    def knows_any(self, skills: Iterable[str]) -> bool:
        return any(skill in self.skills for skill in skills)

    def rolls_unseen(self, skills: Iterable[str]) -> bool:
        """Whether a check with these skills is one whose dice only the player knows."""
        return self.own_pool and any(skill not in self.skills for skill in skills)

    def dice(self, skill: str, assumed: int) -> Dice:
        """A skill's pool, or `assumed` green dice if it is not known yet."""
        training = self.skills.get(skill) or Training(assumed)
        if self.minion and training.rank:
            training = training._replace(rank=min(max(self.members - 1, 0), MAX_GROUP_RANK))
        return training.dice


@dataclass(frozen=True, slots=True)
class Plan:
    """A tactic that `who` has picked. With nothing `against` it, it has a fixed `difficulty`.

    Dice that the referee has `ruled` take the place of either.
    """

    who: str
    tactic: str
    skills: tuple[str, ...]
    against: tuple[str, ...] = ()
    difficulty: int = 0
    ruled: Dice | None = None


@dataclass(frozen=True, slots=True)
class Rolled:
    """A side's roll and its result, kept for the board. `dice` leaves out a player's own pool."""

    phase: Phase
    who: str
    dice: Dice
    symbols: Symbols


@dataclass(slots=True)
class Team:
    """One side. `tactics` and `chase` wait for its next rolls of those kinds.

    A side that is `at_home` ignores the environment's setback dice this round; one that has
    `shaped` the scenery will next round. `tried` lists the skills of its tactics so far.
    `roller` and `opposer` are whom the table has named to make its Chase roll, and to oppose the
    other side's tactics.
    """

    tactics: Edge = NO_EDGE
    chase: Edge = NO_EDGE
    plan: Plan | None = None
    at_home: bool = False
    shaped: bool = False
    tried: tuple[str, ...] = ()
    rolled: tuple[Rolled, ...] = ()
    roller: str = ""
    opposer: str = ""

    def bank(self, phase: Phase, edge: Edge) -> None:
        if phase is Phase.TACTICS:
            self.tactics = _capped(self.tactics.plus(edge))
        else:
            self.chase = _capped(self.chase.plus(edge))


def _capped(edge: Edge) -> Edge:
    return Edge(*(min(count, MAX_BANKED) for count in edge))


@dataclass(slots=True)
class Chase:
    """The state of a three-roll chase.

    `round` is 0 before the start. `scene` and `next_scene` index the `environments`, which are the
    scenario's until the table types scenery of its own.
    """

    setup: Setup
    runners: dict[str, Runner]
    range: Range
    referee: bool
    teams: dict[Side, Team] = field(default_factory=lambda: {side: Team() for side in SIDES})
    round: int = 0
    phase: Phase = Phase.TACTICS
    scene: int = 0
    next_scene: int | None = None
    typed_environments: tuple[Environment, ...] = ()

    @classmethod
    def starting(cls, setup: Setup) -> "Chase":
        runners = {each.who: Runner.entering(each, setup) for each in setup.entrants}
        return cls(setup, runners, setup.track.start, setup.track.referee)

    def copy(self) -> "Chase":
        runners = {who: replace(runner) for who, runner in self.runners.items()}
        teams = {side: replace(team) for side, team in self.teams.items()}
        return replace(self, runners=runners, teams=teams)

    @property
    def environments(self) -> tuple[Environment, ...]:
        return self.typed_environments or self.setup.track.environments

    @property
    def environment(self) -> Environment:
        return self.environments[self.scene]

    @property
    def coming_scene(self) -> int:
        """T8: the environment that has been picked, or else the next in the scenario's order.

        A place that the referee has added lasts until they pick another.
        """
        if self.next_scene is not None:
            return self.next_scene
        count = len(self.setup.track.environments)
        return (self.scene + 1) % count if self.scene < count else self.scene

    def running(self, side: Side) -> list[Runner]:
        return [each for each in self.runners.values() if each.side is side and each.running]

    def aboard_with(self, runner: Runner) -> list[Runner]:
        """T7: everyone whose strain is that of the runner's vehicle, the runner included."""
        if not runner.shares_strain:
            return [runner]
        return [each for each in self.runners.values() if each.side is runner.side and each.aboard]

    def plans(self) -> list[Plan]:
        """T2: the tactics that have been picked, by runners who are still in the chase."""
        picked = (team.plan for team in self.teams.values())
        return [plan for plan in picked if plan and self.runners[plan.who].running]

    def leader(self, side: Side) -> str:
        """Who decides for a side: the first of it that is still running."""
        members = self.running(side) or [r for r in self.runners.values() if r.side is side]
        return members[0].who
