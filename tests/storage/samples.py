"""One sound file of every kind, as text."""

from tests.support import ROOT

_SHIPPED = {
    "car": "racetui/games/car/data/cars/tin-saint.toml",
    "character": "racetui/games/three_roll/data/characters/juno-vex.toml",
    "runner": "racetui/games/staged/data/characters/pip.toml",
    "circuit": "tracks/scrapyard.toml",
    "road": "tracks/tanker-run.toml",
    "three-roll": "tracks/open-table.toml",
    "staged": "tracks/last-bridge.toml",
    "race-rules": "racetui/games/car/data/basic-rules.toml",
    "three-roll-rules": "racetui/games/three_roll/data/rules.toml",
    "staged-rules": "racetui/games/staged/data/rules.toml",
}
SAMPLES = {kind: (ROOT / path).read_text(encoding="utf-8") for kind, path in _SHIPPED.items()} | {
    "party": 'kind = "party"\nname = "The Crew"\nmembers = ["sable", "juno-vex"]\n',
    "vehicle": 'kind = "vehicle"\nname = "Skiff"\nstrain_threshold = 4\nhandling = -1\n',
    "settings": 'theme = "light"\nanimation = "fast"\nascii = true\nbriefed = ["road"]\n',
}
