"""A season between its races in words, for the screens and for text mode alike."""

from racetui.career.season.choices import DRIVE_ON, Option, is_overloaded, objection, tunings_at
from racetui.career.season.folders import SavedSeason
from racetui.career.season.races import aces, starters, wanted, with_parts_and_tuning
from racetui.career.season.rules import Deal, Kind, parts_file
from racetui.career.season.state import ATTRIBUTES, PLAYER, Deed, Phase, Report, Season, Stop, Team
from racetui.engine.drivers import HUMAN
from racetui.engine.lineup import Side
from racetui.engine.prompts import counted, ordinal
from racetui.games.car.schema.cars import SIZE_NAMES
from racetui.games.car.schema.gear import Shape

TUNING = {
    "savvy": "+1 die on every Passing roll, in a Bash and when shot at.",
    "tech": "+1 Auto Success on curves, and +1 die to Shoot and for Control.",
    "speed": "+1 Auto Success on straights and at the start.",
}
_QUESTIONS = {
    Phase.MAP: "Where next?",
    Phase.RACE: "Under way",
    Phase.PRIZE: "Take one",
    Phase.SCRAPYARD: "What will you buy?",
    Phase.EVENT: "What do you do?",
}
_DEEDS = {
    Deed.WRECKED: "being wrecked at {}",
    Deed.HIT: "being mauled at {}",
    Deed.OUTDUELLED: "losing your duel at {}",
    Deed.CROSSED: "{}",
}
_CHARACTER = 2
"""The parts of one family that give a car its character."""


def dollars(amount: int) -> str:
    return f"-${-amount:,}" if amount < 0 else f"${amount:,}"


def joined(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def stage(season: Season) -> str:
    """How far a season has come."""
    done = len(season.races_run())
    if done >= season.rules.races:
        return "The final"
    return f"Race {done + 1} of {season.rules.races}"


def rung_title(season: Season) -> str:
    name = season.rungs[-1].name
    return f"Rung {season.rung}, {name}" if season.is_on_ladder else name


def question(season: Season) -> str:
    if is_overloaded(season):
        return f"A car carries {season.rules.slots} parts. Which one goes?"
    return _QUESTIONS.get(season.phase, "")


def story(season: Season) -> list[str]:
    """What has just happened, or what the player has come upon."""
    if is_overloaded(season):
        return [
            f"There is no room for the {season.part_name(season.player.parts[-1])} as things are."
        ]
    if season.phase is Phase.PRIZE:
        return [_result(season, season.reports[-1]), *season.news]
    if season.phase is Phase.EVENT and season.stop.event:
        return [f"{season.stop.event.name}. {season.stop.event.text}"]
    if season.phase is Phase.SCRAPYARD:
        return ["A scrapyard. The dog looks you over, and the owner looks at your wallet."]
    return []


def _result(season: Season, report: Report) -> str:
    own, place = report.own, season.place_name(report.stop)
    if report.stop.kind is Kind.CONVOY:
        if own.money:
            return f"The load got through {place}, and the job pays {dollars(own.money)}."
        return f"The raiders took the load at {place}, and the job pays nothing."
    went = "Wrecked" if own.wrecked else ordinal(report.place(PLAYER))
    bounty = f", and {dollars(own.bounty)} of bounty" if own.bounty else ""
    return f"{went} at {place}: {counted(own.points, 'point')}, {dollars(own.money)}{bounty}."


# Options


def label(season: Season, option: Option) -> str:
    return season.rules_of(option).name if isinstance(option, Stop) else option.label


def gist(season: Season, option: Option) -> str:
    """What an option comes to, in one line. A deal's money is left for its own column."""
    if isinstance(option, Deal):
        return _gist_of_deal(season, option)
    rules = season.rules_of(option)
    if option.kind is Kind.SCRAPYARD:
        tunings = joined([name.title() for name in tunings_at(season, option)])
        return f"Repairs, parts, and tuning for {tunings}"
    if option.event:
        return option.event.name
    where = f"At {season.place_name(option)}"
    if option.kind is Kind.DUEL:
        where += f", against {season.worst_rival().name}"
    pays = [counted(rules.points[0], "point")] if rules.points else []
    pays += [dollars(rules.money[0])] if rules.money[0] else []
    pays += ["a rare part" if rules.prize_rares else "a part"] if rules.prize_parts else []
    return f"{where}: {', '.join(pays)}"


def _gist_of_deal(season: Season, deal: Deal) -> str:
    for part in filter(None, (deal.part, deal.lose)):
        if deal.label == season.part_name(part):
            return card(season, part)
    if deal == DRIVE_ON and season.phase is Phase.SCRAPYARD and season.player.damage:
        hull = season.build(season.player).hull
        return f"Unrepaired, with {hull - season.player.damage} hull of {hull}"
    if deal.hull and season.phase is Phase.PRIZE:
        is_near = any(stop.kind is Kind.SCRAPYARD for stop in season.next_stops())
        yard = "A scrapyard" if is_near else "No scrapyard"
        return f"{deal.hull:+} hull. {yard} lies before the next race."
    changes = {name.title(): getattr(deal, name) for name in ATTRIBUTES}
    changes |= {"hull": deal.hull, "points": deal.points}
    effects = [season.part_name(deal.part)] if deal.part else []
    effects += [f"{amount:+} {name}" for name, amount in changes.items() if amount]
    if deal.lose:
        effects.append(f"lose {season.part_name(deal.lose)}")
    if deal.grudge:
        effects.append(f"a grudge from {season.teams[deal.grudge].name}")
    if deal.forgive:
        effects.append("every grudge against you ends")
    return ", ".join(effects)


def price(option: Option) -> str:
    money = option.money if isinstance(option, Deal) else 0
    return "" if not money else dollars(-money) if money < 0 else f"+{dollars(money)}"


def about(season: Season, option: Option) -> list[str]:
    """All that there is to know about an option, with any catch first."""
    if isinstance(option, Stop):
        return about_stop(season, option)
    lines = [objection(season, option)]
    lines += [_about_part(season, part, option.lose) for part in (option.part, option.lose) if part]
    lines += [f"A point of {n.title()} is {TUNING[n]}" for n in ATTRIBUTES if getattr(option, n)]
    if option.grudge:
        lines.append(f"A grudge is {_grudge_dice(season)} against you, until you finish behind.")
    if option.hull > 0 and not season.player.damage:
        lines.append("Your car has no damage to mend.")
    elif option.hull and not option.part:
        lines.append("Damage stays from race to race. At half hull you lose an Auto Success.")
    if option == DRIVE_ON and season.phase is Phase.SCRAPYARD:
        lines.append("Back to the map. Money is of no use in the final.")
    return [line for line in lines if line]


def card(season: Season, part: str) -> str:
    return season.race_rules.item_card(part)


def kind_of_part(season: Season, part: str) -> str:
    listing = season.parts[part]
    return f"rare {listing.family}" if listing.rare else listing.family


def _about_part(season: Season, part: str, lost: str) -> str:
    family = season.parts[part].family
    kept = (each for each in season.player.parts if each not in (part, lost))
    kin = [each for each in kept if season.parts[each].family == family]
    told = f"{season.part_name(part)} ({kind_of_part(season, part)}): {card(season, part)}"
    if kin:
        return f"{told} It goes with your {joined([season.part_name(each) for each in kin])}."
    return f"{told} A {family} {parts_file().families.get(family, '')}"


def about_stop(season: Season, stop: Stop) -> list[str]:
    rules = season.rules_of(stop)
    if not stop.course:
        return [rules.blurb]
    course = season.courses[stop.course]
    if stop.kind is Kind.CONVOY:
        raiders = [each for each in course.others if each.side is Side.PURSUER]
        late = sum(bool(each.reserve) for each in raiders)
        more = f", with {late} more in reserve" if late else ""
        return [rules.blurb, f"{counted(len(raiders) - late, 'raider')} will be waiting{more}."]
    sections, laps = course.track.sections, stop.laps
    curves = laps * sum(section.shape is Shape.CURVE for section in sections)
    road = f"{counted(laps * len(sections) - curves, 'straight')}, {counted(curves, 'curve')}."
    if stop.kind is Kind.FINAL and season.champion:
        lead = season.table()[0].points
        gap = lead - season.player.points
        ahead = f"{gap} ahead of you" if gap else "as you do"
        starts = f"{season.champion.name} starts on {lead}, {ahead}."
        return [rules.blurb, f"{starts} {road} Points: {_scale(rules.points)}."]
    field = f" Rivals gain {counted(rules.tuning, 'point')} of tuning." if rules.tuning else ""
    if stop.kind is Kind.DUEL:
        risk = "".join(
            f", or lose your {season.part_name(part)}" for part in season.player.parts[-1:]
        )
        scores = f"Points: {_scale(rules.points[:2])}, and {_scale(rules.points[2:])} by lot"
        return [
            f"{rules.blurb} Win a part like one of theirs{risk}.{field}",
            f"{road} {scores} for the rest.",
        ]
    everyone = rules.prize_places >= len(season.teams)
    winners = "any finisher" if everyone else f"the top {rules.prize_places}"
    return [rules.blurb + field, f"{road} Points: {_scale(rules.points)}. A part for {winners}."]


def _scale(points: tuple[int, ...]) -> str:
    return "-".join(map(str, filter(None, points)))


def on_the_grid(season: Season) -> list[str]:
    """What to know as a race begins."""
    stop, feuds = season.stop, season.rules.feuds
    lines = about_stop(season, stop)
    if stop.kind is Kind.FINAL:
        lines += about_champion(season)
    if (target := wanted(season)) in starters(season, stop):
        lines.append(
            f"Bounty on {season.teams[target].name}: {dollars(feuds.bounty_for_hit)} a hit or Bash "
            f"and {dollars(feuds.bounty_for_wreck)} for a wreck. Take {feuds.grudge_for_hull} "
            "hull off anyone, and they have a grudge."
        )
    return [" ".join(lines[:2]), *lines[2:], *season.news]


# Cars and drivers


def _grudge_dice(season: Season) -> str:
    return f"+{season.rules.feuds.grudge_dice} dice on Passing rolls"


def character(season: Season, team: Team) -> str:
    """A car's main family, once it has one, and its size."""
    families = [name for name, count in season.families(team).most_common(1) if count >= _CHARACTER]
    return " ".join([*families, SIZE_NAMES[team.car.size - 1]])


def car_line(season: Season, team: Team) -> str:
    car, build = team.car, season.build(team)
    items = ", ".join(map(season.part_name, car.gear + car.signatures + team.parts)) or "No gear"
    return (
        f"{car.name}, {character(season, team)}: Savvy {car.savvy}, Tech {car.tech}, "
        f"Speed {build.speed}, hull {build.hull - team.damage} of {build.hull}. {items}."
    )


def item_lines(season: Season, team: Team) -> list[str]:
    """What each item on a car does."""
    items = dict.fromkeys(team.parts + team.car.gear + team.car.signatures)
    return [f"{season.part_name(each)}: {card(season, each)}" for each in items]


def about_champion(season: Season) -> list[str]:
    if not (champion := season.champion):
        return []
    trick = f"{season.part_name(champion.parts[0])}: {card(season, champion.parts[0])}"
    return [f"In the final: {champion.name}. {champion.blurb} {trick}"]


def describe_driver(season: Season, team: Team) -> list[str]:
    """A description of an opponent: its car in the next race, and what it remembers."""
    entered = with_parts_and_tuning(season, team)
    lines = [f"{team.name}. {team.blurb}", car_line(season, entered)]
    if team.who in aces(season):
        lines.append("The ace drives this car.")
    if team.memories:
        deeds = [_DEEDS[each.deed].format(each.where) for each in team.memories]
        lines.append(f"Remembers {joined(deeds)}.")
    if team.grudge:
        lines.append(f"Grudge: {_grudge_dice(season)} against you, until you finish behind.")
    if season.player.grudge == team.who:
        lines.append(f"Your revenge: {_grudge_dice(season)}, until you finish ahead.")
    return lines + item_lines(season, entered)[: len(entered.parts)]


def opponents(season: Season) -> list[Team]:
    return [*season.rivals(), *filter(None, [season.champion])]


# The end


def verdict(season: Season) -> str:
    """How the player's season ended."""
    points, place = counted(season.player.points, "point"), season.position(PLAYER)
    wins = counted(sum(report.place(PLAYER) == 1 for report in season.races_run()), "win")
    if season.retired:
        return f"{season.player.name} retires with {points} and {wins}."
    if place == 1:
        return f"{season.player.name} takes the title, with {points} and {wins}."
    first = season.table()[0]
    behind = first.points - season.player.points
    gap = f"{counted(behind, 'point')} behind" if behind else "beaten in the final by"
    return (
        f"{season.player.name} is {ordinal(place)}, {gap} {first.name}, with {points} and {wins}."
    )


def summary(saved: SavedSeason) -> str:
    """How a saved season stands, in one line."""
    season = saved.season
    if season is None:
        return saved.error.mistakes[0].cause if saved.error else ""
    place = ordinal(season.position(PLAYER))
    if season.is_over:
        stands = (
            "retired" if season.retired else "champion" if season.has_title else f"finished {place}"
        )
    else:
        stands = stage(season).lower() + (f", lying {place}" if season.reports else "")
    watched = "" if season.driver == HUMAN else ", watched"
    return f"{season.player.name}, {season.rungs[-1].name}{watched}: {stands}"


def how_to_play(season: Season) -> list[str]:
    feuds = season.rules.feuds
    return [
        f"Pick a way across the map: {season.rules.races} races, a stop after each, and the final. "
        "The champion joins the final level with the leader, and the top of the table takes "
        "the title.",
        f"A car carries {season.rules.slots} parts, and those of one family feed each other. "
        "Damage stays until it is mended. A wreck scores nothing, and is towed in with 1 hull.",
        "Your rivals tune their cars as the season goes on. To keep up, take prize money to "
        "scrapyards and tune yours.",
        f"The best-placed rival ($) has a bounty. A driver who loses {feuds.grudge_for_hull} hull "
        f"to you, or a duel, has a grudge (!): {_grudge_dice(season)} against you until it "
        "finishes ahead of you. You get grudges the same way.",
    ]
