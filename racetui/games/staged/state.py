"""Where everyone is in a staged chase, and how it stands."""

from dataclasses import dataclass, field
from enum import StrEnum

from racetui.engine.lineup import Side
from racetui.games.staged.schema.course import Course, Entry, Exit, Setup, Stage
from racetui.games.staged.schema.scenario import Order


class Status(StrEnum):
    """Whether a runner is still in the chase, or how it left."""

    RUNNING = "running"
    ESCAPED = "escaped"
    CAUGHT = "caught"
    DROPPED = "dropped-out"
    CAPTOR = "made-a-capture"
    DOWN = "down"
    STRUCK = "struck"
    REMOVED = "removed"


@dataclass(slots=True)
class StandingOrder:
    """A runner's order to keep running for one exit, until its situation changes."""

    exit: int
    situation: str


@dataclass(slots=True)
class Runner:
    """Someone in a chase. `totals` and `opened` have an item for each exit of its stage.

    `moved` says whether it has entered a stage in this exchange. `holds` and `held_by` are the two
    ends of a lock. `modifier` is a table's one-off change to its next roll. `skills` is replaced,
    never changed, so copies share it.
    """

    who: str
    name: str
    side: Side
    skills: dict[str, int]
    speed: int
    toughness: int
    pushes: int
    vehicle: str
    stage: int
    totals: list[int]
    opened: list[bool]
    status: Status = Status.RUNNING
    harm: int = 0
    moved: bool = False
    owes_check: bool = False
    pushing: bool = False
    modifier: int = 0
    holds: str = ""
    held_by: str = ""
    order: StandingOrder | None = None

    @property
    def running(self) -> bool:
        return self.status is Status.RUNNING

    @property
    def completed(self) -> bool:
        return True in self.opened

    @property
    def in_lock(self) -> bool:
        """S8: at either end of a lock there is no progress."""
        return bool(self.holds or self.held_by)

    def copy(self) -> "Runner":
        return Runner(
            self.who,
            self.name,
            self.side,
            self.skills,
            self.speed,
            self.toughness,
            self.pushes,
            self.vehicle,
            self.stage,
            self.totals[:],
            self.opened[:],
            self.status,
            self.harm,
            self.moved,
            self.owes_check,
            self.pushing,
            self.modifier,
            self.holds,
            self.held_by,
            self.order,
        )


@dataclass(slots=True)
class Chase:
    """The state of a staged chase.

    `round` and `exchange` count from 1, and between turns they name the round to come. `order` is
    this round's, and `waiting` those whose check in this round is still to be made. `fixed_order`
    is empty while the order is drawn by lot. `revealed` are the hidden stages that are secret no
    longer.
    """

    setup: Setup
    runners: dict[str, Runner] = field(default_factory=dict)
    started: bool = False
    exchange: int = 1
    round: int = 1
    order: tuple[str, ...] = ()
    waiting: list[str] = field(default_factory=list)
    collapsed: tuple[int, ...] = ()
    fixed_order: tuple[str, ...] = ()
    revealed: tuple[int, ...] = ()

    @classmethod
    def starting(cls, setup: Setup) -> "Chase":
        chase = cls(setup)
        for entry in setup.entrants:
            chase.enter(entry, setup.course.starts[entry.side])
        chase.waiting = list(chase.runners)
        if setup.track.order is Order.LISTED:
            chase.fixed_order = tuple(chase.runners)
        return chase

    def copy(self) -> "Chase":
        runners = {who: runner.copy() for who, runner in self.runners.items()}
        return Chase(
            self.setup,
            runners,
            self.started,
            self.exchange,
            self.round,
            self.order,
            self.waiting[:],
            self.collapsed,
            self.fixed_order,
            self.revealed,
        )

    @property
    def course(self) -> Course:
        return self.setup.course

    def stage_of(self, runner: Runner) -> Stage:
        return self.course.stages[runner.stage]

    def running(self, side: Side | None = None) -> list[Runner]:
        return [
            each
            for each in self.runners.values()
            if each.status is Status.RUNNING and (side is None or each.side is side)
        ]

    def beside(self, runner: Runner, *, allies: bool) -> list[Runner]:
        """The runner's allies, or else its opponents, who are in its stage."""
        return [
            each
            for each in self.runners.values()
            if each.stage == runner.stage
            and each.status is Status.RUNNING
            and (each.side is runner.side) == allies
            and each is not runner
        ]

    def can_use(self, runner: Runner, way: Exit) -> bool:
        """S10, S12: a safe exit is for the pursued, and one into a fallen stage is closed."""
        return runner.side is Side.PURSUED if way.to is None else way.to not in self.collapsed

    def exits_for(self, runner: Runner) -> list[int]:
        exits = self.stage_of(runner).exits
        return [index for index, way in enumerate(exits) if self.can_use(runner, way)]

    def checks_left(self, runner: Runner, exchanges: int = 1) -> int:
        """How many checks it has in so many exchanges, of which this one is the first."""
        rounds = self.setup.rules.rounds * exchanges - self.round + (runner.who in self.waiting)
        return max(rounds - runner.owes_check, 0)

    def enter(self, entry: Entry, stage: int) -> Runner:
        """Adds a runner to the chase."""
        sheet, exits = entry.sheet, len(self.course.stages[stage].exits)
        runner = self.runners[entry.who] = Runner(
            who=entry.who,
            name=entry.name,
            side=entry.side,
            skills=dict(sheet.skills),
            speed=sheet.speed,
            toughness=sheet.toughness,
            pushes=sheet.pushes,
            vehicle=sheet.vehicle or "",
            stage=stage,
            totals=[0] * exits,
            opened=[False] * exits,
        )
        self.reveal(stage)
        return runner

    def reveal(self, stage: int) -> None:
        if self.course.stages[stage].hidden and stage not in self.revealed:
            self.revealed += (stage,)

    def in_fixed_order(self, runners: list[str]) -> list[str]:
        """S1: these runners in the order that has been fixed, and then any that it leaves out."""
        places = (*self.fixed_order, *self.runners)
        return sorted(runners, key=places.index)

    def place(self, runner: Runner, stage: int) -> None:
        """S3: entering a stage, even the same one, clears totals and completion."""
        self.unlock(runner)
        exits = len(self.course.stages[stage].exits)
        runner.stage, runner.totals, runner.opened = stage, [0] * exits, [False] * exits
        runner.moved, runner.order = True, None
        self.reveal(stage)

    def retire(self, runner: Runner, status: Status) -> None:
        """Takes a runner out of the chase, which ends its locks (S8)."""
        self.unlock(runner)
        runner.status, runner.order = status, None

    def let_go(self, holder: Runner) -> None:
        if holder.holds:
            self.runners[holder.holds].held_by = ""
            holder.holds = ""

    def unlock(self, runner: Runner) -> None:
        self.let_go(runner)
        if runner.held_by:
            self.let_go(self.runners[runner.held_by])
