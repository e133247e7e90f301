"""What rides on a season's race as it stands: points, the bounty, grudges and who is out next."""

from racetui.career.season.races import points_won, wanted
from racetui.career.season.rules import Kind
from racetui.career.season.state import PLAYER, Season
from racetui.engine.prompts import counted
from racetui.games.car.view import RaceView, Status
from racetui.text.season.options import prize
from racetui.text.season.words import dollars, joined


def stakes(season: Season, view: RaceView) -> list[str]:
    """What is at stake, in short phrases, with what matters most first."""
    rules = season.rules_of(season.stop)
    if season.stop.kind is Kind.CONVOY:
        pay = joined([dollars(rules.money[0]), *filter(None, [prize(rules)])])
        return [f"Get through for {pay}", "Damage stays for the next race"]
    names = {who: car.name for who, car in view.cars.items()} | {PLAYER: "you"}
    phrases = [_points(season, view, names)]
    if rules.eliminates_every and view.to_checkpoint and view.pack:
        when = "this turn" if view.to_checkpoint == 1 else "next"
        phrases.append(f"Out {when}: {names[view.pack[-1]]}")
    if (target := wanted(season)) in view.pack:
        phrases.append(f"Bounty on {names[target]}")
    if sore := [
        names[team.who] for team in season.rivals() if team.grudge and team.who in view.pack
    ]:
        phrases.append(f"Out to get you: {joined(sore)}")
    if season.player.grudge in view.pack:
        phrases.append(f"Your revenge on {names[season.player.grudge]}")
    return phrases


def _points(season: Season, view: RaceView, names: dict[str, str]) -> str:
    """What the player would score if the race ended now, and the table that would follow."""
    order = [who for who in view.pack + view.out if who in season.teams]
    wrecked = [who for who in order if view.cars[who].status in (Status.WRECKED, Status.REMOVED)]
    won = points_won(season, order, wrecked)
    totals = {who: season.teams[who].points + points for who, points in won.items()}
    table = sorted(totals, key=lambda who: -totals[who])
    place = table.index(PLAYER) + 1
    gap = abs(totals[PLAYER] - totals[table[1] if place == 1 else table[0]])
    if season.stop.kind is Kind.FINAL:
        margin = f"by {counted(gap, 'point')}" if gap else "on the tie-break"
        behind = f"{names[table[0]]}'s title, {margin}"
        return f"As it stands: {'your title' if place == 1 else behind}"
    stands = f"{gap} {'ahead' if place == 1 else 'behind'}" if gap else "level"
    return f"As it stands: +{counted(won[PLAYER], 'point')}, {stands} overall"
