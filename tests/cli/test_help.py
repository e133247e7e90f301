"""Each command's help reads the same under every version of Typer that is allowed."""

import re

import pytest
from typer.testing import CliRunner

from racetui.cli import COMMANDS, app


def help_of(command):
    return CliRunner().invoke(app, [command, "--help"], prog_name="racetui").output


@pytest.mark.parametrize(
    "usage",
    [
        "play [OPTIONS] [TRACK]",
        "check [OPTIONS] FILE...",
        "replay [OPTIONS] [SAVE]...",
        "serve [OPTIONS]",
    ],
)
def test_the_usage_line_shows_what_is_optional_and_what_repeats(usage):
    assert help_of(usage.split()[0]).splitlines()[0] == f"Usage: racetui {usage}"


def test_an_argument_is_listed_with_its_help():
    assert re.search(r"Arguments:\n  \[SAVE\]  The latest unfinished game", help_of("resume"))


@pytest.mark.parametrize("command", COMMANDS)
def test_no_help_shows_a_python_type(command):
    assert re.findall(r"<(?:str|int|float|path|list)\b.*?>|[{}]", help_of(command)) == []
