"""The editor: a form for one car, character or party, beside a preview of it."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any, ClassVar, Generic

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.widgets import Static

from racetui.schema import printable
from racetui.storage.content.user_content import Draft
from racetui.storage.errors import FileError
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.notes import paint_notes, refusal, without_folder
from racetui.ui.screens.base_screen import BaseScreen
from racetui.ui.screens.editor.editor_spec import EditorSpec, ModelT, Part, bind_tools, text_row
from racetui.ui.screens.message_card import MessageCard
from racetui.ui.screens.picker import Pickable
from racetui.ui.widgets.canvas_widget import CanvasWidget
from racetui.ui.widgets.fields import Field
from racetui.ui.widgets.form import Form
from racetui.ui.widgets.key_bar import KeyBar
from racetui.ui.widgets.title_bar import TitleBar


class EditorScreen(BaseScreen[Path], Generic[ModelT]):
    """The form for one car, character or party. Its result is the file saved, if one was."""

    CSS_PATH = "editor.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("delete", "remove", "remove", priority=True),
        Binding("x", "remove"),
        Binding("ctrl+s", "save", "save"),
    ]

    def __init__(self, spec: EditorSpec[ModelT], draft: Draft) -> None:
        super().__init__()
        self.spec, self.draft = spec, draft
        self._as_opened = deepcopy(draft.values)
        self._form = Form(self._fields)
        self._title_bar = TitleBar(spec.title, self._phrases())
        self._preview = CanvasWidget(self._paint_preview, "preview")
        self._hint = Static(id="hint", markup=False)
        self._tools = [each for each in spec.tools if each.needs_item]
        bind_tools(self, self._tools)

    @property
    def is_changed(self) -> bool:
        return self.draft.values != self._as_opened

    def compose(self) -> ComposeResult:
        yield self._title_bar
        yield Container(self._form, self._preview, id="panes")
        yield self._hint
        yield KeyBar()

    def on_form_changed(self) -> None:
        self._title_bar.show(self.spec.title, self._phrases())
        self._preview.repaint()
        self._hint.update(printable(self._form.field.about), layout=False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "remove" or isinstance(self._form.field, Part)

    def action_tool(self, index: int) -> None:
        try:
            self.app.push_screen(self._tools[index].opens(self._model()))
        except FileError as error:
            self.racetui.toast("\n".join(_causes(error)))

    def action_remove(self) -> None:
        if isinstance(part := self._form.field, Part):
            part.remove()
            self._form.update()

    def action_save(self) -> None:
        if not self.draft.values["name"].strip():
            self.racetui.toast(f"Give the {self.spec.noun} a name first.")
            self._form.update(0)
            return
        try:
            saved = self.spec.files.save(self.draft)
        except FileError as error:
            shown = without_folder(error) if self.racetui.is_visitor else error
            why = str(shown) if Path(error.path).name else "\n".join(_causes(error))
            self.racetui.toast(f"Not saved. {why}", "error")
            return
        if saved.notice:
            self.racetui.toast(saved.notice)
        self.leave(saved.path)

    def action_leave(self) -> None:
        def answered(key: str | None) -> None:
            if key in ("s", "ctrl+s"):
                self.call_later(self.action_save)
            elif key == "d":
                self.call_later(self.leave)

        if not self.is_changed:
            self.leave()
        else:
            keys = (("s", "save"), ("d", "discard"), ("esc", "keep editing"))
            text = f"This {self.spec.noun} has changes that are not saved."
            self.app.push_screen(MessageCard("Save the changes?", [text], keys, "s"), answered)

    def _model(self) -> ModelT:
        """The draft as a checked model, which may be looked at before it has a name."""
        values = self.draft.values
        model: ModelT = self.spec.files.check(
            values | {"name": values["name"].strip() or "Unnamed"}
        )
        return model

    def _fields(self) -> list[Field]:
        values = self.draft.values
        name = text_row("Name", values, "name", "Type a name. Enter or ↓ goes on to the next row.")
        return [name, *self.spec.fields(values, self._offer), Field("Save", act=self.action_save)]

    def _offer(
        self, title: str, choices: Sequence[Pickable], take: Callable[[Any], object]
    ) -> None:
        self._form.offer(title, choices, take)

    def _phrases(self) -> list[str]:
        doing = "Editing" if self.draft.path else "Your copy" if self.draft.source else ""
        phrases = [doing or f"A new {self.spec.noun}"]
        return [*phrases, "Not saved"] if self.is_changed else phrases

    def _paint_preview(self, canvas: Canvas) -> None:
        try:
            self.spec.paint(canvas, self._model())
        except FileError as error:
            paint_notes(canvas, 0, [refusal(each, canvas.palette) for each in _causes(error)])


def _causes(error: FileError) -> list[str]:
    return [": ".join(filter(None, [each.key, each.cause])) for each in error.mistakes]
