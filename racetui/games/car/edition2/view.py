"""Fills in what edition 2 adds to the car game's view."""

from racetui.games.car.choices import Call, split
from racetui.games.car.edition2.rules import plans, sections
from racetui.games.car.edition2.rules.checkpoints import prize_winners
from racetui.games.car.edition2.state import Race2
from racetui.games.car.edition2.text.words import intent
from racetui.games.car.rules import standings
from racetui.games.car.state import Car
from racetui.games.car.view import CardView, CarView, RaceView, SectionView


def view(race: Race2) -> RaceView:
    rules, seen = race.rules, standings.view(race)
    for who, car in race.cars.items():
        _add_to_car(race, car, seen.cars[who])
    indices = [race.here, *sections.coming(race)]
    seen.here, *coming = (_section(race, index, step) for step, index in enumerate(indices))
    seen.coming, seen.ahead = tuple(coming), coming[0] if coming else None
    seen.edition = 2
    seen.circuit = tuple(_section(race, index, -99) for index in range(len(seen.circuit)))
    for each in seen.circuit:
        each.ends_at = ""
    seen.to_checkpoint = race.to_checkpoint()
    seen.prizes = tuple(
        CardView(rules.prizes[each].name, rules.prize_card(each)) for each in race.prizes
    )
    seen.prize_winners = prize_winners(race)
    seen.manoeuvres = tuple(CardView(each.name, each.card()) for each in rules.manoeuvres.values())
    if race.on_road:
        seen.to_destination, seen.escort_order = race.to_destination, race.escort_order
        seen.forks = tuple(CardView(each.name, each.card()) for each in rules.forks.values())
    seen.most_lengths = rules.lengths.most
    return seen


def _section(race: Race2, index: int, sections_on: int) -> SectionView:
    seen = standings.section_view(race, index)
    kind = sections.kind_of(race, index)
    seen.kind, seen.limit = kind.value, sections.limit_of(race, index)
    if kind is sections.SectionKind.OPEN:
        seen.extra_draft = race.rules.sections.open_draft
    if race.to_checkpoint(sections_on) == 1:
        seen.ends_at = "checkpoint"
    elif race.sections_left - sections_on == 1:
        seen.ends_at = "flag"
    return seen


def _add_to_car(race: Race2, car: Car, seen: CarView) -> None:
    rules = race.rules
    if car.call and not car.acted:
        seen.intent = intent(race, car)
        is_aimed = split(car.call)[0] not in (plans.SECRET, Call.HOLD)
        target = plans.target_of(race, car, car.call) if is_aimed else None
        seen.target = target.who if target else ""
        card = rules.manoeuvres.get(car.play)
        if card and card.call in ("bash", "shoot"):
            seen.aim = card.call.value
    seen.lengths, seen.staked, seen.max_dice = car.lengths, car.staked, car.max_dice
    seen.hand = tuple(rules.manoeuvres[each].name for each in car.hand)
    seen.played = tuple(rules.manoeuvres[each].name for each in car.played)
    seen.prizes = tuple(rules.prizes[each].name for each in car.prizes)
    seen.behaviours = tuple(each.title() for each in car.behaviours)
