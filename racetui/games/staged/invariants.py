"""The invariants of a chase, which neither play nor a correction may break."""

from racetui.games.staged.state import Chase, Runner


def broken_invariants(chase: Chase) -> list[str]:
    found = [
        f"{runner.name} {fault}."
        for runner in chase.runners.values()
        for fault, is_there in _runner_faults(chase, runner).items()
        if is_there
    ]
    if not 1 <= chase.round <= chase.setup.rules.rounds:
        found.append(f"There is no round {chase.round}.")
    return found


def _runner_faults(chase: Chase, runner: Runner) -> dict[str, bool]:
    stage = chase.stage_of(runner)
    targets = [way.target or stage.target for way in stage.exits]
    held, holder = chase.runners.get(runner.holds), chase.runners.get(runner.held_by)
    foes = chase.beside(runner, allies=False) if runner.running else []
    return {
        "has totals for other exits than its stage's": len(runner.totals) != len(stage.exits),
        "has a total out of range": any(
            not 0 <= total <= target for total, target in zip(runner.totals, targets, strict=False)
        ),
        "has reached a target, but not opened the exit": any(
            total == target and not opened
            for total, target, opened in zip(runner.totals, targets, runner.opened, strict=False)
        ),
        "runs on with more harm than it can take": runner.running
        and runner.harm >= runner.toughness,
        "is running in a stage that is gone": runner.running and runner.stage in chase.collapsed,
        "holds someone who is not held": held is not None
        and (held.held_by != runner.who or held not in foes),
        "is held by someone who is not holding": holder is not None and holder.holds != runner.who,
        "owes pushes": runner.pushes < 0,
    }
