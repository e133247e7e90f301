"""The few words that say what an event is, beside the car that it happens to."""

from typing import NamedTuple

from racetui.engine.events import Event
from racetui.engine.prompts import counted, ordinal
from racetui.games.car.events import EventKind
from racetui.ui.boards.car.motion import IMPACT
from racetui.ui.boards.car.stage import ALARM, FLAME, GAIN, ICE, SMOKE, SPARK, Stage
from racetui.ui.drawing.canvas import cut
from racetui.ui.theme.palette import WHITE, Colour


class _Caption(NamedTuple):
    """Wordings from the longest down, parted by bars, and the colour that they are on."""

    wordings: str
    on: Colour


_CAPTIONS = {
    EventKind.GRID: _Caption("First away!", GAIN),
    EventKind.OVERTAKE: _Caption("Past {other}, into {place}!|Into {place}!", GAIN),
    EventKind.FREE_PASS: _Caption("A free pass, into {place}!|Into {place}!", GAIN),
    EventKind.HELD_OFF: _Caption("Held off by {other}|Held off", WHITE),
    EventKind.SIDE_BY_SIDE: _Caption("Level with {other}: no way by|No way by", WHITE),
    EventKind.FORCED_BACK: _Caption("Back to {place}", FLAME),
    EventKind.DAMAGE: _Caption("-{amount} hull", ALARM),
    EventKind.SKID: _Caption("Out of control!|Skid!", ALARM),
    EventKind.STEADY: _Caption("Keeps control|Steady", WHITE),
    EventKind.WRECK: _Caption("WRECKED by {other}!|WRECKED!", ALARM),
    EventKind.TOO_FAST: _Caption("Too fast for the curve!|Too fast!", ALARM),
    EventKind.HAZARD: _Caption("Into the {detail}!|{detail}!", FLAME),
    EventKind.BLOWOUT: _Caption("Blowout!", FLAME),
    EventKind.ENGINE_TROUBLE: _Caption("Engine trouble!", FLAME),
    EventKind.MANOEUVRE: _Caption("{detail}!", ICE),
    EventKind.NITRO: _Caption("Nitro!", ICE),
    EventKind.DROP: _Caption("{detail}!", ICE),
    EventKind.PERK: _Caption("{detail}", ICE),
    EventKind.PRIZE: _Caption("◆ {detail}", SPARK),
    EventKind.FORK: _Caption("◆ {detail}", SPARK),
    EventKind.PUSH: _Caption("{lengths} clear|+{amount}", GAIN),
    EventKind.CLOSED: _Caption("{lengths} closer|Closer", WHITE),
    EventKind.CUT_OFF: _Caption("Blocks the road!", ALARM),
    EventKind.CALL_LOST: _Caption("Loses the chance at {other}|Loses the move", SMOKE),
    EventKind.TOO_CLOSE: _Caption("Too close!", FLAME),
    EventKind.PILE_UP: _Caption("Into the wreckage!|Wreckage!", FLAME),
    EventKind.GIVE_UP: _Caption("Gives up", SMOKE),
    EventKind.ELIMINATED: _Caption("Last at the checkpoint: out!|Out!", ALARM),
    EventKind.RESERVE: _Caption("Joins the chase|Joins in", FLAME),
}


def has_caption(event: Event) -> bool:
    return _caption_of(event, 0)[2] is not None


def paint_caption(stage: Stage, event: Event) -> None:
    who, other, caption = _caption_of(event, stage.scene.progress)
    if caption is None or not (placed := stage.seen(who)):
        return
    pack = stage.scene.view.pack
    facts = {
        "other": stage.name(other),
        "place": ordinal(pack.index(who) + 1) if who in pack else "",
        "amount": event.amount,
        "lengths": counted(event.amount, "length"),
        "detail": cut(event.detail, 24),
    }
    wordings = [
        each.format_map(facts)
        for each in caption.wordings.split("|")
        if other or "{other}" not in each
    ]
    is_your_loss = caption.on == GAIN and other == stage.scene.you != ""
    stage.shout(placed, wordings, FLAME if is_your_loss else caption.on)


def _caption_of(event: Event, progress: float) -> tuple[str, str, _Caption | None]:
    """The car that a caption stands by, the car that it speaks of, and the caption."""
    who, other = event.who, event.other
    if event.kind == EventKind.SHOT:
        if progress < IMPACT:
            return who, other, _Caption("Fires at {other}|Fires", WHITE)
        if event.amount > 0:
            return other, who, _Caption("Shot by {other}!|Hit!", ALARM)
        return who, other, _Caption("Misses {other}|Misses", WHITE)
    if event.kind == EventKind.BASH:
        if progress < IMPACT:
            return who, other, _Caption("Rams {other}|Rams", WHITE)
        if event.amount > 0:
            return other, who, _Caption("Rammed by {other}!|Rammed!", ALARM)
        return who, other, _Caption("Bounces off {other}|Bounces off", FLAME)
    if event.kind == EventKind.PUSH and not event.amount:
        return who, other, _Caption("Cannot pull away|No gain", WHITE)
    return who, other, _CAPTIONS.get(event.kind)
