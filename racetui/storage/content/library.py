"""Finding and reading tracks, runners and rules: the shipped ones, and a player's own."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from racetui.games.modes import MODES, ModeInfo
from racetui.schema import FileModel, did_you_mean, find_word, slug
from racetui.storage.content.folders import content_by_id, is_file
from racetui.storage.content.game_rules import read_rules
from racetui.storage.errors import FileError, Mistake
from racetui.storage.paths import Home, game_data, shipped, shipped_runners
from racetui.storage.toml.reader import Document, read_document

TRACK_KINDS = tuple(MODES)
RUNNER_KINDS = {info.runner_kind: info for info in reversed(MODES.values())}
"""Each kind of runner file, with the first mode that uses it."""


@dataclass(slots=True)
class Item:
    """A track or a runner that has been read. `info` is its mode, or the first that uses it."""

    id: str
    info: ModeInfo
    sheet: Any
    path: Path
    is_shipped: bool


@dataclass(slots=True)
class Listing:
    """The files of some folders: those that were read, and the errors of the rest.

    One bad file does not hide the others.
    """

    items: list[Item] = field(default_factory=list)
    errors: list[FileError] = field(default_factory=list)


class Library:
    """All the content that one player can reach.

    A name is a path, or an id in the player's folder, or a shipped id, in that order. With
    `allow_paths` off it is never a path, so that a visitor can name no file of the host's.
    """

    def __init__(self, home: Home | None = None, allow_paths: bool = True) -> None:
        self.home = home or Home.default()
        self.allow_paths = allow_paths
        self._shipped_rules: dict[tuple[str, int], FileModel] = {}

    def rules(self, info: ModeInfo, house: Path | None = None) -> Any:
        """A game's rules, with any house rules laid over them."""
        if house is None:
            key = info.package, info.edition
            if key not in self._shipped_rules:
                self._shipped_rules[key] = read_rules(info, info.load().rules_type)
            return self._shipped_rules[key]
        if not self.allow_paths:
            raise FileError(house, "house rules cannot be read from a file here")
        return read_rules(info, info.load().rules_type, read_document(house))

    def track(self, name: str, house: Path | None = None, edition: int | None = None) -> Item:
        path = self._find(name, "track", [self.home.tracks, shipped("tracks")])
        return self.track_from(read_document(path), house, edition)

    def runner(
        self, info: ModeInfo, name: str, rules: Any = None, near: Item | None = None
    ) -> Item:
        """A car or a character. `near` is the track whose field names it."""
        folders = [self.home.runners(info), shipped_runners(info)]
        if near and near.is_shipped:
            folders.reverse()
        elif near and self.allow_paths:
            beside = near.path.parent
            for path in (beside / name, beside / name.replace("\\", "/")):
                if is_file(path):
                    return self._read_runner(info, path, rules)
            if _looks_like_path(name) and not is_file(_expanded(name)):
                raise FileError(name, "there is no such file, counting from the track's folder")
            if is_file(beside / f"{name}.toml") and beside / f"{name}.toml" != near.path:
                folders.insert(0, beside)
        return self._read_runner(info, self._find(name, info.runner_kind, folders), rules)

    def tracks(self) -> Listing:
        listing = _read_all(
            [self.home.tracks, shipped("tracks")], lambda path: self.track_from(read_document(path))
        )
        listing.items.sort(key=lambda item: TRACK_KINDS.index(item.info.kind))
        return listing

    def runners(self, info: ModeInfo, rules: Any = None) -> Listing:
        """The cars or characters that a mode can use."""

        def read(path: Path) -> Item | None:
            # Both chases keep their runners in one folder.
            document = read_document(path)
            kind = runner_kind(document, info)
            is_a_neighbour = kind != info.runner_kind and RUNNER_KINDS[kind].runners == info.runners
            return None if is_a_neighbour else self.runner_from(info, document, rules)

        return _read_all([self.home.runners(info), shipped_runners(info)], read)

    def track_from(
        self, document: Document, house: Path | None = None, edition: int | None = None
    ) -> Item:
        path, declared = document.path, find_word(str(document.get("kind")), TRACK_KINDS)
        if declared is None:
            raise self._not_a_track(document, house)
        info = MODES[declared].at(edition)
        sheet = document.as_model(info.load().track_type, self.rules(info, house))
        return Item(slug(path.stem), info, sheet, path, path.parent == shipped("tracks"))

    def runner_from(self, info: ModeInfo, document: Document, rules: Any = None) -> Item:
        path, kind = document.path, runner_kind(document, info)
        if find_word(str(document.get("kind")), TRACK_KINDS):
            raise FileError(path, f"expected a {info.runner_kind}, but this is a track")
        if kind != info.runner_kind:
            raise FileError(path, f"expected a {info.runner_kind}, but this is {_a_runner(kind)}")
        sheet = document.as_model(info.load().runner_type, rules or self.rules(info))
        return Item(slug(path.stem), info, sheet, path, game_data(info) in path.parents)

    def _read_runner(self, info: ModeInfo, path: Path, rules: Any) -> Item:
        return self.runner_from(info, read_document(path), rules)

    def _not_a_track(self, document: Document, house: Path | None) -> FileError:
        """What is wrong with a file's `kind` and, if its keys show what it is, with the rest."""
        info = max(MODES.values(), key=lambda each: document.likeness(each.load().track_type))
        typed, likeness = document.get("kind"), document.likeness(info.load().track_type)
        runner = runner_kind(document, info)
        if document.likeness(RUNNER_KINDS[runner].load().runner_type) > likeness:
            return FileError(document.path, f"expected a track, but this is {_a_runner(runner)}")
        if typed is None:
            cause = f"a track needs one. {did_you_mean('', TRACK_KINDS)}"
        else:
            nearest = did_you_mean(str(typed), TRACK_KINDS)
            cause = f'"{str(typed)[:40]}" is not a kind of track. {nearest}'
        mistakes = [Mistake(cause, document.line_of("kind"), "kind")]
        data = {**document.data, find_word("kind", document.data) or "kind": info.kind}
        try:
            if likeness > 1 + (typed is not None):
                self.track_from(replace(document, data=data), house)
        except FileError as more:
            mistakes += more.mistakes if more.path == document.path else []
        return FileError(document.path, *mistakes)

    def _find(self, name: str, what: str, folders: list[Path]) -> Path:
        if self.allow_paths and _looks_like_path(name):
            return _expanded(name)
        paths = content_by_id(folders)
        if found := find_word(name, paths):
            return paths[found]
        if self.allow_paths and is_file(Path(name)):
            return Path(name)
        for kind, info in RUNNER_KINDS.items():
            if find_word(name, content_by_id([shipped_runners(info)])):
                raise FileError(name, f"expected a {what}, but this is {_a_runner(kind)}")
        raise FileError(name, f"there is no {what} of this name. {did_you_mean(name, paths)}")


def runner_kind(document: Document, likely: ModeInfo) -> str:
    """The kind of runner that a file says it is, or else the kind whose keys it has."""
    if declared := find_word(str(document.get("kind")), RUNNER_KINDS):
        return declared

    def fit(kind: str) -> tuple[int, int, bool]:
        model_type = RUNNER_KINDS[kind].load().runner_type
        mistakes = document.count_mistakes(model_type)
        return document.likeness(model_type), -mistakes, kind == likely.runner_kind

    if not document.data or not document.count_mistakes(likely.load().runner_type):
        return likely.runner_kind
    return max(RUNNER_KINDS, key=fit)


def _a_runner(kind: str) -> str:
    return f"a {kind} for the {RUNNER_KINDS[kind].title.lower()}"


def _looks_like_path(name: str) -> bool:
    return name.lower().endswith(".toml") or "/" in name or "\\" in name


def _expanded(name: str) -> Path:
    try:
        return Path(name).expanduser()
    except (RuntimeError, ValueError):
        return Path(name)


def _read_all(folders: list[Path], read: Callable[[Path], Item | None]) -> Listing:
    listing = Listing()
    for _, path in sorted(content_by_id(folders).items()):
        try:
            if item := read(path):
                listing.items.append(item)
        except FileError as error:
            listing.errors.append(error)
    return listing
