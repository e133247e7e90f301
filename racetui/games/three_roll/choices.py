"""The kinds of choice that a three-roll chase asks. They go into saves, so they never change."""

from enum import StrEnum


class ChoiceKind(StrEnum):
    """What a choice is about."""

    ROLLER = "roller"  # the options are runners
    TACTIC = "tactic"
    SKILL = "skill"  # to improvise with
    OPPOSITION = "opposition"  # the facts are the plan so far
    DIFFICULTY = "difficulty"  # the facts are the plan so far
    POOL = "pool"  # typed; the facts are an `Unknown`
    ADVANTAGE = "advantage"  # the facts are the Advantage to spend
    SPEND = "spend"  # the facts are a `Unspent`
    SHAPE = "shape"  # the options are `scene_ids`

    # A referee's
    SUGGESTIONS = "suggestions"  # the facts are a list of `Suggestion`
    CHANGE = "change"  # the facts are the `Suggestion`, which has the options
    OPPOSING_DICE = "opposing-dice"  # typed; the facts are the plan
    SCENERY = "scenery"  # the options are `scene_ids`, and lines of new scenery
    PLACE = "place"  # typed
