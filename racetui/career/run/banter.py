"""Rivals' lines of dialogue. Each is removed once it is said, so none comes twice in a run."""

from string import Template

from racetui.career.content import shuffled
from racetui.career.run.races import starters
from racetui.career.run.rules import Kind
from racetui.career.run.state import Run
from racetui.career.season.state import PLAYER

_MOST_ON_THE_GRID = 2


def say(run: Run, who: str, occasion: str) -> Run:
    """The run with a driver's next line for an occasion in its news, if there is one left."""
    team = run.teams[who]
    if not team.lines.get(occasion):
        return run
    line, *rest = team.lines[occasion]
    where = team.memories[-1].where if team.memories else ""
    words = Template(line).safe_substitute(other=run.player.name, where=where)
    run = run.with_team(who, lines=team.lines | {occasion: tuple(rest)})
    return run.but(news=(*run.news, f"{team.name}: “{words[0].upper()}{words[1:]}”"))


def on_the_grid(run: Run) -> Run:
    """The run with the rivals' lines before a race in its news.

    The champion or a duellist speaks first, then those with a grudge, then one who has not yet
    spoken.
    """
    stop = run.stop
    others = shuffled(starters(run, stop)[1:], f"{run.seed}/grid/{stop.column}")
    speakers = [(who, "grudge") for who in others if run.teams[who].grudge == PLAYER]
    if stop.kind is Kind.FINAL:
        speakers.insert(0, (run.champion.who, "greeting"))
    elif stop.kind is Kind.DUEL:
        speakers.insert(0, (others[0], "duel"))
    else:
        speakers += [(who, "greeting") for who in others if not run.teams[who].memories][:1]
    for who, occasion in speakers:
        if len(run.news) < _MOST_ON_THE_GRID:
            run = say(run, who, occasion)
    return run
