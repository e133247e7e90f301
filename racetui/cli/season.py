"""`racetui season`: seasons, the daily race and the records."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from racetui.cli import options
from racetui.cli.terminal import need_terminal, play_game, run_app

if TYPE_CHECKING:
    from racetui.career.season.storage import OpenSeason
    from racetui.storage.content.library import Library
    from racetui.storage.paths import Home


def _levels(incomplete: str) -> list[str]:
    from racetui.career.season.rules import season_rules

    return [level for level in season_rules().difficulties if level.startswith(incomplete)]


def command(
    context: typer.Context,
    number: Annotated[
        str | None, typer.Argument(metavar="NUMBER", help="A kept season, from --list.")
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
    difficulty: Annotated[
        str | None,
        typer.Option(
            metavar="LEVEL", help="Start one: easy, normal, hard or expert.", autocompletion=_levels
        ),
    ] = None,
    seed: options.Seed = None,
    edition: Annotated[
        int | None, typer.Option(metavar="N", help="Start one under this edition of the rules.")
    ] = None,
    watch: options.Watch = False,
    text: options.Text = False,
    ascii_only: options.Ascii = False,
    listing: Annotated[bool, typer.Option("--list", help="List the kept seasons.")] = False,
    daily: Annotated[bool, typer.Option("--daily", help="Play today's race instead.")] = False,
    records: Annotated[bool, typer.Option("--records", help="Print your records.")] = False,
) -> None:
    """Start or carry on a championship of five races.

    It carries on the latest unfinished season, unless --new, --seed, --car, --difficulty or
    --edition starts another. --watch takes over a season that you were driving only if you give
    its number.

    \b
    Examples:
      racetui season
      racetui season --car magpie --difficulty hard
      racetui season --watch --text --seed 7
      racetui season --daily
    """
    from racetui.engine.lineup import SetupError
    from racetui.storage.content.library import Library

    library, ascii_only = Library(), ascii_only or context.obj
    is_new = new or any(each is not None for each in (car, difficulty, seed, edition))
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
    opened = None if is_new else _carry_on(library.home, number, watch)
    with opened or _begin(library, seed, car, difficulty, watch, edition) as opened:
        opened.watching |= watch
        _play(opened, text, ascii_only)


def _carry_on(home: Home, number: str | None, watch: bool) -> OpenSeason | None:
    """A season that cannot be read is reported, never passed over for an older or a new one."""
    from racetui.career.season.storage import OpenSeason, saved_seasons, seasons_folder
    from racetui.engine.drivers import HUMAN
    from racetui.engine.lineup import SetupError
    from racetui.storage.errors import FileError
    from racetui.storage.scanning import folder_error

    if number is not None and (unreadable := folder_error(seasons_folder(home))):
        raise unreadable
    for saved in saved_seasons(home):
        if saved.error and number is None:
            cause = f"{saved.error.mistakes[0].cause}. `racetui season --new` starts another"
            raise FileError(saved.error.path, cause)
        season = saved.season
        is_open = season and not season.is_over and (season.driver != HUMAN) == watch
        if saved.folder.name == number or (number is None and is_open):
            return OpenSeason.carry_on(home, saved.folder)
    if number is not None:
        raise SetupError(f'There is no season "{number}". `racetui season --list` shows them.')
    return None


def _begin(
    library: Library,
    seed: int | None,
    car: str | None,
    difficulty: str | None,
    watch: bool,
    edition: int | None,
) -> OpenSeason:
    from racetui.career.content import CIRCUIT
    from racetui.career.season.generate import NORMAL, new_season
    from racetui.career.season.storage import OpenSeason
    from racetui.engine.drivers import HUMAN, NPC
    from racetui.engine.lineup import SetupError
    from racetui.storage.content.entrants import slots
    from racetui.storage.saves.open_game import new_seed

    sheet, driver = None, HUMAN
    for slot in slots([car] if car is not None else None, None, None):
        if slot.count > 1:
            raise SetupError("You drive one car in a season.")
        sheet, driver = library.runner(CIRCUIT, str(slot.runner)).sheet, slot.driver or HUMAN
    seed = new_seed() if seed is None else seed
    difficulty = NORMAL if difficulty is None else difficulty
    season = new_season(seed, sheet, difficulty, driver, edition=1 if edition is None else edition)
    if watch and season.driver == HUMAN:
        season = season.model_copy(update={"driver": NPC})
    return OpenSeason.begin(library.home, season)


def _play(opened: OpenSeason, text: bool, ascii_only: bool) -> None:
    if text:
        from racetui.text.career.play import TextSeason

        TextSeason(opened, ascii_only).run()
        return
    from racetui.ui.screens.season.chart_screen import ChartScreen
    from racetui.ui.screens.season.paddock import PaddockScreen

    season = opened.season
    run_app(lambda: ChartScreen(season) if season.is_over else PaddockScreen(opened), ascii_only)


def _play_daily(home: Home, text: bool, ascii_only: bool) -> None:
    from datetime import date

    from racetui.career.daily import open_daily, results_to_share
    from racetui.text.career.play import line_printer

    today = date.today()
    try:
        if text:
            play_game(open_daily(home, today), text, ascii_only)
        else:
            from racetui.ui.screens.season.daily import DailyScreen

            run_app(lambda: DailyScreen(home, today), ascii_only)
    finally:
        line_printer(home, ascii_only)(*results_to_share(home, today))


def _print(home: Home, wants_records: bool, ascii_only: bool) -> None:
    from racetui.career.records import Records
    from racetui.career.season.storage import saved_seasons
    from racetui.text.career.play import line_printer, record_lines, warn
    from racetui.text.career.words import summary

    say = line_printer(home, ascii_only)
    if wants_records:
        records = Records.up_to_date(home)
        say(*record_lines(records))
        warn(records.save_error)
        return
    lines = [f"{k.folder.name:>3}  {k.played:%Y-%m-%d}  {summary(k)}" for k in saved_seasons(home)]
    say(*lines or ["No season is kept. `racetui season` starts one."])
