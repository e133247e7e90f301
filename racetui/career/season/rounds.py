"""Setting up a season's next round as an ordinary game."""

from racetui.career.content import CIRCUIT, ROAD, drawn_seed
from racetui.career.season.shop import team_now
from racetui.career.season.shop_ai import rivals_spend
from racetui.career.season.state import PLAYER, Season
from racetui.engine.drivers import ACE, NPC
from racetui.engine.lineup import LETTERS, Side, distinct_name
from racetui.games.car.schema.setup import Entry, RaceSetup
from racetui.storage.content.game_request import Prepared


def begin_round(season: Season) -> Season:
    """The season with its next round under way, once the rivals have shopped."""
    if season.under_way:
        return season
    return rivals_spend(season).model_copy(update={"under_way": True})


def round_seed(season: Season) -> int:
    return drawn_seed(f"{season.seed}/round/{len(season.reports)}")


def aces(season: Season) -> list[str]:
    """The rivals that the ace drives in this round."""
    if season.round.is_ambush:
        return []
    count = season.rules.difficulties[season.difficulty].aces[season.round.race - 1]
    return [who for who in season.table() if who != PLAYER][:count]


def prepare_round(season: Season) -> Prepared:
    """The game of the round that is under way, with each car as the paddock left it."""
    this = season.round
    starters = season.convoy() if this.is_ambush else list(season.teams)
    entries = [_entry(season, who, starters) for who in starters]
    for who, car in zip(LETTERS[len(season.teams) :], this.raiders, strict=False):
        name = distinct_name(car.name, (entry.name for entry in entries))
        entries.append(Entry(who=who, name=name, car=car, side=Side.PURSUER))
    info = (ROAD if this.is_ambush else CIRCUIT).at(season.edition)
    mode = info.load()
    assert issubclass(mode.setup_type, RaceSetup)
    setup = mode.setup_type(
        track=this.track, entries=tuple(entries), rules=season.race_rules, laps=this.laps
    )
    seats = {entry.who: NPC for entry in entries}
    seats |= dict.fromkeys(aces(season), ACE) | {PLAYER: season.driver}
    return Prepared(info, mode, setup, [], seats)


def _entry(season: Season, who: str, starters: list[str]) -> Entry:
    team = team_now(season, who)
    return Entry(
        who=who,
        name=team.name,
        car=team.car,
        side=Side.PURSUED if season.round.is_ambush else None,
        damage=team.damage,
        spent=team.spent,
        grudge=team.grudge if team.grudge in starters else "",
    )
