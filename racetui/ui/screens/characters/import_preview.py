"""The screen that shows what an import has found, before any of it is written."""

import asyncio
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Static

from racetui.games.three_roll.schema.character import Character
from racetui.schema import printable
from racetui.storage.errors import FileError
from racetui.storage.importers.reading import Found
from racetui.storage.importers.saving import Placed, place, save
from racetui.storage.paths import Home
from racetui.ui.drawing.canvas import Canvas, pad
from racetui.ui.drawing.notes import paint_notes, refusal, without_folder
from racetui.ui.drawing.spans import Line, Span
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.characters.character_preview import paint_character
from racetui.ui.theme.palette import Palette
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.item_list import ItemList
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar

_KIND_WIDTH = 11


class ImportPreviewScreen(BaseScreen[bool]):
    """A list of entries to tick, beside the one at the cursor. Its result is True if it saved.

    The files and entries that could not be read come last in the list.
    """

    CSS_PATH = "import_screen.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "import", "import", priority=True),
        Binding("space", "tick", "tick"),
        Binding("a", "tick_all", "all or none"),
    ]

    def __init__(self, found: Found, home: Home) -> None:
        super().__init__()
        self._found, self._home = found, home
        placed = place(found.entries, home)
        self._rows: list[Placed | FileError] = [*placed, *found.errors]
        self._new = {index for index, each in enumerate(placed) if each.is_new}
        self._ticked = set(self._new)
        self._is_saving = False
        self._title = TitleBar("Import", self._counts(), note="! has notes")
        self._list = ItemList(self._lines)
        self._preview = CanvasWidget(self._paint_preview, "preview")
        self._notes = Static(id="notes", markup=False)

    def compose(self) -> ComposeResult:
        yield self._title
        with Horizontal():
            yield self._list
            with Vertical():
                yield self._preview
                yield VerticalScroll(self._notes, can_focus=False)
        yield KeyBar()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not self._is_saving

    def on_option_list_option_highlighted(self) -> None:
        row = self._rows[self._list.cursor]
        notes = row.notes if isinstance(row, Placed) else []
        self._notes.update(
            "\n".join(printable(f"! {note[0].upper()}{note[1:]}.") for note in notes)
        )
        self._preview.repaint()

    def on_option_list_option_selected(self) -> None:
        self.action_tick()

    def action_tick(self) -> None:
        self._ticked ^= {self._list.cursor} & self._new
        self._show_ticks()

    def action_tick_all(self) -> None:
        self._ticked = set() if self._ticked == self._new else set(self._new)
        self._show_ticks()

    def action_import(self) -> None:
        if not self._ticked:
            self.racetui.toast("Nothing is ticked." if self._new else "You have all of these.")
            return
        self._is_saving = True
        self._title.show("Import", ["Importing…"])
        self.run_worker(self._save())

    async def _save(self) -> None:
        entries = [self._found.entries[index] for index in sorted(self._ticked)]
        try:
            placed = await asyncio.to_thread(save, entries, self._home)
        except FileError as error:
            self._is_saving = False
            self._show_ticks()
            self.racetui.toast(error)
            return
        vehicles = sum(each.content.kind == "vehicle" for each in placed)
        where = " Vehicles are picked in a character's editor." if vehicles else ""
        self.racetui.toast(f"Imported {len(placed)}.{where}")
        self.leave(True)

    def _show_ticks(self) -> None:
        self._title.show("Import", self._counts(), self._title.note)
        self._list.update()

    def _counts(self) -> list[str]:
        counts = [f"{len(self._ticked)} of {len(self._found.entries)} ticked"]
        if self._found.errors:
            counts.append(f"{len(self._found.errors)} cannot be read")
        return counts

    def _lines(self, palette: Palette, width: int) -> list[Line]:
        name_width = width - _KIND_WIDTH - 5
        new_paths = {row.path for row in self._rows if isinstance(row, Placed) and row.is_new}
        lines = []
        for index, row in enumerate(self._rows):
            if isinstance(row, FileError):
                name = pad(printable(Path(row.path).name), name_width)
                lines.append([Span(f" ×  {name} left out", palette.bad)])
                continue
            content = row.content
            kind = str(content.type) if isinstance(content, Character) else content.kind
            if not row.is_new:
                kind = "repeated" if row.path in new_paths else "have it"
            box = "[x]" if index in self._ticked else "[ ]"
            lines.append(
                [
                    Span(f"{box} " if row.is_new else "    ", palette.accent),
                    Span(f"{pad(content.name, name_width)} ", palette.text),
                    Span(f"{kind:<9}", palette.dim),
                    Span("!" if row.notes else "", palette.accent),
                ]
            )
        return lines

    def _paint_preview(self, canvas: Canvas) -> None:
        palette, row = canvas.palette, self._rows[self._list.cursor]
        if isinstance(row, FileError):
            paint_notes(canvas, 0, [refusal(str(without_folder(row)), palette)])
        elif isinstance(row.content, Character):
            paint_character(canvas, row.content)
        else:
            name = [
                Span(row.content.name, palette.accent, bold=True),
                Span(" vehicle", palette.dim),
            ]
            facts = row.content.summary().split(", ")
            paint_notes(
                canvas, 0, [name, *([Span(each.capitalize(), palette.text)] for each in facts)]
            )
