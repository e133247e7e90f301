"""The rows and the preview of the party editor."""

from functools import partial

from racetui.games.modes import ModeInfo
from racetui.schema import find_word
from racetui.storage.content.library import Library
from racetui.storage.content.parties import LARGEST_PARTY, Party, user_parties
from racetui.storage.content.user_content import Values
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.drawing.notes import paint_notes, warning
from racetui.ui.drawing.spans import Line, Span
from racetui.ui.screens.editor.editor_spec import EditorSpec, Offer, blurb_row, part_rows
from racetui.ui.screens.picker import Pickable
from racetui.ui.widgets.fields import Field


class PartyEditorSpec(EditorSpec[Party]):
    """How parties are listed, edited and previewed."""

    title = "Parties"
    noun = "party"
    invitation = "A party is several characters whom set-up can load onto either side at once."

    def __init__(self, library: Library, info: ModeInfo) -> None:
        super().__init__(user_parties(library.home, info))
        mode, rules = info.load(), library.rules(info)
        items = sorted(library.runners(info).items, key=lambda item: item.is_shipped)
        self._own = [item.id for item in items if not item.is_shipped]
        self._people = {
            item.id: Pickable(item.id, item.sheet.name, sketch, sketch)
            for item in items
            for sketch in [mode.sketch(item.sheet, rules)]
        }

    def blank(self) -> Values:
        """A new party. If the player has only a few characters, it starts with them all."""
        return {"kind": "party", "name": "", "members": self._own[:] if len(self._own) <= 6 else []}

    def fields(self, values: Values, offer: Offer) -> list[Field]:
        members, choices = values["members"], list(self._people.values())
        rows = [blurb_row(values), *part_rows("Members", members, choices)]
        if len(members) < LARGEST_PARTY:
            rows.append(Field("+ Add a member", act=partial(offer, "Add", choices, members.append)))
        return rows

    def summary(self, model: Party) -> str:
        return "1 member" if len(model.members) == 1 else f"{len(model.members)} members"

    def paint(self, canvas: Canvas, model: Party) -> None:
        palette = canvas.palette
        notes: list[Line] = [
            [Span(model.name, palette.accent, True)],
            [Span(model.blurb, palette.dim)],
        ]
        for member in model.members:
            if found := find_word(member, self._people):
                person = self._people[found]
                notes += [
                    [Span(person.label, palette.text, True)],
                    [Span(person.note, palette.dim)],
                    [],
                ]
            else:
                notes += [warning(f'There is no character "{member}" now.', palette), []]
        paint_notes(canvas, 0, notes)
