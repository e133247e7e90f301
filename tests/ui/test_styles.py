"""Textual keeps a screen's stylesheet for good once it has loaded it."""

import re
from pathlib import Path

import pytest

from racetui import ui

SHEETS = [each for each in Path(ui.__file__).parent.rglob("*.tcss") if each.stem != "racetui"]


@pytest.mark.parametrize("sheet", sorted(SHEETS), ids=lambda sheet: sheet.name)
def test_a_screens_styles_name_the_screen_and_so_reach_no_other(sheet):
    outermost = re.findall(r"^(\S.*) \{$", sheet.read_text(), re.MULTILINE)
    selectors = [each for line in outermost for each in line.split(", ")]
    assert selectors
    assert [each for each in selectors if not re.match(r"\w+(Screen|Page)\b", each)] == []


def test_every_id_that_is_styled_is_given_to_a_widget():
    source = "".join(each.read_text() for each in Path(ui.__file__).parent.rglob("*.py"))
    styled = {name for sheet in SHEETS for name in re.findall(r"#([a-z][\w-]+)", sheet.read_text())}
    assert styled
    assert [name for name in styled if f'"{name}"' not in source] == []
