"""The only list of modes. Each is imported when it is first used."""

from __future__ import annotations

from dataclasses import dataclass
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from racetui.engine.mode import Mode


@dataclass(frozen=True, slots=True)
class ModeInfo:
    """What is known of a mode without importing it.

    `package` keeps `data/rules.toml`, and the shipped runners in `data/<runners>/`. `runner_kind`
    is the `kind` of a runner's file, and `rules_kind` what `check` calls a rules file. `rulebook`
    names its pages in `docs/rules/`. A mode that `has_card` greets a newcomer with its briefing.
    """

    kind: str
    title: str
    package: str
    mode_class: str
    board_class: str
    runner_kind: str
    rules_kind: str
    runners: str
    rulebook: tuple[str, ...]
    has_card: bool = True

    def load(self) -> Mode[Any]:
        mode: Mode[Any] = resolve_name(f"{self.package}.mode:{self.mode_class}")()
        return mode


MODES = {
    info.kind: info
    for info in (
        ModeInfo(
            kind="circuit",
            title="Race",
            package="racetui.games.car",
            mode_class="CircuitMode",
            board_class="racetui.ui.boards.car:RaceBoard",
            runner_kind="car",
            rules_kind="race-rules",
            runners="cars",
            rulebook=("race", "npc"),
            has_card=False,
        ),
        ModeInfo(
            kind="road",
            title="The Road",
            package="racetui.games.car",
            mode_class="RoadMode",
            board_class="racetui.ui.boards.car:RaceBoard",
            runner_kind="car",
            rules_kind="race-rules",
            runners="cars",
            rulebook=("race", "npc"),
        ),
        ModeInfo(
            kind="three-roll",
            title="Three-roll chase",
            package="racetui.games.three_roll",
            mode_class="ThreeRollMode",
            board_class="racetui.ui.boards.three_roll:ThreeRollBoard",
            runner_kind="character",
            rules_kind="three-roll-rules",
            runners="characters",
            rulebook=("three-roll-chase",),
        ),
        ModeInfo(
            kind="staged",
            title="Staged chase",
            package="racetui.games.staged",
            mode_class="StagedMode",
            board_class="racetui.ui.boards.staged:StagedBoard",
            runner_kind="runner",
            rules_kind="staged-rules",
            runners="characters",
            rulebook=("staged-chase",),
        ),
    )
}
