"""The kinds of event that the rules of the car game report."""

from enum import StrEnum


class EventKind(StrEnum):
    """What has happened. `who` acts, and `other` is acted on. These values go into saves."""

    OVERTAKE = "overtake"
    HELD_OFF = "held-off"  # `who` is the passer
    SHOT = "shot"  # `amount` is the margin, a miss at 0 or less; `detail` is the weapon's name
    BASH = "bash"  # `amount` is the attacker's margin
    DROP = "drop"  # `detail` is the item's name
    NITRO = "nitro"
    SKID = "skid"  # a failed Control roll
    DAMAGE = "damage"  # `who` loses `amount`
    WRECK = "wreck"  # `other` is whoever caused it, if anyone did
    SECTION = "section"  # the pack has entered the next section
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

    # Edition 2 only
    PLAN = "plan"  # a plan is revealed; `detail` is its option id, and `amount` its stake
    MANOEUVRE = "manoeuvre"  # `detail` is its name
    TOW = "tow"  # `who` takes `amount` Bonus Dice from `other`, and all its lengths are lost
    LENGTHS = "lengths"  # `amount` is the lengths gained
    PUSH = "push"  # `amount` is the lengths gained, which may be none
    EASE = "ease"  # a leader that Holds gains `amount` Bonus Dice
    CLOSED = "closed"  # `who` wins back `amount` of the lengths of `other`
    TOO_FAST = "too-fast"  # `amount` is the dice over the curve's limit
    CHECKPOINT = "checkpoint"  # `who` is in front; `amount` is the Bonus Dice that all take
    PRIZE = "prize"  # `detail` is its name
    FORK = "fork"  # `detail` is the name of the way, and `amount` the sections now left
    ORDER = "order"  # `detail` is the order to the escort
    ELIMINATED = "eliminated"
    PERK = "perk"  # `detail` is the item's name, and what it did
    PRIZES = "prizes"  # the prizes for the next checkpoint have been drawn
