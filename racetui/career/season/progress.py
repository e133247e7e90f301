"""What a player's seasons have earned: rungs of the ladder, and the cars that feats unlock."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from typing import Self

from racetui.career.records import Records, SeasonRecord
from racetui.career.season.folders import season_files
from racetui.career.season.rules import Feat, all_feats, season_rules
from racetui.career.season.state import Season
from racetui.engine.lineup import SetupError
from racetui.games.car.schema.cars import CarSheet
from racetui.schema import find_word
from racetui.storage.paths import Home


@dataclass(frozen=True, slots=True)
class Progress:
    """The rungs and feats that some finished seasons have earned."""

    seasons: Sequence[SeasonRecord]

    @classmethod
    def of(cls, home: Home) -> Self:
        """From the records, once every kept season has been entered in them."""
        return cls(Records.up_to_date(home, season_files(home), since=inf).seasons)

    def without(self, started: str) -> "Progress":
        """As it would be without one season."""
        return Progress([each for each in self.seasons if each.started != started])

    def titles(self, rung: int) -> int:
        return sum((each.rung, each.place) == (rung, 1) for each in self.seasons)

    @property
    def top_rung(self) -> int:
        """The highest rung that is open: the one above the best title."""
        best = max((each.rung for each in self.seasons if each.place == 1), default=0)
        return min(best + 1, len(season_rules().rungs))

    def rung_after(self, season: Season) -> int:
        """The rung to play next: the one above after a title, and otherwise the same."""
        return min(season.rung + season.has_title, self.top_rung)

    def best(self, feat: Feat) -> int:
        """The most of a feat's tally in any one season."""
        return max((each.tallies.get(feat.tally, 0) for each in self.seasons), default=0)

    def feats_done(self) -> list[Feat]:
        return [feat for feat in all_feats() if self.best(feat) >= feat.needs]

    def check_rung(self, rung: int) -> None:
        """Raises `SetupError` for a rung of the ladder that is not open yet."""
        if self.top_rung < rung <= len(season_rules().rungs):
            raise SetupError(f"Rung {rung} is not open yet. A title on rung {rung - 1} opens it.")

    def feat_car(self, typed: str) -> CarSheet | None:
        """The feat's car that has this name, if one has. Raises `SetupError` if it is locked."""
        feats = {feat.car.name: feat for feat in all_feats()}
        feat = feats.get(find_word(typed, feats) or "")
        if feat and feat not in self.feats_done():
            raise SetupError(f"{feat.car.name} is not unlocked yet. {feat.asks} to earn it.")
        return feat.car if feat else None
