"""What a table may correct by hand in edition 2, beyond what it can in edition 1."""

from racetui.engine.corrections import Correction, EditableField
from racetui.engine.questions import TABLE
from racetui.games.car import corrections as edition_1
from racetui.games.car.edition2.rules.manoeuvres import hand_of
from racetui.games.car.edition2.state import Race2
from racetui.games.car.schema.tracks import MOST_SECTIONS


def editable_fields(race: Race2) -> list[EditableField]:
    rules, found = race.rules, edition_1.editable_fields(race)
    for who in race.pack:
        car = race.cars[who]
        lengths = range(rules.lengths.most + 1)
        found.append(EditableField(who, "lengths", "Lengths", lengths, car.lengths))
        if car.played:
            names = {each: rules.manoeuvres[each].name for each in car.played}
            found.append(EditableField(who, "take_back", "Take back a manoeuvre", names))
    if race.on_road:
        left = range(1, max(MOST_SECTIONS, race.to_destination) + 1)
        label = "Sections to the destination"
        found.append(EditableField(TABLE, "to_destination", label, left, race.to_destination))
    return found


def correct(race: Race2, correction: Correction) -> None:
    if correction.field == "take_back":
        car = race.cars[correction.who]
        played = list(car.played)
        played.remove(str(correction.value))
        car.hand, car.played = (*car.hand, str(correction.value)), tuple(played)
        return
    known = set(race.cars)
    edition_1.correct(race, correction)
    for who in set(race.cars) - known:
        race.cars[who].hand = hand_of(race.cars[who], race.rules)
