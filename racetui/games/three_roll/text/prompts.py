"""The rules' choices in words, with their exact odds."""

from collections.abc import Callable
from dataclasses import replace

from racetui.dice.narrative import odds
from racetui.engine.corrections import Correction, EditableField
from racetui.engine.lineup import Side
from racetui.engine.prompts import Offer, Prompt, percent
from racetui.engine.questions import Choice, Option
from racetui.games.three_roll.ai import npc
from racetui.games.three_roll.ai.forecast import at_next_round
from racetui.games.three_roll.choices import ChoiceKind
from racetui.games.three_roll.corrections import duty_fields
from racetui.games.three_roll.rules.injuries import InjuryDie
from racetui.games.three_roll.rules.open_check import OPPOSER_KEY, ROLLER_KEY
from racetui.games.three_roll.rules.pools import (
    chase_check,
    chase_roller,
    chase_skills,
    plans,
    resilience_check,
)
from racetui.games.three_roll.rules.scenery import TYPED, environment_of, scene_ids
from racetui.games.three_roll.rules.spends import Effect, Spend, Unspent, bank
from racetui.games.three_roll.rules.suggestions import change_ids
from racetui.games.three_roll.rules.tactics import FIXED
from racetui.games.three_roll.rules.tactics_roll import advantage_uses
from racetui.games.three_roll.schema.rules import IMPROVISE
from racetui.games.three_roll.schema.scenario import USUAL_DIFFICULTY, ChaseRoller
from racetui.games.three_roll.schema.skills import title
from racetui.games.three_roll.state import SIDES, Chase, Plan, opponent
from racetui.games.three_roll.text import referee_prompts
from racetui.games.three_roll.text.referee_prompts import advantage_in_words, suggestion_in_words
from racetui.games.three_roll.text.tactic_offers import (
    GUESS_MARK,
    fold_the_rest,
    give_keys,
    name_by_skill,
    rate_plan,
)
from racetui.games.three_roll.text.tips import tip

_SPENDS = {
    Spend.CHASE: "On the Chase roll",
    Spend.TACTICS: "On the Tactics roll",
    Spend.SCENERY: "Pick the scenery",
    Spend.INJURY: "A Critical Injury",
    Spend.STORY: "On the story",
}
_STORY = "No effect on the dice"
_GAIN = "Gain ground"
"""What the chance of winning the coming Chase roll is called."""
_NAME_WIDTH = 22


def label(chase: Chase, choice: Choice, option: Option) -> str:
    """An option in a few words."""
    word = str(option)
    match choice.purpose:
        case ChoiceKind.SUGGESTIONS:
            changed = change_ids(choice.facts).get(option)
            return f"Change {suggestion_in_words(chase, changed)}" if changed else "Accept"
        case ChoiceKind.CHANGE:
            return label(chase, choice.facts.choice, option)
        case ChoiceKind.ROLLER:
            return chase.runners[word].name
        case ChoiceKind.TACTIC:
            return "Improvise" if word == IMPROVISE else chase.setup.rules.tactics[word].name
        case ChoiceKind.SKILL | ChoiceKind.OPPOSITION:
            return "A fixed difficulty" if word == FIXED else title(word)
        case ChoiceKind.DIFFICULTY:
            return f"Difficulty: {option}"
        case ChoiceKind.SHAPE | ChoiceKind.SCENERY | ChoiceKind.PLACE:
            return "Type a place" if word == TYPED else environment_of(chase, option).name
        case ChoiceKind.ADVANTAGE if word != Spend.STORY:
            return advantage_in_words(chase, choice, option).capitalize()
        case ChoiceKind.ADVANTAGE | ChoiceKind.SPEND:
            is_minion = word == Spend.INJURY and chase.runners[choice.facts.who].minion
            return "One of them falls" if is_minion else _SPENDS[Spend(word)]
    return word


def prompt(chase: Chase, choice: Choice) -> Prompt:
    default = npc.decide(chase, choice)[0]
    if choice.purpose == ChoiceKind.CHANGE:
        choice = choice.facts.choice
    offers = [Offer(option, label(chase, choice, option)) for option in choice.options]
    asked = Prompt("", offers, default, reader=choice.reader, tip=tip(chase, choice))
    _WORDINGS[ChoiceKind(choice.purpose)](chase, choice, asked)
    return asked


def _short(chase: Chase, who: str) -> str:
    name = chase.runners[who].name
    return name if len(name) <= _NAME_WIDTH else f"{name[: _NAME_WIDTH - 1]}…"


def _gains(chase: Chase, side: Side) -> float | None:
    """T4: the exact chance that a side wins the Chase roll, if both pools are known."""
    if any(chase_roller(chase, each).rolls_unseen(chase_skills(chase)) for each in SIDES):
        return None
    ours, theirs = (chase_check(chase, each).dice for each in (side, opponent(side)))
    return float(odds.contest(ours, theirs).win)


def _best_first(asked: Prompt) -> None:
    asked.offers.sort(key=lambda offer: -(offer.chance or 0))
    asked.rule, asked.chance_of = "T2", "Works"


def _roller(chase: Chase, choice: Choice, asked: Prompt) -> None:
    side = chase.runners[choice.who].side
    asked.title = "Who tries a tactic?"
    asked.rule, asked.chance_of = "T1", "Works"
    for offer in asked.offers:
        runner = chase.runners[str(offer.option)]
        chance, plan = npc.likeliest(chase, runner)
        facts = [] if runner.shares_strain else [f"{runner.toll} {runner.strain}/{runner.limit}"]
        if plan and not runner.rolls_unseen(plan.skills):
            offer.chance = float(chance)
            facts.insert(0, chase.setup.rules.tactics[plan.tactic].name)
        offer.note = "; ".join(facts)
    fields = dict(zip((ROLLER_KEY, OPPOSER_KEY), duty_fields(chase, side), strict=True))
    asked.shortcuts = {key: _next_value(field) for key, field in fields.items()}
    roller, opposer = (field.words_for(field.current or "") for field in fields.values())
    if not _follows_the_tactic(chase, side):
        roller = chase_roller(chase, side).name
    asked.details = (
        f"Chase roll: {roller[:14]} ({ROLLER_KEY} changes). "
        f"Opposes: {opposer[:14]} ({OPPOSER_KEY} changes).",
    )


def _follows_the_tactic(chase: Chase, side: Side) -> bool:
    """Whether a side's Chase roll is made by whichever of its members tries the tactic."""
    members = chase.running(side)
    is_fixed = chase.teams[side].roller or len(members) < 2 or members[0].aboard
    return chase.setup.track.chase_roller is ChaseRoller.TACTICIAN and not is_fixed


def _next_value(field: EditableField) -> Correction:
    values: list[Option] = list(field.values)
    following = values[(values.index(field.current or "") + 1) % len(values)]
    return Correction(field.who, field.field, following)


def _tactic(chase: Chase, choice: Choice, asked: Prompt) -> None:
    runner = chase.runners[choice.who]
    listed = plans(chase, runner)
    for offer in asked.offers:
        if plan := listed.get(str(offer.option)):
            rate_plan(chase, plan, offer)
            if runner.own_pool:
                name_by_skill(plan, offer)
        else:
            offer.note = "Any skill, against any skill or difficulty"
    _best_first(asked)
    give_keys(chase, asked)
    fold_the_rest(asked)
    is_a_change = chase.teams[runner.side].plan is not None
    asked.title = f"{_short(chase, choice.who)}'s tactic" if is_a_change else "Pick a tactic"
    ahead = chase.copy()
    ahead.teams[runner.side].plan = next(iter(listed.values()), None)
    gains = _gains(ahead, runner.side)
    chance = "" if gains is None else f" Yours now wins {percent(gains)}."
    asked.details = (f"A tactic that works makes their Chase roll harder.{chance}",)
    if any(offer.note.endswith(GUESS_MARK) for offer in asked.offers):
        asked.details += (f"A {GUESS_MARK} marks a guess at a skill that nobody has given.",)


def _skill(chase: Chase, choice: Choice, asked: Prompt) -> None:
    guard = npc.fair_opposition(chase, chase.runners[choice.who])
    for offer in asked.offers:
        rate_plan(chase, Plan(choice.who, IMPROVISE, (str(offer.option),), (guard,)), offer)
    _best_first(asked)
    asked.title = "Improvise with which skill?"
    asked.details = (f"The odds assume that it is opposed by {title(guard)}.",)


def _opposition(chase: Chase, choice: Choice, asked: Prompt) -> None:
    plan: Plan = choice.facts
    for offer in asked.offers:
        fixed = offer.option == FIXED
        against = () if fixed else (str(offer.option),)
        rate_plan(chase, replace(plan, against=against, difficulty=USUAL_DIFFICULTY), offer)
    asked.offers.sort(key=lambda offer: (offer.option != asked.default, offer.option != FIXED))
    asked.title, asked.rule, asked.chance_of = (
        f"What opposes {title(plan.skills[0])}?",
        "T2",
        "Works",
    )
    asked.details = ("Rule as a game master would. The first is the other side's best guard.",)


def _difficulty(chase: Chase, choice: Choice, asked: Prompt) -> None:
    for offer in asked.offers:
        rate_plan(chase, replace(choice.facts, difficulty=offer.option), offer)
    asked.title, asked.rule, asked.chance_of = "How many purple dice?", "T2", "Works"


def _pool(chase: Chase, choice: Choice, asked: Prompt) -> None:
    asked.title = f"What is {_short(chase, choice.facts.who)}'s {title(choice.facts.skill)}?"
    asked.rule = "T2"
    asked.details = ("Type its yellow and green dice, as in yyg. It is kept for this chase only.",)


def _advantage(chase: Chase, choice: Choice, asked: Prompt) -> None:
    runner = chase.runners[choice.who]
    uses = advantage_uses(chase, runner, choice.facts)
    for offer in asked.offers:
        boosts, recovered = uses.get(offer.option, (0, 0))
        after = chase.copy()
        bank(after, Unspent(runner.who, Effect.ADVANTAGE, boosts, "T3"), Spend.CHASE)
        offer.chance = _gains(after, runner.side)
        left = f"Leaves {runner.toll} {runner.strain - recovered}/{runner.limit}"
        offer.note = _STORY if offer.option == Spend.STORY else left
        offer.is_folded = offer.option == Spend.STORY and not chase.referee
    asked.title = f"Spend {choice.facts} Advantage"
    asked.rule, asked.chance_of = "T3", _GAIN
    skill = chase.setup.track.endurance
    if not runner.rolls_unseen([skill]):
        misses = percent(1 - float(odds.success(resilience_check(chase, runner).dice)))
        cost = f"{chase.setup.rules.strain_for_failure} {runner.toll}"
        asked.details = (
            f"This round's {title(skill)} roll misses {misses} of the time, for {cost}.",
        )


def _spend(chase: Chase, choice: Choice, asked: Prompt) -> None:
    unspent: Unspent = choice.facts
    side, lands = chase.runners[choice.who].side, unspent.lands_on(chase)
    for offer in asked.offers:
        spend, after = Spend(str(offer.option)), chase.copy()
        if spend in (Spend.CHASE, Spend.TACTICS):
            bank(after, unspent, spend)
            offer.note = _banked_note(at_next_round(after), lands, spend)
            if unspent.taken_by(spend) < unspent.count:
                offer.label = offer.label.replace("On", "One on", 1)
        else:
            offer.note = _other_note(chase, unspent, spend)
        offer.is_folded = spend is Spend.STORY and not chase.referee and len(choice.options) > 2
        if Spend.CHASE in choice.options and spend in (Spend.CHASE, Spend.STORY):
            offer.chance = _gains(at_next_round(after), side)
    gift = unspent.effect.edge(unspent.count).words()
    asked.title = f"{unspent.effect.title()}: {gift}" + " for the other side" * (lands is not side)
    asked.rule, asked.chance_of = unspent.rule, _GAIN
    roll = "Tactics" if unspent.rule == "T3" else title(chase.setup.track.endurance)
    how = "cost it" if unspent.effect.is_bad else "earned it"
    asked.details = (f"{_short(chase, unspent.who)}'s {roll} roll {how}. Where do you put it?",)


def _banked_note(after: Chase, side: Side, spend: Spend) -> str:
    if spend is Spend.CHASE:
        if _follows_the_tactic(after, side) and not after.teams[side].plan:
            return "Whoever tries the next tactic rolls it"
        return f"{_short(after, chase_roller(after, side).who)} rolls it"
    if any(runner.own_pool for runner in after.running(side)):
        return "Whoever tries the next tactic rolls it"
    best = max(npc.likeliest(after, runner)[0] for runner in after.running(side))
    return f"The best tactic then works {percent(float(best))}"


def _other_note(chase: Chase, unspent: Unspent, spend: Spend) -> str:
    roller = chase.runners[unspent.who]
    if spend is Spend.SCENERY:
        return "and ignore its setback dice"
    if spend is Spend.STORY:
        return _STORY
    if roller.minion:
        return f"Leaves {roller.members - 1} of {roller.size}"
    die = InjuryDie(len(roller.injuries))
    return f"{die.describe().partition(' (')[0]}, fatal {percent(die.fatal_chance)} of the time"


def _shape(chase: Chase, choice: Choice, asked: Prompt) -> None:
    side = chase.runners[choice.who].side
    for offer in asked.offers:
        there, after = environment_of(chase, offer.option), chase.copy()
        offer.note = ", ".join([f"{there.setback} setback", *map(title, there.skill)])
        after.next_scene = scene_ids(chase).index(offer.option)
        after.teams[side].shaped = True
        offer.chance = _gains(at_next_round(after), side)
    asked.title, asked.rule, asked.chance_of = "Where does the chase go next?", "T6", _GAIN
    asked.details = ("Its setback dice will hinder only the other side.",)


_WORDINGS: dict[ChoiceKind, Callable[[Chase, Choice, Prompt], None]] = {
    ChoiceKind.ROLLER: _roller,
    ChoiceKind.TACTIC: _tactic,
    ChoiceKind.SKILL: _skill,
    ChoiceKind.OPPOSITION: _opposition,
    ChoiceKind.DIFFICULTY: _difficulty,
    ChoiceKind.POOL: _pool,
    ChoiceKind.ADVANTAGE: _advantage,
    ChoiceKind.SPEND: _spend,
    ChoiceKind.SHAPE: _shape,
    ChoiceKind.SUGGESTIONS: referee_prompts.word_suggestions,
    ChoiceKind.OPPOSING_DICE: referee_prompts.word_opposing_dice,
    ChoiceKind.SCENERY: referee_prompts.word_scenery,
    ChoiceKind.PLACE: referee_prompts.word_place,
}
