"""A simulation's figures as tables and bar charts."""

from collections.abc import Iterator

from rich.cells import cell_len, set_cell_size

from racetui.games.modes import MODES
from racetui.sim.report import Report
from racetui.sim.tally import interval
from racetui.storage.rulebook import find_rule

BAR = 20
PLACES_SHOWN = 10


def figure_lines(figures: Report) -> Iterator[str]:
    games = max(figures["games"], 1)
    info = MODES[figures["kind"]].at(figures["edition"])
    rules = f" under the {info.edition_name}" if len(info.editions) > 1 else ""
    rules += ", with house rules" * figures["house_rules"]
    yield f"{figures['track']}: {figures['games']:,} games{rules}, seed {figures['seed']}"
    yield f"{figures['mean_turns']:.1f} turns and {figures['choices'] / games:.0f} choices a game"
    yield from _wins(figures, games)
    if figures["grid_wins"]:
        yield from _places(figures, games)
        yield from _grid(figures, games)
    yield from _rules(figures, games)


def _names(figures: Report) -> list[str]:
    width = min(max(cell_len(each["name"]) for each in figures["entrants"]), 18)
    return [set_cell_size(each["name"], width) for each in figures["entrants"]]


def _share(wins: int, games: int, most: int) -> str:
    low, high = interval(wins, games)
    return f"{wins / games:6.1%} {f'{100 * low:.1f}-{100 * high:.1f}':>11}  {_bar(wins, most)}"


def _bar(count: int, most: int) -> str:
    return "█" * round(BAR * count / max(most, 1))


def _wins(figures: Report, games: int) -> Iterator[str]:
    names, entrants = _names(figures), figures["entrants"]
    most = max(each["wins"] for each in entrants)
    side = 8 if any(each["side"] for each in entrants) else 0
    out = "Out" if side else "Wrecks"
    yield from ("", f"{'':{cell_len(names[0])}} {'':{side}}Driver {out:>6}   Wins 95% interval")
    for name, each in zip(names, entrants, strict=True):
        who = f"{name} {each['side'] or '':{side}}{each['driver']:<6}"
        yield f"{who} {each['wrecks'] / games:6.1%} {_share(each['wins'], games, most)}"


def _places(figures: Report, games: int) -> Iterator[str]:
    names = _names(figures)
    places = range(1, min(len(names), PLACES_SHOWN) + 1)
    yield from ("", "Finishing places")
    yield f"{'':{cell_len(names[0])}}{''.join(f'{place:>5}' for place in places)}   Mean"
    for name, each in zip(names, figures["entrants"], strict=True):
        mean = sum(place * count for place, count in enumerate(each["places"], 1)) / games
        shares = "".join(f"{count / games:5.0%}" for count in each["places"][:PLACES_SHOWN])
        yield f"{name}{shares} {mean:6.1f}"


def _grid(figures: Report, games: int) -> Iterator[str]:
    yield from ("", "Wins by spot on the grid")
    for spot, wins in enumerate(figures["grid_wins"], 1):
        yield f"{spot:>3} {_share(wins, games, max(figures['grid_wins']))}"


def _rules(figures: Report, games: int) -> Iterator[str]:
    yield from ("", "Rules applied, a game")
    for rule, count in figures["rules"].items():
        section = find_rule(MODES[figures["kind"]], rule)
        title = section.title if section else rule
        most = max(figures["rules"].values())
        yield f"{title[:40]:<40} {count / games:8.2f}  {_bar(count, most)}"
