"""Counting what a season has done towards each feat."""

from racetui.career.season.rules import Kind
from racetui.career.season.state import Season


def tallies_of(season: Season) -> dict[str, int]:
    """Each tally that a feat can ask for."""
    jobs = [report for report in season.reports if report.stop.kind is Kind.CONVOY]
    return {
        "titles": int(season.has_title),
        "wrecks": sum(report.wrecks for report in season.reports),
        "bounty": sum(report.own.bounty for report in season.reports),
        "family": max(season.families(season.player).values(), default=0),
        "jobs": sum(bool(report.own.money) for report in jobs),
    }
