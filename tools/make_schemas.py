"""Writes schemas/*.json from the models that the reader uses. Run it after changing one."""

import json
from pathlib import Path
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from racetui.storage.content.kinds import Kind, Role, kinds

FOLDER = Path(__file__).parent.parent / "schemas"

_TEXT = {"type": "string"}
_SHORTHANDS = {
    ("Character", "skills"): {"type": "array", "items": _TEXT},
    ("Environment", "crowd"): {"type": "boolean"},
    ("Environment", "equipment"): {"type": "boolean"},
    ("StageSheet", "exits"): {
        "type": "array",
        "items": {"anyOf": [{"$ref": "#/$defs/ExitSheet"}, _TEXT]},
    },
}
"""The other forms that a model's validators take for a key, which pydantic cannot see."""


class ForToml(GenerateJsonSchema):
    """TOML has no null, and an editor already shows a key's name."""

    def nullable_schema(self, schema: Any) -> Any:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: Any) -> Any:
        described = super().default_schema(schema)
        if not isinstance(described.get("default"), str | int):
            described.pop("default", None)
        return described

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def schema_of(kind: Kind) -> dict[str, Any]:
    schema = kind.model_type.model_json_schema(schema_generator=ForToml)
    for table in (schema, *schema.get("$defs", {}).values()):
        # Docstrings are written for readers of the code, and would only puzzle in an editor.
        table.pop("description", None)
        if kind.role is Role.RULES:
            table.pop("required", None)
        for key, described in table.get("properties", {}).items():
            if shorthand := _SHORTHANDS.get((table["title"], key)):
                table["properties"][key] = {"anyOf": [described, shorthand]}
    if kind.role is Role.TRACK:
        schema["required"].insert(0, "kind")
    return {"$schema": ForToml.schema_dialect, **schema, "title": f"racetui {kind.name}"}


def schema_files() -> dict[str, str]:
    return {f"{kind.name}.json": json.dumps(schema_of(kind), indent=2) + "\n" for kind in kinds()}


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, text in schema_files().items():
        (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")
