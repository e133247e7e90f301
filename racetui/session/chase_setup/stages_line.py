"""Reading a typed map, such as `Street, Roofs (climbing) | Sewer, Docks`, or a zone's tiles.

What has one meaning is read. Anything else is refused with its cause and the stage's name.
"""

import re
from dataclasses import dataclass, field
from difflib import get_close_matches

from racetui.engine.lineup import SetupError
from racetui.games.staged.schema.models import FIGHTING, MOST_TARGET, RUNNING, Going, Scenery
from racetui.games.three_roll.schema.skills import SKILLS
from racetui.schema import find_word, printable, slug

COMMON_SKILLS = (
    *(RUNNING, FIGHTING, "climbing", "swimming", "dodging", "jumping", "hiding", "sneaking"),
    *("driving", "riding", "piloting", "navigating", "stunts", "acrobatics", *SKILLS),
)
"""The skills that are known by their names alone. Any other is typed as `skill lockpicking`."""

HIDDEN, ONE_WAY, SAFE, OPEN, BLOCKED, ROUGH = (
    "hidden",
    "one way",
    "safe",
    "open",
    "blocked",
    "rough",
)
_STAGE_MARKS = (HIDDEN, ONE_WAY, SAFE, OPEN, Going.EASY.value, Going.HARD.value)
_TILE_MARKS = (HIDDEN, OPEN, BLOCKED, ROUGH)

_LONGEST_NAME = 50
_NEXT = r",|-*>|→|\bthen\b"
_FORK = r"[|/]|\bor\b"
_QUOTED = r'["“]([^"“”]*)["”]'
_SQUARE = r"\b[A-Za-z][0-9]{1,2}\b"
_FACT = re.compile(r"skill[ :=]+[^,;0-9]+|one[ -]?way|[^\s,;:=]+", re.IGNORECASE)
_SCENERY = {
    Scenery.STREET: "street alley lane road square bridge",
    Scenery.CROWD: "market crowd bazaar fair",
    Scenery.ROOFS: "roof",
    Scenery.INDOORS: "hall house kitchen tavern cellar warehouse crate",
    Scenery.WATER: "river canal dock harbour harbor lake sewer pond",
    Scenery.WOODS: "wood forest jungle garden park hedge",
    Scenery.ROCK: "cave cliff mine tunnel quarry rough rubble",
    Scenery.SAND: "beach desert dune",
}


@dataclass(slots=True)
class TypedStage:
    """A stage as it was typed. `marks` are words such as "hidden". `at` is a tile's square."""

    name: str
    skill: str = ""
    target: int | None = None
    marks: list[str] = field(default_factory=list)
    at: str = ""

    @property
    def scenery(self) -> Scenery:
        """The scenery that its name suggests."""
        for scenery, beginnings in _SCENERY.items():
            if any(
                word.startswith(tuple(beginnings.split())) for word in self.name.lower().split()
            ):
                return scenery
        return Scenery.ROCK if self.at and OPEN not in self.marks else Scenery.PLAIN


Route = list[list[TypedStage]]
"""Stages in order. Each inner list holds those that lie side by side, as at a fork."""


def read_routes(line: str) -> list[Route]:
    """The main route, and any that branch off it: those follow a `;` and begin at a known stage."""
    routes: list[Route] = []
    for part in _split(line, ";"):
        forks = (_split(step, _FORK) for step in _split(part, _NEXT))
        route = [[_stage(each, _STAGE_MARKS) for each in fork] for fork in forks if fork]
        known = [stage.name for each in routes for step in each for stage in step]
        if route and (not routes or find_word(route[0][0].name, known)):
            routes.append(route)
        elif route:
            routes[-1] += route
    return routes


def read_tiles(line: str) -> list[TypedStage]:
    """The tiles of a zone that are not plain open ground, as in `B2 Crates, C1 C2 blocked`."""
    tiles = []
    for entry in _split(line, "[,;]"):
        squares = [each.upper() for each in re.findall(_SQUARE, entry)]
        if not squares:
            raise SetupError(f'"{entry[:30]}" needs its square, as in B2 rough or C1 blocked.')
        words = " ".join(re.sub(rf"{_SQUARE}|\band\b", "", entry).split())
        for square in squares:
            tile = _stage(f"{square} {words}", _TILE_MARKS)
            name = tile.name if tile.name != square or OPEN in tile.marks else f"{square} Rough"
            tiles.append(TypedStage(name, tile.skill, tile.target, tile.marks, square))
    return tiles


def _split(text: str, separator: str) -> list[str]:
    """The parts of a line, leaving alone whatever is inside brackets or quotes."""
    text = " ".join(printable(text).translate(str.maketrans("[]{}", "()()")).split())
    if re.sub(r"[^()]", "", text).replace("()", ""):
        start = re.sub(r"^(?:[^()]*(?:\([^()]*\))?[,;|] *)*", "", text)
        raise SetupError(f'A bracket is missing in "{start[:30]}".')
    kept = rf'(\([^)]*\)|["“][^"“”]*["”])|{separator}'
    marked = re.sub(kept, lambda match: match[1] or "\n", text, flags=re.IGNORECASE)
    return [part.strip() for part in marked.split("\n") if part.strip()]


def _stage(entry: str, marks: tuple[str, ...]) -> TypedStage:
    """A name, and then in brackets perhaps a skill, a target and any of `marks`."""
    name, _, rest = entry.partition("(")
    name, facts = _without_facts(name.strip(), marks)
    if not slug(name):
        raise SetupError(f'"{entry[:30]}" needs a name, as in Rooftops (climbing, 10).')
    if len(name) > _LONGEST_NAME:
        raise SetupError(f'"{name[:20]}…" is too long for a name. Put a comma between stages.')
    if stray := re.sub(r"\([^)]*\)", "", f"({rest}").strip() if rest else "":
        raise SetupError(f'{name}: "{stray[:20]}" follows the brackets. Put a comma before it.')
    stage = TypedStage(name.title() if name.islower() else name)
    for fact in facts + _FACT.findall(re.sub("[()]", ",", rest)):
        _take_fact(stage, fact.strip(), marks)
    return stage


def _without_facts(name: str, marks: tuple[str, ...]) -> tuple[str, list[str]]:
    """A name, and the marks and skills at its end that were typed with no brackets."""
    if quoted := re.fullmatch(_QUOTED, name):
        return quoted[1].strip(), []
    first, _, last = name.rpartition(" ")
    is_mark = last.lower() in (HIDDEN, BLOCKED, ROUGH) or (last in marks and first.istitle())
    is_slip = last.islower() and get_close_matches(last, [HIDDEN, BLOCKED], cutoff=0.85)
    if first and (is_mark or is_slip or last in COMMON_SKILLS):
        name, facts = _without_facts(first.rstrip(" :-"), marks)
        return name, [*facts, last]
    return name, []


def _take_fact(stage: TypedStage, fact: str, marks: tuple[str, ...]) -> None:
    if mark := find_word(fact, marks):
        stage.marks.append(mark)
        if {Going.EASY, Going.HARD} <= set(stage.marks):
            raise SetupError(f"{stage.name} cannot be both easy and hard.")
    elif re.search(r"\d", fact):
        if not (fact.isascii() and fact.isdecimal() and 1 <= int(fact) <= MOST_TARGET):
            raise SetupError(f'{stage.name}: a target is 1 to {MOST_TARGET}, not "{fact[:20]}".')
        if stage.target:
            raise SetupError(f"{stage.name} has two targets, {stage.target} and {fact}.")
        stage.target = int(fact)
    elif not find_word(fact, ("target", "going", "and")):
        skill = _skill(stage.name, fact, marks)
        if stage.skill:
            raise SetupError(f"{stage.name} has two skills, {stage.skill} and {skill}.")
        stage.skill = skill


def _skill(name: str, fact: str, marks: tuple[str, ...]) -> str:
    """The skill that a word names. One that is not known must end in -ing, or be called a skill."""
    if (named := re.fullmatch("skill[ :=]+(.+)", fact, re.IGNORECASE)) and slug(named[1]):
        return slug(named[1])
    if known := find_word(fact, COMMON_SKILLS):
        return known
    word = fact[:20].lower()
    if close := get_close_matches(word, [*marks, *COMMON_SKILLS], n=1, cutoff=0.8):
        advice = f'Did you mean "{close[0]}"?'
    elif word.endswith("ing"):
        return slug(fact)
    else:
        advice = f'Use {", ".join(marks)} or "skill {word}".'
    raise SetupError(f'{name}: "{fact[:20]}" is not known. {advice}')
