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
MOMENTUM = _routine("Dice +{amount}.")
LAPSE = _routine("{who} finds nobody in reach.")
NO_ROOM = _routine("No room to go wide.")
SLIP = _routine("{who} slips past its own side.")

BLOWOUT = _notable("Bang! A tyre goes on {who}.", "Blowout for {who}!", "{who} shreds a tyre!")
TOO_CLOSE = _notable("{who} clips {other}!", "{who} and {other} touch wheels!")
ENGINE_TROUBLE = _routine("{who} coughs smoke: -{amount}.", "{who} misses a gear: -{amount}.")
SPLUTTER = _routine("{who} splutters, with nothing left to lose.")
OPENING = _routine("A gap opens beside {who}.")
FREE_PASS = _notable("A free run!", "A sudden gap!", "Out of nowhere, a chance!")
SECOND_WIND = _routine("{who} finds a second wind: +{amount}.", "{who} sings sweetly: +{amount}.")
FULL_WIND = _routine("{who} is running perfectly.")
RESERVE = _dramatic(
    "{who} roars out of a side road and joins the hunt!", "More of them! {who} joins."
)

ATTEMPTS = {
    "inside": _notable(
        "{who} dives inside {other}.",
        "{who} darts up the inside of {other}.",
        "{who} pokes a nose inside {other}.",
        "{who} cuts in under {other}.",
    ),
    "outside": _notable(
        "{who} tries the outside of {other}.",
        "{who} pulls out around {other}.",
        "{who} draws up outside {other}.",
        "{who} goes the long way round {other}.",
    ),
    "wide": _notable(
        "{who} swings wide of {other}.",
        "{who} gives {other} a wide berth.",
        "{who} sweeps out, well clear of {other}.",
    ),
}
PRESSING = _notable(
    "{who} wants {other} too.", "{who} charges on at {other}.", "Next for {who}: {other}."
)
GRUDGE = _notable("{who} has not forgotten {other}.", "{who} owes {other} a wreck, and closes in.")
OVERTAKE = _notable(
    "Through, and up to {place}!",
    "A clean move, for {place}.",
    "It sticks! That is {place}.",
    "{other} has no answer: {place}.",
    "By in a blur, into {place}.",
)
TAKES_LEAD = _dramatic(
    "{who} takes the lead!", "Through! {who} leads!", "A new leader, and it is {who}!"
)
GETS_AHEAD = _notable("Through, and ahead!", "{other} eats dust.", "By in a blur!")
SIDE_BY_SIDE = _notable(
    "Door to door, and neither gives.",
    "Dead level; nothing in it.",
    "Wheel to wheel, but no way by.",
)
HELD_OFF = _notable(
    "{other} shuts the door.", "{other} just holds on.", "Not quite enough.", "The gap closes."
)
SWATTED = _notable("{other} swats it away.", "Not even close.", "{other} slams the door.")
DROP = _notable("{who} lets go the {detail}!", "Out goes the {detail}!")
NITRO = _notable("{who} uses the {detail}!", "{detail}! {who} leaps forward.")

MISS = _notable(
    "{who} fires the {detail} and misses {other}.",
    "{other} ducks {who}'s {detail}.",
    "{who}'s {detail}: wide of {other}.",
)
HIT = _notable(
    "{who} hits {other} with the {detail}.",
    "{who} lands the {detail} on {other}.",
    "{detail}! {who} tags {other}.",
)
HARD_HIT = _dramatic(
    "{who} rakes {other} with the {detail}!", "{detail}! {who} tears into {other}!"
)
BASH_WON = _notable(
    "{who} slams into {other}!", "Crunch! {who} rams {other}.", "{who} sideswipes {other}!"
)
BASH_TIED = _notable("{who} rams; they only trade paint.", "{who} swerves in. Sparks, no more.")
BASH_LOST = _notable("{who} rams, and bounces off!", "{who} rams, and comes off worse.")
DAMAGE = _notable("{detail} down to {left}.")
CRIPPLED = _dramatic("{who} is crippled: hull {left}.")
FORCED_BACK = _notable(
    "{who} drops to {place}.", "{who} slips to {place}.", "{who} is now {place}."
)
SKIDDED_BACK = _notable("Back to {place}.", "That means {place}.")
STEADY = _notable("{who} holds it.", "{who} stays straight.", "{who} rides it out.")
SKID = _notable("{who} skids.", "{who} fishtails.", "{who} slews.")
SPIN = _dramatic("{who} spins!", "Round goes {who}!")
WRECK = _dramatic(
    "{who} is wrecked!", "{who} cartwheels into scrap!", "{who} goes up in a fireball!"
)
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
FINISH = _dramatic("{detail}!")
