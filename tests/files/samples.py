"""One sound file of every kind, as text."""

from tests.support import ROOT

_SHIPPED = {
    "car": "racetui/race/data/cars/tin-saint.toml",
    "character": "racetui/three_roll/data/characters/juno-vex.toml",
    "runner": "racetui/staged/data/characters/pip.toml",
    "circuit": "tracks/scrapyard.toml",
    "road": "tracks/tanker-run.toml",
    "three-roll": "tracks/open-table.toml",
    "staged": "tracks/last-bridge.toml",
    "race-rules": "racetui/race/data/rules.toml",
    "three-roll-rules": "racetui/three_roll/data/rules.toml",
    "staged-rules": "racetui/staged/data/rules.toml",
}
SAMPLES = {kind: (ROOT / path).read_text(encoding="utf-8") for kind, path in _SHIPPED.items()} | {
    "party": 'kind = "party"\nname = "The Crew"\nmembers = ["sable", "juno-vex"]\n',
    "settings": 'theme = "light"\nanimation = "fast"\nascii = true\nbriefed = ["road"]\n',
}
