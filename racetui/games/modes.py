"""The only list of modes and their editions. Each is imported when it is first used."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from racetui.engine.lineup import SetupError

if TYPE_CHECKING:
    from racetui.engine.mode import AnyMode


class UnknownEditionError(SetupError):
    """A mode has no edition of the number asked for."""


@dataclass(frozen=True, slots=True)
class ModeInfo:
    """One edition of one mode: what is known of it without importing it.

    `mode_class` is a module of `package` and a class in it. The package's `data/` holds the shipped
    runners in `<runners>/`, and the `rules_files`, each laid over the one before. `runner_kind`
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
    edition: int = 1
    rules_files: tuple[str, ...] = ("rules.toml",)

    def load(self) -> AnyMode:
        mode: AnyMode = resolve_name(f"{self.package}.{self.mode_class}")()
        return mode

    @property
    def editions(self) -> list[ModeInfo]:
        """Every edition of this mode, oldest first."""
        return [each for each in EDITIONS if each.kind == self.kind]

    def at(self, edition: int) -> ModeInfo:
        """This mode in another edition. Raises `UnknownEditionError`."""
        for each in self.editions:
            if each.edition == edition:
                return each
        known = " and ".join(str(each.edition) for each in self.editions)
        raise UnknownEditionError(
            f'This racetui has no edition {edition} of the "{self.kind}" rules, only {known}.'
        )


MODES = {
    info.kind: info
    for info in (
        ModeInfo(
            kind="circuit",
            title="Race",
            package="racetui.games.car",
            mode_class="mode:CircuitMode",
            board_class="racetui.ui.boards.car.board:RaceBoard",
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
            mode_class="mode:RoadMode",
            board_class="racetui.ui.boards.car.board:RaceBoard",
            runner_kind="car",
            rules_kind="race-rules",
            runners="cars",
            rulebook=("race", "npc"),
        ),
        ModeInfo(
            kind="three-roll",
            title="Three-roll chase",
            package="racetui.games.three_roll",
            mode_class="mode:ThreeRollMode",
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
            mode_class="mode:StagedMode",
            board_class="racetui.ui.boards.staged:StagedBoard",
            runner_kind="runner",
            rules_kind="staged-rules",
            runners="characters",
            rulebook=("staged-chase",),
        ),
    )
}
"""The first edition of each mode, by the `kind` of its tracks."""


def _second_edition(kind: str, mode_class: str) -> ModeInfo:
    return replace(
        MODES[kind],
        edition=2,
        mode_class=f"edition2.mode:{mode_class}",
        rules_files=("rules.toml", "rules-2.toml"),
        rulebook=("race-2", "race", "npc"),
    )


EDITIONS = [
    *MODES.values(),
    _second_edition("circuit", "CircuitMode2"),
    _second_edition("road", "RoadMode2"),
]
"""Every edition of every mode. A released edition never changes: new rules make a new one."""
