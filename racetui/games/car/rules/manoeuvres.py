"""R20: the manoeuvres in a car's hand."""

from racetui.engine.events import Event
from racetui.engine.questions import Steps
from racetui.games.car.choices import Call, split
from racetui.games.car.events import EventKind
from racetui.games.car.rules.lengths import gain_lengths, most_lengths
from racetui.games.car.schema.manoeuvres import Manoeuvre, ManoeuvreCall
from racetui.games.car.state import Car, Race

_GOES_WITH: dict[str, tuple[ManoeuvreCall, ...]] = {
    Call.HOLD: (ManoeuvreCall.HOLD,),
    Call.PASS: (ManoeuvreCall.PASS, ManoeuvreCall.INSIDE, ManoeuvreCall.OUTSIDE),
    Call.BASH: (ManoeuvreCall.BASH,),
    Call.SHOOT: (ManoeuvreCall.SHOOT,),
}


def in_play(race: Race, play: str) -> Manoeuvre | None:
    """The manoeuvre that a car's `play` is, if it is one."""
    return race.rules.manoeuvres.get(play) if play else None


def playable(race: Race, car: Car, call: str) -> list[str]:
    """Those in a car's hand that go with a call, and could do something here."""
    cards, suits = race.rules.manoeuvres, _GOES_WITH.get(split(call)[0], ())
    return [
        each
        for each in dict.fromkeys(car.hand)
        if cards[each].call in suits and _has_a_use(race, car, cards[each])
    ]


def _has_a_use(race: Race, car: Car, card: Manoeuvre) -> bool:
    if card.on not in (None, race.section.shape):
        return False
    if card.call is not ManoeuvreCall.HOLD:
        return True
    if card.tow:
        return race.sections_left != 1 and towed_by(race, car) is not None
    gains_lengths = card.lengths and car.lengths < most_lengths(race)
    return bool(card.block or gains_lengths) and race.rival_behind(car) is not None


def towed_by(race: Race, car: Car) -> Car | None:
    """The rival directly ahead, from which a Tow takes dice and lengths."""
    ahead = race.neighbour(car, 1)
    return ahead if ahead and car.is_rival(ahead) else None


def play(race: Race, car: Car, card_id: str) -> Steps[None]:
    """A manoeuvre leaves the hand until the next checkpoint. One for Hold acts at once."""
    card, place = race.rules.manoeuvres[card_id], car.hand.index(card_id)
    car.hand = car.hand[:place] + car.hand[place + 1 :]
    car.played += (card_id,)
    car.play = card_id
    yield Event(EventKind.MANOEUVRE, "R20", car.who, detail=card.name)
    if card.tow and (ahead := towed_by(race, car)):
        taken = min(card.tow, ahead.dice)
        ahead.dice, ahead.lengths = ahead.dice - taken, 0
        car.gain_dice(taken)
        yield Event(EventKind.TOW, "R20", car.who, ahead.who, taken)
    if card.call is ManoeuvreCall.HOLD:
        yield from gain_lengths(race, car, card.lengths)
