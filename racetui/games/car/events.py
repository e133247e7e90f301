"""The kinds of event that the rules of the car game report."""

from typing import Final


class EventKind:
    """What has happened. `who` acts, and `other` is acted on. These values go into saves.

    They are plain strings, which Python 3.11 finds several times as fast as an enum's members.
    """

    OVERTAKE: Final = "overtake"
    HELD_OFF: Final = "held-off"  # `who` is the passer
    SHOT: Final = "shot"  # `amount` is the margin, a miss below 1; `detail` is the weapon's name
    BASH: Final = "bash"  # `amount` is the attacker's margin
    DROP: Final = "drop"  # `detail` is the item's name
    NITRO: Final = "nitro"
    SKID: Final = "skid"  # a failed Control roll
    DAMAGE: Final = "damage"  # `who` loses `amount`
    WRECK: Final = "wreck"  # `other` is whoever caused it, if anyone did
    SECTION: Final = "section"  # the pack has entered the next section
    PHASE: Final = "phase"
    GRID: Final = "grid"  # `who` is in front
    CALL: Final = "call"  # `detail` is the option
    DRAFT: Final = "draft"  # `amount` is the Bonus Dice gained
    LANE: Final = "lane"
    SPEND: Final = "spend"  # `amount` is the Bonus Dice committed
    KEEP: Final = "keep"  # `amount` is the Bonus Dice that came back
    MOMENTUM: Final = "momentum"  # `amount` is the Bonus Dice gained; `other` has lost some
    BLOWOUT: Final = "blowout"
    TOO_CLOSE: Final = "too-close"
    ENGINE_TROUBLE: Final = "engine-trouble"
    RESERVE: Final = "reserve"
    OPENING: Final = "opening"
    FREE_PASS: Final = "free-pass"
    SECOND_WIND: Final = "second-wind"
    LAPSE: Final = "lapse"  # `detail` is the call
    NO_ROOM: Final = "no-room"  # a wide pass becomes a normal one
    SLIP: Final = "slip"  # past allies, with no roll
    ATTEMPT: Final = "attempt"  # `detail` is the side or `wide`; `amount` is the cars passed
    SIDE_BY_SIDE: Final = "side-by-side"
    FORCED_BACK: Final = "forced-back"  # `amount` is the spots lost
    STEADY: Final = "steady"  # a Control roll is made; `other` is the car that caused it, if any
    HAZARD: Final = "hazard"  # `detail` is its kind
    PILE_UP: Final = "pile-up"  # `who` is directly behind the wreck of `other`
    LAP: Final = "lap"
    DROP_BACK: Final = "drop-back"  # `amount` is the margin
    GIVE_UP: Final = "give-up"
    FINISH: Final = "finish"
    PLAN: Final = "plan"  # a plan is revealed; `detail` is its option id, and `amount` its stake
    MANOEUVRE: Final = "manoeuvre"  # `detail` is its name
    TOW: Final = "tow"  # `who` takes `amount` Bonus Dice from `other`, and all its lengths are lost
    LENGTHS: Final = "lengths"  # `amount` is the lengths gained
    PUSH: Final = "push"  # `amount` is the lengths gained, which may be none
    EASE: Final = "ease"  # a leader that Holds gains `amount` Bonus Dice
    CLOSED: Final = "closed"  # `who` wins back `amount` of the lengths of `other`
    TOO_FAST: Final = "too-fast"  # `amount` is the Control that it takes
    CHECKPOINT: Final = "checkpoint"  # `who` is in front; `amount` is the Bonus Dice that all take
    PRIZE: Final = "prize"  # `detail` is its name
    FORK: Final = "fork"  # `detail` is the name of the way, and `amount` the sections now left
    CUT_OFF: Final = "cut-off"  # `who` throws scrap back at `other`; `amount` is 1 for a hit
    NEW_TARGET: Final = "new-target"  # `detail` is the letter of the car that `who` was aiming at
    CALL_LOST: Final = "call-lost"  # `who` was forced back before it could take on `other`
    ELIMINATED: Final = "eliminated"
    PERK: Final = "perk"  # `detail` is the item's name, and what it did
    PRIZES: Final = "prizes"  # the prizes for the next checkpoint have been drawn
