"""The list from which cars, characters or parties are made, copied, edited and deleted."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ClassVar, Generic, cast

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container

from racetui.storage.content.library import Item
from racetui.storage.content.user_content import Draft
from racetui.storage.errors import FileError
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.notes import paint_notes, refusal, without_folder
from racetui.ui.drawing.spans import Line, Span, column
from racetui.ui.key_labels import KeyLabels
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.editor.edit_screen import EditorScreen
from racetui.ui.screens.editor.editor_spec import EditorSpec, ModelT, Tool, bind_tools
from racetui.ui.screens.message_card import confirm
from racetui.ui.theme.palette import Palette
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.item_list import ItemList
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar

_SUMMARY_WIDTH = 15

Entry = Item | FileError | None
"""A good file, a file that has mistakes, or the row that makes a new one."""


class ListScreen(BaseScreen[None], Generic[ModelT]):
    """The player's own files and then the shipped ones, beside a preview of the chosen one."""

    CSS_PATH = "editor.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n", "new", "new"),
        Binding("c", "copy", "copy"),
        Binding("e", "edit", "edit", show=False, tooltip="Edit"),
        Binding("x,delete", "delete", "delete"),
    ]

    def __init__(self, spec: EditorSpec[ModelT]) -> None:
        super().__init__()
        self.spec = spec
        self.entries = self._read()
        self._list = ItemList(self._lines, min(1, len(self.entries) - 1))
        self._preview = CanvasWidget(self._paint_preview, "preview")
        bind_tools(self, spec.tools)

    @property
    def entry(self) -> Entry:
        return self.entries[self._list.cursor]

    def compose(self) -> ComposeResult:
        yield TitleBar(self.spec.title, note="★ marks your own")
        yield Container(self._list, self._preview, id="panes")
        yield KeyBar()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        needs_an_item = action in ("copy", "edit", "delete")
        if action == "tool":
            needs_an_item = self.spec.tools[cast(int, parameters[0])].needs_item
        return isinstance(self.entry, Item) or not needs_an_item

    def key_labels(self) -> KeyLabels:
        labels = {"cursor_up": "", "cursor_down": ""}
        if not isinstance(self.entry, Item):
            return labels
        if self.entry.is_shipped:
            return labels | {"select": "edit a copy", "copy": "", "delete": ""}
        return labels | {"select": "edit"}

    def on_option_list_option_highlighted(self) -> None:
        self._preview.repaint()
        self.refresh_bindings()

    def on_option_list_option_selected(self) -> None:
        if self.entry is None:
            self.action_new()
        else:
            self.action_edit()

    def action_tool(self, index: int) -> None:
        tool, sheet = (
            self.spec.tools[index],
            self.entry.sheet if isinstance(self.entry, Item) else None,
        )
        try:
            self.app.push_screen(tool.opens(sheet), partial(self._after, tool))
        except FileError as error:
            self.racetui.toast(self._as_shown(error))

    def action_new(self) -> None:
        self._open(Draft(self.spec.blank()))

    def action_copy(self) -> None:
        self._with_item(lambda item: self._open(self.spec.files.copy(item)))

    def action_edit(self) -> None:
        self._with_item(lambda item: self._open(self.spec.files.edit(item)))

    def action_delete(self) -> None:
        def delete() -> None:
            self._with_item(self.spec.files.delete)
            self._show_again()

        item = self.entry
        if not isinstance(item, Item):
            return
        if item.is_shipped:
            self.racetui.toast(f"{item.sheet.name} comes with the game, so it cannot be deleted.")
            return
        text = [f"{item.sheet.name} will be gone from the game."]
        if not self.racetui.is_visitor:
            text.append('Its file moves to the "deleted" folder, in case you want it back.')
        confirm(self, f"Delete this {self.spec.noun}?", text, delete, yes="delete", no="keep it")

    def _after(self, tool: Tool, result: object) -> None:
        try:
            if tool.then and result:
                tool.then(result)
        except FileError as error:
            self.racetui.toast(self._as_shown(error))
        self._show_again()

    def _with_item(self, act: Callable[[Item], object]) -> None:
        """Acts on the chosen file, and says so if it has changed or gone since it was listed."""
        try:
            if isinstance(self.entry, Item):
                act(self.entry)
        except FileError as error:
            self.racetui.toast(self._as_shown(error))
            self._show_again()

    def _open(self, draft: Draft) -> None:
        self.app.push_screen(EditorScreen(self.spec, draft), self._show_again)

    def _read(self) -> list[Entry]:
        listing = self.spec.files.listing()
        own = [item for item in listing.items if not item.is_shipped]
        return [None, *own, *listing.errors, *(item for item in listing.items if item.is_shipped)]

    def _show_again(self, at: Path | None = None) -> None:
        self.entries = self._read()
        found = (index for index, each in enumerate(self.entries) if each and each.path == at)
        self._list.update(next(found, None))
        self.on_option_list_option_highlighted()

    def _as_shown(self, error: FileError) -> FileError:
        return without_folder(error) if self.racetui.is_visitor else error

    def _lines(self, palette: Palette, width: int) -> list[Line]:
        return [self._line(entry, palette, width - _SUMMARY_WIDTH) for entry in self.entries]

    def _line(self, entry: Entry, palette: Palette, name_width: int) -> Line:
        if entry is None:
            return [Span(f"+ New {self.spec.noun}", palette.accent, bold=True)]
        if isinstance(entry, FileError):
            name = column(f"! {Path(entry.path).name}", name_width, palette.bad)
            return [name, Span("has mistakes", palette.bad)]
        return [
            column("" if entry.is_shipped else "★", 2, palette.accent),
            column(entry.sheet.name, name_width - 2, palette.text),
            Span(self.spec.summary(entry.sheet), palette.dim),
        ]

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
