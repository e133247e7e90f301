"""Reading a typed list of people, such as `Ann 12 and Bo` or `4 guards ggg, Captain 15 yyg`.

What has one meaning is read, in whatever order it comes. Anything else is refused with its cause,
and never becomes part of a name. A name in quotes is taken as it stands.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from racetui.engine.lineup import LARGEST_GROUP, SetupError
from racetui.games.three_roll.schema.pools import read_skill_pool
from racetui.schema import printable, slug

_LONGEST_NAME = 57
"""A name has at most 60 letters, and may yet be given a number."""

_QUOTED = r'["“][^"“”]*["”]'
_KEPT_WHOLE = rf"{_QUOTED}|\([^)]*\)?"
_AND = r"(?:^| )(?:and|&|\+)(?: |$)"
_WORD = re.compile(rf"{_QUOTED}|\*\s*\d+|[(:=]?[^\s*(:=]+:?|\*")
_PUNCTUATION = "()[]:=,."

_NUMBER_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COUNT_BEFORE = re.compile(
    rf"(?P<digits>[0-9]+)(?:\s*[xX×*]?\s+|(?=[a-z]{{4}}))|(?P<word>(?i:{'|'.join(_NUMBER_WORDS)}))\s+"
)
_COUNT_AFTER = re.compile(r"[x×*]\s*([0-9]+)")
_NUMBER = re.compile("[0-9]+")
_DICE = re.compile(r"(?:[0-9]?[ygbrpk])+|-[0-9]*k", re.IGNORECASE)
_LABELS = ("strain", "threshold", "wounds", "score", "pool")
"""Words that only say what the number or the dice beside them are."""

_NEMESIS = "nemesis"

_PLURALS = (
    ("ies", "y"),
    ("lves", "lf"),
    ("ieves", "ief"),
    ("sses", "ss"),
    ("ches", "ch"),
    ("xes", "x"),
    ("ss", "ss"),
    ("s", ""),
    ("men", "man"),
)


@dataclass(frozen=True, slots=True)
class Typed:
    """One entry of a list. `number` is a threshold or a score. What was left out is empty or 0.

    A group's `name` is one member's, and `plural` is the name as it was typed.
    """

    name: str
    count: int = 0
    pool: str = ""
    number: int = 0
    is_nemesis: bool = False
    plural: str = field(default="", compare=False)


def entries(line: str) -> list[str]:
    """The parts of a line between its commas, leaving alone any inside brackets or quotes."""
    return _split(" ".join(printable(line).split()), "[,;]")


def people(line: str, is_known: Callable[[str], object]) -> list[str]:
    """The entries of a list of people, which "and" also separates unless it is in a known name."""
    return [
        person
        for entry in entries(line)
        for person in ([entry] if is_known(entry) else _split(entry, _AND))
    ]


def as_entry(name: str) -> str:
    """A name as it must be typed to be read whole."""
    return name if _split(name, f"[,;]|{_AND}") == [name] else f'"{name}"'


def read_entry(entry: str) -> Typed:
    """A name, with perhaps a count, a pool and a number. Raises `SetupError`."""
    counts, rest = _count_before(entry)
    words = _WORD.findall(rest)
    end_of_name = next((i for i in range(len(words)) if _is_fact(words, i)), len(words))
    name = _name(words[:end_of_name], entry)
    numbers, dice = [], []
    for word in filter(None, (each.strip(_PUNCTUATION) for each in words[end_of_name:])):
        if times := _COUNT_AFTER.fullmatch(word):
            counts.append(int(times[1]))
        elif _NUMBER.fullmatch(word):
            numbers.append(int(word))
        elif _DICE.fullmatch(word):
            dice.append(word)
        elif word.lower() not in (*_LABELS, _NEMESIS):
            raise SetupError(_stray(word, name))
    if len(numbers) > 1 or len(counts) > 1:
        raise SetupError(f"{name} has a number too many. If it is in the name, put that in quotes.")
    if counts and not 1 <= counts[0] <= LARGEST_GROUP:
        raise SetupError(f"A group has 1 to {LARGEST_GROUP} members, not {counts[0]}.")
    if numbers == [0]:
        raise SetupError(f"The number after {name} cannot be 0.")
    try:
        pool = read_skill_pool(" ".join(dice)) if dice else ""
    except ValueError as error:
        raise SetupError(f"{name}: {error}") from None
    count, number = sum(counts), sum(numbers)
    plural = name if count > 1 else ""
    name = _singular(plural) or name
    is_nemesis = _NEMESIS in (each.strip(_PUNCTUATION).lower() for each in words[end_of_name:])
    return Typed(name.title() if name.islower() else name, count, pool, number, is_nemesis, plural)


def _split(text: str, separator: str) -> list[str]:
    marked = re.sub(f"({_KEPT_WHOLE})|{separator}", lambda m: m[1] or "\n", text, flags=re.I)
    return [part.strip() for part in marked.split("\n") if part.strip()]


def _count_before(entry: str) -> tuple[list[int], str]:
    """The count that an entry begins with, if any, and the rest of it."""
    match = _COUNT_BEFORE.match(entry)
    if match is None:
        return [], entry
    rest = entry[match.end() :]
    if match["digits"]:
        return [int(match["digits"])], rest
    # "four guards" are four, but Seven of Nine is one.
    is_plural = any(_singular(word) != word for word in rest.split())
    return ([_NUMBER_WORDS.index(match["word"].lower()) + 2], rest) if is_plural else ([], entry)


def _is_fact(words: list[str], index: int) -> bool:
    """Whether a word is a number, dice or a label for either, and so is where a name ends."""
    word = words[index].strip(_PUNCTUATION)
    if word == _NEMESIS:
        return index > 0
    if word.lower() in _LABELS:
        return 0 < index < len(words) - 1 and _is_fact(words, index + 1)
    if _DICE.fullmatch(word):
        # Gry, and the initial in "Ann G", are names.
        is_name = word.istitle() and word.isalpha() and not re.fullmatch("[YG][yg]+", word)
        return index > 0 and not is_name and bool(re.search("[yg]|pp|^-", word, re.IGNORECASE))
    has_letters = any(each.isalpha() for each in word)
    return bool(_COUNT_AFTER.fullmatch(word) or (re.search(r"\d", word) and not has_letters))


def _name(words: list[str], entry: str) -> str:
    name = " ".join(words).rstrip(" :=-–([")
    if re.fullmatch(_QUOTED, name):
        name = name[1:-1].strip()
    if not slug(name) or name.isdecimal():
        raise SetupError(f'"{entry[:30]}" needs a name.')
    if len(name) > _LONGEST_NAME:
        raise SetupError(f'"{name[:20]}…" is too long for a name. Put a comma between people.')
    return name


def _stray(word: str, name: str) -> str:
    """Why a word cannot follow a person's number or dice."""
    if any(each.isalpha() for each in word):
        return f'"{word[:20]}" after {name} is not a number or dice. Put a comma between people.'
    return f'"{word[:20]}" after {name} is not a whole number above 0.'


def _singular(name: str) -> str:
    for plural, singular in _PLURALS:
        if name.lower().endswith(plural) and len(name) > len(plural):
            return name[: -len(plural)] + singular
    return name
