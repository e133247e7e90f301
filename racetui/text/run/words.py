"""A run between its races in words, for the screens and for text mode alike."""

from racetui.career.folders import Saved
from racetui.career.run.choices import DRIVE_ON, Option, is_overloaded, objection, tunings_at
from racetui.career.run.races import aces, as_entered, laps_at, starters, wanted
from racetui.career.run.rules import Deal, Kind, parts_file
from racetui.career.run.state import Deed, Phase, Report, Run, Stop, Team
from racetui.career.season.news import joined
from racetui.career.season.state import ATTRIBUTES, PLAYER, Season
from racetui.engine.drivers import HUMAN
from racetui.engine.lineup import Side
from racetui.engine.prompts import counted, ordinal
from racetui.games.car.schema.cars import SIZE_NAMES
from racetui.games.car.schema.gear import Shape
from racetui.text.career import words as classic
from racetui.text.career.words import TUNING, dollars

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


def stage(run: Run) -> str:
    """How far a run has come."""
    done = len(run.races_run())
    if done >= run.rules.races:
        return "The final"
    return f"Race {done + 1} of {run.rules.races}"


def rung_title(run: Run) -> str:
    return f"Rung {run.rung}, {run.rungs[-1].name}"


def question(run: Run) -> str:
    if is_overloaded(run):
        return f"A car carries {run.rules.slots} parts. Which one goes?"
    return _QUESTIONS.get(run.phase, "")


def story(run: Run) -> list[str]:
    """What has just happened, or what the player has come upon."""
    if is_overloaded(run):
        return [f"There is no room for the {run.part_name(run.player.parts[-1])} as things are."]
    if run.phase is Phase.PRIZE:
        return [_result(run, run.reports[-1]), *run.news]
    if run.phase is Phase.EVENT and run.stop.event:
        return [f"{run.stop.event.name}. {run.stop.event.text}"]
    if run.phase is Phase.SCRAPYARD:
        return ["A scrapyard. The dog looks you over, and the owner looks at your wallet."]
    return []


def _result(run: Run, report: Report) -> str:
    own, place = report.own, run.place_name(report.stop)
    if report.stop.kind is Kind.CONVOY:
        if own.money:
            return f"The load got through {place}, and the job pays {dollars(own.money)}."
        return f"The raiders took the load at {place}, and the job pays nothing."
    went = "Wrecked" if own.wrecked else ordinal(report.place(PLAYER))
    bounty = f", and {dollars(own.bounty)} of bounty" if own.bounty else ""
    return f"{went} at {place}: {counted(own.points, 'point')}, {dollars(own.money)}{bounty}."


# Options


def label(run: Run, option: Option) -> str:
    return run.rules_of(option).name if isinstance(option, Stop) else option.label


def gist(run: Run, option: Option) -> str:
    """What an option comes to, in one line. A deal's money is left for its own column."""
    if isinstance(option, Deal):
        return _gist_of_deal(run, option)
    rules = run.rules_of(option)
    if option.kind is Kind.SCRAPYARD:
        tunings = joined([name.title() for name in tunings_at(run, option)])
        return f"Repairs, parts, and tuning for {tunings}"
    if option.event:
        return option.event.name
    where = f"At {run.place_name(option)}"
    if option.kind is Kind.DUEL:
        where += f", against {run.worst_rival().name}"
    pays = [counted(rules.points[0], "point")] if rules.points else []
    pays += [dollars(rules.money[0])] if rules.money[0] else []
    pays += ["a rare part" if rules.prize_rares else "a part"] if rules.prize_parts else []
    return f"{where}: {', '.join(pays)}"


def _gist_of_deal(run: Run, deal: Deal) -> str:
    for part in filter(None, (deal.part, deal.lose)):
        if deal.label == run.part_name(part):
            return card(run, part)
    if deal == DRIVE_ON and run.phase is Phase.SCRAPYARD and run.player.damage:
        hull = run.build(run.player).hull
        return f"Unrepaired, with {hull - run.player.damage} hull of {hull}"
    if deal.hull and run.phase is Phase.PRIZE:
        is_near = any(stop.kind is Kind.SCRAPYARD for stop in run.next_stops())
        yard = "A scrapyard" if is_near else "No scrapyard"
        return f"{deal.hull:+} hull. {yard} lies before the next race."
    changes = {name.title(): getattr(deal, name) for name in ATTRIBUTES}
    changes |= {"hull": deal.hull, "points": deal.points}
    effects = [run.part_name(deal.part)] if deal.part else []
    effects += [f"{amount:+} {name}" for name, amount in changes.items() if amount]
    if deal.lose:
        effects.append(f"lose {run.part_name(deal.lose)}")
    if deal.grudge:
        effects.append(f"a grudge from {run.teams[deal.grudge].name}")
    if deal.forgive:
        effects.append("every grudge against you ends")
    return ", ".join(effects)


def price(option: Option) -> str:
    money = option.money if isinstance(option, Deal) else 0
    return "" if not money else dollars(-money) if money < 0 else f"+{dollars(money)}"


def about(run: Run, option: Option) -> list[str]:
    """All that there is to know about an option, with any catch first."""
    if isinstance(option, Stop):
        return about_stop(run, option)
    lines = [objection(run, option)]
    lines += [_about_part(run, part, option.lose) for part in (option.part, option.lose) if part]
    lines += [f"A point of {n.title()} is {TUNING[n]}" for n in ATTRIBUTES if getattr(option, n)]
    if option.grudge:
        lines.append(f"A grudge is {_grudge_dice(run)} against you, until you finish behind.")
    if option.hull > 0 and not run.player.damage:
        lines.append("Your car has no damage to mend.")
    elif option.hull and not option.part:
        lines.append("Damage stays from race to race. At half hull you lose an Auto Success.")
    if option == DRIVE_ON and run.phase is Phase.SCRAPYARD:
        lines.append("Back to the map. Money is of no use in the final.")
    return [line for line in lines if line]


def card(run: Run, part: str) -> str:
    return run.race_rules.item_card(part)


def kind_of_part(run: Run, part: str) -> str:
    listing = run.parts[part]
    return f"rare {listing.family}" if listing.rare else listing.family


def _about_part(run: Run, part: str, lost: str) -> str:
    family = run.parts[part].family
    kept = (each for each in run.player.parts if each not in (part, lost))
    kin = [each for each in kept if run.parts[each].family == family]
    told = f"{run.part_name(part)} ({kind_of_part(run, part)}): {card(run, part)}"
    if kin:
        return f"{told} It goes with your {joined([run.part_name(each) for each in kin])}."
    return f"{told} A {family} {parts_file().families.get(family, '')}"


def about_stop(run: Run, stop: Stop) -> list[str]:
    rules = run.rules_of(stop)
    if not stop.course:
        return [rules.blurb]
    course = run.courses[stop.course]
    if stop.kind is Kind.CONVOY:
        raiders = [each for each in course.others if each.side is Side.PURSUER]
        late = sum(bool(each.reserve) for each in raiders)
        more = f", with {late} more in reserve" if late else ""
        return [rules.blurb, f"{counted(len(raiders) - late, 'raider')} will be waiting{more}."]
    sections, laps = course.track.sections, laps_at(run, stop)
    curves = laps * sum(section.shape is Shape.CURVE for section in sections)
    road = f"{counted(laps * len(sections) - curves, 'straight')}, {counted(curves, 'curve')}."
    if stop.kind is Kind.FINAL:
        lead = run.table()[0].points
        gap = lead - run.player.points
        ahead = f"{gap} ahead of you" if gap else "as you do"
        starts = f"{run.champion.name} starts on {lead}, {ahead}."
        return [rules.blurb, f"{starts} {road} Points: {_scale(rules.points)}."]
    field = f" Rivals gain {counted(rules.tuning, 'point')} of tuning." if rules.tuning else ""
    if stop.kind is Kind.DUEL:
        risk = "".join(f", or lose your {run.part_name(part)}" for part in run.player.parts[-1:])
        scores = f"Points: {_scale(rules.points[:2])}, and {_scale(rules.points[2:])} by lot"
        return [
            f"{rules.blurb} Win a part like one of theirs{risk}.{field}",
            f"{road} {scores} for the rest.",
        ]
    everyone = rules.prize_places >= len(run.teams)
    winners = "any finisher" if everyone else f"the top {rules.prize_places}"
    return [rules.blurb + field, f"{road} Points: {_scale(rules.points)}. A part for {winners}."]


def _scale(points: tuple[int, ...]) -> str:
    return "-".join(map(str, filter(None, points)))


def on_the_grid(run: Run) -> list[str]:
    """What to know as a race begins."""
    stop, feuds = run.stop, run.rules.feuds
    lines = about_stop(run, stop)
    if stop.kind is Kind.FINAL:
        lines.append(about_champion(run))
    if (target := wanted(run)) in starters(run, stop):
        lines.append(
            f"Bounty on {run.teams[target].name}: {dollars(feuds.bounty_for_hit)} a hit or Bash "
            f"and {dollars(feuds.bounty_for_wreck)} for a wreck. Take {feuds.grudge_for_hull} "
            "hull off anyone, and they have a grudge."
        )
    return [" ".join(lines[:2]), *lines[2:], *run.news]


# Cars and drivers


def _grudge_dice(run: Run) -> str:
    return f"+{run.rules.feuds.grudge_dice} dice on Passing rolls"


def character(run: Run, team: Team) -> str:
    """A car's main family, once it has one, and its size."""
    families = [name for name, count in run.families(team).most_common(1) if count >= _CHARACTER]
    return " ".join([*families, SIZE_NAMES[team.car.size - 1]])


def car_line(run: Run, team: Team) -> str:
    car, build = team.car, run.build(team)
    items = ", ".join(map(run.part_name, car.gear + car.signatures + team.parts)) or "No gear"
    return (
        f"{car.name}, {character(run, team)}: Savvy {car.savvy}, Tech {car.tech}, "
        f"Speed {build.speed}, hull {build.hull - team.damage} of {build.hull}. {items}."
    )


def item_lines(run: Run, team: Team) -> list[str]:
    """What each item on a car does."""
    items = dict.fromkeys(team.parts + team.car.gear + team.car.signatures)
    return [f"{run.part_name(each)}: {card(run, each)}" for each in items]


def about_champion(run: Run) -> str:
    champion = run.champion
    trick = champion.parts[0]
    return f"{champion.name}. {champion.blurb} {run.part_name(trick)}: {card(run, trick)}"


def describe_driver(run: Run, team: Team) -> list[str]:
    """A description of an opponent: its car in the next race, and what it remembers."""
    races = run.rules.races
    column = 2 * (races if team.who == run.champion.who else min(len(run.races_run()), races))
    entered = as_entered(run, team, Stop(kind=Kind.ELIMINATION, column=column, row=0))
    lines = [f"{team.name}. {team.blurb}", car_line(run, entered)]
    if team.who in aces(run):
        lines.append("The ace drives this car.")
    if team.memories:
        deeds = [_DEEDS[each.deed].format(each.where) for each in team.memories]
        lines.append(f"Remembers {joined(deeds)}.")
    if team.grudge:
        lines.append(f"Grudge: {_grudge_dice(run)} against you, until you finish behind.")
    if run.player.grudge == team.who:
        lines.append(f"Your revenge: {_grudge_dice(run)}, until you finish ahead.")
    return lines + item_lines(run, entered)[: len(entered.parts)]


def opponents(run: Run) -> list[Team]:
    return [*run.rivals(), run.champion]


# The end


def verdict(run: Run) -> str:
    """How the player's run ended."""
    points, place = counted(run.player.points, "point"), run.position(PLAYER)
    wins = counted(sum(report.place(PLAYER) == 1 for report in run.races_run()), "win")
    if run.retired:
        return f"{run.player.name} retires with {points} and {wins}."
    if place == 1:
        return f"{run.player.name} takes the title, with {points} and {wins}."
    first = run.table()[0]
    behind = first.points - run.player.points
    gap = f"{counted(behind, 'point')} behind" if behind else "beaten in the final by"
    return f"{run.player.name} is {ordinal(place)}, {gap} {first.name}, with {points} and {wins}."


def summary(saved: Saved[Run] | Saved[Season]) -> str:
    """How a kept run or classic season stands, in one line."""
    run = saved.season
    if not isinstance(run, Run):
        return classic.summary(Saved(saved.folder, saved.played, run, saved.error))
    place = ordinal(run.position(PLAYER))
    if run.is_over:
        stands = "retired" if run.retired else "champion" if run.has_title else f"finished {place}"
    else:
        stands = stage(run).lower() + (f", lying {place}" if run.reports else "")
    watched = "" if run.driver == HUMAN else ", watched"
    return f"{run.player.name}, rung {run.rung}{watched}: {stands}"


def how_to_play(run: Run) -> list[str]:
    feuds = run.rules.feuds
    return [
        f"Pick a way across the map: {run.rules.races} races, a stop after each, and the final. "
        "The champion joins the final level with the leader, and the top of the table takes "
        "the title.",
        f"A car carries {run.rules.slots} parts, and those of one family feed each other. Damage "
        "stays until it is mended. A wreck scores nothing, and is towed in with 1 hull.",
        "Your rivals tune their cars as the run goes on. To keep up, take prize money to "
        "scrapyards and tune yours.",
        f"The best-placed rival ($) has a bounty. A driver who loses {feuds.grudge_for_hull} hull "
        f"to you, or a duel, has a grudge (!): {_grudge_dice(run)} against you until it finishes "
        "ahead of you. You get grudges the same way.",
    ]
