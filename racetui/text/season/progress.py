"""The ladder and the feats in words: what has been earned, and what is left."""

from dataclasses import dataclass

from racetui.career.records import Records
from racetui.career.season.progress import Progress
from racetui.career.season.rules import all_feats, season_rules
from racetui.career.season.state import Season
from racetui.engine.prompts import counted


@dataclass(slots=True)
class Goal:
    """A rung or a feat. `status` is how far the player has come with it."""

    name: str
    about: str
    status: str
    is_done: bool


def ladder(progress: Progress) -> list[Goal]:
    goals = []
    for number, rung in enumerate(season_rules().rungs, 1):
        titles, is_open = progress.titles(number), number <= progress.top_rung
        status = counted(titles, "title") if titles else "open" if is_open else "locked"
        goals.append(Goal(f"{number} {rung.name}", rung.blurb, status, bool(titles)))
    return goals


def feats(progress: Progress) -> list[Goal]:
    done = progress.feats_done()
    return [
        Goal(
            feat.car.name,
            f"{feat.asks}.",
            "unlocked" if feat in done else f"{progress.best(feat)} of {feat.needs}",
            feat in done,
        )
        for feat in all_feats()
    ]


def goals(records: Records) -> list[Goal]:
    """Every rung, and then every feat."""
    progress = Progress(records.seasons)
    return ladder(progress) + feats(progress)


def newly_earned(progress: Progress, started: str) -> list[str]:
    """What one season opened that the player's other seasons had not."""
    before, lines = progress.without(started), []
    if progress.top_rung > before.top_rung:
        rung = season_rules().rungs[progress.top_rung - 1]
        lines.append(f"Rung {progress.top_rung} is open: {rung.name}. {rung.blurb}")
    for feat in progress.feats_done():
        if feat not in before.feats_done():
            lines.append(f"{feat.name}! A new car, the {feat.car.name}. {feat.car.blurb}")
    return lines


def next_feat(progress: Progress) -> str:
    """The feat that the player has come nearest to, of those that are left."""
    left = [feat for feat in all_feats() if feat not in progress.feats_done()]
    if not left:
        return ""
    feat = max(left, key=lambda each: progress.best(each) / each.needs)
    best = f" Your best is {progress.best(feat)}." if progress.best(feat) else ""
    return f"Next: {feat.asks.lower()}, for the {feat.car.name}.{best}"


def next_season(progress: Progress, last: Season) -> str:
    """What the player can go on to from a season that is over."""
    rung = progress.rung_after(last)
    return f"on to rung {rung}" if rung > last.rung else "another season"
