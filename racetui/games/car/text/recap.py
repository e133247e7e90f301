"""The recap: each change to a player's place, hull and target since they chose, with its cause."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from textwrap import wrap

from racetui.dice.d6 import dice_in_words
from racetui.engine.events import Event
from racetui.engine.journal import Beat
from racetui.engine.prompts import counted, ordinal
from racetui.games.car.events import EventKind
from racetui.games.car.text.phrases import short
from racetui.games.car.view import RaceView

MOST_LINES = 3

_CLAUSES: dict[str, str] = {
    EventKind.OVERTAKE: "{who} passed {other}",
    EventKind.SLIP: "{who} moved up on {other}",
    EventKind.HELD_OFF: "{other} held {who} off",
    EventKind.SIDE_BY_SIDE: "{who} could not get past {other}",
    EventKind.CLOSED: "{who} closed on {other}",
    EventKind.DROP: "{who} dropped {detail} in front of {other}",
    EventKind.TOO_FAST: "{who} took the corner too fast",
    EventKind.TOO_CLOSE: "{who} got too close to {other}",
    EventKind.HAZARD: "{who} hit the {detail}",
    EventKind.BLOWOUT: "{who} blew a tyre",
    EventKind.PILE_UP: "{who} met the wreck of {other}",
    EventKind.CALL_LOST: "{who} fell back before it could take on {other}",
    EventKind.LAPSE: "{who} found nobody in reach",
    EventKind.GIVE_UP: "{who} gave up",
    EventKind.PRIZE: "{who} picked {detail}",
    EventKind.FORK: "{who} took the {detail}",
}
_BY_MARGIN: dict[str, tuple[str, ...]] = {
    EventKind.SHOT: ("{who} shot {other}", "{who} fired at {other} and missed"),
    EventKind.BASH: (
        "{who} rammed {other}",
        "{who} traded paint with {other}",
        "{who} rammed {other} and bounced off",
    ),
    EventKind.CUT_OFF: ("{who} threw scrap back at {other}", "{who}'s scrap missed {other}"),
    EventKind.PUSH: ("{who} pulled {lengths} clear", "{who} pushed, and gained nothing"),
    EventKind.DRAFT: ("{who} tucked in, and gained {dice}", "{who} tucked in"),
    EventKind.EASE: ("{who} eased off, and gained {dice}", "{who} eased off"),
    EventKind.DROP_BACK: ("{who} dropped behind {other}", "{who} could not get behind {other}"),
}
"""The clauses for an amount above zero, for zero, and for one below if that differs."""
_CONSEQUENCES = (EventKind.SKID, EventKind.DAMAGE, EventKind.FORCED_BACK, EventKind.WRECK)
"""Events that follow from whatever last befell the car."""
_HOLDS = (EventKind.DRAFT, EventKind.EASE)
_MISHAPS = (
    EventKind.TOO_CLOSE,
    EventKind.HAZARD,
    EventKind.PILE_UP,
    EventKind.BLOWOUT,
    EventKind.TOO_FAST,
)
"""Events that are no news unless something comes of them."""


class _Rank(IntEnum):
    """What is left out first when there is no room. A change never is."""

    ELSEWHERE = 0
    AGAINST = 1
    OWN = 2
    CHANGE = 3


@dataclass(slots=True)
class _News:
    """A cause, and what it did to the player."""

    cause: str
    rank: _Rank
    hull: int = 0
    dealt: int = 0
    places: int = 0
    place: int = 0
    target: str = ""
    fallen: str = ""
    is_out: bool = False

    def sentence(self) -> str:
        effects = [f"{'won back' if self.hull > 0 else 'lost'} {abs(self.hull)} hull"] * bool(
            self.hull
        )
        if self.is_out:
            effects.append("are out")
        elif self.places:
            gain = "took the lead" if self.place == 1 else f"took {ordinal(self.place)}"
            effects.append(gain if self.places > 0 else f"fell to {ordinal(self.place)}")
        elif self.target:
            effects.append(f"now chase {self.target}")
        text, is_yours = self.cause, self.cause.startswith("you ")
        if self.dealt:
            text += f" for {self.dealt} hull" if is_yours else f", losing {self.dealt} hull"
        elif self.fallen and not is_yours:
            is_its_own = text.startswith(self.fallen)
            text += " and fell back" if is_its_own else f", and {self.fallen} fell back"
        if effects:
            is_plain = is_yours and " and " not in text and len(effects) == 1
            text += f"{' and' if is_plain else ': you'} {' and '.join(effects)}"
        return _as_sentence(text)


class Recap:
    """What some beats, which began at the view `start`, did to the car `you`."""

    def __init__(self, start: RaceView, beats: Iterable[Beat], you: str) -> None:
        self.you = you
        self._start = self._view = start
        self._news: list[_News] = []
        self._action = -1
        self._told_in_action: dict[str, _News] = {}
        self._closing: _News | None = None
        self._befell: dict[str, str] = {}
        """By car, the cause of whatever it may go on to suffer in this action."""
        for beat in beats:
            self._take(beat)

    @property
    def names(self) -> dict[str, str]:
        """What the recap calls each car."""
        return {who: short(car.name) for who, car in self._view.cars.items()}

    def finish(self) -> None:
        """Says where the player still is, if nothing that happened was their news."""
        is_quiet = all(each.rank is _Rank.ELSEWHERE for each in self._news)
        if is_quiet and self.you in self._view.pack:
            place = ordinal(_place(self._view, self.you))
            self._news.append(_News(f"you are still {place}", _Rank.OWN))

    def lines(self, width: int, rows: int = MOST_LINES) -> list[str]:
        """The recap in at most so many rows. Other news gives way to the player's own changes."""
        news = list(self._news)
        while True:
            sentences = [each.sentence() for each in news]
            one_each = [line for each in sentences for line in wrap(each, width)]
            least = min(news, key=lambda each: each.rank, default=None)
            if least is None or len(one_each) <= rows:
                return one_each
            if (
                least.rank > _Rank.ELSEWHERE
                and len(run_on := wrap(" ".join(sentences), width)) <= rows
            ):
                return run_on
            if least.rank is _Rank.CHANGE:
                return wrap(self._in_brief(news), width, max_lines=rows, placeholder="…")
            news.remove(least)

    def _in_brief(self, changes: list[_News]) -> str:
        """The sum of the changes, and then their causes."""
        start, end, you = self._start, self._view, self.you
        sums = [f"{ordinal(_place(start, you))} to {ordinal(_place(end, you))}"]
        if start.cars[you].hull != end.cars[you].hull:
            sums.append(f"hull {start.cars[you].hull} to {end.cars[you].hull}")
        return f"{', '.join(sums)}: {'; '.join(each.cause for each in changes)}."

    def _take(self, beat: Beat) -> None:
        event, before = beat.event, self._view
        if isinstance(beat.view, RaceView):
            self._view = beat.view
        if beat.action != self._action or event.kind == EventKind.SECTION:
            self._action, self._told_in_action, self._befell = beat.action, {}, {}
            self._closing = None
        if self.you not in before.cars:
            self._start = self._view
        elif event.kind == EventKind.GRID:
            place, self._start = ordinal(_place(self._view, self.you)), self._view
            self._news = [_News(f"you start {place} of {len(self._view.pack)}", _Rank.OWN)]
        else:
            self._note(beat, self._cause(beat), before)

    def _cause(self, beat: Beat) -> str:
        """Why an event happened, as a clause, or else in the log's own words."""
        event, befell = beat.event, self._befell
        if event.kind == EventKind.WRECK and event.who != self.you:
            return self._fill("{other} wrecked {who}" if event.other else "{who} crashed", event)
        if event.kind in _CONSEQUENCES:
            is_hit = event.other and event.kind != EventKind.SKID
            otherwise = "{other} hit {who}" if is_hit else "{who} lost control"
            return befell.setdefault(event.who, self._fill(otherwise, event))
        if clauses := _BY_MARGIN.get(event.kind):
            clause = clauses[0 if event.amount > 0 else 1 if event.amount == 0 else -1]
        else:
            clause = _CLAUSES.get(event.kind, "")
        if event.kind == EventKind.NEW_TARGET and event.detail == self.you:
            clause = "{who} lost sight of you, and took on {other}"
        if event.kind == EventKind.SLIP and event.rule == "R14":
            clause = "{who} dropped back to {other}"
        if not clause:
            return beat.text.rstrip(".!")
        cause = self._fill(clause, event)
        if event.kind == EventKind.OVERTAKE:
            # A pass that follows a hit is part of it.
            return befell.get(event.other, cause) if self._was_hit(event.other) else cause
        if event.kind not in (EventKind.CLOSED, *_HOLDS):
            befell.update(dict.fromkeys(filter(None, (event.who, event.other)), cause))
        return cause

    def _was_hit(self, who: str) -> bool:
        return any(verb in self._befell.get(who, "") for verb in (" shot ", " rammed "))

    def _note(self, beat: Beat, cause: str, before: RaceView) -> None:
        event, after, you = beat.event, self._view, self.you
        hull = after.cars[you].hull - before.cars[you].hull
        places = _place(before, you) - _place(after, you)
        is_out = you in before.pack and you not in after.pack
        target = _target(after, you)
        has_new_target = target not in ("", _target(before, you))
        if hull or is_out or (you in after.pack and (places or has_new_target)):
            rank = _Rank.CHANGE
        elif self._is_own_news(event, before):
            rank = _Rank.OWN if event.who == you else _Rank.AGAINST
        elif event.kind == EventKind.WRECK or before.pack[:1] != after.pack[:1]:
            rank = _Rank.ELSEWHERE
        else:
            return
        cause = cause or "the order changed"
        # Closing a gap is news only if nothing more came of that contest.
        if self._closing:
            self._news = [each for each in self._news if each is not self._closing]
        elif event.kind == EventKind.CLOSED and self._told_in_action:
            return
        if cause not in self._told_in_action:
            self._news.append(self._told_in_action.setdefault(cause, _News(cause, rank)))
        news = self._told_in_action[cause]
        self._closing = news if event.kind == EventKind.CLOSED else None
        if places or has_new_target:
            self._outdate_targets(but=news)
        news.rank, news.place = max(news.rank, rank), _place(after, you)
        news.hull += hull
        news.places += places
        news.is_out |= is_out
        news.target = short(after.cars[target].name) if has_new_target else news.target
        if event.kind == EventKind.DAMAGE and event.other == you:
            news.dealt += event.amount
        if event.kind == EventKind.FORCED_BACK and event.who != you and places:
            news.fallen = self.names[event.who]

    def _outdate_targets(self, but: _News) -> None:
        """Makes an earlier change of target, now overtaken by events, the first news to go."""
        for news in self._news:
            if news.target and news is not but and not (news.places or news.hull):
                news.rank = _Rank.ELSEWHERE

    def _is_own_news(self, event: Event, before: RaceView) -> bool:
        """Whether an event that changed nothing for the player is still theirs to hear of."""
        if event.kind == EventKind.NEW_TARGET:
            # The player's own new target is told with whatever caused it.
            return event.detail == self.you
        if event.kind == EventKind.CALL_LOST and event.who == self.you:
            return False
        if event.kind in _HOLDS:
            return event.who == self.you
        kinds = (*_CLAUSES, *_BY_MARGIN, EventKind.DAMAGE, EventKind.WRECK)
        is_news = event.kind in kinds and event.kind not in (*_MISHAPS, EventKind.SLIP)
        return is_news and self.you in (event.who, event.other)

    def _fill(self, clause: str, event: Event) -> str:
        names = self.names | {self.you: "you"}
        return clause.format(
            who=names.get(event.who),
            other=names.get(event.other),
            detail=event.detail,
            dice=dice_in_words(event.amount),
            lengths=counted(event.amount, "length"),
        )


def _place(view: RaceView, who: str) -> int:
    return (*view.pack, *view.out).index(who) + 1


def _target(view: RaceView, who: str) -> str:
    """The nearest rival ahead of a car, if it has one."""
    side, ahead = view.cars[who].side, view.pack[: _place(view, who) - 1]
    return next((each for each in reversed(ahead) if not side or view.cars[each].side != side), "")


def _as_sentence(text: str) -> str:
    return f"You{text[3:]}." if text.startswith("you ") else f"{text}."
