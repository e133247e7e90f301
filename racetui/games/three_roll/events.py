"""The names of the rules' events and questions. They go into saves, so they never change."""

from enum import StrEnum


class Happening(StrEnum):
    START = "start"
    LEARNED = "learned"  # `detail` is the skill
    TACTIC = "tactic"  # `detail` is the tactic's id
    TACTIC_ROLLED = "tactic-rolled"  # `amount` is the net Successes
    BANKED = "banked"  # `detail` is the boon and the roll that it waits for: "threat chase"
    RECOVERED = "recovered"
    STORY = "story"  # `detail` is the boon
    CLOSED = "closed"  # `who` and `other` made the Chase rolls, the better one first
    OPENED = "opened"
    HELD = "held"
    TIRING = "tiring"  # the Resilience rolls have been made
    ENDURED = "endured"
    STRAINED = "strained"
    MEMBER_LOST = "member-lost"
    INJURED = "injured"  # `amount` is the total rolled
    COLLAPSED = "collapsed"
    SHAPED = "shaped"
    SCENERY = "scenery"  # `amount` is 1 if the environment is a new one
    ENDED = "ended"  # `detail` is the ending


class Ask(StrEnum):
    ROLLER = "roller"  # the options are runners
    TACTIC = "tactic"
    SKILL = "skill"  # to improvise with
    OPPOSITION = "opposition"  # the facts are the plan so far
    DIFFICULTY = "difficulty"  # the facts are the plan so far
    DICE = "dice"  # the facts are an `Unknown`
    YELLOW = "yellow"  # the facts are an `Unknown`
    ADVANTAGE = "advantage"  # the facts are the Advantage to spend
    SPEND = "spend"  # the facts are a `Windfall`
    SHAPE = "shape"  # the options are `scene_ids`
    SCENERY = "scenery"  # the options are `scene_ids`
