"""The screen for choosing a file or a folder to import."""

import asyncio
import os
import shlex
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from racetui.schema import printable
from racetui.schema.words import folded
from racetui.storage.content.library import Library
from racetui.storage.errors import FileError
from racetui.storage.importers.formats import FORMATS
from racetui.storage.importers.reading import MOST_FILES, read_files
from racetui.ui.drawing.notes import without_folder
from racetui.ui.drawing.spans import Line, Span
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.characters.import_preview import ImportPreviewScreen
from racetui.ui.theme.palette import Palette
from racetui.ui.widgets.item_list import ItemList
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.text_input import TextInput
from racetui.ui.widgets.title_bar import TitleBar

_LONGEST_PATH = 1000
_ADVICE = f"{FORMATS}."


class _Row(NamedTuple):
    """A row of the list. Picking it opens a folder if it `is_opened`, and otherwise reads it."""

    label: str
    path: Path
    is_opened: bool


class _PathBox(TextInput):
    """The text box for a path. It leaves Enter to the screen."""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "submit" and super().check_action(action, parameters)


class ImportScreen(BaseScreen[None]):
    """A path box over the files that match it.

    Raises `FileError` for a library that allows no paths, such as a visitor's over SSH.
    """

    CSS_PATH = "import_screen.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "in_list('cursor_up')", "move"),
        Binding("down", "in_list('cursor_down')", "move"),
        Binding("pageup", "in_list('page_up')"),
        Binding("pagedown", "in_list('page_down')"),
        Binding("enter", "pick", "open"),
    ]

    def __init__(self, library: Library) -> None:
        if not library.allow_paths:
            raise FileError("", "Files cannot be imported here.")
        super().__init__()
        self._home = library.home
        self._listed_for = ""
        self._rows = _rows_for("")
        self._box = _PathBox("Type a path, or drop a file on this window", _LONGEST_PATH)
        self._list = ItemList(self._lines)
        self._list.can_focus = False
        self._message = Static(_ADVICE, id="message", markup=False)

    def compose(self) -> ComposeResult:
        yield TitleBar("Import", ["Choose a file or a folder"])
        yield self._box
        yield self._list
        yield self._message
        yield KeyBar()

    def on_input_changed(self) -> None:
        self._follow_box()

    def _follow_box(self) -> None:
        if self._listed_for == self._box.value:
            return
        self._listed_for = self._box.value
        self.workers.cancel_node(self)
        self._rows = _rows_for(self._box.value)
        self._list.update(0)
        self._say(_ADVICE)

    def on_option_list_option_selected(self) -> None:
        self.action_pick()

    async def action_in_list(self, action: str) -> None:
        await self._list.run_action(action)

    def action_pick(self) -> None:
        # Enter may arrive before the message about the last letter typed.
        self._follow_box()
        row = self._rows[self._list.cursor] if self._rows else None
        if row and row.is_opened:
            self._box.value = f"{row.path}".rstrip(os.sep) + os.sep
            self._box.cursor_position = len(self._box.value)
        else:
            self._say("Reading…")
            self.run_worker(self._read(row.path if row else _path(self._box.value)), exclusive=True)

    async def _read(self, path: Path) -> None:
        try:
            found = await asyncio.to_thread(read_files, [path])
        except FileError as error:
            self._say(str(without_folder(error)), is_error=True)
            return
        self._say(_ADVICE)
        if self.is_active:
            self.app.push_screen(ImportPreviewScreen(found, self._home), self._after_preview)

    def _after_preview(self, is_imported: bool | None) -> None:
        if is_imported:
            self.leave()

    def _say(self, message: str, is_error: bool = False) -> None:
        self._message.update(message)
        self._message.set_class(is_error, "error")

    def _lines(self, palette: Palette, width: int) -> list[Line]:
        return [
            [Span(printable(row.label), palette.dim if row.is_opened else palette.text)]
            for row in self._rows
        ]


def _path(typed: str) -> Path:
    """The typed path, without the quotes or escapes that a terminal adds to a dropped file."""
    text = typed.strip()
    if os.name == "nt":
        text = text.strip('"')
    elif not os.path.lexists(text):
        with suppress(ValueError):
            (text,) = shlex.split(text)
    return Path(os.path.expanduser(text))  # noqa: PTH111 - never raises


def _rows_for(typed: str) -> list[_Row]:
    """The contents of a folder, or those whose names have what is typed after its last slash."""
    path = _path(typed)
    if not os.path.isdir(path):  # noqa: PTH112 - never raises
        return _contents(path.parent, path.name)
    folder = Path(os.path.abspath(path))  # noqa: PTH100 - resolve would also follow links
    everything = _Row(f"Everything in {folder.name}{os.sep}", folder, is_opened=False)
    return [everything, _Row(f"..{os.sep}", folder.parent, is_opened=True), *_contents(folder, "")]


def _contents(folder: Path, wanted: str) -> list[_Row]:
    """A folder's matching contents.

    An exact match first, then files that are named as JSON or XML, then folders.
    """
    rows = []
    with suppress(OSError, ValueError):
        for path in islice(folder.iterdir(), MOST_FILES):
            name = path.name
            is_folder = os.path.isdir(path)  # noqa: PTH112 - never raises
            is_listed = is_folder or path.suffix.lower() in (".json", ".xml")
            is_match = folded(wanted) in folded(name) and not name.startswith(".")
            if (is_listed and is_match) or name == wanted:
                rows.append(_Row(name + os.sep if is_folder else name, path, is_folder))
    return sorted(rows, key=lambda row: (row.path.name != wanted, row.is_opened, row.label.lower()))
