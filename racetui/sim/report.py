"""A simulation's figures as plain data. Scripts rely on these keys: add to them, never rename."""

import csv
import io
import re
from typing import TypedDict

from racetui.sim.running import Experiment
from racetui.sim.tally import Tally, interval


class EntrantReport(TypedDict):
    """One entrant's figures.

    `places` counts finishes from first place down. `win_interval` is Wilson's, at 95%.
    """

    name: str
    driver: str
    side: str | None
    wins: int
    wrecks: int
    win_rate: float
    win_interval: list[float]
    places: list[int]


class Report(TypedDict):
    """All the figures of a simulation, as `racetui sim --json` prints them.

    `grid_wins` counts wins from each spot on the grid, and is empty where there are sides.
    """

    track: str
    kind: str
    edition: int
    house_rules: bool
    seed: int
    games: int
    choices: int
    mean_turns: float
    entrants: list[EntrantReport]
    grid_wins: list[int]
    rules: dict[str, int]


def report(experiment: Experiment, tally: Tally) -> Report:
    prepared, games = experiment.prepared, max(tally.games, 1)
    spots = range(1, len(prepared.entrants) + 1)
    return Report(
        track=prepared.setup.track.name,
        kind=prepared.info.kind,
        edition=prepared.info.edition,
        house_rules=prepared.has_house_rules,
        seed=experiment.seed,
        games=tally.games,
        choices=tally.choices,
        mean_turns=tally.turns / games,
        entrants=[
            EntrantReport(
                name=each.name,
                driver=prepared.seats[each.who],
                side=each.side.value if each.side else None,
                wins=tally.wins[each.who],
                wrecks=tally.wrecks[each.who],
                win_rate=tally.wins[each.who] / games,
                win_interval=[round(end, 6) for end in interval(tally.wins[each.who], tally.games)],
                places=[tally.places[each.who, place] for place in spots],
            )
            for each in prepared.entrants
        ],
        grid_wins=[] if prepared.mode.sides else [tally.grid_wins[spot] for spot in spots],
        rules={rule: tally.rules[rule] for rule in sorted(tally.rules, key=_rulebook_order)},
    )


def as_csv(figures: Report) -> str:
    """One row for each entrant."""
    text = io.StringIO()
    table = csv.writer(text, lineterminator="\n")
    places = [f"place_{n}" for n in range(1, len(figures["entrants"]) + 1)]
    counts = ["games", "wins", "wrecks", "win_rate", "win_low", "win_high"]
    table.writerow(["name", "driver", "side", *counts, *places])
    for each in figures["entrants"]:
        who = [_not_a_formula(each["name"]), each["driver"], each["side"]]
        rates = [round(each["win_rate"], 6), *each["win_interval"]]
        table.writerow(
            [*who, figures["games"], each["wins"], each["wrecks"], *rates, *each["places"]]
        )
    return text.getvalue()


def _not_a_formula(name: str) -> str:
    """A name, escaped if a spreadsheet would run it as a formula."""
    return f"'{name}" if name.startswith(("=", "+", "-", "@")) else name


def _rulebook_order(rule: str) -> list[str]:
    return [part.zfill(4) if part.isdigit() else part for part in re.split(r"(\d+)", rule)]
