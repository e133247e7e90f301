"""Makes the view of a race from its state."""

from racetui.dice.d6 import chance_below
from racetui.games.car.choices import SECRET, Call, split
from racetui.games.car.rules import limits
from racetui.games.car.rules.lengths import most_lengths
from racetui.games.car.rules.standings import out_of_the_race, section_name
from racetui.games.car.rules.targets import target_of
from racetui.games.car.schema.cars import temperament_of
from racetui.games.car.schema.gear import Shape
from racetui.games.car.state import Car, Race
from racetui.games.car.text.words import intent
from racetui.games.car.view import CardView, CarView, HazardView, RaceView, SectionView

_CALL_WORDS: dict[str, str] = {Call.TAIL_GUN: "gun", Call.MISSILES: "aim", Call.DROP_BACK: "back"}
_AIMS: dict[str, str] = {
    Call.WIDE: "pass",
    Call.TAIL_GUN: "shoot",
    Call.MISSILES: "shoot",
    SECRET: "",
}


def view(race: Race) -> RaceView:
    rules, switches = race.rules, race.rules.switches
    indices = [race.here, *limits.coming(race)]
    here, *coming = (
        _section(race, index, _ends_at(race, step)) for step, index in enumerate(indices)
    )
    lap = () if race.on_road else range(len(race.setup.track.sections))
    manoeuvres = rules.manoeuvres.values() if switches.manoeuvres else ()
    forks = rules.forks.values() if race.to_destination else ()
    return RaceView(
        cars={who: _car(race, car) for who, car in race.cars.items()},
        pack=tuple(race.pack),
        out=tuple(out_of_the_race(race)),
        here=here,
        ahead=coming[0] if coming else None,
        section=race.travelled if race.on_road else race.here,
        turn=race.turn,
        phase=race.phase.value,
        lap=race.lap,
        laps=race.setup.laps,
        to_go=race.to_go,
        give_up=chance_below(race.clock) if race.on_road else 0.0,
        track=race.setup.track.name,
        circuit=tuple(_section(race, index) for index in lap),
        coming=tuple(coming),
        to_checkpoint=race.to_checkpoint(),
        prizes=tuple(
            CardView(rules.prizes[each].name, rules.prize_card(each)) for each in race.prizes
        ),
        manoeuvres=tuple(CardView(each.name, each.card()) for each in manoeuvres),
        most_lengths=most_lengths(race),
        to_destination=race.to_destination,
        forks=tuple(CardView(each.name, each.card()) for each in forks),
    )


def _ends_at(race: Race, sections_on: int) -> str:
    if race.to_checkpoint(sections_on) == 1:
        return "checkpoint"
    return "flag" if race.sections_left - sections_on == 1 else ""


def _section(race: Race, index: int, ends_at: str = "") -> SectionView:
    section = race.setup.track.sections[index]
    return SectionView(
        name=section_name(race, index),
        curve=section.shape is Shape.CURVE,
        lanes=section.lanes,
        hazards=tuple(
            HazardView(each.lane, each.kind, each.severity) for each in race.hazards(index)
        ),
        kind=limits.kind_of(race, index).value,
        limit=limits.limit_of(race, index),
        ends_at=ends_at,
    )


def _car(race: Race, car: Car) -> CarView:
    rules, call = race.rules, split(car.call)[0]
    is_waiting = bool(call) and not car.acted
    is_aimed = is_waiting and call != SECRET
    target = target_of(race, car, car.call) if is_aimed else None
    return CarView(
        name=car.name,
        size=car.size,
        savvy=car.savvy,
        tech=car.tech,
        speed=car.speed,
        hull=car.hull,
        max_hull=car.max_hull,
        dice=car.dice,
        lane=car.lane,
        status=car.status,
        side=car.side,
        call=_CALL_WORDS.get(call, call),
        crippled=car.crippled,
        gear=tuple(rules.item(each).name for each in car.items),
        uses=tuple((rules.item(each).name, left) for each, left in car.uses.items()),
        temperament=temperament_of(car.behaviours).value,
        aim=_AIMS.get(call, call) if is_waiting else "",
        intent=intent(race, car) if is_waiting else "",
        target=target.who if target else "",
        lengths=car.lengths,
        staked=car.staked,
        max_dice=car.max_dice,
        hand=tuple(rules.manoeuvres[each].name for each in car.hand),
        played=tuple(rules.manoeuvres[each].name for each in car.played),
        prizes=tuple(rules.prizes[each].name for each in car.prizes),
        behaviours=tuple(each.title() for each in car.behaviours),
    )
