"""The names of the rules' events. They go into saves, so they never change."""

from enum import StrEnum


class EventKind(StrEnum):
    """What has happened.

    `who` acts, `other` is acted on, and `detail` names an exit or stage.
    """

    ROUND = "round"
    PROGRESS = "progress"
    MOVED = "moved"
    STUMBLE = "stumble"
    SETBACK = "setback"
    OPENING = "opening"
    COMPLETED = "completed"
    ENTERED = "entered"
    SPEED = "speed"
    AREA = "area"
    HELPED = "helped"
    HINDERED = "hindered"
    FUMBLED = "fumbled"
    SCREENED = "screened"
    MISSED = "missed"
    HARMED = "harmed"
    FELLED = "felled"
    LOCKED = "locked"
    BROKE_FREE = "broke-free"
    HELD = "held"
    FREED = "freed"
    FOUGHT_OFF = "fought-off"
    LET_GO = "let-go"
    PUSHED = "pushed"
    WAITED = "waited"
    RECOVERED = "recovered"
    SAFE = "safe"
    GOAL = "goal"
    EXCHANGE = "exchange"
    CAUGHT = "caught"
    ESCAPED = "escaped"
    DROPPED = "dropped"
    COLLAPSED = "collapsed"
    STRUCK = "struck"
    CLOCK = "clock"
