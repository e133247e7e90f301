"""What changed in the car game's saves, and in the rules that saves, seasons and players keep."""

from copy import deepcopy

from pydantic import TypeAdapter, ValidationError

from racetui.games.car.schema.field_types import OnTotals
from racetui.migrations.format import Plain
from racetui.migrations.plain_save import PlainSave
from racetui.schema import find_word

_SWITCHES = ("plans", "lengths", "manoeuvres", "limits", "checkpoints", "destination")
_THREE_TWO_ONE = {"primary": [1, 2, 3], "secondary": [4, 5], "tertiary": [6]}

_ADDED: Plain = {
    "plans": {"stakes": [2, 4], "most_staked": 6, "easing_dice": 2},
    "lengths": {"most": 4, "push_successes": 2, "ahead_of_a_hold": 2, "overtake": 1},
    "sections": {
        "hairpin_lanes": 3,
        "hairpin_limit": 2,
        "bend_limit": 4,
        "push_pace": 4,
        "dice_per_control": 2,
        "too_fast_control": 2,
    },
    "checkpoints": {"every": 4, "prizes": 0},
    "journey": {"distance": 7, "scrap_faces": 1, "scrap_damage": 1},
    "npc": {
        "push": [1, 2, 3, 4, 5],
        "manoeuvre": {"first": [1, 2, 3], "second": [4], "save": [5, 6]},
        "prize": _THREE_TWO_ONE,
        "fork": _THREE_TWO_ONE,
        "chase_dice": 5,
    },
    "manoeuvres": {},
    "prizes": {},
    "forks": {},
}
"""The numbers that stored rules may lack: edition 1 had none of these, and edition 2 most."""

_RETIRED = {
    "plans": ("ask_to_save_hull", "ask_to_save_car", "ask_to_press_on"),
    "lengths": ("wide",),
    "sections": ("open_lanes", "open_draft"),
    "npc": ("order", "hunt"),
}
"""The numbers of rules that are no more."""

_UPGRADED = tuple(
    f"{card}-plus"
    for card in ("strafe", "slingshot", "dive", "feint", "ram", "tow", "breakaway", "block")
)
_OLD_PRIZES: Plain = {
    "turbo": {"name": "Turbo", "speed": 2},
    "nerve": {"name": "Nerve", "savvy": 2},
    "slicks": {"name": "Slicks", "tech": 2},
    "jerrycan": {"name": "Jerrycan", "tank": 6},
    "decoy": {"name": "Decoy", "manoeuvre": "feint", "savvy": 1},
    "tow-hook": {"name": "Tow Hook", "manoeuvre": "tow", "savvy": 1},
}
_EVENTS = ("blowout", "too_close", "engine_trouble", "reserve", "free_pass", "second_wind")


def upgrade(save: PlainSave) -> None:
    upgrade_rules(save.setup["rules"])
    for view in save.views():
        sections = (view["here"], view["ahead"], *view.get("coming", ()))
        for section in filter(None, sections):
            if section.get("kind") == "open straight":
                section["kind"] = "straight"


def upgrade_rules(rules: Plain) -> None:
    """Version 1 had no switches for the optional rules. Edition 2 had all, and edition 1 none."""
    rules["switches"] = dict.fromkeys(_SWITCHES, "plans" in rules) | rules["switches"]
    for table, numbers in deepcopy(_ADDED).items():
        rules[table] = numbers | rules.get(table, {})
    _drop_retired(rules)


def upgraded_house_rules(house: Plain, edition: int) -> Plain:
    """A player's file as it would be written today. These files state no version.

    An old prize that it changes is one more prize, and a change to an upgraded card is dropped.
    """
    house = deepcopy(house)
    _drop_retired(house)
    cards, prizes = _table(house, "manoeuvres"), _table(house, "prizes")
    for card in _UPGRADED:
        _drop(cards, card)
    for name in prizes:
        prize = _table(prizes, name)
        for key, value in _OLD_PRIZES.get(find_word(name, _OLD_PRIZES) or "", {}).items():
            prize.setdefault(find_word(key, prize) or key, value)
        if (key := find_word("manoeuvre", prize)) and prize[key] in _UPGRADED:
            prize[key] = prize[key].removesuffix("-plus")
    events = _table(house, "events")
    if (
        any(10 in _totals(events[name]) for name in events if find_word(name, _EVENTS))
        and edition == 2
    ):
        # The full rules had no opening, and so left its total free.
        events.setdefault(find_word("opening", events) or "opening", "")
    return house


def _totals(typed: object) -> tuple[int, ...]:
    try:
        return TypeAdapter[tuple[int, ...]](OnTotals).validate_python(typed)
    except ValidationError:
        return ()


def _drop_retired(rules: Plain) -> None:
    for table, keys in _RETIRED.items():
        for key in keys:
            _drop(_table(rules, table), key)
    cards = _table(rules, "manoeuvres")
    for card in cards:
        _drop(_table(cards, card), "becomes")


def _table(parent: Plain, name: str) -> Plain:
    """A table however its name was typed. If there is none, an empty one that belongs nowhere."""
    table = parent.get(find_word(name, parent) or name)
    return table if isinstance(table, dict) else {}


def _drop(table: Plain, key: str) -> None:
    table.pop(find_word(key, table) or key, None)
