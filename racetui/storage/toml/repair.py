"""Parsing hand-typed TOML: syntax mistakes with one meaning are repaired, the rest explained."""

import re
import tomllib
from typing import Any

from racetui.storage.errors import Mistake

MOST_SYNTAX_MISTAKES = 10
LONGEST_LINE = 2000
LONGEST_TO_SEARCH = 50_000
"""Nobody types a longer text, so it is not mended, and only its first mistake is reported."""

# What word processors and web pages put in place of quotes, spaces and minus signs.
_SPACES = str.maketrans("\u00a0\u2009\u202f\u3000−–", "    --", "\u200b\ufeff")
_CURLY = r"""[“”„]([^“”"]*)[“”"]|‘(.*?)’(?!\w)"""
_PIECES = r"""("(?:[^"\\]|\\.)*"|'[^']*'(?!\w)|[“”„][^“”"]*[“”"]|‘.*?’(?!\w)|\#.*)"""
_CODE_FENCE = r"\s*```\w*\s*"
_HEADER = r"\s*\[\[?([\w'’ .-]+)\]\]?\s*(?:#.*)?"
_PAIR = r"""(\s*)([^\W_][\w'’ -]*?)\s*[=:]\s*(.*?)(\s+\#(?![0-9])[^"]*|\s*)"""
_WORDS = r"""(?![0-9]+(?:\.[0-9]+)?$)[^\W_](?:[^"\#=\[\]{}\\]|\#[0-9])*"""
_LISTED_WORD = r"(?<=[\[,=])(\s*)([^\W\d_][\w'’ -]*?)(?=\s*[,\]}])"
_PARSER_PLACE = r"(?s)(.*) \(at (?:line (\d+), column \d+|end of document)\)"

_ADVICE = {
    "overwrite|twice|Duplicate|immutable|redefine": "this is given twice",
    "Unescaped|Invalid hex|Escaped char": "a \\ is special here: use / or 'single quotes'",
    r"Illegal character '\\n'|Unterminated|Expected \"'": "a closing quote is missing",
    "Unclosed array": "a comma or the closing ] is missing",
    "Unclosed inline|Invalid initial": "a { table } needs commas, its } and only one line",
    "Expected '='|Invalid statement": "expected key = value, a [table] or a # comment",
    "Expected ']": "a table's name needs its closing bracket",
    "Invalid value": "a value is missing, or is text with no quotes, or a ] is missing",
    "Expected newline": "there is more after the value; text needs quotes, and a list [brackets]",
}


class UnparsableError(ValueError):
    """A text is not TOML. `rest` is the text without its bad lines, if that much parses."""

    def __init__(self, mistakes: list[Mistake], rest: str | None) -> None:
        self.mistakes, self.rest = mistakes, rest


def parse(text: str) -> tuple[str, dict[str, Any]]:
    """The text, mended if it had to be, and its data. No line is ever added or removed."""
    try:
        return text, tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        lines = _mended(text) if len(text) <= LONGEST_TO_SEARCH else text.split("\n")
    mended = "\n".join(lines)
    try:
        return mended, tomllib.loads(mended)
    except tomllib.TOMLDecodeError:
        raise _explained(lines, text.split("\n")) from None


def _error_in(text: str) -> tomllib.TOMLDecodeError | None:
    try:
        tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        return error
    return None


def _mended(text: str) -> list[str]:
    lines, long_quote = text.split("\n"), ""
    for index, line in enumerate(lines):
        if long_quote:
            if long_quote in line:
                long_quote = ""
            continue
        long_quote = next((quote for quote in ('"""', "'''") if line.count(quote) == 1), "")
        if not long_quote and len(line) <= LONGEST_LINE:
            lines[index] = _mend(line)
    return lines


def _mend(line: str) -> str:
    if re.fullmatch(_CODE_FENCE, line):
        return ""
    pieces = re.split(_PIECES, line)
    pieces[::2] = [outside.translate(_SPACES) for outside in pieces[::2]]
    pieces[1::2] = [_straightened(quoted) for quoted in pieces[1::2]]
    if header := re.fullmatch(_HEADER, plain := "".join(pieces)):
        keys = ".".join(_key(part.strip()) for part in header[1].split("."))
        return plain.replace(header[1], keys, 1)
    if "=" in pieces[0] and pieces[0].partition("=")[2].lstrip().startswith(("[", "{")):
        pieces[::2] = [re.sub(_LISTED_WORD, lambda w: w[1] + _value(w[2]), p) for p in pieces[::2]]
    if pair := re.fullmatch(_PAIR, plain := "".join(pieces)):
        indent, key, value, comment = pair.groups()
        if _error_in(plain):
            return f"{indent}{_key(key)} = {_value(value)}{comment}"
    return plain


def _straightened(quoted: str) -> str:
    curly = re.fullmatch(_CURLY, quoted)
    return f'"{curly[1] or curly[2] or ""}"' if curly else quoted


def _key(typed: str) -> str:
    return typed if re.fullmatch("[A-Za-z0-9_-]*|'.*'", typed) else f'"{typed}"'


def _value(typed: str) -> str:
    """Repairs one value: words get their quotes, and `True` its case.

    `007` is quoted too, so that it stays a name where text is wanted and is 7 where a number is.
    """
    if typed.lower() in ("true", "false"):
        return typed.lower()
    if re.fullmatch("0[0-9]+", typed):
        return f'"{typed}"'
    return f'"{typed}"' if re.fullmatch(_WORDS, typed) and _error_in(f"key = {typed}") else typed


def _explained(lines: list[str], typed: list[str]) -> UnparsableError:
    """The syntax mistakes of a text, found by taking out one bad statement at a time."""
    mistakes: list[Mistake] = []
    while error := _error_in(text := "\n".join(lines)):
        found = re.fullmatch(_PARSER_PLACE, str(error))
        last = int(found[2]) - 1 if found and found[2] else len(text.rstrip().split("\n")) - 1
        is_short = len(text) <= LONGEST_TO_SEARCH
        first = _statement_start(lines, last) if is_short else last
        opens_a_list = first < last and _is_statement(lines[last])
        at = first if opens_a_list else last
        cause = "the closing ] is missing" if opens_a_list else _advice(str(error))
        mistakes.append(Mistake(f"{cause}: {typed[at].strip()[:60]}", at + 1))
        if not (
            is_short and "=" in lines[at] and first == at and len(mistakes) < MOST_SYNTAX_MISTAKES
        ):
            return UnparsableError(mistakes, None)
        end = last if opens_a_list else last + 1
        lines[first:end] = [""] * (end - first)
    return UnparsableError(mistakes, text)


def _statement_start(lines: list[str], last: int) -> int:
    """The line on which the statement that has gone wrong by line `last` began."""
    nearby = range(last, max(last - 30, -1), -1)
    return next((start for start in nearby if not _error_in("\n".join(lines[:start]))), last)


def _is_statement(line: str) -> bool:
    return bool(re.match(r"\s*[\w\[]", line)) and not _error_in(line)


def _advice(complaint: str) -> str:
    plain = (advice for pattern, advice in _ADVICE.items() if re.search(pattern, complaint))
    return next(plain, f"this is not valid TOML ({complaint.partition(' (at ')[0][:100]})")
