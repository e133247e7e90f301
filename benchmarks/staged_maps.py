"""The staged chases that the ace is fitted and measured on: the shipped ones, and made-up ones."""

from functools import cache
from random import Random

from racetui.engine.lineup import LETTERS
from racetui.games.modes import MODES
from racetui.games.staged.schema.course import Entry, Setup
from racetui.games.staged.schema.models import RunnerSheet
from racetui.games.staged.schema.scenario import Scenario
from racetui.storage.content.library import Library
from racetui.storage.paths import shipped
from racetui.storage.toml.reader import read_document

SKILLS = ["running", "climbing", "swimming"]


def staged_tracks():
    paths = sorted(shipped("tracks").glob("*.toml"))
    return [path.stem for path in paths if read_document(path).get("kind") == "staged"]


@cache
def _standard_rules():
    return Library().rules(MODES["staged"], None)


def made_up(seed, field=None):
    """A map, a field and now and then house rules, all drawn by lot.

    `field` is how many are pursued and how many pursue.
    """
    random = Random(f"map {seed}")

    def one_of(*choices):
        return choices[int(random.random() * len(choices))]

    has_countdown = random.random() < 0.3
    track = _made_up_track(one_of, has_countdown)
    pursued, pursuers = field or (one_of(1, 1, 1, 2, 2, 3), one_of(1, 1, 1, 2, 2, 3))
    if has_countdown and not field:
        pursuers = one_of(0, pursuers)
    entries = []
    for who, side in zip(LETTERS, ["pursued"] * pursued + ["pursuer"] * pursuers, strict=False):
        skills = {skill: one_of(11, 12, 13, 13, 14, 14, 15) for skill in SKILLS}
        sheet = RunnerSheet(
            name=who,
            skills={**skills, "fighting": one_of(9, 10, 11, 12, 12, 13, 13, 14)},
            toughness=one_of(6, 8, 10, 12, 14, 18),
            pushes=one_of(0, 0, 1, 2, 3, 4),
        )
        entries.append(Entry(who=who, name=who, side=side, sheet=sheet))
    house = one_of({}, {}, {}, {}, {}, {"rounds": 4}, {"rounds": 6}, {"lead": 3}, {"push": 2})
    return Setup(track=track, entrants=entries, rules=_standard_rules().model_copy(update=house))


def _made_up_track(one_of, has_countdown):
    ranks = [
        [f"s{rank}-{each}" for each in range(one_of(1, 2, 2, 3) if rank else 1)]
        for rank in range(one_of(2, 3, 4, 5, 5, 6))
    ]
    way_out = {"to": "goal"} if has_countdown else one_of(*[{"safe": True}] * 4, {"to": "s0-0"})
    stages = []
    for rank, names in enumerate(ranks):
        nearby = [name for each in ranks[max(rank - 1, 0) : rank + 2] for name in each]
        for place, name in enumerate(names):
            is_last = rank + 1 == len(ranks)
            exits = (
                [way_out]
                if is_last
                else [{"to": to} for to in ranks[rank + 1][place :: len(names)]]
            )
            exits = exits or [{"to": one_of(*ranks[rank + 1])}]
            exits += [{"to": one_of(*nearby)} for _ in range(one_of(0, 1))]
            goings = ("easy", "hard", *["fair"] * 6)
            exits = [
                {**way, "name": f"e{n}", "skill": one_of(*SKILLS), "going": one_of(*goings)}
                for n, way in enumerate(exits)
            ]
            target = one_of(8, 12, 12, 12, 12, 16)
            stages.append(
                {"name": name, "skill": one_of(*SKILLS), "target": target, "exits": exits}
            )
    track = {"name": "Made up", "stages": stages, "exchanges": one_of(3, 4, 6, 8)}
    track["pursuit"] = one_of("standard", "long", "long")
    if has_countdown:
        stages.append({"name": "goal"})
        exchanges = max(len(ranks) - one_of(0, 1, 1, 2), 1)
        collapse = one_of([], [[], *ranks], ranks)[:exchanges]
        track["countdown"] = {"goal": "goal", "exchanges": exchanges, "collapse": collapse}
    return Scenario.model_validate(track)
