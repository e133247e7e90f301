"""The news after a round: the title race, the wrecks, the bounty and what the rivals say."""

from collections.abc import Iterator
from string import Template

from racetui.career.content import shuffled
from racetui.career.season.state import PLAYER, Finish, Report, Season, Team
from racetui.engine.prompts import counted

_CLAIMS_BOUNTY = "Inconvenient. Now the price is on me."
_WITHOUT_BOUNTY = "Winning was a side effect."


def joined(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def quote(team: Team, occasion: str, other: str = "") -> str:
    """What a rival says on an occasion. The player's team says nothing."""
    if team.rival is None:
        return ""
    words = Template(getattr(team.rival.says, occasion)).safe_substitute(other=other)
    return f"{team.name}: “{words}”"


def news_of(before: Season, after: Season) -> list[str]:
    """The round that lies between two seasons, with what matters most first."""
    report = after.reports[-1]
    if before.round.is_ambush:
        return list(_ambush_stories(before, _player_first(report)))
    wrecks = [finish for finish in _player_first(report) if finish.wrecked]
    lines = [
        _title_story(before, after),
        *_wreck_stories(before, wrecks),
        _bounty_story(before, report),
        *_quotes(before, after, wrecks),
    ]
    return [line for line in lines if line]


def _player_first(report: Report) -> list[Finish]:
    return sorted(report.finishes, key=lambda each: PLAYER not in (each.who, each.wrecked_by))


def _title_story(before: Season, after: Season) -> str:
    (first, best), (second, next_best), *_ = after.table().items()
    leader, chaser = after.teams[first].name, after.teams[second].name
    gap = f"by {counted(best - next_best, 'point')}" if best > next_best else "on better finishes"
    if after.is_over:
        return f"{leader} takes the title from {chaser} {gap}."
    if len(after.contenders()) == 1:
        return f"{leader} leads {chaser} {gap}, and can no longer be passed."
    if before.leader in ("", first):
        return f"{leader} {'still leads' if before.leader else 'leads'} {chaser} {gap}."
    return (
        f"{leader} takes the lead, and the bounty with it, from {before.teams[before.leader].name}."
    )


def _wreck_stories(before: Season, wrecks: list[Finish]) -> Iterator[str]:
    """The news of a round's wrecks.

    A wreck with a history has a sentence to itself, and the rest share one line.
    """
    victims: dict[str, list[str]] = {}
    for finish in wrecks:
        victim, by = before.teams[finish.who].name, finish.wrecked_by
        if by and (where := last_wreck(before, by, finish.who)):
            yield f"{before.teams[by].name} wrecked {victim}, in return for {where}."
        elif by and (where := last_wreck(before, finish.who, by)):
            yield f"{before.teams[by].name} wrecked {victim} again, just as at {where}."
        else:
            victims.setdefault(by, []).append(victim)
    yield " ".join(
        f"{before.teams[by].name} wrecked {joined(names)}." if by else f"{joined(names)} crashed."
        for by, names in victims.items()
    )


def last_wreck(season: Season, victim: str, wrecker: str) -> str:
    """The circuit on which one team last wrecked another, if it ever has."""
    for this, report in reversed(season.races_run()):
        if any((each.who, each.wrecked_by) == (victim, wrecker) for each in report.finishes):
            return this.track.name
    return ""


def _bounty_story(before: Season, report: Report) -> str:
    paid = [f"${f.bounty:,} to {before.teams[f.who].name}" for f in report.finishes if f.bounty]
    return (
        f"The bounty on {before.teams[before.leader].name} pays {', '.join(paid)}." if paid else ""
    )


def _quotes(before: Season, after: Season, wrecks: list[Finish]) -> Iterator[str]:
    """What the rivals say after a round.

    Both sides of the wreck that matters most, then the winner, then someone at the back.
    """
    teams, report = before.teams, after.reports[-1]
    said: dict[str, str] = {}
    for finish in [each for each in wrecks if each.wrecked_by][:1]:
        victim, wrecker = teams[finish.who], teams[finish.wrecked_by]
        said[wrecker.who] = quote(wrecker, "gloat", victim.name)
        said[victim.who] = quote(victim, "wrecked", wrecker.name)
    winner = report.finishes[0].who
    has_bounty = winner == after.leader and not after.is_over
    said.setdefault(winner, _winners_quote(teams[winner], has_bounty))
    beaten = [each.who for each in report.finishes[3:] if each.who not in (PLAYER, *said)]
    for who in shuffled(beaten, f"{before.seed}/quote/{len(before.reports)}")[:1]:
        said[who] = quote(teams[who], "beaten")
    yield from said.values()


def _winners_quote(team: Team, has_bounty: bool) -> str:
    """A line that claims the bounty is said only by a winner who now carries it.

    It is known by its words, because a stored season has its own copy of every rival's lines.
    """
    words = quote(team, "won")
    return words if has_bounty else words.replace(_CLAIMS_BOUNTY, _WITHOUT_BOUNTY)


def _ambush_stories(before: Season, finishes: list[Finish]) -> Iterator[str]:
    names = {who: team.name for who, team in before.teams.items()}
    if safe := [names[finish.who] for finish in finishes if not finish.wrecked]:
        each = " each" if len(safe) > 1 else ""
        yield f"{joined(safe)} got through, for ${before.rules.ambush.reward:,}{each}."
    for finish in finishes:
        if finish.wrecked:
            loss = f"and robbed of ${-finish.money:,}" if finish.money else "with nothing to steal"
            yield f"{names[finish.who]} was run off the road {loss}."
        if finish.bounty:
            yield f"{names[finish.who]} sells what is left of the raiders for ${finish.bounty:,}."
