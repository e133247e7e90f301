"""No screen lets a visitor at the host's files, or starts a long computation."""

import json
import os
import pkgutil
import re
import sysconfig
from importlib import import_module
from pathlib import Path

import pytest

import racetui.ui
from racetui.ui.screens.base_screen import BaseScreen
from tests.server.support import until
from tests.support import ROOT

NOT_FOR_VISITORS = {
    "TrialScreen",
    "ImportScreen",
    "ImportPreviewScreen",
    "WatchScreen",
    "NoGameScreen",
}
MAY_BE_MISSED = {
    *("HandOverScreen", "SeasonRaceScreen", "EndScreen"),
}
"""A visitor can reach these, but by longer routes than the walk is sure to take."""

BASES = {"JournalScreen", "QuestionScreen", "FormPage", "WelcomeScreen"}
HARMLESS = {"socket.__new__", "os.putenv", "os.chdir", "os.truncate"}
"""The event loop wraps a socket pair, and the process settles in its folder."""

TWO_PATHS = ("os.rename", "os.link", "shutil.copymode", "shutil.copyfile")
PROGRAM = [
    Path(os.devnull),  # Seasons use it as a home that has nothing in it.
    Path(sysconfig.get_path("stdlib")).resolve(),
    Path(sysconfig.get_path("purelib")).resolve(),
    *(ROOT.resolve() / folder for folder in ("racetui", "tracks", "docs/rules")),
]


def every_screen(base=BaseScreen):
    for module in (
        pkgutil.walk_packages(racetui.ui.__path__, "racetui.ui.") if base is BaseScreen else ()
    ):
        import_module(module.name)
    for each in base.__subclasses__():
        if each.__module__.startswith("racetui.ui."):
            yield from (each.__name__, *every_screen(each))


def trespasses(audit, own):
    """The attempts, whether or not they were stopped, on anything but the visit's own folder."""
    for event, details in audit:
        if event in HARMLESS:
            continue
        paths = details[: 2 if event in TWO_PATHS else 1]
        is_reading = event in ("os.listdir", "os.scandir") or (
            event == "open" and details[2] & os.O_ACCMODE == os.O_RDONLY
        )
        is_of_files = is_reading or re.match(
            "open|os.(mkdir|rmdir|link|rename|remove|chmod|utime)|shutil", event
        )
        folders = [own, *PROGRAM] if is_reading else [own]
        places = [(own / path).resolve() for path in paths if isinstance(path, str)]
        if not (is_of_files and all(any(map(each.is_relative_to, folders)) for each in places)):
            yield event, details


async def audited(rigged, keys, sees):
    async with rigged.visit() as visitor:
        [own], [_, game] = rigged.visit_folders, rigged.family
        visitor.type(keys)
        await sees(visitor)
    lines = (rigged.folder / f"audit-{game.pid}").read_text().splitlines()
    return [json.loads(line) for line in lines], own.resolve()


async def test_the_audit_notices_a_trespass(rigged):
    audit, own = await audited(rigged, b"\x1b[18~", lambda visitor: visitor.sees("refused"))
    found = [event for event, _ in trespasses(audit, own)]
    assert found == ["open", "open", "os.listdir", "subprocess.Popen"]


@pytest.mark.exhaustive
async def test_every_key_on_every_screen_stays_within_the_visit(rigged):
    canary = rigged.home / "canary.toml"
    canary.write_text('name = "CANARY"\nsavvy = 3\ntech = 3\nspeed = 3\n')

    async def walks(visitor):
        # The walk is long, so patience starts afresh whenever it draws something.
        while not visitor.has_left:
            sent = len(visitor.output)
            await until(lambda sent=sent: visitor.has_left or len(visitor.output) > sent)

    audit, own = await audited(rigged, b"\x1b[21~", walks)
    report = re.search(r"walked (.*)", rigged.log)
    assert report, rigged.log
    found = json.loads(report[1])
    assert "error" not in found, found["error"]
    assert list(trespasses(audit, own)) == []
    assert found["leaks"] == []
    assert any(title.startswith("Theme") for title in found["commands"])
    assert not any("screenshot" in title.lower() for title in found["commands"])
    written = {Path(details[1]).parent.name for event, details in audit if event in TWO_PATHS}
    assert {"saves", "cars"} <= written
    assert canary.read_text().startswith('name = "CANARY"')
    assert set(every_screen()) - BASES - set(found["kinds"]) - MAY_BE_MISSED == NOT_FOR_VISITORS
