"""The rows of the set-up form."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from string import digits
from typing import Any

from racetui.engine.drivers import ACE, HUMAN, NPC, RANDOM
from racetui.engine.journal import Rollers
from racetui.engine.lineup import LETTERS, Side
from racetui.games.car.schema.tracks import MOST_LAPS
from racetui.games.modes import MODES
from racetui.storage.content.library import Item
from racetui.storage.last_setup import SEED_DIGITS, Seat
from racetui.ui.drawing.canvas import pad
from racetui.ui.screens.picker import Pickable
from racetui.ui.screens.setup.planner import Planner
from racetui.ui.widgets.fields import Field, NumberField, PickField, TextField

SIDE_TITLES = {None: "Field", Side.PURSUED: "Pursued", Side.PURSUER: "Pursuers"}

_NAME_WIDTH = 15
_DRIVERS = {
    HUMAN: Pickable(HUMAN, "person"),
    NPC: Pickable(NPC, "NPC rules", "normal", "They follow the rulebook's NPC rules."),
    ACE: Pickable(ACE, "the ace", "hard", "It weighs every option, by the same rules and dice."),
    RANDOM: Pickable(RANDOM, "random", "easy", "They take any legal option."),
}
_ROLLERS = (
    Pickable(Rollers.PROGRAM, "the program", about="The program rolls every die."),
    Pickable(
        Rollers.OWN, "people: own dice", about="People roll their own dice, and type them in."
    ),
    Pickable(
        Rollers.ALL, "people: all dice", about="People roll every die, even the NPCs' decisions."
    ),
)

_EDITIONS = {
    1: Pickable(1, "the basic rules", about="Calls and dice, with no cards. Best at a table."),
    2: Pickable(2, "the full rules", about="A hand of cards, corners to gamble on, and prizes."),
}


@dataclass(kw_only=True)
class SeatField(PickField):
    """One runner's row. Left and Right change the driver, and Enter changes the runner."""

    index: int


def game_rows(planner: Planner) -> list[Field]:
    """Everything but the field."""
    plan, options, track = planner.plan, planner.options, planner.track
    tracks = {item.id: item for item in planner.tracks(track.info.kind)}
    rows: list[Field] = [
        PickField(
            "Mode",
            value=track.info.kind,
            choices=[Pickable(kind, MODES[kind].title) for kind in planner.kinds],
            change=planner.pick_mode,
        ),
        PickField(
            "Track",
            value=track.id,
            choices=[_track_choice(planner, each) for each in tracks.values()],
            change=lambda chosen: planner.pick_track(tracks[chosen]),
        ),
    ]
    if variant := options.mode.variant(track.sheet):
        rules = [
            Pickable(False, "the source's", about=f"As the source has it, with no {variant}."),
            Pickable(True, variant, about=f"The {variant} is racetui's own, made for solo play."),
        ]
        is_kept = planner.request([]).keeps_variant(track)
        rows.append(_explained("Rules", is_kept, rules, lambda kept: planner.change(variant=kept)))
    if options.mode.has_laps:
        rows.append(
            NumberField(
                "Laps",
                value=plan.laps or track.sheet.laps,
                allowed=range(1, MOST_LAPS + 1),
                change=lambda laps: planner.change(laps=laps),
            )
        )
    if len(editions := track.info.editions) > 1:
        choices = [_EDITIONS[each.edition] for each in editions]
        rows.insert(1, _explained("Rules", planner.edition, choices, planner.pick_edition))
    rivals = {plan.seats[index].driver for index in planner.rivals()} or {plan.rivals}
    levels = [each for each in _drivers(planner) if each.value != HUMAN]
    rows.append(
        _explained(
            "Rivals", rivals.pop() if len(rivals) == 1 else "mixed", levels, planner.pick_rivals
        )
    )
    if planner.at_table:
        change = partial(setattr, planner, "rollers")
        rows.append(_explained("Who rolls", planner.rollers, list(_ROLLERS), change))
    if planner.library.allow_paths:
        rows.append(
            PickField(
                "House rules",
                about=f"Keep house rules in {planner.library.home.root / 'rules'}",
                value=plan.rules,
                choices=[Pickable("", "none"), *(Pickable(name, name) for name in options.houses)],
                change=planner.pick_rules,
            )
        )
    seed = TextField(
        "Seed",
        about="Type or paste a number: the same seed gives the same dice. Backspace clears it.",
        value="" if plan.seed is None else str(plan.seed),
        change=lambda text: planner.change(seed=int(text) if text else None),
        longest=SEED_DIGITS,
        characters=digits,
        placeholder="new each game",
        starts_selected=True,
    )
    return [*rows, seed]


def seat_row(planner: Planner, index: int, act: Callable[[], object]) -> SeatField:
    seat = planner.plan.seats[index]
    sheet = planner.sheet(seat)
    group = f"{seat.count}× " if seat.count > 1 else ""
    return SeatField(
        pad(group + (sheet.name if sheet else seat.runner), _NAME_WIDTH),
        "reserve" if seat.reserve else "tuned" if seat.tuned_to is not None else "",
        act,
        who=LETTERS[index],
        index=index,
        value=seat.driver,
        choices=_drivers(planner),
        change=lambda driver: planner.change_seat(index, driver=driver),
    )


def runner_choices(planner: Planner) -> list[Pickable]:
    """Everyone who can be entered. Each value is a runner and whether it is the track's own."""
    options = planner.options

    def choice(seat: Seat, sheet: Any, origin: str) -> Pickable:
        note = origin + options.mode.sketch(sheet, options.rules)
        about = f"{note} {sheet.blurb}"
        return Pickable((seat.runner, seat.of_track), sheet.name, note, about)

    own = [
        choice(Seat(runner=name, of_track=True), sheet, "The track's own. ")
        for name, sheet in planner.own.sheets.items()
    ]
    return own + [
        choice(Seat(runner=item.id), item.sheet, "" if item.is_shipped else "Yours. ")
        for item in options.runners.values()
    ]


def _track_choice(planner: Planner, track: Item) -> Pickable:
    """A track, noting whose it is and any rule of racetui's own that it is played by."""
    is_kept = planner.request([]).keeps_variant(track)
    notes = ["yours" * (not track.is_shipped), planner.options.mode.variant(track.sheet) * is_kept]
    return Pickable(track.id, track.sheet.name, ", ".join(filter(None, notes)), track.sheet.blurb)


def _drivers(planner: Planner) -> list[Pickable]:
    return [each for name, each in _DRIVERS.items() if name in planner.options.drivers]


def _explained(
    label: str, value: object, choices: list[Pickable], change: Callable[[Any], object]
) -> PickField:
    """A row that explains whichever choice it shows."""
    about = next((each.about for each in choices if each.value == value), "")
    return PickField(label, about=about, value=value, choices=choices, change=change)
