"""A chase as boards, rosters and replays see it."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self

from racetui.dice.narrative import Dice, Edge
from racetui.engine.events import Event
from racetui.engine.lineup import Side
from racetui.engine.prompts import counted
from racetui.engine.views import Standing
from racetui.games.three_roll.events import EventKind
from racetui.games.three_roll.rules.endings import Ending, ending
from racetui.games.three_roll.rules.injuries import severity
from racetui.games.three_roll.rules.pools import chase_skills
from racetui.games.three_roll.schema.scenario import RANGES, Landscape, Range, Travel
from racetui.games.three_roll.schema.skills import title
from racetui.games.three_roll.state import Chase, DamageKind, Phase, Rolled, Runner, Status

DIFFICULTIES = ("simple", "easy", "average", "hard", "daunting", "formidable")
"""What each number of purple dice is called."""


@dataclass(slots=True)
class RunnerView:
    """What is shown of one runner.

    `members` of `size` are standing. `injuries` are totals, with 0 for an older one. `limit` is 0
    where it is kept from the players.
    """

    name: str
    side: Side
    toll: DamageKind
    strain: int
    limit: int
    members: int
    size: int
    status: Status
    vehicle: str
    injuries: tuple[int, ...]
    one_off: Edge
    aboard: bool = False

    @property
    def shares_strain(self) -> bool:
        """Whether its strain is that of the vehicle that it is `aboard`."""
        return self.aboard and self.toll is DamageKind.SYSTEM_STRAIN

    def condition(self) -> str:
        if self.status is not Status.RUNNING:
            caught = self.status is Status.COLLAPSED and self.side is Side.PURSUED
            return "caught" if caught else self.status.value
        standing = f", {self.members} of {self.size} left" if self.size > 1 else ""
        return f"{self.toll} {self.strain_in_figures()}{standing}"

    def strain_in_figures(self) -> str:
        return f"{self.strain}/{self.limit}" if self.limit else str(self.strain)

    def injuries_in_words(self) -> str:
        return ", ".join(f"{n} ({severity(n)})" if n else "an old one" for n in self.injuries)


@dataclass(slots=True)
class TeamView:
    """What waits for a side's next Tactics and Chase rolls, and what it has rolled lately."""

    tactics: Edge
    chase: Edge
    tactic: str
    at_home: bool
    rolled: tuple[Rolled, ...]

    def waiting(self) -> list[tuple[Phase, Edge]]:
        banks = ((Phase.TACTICS, self.tactics), (Phase.CHASE, self.chase))
        return [(phase, edge) for phase, edge in banks if any(edge)]


@dataclass(slots=True)
class SceneView:
    """The environment that the chase is in."""

    name: str
    look: Landscape
    setback: int
    skill: str
    equipment: int | None
    crowd: int | None

    def features(self) -> list[str]:
        facts = [self.skill, *([f"{self.setback} setback"] if self.setback else [])]
        there = (("gate", self.equipment), ("crowd", self.crowd))
        return facts + [
            f"{DIFFICULTIES[level]} {name}" for name, level in there if level is not None
        ]


@dataclass(slots=True)
class ChaseView:
    """What is shown of a three-roll chase.

    `rounds` is the limit that the scenario sets, if any. `ahead` names the next environment.
    """

    runners: dict[str, RunnerView]
    teams: dict[Side, TeamView]
    range: Range
    caught_at: Range
    escape_at: Range | None
    round: int
    rounds: int | None
    phase: Phase
    travel: Travel
    scene: SceneView
    ahead: str
    ending: Ending | None

    def for_players(self, people: Collection[str]) -> Self:
        """A copy without the NPCs' thresholds and pools, or the environment that is to come."""
        runners = {
            who: runner if who in people else replace(runner, limit=0)
            for who, runner in self.runners.items()
        }
        teams = {
            side: replace(
                team,
                rolled=tuple(
                    each if each.who in people else replace(each, dice=Dice())
                    for each in team.rolled
                ),
            )
            for side, team in self.teams.items()
        }
        return replace(self, runners=runners, teams=teams, ahead="")

    def text_for_players(self, event: Event, text: str, people: Collection[str]) -> str:
        """An event's sentence without an NPC's threshold or pool."""
        if event.who in people:
            return text
        if event.kind == EventKind.STRAINED:
            return re.sub(r"/\d+\.$", ".", text)
        return "" if event.kind == EventKind.LEARNED else text

    def status(self) -> list[str]:
        round_ = f"Round {self.round}" + (f"/{self.rounds}" if self.rounds else "")
        return [round_, f"{self.range.title()} range", self.phase.title()]

    def standings(self) -> list[Standing]:
        """The runners from first to last.

        Until it is over, the side that is nearer its goal comes first.
        """
        winner = self.ending.winner if self.ending else None
        first = winner or (Side.PURSUER if self.range.band < Range.MEDIUM.band else Side.PURSUED)
        standings = []
        for who, runner in self.runners.items():
            level = len(RANGES) - (self.range.band if runner.side is Side.PURSUED else 0)
            out = runner.status in (Status.COLLAPSED, Status.KILLED)
            note = runner.condition()
            is_fleeing = runner.side is Side.PURSUED and runner.status is Status.RUNNING
            if is_fleeing and self.ending is Ending.CAPTURE:
                out, note = True, "caught"
            won = runner.side is winner and runner.status is not Status.REMOVED
            standings.append(Standing(who, runner.name, level, runner.side, out, won, note))
        return sorted(standings, key=lambda each: (each.side is not first, each.out))

    def chart_rows(self) -> list[str]:
        return [each.title() for each in reversed(RANGES)]

    def drivers(self) -> dict[Side, RunnerView]:
        """The first runner aboard each vehicle that a side shares, who has its name and strain."""
        found: dict[Side, RunnerView] = {}
        for runner in self.runners.values():
            if runner.aboard:
                found.setdefault(runner.side, runner)
        return found

    def goals(self) -> str:
        ways = [f"at {self.escape_at.title()}"] if self.escape_at else []
        ways += [f"by lasting {counted(self.rounds, 'round')}"] if self.rounds else []
        return f"The chaser wins at {self.caught_at.title()}, the fleer {' or '.join(ways)}."

    def in_words(self) -> list[str]:
        lines = [f"Range: {self.range.title()}. {self.goals()}"]
        lines.append(f"Here: {self.scene.name} ({', '.join(self.scene.features())}).")
        for driver in self.drivers().values():
            strain = f": {driver.toll} {driver.strain_in_figures()}" if driver.shares_strain else ""
            lines.append(f"The {driver.side} side's {driver.vehicle}{strain}.")
        for who, runner in self.runners.items():
            is_crew = runner.shares_strain and runner.status is Status.RUNNING
            facts = [
                runner.side.value,
                f"in the {runner.vehicle}" if is_crew else runner.condition(),
            ]
            facts += [f"injuries {runner.injuries_in_words()}"] if runner.injuries else []
            facts += [f"next roll {runner.one_off.words()}"] if any(runner.one_off) else []
            lines.append(f"{who} {runner.name}: {', '.join(facts)}.")
        return lines + [
            f"Waiting for the {side} side's {phase.title()} roll: {edge.words()}."
            for side, team in self.teams.items()
            for phase, edge in team.waiting()
        ]

    def moves_since(self, earlier: "ChaseView") -> list[str]:
        moves = []
        if self.range is not earlier.range:
            moves.append(f"Move the range from {earlier.range.title()} to {self.range.title()}")
        if self.scene.name != earlier.scene.name:
            moves.append(f"Change the scene to {self.scene.name}")
        for side, driver in self.drivers().items():
            was = earlier.drivers().get(side, driver).strain
            if driver.shares_strain and was != driver.strain:
                moves.append(f"{driver.vehicle}: {driver.toll} {was}→{driver.strain}")
        for who, runner in self.runners.items():
            if changes := _changes(earlier.runners.get(who), runner):
                moves.append(f"{who} {runner.name}: {', '.join(changes)}")
        return moves + [
            f"Set aside for the {side} side's {phase.title()} roll: {edge.words()}"
            for side, team in self.teams.items()
            for phase, edge in team.waiting()
            if (phase, edge) not in earlier.teams[side].waiting()
        ]


def _changes(was: RunnerView | None, now: RunnerView) -> list[str]:
    if was is None:
        return [f"put it with the {now.side} side"]
    is_strained = was.strain != now.strain and not now.shares_strain
    changes = [f"{now.toll} {was.strain}→{now.strain}"] if is_strained else []
    if now.status is not was.status:
        running = now.status is Status.RUNNING
        changes.append("put it back" if running else f"take it off ({now.condition()})")
    elif now.members != was.members:
        changes.append(f"members {was.members}→{now.members}")
    for total in filter(None, now.injuries[len(was.injuries) :]):
        changes.append(f"look up Critical Injury {total} ({severity(total)})")
    return changes


def _runner_view(runner: Runner) -> RunnerView:
    return RunnerView(
        name=runner.name,
        side=runner.side,
        toll=runner.toll,
        strain=runner.strain,
        limit=runner.limit,
        members=runner.members,
        size=runner.size,
        status=runner.status,
        vehicle=runner.vehicle,
        injuries=runner.injuries,
        one_off=runner.one_off,
        aboard=runner.aboard,
    )


def _last_phase(chase: Chase) -> Phase:
    """The roll whose results are being told, which is the one before the next roll."""
    rolled = chase.teams[Side.PURSUED].rolled
    return rolled[-1].phase if rolled and chase.phase is not Phase.TACTICS else chase.phase


def view_of(chase: Chase) -> ChaseView:
    track, here, tactics = chase.setup.track, chase.environment, chase.setup.rules.tactics
    teams = {}
    for side, team in chase.teams.items():
        tactic = ""
        if plan := team.plan:
            tactic = tactics[plan.tactic].name if plan.tactic in tactics else title(plan.skills[0])
        teams[side] = TeamView(team.tactics, team.chase, tactic, team.at_home, team.rolled)
    skill = " or ".join(map(title, chase_skills(chase)))
    is_last = chase.round >= chase.setup.last_round
    moves_on = not is_last and chase.coming_scene != chase.scene
    return ChaseView(
        runners={who: _runner_view(runner) for who, runner in chase.runners.items()},
        teams=teams,
        range=chase.range,
        caught_at=track.caught_at,
        escape_at=track.far_goal,
        round=min(max(chase.round, 1), chase.setup.last_round),
        rounds=track.rounds,
        phase=_last_phase(chase),
        travel=track.travel,
        scene=SceneView(here.name, here.look, here.setback, skill, here.equipment, here.crowd),
        ahead=chase.environments[chase.coming_scene].name if moves_on else "",
        ending=ending(chase),
    )
