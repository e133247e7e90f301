"""What rides on a season's race as it stands: points, the bounty, grudges and who is out next."""

from rich.cells import cell_len

from racetui.career.season.races import points_won, wanted
from racetui.career.season.rules import Kind
from racetui.career.season.state import PLAYER, Season
from racetui.engine.prompts import counted
from racetui.games.car.view import RaceView, Status
from racetui.text.season.words import dollars


def stakes(season: Season, view: RaceView, width: int | None = None) -> list[str]:
    """What is at stake, in short phrases. Cars go by letter if names would not fit `width`."""
    if season.stop.kind is Kind.CONVOY:
        pay = dollars(season.rules_of(season.stop).money[0])
        return [f"Get through for {pay} and a part", "Damage stays for the next race"]
    named = _phrases(season, view, {who: car.name for who, car in view.cars.items()})
    if width is None or cell_len(" | ".join(named)) <= width:
        return named
    return _phrases(season, view, {who: who for who in view.cars})


def _phrases(season: Season, view: RaceView, names: dict[str, str]) -> list[str]:
    feuds, names = season.rules.feuds, names | {PLAYER: "you"}
    phrases = [_points(season, view, names)]
    if season.rules_of(season.stop).eliminates_every and view.to_checkpoint and view.pack:
        when = "this turn" if view.to_checkpoint == 1 else "next"
        phrases.append(f"Out {when}: {names[view.pack[-1]]}")
    if (target := wanted(season)) in view.pack:
        phrases.append(f"Bounty: {names[target]}")
    if sore := [
        names[team.who] for team in season.rivals() if team.grudge and team.who in view.pack
    ]:
        phrases.append(f"Grudge +{feuds.grudge_dice}: {', '.join(sore)}")
    if season.player.grudge in view.pack:
        phrases.append(f"Revenge +{feuds.grudge_dice}: {names[season.player.grudge]}")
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
    stands = f"you {'lead' if place == 1 else 'trail'} by {gap}"
    return f"+{won[PLAYER]} pts now: {stands if gap else 'level at the top'}"
