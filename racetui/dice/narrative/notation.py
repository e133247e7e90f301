"""The parser for typed pools: `yygpp`, `2y 1g 2d 2sb`, `2da+1dc`, `2 yellow, 1 success`.

A pool is split into terms, each a count and a name. A name is looked up whole. Only one that is
made of nothing but the dice's letters is read as one die for each letter. A term
such as `-1k` removes setback dice, as a talent does.
"""

import re
from collections import Counter
from dataclasses import dataclass

from racetui.dice.narrative.dice import DESPAIR, KINDS, TRIUMPH, Dice, Edge, Symbols
from racetui.dice.narrative.full_pool import FullPool

MAX_DICE = 40
_MAX_LENGTH = 400

_NAMES = {
    "yellow": "y yellow proficiency proficiencies pro prof",
    "green": "g a green ability abilities abil",
    "blue": "b blue boost boo",
    "red": "r c red challenge chal",
    "purple": "d purple difficulty difficulties dif diff",
    "black": "k s black setback blk sb",
    "force": "w white force",
    "success": "* success successes suc",
    "advantage": "v advantage adv",
    "triumph": "! triumph tri",
    "failure": "- failure fail",
    "threat": "t threat thr",
    "despair": "$ despair des",
    "light": "l light lightside lightpip",
    "dark": "n dark darkside darkpip",
    "ability upgrade": "ua",
    "difficulty upgrade": "ud",
}
"""Each thing that a pool can hold, with its names. The meaning of `p` is settled for each pool."""

_MEANINGS = {name: meaning for meaning, names in _NAMES.items() for name in names.split()}
_MEANINGS |= {f"{name}s": meaning for name, meaning in _MEANINGS.items() if len(name) > 2}
_FOUNDRY = {
    "dp": "yellow",
    "da": "green",
    "db": "blue",
    "dc": "red",
    "di": "purple",
    "dd": "purple",
    "ds": "black",
    "df": "force",
}
_SYMBOLS = {
    "success": "S",
    "advantage": "A",
    "failure": "F",
    "threat": "T",
    "triumph": TRIUMPH,
    "despair": DESPAIR,
}
_COLOUR_LETTERS = frozenset("ygrkw")
_INITIALS = frozenset("acds")
_DICE_LETTERS = _COLOUR_LETTERS | _INITIALS | {"b", "p"}
_KEY = "y yellow, g green, b blue, r red, p purple, k black and w white"

_COMMAND = re.compile(r"^\s*(?:\[\[)?[/!](?:roll|r)\b|\]\]\s*$")
_FILLER = re.compile(r"\b(?:and|plus|with)\b|(?<=[a-z])\s+dic?e\b")
_REMOVAL = re.compile(
    r"""(?<![0-9]) [-−–] \s* (?P<count>[0-9]+) \s* (?:k|s|sb|ds|blk|blacks?|setbacks?) \b
        | (?<=\s) -k \b""",
    re.VERBOSE,
)
_SIDE, _GRADE = "(?:ability|difficulty)", "(?:up|down)grade"
_TERM = re.compile(
    rf"""(?P<before>[\s,+]*) (?P<count>[0-9]*) (?P<gap>\s*) (?P<name>
        (?:{_SIDE}[\s-]+)? {_GRADE}s? (?:[\s-]+{_SIDE})? (?![^\W\d]) | [^\W\d]+ | [^\s,+] )""",
    re.VERBOSE,
)


class PoolError(ValueError):
    """What was typed is not a pool. The message says why."""


class AmbiguousPoolError(PoolError):
    """A pool has `p` beside initials, so it may mean purple or proficiency."""


@dataclass(frozen=True, slots=True, eq=False)
class _Term:
    """A name with the number before it, if any. `is_joined` if no separator comes before both."""

    text: str
    count: int | None
    name: str
    is_joined: bool

    @property
    def is_letters(self) -> bool:
        return set(self.name) <= _DICE_LETTERS and (
            len(self.name) == 1 or self.name not in _MEANINGS
        )


def read_full_pool(typed: str, p_is_proficiency: bool | None = None) -> FullPool:
    """All that `typed` names, with its upgrades applied. `p_is_proficiency` says what `p` is."""
    pool = _read(typed, p_is_proficiency)
    return pool._replace(dice=pool.dice.thrown())


def read_pool(typed: str, p_is_proficiency: bool | None = None) -> Dice:
    """The dice that `typed` names, as a part of a check that has no Force dice or symbols.

    If it removes more setback dice than it has, the rest are to come off the check's other parts.
    """
    pool = _read(typed, p_is_proficiency)
    if pool != FullPool(pool.dice):
        raise PoolError("This pool cannot have Force dice or added symbols.")
    return pool.dice


def _read(typed: str, p_is_proficiency: bool | None) -> FullPool:
    if len(typed) > _MAX_LENGTH:
        raise PoolError(f"A pool has at most {MAX_DICE} dice.")
    text = _FILLER.sub(" ", _COMMAND.sub("", typed.lower()))
    removed = sum(int(each["count"] or 1) for each in _REMOVAL.finditer(text))
    if removed > MAX_DICE:
        raise PoolError(f"At most {MAX_DICE} setback dice can be removed.")
    terms = _split(_REMOVAL.sub(" ", text).rstrip())
    counts = Counter[str]()
    letters: set[str] = set()
    for term in terms:
        count = 1 if term.count is None else term.count
        if _is_foundry(term, terms):
            counts[_FOUNDRY[term.name]] += count
            letters.add("d")
        elif term.is_letters:
            _check_letters(term, is_last=term is terms[-1])
            letters.update(term.name)
            first, *others = (_MEANINGS.get(letter, letter) for letter in term.name)
            counts[first] += count
            counts.update(others)
        else:
            counts[_meaning(term, terms)] += count
    if p_is_proficiency is None and "p" in letters and letters & _INITIALS:
        raise AmbiguousPoolError("Beside a, c, d or s, p may mean proficiency or purple.")
    counts["yellow" if p_is_proficiency else "purple"] += counts.pop("p", 0)
    pool = _pool_of(counts)
    return pool._replace(dice=pool.dice.plus(Dice(black=-removed)))


def _split(text: str) -> list[_Term]:
    terms: list[_Term] = []
    for match in _TERM.finditer(text):
        is_joined = bool(terms) and not match["before"]
        is_count_after = is_joined and match["count"] and match["gap"] and terms[-1].count is None
        if match["name"].isdigit() or is_count_after:
            raise PoolError("A number goes before the letter of its die, as in 2y 1g 2p.")
        count = int(match["count"]) if match["count"] else None
        terms.append(
            _Term(text[match.start("count") : match.end()], count, match["name"], is_joined)
        )
    if not terms:
        raise PoolError(f"A pool needs dice, such as yygpp. The letters are {_KEY}.")
    return terms


def _is_foundry(term: _Term, terms: list[_Term]) -> bool:
    """Whether a term is one of Foundry's. `2da` is, but `da` among initials is two dice."""
    if term.name not in _FOUNDRY:
        return False
    if not term.is_letters:
        return True
    other_letters = {
        letter
        for each in terms
        if each.is_letters and each.name not in _FOUNDRY
        for letter in each.name
    }
    # Only old versions of Foundry wrote dd, so that alone is no sign of a formula.
    is_formula = any(
        each.name in _FOUNDRY and each.name != "dd" and (each.count or not each.is_letters)
        for each in terms
    )
    if term.count is None:
        if not is_formula and (other_letters or term.name == "dd"):
            return False
        if is_formula and not other_letters and term.name != "dd":
            return True
    elif term.is_joined and other_letters:
        return False
    elif is_formula and not other_letters & _INITIALS:
        return True
    count = 1 if term.count is None else term.count
    raise PoolError(
        f"{term.text!r} could be Foundry's {count} {_FOUNDRY[term.name]}, or the initials "
        f"{count}d 1{term.name[1]}. Type one of those."
    )


def _check_letters(term: _Term, is_last: bool) -> None:
    """Refuses letters that are more likely to be a word, or a term of a dice formula."""
    name = term.name
    if name == "add" and not is_last:
        raise PoolError(
            "'add' could be a word, or the initials 1a 2d. Leave it out, or type those."
        )
    if term.count is not None and re.fullmatch("d[ygrkw]", name):
        raise PoolError(
            f"{term.text!r} could be {term.count}{name[1]}, or {term.count}d 1{name[1]}."
        )
    if len(name) > 1 and _INITIALS & set(name):
        # Such as "gray" and "cards": two notations, out of the order in which pools are written.
        is_jumbled = _COLOUR_LETTERS & set(name) and re.search("[rcdksw].*[yga]", name)
        if " " in term.text or (is_jumbled and not re.search(r"(.)\1", name)):
            raise _unknown(term)


def _meaning(term: _Term, terms: list[_Term]) -> str:
    name = term.name
    if grade := re.search(_GRADE, name):
        sides = re.findall(_SIDE, name)
        if len(sides) == 1:
            return f"{sides[0]} {grade[0]}"
        if not sides and term is terms[-1]:
            return grade[0]
        raise _which_side(grade[0])
    if name == "f":
        raise PoolError("'f' could be a Force die or a Failure. Type force or failure.")
    if name == "sb" and term.count is None:
        raise PoolError("'sb' could be one setback, or setback and boost. Type 1sb, or 1s 1b.")
    if name not in _MEANINGS:
        raise _unknown(term)
    if not name.isalpha():
        # A mark such as * is a symbol only where it cannot be arithmetic, as it is in 2*y.
        following = terms[terms.index(term) + 1 :]
        is_attached = " " not in term.text and (term.count is not None or name != "-")
        is_before_die = following and following[0].is_joined and following[0].name.isalpha()
        if not is_attached or is_before_die or not (term.count is not None or term.is_joined):
            raise PoolError(
                f"{name!r} is not a die. For an added symbol, type 1 {_MEANINGS[name]}."
            )
    return _MEANINGS[name]


def _unknown(term: _Term) -> PoolError:
    return PoolError(f"{term.name[:40]!r} is not a die or a symbol. The letters are {_KEY}.")


def _which_side(grade: str) -> PoolError:
    return PoolError(
        f"{grade!r} could be for either side. Type 1 ability {grade} or 1 difficulty {grade}."
    )


def _pool_of(counts: Counter[str]) -> FullPool:
    if max(counts.values()) > MAX_DICE:
        raise PoolError(f"A pool has at most {MAX_DICE} dice, symbols or upgrades of a kind.")
    dice = Dice(*(counts[kind.colour] for kind in KINDS))
    has_ability, has_difficulty = dice.yellow + dice.green > 0, dice.red + dice.purple > 0
    for grade in ("upgrade", "downgrade"):
        if counts[grade] and has_ability == has_difficulty:
            raise _which_side(grade)
        counts[f"{'ability' if has_ability else 'difficulty'} {grade}"] += counts[grade]
    dice = dice.given(Edge(upgrades=counts["ability upgrade"], harder=counts["difficulty upgrade"]))
    easier = min(dice.red, counts["difficulty downgrade"])
    weaker = min(dice.yellow, counts["ability downgrade"])
    dice = dice.plus(Dice(yellow=-weaker, green=weaker, red=-easier, purple=easier))
    if sum(dice) + counts["force"] > MAX_DICE:
        raise PoolError(f"A pool has at most {MAX_DICE} dice.")
    added = Symbols.of("".join(letter * counts[name] for name, letter in _SYMBOLS.items()))
    return FullPool(dice, added, counts["force"], counts["light"], counts["dark"])
