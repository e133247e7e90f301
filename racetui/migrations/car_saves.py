"""What changed in the car game's saves and rules."""

from racetui.migrations.format import Plain
from racetui.migrations.plain_save import PlainSave

_SWITCHES = ("plans", "lengths", "manoeuvres", "limits", "checkpoints", "destination")
_THREE_TWO_ONE = {"primary": [1, 2, 3], "secondary": [4, 5], "tertiary": [6]}

_OPTIONAL_TABLES: Plain = {
    "plans": {
        "stakes": [2, 4],
        "most_staked": 6,
        "easing_dice": 2,
        "ask_to_save_hull": 30,
        "ask_to_save_car": 5,
        "ask_to_press_on": 20,
    },
    "lengths": {"most": 4, "push_successes": 2, "ahead_of_a_hold": 2, "overtake": 1, "wide": 4},
    "sections": {
        "hairpin_lanes": 3,
        "hairpin_limit": 2,
        "bend_limit": 4,
        "too_fast_control": 2,
        "open_lanes": 4,
        "open_draft": 2,
    },
    "checkpoints": {"every": 4, "prizes": 0},
    "journey": {"distance": 7},
    "manoeuvres": {},
    "prizes": {},
    "forks": {},
}
_OPTIONAL_NPC_RULES: Plain = {
    "push": [1, 2, 3, 4, 5],
    "manoeuvre": {"first": [1, 2, 3], "second": [4], "save": [5, 6]},
    "prize": _THREE_TWO_ONE,
    "fork": _THREE_TWO_ONE,
    "order": _THREE_TWO_ONE,
    "hunt": [1, 2, 3, 4],
    "chase_dice": 5,
}


def upgrade(save: PlainSave) -> None:
    upgrade_rules(save.setup["rules"])


def upgrade_rules(rules: Plain) -> None:
    """Version 1 had no switches for the optional rules. Edition 2 had all, and edition 1 none."""
    rules["switches"] = dict.fromkeys(_SWITCHES, "plans" in rules) | rules["switches"]
    rules["npc"] = _OPTIONAL_NPC_RULES | rules["npc"]
    rules.update(_OPTIONAL_TABLES | rules)
