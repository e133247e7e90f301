"""The kinds of choice that a three-roll chase asks. They go into saves, so they never change."""

from enum import StrEnum


class ChoiceKind(StrEnum):
    """What a choice is about."""

    ROLLER = "roller"  # the options are runners
    TACTIC = "tactic"
    SKILL = "skill"  # to improvise with
    OPPOSITION = "opposition"  # the facts are the plan so far
    DIFFICULTY = "difficulty"  # the facts are the plan so far
    DICE = "dice"  # the facts are an `Unknown`
    YELLOW = "yellow"  # the facts are an `Unknown`
    POOL = "pool"  # the facts are an `Unknown`
    ADVANTAGE = "advantage"  # the facts are the Advantage to spend
    SPEND = "spend"  # the facts are a `Unspent`
    SHAPE = "shape"  # the options are `scene_ids`
    SCENERY = "scenery"  # the options are `scene_ids`
