"""What a table may correct by hand, and making the correction."""

from itertools import product

from racetui.engine.corrections import Correction, EditableField
from racetui.engine.lineup import LETTERS, Side, distinct_name
from racetui.engine.questions import TABLE
from racetui.games.car.rules.standings import section_name
from racetui.games.car.schema.cars import MOST_ITEMS, Behaviour, CarSheet
from racetui.games.car.schema.field_types import MOST_BONUS_DICE
from racetui.games.car.schema.gear import kit_of
from racetui.games.car.schema.setup import Entry
from racetui.games.car.schema.tracks import MOST_SECTIONS
from racetui.games.car.state import Car, Race, car_for
from racetui.games.car.view import Status

MOST_HULL = 99
MOST_USES = 99
MOST_TURNS = 99

_BEHAVIOURS = {"/".join(three): "/".join(three).title() for three in product(Behaviour, repeat=3)}


def editable_fields(race: Race) -> list[EditableField]:
    found = [editable for who in race.pack for editable in _car_fields(race, race.cars[who])]
    for who in race.out:
        found.append(EditableField(who, "rejoin", "Put back in the race", {"back": "at the back"}))
    return found + _track_fields(race)


def _up_to(most: int, current: int, least: int = 0) -> range:
    return range(least, max(most, current) + 1)


def _car_fields(race: Race, car: Car) -> list[EditableField]:
    rules, who = race.rules, car.who
    attribute = range(1, 7)
    exits = {Status.WRECKED.value: "wrecked", Status.REMOVED.value: "removed"}
    if car.side is Side.PURSUER:
        exits[Status.GAVE_UP.value] = "gave up"
    found = [
        EditableField(who, "spot", "Spot", range(1, len(race.pack) + 1), race.pack.index(who) + 1),
        EditableField(who, "lane", "Lane", range(1, race.lanes + 1), car.lane),
        EditableField(who, "hull", "Hull", range(1, car.max_hull + 1), car.hull),
        EditableField(who, "dice", "Bonus Dice", range(car.max_dice + 1), car.dice),
        EditableField(who, "modifier", "Dice on its next roll", range(-6, 7), car.modifier),
        *(
            EditableField(
                who, f"uses:{item}", f"{rules.item(item).name} left", _up_to(MOST_USES, n), n
            )
            for item, n in car.uses.items()
        ),
        EditableField(who, "savvy", "Savvy", attribute, car.savvy),
        EditableField(who, "tech", "Tech", attribute, car.tech),
        EditableField(who, "speed", "Speed", attribute, car.speed),
        EditableField(who, "size", "Size", attribute, car.size),
        EditableField(
            who, "max_hull", "Full hull", _up_to(MOST_HULL, car.max_hull, 1), car.max_hull
        ),
        EditableField(who, "max_dice", "Most Bonus Dice", range(MOST_BONUS_DICE + 1), car.max_dice),
        EditableField(who, "behaviours", "Behaviours", _BEHAVIOURS, "/".join(car.behaviours)),
    ]
    if rules.switches.lengths:
        lengths = range(rules.lengths.most + 1)
        found.append(EditableField(who, "lengths", "Lengths", lengths, car.lengths))
    if car.played:
        names = {each: rules.manoeuvres[each].name for each in car.played}
        found.append(EditableField(who, "take_back", "Take back a manoeuvre", names))
    addable = {each: item.name for each, item in rules.items().items() if each not in car.items}
    if addable and len(car.items) < MOST_ITEMS:
        found.append(EditableField(who, "fit", "Add an item", addable))
    if car.items:
        carried = {each: rules.item(each).name for each in car.items}
        found.append(EditableField(who, "unfit", "Take away an item", carried))
    return [*found, EditableField(who, "remove", "Take out of the race", exits)]


def _track_fields(race: Race) -> list[EditableField]:
    sections = race.setup.track.sections
    if race.on_road:
        rows = {str(row): section_name(race, row) for row in range(len(sections))}
        sides = {side.value: side.value for side in Side}
        found = [
            EditableField(TABLE, "turn", "Turn number", _up_to(MOST_TURNS, race.turn), race.turn),
            EditableField(TABLE, "here", "This section", rows, str(race.here)),
            EditableField(TABLE, "ahead", "Next section", rows, str(race.ahead)),
        ]
        if left := race.to_destination:
            label, allowed = "Sections to the destination", _up_to(MOST_SECTIONS, left, 1)
            found.append(EditableField(TABLE, "to_destination", label, allowed, left))
    else:
        whole = range(1, race.setup.laps * len(sections) + 1)
        sides = {"": "at the back"}
        found = [EditableField(TABLE, "to_go", "Sections to go", whole, race.to_go)]
        if race.wrecks:
            lying = {
                f"{section}:{lane}": f"{section_name(race, section)}, lane {lane}"
                for section, lane in race.wrecks
            }
            found.append(EditableField(TABLE, "clear", "Clear a wreck", lying))
    if len(race.cars) < len(LETTERS):
        found.append(EditableField(TABLE, "add", "Add a car", sides, adds_runner=True))
    return found


def correct(race: Race, correction: Correction) -> None:
    if correction.who == TABLE:
        _correct_track(race, correction)
    else:
        _correct_car(race, race.cars[correction.who], correction)


def _correct_track(race: Race, correction: Correction) -> None:
    value = correction.value
    match correction.field:
        case "add":
            _add_car(race, CarSheet.model_validate(correction.sheet), str(value))
        case "to_go":
            race.go_to(int(value))
        case "clear":
            section, lane = str(value).split(":")
            race.wrecks.remove((int(section), int(lane)))
        case number:
            setattr(race, number, int(value))
            race.enter(race.here, race.ahead)


def _add_car(race: Race, sheet: CarSheet, side: str) -> None:
    """The car joins at the back, without any items that this game's rules do not know."""
    known = race.rules.items()
    gear = tuple(each for each in sheet.gear + sheet.signatures if each in known)
    entry = Entry(
        who=next(letter for letter in LETTERS if letter not in race.cars),
        name=distinct_name(sheet.name, (car.name for car in race.cars.values())),
        car=sheet.model_copy(update={"gear": gear, "signatures": ()}),
        side=Side(side) if side else None,
    )
    race.cars[entry.who] = car_for(entry, race.rules)
    race.pack.append(entry.who)


def _correct_car(race: Race, car: Car, correction: Correction) -> None:
    value = correction.value
    match correction.field.split(":"):
        case ["spot"]:
            race.place(car, int(value) - 1)
        case ["uses", item]:
            car.uses[item] = int(value)
        case ["behaviours"]:
            car.behaviours = tuple(map(Behaviour, str(value).split("/")))
        case ["fit"]:
            _refit(race, car, (*car.items, str(value)))
        case ["unfit"]:
            _refit(race, car, tuple(item for item in car.items if item != value))
        case ["take_back"]:
            played = list(car.played)
            played.remove(str(value))
            car.hand, car.played = (*car.hand, str(value)), tuple(played)
        case ["remove"]:
            race.retire(car, Status(str(value)))
        case ["rejoin"]:
            race.join(car)
            car.hull, car.speed = max(car.hull, 1), max(car.speed, 1)
        case _:
            setattr(car, correction.field, int(value))
    car.hull, car.dice = min(car.hull, car.max_hull), min(car.dice, car.max_dice)


def _refit(race: Race, car: Car, items: tuple[str, ...]) -> None:
    """Changes what a car carries. Speed, hull and Bonus Dice have fields of their own."""
    known = race.rules.items()
    car.items, car.kit = items, kit_of(items, known)
    car.uses = {each: car.uses.get(each, known[each].uses) for each in items if known[each].uses}
