"""`racetui season`: seasons, the daily race and the records."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from racetui.cli import options
from racetui.cli.terminal import need_terminal, play_game, run_app

if TYPE_CHECKING:
    from racetui.career.season.storage import OpenSeason
    from racetui.storage.paths import Home


def command(
    context: typer.Context,
    number: Annotated[
        str | None, typer.Argument(metavar="NUMBER", help="A saved season, from --list.")
    ] = None,
    new: Annotated[bool, typer.Option("--new", help="Start another season.")] = False,
    car: Annotated[
        str | None,
        typer.Option(
            metavar="CAR[:DRIVER]",
            help="Start a season in this car.",
            autocompletion=options.car_ids,
        ),
    ] = None,
    seed: options.Seed = None,
    rung: Annotated[
        int | None, typer.Option(metavar="N", help="Start a season on this rung of the ladder.")
    ] = None,
    watch: options.Watch = False,
    text: options.Text = False,
    ascii_only: options.Ascii = False,
    listing: Annotated[bool, typer.Option("--list", help="List the saved seasons.")] = False,
    daily: Annotated[bool, typer.Option("--daily", help="Play today's race instead.")] = False,
    records: Annotated[bool, typer.Option("--records", help="Print your records.")] = False,
) -> None:
    """Play a season or the daily race, or see your records.

    It carries on the latest unfinished season. --new, --car, --rung or --seed starts another.
    DRIVER is human, npc or ace. --watch takes over a season of yours only if you give its number.

    \b
    Examples:
      racetui season
      racetui season --car magpie --rung 2
      racetui season --watch --text --seed 7
      racetui season --daily
    """
    from racetui.cli.season_opening import begin, carry_on
    from racetui.engine.lineup import SetupError
    from racetui.storage.content.library import Library

    library, ascii_only = Library(), ascii_only or context.obj
    is_new = new or any(each is not None for each in (car, seed, rung))
    if sum([is_new, number is not None, listing, daily, records]) > 1 or (daily and watch):
        raise SetupError(
            "Ask for one thing: a new season, a kept one, --list, --records, or --daily to drive."
        )
    if listing or records:
        _print(library.home, records, ascii_only)
        return
    if not text:
        need_terminal()
    if daily:
        _play_daily(library.home, text, ascii_only)
        return
    opened = None if is_new else carry_on(library.home, number, watch)
    with opened or begin(library, seed, car, rung, watch) as opened:
        opened.watching |= watch
        _play(opened, text, ascii_only)


def _play(opened: OpenSeason, text: bool, ascii_only: bool) -> None:
    if text:
        from racetui.text.season.play import TextSeason

        TextSeason(opened, ascii_only).run()
    else:
        from racetui.ui.screens.season.screen import season_screen

        run_app(lambda: season_screen(opened), ascii_only)


def _play_daily(home: Home, text: bool, ascii_only: bool) -> None:
    from datetime import date

    from racetui.career.daily import open_daily, par_and_streak, results_to_share
    from racetui.text.season.play import line_printer

    today = date.today()
    try:
        if text:
            play_game(open_daily(home, today), text, ascii_only)
        else:
            from racetui.ui.screens.daily import DailyScreen

            run_app(lambda: DailyScreen(home, today), ascii_only)
    finally:
        line_printer(home, ascii_only)(par_and_streak(home, today), *results_to_share(home, today))


def _print(home: Home, wants_records: bool, ascii_only: bool) -> None:
    from racetui.career.records import Records
    from racetui.career.season.folders import saved_seasons
    from racetui.text.records import record_lines
    from racetui.text.season.play import line_printer, warn
    from racetui.text.season.words import summary

    say = line_printer(home, ascii_only)
    if wants_records:
        records = Records.up_to_date(home)
        say(*record_lines(records))
        warn(records.save_error)
        return
    lines = [
        f"{saved.folder.name:>3}  {saved.played:%Y-%m-%d}  {summary(saved)}"
        for saved in saved_seasons(home)
    ]
    say(*lines or ["No season is kept. `racetui season` starts one."])
