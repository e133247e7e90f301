"""`racetui replay`."""

from pathlib import Path
from typing import Annotated

import typer

from racetui.cli import options
from racetui.cli.terminal import need_terminal, run_app


def command(
    context: typer.Context,
    save: Annotated[
        Path | None, typer.Argument(metavar="SAVE", help="The game played last by default.")
    ] = None,
    text: options.Text = False,
    markdown: Annotated[
        bool, typer.Option("--markdown", help="Print a report to post, with its chart.")
    ] = False,
    ascii_only: options.Ascii = False,
) -> None:
    """Step through a saved game, or print it. The save is never changed.

    \b
    Examples:
      racetui replay
      racetui replay friday.jsonl --text
      racetui replay friday.jsonl --markdown > report.md
    """
    from racetui.storage.paths import Home
    from racetui.storage.saves.listing import none_saved, saved_games
    from racetui.storage.saves.loading import load_recording

    if text and markdown:
        context.fail("Choose either --text or --markdown.")
    home, ascii_only = Home.default(), ascii_only or context.obj
    save = save or next((each.path for each in saved_games(home) if each.header), None)
    if save is None:
        raise none_saved(home)
    loaded = load_recording(save)
    if not (text or markdown):
        need_terminal("Add --text or --markdown to print the game.")
        from racetui.ui.screens.replay import ReplayScreen

        run_app(lambda: ReplayScreen(loaded), ascii_only)
        return
    from racetui.storage.settings import load_settings
    from racetui.text.markdown_report import report_lines
    from racetui.text.narration import replay_lines
    from racetui.text.printing import printer

    settings, _ = load_settings(home)
    say = printer(ascii_only or settings.ascii)
    say(*(report_lines(loaded) if markdown else replay_lines(loaded, settings.log)))
