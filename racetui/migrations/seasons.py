"""The versions of a season's file and of the records.

Version 1 of a season came in two kinds. The *run*, in run.json, is today's season under another
name. The *classic* season is in `classic_seasons.py`.
"""

from random import Random

from racetui.migrations.car_saves import upgrade_rules
from racetui.migrations.classic_seasons import from_classic
from racetui.migrations.format import Format, Plain

FORMER_FILES = ("run.json",)
"""Other names that a season's file has had."""
FORMER_FORMATS = ("run",)
"""Other names that its `format` key has had."""


def _season_to_version_2(body: Plain) -> Plain:
    old = body["season"]
    season = from_classic(old) if "rounds" in old else _from_run(old)
    _upgrade_car_game(season)
    return {"started": body["started"], "season": season}


def _from_run(run: Plain) -> Plain:
    """A run worked out each stop's seed and laps, and the order of a tie, as it needed them."""
    rules = run["rules"]
    stops = [stop for column in run["columns"] for stop in column]
    for stop in (*stops, *(report["stop"] for report in run["reports"])):
        if stop["course"]:
            drawn = Random(f"{run['seed']}/race/{stop['column']}/{stop['row']}").random()
            stop["seed"] = int(drawn * 1_000_000)
        if sections := rules["stops"][stop["kind"]]["sections"]:
            lap = len(run["courses"][stop["course"]]["track"]["sections"])
            stop["laps"] = min((abs(laps * lap - sections), laps) for laps in range(1, 99))[1]
    races = [report for report in run["reports"] if report["stop"]["kind"] != "convoy"]
    run["tie_break"] = [finish["who"] for report in races[-1:] for finish in report["finishes"]]
    for kind in rules["stops"].values():
        del kind["label"]
    del rules["autopilot"], run["edition"]
    return run


def _upgrade_car_game(season: Plain) -> None:
    """Brings up to date what a season holds of the car game: its rules, tracks and cars."""
    if "race_rules" in season:
        upgrade_rules(season["race_rules"])


def _records_to_version_2(records: Plain) -> Plain:
    """The first games had one edition, and the first seasons no ladder."""
    for game in records["games"].values():
        game.setdefault("edition", 1)
    for season in records["seasons"].values():
        season["difficulty"] = season["difficulty"].title()
        season.pop("edition", None)
        season.setdefault("rung", 0)
        season.setdefault("tallies", {})
    return records


SEASON = Format("season file", (_season_to_version_2,))
RECORDS = Format("records file", (_records_to_version_2,))
