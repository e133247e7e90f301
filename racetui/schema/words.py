"""Matching the words that people type to the words that the program knows."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

_BRITISH = {"behavior": "behaviour", "armor": "armour", "color": "colour", "tire": "tyre"}
_MOST_LISTED = 14
_UNPRINTABLE = ("Cc", "Cs", "Zl", "Zp")
_ACCENTS = re.compile("[\u0300-\u036f]")
_REORDERING = re.compile("[\u202a-\u202e\u2066-\u2069]")


def slug(text: str) -> str:
    """The id for a name: "Twin 50's" is `twin-50s`."""
    plain = re.sub("['’`]", "", unicodedata.normalize("NFKC", text).casefold())
    return "-".join(re.findall(r"[^\W_]+", plain))


def folded(text: str) -> str:
    """`text` without its case or accents, for a search: "Zoé" is `zoe`."""
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold()


@lru_cache(maxsize=4096)
def bare(text: str) -> str:
    """What is left of a word without its case, accents, punctuation, spacing or dialect."""
    letters = slug(folded(text)).replace("-", "")
    for american, british in _BRITISH.items():
        letters = letters.replace(american, british)
    return letters


def find_word(typed: str, known: Iterable[str]) -> str | None:
    """The known word that `typed` is, whatever its case, punctuation, spacing or spelling."""
    words = list(known)
    if typed in words:
        return words[words.index(typed)]
    wanted = bare(typed)
    return next((word for word in words if bare(word) == wanted), None) if wanted else None


def nearest_word(typed: str, known: Iterable[str]) -> str | None:
    """The known word that `typed` misspells or is part of, as "nails" is of "box-of-nails"."""
    wanted, words = bare(typed[:80]), {bare(word): word for word in known}
    close = get_close_matches(wanted, words, n=1, cutoff=0.6)
    longer = [word for word in words if len(wanted) > 2 and wanted in word]
    return next((words[word] for word in close + longer), None)


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    """A sentence to follow a complaint: the nearest known word, or else what is known."""
    words = list(dict.fromkeys(known))
    if nearest := nearest_word(typed, words):
        return f'Did you mean "{nearest}"?'
    more = f" and {len(words) - _MOST_LISTED} more" if len(words) > _MOST_LISTED else ""
    return f"Expected one of: {', '.join(words[:_MOST_LISTED])}{more}." if words else ""


def printable(text: str) -> str:
    """`text` without control characters, which a terminal would obey."""
    if text.isprintable():
        return text
    text = _REORDERING.sub("", text)
    return "".join(" " if unicodedata.category(c) in _UNPRINTABLE else c for c in text)
