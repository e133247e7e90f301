"""T8: moving from one environment to the next."""

from racetui.engine.events import Event
from racetui.engine.questions import TABLE, Choice, Option, Steps
from racetui.games.three_roll.choices import ChoiceKind
from racetui.games.three_roll.events import EventKind
from racetui.games.three_roll.rules.suggestions import Suggestion
from racetui.games.three_roll.schema.scenario import Environment
from racetui.games.three_roll.schema.scenery import STOCK_SCENERY, read_scenery, tidy_scenery
from racetui.games.three_roll.state import Chase, Phase, Runner

TYPED = "typed"
"""The option for scenery that is not on the list."""

_SHORT_LIST = 8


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


def pick_ground(chase: Chase, runner: Runner) -> Steps[None]:
    """T6: whoever spends a Triumph on the scenery picks the next environment."""
    ids = scene_ids(chase)
    if options := [ids[scene] for scene in scenes_to_shape(chase, runner)]:
        chase.next_scene = ids.index((yield Choice(runner.who, ChoiceKind.SHAPE, options)))


def shape_scenery(chase: Chase, runner: Runner) -> Event:
    """T6: the roller's side ignores the setback dice of the next environment."""
    chase.teams[runner.side].shaped = True
    return Event(EventKind.SHAPED, "T6", runner.who)


def suggest_scenery(chase: Chase, scene: int) -> Suggestion:
    """T8: a referee may have any of the chase's places instead, one from stock, or a typed one."""
    ids, names = scene_ids(chase), [each.name for each in chase.environments]
    stock = [line for line in STOCK_SCENERY if read_scenery(line).name not in names]
    options = [*ids, *stock[: max(_SHORT_LIST - len(ids), 0)], TYPED]
    return Suggestion(Choice(TABLE, ChoiceKind.SCENERY, options), ids[scene])


def environment_of(chase: Chase, option: Option) -> Environment:
    """The place that one of `scene_ids`, or a line of scenery, stands for."""
    places = dict(zip(scene_ids(chase), chase.environments, strict=True))
    return places.get(option) or read_scenery(str(option))


def scene_picked(chase: Chase, option: Option) -> Steps[int]:
    """The index of the place that a referee picked. A new one joins the chase's environments."""
    if option == TYPED:
        here = scene_ids(chase)[chase.scene]
        option = yield Choice(TABLE, ChoiceKind.PLACE, [here], reader=tidy_scenery)
    place = environment_of(chase, option)
    if place not in chase.environments:
        chase.typed_environments = (*chase.environments, place)
    return chase.environments.index(place)


def move_on(chase: Chase) -> None:
    """Begins the next round, in the coming environment."""
    chase.scene, chase.next_scene = chase.coming_scene, None
    chase.round += 1
    chase.phase = Phase.TACTICS
    for team in chase.teams.values():
        team.at_home, team.shaped, team.plan = team.shaped, False, None


def change_scenery(chase: Chase) -> Steps[None]:
    """T8: on to the environment that has been picked, or else the next in order."""
    if chase.round >= chase.setup.last_round:
        chase.next_scene = chase.scene
    moved = chase.coming_scene != chase.scene
    move_on(chase)
    yield Event(EventKind.SCENERY, "T8" if moved else "", amount=int(moved))
