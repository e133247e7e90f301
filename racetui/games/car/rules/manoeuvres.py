"""R19 and R20: lengths, and the manoeuvres in a car's hand."""

from racetui.engine.events import Event
from racetui.engine.questions import Steps
from racetui.games.car.events import EventKind
from racetui.games.car.rules.lanes import open_sides
from racetui.games.car.rules.rolling import gain_dice
from racetui.games.car.schema.manoeuvres import Manoeuvre, ManoeuvreCall
from racetui.games.car.state import Car, Race


def in_play(race: Race, play: str) -> Manoeuvre | None:
    """The manoeuvre that a car's `play` is, if it is one."""
    return race.rules.manoeuvres.get(play)


def playable(race: Race, car: Car, *calls: ManoeuvreCall) -> list[str]:
    """R20: those in a car's hand that go with one of these calls, and could do something here."""
    cards = race.rules.manoeuvres
    return [
        each
        for each in dict.fromkeys(car.hand)
        if cards[each].call in calls and _has_a_use(race, car, cards[each])
    ]


def _has_a_use(race: Race, car: Car, card: Manoeuvre) -> bool:
    if card.on not in (None, race.section.shape):
        return False
    if card.call is ManoeuvreCall.SHOOT:
        return bool(car.ready(car.kit.forward))
    if card.line:
        rival = race.rival_ahead(car)
        return rival is not None and card.line in open_sides(race, rival.lane, 1)
    if card.call is not ManoeuvreCall.HOLD:
        return True
    if card.tow:
        towing = race.neighbour(car, 1)
        return race.to_go != 1 and towing is not None and car.is_rival(towing)
    if card.lengths and car.lengths >= race.rules.lengths.most:
        return False
    return not (card.block or card.lengths) or race.rival_behind(car) is not None


def second_car(race: Race, passer: Car, defender: Car) -> Car | None:
    """The rival directly ahead of a defender, which a Slingshot may take as well."""
    ahead = race.neighbour(defender, 1)
    return ahead if ahead and passer.is_rival(ahead) else None


def play(race: Race, car: Car, card_id: str) -> Steps[None]:
    """R20: a manoeuvre leaves the hand until the next checkpoint. One for Hold acts at once."""
    card, place = race.rules.manoeuvres[card_id], car.hand.index(card_id)
    car.hand = car.hand[:place] + car.hand[place + 1 :]
    car.played += (card_id,)
    car.play = card_id
    yield Event(EventKind.MANOEUVRE, "R20", car.who, detail=card.name)
    if card.tow and (ahead := race.neighbour(car, 1)):
        taken = min(card.tow, ahead.dice)
        ahead.dice, ahead.lengths = ahead.dice - taken, 0
        gain_dice(car, taken)
        yield Event(EventKind.TOW, "R20", car.who, ahead.who, taken)
    if card.call is ManoeuvreCall.HOLD:
        yield from gain_lengths(race, car, card.lengths)


def lengths_given_up(race: Race, car: Car) -> int:
    """R19: what the car ahead gains if this one Holds. The leader gains only by Pushing."""
    ahead, rules = race.neighbour(car, 1), race.rules.lengths
    if ahead is None or ahead.who == race.pack[0] or not car.is_rival(ahead):
        return 0
    return max(min(rules.ahead_of_a_hold, rules.most - ahead.lengths), 0)


def gain_lengths(race: Race, car: Car, lengths: int) -> Steps[None]:
    """R19: a car pulls clear of the one behind, up to the most that it can."""
    gained = min(lengths, race.rules.lengths.most - car.lengths)
    if gained > 0 and race.rules.switches.lengths:
        car.lengths += gained
        yield Event(EventKind.LENGTHS, "R19", car.who, amount=gained)
