"""The names of the rules' events. They go into saves, so they never change."""

from enum import StrEnum


class EventKind(StrEnum):
    """What has happened."""

    START = "start"
    LEARNED = "learned"  # `detail` is the skill
    TACTIC = "tactic"  # `detail` is the tactic's id
    TACTIC_ROLLED = "tactic-rolled"  # `amount` is the net Successes
    BANKED = "banked"  # `detail` is the effect and the roll that it waits for: "threat chase"
    RECOVERED = "recovered"
    STORY = "story"  # `detail` is the effect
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
