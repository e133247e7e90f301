"""What rides on a run's race as it stands: points, the bounty, grudges and who is out next."""

from rich.cells import cell_len

from racetui.career.run.races import points_won, wanted
from racetui.career.run.rules import Kind
from racetui.career.run.state import Run
from racetui.career.season.state import PLAYER
from racetui.engine.prompts import counted
from racetui.games.car.view import RaceView, Status
from racetui.text.career.words import dollars


def stakes(run: Run, view: RaceView, width: int | None = None) -> list[str]:
    """What is at stake, in short phrases. Cars go by letter if names would not fit `width`."""
    if run.stop.kind is Kind.CONVOY:
        pay = dollars(run.rules_of(run.stop).money[0])
        return [f"Get through for {pay} and a part", "Damage stays for the next race"]
    named = _phrases(run, view, {who: car.name for who, car in view.cars.items()})
    if width is None or cell_len(" | ".join(named)) <= width:
        return named
    return _phrases(run, view, {who: who for who in view.cars})


def _phrases(run: Run, view: RaceView, names: dict[str, str]) -> list[str]:
    feuds, names = run.rules.feuds, names | {PLAYER: "you"}
    phrases = [_points(run, view, names)]
    if run.rules_of(run.stop).eliminates_every and view.to_checkpoint and view.pack:
        when = "this turn" if view.to_checkpoint == 1 else "next"
        phrases.append(f"Out {when}: {names[view.pack[-1]]}")
    if (target := wanted(run)) in view.pack:
        phrases.append(f"Bounty: {names[target]}")
    if sore := [names[team.who] for team in run.rivals() if team.grudge and team.who in view.pack]:
        phrases.append(f"Grudge +{feuds.grudge_dice}: {', '.join(sore)}")
    if run.player.grudge in view.pack:
        phrases.append(f"Revenge +{feuds.grudge_dice}: {names[run.player.grudge]}")
    return phrases


def _points(run: Run, view: RaceView, names: dict[str, str]) -> str:
    """What the player would score if the race ended now, and the table that would follow."""
    order = [who for who in view.pack + view.out if who in run.teams]
    wrecked = [who for who in order if view.cars[who].status in (Status.WRECKED, Status.REMOVED)]
    won = points_won(run, order, wrecked)
    totals = {who: run.teams[who].points + points for who, points in won.items()}
    table = sorted(totals, key=lambda who: -totals[who])
    place = table.index(PLAYER) + 1
    gap = abs(totals[PLAYER] - totals[table[1] if place == 1 else table[0]])
    if run.stop.kind is Kind.FINAL:
        margin = f"by {counted(gap, 'point')}" if gap else "on the tie-break"
        behind = f"{names[table[0]]}'s title, {margin}"
        return f"As it stands: {'your title' if place == 1 else behind}"
    stands = f"you {'lead' if place == 1 else 'trail'} by {gap}"
    return f"+{won[PLAYER]} pts now: {stands if gap else 'level at the top'}"
