"""The staged chase as boards, rosters and replays see it."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self

from racetui.engine.events import Event
from racetui.engine.lineup import Side
from racetui.engine.prompts import percent
from racetui.engine.views import Standing
from racetui.games.staged.events import EventKind
from racetui.games.staged.rules.exchanges import Fate, ending, fates, tally, winner
from racetui.games.staged.rules.scores import chance_in_time
from racetui.games.staged.schema.course import FAR, Exit, Stage, depths, skill_name
from racetui.games.staged.state import Chase, Runner, Status

FATES_IN_WORDS = {
    Fate.ESCAPES: "would escape",
    Fate.CAUGHT: "could be caught",
    Fate.CAPTURES: "could make a capture",
    Fate.DROPS: "would drop out",
    Fate.STRUCK: "would be struck",
}
LOST = (Status.CAUGHT, Status.DOWN, Status.STRUCK)
UNKNOWN = "?"
"""What the players are shown for the name of a hidden stage."""


@dataclass(slots=True)
class RunnerView:
    """What is shown of one runner.

    `totals`, `opened` and `chances` have an item for each exit of its stage. A chance is that of
    completing the exit in this exchange, and None if it cannot use the exit. For a runner that
    `is_secret`, the chances, toughness and pushes are all 0.
    """

    name: str
    side: Side
    vehicle: str
    status: Status
    stage: int
    totals: tuple[int, ...]
    opened: tuple[bool, ...]
    chances: tuple[float | None, ...]
    harm: int
    toughness: int
    pushes: int
    holds: str = ""
    held_by: str = ""
    owes_check: bool = False
    fate: Fate = Fate.STAYS
    is_secret: bool = False

    @property
    def running(self) -> bool:
        return self.status is Status.RUNNING

    def harm_in_figures(self) -> str:
        return str(self.harm) if self.is_secret else f"{self.harm}/{self.toughness}"

    @property
    def heading(self) -> int | None:
        """The exit that it is nearest to, unless it stands at the centre with nothing gained."""
        ways = [way for way, total in enumerate(self.totals) if total or self.opened[way]]
        return max(ways, key=lambda way: (self.opened[way], self.totals[way]), default=None)


@dataclass(slots=True)
class StagedView:
    """What is shown of a staged chase.

    `disaster` names the countdown, if there is one. `area` is S4's share of a total. A stage is
    `hidden` only until it has been revealed. `zone` is the columns and rows of a grid of tiles.
    """

    stages: tuple[Stage, ...]
    start: int
    runners: dict[str, RunnerView]
    round: int
    rounds: int
    exchange: int
    limit: int
    area: int
    long: bool = False
    disaster: str = ""
    consequence: str = ""
    collapsed: tuple[int, ...] = ()
    order: tuple[str, ...] = ()
    waiting: tuple[str, ...] = ()
    over: bool = False
    zone: tuple[int, int] | None = None

    def for_players(self, people: Collection[str]) -> Self:
        """A copy without the NPCs' odds, toughness and pushes, and with hidden stages blank."""
        runners = {
            who: runner if who in people else _kept_secret(runner)
            for who, runner in self.runners.items()
        }
        stages = tuple(_blanked(stage) if stage.hidden else stage for stage in self.stages)
        return replace(self, runners=runners, stages=stages)

    def text_for_players(self, event: Event, text: str, people: Collection[str]) -> str:
        """An event's sentence without an NPC's toughness. None names a stage that is hidden."""
        if event.kind == EventKind.HARMED and event.other not in people:
            return re.sub(r"/\d+\)\.$", ").", text)
        return text

    def status(self) -> list[str]:
        in_all = (self.exchange - 1) * self.rounds + self.round
        in_exchange = f"{self.round} of {self.rounds}"
        phrases = [f"Exchange {self.exchange}/{self.limit}", f"Round {in_all} ({in_exchange})"]
        return phrases + ["Long pursuit"] * self.long

    def standings(self) -> list[Standing]:
        levels = self._levels()

        def level(runner: RunnerView) -> int:
            return 1 if runner.status is Status.ESCAPED else levels[runner.stage]

        standings = [
            Standing(who, r.name, level(r), r.side, out=r.status in LOST, note=self.condition(r))
            for who, r in self.runners.items()
        ]
        return sorted(standings, key=lambda each: (each.out, each.level))

    def chart_rows(self) -> list[str]:
        levels = self._levels()
        rows = ["Away"]
        for level in range(2, max(levels) + 1):
            first, *more = (s for s, at in zip(self.stages, levels, strict=True) if at == level)
            rows.append(first.name + (f" +{len(more)}" if more else ""))
        return rows

    def _levels(self) -> list[int]:
        """Each stage's row in the chart: the further from the start, the higher."""
        steps = [-1 if each == FAR else each for each in depths(self.stages, self.start)]
        return [max(steps) - each + 2 for each in steps]

    def condition(self, runner: RunnerView) -> str:
        """How a runner is, in a few words."""
        if runner.running:
            return f"in {self.stages[runner.stage].name}"
        if runner.status is Status.STRUCK and self.consequence:
            return self.consequence
        return runner.status.replace("-", " ")

    def fate_in_words(self, runner: RunnerView) -> str:
        if runner.fate is Fate.STRUCK:
            return f"would be {self.consequence}"
        return FATES_IN_WORDS.get(runner.fate, "")

    def in_words(self) -> list[str]:
        lines = []
        for index, stage in enumerate(self.stages):
            here = {who: r for who, r in self.runners.items() if r.running and r.stage == index}
            if here:
                lines.append(self._stage_in_words(stage))
                lines += [self._runner_in_words(who, runner) for who, runner in here.items()]
        return lines + [
            f"{who} {runner.name}: {self.condition(runner)}."
            for who, runner in self.runners.items()
            if not runner.running
        ]

    def _stage_in_words(self, stage: Stage) -> str:
        exits = []
        for way in stage.exits:
            if way.to not in self.collapsed:
                to = "safety" if way.to is None else self.stages[way.to].name
                leads = "" if to in (way.name, UNKNOWN) else f" to {to}"
                target = f", target {way.target}" if way.target else ""
                test = "no check" if stage.is_open else skill_name(way.skill)
                exits.append(f"{way.name}{leads} ({test}{target}){way.one_way_note}")
        falls = f", falls after exchange {stage.falls}" if stage.falls else ""
        return f"{stage.name}, target {stage.target}{falls}. Exits: {', '.join(exits) or 'none'}."

    def _runner_in_words(self, who: str, runner: RunnerView) -> str:
        def progress(total: int, chance: float) -> str:
            return str(total) if runner.is_secret else f"{total} ({percent(chance)} in time)"

        facts = [
            f"{way.name} {'open' if opened else progress(total, chance)}"
            for way, total, opened, chance in zip(
                self.stages[runner.stage].exits,
                runner.totals,
                runner.opened,
                runner.chances,
                strict=True,
            )
            if chance is not None
        ]
        fate = self.fate_in_words(runner)
        conditions = {
            f"harm {runner.harm_in_figures()}": runner.harm,
            f"pushes {runner.pushes}": runner.pushes,
            f"holds {runner.holds}": runner.holds,
            f"locked by {runner.held_by}": runner.held_by,
            "owes a check": runner.owes_check,
            f"{fate} if the exchange ended now": fate,
        }
        facts += [words for words, applies in conditions.items() if applies]
        return f"  {who} {runner.name}, {runner.side}: {', '.join(facts) or 'no way on'}."

    def moves_since(self, earlier: "StagedView") -> list[str]:
        fallen = [index for index in self.collapsed if index not in earlier.collapsed]
        moves = [f"Remove the tile {self.stages[index].name}" for index in fallen]
        for who, runner in self.runners.items():
            if changes := self._changes(runner, earlier.runners.get(who)):
                moves.append(f"{who} {runner.name}: {', '.join(changes)}")
        return moves

    def _changes(self, runner: RunnerView, was: RunnerView | None) -> list[str]:
        if not runner.running:
            return [f"take it off ({self.condition(runner)})"] if was and was.running else []
        stage = self.stages[runner.stage]
        arrived = was is None or not was.running or was.stage != runner.stage
        place = self._place(runner)
        changes = []
        if was is None or arrived or place != self._place(was):
            changes.append(f"to {stage.name}, {place}" if arrived else f"to {place}")
        before = (0,) * len(stage.exits) if was is None or arrived else was.totals
        # On open ground a miniature's place says all that its totals do.
        names = [] if stage.is_open else [way.name for way in stage.exits]
        counters = list(zip(names, before, runner.totals, strict=False))
        if was:
            counters += [("harm", was.harm, runner.harm), ("pushes", was.pushes, runner.pushes)]
            if was.held_by != runner.held_by:
                changes.append(f"locked by {runner.held_by}" if runner.held_by else "unlocked")
        return changes + [f"{name} {old}→{new}" for name, old, new in counters if old != new]

    def _place(self, runner: RunnerView) -> str:
        """S4: where on its tile a miniature stands."""
        way = runner.heading
        exits = self.stages[runner.stage].exits
        if way is None or runner.totals[way] < self.area:
            return "the centre"
        name = exits[way].name
        if runner.opened[way] and self.stages[runner.stage].is_open:
            return f"the edge towards {name}"
        return f"area {runner.totals[way] // self.area} towards {name}"


def _kept_secret(runner: RunnerView) -> RunnerView:
    chances = tuple(None if chance is None else 0.0 for chance in runner.chances)
    return replace(runner, chances=chances, toughness=0, pushes=0, is_secret=True)


def _blanked(stage: Stage) -> Stage:
    """A hidden stage keeps only its place on the map, and its links to the other stages."""
    links = (Exit("", way.to, "", is_back=way.is_back) for way in stage.exits if way.to is not None)
    return Stage(UNKNOWN, "", 1, tuple(links), at=stage.at, hidden=True)


def _stages_shown(chase: Chase) -> tuple[Stage, ...]:
    stages = chase.course.stages
    if not chase.revealed:
        return stages
    return tuple(
        replace(stage, hidden=False) if index in chase.revealed else stage
        for index, stage in enumerate(stages)
    )


def view_of(chase: Chase) -> StagedView:
    course, over = chase.course, ending(chase) is not None
    foreseen = {} if over else fates(chase)
    # When the chase ends with an exchange, the clock has already moved on to the next.
    has_moved_on = over and chase.exchange > 1 and chase.round == 1 and not chase.order
    return StagedView(
        stages=_stages_shown(chase),
        start=course.starts[Side.PURSUED],
        runners={
            who: _runner_view(chase, runner, foreseen.get(who, Fate.STAYS))
            for who, runner in chase.runners.items()
        },
        round=course.rules.rounds if has_moved_on else chase.round,
        rounds=course.rules.rounds,
        exchange=min(chase.exchange - has_moved_on, course.limit),
        limit=course.limit,
        area=course.rules.area,
        long=course.long,
        disaster=course.countdown.name if course.countdown else "",
        consequence=course.countdown.consequence if course.countdown else "",
        collapsed=chase.collapsed,
        order=chase.order,
        waiting=tuple(chase.waiting),
        over=over,
        zone=(course.zone.columns, course.zone.rows) if course.zone else None,
    )


def _runner_view(chase: Chase, runner: Runner, fate: Fate) -> RunnerView:
    usable = chase.exits_for(runner) if runner.running else []
    return RunnerView(
        name=runner.name,
        side=runner.side,
        vehicle=runner.vehicle,
        status=runner.status,
        stage=runner.stage,
        totals=tuple(runner.totals),
        opened=tuple(runner.opened),
        chances=tuple(
            _short(chance_in_time(chase, runner, way)) if way in usable else None
            for way in range(len(runner.totals))
        ),
        harm=runner.harm,
        toughness=runner.toughness,
        pushes=runner.pushes,
        holds=runner.holds,
        held_by=runner.held_by,
        owes_check=runner.owes_check,
        fate=fate,
    )


def _short(chance: float) -> float:
    """Rounds a chance for a save, but never to exactly 0 or 1."""
    return min(max(round(chance, 4), 0.0001), 0.9999) if 0 < chance < 1 - 1e-12 else round(chance)


def headline(chase: Chase) -> str:
    free, pursued = tally(chase)
    counted = [r for r in chase.runners.values() if r.status is not Status.REMOVED]
    first = next(runner for runner in counted if runner.side is Side.PURSUED)
    if pursued > 1:
        verdict = "win" if winner(chase) is Side.PURSUED else "lose"
        how_many = "All" if free == pursued else f"{free or 'None'} of"
        return f"{how_many} {pursued} got away: the pursued {verdict}."
    if free:
        return f"{first.name} gets away."
    countdown = chase.course.countdown
    fate = countdown.consequence if countdown and first.status is Status.STRUCK else "caught"
    return f"{first.name} is {fate}."
