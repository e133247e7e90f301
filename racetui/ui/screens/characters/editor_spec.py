"""The rows of the character editor. The first four are enough to play."""

from dataclasses import dataclass
from functools import partial

from racetui.games.three_roll.schema.character import (
    ESSENTIAL_SKILLS,
    MAX_INJURIES,
    MAX_THRESHOLD,
    Character,
    CharacterType,
)
from racetui.games.three_roll.schema.skills import MAX_RATING, SKILLS, Characteristic, title
from racetui.games.three_roll.schema.vehicle import VehicleFile
from racetui.storage.content.folders import toml_names_in
from racetui.storage.content.user_content import Values
from racetui.storage.content.vehicles import list_vehicles, vehicles_folder
from racetui.ui.drawing.canvas import Canvas
from racetui.ui.screens.characters.character_preview import paint_character
from racetui.ui.screens.editor.editor_spec import (
    EditorSpec,
    Offer,
    Part,
    blurb_row,
    number_row,
    text_row,
)
from racetui.ui.screens.picker import Pickable
from racetui.ui.widgets.fields import Field, Heading, PickField, TextField

_UNTRAINED = "gg"
_USUAL_THRESHOLD = 12
_THRESHOLDS = range(1, MAX_THRESHOLD + 1)
_TYPES = (
    Pickable("player", "player", about="A player's character suffers strain."),
    Pickable("nemesis", "nemesis", about="A nemesis suffers strain, as a player's character does."),
    Pickable("rival", "rival", about="A rival takes strain as wounds."),
    Pickable("minion", "minion", about="Minions run as a group. Set its size in set-up."),
)
_NO_OR_YES = (Pickable(False, "no"), Pickable(True, "yes"))


@dataclass(kw_only=True)
class OptionalPool(TextField, Part):
    """A skill that the character can do without."""


class CharacterEditorSpec(EditorSpec[Character]):
    """How characters are listed, edited and previewed."""

    title = "Characters"
    noun = "character"
    invitation = (
        "A name, Athletics, Resilience and a strain threshold are enough. "
        "The chase asks for any other skill when it is first used."
    )

    def blank(self) -> Values:
        return {
            "kind": "character",
            "name": "",
            "strain_threshold": _USUAL_THRESHOLD,
            "skills": dict.fromkeys(ESSENTIAL_SKILLS, _UNTRAINED),
        }

    def fields(self, values: Values, offer: Offer) -> list[Field]:
        kind, skills = CharacterType(values.get("type", "player")), values["skills"]
        threshold = _threshold_key(kind)
        unlisted = [
            Pickable(each, title(each), SKILLS[each]) for each in SKILLS if each not in skills
        ]

        def learn(skill: str) -> None:
            skills[skill] = 1 if values.get("characteristics") else _UNTRAINED
            if kind is CharacterType.MINION:
                values["group_skills"] = [*values.get("group_skills", ()), skill]

        return [
            *(_skill_row(values, skill) for skill in ESSENTIAL_SKILLS),
            number_row(
                threshold.replace("_", " ").capitalize(),
                values,
                threshold,
                _THRESHOLDS,
                "Going over this ends their chase. That is all that is needed: Ctrl+S saves.",
            ),
            Heading("Optional"),
            PickField(
                "Type",
                about=next(each.about for each in _TYPES if each.value == kind),
                value=kind,
                choices=_TYPES,
                change=partial(change_type, values),
            ),
            *([_group_skills_row(values)] if kind is CharacterType.MINION else []),
            blurb_row(values),
            number_row(
                "Suffered",
                values,
                "suffered",
                range(MAX_THRESHOLD + 1),
                "What they have already suffered when a chase starts.",
            ),
            number_row(
                "Injuries",
                values,
                "injuries",
                range(MAX_INJURIES + 1),
                "Critical Injuries that they already have.",
            ),
            *(_skill_row(values, skill) for skill in skills if skill not in ESSENTIAL_SKILLS),
            Field("+ Add a skill", act=partial(offer, "Skills", unlisted, learn)),
            *_characteristic_rows(values),
            *_vehicle_rows(values),
            *self._imported_vehicle_rows(values, offer),
        ]

    def _imported_vehicle_rows(self, values: Values, offer: Offer) -> list[Field]:
        home = self.files.home

        def give(vehicle: VehicleFile) -> None:
            values["vehicle"] = vehicle.as_vehicle().model_dump()

        def pick() -> None:
            vehicles = list_vehicles(home).by_id.values()
            offer(
                "Vehicles", [Pickable(each, each.name, each.summary()) for each in vehicles], give
            )

        has_vehicles = bool(toml_names_in(vehicles_folder(home)))
        return [Field("+ Pick one of your vehicles", act=pick)] if has_vehicles else []

    def summary(self, model: Character) -> str:
        return f"{model.type:<8}{model.pools().get('Athletics', '')}"

    def paint(self, canvas: Canvas, model: Character) -> None:
        paint_character(canvas, model)


def change_type(values: Values, kind: str) -> None:
    """Changes a character's type, and carries its strain or wound threshold over."""
    held = values.get("strain_threshold") or values.get("wound_threshold")
    needed = _threshold_key(CharacterType(kind))
    values.update({"type": kind, needed: values.get(needed) or held})
    if kind == CharacterType.MINION and not values.get("group_skills"):
        values["group_skills"] = [each for each in values["skills"] if each != "resilience"]


def _group_skills_row(values: Values) -> Field:
    def change(typed: str) -> None:
        values["group_skills"] = [each.strip() for each in typed.split(",") if each.strip()]

    return TextField(
        "Group skills",
        about="A group has one rank in each of these for every member after the first.",
        value=", ".join(values.get("group_skills", ())),
        change=change,
        longest=200,
    )


def _threshold_key(kind: CharacterType) -> str:
    return "strain_threshold" if kind.has_strain else "wound_threshold"


def _skill_row(values: Values, skill: str) -> Field:
    skills = values["skills"]
    about = "Type its pool: y for each yellow die and g for each green, as in yyg."
    if values.get("characteristics"):
        about = "Type a rank, or a whole pool such as yyg."
    row: Values = {
        "about": about,
        "value": str(skills.get(skill, 0 if values.get("characteristics") else "")),
        "change": partial(skills.__setitem__, skill),
        "starts_selected": True,
    }
    if skill in ESSENTIAL_SKILLS:
        return TextField(title(skill), **row)
    return OptionalPool(title(skill), remove=partial(skills.pop, skill), **row)


def _switch(label: str, about: str, values: Values, key: str, usual: Values) -> PickField:
    def change(is_on: bool) -> None:
        values[key] = (values.get(key) or usual) if is_on else None

    is_on = bool(values.get(key))
    return PickField(label, about=about, value=is_on, choices=_NO_OR_YES, change=change)


def _characteristic_rows(values: Values) -> list[Field]:
    about = "With characteristics, skills can be ranks, and no skill has to be asked for."
    usual: Values = {each.value: 2 for each in Characteristic}
    ratings = values.get("characteristics") or {}
    return [
        _switch("Characteristics", about, values, "characteristics", usual),
        *(number_row(f"  {key.title()}", ratings, key, range(MAX_RATING + 1)) for key in ratings),
    ]


def _vehicle_rows(values: Values) -> list[Field]:
    usual = {"name": "Vehicle", "strain_threshold": 10}
    rows: list[Field] = [
        _switch("Vehicle", "What they drive in a vehicle chase.", values, "vehicle", usual)
    ]
    if vehicle := values.get("vehicle"):
        rows += [
            text_row("  Name", vehicle, "name"),
            number_row("  Threshold", vehicle, "strain_threshold", _THRESHOLDS, "System strain."),
            number_row("  Suffered", vehicle, "suffered", range(MAX_THRESHOLD + 1)),
        ]
    return rows
