"""Reading an environment from a line that a table types."""

import re

from racetui.games.three_roll.schema.scenario import (
    MAX_DIFFICULTY,
    USUAL_DIFFICULTY,
    Environment,
    Landscape,
)
from racetui.games.three_roll.schema.skills import SKILLS, title
from racetui.schema import find_word, printable

STOCK_SCENERY = (
    "Crowded market, 1 setback, crowd 1",
    "Back alleys, no crowd",
    "Rooftops, no crowd, no gate, Coordination",
    "Dark tunnels, 2 setback, no crowd",
    "Busy docks, 1 setback",
    "Open fields, no crowd, no gate",
    "Thick woods, 1 setback, no crowd, no gate",
)
"""What a referee is offered besides a chase's own environments."""

_LONGEST_NAME = 60

_LOOKS = {
    Landscape.MARKET: "market bazaar square plaza fair cantina tavern",
    Landscape.ROOFTOPS: "roof catwalk gantry",
    Landscape.TUNNEL: "tunnel sewer cave corridor mine crypt",
    Landscape.DOCKS: "dock harbour harbor pier wharf quay hangar",
    Landscape.FOREST: "forest wood jungle",
    Landscape.MARSH: "marsh bog swamp",
    Landscape.PLAINS: "plain field moor desert dune",
    Landscape.CANYON: "canyon gorge ravine mountain",
}
_COUNTED = re.compile(r"(\d{1,3})?\s*(setback|crowd|gate)s?(?:\s+di[c]?e)?\s*(\d{1,3})?", re.I)
_FACT_WITHOUT_COMMA = re.compile(
    r"""(?<=[^\s,]) [\s:–-]+ (?=
        (?i: \d\s*setback | (?<!\d\ )setbacks?\s*\d | no\ (?:crowd|gate)\b )
        | (?:crowd|gate)\s*\d | [1-5]k\b | k+\b )""",
    re.VERBOSE,
)
_MISSPELT_SETBACK = re.compile(r"(?:\d+\s*)?\bse\w?\s?ba\w*k\w*|\b\d\s*(?:black|boost)\b", re.I)
_KEYS = {"setback": "setback", "crowd": "crowd", "gate": "equipment"}


def read_scenery(typed: str) -> Environment:
    """An environment from a line such as "Docking Bay 94, 1 setback". Raises `ValueError`.

    After the name may come setback dice, a crowd's or a gate's difficulty, and a Chase skill.
    """
    name, *facts = (part.strip() for part in _with_commas(printable(typed)).split(","))
    if slip := _MISSPELT_SETBACK.search(name):
        raise ValueError(f'"{slip[0][:20]}" should be like 1 setback.')
    if not 0 < len(name) <= _LONGEST_NAME:
        raise ValueError(f"Begin with a name of 1 to {_LONGEST_NAME} letters.")
    values: dict[str, object] = {"name": name, "look": _look_of(name)}
    values |= {"crowd": USUAL_DIFFICULTY, "equipment": USUAL_DIFFICULTY}
    for fact in filter(None, facts):
        if counted := _COUNTED.fullmatch(fact):
            word = counted[2].lower()
            count = int(counted[1] or counted[3] or (1 if word == "setback" else USUAL_DIFFICULTY))
            if count > MAX_DIFFICULTY:
                raise ValueError(f"The most for {word} is {MAX_DIFFICULTY}, not {count}.")
            values[_KEYS[word]] = count
        elif dice := re.fullmatch("([1-5])k|k{1,5}", fact, re.I):
            values["setback"] = int(dice[1] or len(fact))
        elif absent := find_word(fact, ["no crowd", "no gate"]):
            values[_KEYS[absent.removeprefix("no ")]] = None
        elif skill := find_word(fact, SKILLS):
            values["skill"] = skill
        else:
            raise ValueError(
                f'"{fact[:20]}" is not a skill, or like 1 setback, crowd 3 or no gate.'
            )
    return Environment.model_validate(values)


def tidy_scenery(typed: str) -> str:
    """A line of scenery in its usual words. Raises `ValueError`."""
    place = read_scenery(typed)
    return ", ".join([place.name, *facts_of(place)])


def facts_of(place: Environment) -> list[str]:
    """What is unusual about a place, as it would be typed."""
    facts = [f"{place.setback} setback"] if place.setback else []
    for word, difficulty in (("crowd", place.crowd), ("gate", place.equipment)):
        if difficulty != USUAL_DIFFICULTY:
            facts.append(f"no {word}" if difficulty is None else f"{word} {difficulty}")
    return [*facts, *map(title, place.skill)]


def _with_commas(line: str) -> str:
    """A line whose facts follow commas, though they were typed in brackets or after a space."""

    def opened(bracket: re.Match[str]) -> str:
        has_facts = re.search("setback|crowd|gate", bracket[1], re.I) or find_word(
            bracket[1], SKILLS
        )
        return f", {bracket[1]}" if has_facts else bracket[0]

    line = re.sub(r"\(([^()]*)\)?", opened, line)
    line = re.sub(r"\s+and\s+(?=\d\s*setback|no |crowd|gate)", ", ", line)
    return _FACT_WITHOUT_COMMA.sub(", ", line)


def _look_of(name: str) -> Landscape:
    """The backdrop that a word of the name suggests, or else a street."""
    words = name.lower().split()
    for look, beginnings in _LOOKS.items():
        if any(word.startswith(tuple(beginnings.split())) for word in words):
            return look
    return Landscape.STREET
