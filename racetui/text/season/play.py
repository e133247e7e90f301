"""Playing a season in text mode. Nothing here imports Textual."""

import sys
from collections.abc import Callable, Iterator

from racetui.career.assists import in_words
from racetui.career.season.autopilot import best_option
from racetui.career.season.choices import Option, RefusedError, options
from racetui.career.season.progress import Progress
from racetui.career.season.races import wanted
from racetui.career.season.state import Phase, Season, Stop
from racetui.career.season.storage import OpenSeason
from racetui.engine.prompts import counted
from racetui.games.car.view import RaceView
from racetui.schema import find_word, printable
from racetui.storage.paths import Home
from racetui.storage.saves.open_game import OpenGame
from racetui.storage.settings import load_settings
from racetui.text.play import TextPlay
from racetui.text.printing import printer
from racetui.text.season import words
from racetui.text.season.options import describe
from racetui.text.season.progress import newly_earned
from racetui.text.season.stakes import stakes
from racetui.text.season.words import dollars

HELP = (
    "Type an option's number, or Enter for the first. Or: m map, s standings, c your car, "
    "r rivals, u take back, retire, ? help, q quit."
)


def line_printer(home: Home, ascii_only: bool) -> Callable[..., None]:
    """A function that prints lines, in ASCII if the terminal or the settings ask for that."""
    return printer(ascii_only or load_settings(home)[0].ascii)


def warn(save_error: str) -> None:
    if save_error:
        print(f"Warning: {printable(save_error)}", file=sys.stderr)


class TextRace(TextPlay):
    """A season's race in text mode, which tells the stakes with the board."""

    def __init__(self, opened: OpenGame, season: Season, ascii_only: bool) -> None:
        super().__init__(opened, ascii_only=ascii_only)
        self._season = season

    def banner(self) -> list[str]:
        view = self.session.journal.view_after()
        assert isinstance(view, RaceView)
        return [f"{'. '.join(stakes(self._season, view))}."]


class TextSeason:
    """Plays a season through typed commands. The end of input, like `q`, leaves it saved."""

    def __init__(self, opened: OpenSeason, ascii_only: bool = False) -> None:
        self.say = line_printer(opened.home, ascii_only)
        self._opened = opened
        self._ascii_only = ascii_only
        self._save_error = ""

    def run(self) -> None:
        opened = self._opened
        self.say(f"Season, seed {opened.season.seed}. {words.rung_title(opened.season)}.")
        if champion := words.about_champion(opened.season):
            self.say(f"In the final: {' '.join(champion)}")
        if not opened.watching:
            self.say(HELP)
        try:
            while not opened.season.is_over:
                self._warn_once()
                if opened.season.phase is Phase.RACE:
                    self._race()
                else:
                    self._choose()
        except (EOFError, KeyboardInterrupt):
            number = opened.folder.name if opened.folder else ""
            self.say("", opened.save_error or f"`racetui season {number}` carries this season on.")
            return
        self._warn_once()
        season = opened.season
        self.say("", *season.news, *standings_lines(season), "", words.verdict(season))
        self.say(words.car_line(season, season.player))
        if marks := in_words(season.marks):
            self.say(f"Played with: {marks}.")
        self.say(*newly_earned(Progress.of(opened.home), opened.started))

    def _warn_once(self) -> None:
        if self._opened.save_error != self._save_error:
            self._save_error = self._opened.save_error
            warn(self._save_error)

    def _race(self) -> None:
        season = self._opened.season
        self.say(
            "", f"=== {season.rules_of(season.stop).name}: {season.place_name(season.stop)} ==="
        )
        self.say(*words.on_the_grid(season), "")
        with self._opened.open_round() as game:
            TextRace(game, season, self._ascii_only).run()
        if not self._opened.close_round(game):
            raise EOFError
        if season.rules_of(season.stop).points and not self._opened.season.is_over:
            self.say("", *standings_lines(self._opened.season))

    def _choose(self) -> None:
        """Asks until the season has moved on."""
        opened, season = self._opened, self._opened.season
        self.say("", *words.story(season), *option_lines(season))
        if opened.watching:
            chosen = best_option(season)
            self.say(f"Chosen: {describe(season, chosen).title}.")
            opened.take(chosen)
        while opened.season is season:
            try:
                self._obey(input("> ").strip())
            except RefusedError as error:
                self.say(str(error))

    def _obey(self, typed: str) -> None:
        season = self._opened.season
        named: dict[str, Option] = {}
        for number, option in enumerate(options(season), 1):
            named |= {str(number): option, describe(season, option).title: option}
        if typed in ("q", "quit"):
            raise EOFError
        if typed == "u":
            self._opened.take_back()
        elif typed == "retire":
            self._opened.retire()
        elif typed in _TOLD:
            self.say(*_TOLD[typed](season))
        elif not typed.startswith("-") and (found := find_word(typed or "1", named)):
            self._opened.take(named[found])
        else:
            self.say(f'"{typed[:40]}" is not one of the options. Type ? for help.')


def option_lines(season: Season) -> Iterator[str]:
    player, hull = season.player, season.build(season.player).hull
    has = f"You have {dollars(player.money)} and {hull - player.damage} of {hull} hull."
    yield f"{words.stage(season)}. {has} {words.question(season)}"
    for number, option in enumerate(options(season), 1):
        onward = season.stops_after(option) if isinstance(option, Stop) else []
        then = f" Then: {_names(season, onward)}." if onward else ""
        yield f"  {number}. {describe(season, option).in_sentences()}{then}"


def _names(season: Season, stops: list[Stop]) -> str:
    return " or ".join(dict.fromkeys(season.rules_of(stop).name for stop in stops))


def map_lines(season: Season) -> Iterator[str]:
    """Each column that is left, with the rows that every stop in it leads to."""
    for column in season.columns[len(season.path) :]:
        stops = []
        for stop in column:
            exits = "/".join(str(row + 1) for row in stop.exits)
            stops.append(
                f"{stop.row + 1} {season.rules_of(stop).name}" + (exits and f" (to {exits})")
            )
        yield f"Stop {column[0].column + 1}: {', '.join(stops)}."
    rows = " or ".join(str(stop.row + 1) for stop in season.next_stops())
    yield f"You can go next to row {rows}."


def standings_lines(season: Season) -> Iterator[str]:
    yield "Standings"
    for place, team in enumerate(season.table(), 1):
        notes = [counted(team.points, "point")]
        if team.who == wanted(season) and not season.is_over:
            notes.append("has the bounty")
        if team.grudge:
            notes.append(f"has a grudge against {season.teams[team.grudge].name}")
        yield f"{place}. {team.who} {team.name}: {', '.join(notes)}"


def _car_lines(season: Season) -> Iterator[str]:
    first, *rest = words.describe_driver(season, season.player)
    yield first
    yield from (f"  {line}" for line in rest)


def _rival_lines(season: Season) -> Iterator[str]:
    for team in words.opponents(season):
        first, *rest = words.describe_driver(season, team)
        yield f"{team.who} {first}"
        yield from (f"  {line}" for line in rest)


def _help_lines(season: Season) -> Iterator[str]:
    yield from (*words.how_to_play(season), HELP)


_TOLD = {"m": map_lines, "s": standings_lines, "c": _car_lines, "r": _rival_lines, "?": _help_lines}
