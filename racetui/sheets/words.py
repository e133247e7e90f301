"""Matching the words that people type to the words that the program knows."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

_BRITISH = {"behavior": "behaviour", "armor": "armour", "color": "colour", "tire": "tyre"}
_UNPRINTABLE = ("Cc", "Cs", "Zl", "Zp")
_REORDERING = re.compile("[\u202a-\u202e\u2066-\u2069]")


def slug(text: str) -> str:
    """The id for a name: "Twin 50's" is `twin-50s`."""
    plain = re.sub("['’`]", "", unicodedata.normalize("NFKC", text).casefold())
    return "-".join(re.findall(r"[^\W_]+", plain))


def _bare(text: str) -> str:
    bare = slug(text).replace("-", "")
    for american, british in _BRITISH.items():
        bare = bare.replace(american, british)
    return bare


def find_word(typed: str, known: Iterable[str]) -> str | None:
    """The known word that `typed` is, whatever its case, punctuation, spacing or spelling."""
    words = list(known)
    if typed in words:
        return words[words.index(typed)]
    bare = _bare(typed)
    return next((word for word in words if _bare(word) == bare), None)


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    """A sentence to follow a complaint: the nearest known word, or else what is known."""
    words = {_bare(word): word for word in known}
    if nearest := get_close_matches(_bare(typed), words, n=1, cutoff=0.6):
        return f'Did you mean "{words[nearest[0]]}"?'
    shown = list(words.values())
    more = ", ..." if len(shown) > 12 else ""
    return f"Expected one of: {', '.join(shown[:12])}{more}." if shown else ""


def printable(text: str) -> str:
    """`text` with nothing left in it that a terminal would obey."""
    if text.isprintable():
        return text
    text = _REORDERING.sub("", text)
    return "".join(" " if unicodedata.category(c) in _UNPRINTABLE else c for c in text)
