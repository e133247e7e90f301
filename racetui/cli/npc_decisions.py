"""The decisions that `racetui npc` takes, in a module of their own so `--help` imports no rules."""

from enum import StrEnum


class Decision(StrEnum):
    """The decisions that the command can be asked for."""

    BONUS = "bonus"
    DEFEND = "defend"
    WON = "won"
    HELD = "held"
    EXPENDABLE = "expendable"
    SPECIAL = "special"
    LANE = "lane"
    PRESS_ON = "press-on"
    DROP_BACK = "drop-back"
    SIDE = "side"
    POSITION = "position"
