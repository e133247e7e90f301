"""The NPC rules, each a small function of plain facts, for the game and for `racetui npc`.

N1 to N10 follow Kaptain Kobold's "An Improved AI For Machinas". The B rules are racetui's own. Each
function yields its rolls and its reasons, and returns the decision.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from racetui.dice.d6 import D6, FACES, Count, Faces, in_words
from racetui.engine.questions import Reason, Roll, Thinking
from racetui.games.car.choices import Act, Call, Direction
from racetui.games.car.schema.cars import Behaviour
from racetui.games.car.schema.rules import BehaviourTable, NpcRules

# The same few rolls and reasons come up in every race, and finding one is quicker than making it.
_counting = lru_cache(maxsize=512)(Count)
_roll = lru_cache(maxsize=4096)(Roll)
_reason = lru_cache(maxsize=4096)(Reason)
_in_words = lru_cache(maxsize=64)(in_words)

_ACTS = {behaviour: Act(behaviour) for behaviour in Behaviour}
_CALL_WORDS = {Call.HOLD: "Hold", Call.PASS: "normal pass", Call.WIDE: "wide pass"}
_ACT_WORDS = {Act.PASS: "Pass", Act.HOLD_OFF: "Hold Off", Act.BASH: "Bash", Act.SHOOT: "Shoot"}


def yes_or_no(who: str, purpose: str, rule: str, faces: Faces, yes: str, no: str) -> Thinking[bool]:
    face: int = yield _roll(who, purpose, rule, D6)
    yield _reason(rule, "Rolled {}: {}.", (face, yes if face in faces else no))
    return face in faces


# Bonus Dice


def usual_faces(rules: NpcRules, last_section: bool) -> Faces:
    """B1: the faces on which the usual roll commits a die."""
    return FACES if last_section and rules.all_out_at_the_end else rules.usual


def usual_roll(rules: NpcRules, who: str, pool: int, last_section: bool) -> Thinking[int]:
    """B1: one d6 for each Bonus Die, committed on 1-2. In the last section of a Race, all go."""
    if not pool:
        yield _reason("B1", "It has no Bonus Dice to commit.")
        return 0
    if last_section and rules.all_out_at_the_end:
        yield _reason("B1", "The last section: it commits all {}.", (pool,))
        return pool
    count: int = yield _roll(who, "Usual roll", "B1", _counting(pool, rules.usual))
    faces = _in_words(rules.usual)
    yield _reason("B1", "{0} of {1} showed {2}: it commits {0}.", (count, pool, faces))
    return count


def bonus(rules: NpcRules, who: str, pool: int, last_section: bool) -> Thinking[int]:
    """N1: the usual roll for its own Passing attempts, and for Bash, Shoot and Control."""
    yield _reason("N1", "It makes the usual roll for Bonus Dice.")
    return (yield from usual_roll(rules, who, pool, last_section))


def is_thrifty(passer: int, auto: int, dice: int) -> bool:
    """N2: whether its Auto Successes and half its dice, not rounded, beat the passer's total."""
    return 2 * auto + dice > 2 * passer


def defend(
    rules: NpcRules, who: str, pool: int, passer: int, auto: int, dice: int, last_section: bool
) -> Thinking[int]:
    """N2: when it is being passed, it spends according to the total that it has to beat."""
    if passer < auto:
        text = "The passer's {} is below its {} Auto Successes: it commits nothing."
        yield _reason("N2", text, (passer, auto))
        return 0
    if not is_thrifty(passer, auto, dice):
        text = "{} auto + {}/2 dice would not beat {}: the usual roll."
        yield _reason("N2", text, (auto, dice, passer))
        return (yield from usual_roll(rules, who, pool, last_section))
    count = 0
    if pool:
        count = yield _roll(who, "Thrifty roll", "N2", _counting(pool, rules.thrifty))
    text = "{0} auto + {1}/2 dice beats {2}, so thrifty. {3} of {4} showed {5}: it commits {3}."
    yield _reason("N2", text, (auto, dice, passer, count, pool, _in_words(rules.thrifty)))
    return count


# After winning a Passing roll


def rank_of(table: BehaviourTable, face: int) -> int:
    """Which of three a face picks, from 0."""
    if face in table.primary:
        return 0
    return 1 if face in table.secondary else 2


def _rank(rules: NpcRules, face: int) -> tuple[int, str]:
    index = rank_of(rules.behaviour, face)
    return index, ("primary", "secondary", "tertiary")[index]


def won(
    rules: NpcRules, who: str, behaviours: Sequence[Behaviour], wide: bool, armed: bool
) -> Thinking[Act]:
    """N3: as the passer, it rolls for one of its three behaviours."""
    if wide:
        yield _reason("N3", "After a wide pass it just passes.")
        return Act.PASS
    face: int = yield _roll(who, "Behaviour", "N3", D6)
    index, rank = _rank(rules, face)
    act = _ACTS[behaviours[index]]
    if act is Act.SHOOT and not armed:
        text = "Rolled {}: {} behaviour, Shoot; with nothing to fire, Pass."
        yield _reason("N3", text, (face, rank))
        return Act.PASS
    yield _reason("N3", "Rolled {}: {} behaviour, {}.", (face, rank, _ACT_WORDS[act]))
    return act


def held(
    rules: NpcRules, who: str, behaviours: Sequence[Behaviour], wide: bool, tail_gun: bool
) -> Thinking[Act]:
    """N4: as the defender, Pass and Shoot both mean Hold Off, or both Shoot with a Tail Gun."""
    if wide:
        yield _reason("N4", "Against a wide pass it Holds Off.")
        return Act.HOLD_OFF
    face: int = yield _roll(who, "Behaviour", "N4", D6)
    index, rank = _rank(rules, face)
    behaviour = behaviours[index]
    if behaviour is Behaviour.BASH:
        yield _reason("N4", "Rolled {}: {} behaviour, Bash.", (face, rank))
        return Act.BASH
    meaning = "Shoot with its Tail Gun" if tail_gun else "Hold Off"
    text = "Rolled {}: {} behaviour, {}, which for a defender is {}."
    yield _reason("N4", text, (face, rank, behaviour.title(), meaning))
    return Act.SHOOT if tail_gun else Act.HOLD_OFF


# Everything else


def expendable_faces(rules: NpcRules, uses: int, sections: int | None) -> Faces:
    """N5: the faces on which an expendable is used, for working out odds."""
    return FACES if sections is None or uses >= sections else rules.expendable


def expendable(
    rules: NpcRules, who: str, uses: int, sections: int | None, name: str = "it"
) -> Thinking[bool]:
    """N5: whether to use a limited item. `sections` is what is left, and None on the Road."""
    if not uses:
        yield _reason("N5", "No uses are left.")
        return False
    if sections is None:
        yield _reason("N5", "On the Road it uses {} at the first chance.", (name,))
        return True
    if uses >= sections:
        text = "Uses left ({}) are at least the sections left ({}): it uses {}."
        yield _reason("N5", text, (uses, sections, name))
        return True
    face: int = yield _roll(who, "Expendable", "N5", D6)
    verb = "uses" if face in rules.expendable else "saves"
    yield _reason("N5", "Rolled {}: it {} {}.", (face, verb, name))
    return face in rules.expendable


class Stocked(NamedTuple):
    """An item that a car could use, with the `uses` that are left, or None if it is unlimited."""

    id: str
    name: str
    uses: int | None


def pick_item(
    rules: NpcRules, who: str, stock: Sequence[Stocked], sections: int | None
) -> Thinking[str]:
    """N5: tests its limited items, strongest first, and then falls back on an unlimited one."""
    for item, name, uses in stock:
        if uses is not None and (yield from expendable(rules, who, uses, sections, f"the {name}")):
            return item
    return next((each.id for each in stock if each.uses is None), "")


def special(rules: NpcRules, who: str, kind: str = "special") -> Thinking[bool]:
    """N6: a Tail Gun or Missiles replace the normal challenge on 5-6."""
    yes, no = f"a {kind} challenge", f"no {kind} challenge"
    return yes_or_no(who, "Special challenge", "N6", rules.special, yes, no)


def drop_back(rules: NpcRules, who: str, primary: Behaviour) -> Thinking[bool]:
    """N7: a pursuer ahead of all the pursued drops back on 5-6, or on 6 if it prefers to Pass."""
    faces = rules.drop_back_racer if primary is Behaviour.PASS else rules.drop_back_fighter
    leaning = f"with {primary.title()} as its primary behaviour, it"
    return yes_or_no(who, "Drop Back", "N7", faces, f"{leaning} drops back", f"{leaning} stays")


def change_lane(rules: NpcRules, who: str) -> Thinking[bool]:
    """N8: given the option, it changes lane on 5-6."""
    return yes_or_no(who, "Lane", "N8", rules.change_lane, "it changes lane", "it keeps its lane")


def side(rules: NpcRules, who: str, sides: Sequence[Direction]) -> Thinking[Direction]:
    """N9: inside on 1-4 and outside on 5-6, with no roll if only one is open."""
    if len(sides) == 1:
        yield _reason("N9", "Only the {} is open.", (sides[0],))
        return sides[0]
    face: int = yield _roll(who, "Side", "N9", D6)
    way = Direction.INSIDE if face in rules.inside else Direction.OUTSIDE
    yield _reason("N9", "Rolled {}: {}.", (face, way))
    return way


def position(
    rules: NpcRules,
    who: str,
    loner: bool,
    last_section: bool,
    rival_ahead: bool = True,
    room_wide: bool = True,
) -> Thinking[Call]:
    """N10 for a Loner and B2 for other cars: Hold, pass or wide pass. B4 if there is no room."""
    rule, table = ("N10", rules.loner_position) if loner else ("B2", rules.position)
    if not rival_ahead:
        yield _reason(rule, "With no rival ahead, it holds.")
        return Call.HOLD
    if last_section and not loner and rules.all_out_at_the_end:
        yield _reason(rule, "The last section: it tries to pass.")
        return Call.PASS
    face: int = yield _roll(who, "Position", rule, D6)
    call = Call.WIDE
    if face in table.normal:
        call = Call.PASS
    elif face in table.hold:
        call = Call.HOLD
    text = "Rolled {}: Loner, {}." if loner else "Rolled {}: {}."
    yield _reason(rule, text, (face, _CALL_WORDS[call]))
    if not room_wide and call is Call.WIDE:
        yield _reason("B4", "There is no lane for a wide pass, so it is a normal one.")
        return Call.PASS
    return call


class Situation(NamedTuple):
    """What an NPC's call depends on. `sections` is what is left, and None on the Road.

    `drops_back_as` is its primary behaviour, if it is a pursuer that has got ahead of the pursued.
    `tail_guns` and `missiles` are those that have a target.
    """

    loner: bool
    sections: int | None
    rival_ahead: bool
    room_wide: bool = True
    drops_back_as: Behaviour | None = None
    tail_guns: Sequence[Stocked] = ()
    missiles: Sequence[Stocked] = ()


def call(rules: NpcRules, who: str, facts: Situation) -> Thinking[tuple[Call, str]]:
    """Its call and any weapon: N7 first, then N6 for a Tail Gun and Missiles, then N10 or B2."""
    if facts.drops_back_as and (yield from drop_back(rules, who, facts.drops_back_as)):
        return Call.DROP_BACK, ""
    for special_call, kind, weapons in (
        (Call.TAIL_GUN, "Tail Gun", facts.tail_guns),
        (Call.MISSILES, "Missiles", facts.missiles),
    ):
        if weapons and (yield from special(rules, who, kind)):
            weapon = yield from pick_item(rules, who, weapons, facts.sections)
            if weapon:
                return special_call, weapon
    is_last = facts.sections == 1
    usual = yield from position(
        rules, who, facts.loner, is_last, facts.rival_ahead, facts.room_wide
    )
    return usual, ""


def press_on(rules: NpcRules, who: str, last_section: bool) -> Thinking[bool]:
    """B3: after overtaking it presses on, on 1-3, and always in the last section of a Race."""
    if last_section and rules.all_out_at_the_end:
        yield _reason("B3", "The last section: it presses on.")
        return True
    yes, no = "it presses on", "it settles in"
    return (yield from yes_or_no(who, "Press on", "B3", rules.press_on, yes, no))


# The optional rules


def manoeuvre(
    rules: NpcRules, who: str, names: Sequence[str], last_chance: bool
) -> Thinking[int | None]:
    """B5: which of the manoeuvres that suit its call it plays, or None if it saves them."""
    face: int = yield Roll(who, "Manoeuvre", "B5", D6)
    if face in rules.manoeuvre.save and not last_chance:
        yield Reason("B5", "Rolled {}: it saves its manoeuvres.", (face,))
        return None
    index = 1 if face in rules.manoeuvre.second and len(names) > 1 else 0
    why = "with nothing left to save it for, " if face in rules.manoeuvre.save else ""
    yield Reason("B5", "Rolled {}: {}it plays {}.", (face, why, names[index]))
    return index


def one_of_three(
    table: BehaviourTable, who: str, rule: str, purpose: str, names: Sequence[str]
) -> Thinking[int]:
    """B6 and B9: it takes the first on 1-3, the second on 4-5 and the third on 6."""
    if len(names) == 1:
        yield Reason(rule, "Only one is left: {}.", (names[0],))
        return 0
    face: int = yield Roll(who, purpose, rule, D6)
    index = min(rank_of(table, face), len(names) - 1)
    yield Reason(rule, "Rolled {}: {}.", (face, names[index]))
    return index


def push(rules: NpcRules, who: str) -> Thinking[bool]:
    """B7: a car that Holds because no rival is ahead may Push instead."""
    return yes_or_no(who, "Push", "B7", rules.push, "it pushes on", "it eases off")
