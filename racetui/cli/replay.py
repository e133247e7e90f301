"""`racetui replay`: shows a saved game again, or prints it."""

from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from racetui.cli import options
from racetui.cli.terminal import need_terminal, run_app


def command(
    context: typer.Context,
    saves: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[SAVE]...", help="The game played last by default."),
    ] = None,
    text: options.Text = False,
    markdown: Annotated[
        bool, typer.Option("--markdown", help="Print a report to post, with its chart.")
    ] = False,
    notes: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The referee's notes, for the report.")
    ] = None,
    ascii_only: options.Ascii = False,
) -> None:
    """Step through a saved game, or print it. The save is never changed.

    \b
    Examples:
      racetui replay
      racetui replay friday.jsonl --text
      racetui replay friday.jsonl --markdown > report.md
      racetui replay docks.jsonl roofs.jsonl --markdown --notes friday.txt
    """
    from racetui.storage.paths import Home
    from racetui.storage.saves.listing import none_saved, saved_games
    from racetui.storage.saves.loading import load_recording

    if text and markdown:
        context.fail("Choose either --text or --markdown.")
    if (notes or len(saves or ()) > 1) and not markdown:
        context.fail("Notes, and more than one game, need --markdown.")
    home, ascii_only = Home.default(), ascii_only or context.obj
    saves = saves or list(islice((each.path for each in saved_games(home) if each.header), 1))
    if not saves:
        raise none_saved(home)
    games = [load_recording(path) for path in saves]
    if not (text or markdown):
        need_terminal("Add --text or --markdown to print the game.")
        from racetui.ui.screens.replay import ReplayScreen

        run_app(lambda: ReplayScreen(games[0]), ascii_only)
        return
    from racetui.storage.decoding import read_text, require_unicode
    from racetui.storage.settings import load_settings
    from racetui.text.markdown_report import report_lines
    from racetui.text.narration import replay_lines
    from racetui.text.printing import printer

    settings, _ = load_settings(home)
    say = printer(ascii_only or settings.ascii)
    if markdown:
        written = ""
        if notes:
            require_unicode(notes, written := read_text(notes))
        say(*report_lines(games, written))
    else:
        say(*replay_lines(games[0], settings.log))
