"""Playing a season in text mode, and printing its tables. Nothing here imports Textual."""

import sys
from collections.abc import Callable, Iterator

from racetui.career.assists import in_words
from racetui.career.records import Records
from racetui.career.season import shop
from racetui.career.season.state import PLAYER, Season, Team
from racetui.career.season.storage import OpenSeason
from racetui.engine.prompts import counted, ordinal
from racetui.schema import find_word, printable
from racetui.storage.paths import Home
from racetui.storage.settings import load_settings
from racetui.text.career import record_tables, words
from racetui.text.play import TextPlay
from racetui.text.printing import printer
from racetui.text.run.progress import goals

HELP = (
    "Type a deal's number, or Enter to set off. Or: u take back a deal, s standings, "
    "r rivals, ? help, q quit."
)


def line_printer(home: Home, ascii_only: bool) -> Callable[..., None]:
    """A function that prints lines, in ASCII if the terminal or the settings ask for that."""
    return printer(ascii_only or load_settings(home)[0].ascii)


def warn(save_error: str) -> None:
    if save_error:
        print(f"Warning: {printable(save_error)}", file=sys.stderr)


class TextSeason:
    """Plays a season through typed commands.

    The end of input, like `q`, leaves the season saved where it stands.
    """

    def __init__(self, current: OpenSeason, ascii_only: bool = False) -> None:
        self.say = line_printer(current.home, ascii_only)
        self._ascii_only = ascii_only
        self.current = current
        self._save_error = ""

    def run(self) -> None:
        current = self.current
        self.say(f"Season, seed {current.season.seed}, {current.season.difficulty}")
        self.say(*rival_lines(current.season))
        try:
            while not current.season.is_over:
                self._play_round()
        except (EOFError, KeyboardInterrupt):
            number = current.folder.name if current.folder else ""
            self.say("", current.save_error or f"`racetui season {number}` carries this season on.")
            return
        self.say("", "Standings by round", *chart_lines(current.season))
        self.say("", words.verdict(current.season))
        if marks := in_words(current.season.marks):
            self.say(f"Played with: {marks}.")

    def _play_round(self) -> None:
        current = self.current
        self.say(
            "",
            f"=== {words.round_title(current.season)}: {current.season.round.track.name} ===",
        )
        self._warn_once()
        if not (current.watching or current.season.under_way):
            self._shop()
        opened = current.open_round()
        season = current.season
        if current.watching:
            deals = [deal for deal in season.deals if deal.who == PLAYER]
            self.say(*(f"{words.deal_label(season, d)}: {words.dollars(d.price)}" for d in deals))
        self.say(*words.on_the_grid(season), "")
        self._warn_once()
        with opened:
            TextPlay(opened, ascii_only=self._ascii_only).run()
        if not current.close_round(opened):
            raise EOFError
        self._warn_once()
        self.say("", *words.talk(current.season), "", *standings_lines(current.season))

    def _warn_once(self) -> None:
        if self.current.save_error != self._save_error:
            self._save_error = self.current.save_error
            warn(self._save_error)

    def _shop(self) -> None:
        self.say(*filter(None, words.round_ahead(self.current.season)), HELP)
        listed = None
        while True:
            season = self.current.season
            wares = words.wares(season)
            if season is not listed:
                self.say("", *shop_lines(listed := season, wares))
            typed = input("> ").strip()
            if typed in ("", "g", "go"):
                return
            try:
                self._run_command(typed, wares)
            except shop.RefusedError as error:
                self.say(str(error))
            self._warn_once()

    def _run_command(self, typed: str, wares: list[words.ShopLine]) -> None:
        season = self.current.season
        names = {name: w for n, w in enumerate(wares, 1) for name in (str(n), w.label)}
        told = {"s": standings_lines(season), "r": rival_lines(season), "?": iter([HELP])}
        if typed in ("q", "quit"):
            raise EOFError
        if typed == "u":
            self.current.take_back()
        elif typed in told:
            self.say(*told[typed])
        elif not typed.startswith("-") and (found := find_word(typed, names)):
            self.current.make(names[found].deal)
        else:
            self.say(f'"{typed[:40]}" is not one of the deals. Type ? for help.')


def _car_line(season: Season, team: Team) -> str:
    car, build = team.car, season.build(team)
    return (
        f"{words.car_title(team)}: Savvy {car.savvy}, Tech {car.tech}, Speed {build.speed}, "
        f"hull {build.hull - team.damage} of {build.hull}, "
        f"weight {build.weight} of {build.free_weight}. {words.gear(season, team)}."
    )


def shop_lines(season: Season, wares: list[words.ShopLine]) -> Iterator[str]:
    team = shop.team_now(season, PLAYER)
    yield f"You have {words.dollars(team.money)}. {_car_line(season, team)}"
    for number, ware in enumerate(wares, 1):
        if not ware.is_done:
            price = words.dollars(abs(ware.deal.price))
            yield f"  {number}. {ware.label} for {price}. {' '.join(words.about(season, ware))}"
    if not wares:
        yield "There is nothing to mend, and nothing for sale."


def rival_lines(season: Season) -> Iterator[str]:
    for team in season.teams.values():
        style = f" the {team.rival.style}" if team.rival else " (your car)"
        yield f"{team.who} {team.name}{style}. {_car_line(season, shop.team_now(season, team.who))}"


def standings_lines(season: Season) -> Iterator[str]:
    yield "Standings"
    for place, (who, points) in enumerate(season.table().items(), 1):
        team = shop.team_now(season, who)
        yield f"{place}. {who} {team.name}: {counted(points, 'point')}, {words.dollars(team.money)}"


def chart_lines(season: Season) -> Iterator[str]:
    """A column for each race and a row for each position, and each row ends with who kept it."""
    races = range(1, len(season.races_run()) + 1)
    orders = [list(season.table(race)) for race in races]
    yield "Race " + "".join(f"{race:>4}" for race in races)
    for row, (who, points) in enumerate(season.table().items()):
        letters = "".join(f"{order[row]:>4}" for order in orders)
        yield f"{ordinal(row + 1):5}{letters}  {season.teams[who].name}, {points}"


def record_lines(records: Records) -> Iterator[str]:
    for tally in (*record_tables.by_mode(records), *record_tables.by_track(records)):
        yield f"{tally.name}: played {tally.played}, won {tally.wins}, best {tally.best}"
    yield record_tables.FOOTNOTE
    for goal in goals(records):
        yield f"{goal.name} ({goal.status}): {goal.about}"
    for result in (*record_tables.season_results(records), *record_tables.game_results(records)):
        marks = f" (* {result.marks})" if result.marks else ""
        yield f"{result.day} {result.what}: {result.runner}, {result.outcome}{marks}"
