"""What the commentary can say. A contest's opening and its result are told side by side."""

from dataclasses import dataclass

from rich.cells import cell_len, set_cell_size

from racetui.engine.events import Weight

NAME_WIDTH = 16


def short(name: str) -> str:
    """A name that leaves room for the rest of a line."""
    return name if cell_len(name) <= NAME_WIDTH else f"{set_cell_size(name, NAME_WIDTH - 1)}."


@dataclass(frozen=True, slots=True)
class Phrases:
    """Ways to tell one thing, with {who}, {other}, {amount}, {detail}, {place} and {left}."""

    weight: Weight
    ways: tuple[str, ...]


def _routine(*ways: str) -> Phrases:
    return Phrases(Weight.ROUTINE, ways)


def _notable(*ways: str) -> Phrases:
    return Phrases(Weight.NOTABLE, ways)


def _dramatic(*ways: str) -> Phrases:
    return Phrases(Weight.DRAMATIC, ways)


POLE = _dramatic(
    "The flag drops, and {who} leads them away!",
    "They're off! {who} is first through the dust.",
    "Engines howl, and {who} takes the front.",
)
UNDER_WAY = _dramatic("We join the race with {who} in front.")
CHASE = _dramatic("Dust in the mirrors. {who} runs for it!", "Engines behind! {who} floors it.")

CALLS = {
    "hold": _routine("{who} sets the pace.", "{who} watches the mirrors."),
    "pass": _routine("{who} lines up a pass.", "{who} looks for a way by."),
    "wide": _routine("{who} eyes the wide line.", "{who} plans to go wide."),
    "tail-gun": _routine("{who} swings a gun astern."),
    "missiles": _routine("{who} takes aim up the road."),
    "drop-back": _routine("{who} covers the brake."),
}
DRAFT = _routine("{who} drafts {other}: +{amount}.", "{who} tucks in behind {other}: +{amount}.")
FOLLOW = _routine("{who} sits behind {other}.", "{who} shadows {other}.")
LANE = _routine("{who} moves to lane {amount}.", "{who} drifts over to lane {amount}.")
KEEP = _routine("{who} gets {amount} of its Bonus Dice back.")
MOMENTUM = _routine("+{amount} dice.")
ONE_DIE = _routine("+1 die.")
LAPSE = _routine("{who} finds nobody in reach.")
NO_ROOM = _routine("No room to go wide.")
SLIP = _routine("{who} slips past its own side.")

BLOWOUT = _notable("Bang! A tyre goes on {who}.", "Blowout for {who}!", "{who} shreds a tyre!")
TOO_CLOSE = _notable("{who} clips {other}!", "{who} and {other} touch wheels!")
ENGINE_TROUBLE = _routine("{who} coughs smoke: -{amount}.", "{who} misses a gear: -{amount}.")
SPLUTTER = _routine("{who} splutters, with nothing left to lose.")
OPENING = _routine("A gap opens beside {who}.")
FREE_PASS = _notable("A free run!", "A sudden gap!")
SECOND_WIND = _routine("{who} finds a second wind: +{amount}.", "{who} sings sweetly: +{amount}.")
FULL_WIND = _routine("{who} is running perfectly.")
RESERVE = _dramatic(
    "{who} roars out of a side road and joins the hunt!", "More of them! {who} joins."
)

ATTEMPTS = {
    "inside": _notable(
        "{who} dives inside {other}.", "{who} darts inside {other}.", "{who} cuts under {other}."
    ),
    "outside": _notable(
        "{who} goes outside {other}.",
        "{who} pulls outside {other}.",
        "{who} tries outside {other}.",
    ),
    "wide": _notable("{who} swings wide of {other}.", "{who} goes wide of {other}."),
}
PRESSING = _notable("{who} wants {other} too.", "{who} charges {other}.")
GRUDGE = _notable("{who} has not forgotten {other}.", "{who} owes {other} a wreck.")
OVERTAKE = _notable(
    "Through: {place}!", "Up to {place}.", "It sticks: {place}.", "By, into {place}."
)
TAKES_LEAD = _dramatic("{who} takes the lead!", "Through! {who} leads!", "A new leader!")
GETS_AHEAD = _notable("Through, and ahead!", "{other} eats dust.", "By in a blur!")
SIDE_BY_SIDE = _notable("Door to door.", "Dead level.", "Wheel to wheel.")
HELD_OFF = _notable("The door shuts.", "Just held off.", "Not quite.", "The gap closes.")
SWATTED = _notable("Swatted away.", "Not even close.", "The door slams.")
DROP = _notable("{who} drops the {detail}!", "Out goes the {detail}!")
NITRO = _notable("{who} uses {detail}!", "{detail} for {who}!")

MISS = _notable("{who} fires and misses.", "{who} shoots wide.", "{other} ducks a shot.")
HIT = _notable("{who} shoots {other}.", "{who}'s {detail}: a hit.")
HARD_HIT = _dramatic("{who} rakes {other}!", "{who}'s {detail}: dead on!")
BASH_WON = _notable("{who} rams {other}!", "{who} rams home!", "{who} slams in!")
BASH_TIED = _notable("They trade paint.", "{who} rams. Only sparks.")
BASH_LOST = _notable("{who} rams, and loses!", "{who}'s ram backfires!")
DAMAGE = _notable("{detail} {left}.")
CRIPPLED = _dramatic("Crippled: hull {left}.")
FORCED_BACK = _notable("{who} drops to {place}.", "{who} is {place}.")
SKIDDED_BACK = _notable("Now {place}.")
STEADY = _notable("{who} holds it.", "No skid.")
SKID = _notable("{who} skids.", "{who} fishtails.", "{who} slews.")
SPIN = _dramatic("{who} spins!", "Round goes {who}!")
WRECK = _dramatic("{who} is wrecked!", "{who} is scrap!", "{who} is a fireball!")
REVENGE = _dramatic("{who} is wrecked, and {other} has its revenge!")
WRECKED_AGAIN = _dramatic("{other} has wrecked {who} again!")
PILE_UP = _notable("{who} is right behind!", "Debris flies at {who}!")
HAZARD = _notable("{who} hits the {detail}.", "{who} ploughs into the {detail}.")

DROPS_BACK = _notable(
    "{who} stamps on the brakes, and {other} shoots past.", "{who} brakes and gets behind {other}."
)
STAYS_AHEAD = _notable("{who} brakes, but {other} brakes with it.")
EXPOSED = _notable("{who} brakes too soon, right in front of {other}.")
GIVE_UP = _dramatic(
    "{who} gives up the chase.", "{who} runs dry and pulls over.", "{who} has had enough."
)

SECTION = _routine("On to {detail}.")
LAST_SECTION = _dramatic(
    "{detail}: the last chance to pass!", "{detail}, and the flag is in sight!"
)
LAP = _notable("Lap {detail}, and {who} leads. Bonus Dice +{amount} all round.")
LAST_LAP = _dramatic("Last lap! {who} leads. Bonus Dice +{amount} all round.")
BREATHER = _notable("The miles roll by: Bonus Dice +{amount} all round.")
FINISH = _dramatic("The flag is out!", "And there is the flag!")
LAST_ONE = _dramatic("The dust settles.")
