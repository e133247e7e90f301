"""Counting what a run has done towards each feat."""

from racetui.career.run.rules import Kind
from racetui.career.run.state import Run


def tallies_of(run: Run) -> dict[str, int]:
    """Each tally that a feat can ask for."""
    jobs = [report for report in run.reports if report.stop.kind is Kind.CONVOY]
    return {
        "titles": int(run.has_title),
        "wrecks": sum(report.wrecks for report in run.reports),
        "bounty": sum(report.own.bounty for report in run.reports),
        "family": max(run.families(run.player).values(), default=0),
        "jobs": sum(bool(report.own.money) for report in jobs),
    }
