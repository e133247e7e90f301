"""What only a TOML file's text can tell, since the parser drops it: comments and spellings."""

import re
import tomllib
from typing import Any

from racetui.schema.fields import SpeltNumber

TOKEN = re.compile(
    r'"""(?:[^\\]|\\.)*?"{3,5}'
    r"|'''.*?'{3,5}"
    r'|"(?:[^"\\\n]|\\.)*+"'
    r"|'[^'\n]*+'"
    r"""|\#[^\n]*+|[0-9][0-9-]{9} [0-9][^\s,\]}]*+|[^\s"'\#\[\]{},=]++|\n|\S""",
    re.S,
)
"""A string, a comment, a date, a bare word, a line's end or one mark."""

_NOT_PLAIN_DIGITS = re.compile(r"(?<!\w)(?:0[xob]\w++|\+[0-9_]++|-?[0-9]++_[0-9_]++|-0(?![0-9]))")


def without_comments(text: str) -> str:
    return TOKEN.sub(lambda token: "" if token[0].startswith("#") else token[0], text)


def with_spellings(text: str, data: dict[str, Any]) -> dict[str, Any]:
    """A text's data, in which a number such as `0x1F` or `+5` remembers how it was typed."""
    if not _NOT_PLAIN_DIGITS.search(text):
        return data
    quoted = TOKEN.sub(
        lambda token: f'"{token[0]}"' if _NOT_PLAIN_DIGITS.fullmatch(token[0]) else token[0], text
    )
    spelt: dict[str, Any] = _merged(data, tomllib.loads(quoted))
    return spelt


def _merged(value: Any, quoted: Any) -> Any:
    if isinstance(value, dict):
        return {key: _merged(each, quoted[key]) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_merged, value, quoted))
    if isinstance(value, int) and isinstance(quoted, str):
        value = SpeltNumber(value)
        value.spelling = quoted
    return value
