import json

import pytest

from racetui.storage.content.library import Library
from racetui.storage.errors import FileError
from racetui.ui.screens.characters.import_screen import ImportScreen
from tests.ui.support import burst, running, screen_text, until

RIVAL = {"type": "Rival", "characteristics": {"Brawn": 3}, "derived": {"wounds": 9}}


async def test_the_preview_writes_nothing_and_then_only_what_is_ticked(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    entries = [RIVAL | {"name": "[b]Thug"}, RIVAL | {"name": "Lookout"}, {"name": "Ghost"}]
    (tmp_path / "my gang.json").write_text(json.dumps(entries))
    async with running() as pilot:
        await pilot.app.push_screen(ImportScreen(Library(home)))
        await burst(pilot, *r"my\ gang.json", "enter")
        await until(pilot, "Agility is missing")
        shown = screen_text(pilot.app)
        assert all(text in shown for text in ("[x] [b]Thug", "0 of 9", "1 cannot be read"))
        assert not (home.root / "characters").exists()

        await pilot.press("space", "end")
        await until(pilot, "Entry 3 was left out")
        await pilot.press("enter")
        await until(pilot, lambda: len(pilot.app.screen_stack) == 2)
        assert [path.name for path in (home.root / "characters").iterdir()] == ["lookout.toml"]


async def test_a_folder_can_be_opened_and_a_bad_file_is_explained(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "npcs").mkdir()
    (tmp_path / "npcs" / "bad.xml").write_text("<Vehicle>")
    async with running() as pilot:
        await pilot.press("p", "i")
        await until(pilot, "Choose a file or a folder")
        await pilot.press("n", "p", "enter")
        await until(pilot, "Everything in npcs")
        await pilot.press("down", "down", "enter")
        await until(pilot, "bad.xml, line 1: this is not well-formed XML")


async def test_a_visitor_can_name_no_path(home):
    library = Library(home, allow_paths=False)
    with pytest.raises(FileError, match="cannot be imported here"):
        ImportScreen(library)
    async with running(library=library) as pilot:
        await pilot.press("p", "i")
        await until(pilot, "+ New character")
        assert "import" not in screen_text(pilot.app).lower()
