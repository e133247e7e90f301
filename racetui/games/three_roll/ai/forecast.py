"""How a chase is likely to go from here: each side's chance, and how long it will take.

The range is a walk between the two goals, cut short when a side collapses or time runs out. Both
sides are taken to use their likeliest tactic, and to bank all that they can for the Chase roll,
unless a Triumph can take them to better ground.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from math import exp, fsum, prod
from typing import NamedTuple

from racetui.dice.narrative import NO_EDGE, Dice, odds
from racetui.engine.lineup import Side
from racetui.games.three_roll.ai.estimates import (
    Drift,
    Weights,
    added,
    collapse_curve,
    drift,
    leftovers,
    spread,
)
from racetui.games.three_roll.ai.npc import likeliest
from racetui.games.three_roll.rules.endings import ending
from racetui.games.three_roll.rules.pools import (
    chase_check,
    resilience_check,
    tactics_check,
    tiring_runners,
)
from racetui.games.three_roll.rules.scenery import move_on
from racetui.games.three_roll.schema.rules import Setup
from racetui.games.three_roll.schema.scenario import RANGES
from racetui.games.three_roll.state import SIDES, Chase, DamageKind, Phase, Plan, opponent

HORIZON = 12
"""Rounds to look ahead. The few chases that last longer are judged by their range."""


class Prospects(NamedTuple):
    """Each side's chance of winning, and the rounds still to begin. The rest is a draw."""

    pursued: float
    pursuer: float
    rounds: float = 0.0

    def of(self, side: Side) -> float:
        return self.pursued if side is Side.PURSUED else self.pursuer


class Pull(NamedTuple):
    """What a Tactics roll is expected to do: an edge for its side, and a chance to hinder."""

    own: Weights = ()
    success: float = 0.0


_ESCAPED, _CAUGHT = Prospects(1, 0), Prospects(0, 1)


@dataclass(slots=True)
class _RoundsAhead:
    """Each runner's chances of failing Resilience, and the later Chase rolls."""

    failures: dict[str, list[float]]
    drifts: list[Drift]


def pull_of(chase: Chase, dice: Dice) -> Pull:
    return Pull(leftovers(dice, chase.setup.rules.symbols_for_a_die), float(odds.success(dice)))


def chase_dice(chase: Chase) -> dict[Side, Dice]:
    return {side: chase_check(chase, side).dice for side in SIDES}


def likely_drift(dice: Mapping[Side, Dice], pulls: Mapping[Side, Pull]) -> Drift:
    """The Chase roll of these pools, once Tactics has had its effect on them."""
    spreads = []
    for side in SIDES:
        boosts, setbacks, upgrades, harder = pulls[side].own or (0, 0, 0, 0)
        expected = (boosts, setbacks, upgrades, harder + pulls[opponent(side)].success)
        spreads.append(spread(dice[side], expected))
    return drift(*spreads)


class Forecast:
    """Judges one position, and any that follow from it by a single decision."""

    def __init__(self, chase: Chase) -> None:
        self._plans: dict[Side, Plan] = {}
        self._usual: dict[Side, Dice] = {}
        self._rounds_ahead: dict[object, _RoundsAhead] = {}
        self._tables: dict[object, list[Prospects]] = {}
        if ending(chase):
            return
        plain = _without_edges(chase)
        for side in SIDES:
            rated = (likeliest(plain, runner) for runner in plain.running(side))
            if plan := max(rated, key=lambda each: each[0])[1]:
                self._plans[side] = plan
                self._usual[side] = tactics_check(plain, plan).dice
        self._pulls = {side: pull_of(plain, self._usual.get(side, Dice())) for side in SIDES}
        self._shaped = _best_ground(plain, self._pulls)

    def prospects(self, chase: Chase) -> Prospects:
        """For a position in which the round's Chase roll is still to come, or the end."""
        if how := ending(chase):
            return Prospects(how.winner is Side.PURSUED, how.winner is Side.PURSUER)
        return self.after(chase, likely_drift(chase_dice(chase), self.pulls(chase)))

    def pulls(self, chase: Chase) -> dict[Side, Pull]:
        """What this round's Tactics rolls will do, if they are still to come."""
        pulls = dict.fromkeys(SIDES, Pull())
        for side, team in chase.teams.items():
            plan = team.plan or self._plans.get(side)
            if plan and chase.phase is Phase.TACTICS:
                pulls[side] = pull_of(chase, tactics_check(chase, plan).dice)
        return pulls

    def after(self, chase: Chase, roll: Drift) -> Prospects:
        """The prospects if this round's Chase roll has these chances."""
        key = (chase.round, chase.scene, *(each.strain for each in chase.runners.values()))
        key += tuple(each.running for each in chase.runners.values())
        if key not in self._tables:
            self._tables[key] = self._by_range(chase)
        return _step(self._tables[key], chase.range.band, roll)

    def _by_range(self, chase: Chase) -> list[Prospects]:
        """The prospects at each range just after this round's Chase roll, worked out backwards."""
        coming, track = self._coming(chase), chase.setup.track
        hazards = [self._hazards(chase, side, coming) for side in SIDES]
        near = track.caught_at.band
        far = track.far_goal.band if track.far_goal else len(RANGES)
        bands = range(len(RANGES))
        if chase.round + len(coming.drifts) >= chase.setup.last_round:
            onward = [_ESCAPED for _ in bands]
        else:
            shares = [(band - near) / (far - near) for band in bands]
            onward = [Prospects(share, 1 - share, 2) for share in shares]
        for ahead in range(len(coming.drifts), -1, -1):
            fleer_out, chaser_out = (hazard[ahead] for hazard in hazards)
            goes_on = (1 - fleer_out) * (1 - chaser_out)
            table = [
                Prospects(
                    chaser_out * (1 - fleer_out) + goes_on * later.pursued,
                    fleer_out * (1 - chaser_out) + goes_on * later.pursuer,
                    goes_on * later.rounds,
                )
                for later in onward
            ]
            table = [_CAUGHT if b <= near else _ESCAPED if b >= far else table[b] for b in bands]
            if ahead:
                onward = [_step(table, band, coming.drifts[ahead - 1]) for band in bands]
        return table

    def _hazards(self, chase: Chase, side: Side, coming: _RoundsAhead) -> list[float]:
        """The chance that each coming Resilience roll finishes a side, if none before it has."""
        rules, plan, curves = chase.setup.rules, self._plans.get(side), []
        for runner in (each for each in tiring_runners(chase) if each.side is side):
            recovers = runner.toll is DamageKind.STRAIN and plan and plan.who == runner.who
            curves.append(
                collapse_curve(
                    runner.strain,
                    runner.limit,
                    tuple(coming.failures[runner.who]),
                    rules.strain_for_failure,
                    self._usual[side] if recovers else Dice(),
                    rules.symbols_for_a_die,
                )
            )
        lasting = [1.0, *(1 - prod(fallen) for fallen in zip(*curves, strict=True))]
        return [1 - now / was if was > 1e-9 else 1.0 for was, now in pairwise(lasting)]

    def _coming(self, chase: Chase) -> _RoundsAhead:
        key = (chase.round, chase.scene, *(r.running and r.members for r in chase.runners.values()))
        if key not in self._rounds_ahead:
            self._rounds_ahead[key] = self._look_ahead(_without_edges(chase))
        return self._rounds_ahead[key]

    def _look_ahead(self, ahead: Chase) -> _RoundsAhead:
        """Walks a copy of the chase through the coming rounds, thinning its minion groups."""
        rules = ahead.setup.rules
        runners = [runner for runner in ahead.runners.values() if runner.running]
        coming = _RoundsAhead({runner.who: [] for runner in runners}, [])
        tiring = [runner.who for runner in tiring_runners(ahead)]
        strain_at_first = {runner.who: runner.strain for runner in runners}
        while True:
            banked: dict[Side, list[Weights]] = {side: [] for side in SIDES}
            for runner in runners:
                dice, failures = resilience_check(ahead, runner).dice, coming.failures[runner.who]
                failures.append(1 - float(odds.success(dice)))
                if runner.who in tiring:
                    banked[runner.side].append(leftovers(dice, rules.symbols_for_a_die))
                taken = round(fsum(failures) * rules.strain_for_failure)
                runner.strain = min(strain_at_first[runner.who] + taken, runner.limit)
            if ahead.round >= ahead.setup.last_round or len(coming.drifts) == HORIZON:
                return coming
            move_on(ahead)
            pulls = {
                side: Pull(added(usual.own, *banked[side]), usual.success)
                for side, usual in self._pulls.items()
            }
            roll = likely_drift(chase_dice(ahead), pulls)
            for side, there in self._shaped.items():
                triumphs = fsum(upgrades for _, _, upgrades, _ in banked[side])
                if _gain(there, side) > _gain(roll, side):
                    roll = roll.towards(there, 1 - exp(-triumphs))
            coming.drifts.append(roll)


def _gain(roll: Drift, side: Side) -> float:
    return roll.opens - roll.closes if side is Side.PURSUED else roll.closes - roll.opens


def _best_ground(chase: Chase, pulls: Mapping[Side, Pull]) -> dict[Side, Drift]:
    """T6: the Chase roll in the environment that each side would pick with a Triumph."""
    there, best = chase.copy(), {}
    for side in SIDES:
        there.teams[side].at_home, there.teams[opponent(side)].at_home = True, False
        rolls = []
        for scene in range(len(chase.environments)):
            there.scene = scene
            rolls.append(likely_drift(chase_dice(there), pulls))
        best[side] = max(rolls, key=partial(_gain, side=side))
    return best


def _without_edges(chase: Chase) -> Chase:
    plain = chase.copy()
    plain.next_scene = None
    for team in plain.teams.values():
        team.tactics = team.chase = NO_EDGE
        team.shaped = False
    for runner in plain.runners.values():
        runner.one_off = NO_EDGE
    return plain


def _step(table: list[Prospects], band: int, roll: Drift) -> Prospects:
    """One more round from `band`. The range stops at Engaged and at Extreme."""
    wider, same, closer = table[min(band + 1, len(table) - 1)], table[band], table[max(band - 1, 0)]
    opens, holds, closes = roll
    return Prospects(
        opens * wider.pursued + holds * same.pursued + closes * closer.pursued,
        opens * wider.pursuer + holds * same.pursuer + closes * closer.pursuer,
        opens * wider.rounds + holds * same.rounds + closes * closer.rounds + 1,
    )


def at_next_round(chase: Chase) -> Chase:
    """The chase itself, or if its Chase roll has been made, a copy as the next round begins."""
    if chase.round and (chase.phase is not Phase.RESILIENCE or ending(chase)):
        return chase
    ahead = chase.copy()
    if chase.round:
        move_on(ahead)
    else:
        ahead.round = 1
    return ahead


def prospects(chase: Chase) -> Prospects:
    """Each side's chance between two rounds."""
    ahead = at_next_round(chase)
    return Forecast(ahead).prospects(ahead)


def expected(setup: Setup) -> Prospects:
    """T1: each side's chance under these conditions, and the rounds that the chase should last."""
    return prospects(Chase.starting(setup))
