"""How an event moves the cars: a swing past, a lunge, a ram, a spin."""

from math import pi, sin

from racetui.engine.events import Event
from racetui.games.car.events import EventKind
from racetui.ui.boards.car.pack import Pack, Placed

IMPACT = 0.4
"""How far through a ram or a shot the blow lands."""

_BURNS_UNTIL = 0.6
"""How far through a wreck the car starts to fall behind."""

_SPINS_UNTIL = 0.9

_LUNGES = {EventKind.HELD_OFF: 0.6, EventKind.SIDE_BY_SIDE: 1.0, EventKind.CLOSED: 0.25}
"""How much of the way to its rival a car gets before it falls back."""


def act_out(pack: Pack, event: Event, progress: float) -> None:
    """Moves the cars of an event from where they would otherwise be."""
    actor, other = pack.placed.get(event.who), pack.placed.get(event.other)
    if actor is None or progress >= 1:
        return
    out_and_back = sin(pi * progress)
    if event.kind == EventKind.WRECK and event.who in pack.before:
        start = round(pack.before[event.who])
        falling = falling_behind(progress)
        actor.x = round(start - (start + actor.sprite.length) * falling**2)
        verge = min(pack.course.edges(max(actor.x, 0)), key=lambda edge: abs(edge - actor.y))
        actor.y += round((verge - actor.y) * min(falling * 4, 1))
        actor.angle = 2.6 * progress**0.5
    elif event.kind == EventKind.SKID:
        actor.angle = 2 * pi * min(progress / _SPINS_UNTIL, 1) % (2 * pi)
    elif event.kind in (EventKind.TOO_FAST, EventKind.HAZARD, EventKind.BLOWOUT):
        actor.y += round(0.8 * sin(4 * pi * progress))
    elif event.kind == EventKind.BASH and other:
        _ram(actor, other, event.amount, progress)
    elif event.kind in _LUNGES and other:
        actor.x += round((other.x - actor.x) * _LUNGES[event.kind] * out_and_back)
        if event.kind != EventKind.CLOSED:
            _swing(pack, actor, [other], out_and_back * 2.5)
    elif crossed := _crossed(pack, event.who):
        _swing(pack, actor, crossed, out_and_back * 2.5)


def falling_behind(progress: float) -> float:
    """How far a wreck has dropped out of the pack, which closes up only once it has burnt."""
    return max(progress - _BURNS_UNTIL, 0) / (1 - _BURNS_UNTIL)


def _crossed(pack: Pack, who: str) -> list[Placed]:
    """The cars that one car changes places with."""
    both = [each for each in pack.now if each in pack.before]
    return [
        pack.placed[each]
        for each in (both if who in both else ())
        if (pack.now[each] > pack.now[who]) != (pack.before[each] > pack.before[who])
    ]


def _swing(pack: Pack, car: Placed, around: list[Placed], share: float) -> None:
    """Takes a car `share` of the way to the nearest row in which it can be alongside others."""
    middle = sum(pack.course.edges(car.x)) / 2

    def awkwardness(y: int) -> tuple[int, float]:
        overlap = sum(max(each.sprite.breadth - abs(y - each.y), 0) for each in around)
        off_road = abs(pack.on_road(car.x, y + 0.5, car.sprite) - y)
        return 2 * overlap + off_road, abs(y - car.y) + abs(y + 0.5 - middle) / 10

    row = min(range(1, pack.course.height - 1), key=awkwardness, default=car.y)
    car.y += round((row - car.y) * min(share, 1))


def _ram(attacker: Placed, target: Placed, margin: int, progress: float) -> None:
    """The attacker charges until the two touch, and then the loser is knocked aside."""
    charge = (progress / IMPACT) ** 2 if progress < IMPACT else (1 - progress) / (1 - IMPACT)
    is_forward = target.x > attacker.x
    reach = target.tail - attacker.nose if is_forward else target.nose - attacker.tail
    attacker.x += round(reach * charge)
    attacker.y += round((target.y - attacker.y) * charge)
    if progress > IMPACT and margin:
        loser, away = (target, 1) if margin > 0 else (attacker, -1)
        reel = sin(pi * (progress - IMPACT) / (1 - IMPACT))
        loser.x += round(3 * reel * away * (1 if is_forward else -1))
        loser.y += round(0.9 * reel * sin(5 * pi * progress))
