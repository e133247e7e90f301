"""A referee's questions in words: the line of suggestions, a difficulty, and new scenery."""

from racetui.engine.prompts import Prompt
from racetui.engine.questions import Choice, Option
from racetui.games.three_roll.choices import ChoiceKind
from racetui.games.three_roll.rules.pools import best_skill
from racetui.games.three_roll.rules.scenery import TYPED, environment_of, scene_ids
from racetui.games.three_roll.rules.spends import Effect, Spend, Unspent
from racetui.games.three_roll.rules.suggestions import Suggestion
from racetui.games.three_roll.rules.tactics import unknown_opposition
from racetui.games.three_roll.rules.tactics_roll import advantage_uses
from racetui.games.three_roll.schema.pools import dice_of
from racetui.games.three_roll.schema.scenery import facts_of
from racetui.games.three_roll.schema.skills import title
from racetui.games.three_roll.state import Chase, Phase, Plan

_KEYS = "1234567890abcdfgjkmnptvxyz"

_HEADINGS = {
    Phase.TACTICS: ("Tactics for this round", "T2"),
    Phase.CHASE: ("What Tactics does", "T3"),
    Phase.RESILIENCE: ("What goes into the next round", "T6"),
}
_PLACES = {
    Spend.CHASE: "Chase",
    Spend.TACTICS: "Tactics",
    Spend.SCENERY: "scenery",
    Spend.STORY: "story",
}


def word_suggestions(chase: Chase, choice: Choice, asked: Prompt) -> None:
    line: list[Suggestion] = choice.facts
    asked.is_line = True
    asked.title, asked.rule = _HEADINGS[chase.phase]
    for index, (offer, suggestion) in enumerate(zip(asked.offers[1:], line, strict=True)):
        offer.label, offer.key = suggestion_in_words(chase, suggestion), _KEYS[index : index + 1]


def suggestion_in_words(chase: Chase, suggestion: Suggestion) -> str:
    choice, option = suggestion.choice, suggestion.option
    match choice.purpose:
        case ChoiceKind.ROLLER:
            return f"{chase.runners[str(option)].name} rolls"
        case ChoiceKind.TACTIC:
            return _tactic_in_words(chase, choice.who)
        case ChoiceKind.OPPOSING_DICE:
            is_assumed = choice.facts.ruled is None and unknown_opposition(chase, choice.facts)
            return f"v {dice_of(str(option)).colours() or 'no dice'}" + "?" * bool(is_assumed)
        case ChoiceKind.ADVANTAGE:
            is_story = option == Spend.STORY
            use = "Advantage on story" if is_story else advantage_in_words(chase, choice, option)
            return f"{chase.runners[choice.who].name}: {use}"
        case ChoiceKind.SPEND:
            return _spend_in_words(chase, choice.facts, Spend(str(option)))
    if option == scene_ids(chase)[chase.scene]:
        return "Same scenery"
    return f"Next: {environment_of(chase, option).name}"


def advantage_in_words(chase: Chase, choice: Choice, option: Option) -> str:
    boosts, recovered = advantage_uses(chase, chase.runners[choice.who], choice.facts)[option]
    parts = [f"add {Effect.ADVANTAGE.edge(boosts).words()}"] if boosts else []
    return ", ".join(parts + [f"recover {recovered}"] * bool(recovered))


def _tactic_in_words(chase: Chase, who: str) -> str:
    runner = chase.runners[who]
    plan = next(each for each in chase.plans() if each.who == who)
    skill = title(best_skill(chase, [runner], plan.skills)[0])
    tactic = chase.setup.rules.tactics.get(plan.tactic)
    if runner.own_pool or tactic is None:
        return f"{runner.name}: {'/'.join(map(title, plan.skills))}"
    return f"{runner.name}: {tactic.name} ({skill})"


def _spend_in_words(chase: Chase, unspent: Unspent, spend: Spend) -> str:
    runner = chase.runners[unspent.who]
    what = unspent.effect.title() + f" ×{unspent.count}" * (unspent.count > 1)
    if unspent.effect in (Effect.ADVANTAGE, Effect.THREAT):
        what = unspent.effect.edge(unspent.count).words().removeprefix("1 ")
    if spend is Spend.INJURY:
        return f"{runner.name}: {what}, {'one falls' if runner.minion else 'a Critical Injury'}"
    return f"{runner.name}: {what} on {_PLACES[spend]}"


def word_opposing_dice(chase: Chase, choice: Choice, asked: Prompt) -> None:
    plan: Plan = choice.facts
    asked.title = f"What does {chase.runners[plan.who].name[:22]} roll against?"
    asked.rule = "T2"
    asked.details = ("Type a number of purple dice, or any dice, as in rppk.",)
    if unknown := unknown_opposition(chase, plan):
        skill = f"{chase.runners[unknown.who].name[:20]}'s {title(unknown.skill)}"
        asked.details += (f"Or type {skill}, as in yyg, which is then kept.",)


def word_scenery(chase: Chase, choice: Choice, asked: Prompt) -> None:
    for offer in asked.offers:
        if offer.option != TYPED:
            offer.note = ", ".join(facts_of(environment_of(chase, offer.option)))
    asked.title, asked.rule = "Where does the chase go?", "T8"


def word_place(chase: Chase, choice: Choice, asked: Prompt) -> None:
    asked.title, asked.rule = "Where does the chase go?", "T8"
    asked.details = ("Type a name, then perhaps 1 setback, crowd 3, no gate or a Chase skill.",)
