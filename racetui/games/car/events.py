"""The kinds of event that a board need not animate. Those that it does are in `view.py`."""

from enum import StrEnum


class News(StrEnum):
    """`who` acts, and `other` is acted on. These values go into saves."""

    PHASE = "phase"
    GRID = "grid"  # `who` is in front
    CALL = "call"  # `detail` is the option
    DRAFT = "draft"  # `amount` is the Bonus Dice gained
    LANE = "lane"
    SPEND = "spend"  # `amount` is the Bonus Dice committed
    KEEP = "keep"  # `amount` is the Bonus Dice that came back
    MOMENTUM = "momentum"  # `amount` is the Bonus Dice gained; `other` has lost some
    BLOWOUT = "blowout"
    TOO_CLOSE = "too-close"
    ENGINE_TROUBLE = "engine-trouble"
    RESERVE = "reserve"
    OPENING = "opening"
    FREE_PASS = "free-pass"
    SECOND_WIND = "second-wind"
    LAPSE = "lapse"  # `detail` is the call
    NO_ROOM = "no-room"  # a wide pass becomes a normal one
    SLIP = "slip"  # past allies, with no roll
    ATTEMPT = "attempt"  # `detail` is the side, or `wide`; `amount` is the cars passed so far
    SIDE_BY_SIDE = "side-by-side"
    FORCED_BACK = "forced-back"  # `amount` is the spots lost
    STEADY = "steady"  # a Control roll is made; `other` is the car that caused it, if any
    HAZARD = "hazard"  # `detail` is its kind
    PILE_UP = "pile-up"  # `who` is directly behind the wreck of `other`
    LAP = "lap"
    DROP_BACK = "drop-back"  # `amount` is the margin
    GIVE_UP = "give-up"
    FINISH = "finish"
