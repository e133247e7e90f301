"""S3's "run on": a runner repeats its check for one exit, unasked, until something changes."""

from racetui.games.staged.state import Chase, Runner, StandingOrder


def give_order(chase: Chase, runner: Runner, way: int) -> None:
    runner.order = StandingOrder(way, _situation(chase, runner))


def review_order(chase: Chase, runner: Runner) -> StandingOrder | None:
    """Cancels the runner's order if its situation has changed, and returns it if it stands."""
    if runner.order and runner.order.situation != _situation(chase, runner):
        runner.order = None
    return runner.order


def _situation(chase: Chase, runner: Runner) -> str:
    """The facts whose change cancels an order: the exchange, and how those nearby stand."""
    everyone = chase.running()
    near = [
        each.who + "+" * each.completed + each.holds.lower()
        for each in everyone
        if each.stage == runner.stage
    ]
    return f"{chase.exchange} {len(everyone)} {' '.join(near)}"
