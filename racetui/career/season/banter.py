"""Rivals' lines of dialogue. Each is removed once it is said, so none comes twice in a season."""

from racetui.career.content import shuffled
from racetui.career.drivers import MOST_REMARKS, quote
from racetui.career.season.races import starters
from racetui.career.season.rules import Kind
from racetui.career.season.state import PLAYER, Season


def say(season: Season, who: str, occasion: str) -> Season:
    """The season with a driver's next line for an occasion in its news, if there is one left."""
    team = season.teams[who]
    if not team.lines.get(occasion):
        return season
    line, *rest = team.lines[occasion]
    where = team.memories[-1].where if team.memories else ""
    season = season.with_team(who, lines=team.lines | {occasion: tuple(rest)})
    return season.but(news=(*season.news, quote(team.name, line, season.player.name, where)))


def on_the_grid(season: Season) -> Season:
    """The season with the rivals' lines before a race in its news.

    The champion or a duellist speaks first, then those with a grudge, then one who has not yet
    spoken.
    """
    stop = season.stop
    others = shuffled(starters(season, stop)[1:], f"{season.seed}/grid/{stop.column}")
    speakers = [(who, "grudge") for who in others if season.teams[who].grudge == PLAYER]
    if stop.kind is Kind.FINAL and season.champion:
        speakers.insert(0, (season.champion.who, "greeting"))
    elif stop.kind is Kind.DUEL:
        speakers.insert(0, (others[0], "duel"))
    else:
        speakers += [(who, "greeting") for who in others if not season.teams[who].memories][:1]
    for who, occasion in speakers:
        if len(season.news) < MOST_REMARKS:
            season = say(season, who, occasion)
    return season
