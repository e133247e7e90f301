"""Playing a run in text mode. Nothing here imports Textual."""

from collections.abc import Iterator

from racetui.career.assists import in_words
from racetui.career.run.autopilot import best_option
from racetui.career.run.choices import Option, objection, options
from racetui.career.run.progress import Progress
from racetui.career.run.races import wanted
from racetui.career.run.rules import Deal
from racetui.career.run.state import Phase, Run, Stop
from racetui.career.run.storage import OpenRun
from racetui.career.season.shop import RefusedError
from racetui.engine.prompts import counted
from racetui.games.car.view import RaceView
from racetui.schema import find_word
from racetui.storage.saves.open_game import OpenGame
from racetui.text.career.play import line_printer, warn
from racetui.text.career.words import dollars
from racetui.text.play import TextPlay
from racetui.text.run import words
from racetui.text.run.progress import newly_earned
from racetui.text.run.stakes import stakes

HELP = (
    "Type an option's number, or Enter for the first. Or: m map, s standings, c your car, "
    "r rivals, u take back, retire, ? help, q quit."
)


class TextRace(TextPlay):
    """A run's race in text mode, which tells the stakes with the board."""

    def __init__(self, opened: OpenGame, run: Run, ascii_only: bool) -> None:
        super().__init__(opened, ascii_only=ascii_only)
        self._run = run

    def banner(self) -> list[str]:
        view = self.session.journal.view_after()
        assert isinstance(view, RaceView)
        return [f"{'. '.join(stakes(self._run, view))}."]


class TextRun:
    """Plays a run through typed commands. The end of input, like `q`, leaves it saved."""

    def __init__(self, opened: OpenRun, ascii_only: bool = False) -> None:
        self.say = line_printer(opened.home, ascii_only)
        self._opened = opened
        self._ascii_only = ascii_only
        self._save_error = ""

    def run(self) -> None:
        opened = self._opened
        self.say(f"Run, seed {opened.season.seed}. {words.rung_title(opened.season)}.")
        self.say(f"In the final: {words.about_champion(opened.season)}")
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
            self.say("", opened.save_error or f"`racetui season {number}` carries this run on.")
            return
        self._warn_once()
        run = opened.season
        self.say("", *run.news, *standings_lines(run), "", words.verdict(run))
        self.say(words.car_line(run, run.player))
        if marks := in_words(run.marks):
            self.say(f"Played with: {marks}.")
        self.say(*newly_earned(Progress.of(opened.home), opened.started))

    def _warn_once(self) -> None:
        if self._opened.save_error != self._save_error:
            self._save_error = self._opened.save_error
            warn(self._save_error)

    def _race(self) -> None:
        run = self._opened.season
        self.say("", f"=== {run.rules_of(run.stop).name}: {run.place_name(run.stop)} ===")
        self.say(*words.on_the_grid(run), "")
        with self._opened.open_round() as game:
            TextRace(game, run, self._ascii_only).run()
        if not self._opened.close_round(game):
            raise EOFError
        if not self._opened.season.is_over:
            self.say("", *standings_lines(self._opened.season))

    def _choose(self) -> None:
        """Asks until the run has moved on."""
        opened, run = self._opened, self._opened.season
        self.say("", *words.story(run), *option_lines(run))
        if opened.watching:
            chosen = best_option(run)
            self.say(f"Chosen: {words.label(run, chosen)}.")
            opened.take(chosen)
        while opened.season is run:
            try:
                self._obey(input("> ").strip())
            except RefusedError as error:
                self.say(str(error))

    def _obey(self, typed: str) -> None:
        run = self._opened.season
        named: dict[str, Option] = {}
        for number, option in enumerate(options(run), 1):
            named |= {str(number): option, words.label(run, option): option}
        if typed in ("q", "quit"):
            raise EOFError
        if typed == "u":
            self._opened.take_back()
        elif typed == "retire":
            self._opened.retire()
        elif typed in _TOLD:
            self.say(*_TOLD[typed](run))
        elif not typed.startswith("-") and (found := find_word(typed or "1", named)):
            self._opened.take(named[found])
        else:
            self.say(f'"{typed[:40]}" is not one of the options. Type ? for help.')


def option_lines(run: Run) -> Iterator[str]:
    player, hull = run.player, run.build(run.player).hull
    has = f"You have {dollars(player.money)} and {hull - player.damage} of {hull} hull."
    yield f"{words.stage(run)}. {has} {words.question(run)}"
    for number, option in enumerate(options(run), 1):
        yield f"  {number}. {' '.join(_sentences(run, option))}"


def _sentences(run: Run, option: Option) -> Iterator[str]:
    """An option's name and price, what it does, and any catch."""
    label, gist = words.label(run, option), words.gist(run, option)
    is_a_part = isinstance(option, Deal) and label in map(run.part_name, _parts_of(option))
    for fact in (words.price(option),) if is_a_part else (label, words.price(option), gist):
        if fact:
            yield f"{fact}."
    if isinstance(option, Stop):
        yield from words.about(run, option) if option.course else ()
        if option.exits:
            yield f"Then: {_names(run, run.stops_after(option))}."
    elif _parts_of(option):
        yield from words.about(run, option)
    elif catch := objection(run, option):
        yield catch


def _parts_of(deal: Deal) -> list[str]:
    return [part for part in (deal.part, deal.lose) if part]


def _names(run: Run, stops: list[Stop]) -> str:
    return " or ".join(dict.fromkeys(run.rules_of(stop).name for stop in stops))


def map_lines(run: Run) -> Iterator[str]:
    """Each column that is left, with the rows that every stop in it leads to."""
    for column in run.columns[len(run.path) :]:
        stops = []
        for stop in column:
            exits = "/".join(str(row + 1) for row in stop.exits)
            stops.append(f"{stop.row + 1} {run.rules_of(stop).name}" + (exits and f" (to {exits})"))
        yield f"Stop {column[0].column + 1}: {', '.join(stops)}."
    rows = " or ".join(str(stop.row + 1) for stop in run.next_stops())
    yield f"You can go next to row {rows}."


def standings_lines(run: Run) -> Iterator[str]:
    yield "Standings"
    for place, team in enumerate(run.table(), 1):
        notes = [counted(team.points, "point")]
        if team.who == wanted(run) and not run.is_over:
            notes.append("has the bounty")
        if team.grudge:
            notes.append(f"has a grudge against {run.teams[team.grudge].name}")
        yield f"{place}. {team.who} {team.name}: {', '.join(notes)}"


def _car_lines(run: Run) -> Iterator[str]:
    yield words.car_line(run, run.player)
    yield from (f"  {line}" for line in words.item_lines(run, run.player))


def _rival_lines(run: Run) -> Iterator[str]:
    for team in words.opponents(run):
        first, *rest = words.describe_driver(run, team)
        yield f"{team.who} {first}"
        yield from (f"  {line}" for line in rest)


def _help_lines(run: Run) -> Iterator[str]:
    yield from (*words.how_to_play(run), HELP)


_TOLD = {"m": map_lines, "s": standings_lines, "c": _car_lines, "r": _rival_lines, "?": _help_lines}
