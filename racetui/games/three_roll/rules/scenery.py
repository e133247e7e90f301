"""T8: moving from one environment to the next."""

from racetui.engine.events import Event
from racetui.engine.questions import TABLE, Choice, Option, Steps
from racetui.games.three_roll.choices import ChoiceKind
from racetui.games.three_roll.events import EventKind
from racetui.games.three_roll.state import Chase, Phase, Runner


def scene_ids(chase: Chase) -> list[Option]:
    """An option for each environment, in the scenario's order."""
    return [f"scene-{number}" for number, _ in enumerate(chase.environments, 1)]


def scenes_to_shape(chase: Chase, runner: Runner) -> list[int]:
    """T6: where a Triumph could take the chase. Once one side has picked, that stands."""
    environments = chase.environments
    if chase.teams[runner.side].shaped:
        return []
    if chase.next_scene is None and len(environments) > 1:
        return list(range(len(environments)))
    return [chase.coming_scene] if environments[chase.coming_scene].setback else []


def shape_scenery(chase: Chase, runner: Runner) -> Steps[None]:
    """T6: the roller picks the next environment, and its side ignores the setback dice there."""
    ids = scene_ids(chase)
    options = [ids[scene] for scene in scenes_to_shape(chase, runner)]
    chase.next_scene = ids.index((yield Choice(runner.who, ChoiceKind.SHAPE, options)))
    chase.teams[runner.side].shaped = True
    yield Event(EventKind.SHAPED, "T6", runner.who)


def move_on(chase: Chase) -> None:
    """Begins the next round, in the coming environment."""
    chase.scene, chase.next_scene = chase.coming_scene, None
    chase.round += 1
    chase.phase = Phase.TACTICS
    for team in chase.teams.values():
        team.at_home, team.shaped, team.plan = team.shaped, False, None


def change_scenery(chase: Chase) -> Steps[None]:
    """T8: a referee picks the next environment. Otherwise they come in order, round and round."""
    ids = scene_ids(chase)
    if chase.round >= chase.setup.last_round:
        chase.next_scene = chase.scene
    if chase.referee and chase.next_scene is None and len(ids) > 1:
        chase.next_scene = ids.index((yield Choice(TABLE, ChoiceKind.SCENERY, ids)))
    moved = chase.coming_scene != chase.scene
    move_on(chase)
    yield Event(EventKind.SCENERY, "T8" if moved else "", amount=int(moved))
