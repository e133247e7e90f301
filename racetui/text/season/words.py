"""A season between its races in words, for the screens and for text mode alike."""

from racetui.career.season.choices import DRIVE_ON, Option, is_overloaded
from racetui.career.season.folders import SavedSeason
from racetui.career.season.races import aces, starters, wanted, with_parts_and_tuning
from racetui.career.season.rules import Kind, parts_file
from racetui.career.season.state import PLAYER, Deed, Phase, Report, Season, Stop, Team
from racetui.engine.drivers import HUMAN
from racetui.engine.prompts import counted, ordinal
from racetui.games.car.schema.cars import Build, CarSheet

_QUESTIONS = {
    Phase.MAP: "Where next?",
    Phase.RACE: "Under way",
    Phase.PRIZE: "Take one",
    Phase.SCRAPYARD: "Buy what?",
    Phase.EVENT: "What do you do?",
}
_DEEDS = {
    Deed.WRECKED: "being wrecked at {}",
    Deed.HIT: "being mauled at {}",
    Deed.OUTDUELLED: "losing your duel at {}",
    Deed.CROSSED: "{}",
}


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


def standing(season: Season) -> str:
    """The player's place in the table, once there is one."""
    points = counted(season.player.points, "point")
    return f"{ordinal(season.position(PLAYER))} with {points}" if season.races_run() else ""


def rung_title(season: Season) -> str:
    name = season.rungs[-1].name
    return f"Rung {season.rung}, {name}" if season.is_on_ladder else name


def question(season: Season) -> str:
    if is_overloaded(season):
        return "Which part goes?"
    return _QUESTIONS.get(season.phase, "")


def verb(season: Season, option: Option | None) -> str:
    """What taking an option does, in a word or two."""
    if isinstance(option, Stop):
        return "race" if option.course else "go"
    if option is None:
        return "back to the race"
    if is_overloaded(season):
        return "scrap it"
    if season.phase is Phase.SCRAPYARD:
        return "drive on" if option == DRIVE_ON else "buy"
    return "take it" if season.phase is Phase.PRIZE else "choose"


def story(season: Season) -> list[str]:
    """What has just happened, or what the player has come upon: a title, and then paragraphs."""
    if is_overloaded(season):
        return ["No room", f"A car carries {season.rules.slots} parts, so one must go."]
    if season.phase is Phase.PRIZE:
        return [*_result(season, season.reports[-1]), *season.news]
    if season.phase is Phase.EVENT and season.stop.event:
        return [season.stop.event.name, season.stop.event.text]
    if season.phase is Phase.SCRAPYARD:
        return ["A scrapyard", "The dog looks you over, and the owner looks at your wallet."]
    return []


def _result(season: Season, report: Report) -> tuple[str, str]:
    own, place = report.own, season.place_name(report.stop)
    if report.stop.kind is Kind.CONVOY:
        if own.money:
            return f"Through {place}", f"The job pays {dollars(own.money)}."
        return f"Caught at {place}", "The raiders take the load, and the job pays nothing."
    went = "Wrecked" if own.wrecked else ordinal(report.place(PLAYER))
    won = [counted(own.points, "point"), *([dollars(own.money)] if own.money else [])]
    won += [f"{dollars(own.bounty)} of bounty"] if own.bounty else []
    return f"{went} at {place}", f"You get {joined(won)}."


def on_the_grid(season: Season) -> list[str]:
    """What to know as a race begins."""
    stop, rules, feuds = season.stop, season.rules_of(season.stop), season.rules.feuds
    points = [str(each) for each in rules.points if each]
    lines = [f"Points by place: {', '.join(points)}."] if points else [rules.blurb]
    if stop.kind is Kind.DUEL:
        lines = [
            f"The winner gets {points[0]} points and the loser {points[1]}. "
            f"Those who sit it out draw lots for {joined(points[2:])}."
        ]
    if stop.kind is Kind.FINAL:
        lines.append(" ".join(about_champion(season)))
    if (target := wanted(season)) in starters(season, stop):
        lines.append(
            f"Bounty on {season.teams[target].name}: {dollars(feuds.bounty_for_hit)} a hit, "
            f"and {dollars(feuds.bounty_for_wreck)} for a wreck."
        )
    return list(filter(None, [*lines, *season.news]))


# Cars and drivers


def card(season: Season, part: str) -> str:
    return season.race_rules.item_card(part)


def _grudge_dice(season: Season) -> str:
    return f"+{season.rules.feuds.grudge_dice} dice"


def strengths(car: CarSheet, build: Build, damage: int = 0) -> str:
    hull = f"{build.hull - damage} of {build.hull}" if damage else build.hull
    return f"Passing {car.savvy}, Straights {build.speed}, Curves {car.tech}, Hull {hull}"


def car_line(season: Season, team: Team) -> str:
    car = team.car
    items = ", ".join(map(season.part_name, car.gear + car.signatures + team.parts)) or "No gear"
    return f"{car.name}: {strengths(car, season.build(team), team.damage)}. {items}."


def item_lines(season: Season, team: Team) -> list[str]:
    """What each item on a car does."""
    items = dict.fromkeys(team.parts + team.car.gear + team.car.signatures)
    return [f"{season.part_name(each)}: {card(season, each)}" for each in items]


def about_champion(season: Season) -> list[str]:
    if not (champion := season.champion):
        return []
    trick = f"{season.part_name(champion.parts[0])}: {card(season, champion.parts[0])}"
    return [f"{champion.name}. {champion.blurb}", trick]


def describe_driver(season: Season, team: Team) -> list[str]:
    """The player's car and parts, or an opponent's in the next race and what it remembers."""
    if team.who == PLAYER:
        families = parts_file().families
        styles = [f"A {each} {families[each]}" for each in season.families(team)]
        return [car_line(season, team), *item_lines(season, team), *styles]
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


def places(season: Season) -> str:
    """How the player finished each race."""
    went = ["wrecked" if r.own.wrecked else ordinal(r.place(PLAYER)) for r in season.races_run()]
    return f"Your races: {', '.join(went)}." if went else ""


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
        stands = stage(season).lower() + (f", {place}" if season.reports else "")
    autopilot = "" if season.driver == HUMAN else ", autopilot"
    return f"{season.player.name}, {season.rungs[-1].name}{autopilot}: {stands}"


def how_to_play(season: Season) -> list[str]:
    return [
        f"Pick a way across the map: {season.rules.races} races, a stop after each, and the "
        "final. Most points takes the title.",
        f"A car carries {season.rules.slots} parts, and those of one family feed each other. "
        "Damage stays until it is mended. Rivals get faster, so tune your car at scrapyards.",
        "The best-placed rival has a bounty. One that you maul has a grudge: "
        f"{_grudge_dice(season)} against you, until it finishes ahead of you.",
    ]
