"""The list from which sheets are made, copied, edited and deleted."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container

from racetui.storage.content.library import Item
from racetui.storage.content.user_content import Draft
from racetui.storage.errors import FileError
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.notes import paint_notes, refusal, without_folder
from racetui.ui.drawing.spans import Span
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.editor.edit_screen import EditorScreen
from racetui.ui.screens.editor.editor_spec import EditorSpec, Tool
from racetui.ui.screens.message_card import MessageCard
from racetui.ui.widgets.bars import KeyBar, Keys, TitleBar
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.row_list import RowList

_SUMMARY_WIDTH = 15

Entry = Item | FileError | None
"""A sheet, a file that has mistakes, or the row that makes a new one."""


class ListScreen(BaseScreen[None]):
    CSS_PATH = "editor.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n", "new"),
        Binding("c", "copy"),
        Binding("e", "edit"),
        Binding("x,delete", "delete"),
    ]

    def __init__(self, spec: EditorSpec) -> None:
        super().__init__()
        self.spec = spec
        self.entries = self._read()
        self._rows = RowList(self._paint_entry, len(self.entries), min(1, len(self.entries) - 1))
        self._preview = CanvasWidget(self._paint_preview, "preview")
        self._key_bar = KeyBar(self._keys())

    @property
    def entry(self) -> Entry:
        return self.entries[self._rows.cursor]

    def compose(self) -> ComposeResult:
        yield TitleBar(self.spec.title, note="★ marks your own")
        yield Container(self._rows, self._preview, id="spec")
        yield self._key_bar

    def on_row_list_moved(self) -> None:
        self._preview.repaint()
        self._key_bar.show(self._keys())

    def on_row_list_picked(self) -> None:
        if self.entry is None:
            self.action_new()
        else:
            self.action_edit()

    def on_key(self, event: events.Key) -> None:
        sheet = self.entry.sheet if isinstance(self.entry, Item) else None
        for tool in self.spec.tools:
            if tool.key == event.key and (sheet or not tool.for_a_sheet) and self.is_active:
                event.stop()
                try:
                    self.app.push_screen(tool.opens(sheet), partial(self._after, tool))
                except FileError as error:
                    self.racetui.toast(self._as_shown(error))

    def action_new(self) -> None:
        self._open(Draft(self.spec.blank()))

    def action_copy(self) -> None:
        self._with_item(lambda item: self._open(self.spec.workshop.copy(item)))

    def action_edit(self) -> None:
        self._with_item(lambda item: self._open(self.spec.workshop.edit(item)))

    def action_delete(self) -> None:
        def answered(key: str | None) -> None:
            if key == "y":
                self._with_item(self.spec.workshop.delete)
                self._show_again()

        item = self.entry
        if not isinstance(item, Item) or not self.is_active:
            return
        if item.is_shipped:
            self.racetui.toast(f"{item.sheet.name} comes with the game, so it cannot be deleted.")
            return
        text = [f"{item.sheet.name} will be gone from the game."]
        if not self.racetui.is_visitor:
            text.append('Its file moves to the "deleted" folder, in case you want it back.')
        keys = (("y", "delete"), ("esc", "keep it"))
        self.app.push_screen(MessageCard(f"Delete this {self.spec.noun}?", text, keys), answered)

    def _after(self, tool: Tool, result: object) -> None:
        try:
            if tool.then and result:
                tool.then(result)
        except FileError as error:
            self.racetui.toast(self._as_shown(error))
        self._show_again()

    def _with_item(self, act: Callable[[Item], object]) -> None:
        """The file may have changed or gone since it was listed."""
        try:
            if isinstance(self.entry, Item):
                act(self.entry)
        except FileError as error:
            self.racetui.toast(self._as_shown(error))
            self._show_again()

    def _open(self, draft: Draft) -> None:
        if self.is_active:
            self.app.push_screen(EditorScreen(self.spec, draft), self._show_again)

    def _read(self) -> list[Entry]:
        shelf = self.spec.workshop.shelf()
        own = [item for item in shelf.items if not item.is_shipped]
        return [None, *own, *shelf.errors, *(item for item in shelf.items if item.is_shipped)]

    def _show_again(self, at: Path | None = None) -> None:
        self.entries = self._read()
        found = (index for index, each in enumerate(self.entries) if each and each.path == at)
        self._rows.show(len(self.entries), next(found, None))

    def _as_shown(self, error: FileError) -> FileError:
        return without_folder(error) if self.racetui.is_visitor else error

    def _keys(self) -> Keys:
        entry, keys = self.entry, [("n", "new")]
        if isinstance(entry, Item) and entry.is_shipped:
            keys.append(("enter", "edit a copy"))
        elif isinstance(entry, Item):
            keys += [("enter", "edit"), ("c", "copy"), ("x", "delete")]
        tools = [
            each for each in self.spec.tools if isinstance(entry, Item) or not each.for_a_sheet
        ]
        return [*keys, *((each.key, each.label) for each in tools), ("esc", "back")]

    def _paint_entry(self, canvas: Canvas, y: int, index: int) -> None:
        palette, entry = canvas.palette, self.entries[index]
        right = canvas.width - _SUMMARY_WIDTH - 1
        if entry is None:
            canvas.text(2, y, f"+ New {self.spec.noun}", palette.accent, bold=True)
        elif isinstance(entry, FileError):
            canvas.text(2, y, f"! {Path(entry.path).name}", palette.bad, width=right - 3)
            canvas.text(right, y, "has mistakes", palette.bad)
        else:
            canvas.text(2, y, " " if entry.is_shipped else "★", palette.accent)
            canvas.text(4, y, entry.sheet.name, bold=index == self._rows.cursor, width=right - 5)
            canvas.text(right, y, self.spec.summary(entry.sheet), palette.dim, width=_SUMMARY_WIDTH)

    def _paint_preview(self, canvas: Canvas) -> None:
        palette, entry = canvas.palette, self.entry
        if isinstance(entry, Item):
            self.spec.paint(canvas, entry.sheet)
        elif entry is None:
            paint_notes(canvas, 0, [[Span(self.spec.invitation, palette.text)]])
        else:
            mistakes = [refusal(line, palette) for line in str(without_folder(entry)).splitlines()]
            advice = f"Mend {self._as_shown(entry).path} in a text editor."
            paint_notes(canvas, 0, [*mistakes, [], [Span(advice, palette.dim)]])
