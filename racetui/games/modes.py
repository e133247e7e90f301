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
    runners in `<runners>/`, and a rules file for each of the `edition_names`, laid over the one
    before. An edition is nothing more than that file. `runner_kind` is the `kind` of a runner's
    file, and `rules_kind` what `check` calls a rules file. `rulebook` names its pages in
    `docs/rules/`. A mode that `has_card` greets a newcomer with its briefing.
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
    edition_names: tuple[str, ...] = ("rules",)

    def load(self) -> AnyMode:
        mode: AnyMode = resolve_name(f"{self.package}.{self.mode_class}")()
        return mode

    @property
    def edition_name(self) -> str:
        return self.edition_names[self.edition - 1]

    @property
    def rules_files(self) -> list[str]:
        return [f"{name.replace(' ', '-')}.toml" for name in self.edition_names[: self.edition]]

    @property
    def editions(self) -> list[ModeInfo]:
        """Every edition of this mode, the simplest first."""
        return [replace(self, edition=number) for number, _ in enumerate(self.edition_names, 1)]

    def at(self, edition: int | None) -> ModeInfo:
        """This mode in another edition, if one is given. Raises `UnknownEditionError`."""
        if edition is None:
            return self
        for each in self.editions:
            if each.edition == edition:
                return each
        known = " and ".join(str(each.edition) for each in self.editions)
        raise UnknownEditionError(
            f'This racetui has no edition {edition} of the "{self.kind}" rules, only {known}.'
        )


TABLE_EDITION = 1
"""What a table plays unless it asks for another."""

_CAR_EDITIONS = ("basic rules", "full rules")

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
            edition=2,
            edition_names=_CAR_EDITIONS,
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
            edition=2,
            edition_names=_CAR_EDITIONS,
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
"""Each mode in its default edition, by the `kind` of its tracks."""

EDITIONS = [each for info in MODES.values() for each in info.editions]
