"""`racetui check`: finds the mistakes in content files and saves."""

from __future__ import annotations

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from racetui.cli import BAD_FILE, options

if TYPE_CHECKING:
    from racetui.storage.content.checking import Findings


def command(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", readable=False, help="Files or folders.")
    ],
    rules: options.Rules = None,
    as_json: options.Json = False,
) -> None:
    """Find every mistake in your files.

    It knows tracks, cars, characters, parties, house rules, settings and saves.
    A track is checked together with the runners that it names. A folder stands for the files in
    it. The exit status is 1 if any file has a mistake.

    \b
    Examples:
      racetui check my-car.toml my-track.toml
      racetui check harpooner.toml --rules house.toml
    """
    from racetui.storage.content.checking import check_file, files_under
    from racetui.storage.content.library import Library

    library = Library()
    found = [check_file(library, path, rules) for each in files for path in files_under(each)]
    if as_json:
        print(json.dumps({"files": [_described(each) for each in found]}))
    else:
        told: set[str] = set()
        for each in found:
            _print(each, told)
    if any(each.errors for each in found):
        raise typer.Exit(BAD_FILE)


def _print(found: Findings, told: set[str]) -> None:
    """Prints one file's findings, leaving out the mistakes that have been `told` already."""
    from racetui.schema import printable

    for error in map(str, found.errors):
        if error not in told:
            print(error, file=sys.stderr, flush=True)
        told.add(error)
    if not found.errors:
        what = ", ".join(filter(None, [found.kind, found.name]))
        print(printable(f"{found.path}: ok ({what})"), flush=True)
    for warning in found.warnings:
        print(printable(f"{found.path}: note: {warning}"), flush=True)


def _described(found: Findings) -> dict[str, Any]:
    mistakes = [
        {"file": str(error.path), **asdict(mistake)}
        for error in found.errors
        for mistake in error.mistakes
    ]
    about = {"file": str(found.path), "ok": not mistakes, "kind": found.kind or None}
    return {**about, "mistakes": mistakes, "notes": found.warnings}
