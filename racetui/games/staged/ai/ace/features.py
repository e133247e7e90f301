"""The inputs of the ace's network: a pursued runner's position, as numbers that suit any map.

Times are in checks of undisturbed running. Changing anything here calls for a new fit.
"""

from typing import NamedTuple

from racetui.dice.checks import contest_chance
from racetui.engine.lineup import Side
from racetui.games.staged.ai.npc import quarry_of
from racetui.games.staged.ai.routes import NEVER, WAY_OUT, checks_beyond, checks_to_open, pace_of
from racetui.games.staged.rules.scores import chance_in_time, skill_score
from racetui.games.staged.schema.models import FIGHTING
from racetui.games.staged.state import Chase, Runner

PURSUERS_SEEN = 2
PER_PURSUER = 18
LONG_WAY = 25.0


class Leg(NamedTuple):
    """A stage of a route, and the checks until it has been completed."""

    stage: int
    done: float


class Rival(NamedTuple):
    """A pursuer, with the checks that each exit of its own stage still takes it."""

    runner: Runner
    to_open: dict[int, float]


def features(chase: Chase, runner: Runner) -> list[float]:
    course = chase.course
    gaps = course.gaps(chase.collapsed)[runner.stage]
    pursuers = chase.running(Side.PURSUER)
    pursuers.sort(key=lambda each: (gaps[each.stage], not each.completed, -max([0, *each.totals])))
    rivals = [Rival(each, _to_open(chase, each)) for each in pursuers[:PURSUERS_SEEN]]
    own = _to_open(chase, runner)
    routes = {way: _route(chase, runner, way, checks) for way, checks in own.items()}
    races = {way: _race(chase, rivals, route) for way, route in routes.items()}
    way = min(routes, key=lambda w: round(routes[w][-1].done - races[w][4], 6), default=None)
    stuck = [Leg(runner.stage, LONG_WAY)]
    numbers = _terms(chase, runner, len(pursuers)) + _condition(chase, runner)
    numbers += _prospects(chase, runner, way, stuck if way is None else routes[way])
    numbers += _race(chase, rivals, stuck) if way is None else races[way]
    for rival in rivals:
        numbers += _threat(chase, runner, rival, way, gaps[rival.runner.stage])
    return numbers + [0.0] * PER_PURSUER * (PURSUERS_SEEN - len(rivals))


def _scaled(checks: float, most: float) -> float:
    """Checks in units of five, clipped where more makes no difference."""
    return (most if checks > most else -most if checks < -most else checks) / 5


def _to_open(chase: Chase, runner: Runner) -> dict[int, float]:
    pace = pace_of(chase, runner)
    delay = runner.owes_check + (runner.who not in chase.waiting) + 2 * bool(runner.held_by)
    return {way: checks_to_open(pace, runner, way) + delay for way in chase.exits_for(runner)}


def _route(chase: Chase, runner: Runner, way: int, checks: float) -> list[Leg]:
    """The quickest way out by an exit; on a map with none, the next two stages."""
    pace, stages = pace_of(chase, runner), chase.course.stages
    beyond = checks_beyond(chase, runner, pace, WAY_OUT)
    legs = [Leg(runner.stage, checks)]
    endless = beyond[runner.stage][way] >= NEVER
    to = stages[runner.stage].exits[way].to
    while to is not None and stages[to].exits and len(legs) < (3 if endless else 12):
        costs = [own[0] + rest for own, rest in zip(pace.checks[to], beyond[to], strict=True)]
        way = costs.index(min(costs))
        legs.append(Leg(to, legs[-1].done + pace.checks[to][way][0]))
        to = stages[to].exits[way].to
    return [*legs, Leg(legs[-1].stage, legs[-1].done + LONG_WAY)] if endless else legs


def _arrival(chase: Chase, rival: Rival, stage: int) -> tuple[float, float]:
    """The checks until a pursuer is in a stage, and until it has completed it."""
    pursuer = rival.runner
    if pursuer.stage == stage:
        return 0.0, min(rival.to_open.values(), default=NEVER)
    pace = pace_of(chase, pursuer)
    beyond = checks_beyond(chase, pursuer, pace, stage)[pursuer.stage]
    there = min([checks + beyond[way] for way, checks in rival.to_open.items()], default=NEVER)
    return there, there + pace.crossings[stage]


def _race(chase: Chase, rivals: list[Rival], route: list[Leg]) -> list[float]:
    """By how much the runner beats the pursuers to the end of this stage, the next and the last.

    Then by how much it leaves the next before they enter it, and the first three added up.
    """
    here, following, last = route[0], route[min(1, len(route) - 1)], route[-1]
    margins = [NEVER] * 4
    for rival in rivals:
        enters, completes = _arrival(chase, rival, following.stage)
        against = (
            _arrival(chase, rival, here.stage)[1] - here.done,
            completes - following.done,
            _arrival(chase, rival, last.stage)[1] - last.done,
            enters - following.done,
        )
        margins = list(map(min, margins, against))
    scaled = [_scaled(margin, 8) for margin in margins]
    return [*scaled, scaled[0] + scaled[1] + scaled[2]]


def _terms(chase: Chase, runner: Runner, pursuers: int) -> list[float]:
    course, allies = chase.course, chase.beside(runner, allies=True)
    left = chase.checks_left(runner)
    return [
        course.long,
        course.countdown is not None,
        _scaled(left, 6),
        left == 0,
        _scaled(chase.checks_left(runner, course.limit - chase.exchange + 1), 20) / 2,
        min(pursuers, 4) / 2,
        min(len(chase.running(Side.PURSUED)) - 1, 3) / 2,
        min(len(allies), 2),
        any(ally.completed for ally in allies),
    ]


def _condition(chase: Chase, runner: Runner) -> list[float]:
    stays_held = 0.0
    if runner.held_by:
        fails = 1 - _fight(chase, runner, chase.runners[runner.held_by])
        stays_held = fails ** chase.checks_left(runner)
    return [
        runner.completed,
        runner.moved and not chase.course.long,
        bool(runner.held_by),
        stays_held,
        bool(runner.holds),
        runner.owes_check,
        min(runner.pushes + runner.pushing, 5) * chase.setup.rules.push / 10,
        min(runner.toughness - runner.harm, 16) / 10,
    ]


def _prospects(chase: Chase, runner: Runner, way: int | None, route: list[Leg]) -> list[float]:
    """How its own race against the clock stands: the exchange, the countdown, the collapse."""
    course = chase.course
    in_time = 0.0 if way is None else chance_in_time(chase, runner, way)
    rounds = course.rules.rounds
    left = rounds - chase.round + 1
    to_limit = left + rounds * (course.limit - chase.exchange) - route[-1].done
    to_collapse = [
        left + rounds * (falls - chase.exchange) - leg.done
        for leg in route
        if (falls := course.stages[leg.stage].falls)
    ]
    can_stall = not course.long and not runner.moved
    return [
        in_time,
        can_stall * (1 - in_time),
        _scaled(route[0].done, 10),
        _scaled(route[-1].done, LONG_WAY) / 2,
        len(route) == 1,
        _scaled(left - route[min(1, len(route) - 1)].done, 6),
        _scaled(to_limit, 10) if course.countdown else 2.0,
        _scaled(min([to_limit, *to_collapse]), 6) if course.countdown else 1.2,
    ]


def _threat(chase: Chase, runner: Runner, rival: Rival, way: int | None, gap: int) -> list[float]:
    pursuer, course = rival.runner, chase.course
    left = chase.checks_left(pursuer)
    enters, completes = _arrival(chase, rival, runner.stage)
    follows = rival.to_open.get(way, LONG_WAY) if gap == 0 and way is not None else 0.0
    return [
        1.0,
        gap == 0,
        gap >= course.rules.lead,
        _scaled(enters, 10),
        _scaled(completes, 12),
        _scaled(follows, 10),
        _scaled(left - (follows if gap == 0 else enters), 5),
        gap == 0 and pursuer.completed,
        2 * _fight(chase, pursuer, runner) - 1,
        (skill_score(course, pursuer, FIGHTING) - 12) / 3,
        min(pursuer.pushes + pursuer.pushing, 5) * course.rules.push / 10,
        min(pursuer.toughness - pursuer.harm, 16) / 10,
        bool(pursuer.held_by),
        pursuer.holds not in ("", runner.who),
        quarry_of(chase, pursuer) is runner,
        any(other is not runner for other in chase.beside(pursuer, allies=False)),
        pursuer.moved and not course.long,
        _scaled(left, 6),
    ]


def _fight(chase: Chase, attacker: Runner, defender: Runner) -> float:
    ours, theirs = (skill_score(chase.course, each, FIGHTING) for each in (attacker, defender))
    return contest_chance(ours, theirs)
