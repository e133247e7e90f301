"""What has changed in the saves of staged chases."""

from racetui.migrations.format import Plain
from racetui.migrations.plain_save import PlainSave


def upgrade(save: PlainSave) -> None:
    """Exits led one way unless the map said otherwise, or the referee did during the game."""
    track = save.setup["track"]
    track.setdefault("two_way", False)
    opened = [view for view in save.views() if _has_ways_back(view)]
    if opened and not track["two_way"]:
        track["two_way"] = True
        _add_ways_back(save, opened[0]["stages"])
    for state in save.states():
        state.pop("two_way", None)
    for record in save.records:
        _list_each_run_on(record)


def _has_ways_back(view: Plain) -> bool:
    return any(way.get("is_back") for stage in view["stages"] for way in stage["exits"])


def _add_ways_back(save: PlainSave, stages: list[Plain]) -> None:
    """Gives each runner a total for every way back, in the turns before there were any."""
    for state in save.states():
        for runner in state["runners"].values():
            gained = len(stages[runner["stage"]]["exits"]) - len(runner["totals"])
            runner["totals"] += [0] * gained
            runner["opened"] += [False] * gained


def _list_each_run_on(record: Plain) -> None:
    """Running on was one option, in the middle of the list. It is now one for each exit."""
    options = record.get("options", ())
    if "run-on" in options and record["option"] != "run-on":
        options.remove("run-on")
        options += [each.replace("run", "run-on") for each in options if each.startswith("run:")]
