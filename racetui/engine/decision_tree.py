"""Decision trees: what a driver's rule does on each roll, remembered so that it need not run again.

A simulation meets the same few situations in every game. It follows their trees, while a game
that is played runs the rule itself, to show its reasons.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from sys import intern
from typing import Any, Generic, TypeAlias, TypeVar, TypeVarTuple

from racetui.engine.pools import Outcome
from racetui.engine.questions import Roll, Thinking

T_co = TypeVar("T_co", covariant=True)
T = TypeVar("T")
RulesT = TypeVar("RulesT")
Facts = TypeVarTuple("Facts")

MOST_TREES = 4096
"""When there are this many, all are forgotten, so that memory stays bounded."""


class DecisionTree(Generic[T_co]):
    """A node of a decision tree: a driver's rule after it has rolled `outcomes`.

    Either it wants another `roll`, whose address ends in `roll_key`, or it has made its `decision`.
    `applied` is the rule id of each reason so far. Iterating a root runs its rule.
    """

    __slots__ = ("_outcomes", "_think", "applied", "branches", "decision", "roll", "roll_key")

    decision: T_co

    def __init__(
        self, think: Callable[[], Thinking[T_co]], outcomes: tuple[Outcome, ...] = ()
    ) -> None:
        self._think, self._outcomes = think, outcomes
        self.applied: tuple[str, ...] = ()
        self.roll: Roll | None = None
        thinking, unused = think(), list(outcomes)
        try:
            asked = next(thinking)
            while unused or not isinstance(asked, Roll):
                if isinstance(asked, Roll):
                    asked = thinking.send(unused.pop(0))
                else:
                    self.applied += (asked.rule,)
                    asked = next(thinking)
        except StopIteration as decided:
            self.decision = decided.value
        else:
            self.roll, self.roll_key = asked, intern(f"/{asked.purpose}/{len(outcomes) + 1}")
            self.branches: dict[Outcome, DecisionTree[T_co]] = {}

    def __iter__(self) -> Thinking[T_co]:
        return self._think()

    def grow(self, outcome: Outcome) -> "DecisionTree[T_co]":
        """Adds the branch for an outcome of `roll`."""
        branch = DecisionTree(self._think, (*self._outcomes, outcome))
        if branch.roll is None:
            ending = (type(branch.decision), branch.decision, branch.applied)
            branch = _leaves.setdefault(ending, branch)
        self.branches[outcome] = branch
        return branch


@dataclass(slots=True)
class SharedTree(Generic[T_co]):
    """A rule's `thinking`, and the `tree` of a case in which it rolls and decides alike."""

    thinking: Thinking[T_co]
    tree: DecisionTree[T_co]

    def __iter__(self) -> Thinking[T_co]:
        return self.thinking


Decision: TypeAlias = Thinking[T] | DecisionTree[T] | SharedTree[T]
"""What a driver returns. `iter` or `yield from` runs any kind."""

_trees: dict[tuple[object, ...], DecisionTree[Any]] = {}
_leaves: dict[tuple[object, ...], DecisionTree[Any]] = {}
"""Trees share the leaves that end alike, so that they fit in the processor's cache."""


def tree_of(
    rule: Callable[[RulesT, *Facts], Thinking[T]], rules: RulesT, *facts: *Facts
) -> DecisionTree[T]:
    """The tree of `rule(rules, *facts)`, which must read nothing else and change nothing."""
    # Hashing the rules would cost more than running one. A tree keeps them, and so their id, alive.
    key = (rule, id(rules), facts)
    return _trees.get(key) or _new_tree(key, partial(rule, rules, *facts))


def tree_of_case(
    case: Hashable,
    rule: Callable[[RulesT, *Facts], Thinking[T]],
    rules: RulesT,
    *facts: *Facts,
) -> SharedTree[T]:
    """As `tree_of`, for a rule with many facts. Those of one `case` differ only in sentences."""
    key = (case, rule, id(rules))
    tree = _trees.get(key) or _new_tree(key, partial(rule, rules, *facts))
    return SharedTree(rule(rules, *facts), tree)


def _new_tree(key: tuple[object, ...], think: Callable[[], Thinking[T]]) -> DecisionTree[T]:
    if len(_trees) >= MOST_TREES:
        _trees.clear()
        _leaves.clear()
    _trees[key] = tree = DecisionTree(think)
    return tree
