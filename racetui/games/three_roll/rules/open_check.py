"""`OpenCheck`: one of the three rolls while it is open, when a referee can still change it."""

from racetui.dice.narrative import Dice, Edge, NarrativePool, Symbols
from racetui.engine.corrections import ANY_RESULT_FIELD, ROLLER_FIELD, EditableField
from racetui.engine.pools import Outcome
from racetui.engine.questions import TABLE, Option
from racetui.games.three_roll.rules import pools
from racetui.games.three_roll.schema.pools import read_skill_pool
from racetui.games.three_roll.schema.skills import Training, title
from racetui.games.three_roll.state import MAX_BANKED, Chase, Phase, Runner, opponent

OPPOSER_FIELD = "opposer"
ROLLER_KEY, OPPOSER_KEY = "x", "v"
SKILL_FIELD = "skill"
UPGRADES, HARDER = "upgrades", "harder"

_LABELS = {
    "blue": ("b", "Boost"),
    "black": ("k", "Setback"),
    "green": ("g", "Green"),
    "purple": ("p", "Purple"),
    "yellow": ("y", "Yellow"),
    "red": ("r", "Red"),
    UPGRADES: ("u", "Ability upgrade"),
    HARDER: ("h", "Difficulty upgrade"),
}
"""The key and the label of each number that a referee may change."""

_MOST_SYMBOLS = 40

_IN_ONE_KEY = {"p": "S", "m": "0", "b": "SAA", "k": "STT"}
"""The usual results of a roll that only passes or misses, however many Successes it has."""


class OpenCheck(NarrativePool):
    """A runner's pool for this round's Tactics, Chase or Resilience roll, with its corrections.

    Where only the player knows the skill, the dice stand in for it. A player who rolls their own
    pools knows them better than their file does, so any result of theirs is taken.
    """

    __slots__ = ("_changes", "_chase", "_opposer", "_phase", "_takes_any", "runner")

    def __init__(self, chase: Chase, phase: Phase, runner: Runner) -> None:
        self._chase, self._phase, self.runner = chase, phase, runner
        self._opposer = ""
        self._changes: dict[str, int] = {}
        self._takes_any = False
        self._gather_dice()

    @property
    def is_own_pool(self) -> bool:
        return self.runner.rolls_unseen(self._skills())

    @property
    def known_dice(self) -> Dice:
        """The dice, without those that stand in for a player's own pool."""
        return self.dice._replace(yellow=0, green=0) if self.is_own_pool else self.dice

    def allows(self, outcome: Outcome) -> bool:
        if not (self._takes_any or self.runner.own_pool):
            return super().allows(outcome)
        if isinstance(outcome, int) or len(outcome) != len(Symbols._fields):
            return False
        symbols = Symbols(*outcome)
        most_despairs = _MOST_SYMBOLS if self._takes_any else self.dice.red
        is_sane = max(map(abs, symbols)) <= _MOST_SYMBOLS and symbols.triumphs >= 0
        return is_sane and 0 <= symbols.despairs <= most_despairs

    def prefers_numbers(self) -> bool:
        return self._chase.setup.track.own_pools

    def how_to_type_numbers(self) -> str:
        if self._phase is Phase.CHASE:
            return super().how_to_type_numbers()
        return (
            "p passed, m missed; b passed with 2 Advantage (a boost), k with 2 Threat. "
            "Or Successes then Advantage: 13, 02, -1-2. Triumph: !21"
        )

    def from_numbers(self, typed: str) -> str | None:
        in_one_key = None if self._phase is Phase.CHASE else _IN_ONE_KEY.get(typed.lower())
        return in_one_key or super().from_numbers(typed)

    def luck(self, outcome: Outcome) -> float:
        return 0.0 if self._takes_any or self.runner.own_pool else super().luck(outcome)

    def summary(self, outcome: Outcome) -> str:
        """The result in words. A Chase roll is only compared, so it is never missed."""
        assert not isinstance(outcome, int)
        symbols = Symbols(*outcome)
        if self._phase is Phase.CHASE:
            return symbols.words()
        words = symbols.side_effects() if self.runner.own_pool else symbols.words()
        return ": ".join(filter(None, ["passed" if symbols.succeeded else "missed", words]))

    def describe(self) -> str:
        """The dice to pick up by their colours, and then where they come from."""
        good, bad = Dice(*self.known_dice[:3]), Dice(0, 0, 0, *self.dice[3:])
        ours = [good.colours()] if any(good) else []
        if self.is_own_pool:
            ours = [self._own_pool_in_words(), *ours]
        against = f" v {bad.colours()}" if any(bad) else ""
        return f"{' + '.join(ours) or 'no dice'}{against} ({'; '.join(self._sources())})"

    def editable_fields(self) -> list[EditableField]:
        found = [
            EditableField(
                TABLE, field, label, self._limits(field), self._changes.get(field, 0), key=key
            )
            for field, (key, label) in _LABELS.items()
        ]
        side = self.runner.side
        if self._phase is Phase.CHASE and len(members := self._chase.running(side)) > 1:
            names = {each.who: each.name for each in members}
            found.append(
                EditableField(
                    TABLE, ROLLER_FIELD, "Who rolls", names, self.runner.who, key=ROLLER_KEY
                )
            )
        if len(names := {each.who: each.name for each in self._possible_opposers()}) > 1:
            current = self._best_opposer().who
            found.append(
                EditableField(TABLE, OPPOSER_FIELD, "Who opposes", names, current, key=OPPOSER_KEY)
            )
        if unknown := self.unknown_field():
            found.append(unknown)
        if not self._takes_any:
            found.append(EditableField(TABLE, ANY_RESULT_FIELD, "Takes any result", {"yes": "yes"}))
        return found

    def unknown_field(self) -> EditableField | None:
        skills = self._skills()
        if not self.runner.own_pool or self.runner.knows_any(skills):
            return None
        label = f"{self.runner.name}'s {title(skills[0])}"
        return EditableField(TABLE, SKILL_FIELD, label, {"yyg": "yyg"}, reader=read_skill_pool)

    def correct(self, field: str, value: Option) -> None:
        if field == ROLLER_FIELD:
            self.runner = self._chase.runners[str(value)]
        elif field == OPPOSER_FIELD:
            self._opposer = str(value)
        elif field == SKILL_FIELD:
            self.runner.skills = self.runner.skills | {self._skills()[0]: Training.of(str(value))}
        elif field == ANY_RESULT_FIELD:
            self._takes_any = True
        else:
            self._changes[field] = int(value)
        self._gather_dice()

    # The dice

    def _faces(self, entries: list[str]) -> tuple[int, ...] | None:
        """No entry is the face of a die that only stands in for a player's own."""
        return None if self.is_own_pool else super()._faces(entries)

    def _skills(self) -> tuple[str, ...]:
        plan = self._chase.teams[self.runner.side].plan
        if self._phase is Phase.TACTICS and plan:
            return plan.skills
        if self._phase is Phase.CHASE:
            return pools.chase_skills(self._chase)
        return (self._chase.setup.track.endurance,)

    def _against(self) -> tuple[str, ...]:
        plan = self._chase.teams[self.runner.side].plan
        is_opposed = self._phase is Phase.TACTICS and plan is not None and plan.ruled is None
        return plan.against if plan and is_opposed else ()

    def _possible_opposers(self) -> list[Runner]:
        others = self._chase.running(opponent(self.runner.side))
        return [each for each in others if each.knows_any(self._against())]

    def _best_opposer(self) -> Runner:
        chase, against = self._chase, self._against()
        candidates = pools.opposers(chase, opponent(self.runner.side), self._opposer)
        skill, dice = pools.best_skill(chase, candidates, against)
        has_it = (
            each for each in candidates if skill in each.skills and each.dice(skill, 0) == dice
        )
        return next(has_it, candidates[0])

    def _uncorrected(self) -> NarrativePool:
        chase, runner = self._chase, self.runner
        plan = chase.teams[runner.side].plan
        if self._phase is Phase.TACTICS and plan:
            return pools.tactics_check(chase, plan, self._opposer)
        if self._phase is Phase.CHASE:
            return pools.chase_check(chase, runner.side, runner)
        return pools.resilience_check(chase, runner)

    def _gather_dice(self) -> None:
        """Works out the pool with its corrections.

        Dice are added, then upgraded, then downgraded, and last of all removed.
        """
        plain = self._uncorrected()
        self.parts, self.dice, self.groups = plain.parts, plain.dice, plain.groups
        if not any(self._changes.values()):
            return
        *counts, upgrades, harder = (
            self._changes.get(f, 0) for f in (*Dice._fields, UPGRADES, HARDER)
        )
        added = Dice(*(max(count, 0) for count in counts))
        edge = Edge(upgrades=max(upgrades, 0), harder=max(harder, 0))
        dice = NarrativePool(*plain.parts, ("", added), ("", edge)).dice
        to_green, to_purple = min(max(-upgrades, 0), dice.yellow), min(max(-harder, 0), dice.red)
        dice = dice.plus(Dice(-to_green, to_green, 0, -to_purple, to_purple, 0))
        changed = zip(dice, counts, strict=True)
        self.dice = Dice(*(max(held + min(change, 0), 0) for held, change in changed))
        self.groups = NarrativePool(("", self.dice)).groups

    def _limits(self, field: str) -> range:
        """The range of a correction: it may remove only the dice that are there.

        A player's own pool is unknown, so any of its dice may be removed.
        """
        colour = {UPGRADES: "yellow", HARDER: "red"}.get(field, field)
        change = self._changes.get(field, 0)
        if self.is_own_pool and colour in ("yellow", "green"):
            return range(-MAX_BANKED, MAX_BANKED + 1)
        return range(min(change - getattr(self.dice, colour), 0), MAX_BANKED + 1)

    # In words

    def _own_pool_in_words(self) -> str:
        words = f"your {' or '.join(map(title, self._skills()))}"
        upgrades = sum(part.upgrades for _, part in self.parts if isinstance(part, Edge))
        changes = {
            "yellow": self._changes.get("yellow", 0),
            "green": self._changes.get("green", 0),
            "upgrade": upgrades + self._changes.get(UPGRADES, 0),
        }
        return words + "".join(f" {count:+} {name}" for name, count in changes.items() if count)

    def _sources(self) -> list[str]:
        chase, runner = self._chase, self.runner
        skill, _ = pools.best_skill(chase, [runner], self._skills())
        sources = [] if self.is_own_pool else [title(skill)]
        if against := self._against():
            opposer = self._best_opposer()
            guard, _ = pools.best_skill(chase, [opposer], against)
            theirs = f"{opposer.name}'s {title(guard)}" + ", assumed" * (
                guard not in opposer.skills
            )
            sources = [" ".join([*sources, "against", theirs])]
        for name, part in self.parts:
            if isinstance(part, Edge):
                sources.append(f"{name}: {part.words()}")
            elif part.black < 0:
                sources.append(f"{name} removes {Edge(setbacks=-part.black).words()}")
            elif part.black:
                sources.append(f"{name}: {Edge(setbacks=part.black).words()}")
        changes = [
            f"{count:+} {_LABELS[f][1].lower()}" for f, count in self._changes.items() if count
        ]
        if changes:
            sources.append(f"referee: {', '.join(changes)}")
        return sources or [f"round {chase.round}"]
