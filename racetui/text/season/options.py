"""Each choice between races in words: what its card says, and its line in text mode."""

from dataclasses import dataclass, field

from racetui.career.season.choices import DRIVE_ON, Option, objection, tunings_at
from racetui.career.season.races import sections_at
from racetui.career.season.rules import Deal, Kind, StopRules
from racetui.career.season.state import ATTRIBUTES, Phase, Season, Stop
from racetui.engine.lineup import Side
from racetui.engine.prompts import counted
from racetui.games.car.schema.gear import Shape
from racetui.text.season.words import card, dollars, joined

_MOST_NAMED = 2
_NO_USE = "Money is of no use in the final."


@dataclass(slots=True)
class Description:
    """An option: `where` it is, what it `gives` and what it `costs`, each in a few words.

    `text` says more, and `tag` says what kind of thing it is. An `objection` is why it cannot be
    taken.
    """

    title: str
    where: str = ""
    gives: list[str] = field(default_factory=list)
    costs: list[str] = field(default_factory=list)
    text: str = ""
    tag: str = ""
    objection: str = ""

    def in_sentences(self) -> str:
        phrases = (self.title, self.where, self.tag, *self.costs, *self.gives)
        sentences = [f"{each[0].upper()}{each[1:]}." for each in phrases if each]
        return " ".join(filter(None, [*sentences, self.text, self.objection]))


def describe(season: Season, option: Option) -> Description:
    if isinstance(option, Stop):
        return _of_stop(season, option)
    told = _of_deal(season, option)
    told.objection = objection(season, option)
    return told


def part_on_offer(season: Season, option: Option) -> str:
    """The part that an option is named for, if it is one to take, buy or scrap."""
    if isinstance(option, Stop):
        return ""
    parts = filter(None, (option.part, option.lose))
    return next((part for part in parts if season.part_name(part) == option.label), "")


def prize(rules: StopRules) -> str:
    """The best thing that a stop's prizes include."""
    return "a rare part" if rules.prize_rares else "a part" if rules.prize_parts else ""


# Stops


def _of_stop(season: Season, stop: Stop) -> Description:
    rules = season.rules_of(stop)
    told = Description(rules.name, text=rules.blurb)
    if stop.event:
        told.where = stop.event.name
    elif stop.kind is Kind.SCRAPYARD:
        tunings = (f"Tunes {ATTRIBUTES[name].lower()}" for name in tunings_at(season, stop))
        told.gives = ["Parts and repairs", *tunings]
    elif stop.kind is Kind.CONVOY:
        told.where, told.tag = season.place_name(stop), _raiders(season, stop)
        told.gives = [f"Pays {dollars(rules.money[0])}"]
        told.gives += [f"and {prize(rules)}"] if rules.prize_parts else []
        if _is_last_before_the_final(season, stop):
            told.text = f"Damage stays. {_NO_USE}"
    else:
        _describe_race(told, season, stop)
    return told


def _describe_race(told: Description, season: Season, stop: Stop) -> None:
    rules, sections = season.rules_of(stop), sections_at(season, stop)
    curves = sum(section.shape is Shape.CURVE for section in sections)
    straights = len(sections) - curves
    money = f", {dollars(rules.money[0])}" if rules.money[0] else ""
    told.where = season.place_name(stop)
    told.tag = f"{counted(straights, 'straight')}, {counted(curves, 'curve')}"
    told.gives = [f"Win {counted(rules.points[0], 'point')}{money}"]
    if stop.kind is Kind.DUEL:
        told.gives.append("and one of their parts")
        risk = "".join(f" and your {season.part_name(p)} goes" for p in season.player.parts[-1:])
        told.text = (
            f"You start behind {season.worst_rival().name}. "
            f"Lose, and you get {counted(rules.points[1], 'point')}{risk}."
        )
    elif rules.prize_parts:
        everyone = rules.prize_places >= len(season.teams)
        told.gives.append(
            f"{'Finish' if everyone else f'Top {rules.prize_places}'}: {prize(rules)}"
        )
    elif stop.kind is Kind.FINAL and season.champion:
        gap = season.table()[0].points - season.player.points
        ahead = f"{counted(gap, 'point')} ahead of you" if gap else "level with you"
        told.text = f"{season.champion.name} joins {ahead}. {rules.blurb}"


def _is_last_before_the_final(season: Season, stop: Stop) -> bool:
    return [each.kind for each in season.stops_after(stop)] == [Kind.FINAL]


def _raiders(season: Season, stop: Stop) -> str:
    raiders = [each for each in season.courses[stop.course].others if each.side is Side.PURSUER]
    late = sum(bool(each.reserve) for each in raiders)
    return counted(len(raiders) - late, "raider") + (f", then {late}" if late else "")


# Deals


def _of_deal(season: Season, deal: Deal) -> Description:
    told = Description(deal.label)
    _list_amounts(told, deal)
    if part := part_on_offer(season, deal) or deal.part:
        _describe_part(told, season, part, deal)
    if deal.lose and deal.lose != part:
        told.costs.append(f"Lose {season.part_name(deal.lose)}")
    if deal.grudge:
        told.costs.append(f"Anger {season.teams[deal.grudge].name}")
    if deal.forgive:
        told.gives.append("End every grudge")
    if deal == DRIVE_ON and season.phase is Phase.SCRAPYARD and season.player.damage:
        told.costs.append(f"{season.player.damage} hull unmended")
    if deal.hull > 0 and season.phase is Phase.PRIZE:
        is_near = any(stop.kind is Kind.SCRAPYARD for stop in season.next_stops())
        told.tag = "scrapyard ahead" if is_near else "no scrapyard ahead"
    notes = {
        "Your car has no damage to mend.": deal.hull > 0 and not season.player.damage,
        f"A grudge is +{season.rules.feuds.grudge_dice} dice against you.": deal.grudge,
        "Nothing changes.": season.phase is Phase.EVENT and not (told.gives or told.costs),
        _NO_USE: deal.money > 0 and not part and _is_last_before_the_final(season, season.stop),
    }
    told.text = " ".join([told.text, *(note for note, applies in notes.items() if applies)]).strip()
    return told


def _list_amounts(told: Description, deal: Deal) -> None:
    if deal.money > 0:
        told.gives.append(f"Get {dollars(deal.money)}")
    elif deal.money:
        told.costs.append(f"Pay {dollars(-deal.money)}")
    changes = {"hull": deal.hull, "points": deal.points}
    changes |= {strength: getattr(deal, name) for name, strength in ATTRIBUTES.items()}
    for what, amount in changes.items():
        if amount:
            (told.gives if amount > 0 else told.costs).append(f"{amount:+} {what}")


def _describe_part(told: Description, season: Season, part: str, deal: Deal) -> None:
    listing, name = season.parts[part], season.part_name(part)
    kept = (each for each in season.player.parts if each not in (part, deal.lose))
    kin = [season.part_name(each) for each in kept if season.parts[each].family == listing.family]
    if name != deal.label:
        told.gives.append(name)
    whose = f"your {joined(kin)}" if len(kin) <= _MOST_NAMED else f"{len(kin)} of your parts"
    told.text = card(season, part) + (f" Goes with {whose}." if kin else "")
    told.tag = f"rare {listing.family}" if listing.rare else listing.family
