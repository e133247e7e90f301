"""R17 and R18: what a plan is."""

from functools import lru_cache
from typing import NamedTuple

from racetui.engine.questions import Option

USE = "use:"
"""Goes before an item's id, where a plan plays a boost or a drop in place of a manoeuvre."""


class Plan(NamedTuple):
    """A whole turn's decisions: a call with any weapon, what is played, and the dice staked."""

    call: str
    play: str = ""
    stake: int = 0

    @property
    def option(self) -> str:
        """Its id, such as `hold`, `pass+4` or `shoot:twin-50s+strafe+2`."""
        return "+".join(str(part) for part in self if part)


@lru_cache(maxsize=4096)
def plan_of(option: Option) -> Plan:
    """The plan that has this id."""
    call, *rest = str(option).split("+")
    stake = int(rest.pop()) if rest and rest[-1].isdigit() else 0
    return Plan(call, rest[0] if rest else "", stake)


def item_of(play: str) -> str:
    """The boost or drop that is played, if it is one."""
    return play.removeprefix(USE) if play.startswith(USE) else ""
