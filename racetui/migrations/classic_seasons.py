"""The classic season, which was five races and two ambushes with a shop before each race.

It becomes a season whose map is those rounds in a line, with a scrapyard in place of each shop
that is still to come. It keeps its rivals, points and prize money, has no champion, and is not on
the ladder. It states no rules for its races and no parts, so it gets those of a new season.
"""

from collections.abc import Iterator
from random import Random

from racetui.migrations.format import Plain

_PLAYER = "A"


def from_classic(old: Plain) -> Plain:
    """A classic season as a season of version 2."""
    for deal in old["deals"]:
        _make_deal(old["teams"][deal["who"]], deal, old["race_rules"])
    table, stops = _table(old), list(_stops(old))
    rounds = [stop for stop in stops if stop["kind"] != "scrapyard"]
    done = len(old["reports"])
    reached = rounds[: done + old["under_way"]]
    return {
        "seed": old["seed"],
        "rung": 1,
        "is_on_ladder": False,
        "driver": old["driver"],
        "rules": _rules(old),
        "courses": {
            stop["course"]: _course(old, each, list(table))
            for stop, each in zip(rounds, old["rounds"], strict=True)
        },
        "columns": [[stop] for stop in stops],
        "teams": {who: _team(team, table[who]) for who, team in old["teams"].items()},
        "champion": None,
        "path": [0] * (reached[-1]["column"] + 1 if reached else 0),
        "phase": "over" if done == len(rounds) else "race" if old["under_way"] else "map",
        "reports": [
            {"stop": stop, "finishes": report["finishes"], "marks": report["marks"]}
            for stop, report in zip(rounds, old["reports"], strict=False)
        ],
        "tie_break": list(table),
    }


def _make_deal(team: Plain, deal: Plain, race_rules: Plain) -> None:
    """Deals made in the latest shop were stored apart from the teams. A refill is now free."""
    car, trade, item = team["car"], deal["trade"], deal["item"]
    team["money"] -= deal["price"]
    if trade == "repair":
        team["damage"] -= 1
    elif trade == "buy":
        car["gear" if item in race_rules["gear"] else "signatures"].append(item)
    elif trade == "tune":
        car[item] += 1
    elif trade == "sell":
        car["gear"].remove(item)
    items = race_rules["gear"] | race_rules["signatures"]
    plating = sum(items[each]["hull"] for each in car["gear"] + car["signatures"])
    hull = max(car["size"] + race_rules["cars"]["hull_over_size"] + plating, 1)
    team["damage"] = min(team["damage"], hull - 1)


def _is_ambush(this: Plain) -> bool:
    return bool(this["track"]["kind"] == "road")


def _races(old: Plain) -> list[list[Plain]]:
    """The finishes of each race that is over."""
    played = zip(old["rounds"], old["reports"], strict=False)
    return [report["finishes"] for this, report in played if not _is_ambush(this)]


def _table(old: Plain) -> dict[str, int]:
    """Points from the top down. A tie went to the better finishes, and then to the latest."""
    points = dict.fromkeys(old["teams"], 0)
    places: dict[str, list[int]] = {who: [] for who in points}
    for finishes in _races(old):
        for place, finish in enumerate(finishes):
            points[finish["who"]] += finish["points"]
            places[finish["who"]].append(place)
    order = sorted(points, key=lambda who: (-points[who], sorted(places[who]), places[who][::-1]))
    return {who: points[who] for who in order}


def _stops(old: Plain) -> Iterator[Plain]:
    last, begun = len(old["rounds"]) - 1, len(old["reports"]) + old["under_way"]
    column = 0
    for index, this in enumerate(old["rounds"]):
        if index >= begun and not _is_ambush(this):
            yield {"kind": "scrapyard", "column": column, "row": 0, "exits": [0]}
            column += 1
        yield {
            "kind": "convoy" if _is_ambush(this) else "final" if index == last else "club",
            "column": column,
            "row": 0,
            "exits": [] if index == last else [0],
            "course": f"round-{index + 1}",
            "laps": this["laps"],
            "seed": int(Random(f"{old['seed']}/round/{index}").random() * 1_000_000),
        }
        column += 1


def _course(old: Plain, this: Plain, table: list[str]) -> Plain:
    """A round's track. An ambush has its raiders, and the rivals who are nearest in the table."""
    if not _is_ambush(this):
        return {"track": this["track"]}
    nearest = sorted(table, key=lambda who: abs(table.index(who) - table.index(_PLAYER)))
    convoy = [old["teams"][who]["car"] for who in nearest[1 : old["rules"]["ambush"]["convoy"]]]
    sides = (("pursued", convoy), ("pursuer", this["raiders"]))
    others = [
        {"who": "Z", "name": car["name"], "car": car, "side": side}
        for side, cars in sides
        for car in cars
    ]
    return {"track": this["track"], "others": others}


def _team(team: Plain, points: int) -> Plain:
    """Grudges between two rivals had no effect on the player, and are dropped."""
    rival = team["rival"]
    return {
        **{key: team[key] for key in ("who", "name", "car", "money", "damage")},
        "blurb": (rival or team["car"])["blurb"],
        "points": points,
        "grudge": team["grudge"] if _PLAYER in (team["who"], team["grudge"]) else "",
        "lines": {occasion: [line] for occasion, line in rival["says"].items()} if rival else {},
    }


def _rules(old: Plain) -> Plain:
    """The rivals no longer shop, so they gain a point of tuning with each race from now on."""
    prizes, shop = old["rules"]["prizes"], old["rules"]["shop"]
    races, done = old["rounds"][-1]["race"], len(_races(old))
    level = old["rules"]["difficulties"][old["difficulty"]]
    aces = level["aces"][min(done, races - 1)]
    return {
        "races": races - 1,
        "rows": 1,
        "rivals": len(old["teams"]) - 1,
        "slots": 6,
        "purse": level["purse"],
        "rival_parts": [0] * races,
        "rival_tuning": [max(race - done, 0) for race in range(races)],
        "champion_tuning": 0,
        "prices": {
            "part": 300,
            "rare_part": 500,
            "tuning": shop["tuning"],
            "tunings": 1,
            "repair": shop["repair"],
            "scrap": 100,
            "stock": 3,
            "patch": 2,
        },
        "feuds": {
            "bounty_for_hit": prizes["bounty_for_hull"],
            "bounty_for_wreck": prizes["bounty_for_wreck"],
            "grudge_for_hull": 2,
            "grudge_dice": 2,
        },
        "stops": {
            "club": {
                "name": "Race",
                "blurb": "All your rivals are in it.",
                "points": prizes["points"],
                "money": prizes["money"],
            },
            "final": {
                "name": "The final",
                "blurb": "Whoever tops the table afterwards has the title.",
                "points": [points * prizes["finale_times"] for points in prizes["points"]],
                "money": prizes["money"],
            },
            "convoy": {
                "name": "Ambush",
                "blurb": "Get through the raiders. There are no points, and the damage stays.",
                "money": [old["rules"]["ambush"]["reward"]],
            },
            "scrapyard": {"name": "Scrapyard", "blurb": "Repairs, parts and tuning, for money."},
        },
        "rungs": [{"name": old["difficulty"].title(), "blurb": "", "ace_rivals": aces}],
    }
