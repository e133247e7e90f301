"""The classic season's command lines play the very seasons that they did before there were runs."""

import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from racetui.cli import app

PINNED = json.loads(Path(__file__).with_name("classic-seasons.json").read_text())


@pytest.mark.parametrize("flags", PINNED)
def test_every_round_leaves_the_same_points_and_money(flags):
    told = CliRunner().invoke(app, ["season", "--watch", "--text", *flags.split()]).output
    rounds_and_tables = [line for line in told.splitlines() if re.match(r"===|\d\. \w .*\$", line)]
    assert rounds_and_tables == PINNED[flags]
