import json
from types import SimpleNamespace

import pytest

from racetui.storage.importers.reading import read_files
from racetui.storage.importers.saving import save
from racetui.storage.paths import Home


@pytest.fixture
def bring(tmp_path):
    """Imports a file that holds these JSON entries, or else this text."""

    def bring(*entries, encoding="utf-8", text=None):
        path = tmp_path / "export"
        path.write_bytes((text or json.dumps(entries, ensure_ascii=False)).encode(encoding))
        found = read_files([path])
        placed = save(found.entries, Home(tmp_path))
        return SimpleNamespace(
            first=placed[0].content,
            characters=[each for each in placed if each.content.kind == "character"],
            warnings=[*map(str, found.errors), *(note for each in placed for note in each.notes)],
        )

    return bring
