"""T2: a tactic as an offer: its odds, its key, and whether a newcomer's shortlist has it."""

from racetui.dice.narrative import odds
from racetui.engine.prompts import Offer, Prompt
from racetui.games.three_roll.rules.pools import best_skill, opposers, tactics_check
from racetui.games.three_roll.schema.rules import IMPROVISE
from racetui.games.three_roll.schema.skills import title
from racetui.games.three_roll.state import Chase, Plan, opponent
from racetui.games.three_roll.view import DIFFICULTIES

BOOST, SETBACK = "boost", "setback"
GUESS_MARK = "?"

_KEYS = "1234567890abdfgjkptvxyz"
"""Keys for the rules' tactics, in their order. Those that a screen binds are left out."""
_IMPROVISE_KEY = "i"

SHORTLIST = 3
REAL_DIFFERENCE = 0.04
"""The least gap in one of its chances that makes a tactic another choice than those listed."""


def rate_plan(chase: Chase, plan: Plan, offer: Offer) -> None:
    """Gives an offer the odds of a tactic, unless only the player knows the pool.

    They are marked as a guess if a skill has not been given.
    """
    runner, price = chase.runners[plan.who], chase.setup.rules.symbols_for_a_die
    others = opposers(chase, opponent(runner.side))
    against = f", {DIFFICULTIES[plan.difficulty]}"
    if plan.against:
        against = f" v {title(best_skill(chase, others, plan.against)[0])}"
    if runner.rolls_unseen(plan.skills):
        offer.note = " or ".join(map(title, plan.skills)) + against
        return
    needed = [(runner, plan.skills), *((each, plan.against) for each in others)]
    is_guess = any(skill not in each.skills for each, skills in needed for skill in skills)
    dice = tactics_check(chase, plan).dice
    advantage = odds.distribution(dice, odds.Tally.ADVANTAGE).items()
    offer.chance = float(odds.success(dice))
    offer.outcomes = (
        (BOOST, float(sum(chance for net, chance in advantage if net >= price))),
        (SETBACK, float(sum(chance for net, chance in advantage if net <= -price))),
    )
    skill, _ = best_skill(chase, [runner], plan.skills)
    offer.note = title(skill) + against + GUESS_MARK * is_guess


def give_keys(chase: Chase, asked: Prompt) -> None:
    """Gives each tactic its key, which stays the same for the whole chase."""
    keys = {**dict(zip(chase.setup.rules.tactics, _KEYS, strict=False)), IMPROVISE: _IMPROVISE_KEY}
    for offer in asked.offers:
        offer.key = keys.get(str(offer.option), "")


def name_by_skill(plan: Plan, offer: Offer) -> None:
    """Labels offers by skill first, which is how players who roll their own pools think."""
    offer.note = f"{offer.label}: {offer.note}"
    offer.label = "/".join(map(title, plan.skills))


def fold_the_rest(asked: Prompt) -> None:
    """Leaves on the shortlist the default, and the best of those whose odds really differ."""
    rated = [offer for offer in asked.offers if offer.chance is not None]
    if len(rated) < len(asked.offers) - 1:
        return
    likeliest_boost = sorted(rated, key=lambda offer: -dict(offer.outcomes)[BOOST])[:1]
    safest = sorted(rated, key=lambda offer: dict(offer.outcomes)[SETBACK])[:1]
    shortlist = [asked.default_offer]
    for offer in (*rated[:1], *likeliest_boost, *safest, *rated):
        if len(shortlist) < SHORTLIST and all(_differ(offer, each) for each in shortlist):
            shortlist.append(offer)
    for offer in asked.offers:
        offer.is_folded = all(offer is not each for each in shortlist)


def _differ(one: Offer, other: Offer) -> bool:
    ours, theirs = ([each.chance or 0, *dict(each.outcomes).values()] for each in (one, other))
    return any(abs(a - b) >= REAL_DIFFERENCE for a, b in zip(ours, theirs, strict=False))
