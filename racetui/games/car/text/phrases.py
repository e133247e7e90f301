"""The commentary's sentences. Most are short, as a contest and its result share a line."""

from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from racetui.engine.events import Weight

NAME_WIDTH = 16


def short(name: str) -> str:
    """A name that leaves room for the rest of a line."""
    return name if cell_len(name) <= NAME_WIDTH else f"{set_cell_size(name, NAME_WIDTH - 1)}."


class Phrases(NamedTuple):
    """Several ways to tell one thing.

    They may have the blanks {who}, {other}, {amount}, {lengths}, {detail}, {place} and {left}.
    """

    weight: Weight
    ways: tuple[str, ...]


def routine(*ways: str) -> Phrases:
    return Phrases(Weight.ROUTINE, ways)


def notable(*ways: str) -> Phrases:
    return Phrases(Weight.NOTABLE, ways)


def dramatic(*ways: str) -> Phrases:
    return Phrases(Weight.DRAMATIC, ways)


POLE = dramatic(
    "The flag drops, and {who} leads them away!",
    "They're off! {who} is first through the dust.",
    "Engines howl, and {who} takes the front.",
)
UNDER_WAY = dramatic("We join the race with {who} in front.")
CHASE = dramatic("Dust in the mirrors. {who} runs for it!", "Engines behind! {who} floors it.")

CALLS = {
    "hold": routine("{who} sets the pace.", "{who} watches the mirrors."),
    "pass": routine("{who} lines up a pass.", "{who} looks for a way by."),
    "wide": routine("{who} eyes the wide line.", "{who} plans to go wide."),
    "tail-gun": routine("{who} swings a gun astern."),
    "missiles": routine("{who} takes aim up the road."),
    "drop-back": routine("{who} covers the brake."),
    "bash": routine("{who} lines up a ram.", "{who} means to go through."),
    "shoot": routine("{who} takes aim.", "{who} uncovers a gun."),
    "push": routine("{who} means to pull away."),
}
DRAFT = routine("{who} drafts {other}: +{amount}.", "{who} tucks in behind {other}: +{amount}.")
FOLLOW = routine("{who} sits behind {other}.", "{who} shadows {other}.")
LANE = routine("{who} moves to lane {amount}.", "{who} drifts over to lane {amount}.")
KEEP = routine("{who} gets {amount} of its Bonus Dice back.")
MOMENTUM = routine("+{amount} dice.")
ONE_DIE = routine("+1 die.")
LAPSE = notable("{who} finds nobody in reach.")
NO_ROOM = routine("No room to go wide.")

BLOWOUT = notable("Bang! A tyre goes on {who}.", "Blowout for {who}!", "{who} shreds a tyre!")
TOO_CLOSE = notable("{who} clips {other}!", "{who} and {other} touch wheels!")
ENGINE_TROUBLE = routine("{who} coughs smoke: -{amount}.", "{who} misses a gear: -{amount}.")
SPLUTTER = routine("{who} splutters, with nothing left to lose.")
OPENING = routine("A gap opens beside {who}.")
FREE_PASS = notable("A free run!", "A sudden gap!")
SECOND_WIND = routine("{who} finds a second wind: +{amount}.", "{who} sings sweetly: +{amount}.")
FULL_WIND = routine("{who} is running perfectly.")
RESERVE = dramatic(
    "{who} roars out of a side road and joins the hunt!", "More of them! {who} joins."
)

ATTEMPTS = {
    "inside": notable(
        "{who} dives inside {other}.", "{who} darts inside {other}.", "{who} cuts under {other}."
    ),
    "outside": notable(
        "{who} goes outside {other}.",
        "{who} pulls outside {other}.",
        "{who} tries outside {other}.",
    ),
    "wide": notable("{who} swings wide of {other}.", "{who} goes wide of {other}."),
}
PRESSING = notable("{who} wants {other} too.", "{who} charges {other}.")
GRUDGE = notable("{who} has not forgotten {other}.", "{who} owes {other} a wreck.")
OVERTAKE = notable(
    "Through: {place}!", "Up to {place}.", "It sticks: {place}.", "By, into {place}."
)
TAKES_LEAD = dramatic("{who} takes the lead!", "Through! {who} leads!", "A new leader!")
GETS_AHEAD = notable("Through, and ahead!", "{other} eats dust.", "By in a blur!")
SIDE_BY_SIDE = notable("Door to door.", "Dead level.", "Wheel to wheel.")
HELD_OFF = notable("The door shuts.", "Just held off.", "Not quite.", "No way by.")
SWATTED = notable("Swatted away.", "Not even close.", "The door slams.")
DROP = notable("{who} drops the {detail}!", "Out goes the {detail}!")
NITRO = notable("{who} uses {detail}!", "{detail} for {who}!")

MISS = notable(
    "{who} misses {other}.", "{who} shoots wide of {other}.", "{other} ducks {who}'s shot."
)
HIT = notable("{who} shoots {other}.", "{who}'s {detail}: {other} is hit.")
HARD_HIT = dramatic("{who} rakes {other}!", "{who} hits {other} dead on!")
BASH_WON = notable("{who} rams {other}!", "{who} slams {other}!")
BASH_TIED = notable("{who} and {other} trade paint.", "{who} rams {other}. Only sparks.")
BASH_LOST = notable("{who} rams {other}, and loses!", "{who} bounces off {other}!")
DAMAGE = notable("{detail} {left}.")
CRIPPLED = dramatic("Crippled: hull {left}.")
FORCED_BACK = notable("{who} drops to {place}.", "{who} is {place}.")
SKIDDED_BACK = notable("Now {place}.")
STEADY = notable("{who} holds it.", "No skid.")
SKID = notable("{who} skids.", "{who} fishtails.", "{who} slews.")
SPIN = dramatic("{who} spins!", "Round goes {who}!")
WRECK = dramatic("{who} is wrecked!", "{who} is scrap!", "{who} is a fireball!")
REVENGE = dramatic("{who} is wrecked, and {other} has its revenge!")
WRECKED_AGAIN = dramatic("{other} has wrecked {who} again!")
PILE_UP = notable("{who} is right behind!", "Debris flies at {who}!")
HAZARD = notable("{who} hits the {detail}.", "{who} ploughs into the {detail}.")

DROPS_BACK = notable(
    "{who} stamps on the brakes, and {other} shoots past.", "{who} brakes and gets behind {other}."
)
STAYS_AHEAD = notable("{who} brakes, but {other} brakes with it.")
EXPOSED = notable("{who} brakes too soon, right in front of {other}.")
GIVE_UP = dramatic(
    "{who} gives up the chase.", "{who} runs dry and pulls over.", "{who} has had enough."
)

SECTION = routine("On to {detail}.")
LAST_SECTION = dramatic("{detail}: the last chance to pass!", "{detail}, and the flag is in sight!")
LAP = notable("Lap {detail}, and {who} leads. Bonus Dice +{amount} all round.")
LAST_LAP = dramatic("Last lap! {who} leads. Bonus Dice +{amount} all round.")
BREATHER = notable("The miles roll by: Bonus Dice +{amount} all round.")
FINISH = dramatic("The flag is out!", "And there is the flag!")
LAST_ONE = dramatic("The dust settles.")

PLAN = routine("{who}: {detail}.")
PUSHED = notable("{who} pulls away by {lengths}.", "{who} finds {lengths} more.")
PUSHED_IN_VAIN = routine("{who} pushes, and gains nothing.", "{who} cannot shake them off.")
CAUGHT = notable("{other}'s lengths are gone.", "{other} has no lengths left.")
CLOSED = notable("{other} loses {lengths}.", "The gap shrinks by {amount}.")
TWO_CARS = dramatic("And past {other} too: {place}!", "Two in one! {other} falls as well.")
LAST_CHECKPOINT = dramatic("The last checkpoint! Dice +{amount}, and hands come back.")
ALMOST_THERE = dramatic("{detail}, and the gates are in sight!")
ARRIVED = dramatic("The gates slam shut behind them!")
SCRAP_HITS = dramatic("Scrap thrown back by {who} hits {other}!")
SCRAP_MISSES = notable("{who} throws scrap back at {other}, and misses.")
CALL_LOST = notable("That ends {who}'s move on {other}.")
TARGET_IS_OUT = notable("{detail} is out, so {who} takes on {other}.")
TARGET_GOT_AWAY = notable("{detail} has moved up, so {who} takes on {other}.")
TARGET_FELL_BACK = notable("{detail} has dropped back, so {who} takes on {other}.")
MANOEUVRE = routine("{who} plays {detail}.")
TOW = routine("{who} hooks on to {other}.", "{who} reels {other} in.")
LENGTHS = routine("{who} gains {lengths}.")
EASE = routine("+{amount}.")
TOO_FAST = notable("{who} comes in too fast!", "{who} is too quick for the curve!")
CHECKPOINT = notable("Checkpoint. Dice +{amount}, and hands come back.")
PRIZE = notable("{who} takes {detail}.")
FORK = dramatic("{who} takes the {detail}: {amount} to go.")
PERK = notable("{who}'s {detail}.")
ELIMINATED = dramatic("{who} is last at the checkpoint, and is out!")
PRIZES = routine("At the next checkpoint: {detail}.")
