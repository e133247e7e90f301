"""What each rival means to do: an arrow from the attacker, and two words."""

from racetui.games.car.view import CarView
from racetui.ui.boards.car.course import ROOMY
from racetui.ui.boards.car.pack import Placed
from racetui.ui.boards.car.stage import ALARM, FLAME, SMOKE, Stage
from racetui.ui.drawing.spans import Line, Span
from racetui.ui.theme.palette import Colour

_THREATS: dict[str, tuple[str, ...]] = {
    "pass": ("WANTS TO PASS YOU", "PASSING YOU"),
    "bash": ("WILL RAM YOU", "RAMS YOU"),
    "shoot": ("WILL SHOOT YOU", "SHOOTS YOU"),
    "drop-back": ("DROPS BACK AT YOU", "ATTACKS YOU"),
}
_PLANS = {
    "pass": ("tries to pass", "passing"),
    "bash": ("will ram", "rams"),
    "shoot": ("will shoot", "shoots"),
    "drop-back": ("drops back", "drops"),
    "push": ("pulls away", "pushes"),
    "hold": ("holds",),
}
_THIN, _HEAVY, DOTTED = "─│╮╰╯╭", "━┃┓┗┛┏", "╍╏┓┗┛┏"
"""An arrow's glyphs: across and down, the two corners of a step down, and those of a step up."""
_THREAT = "#ff5a4a"


def threats(stage: Stage) -> list[str]:
    """The cars whose attacks are aimed at the player, those that can do damage first."""
    return [who for who, placed in _rivals(stage) if _is_threat(stage, placed.car)]


def label_threats(stage: Stage, attackers: list[str]) -> None:
    """Shouts what each of these cars will do, by name if it is out of sight or one of many."""
    for who in attackers:
        placed = stage.pack.placed[who]
        wordings = _THREATS[placed.car.aim]
        if len(attackers) > 2 or not stage.pack.is_in_sight(who):
            wordings = (f"{stage.name(who)} {wordings[-1]}",)
        elif len(attackers) > 1 and stage.pack.course.is_crowded:
            wordings = wordings[1:]
        stage.shout(placed, wordings, FLAME if placed.car.aim == "pass" else ALARM)


def paint_arrows(stage: Stage) -> None:
    """Draws an arrow from each attacker to its target, those at the player first."""
    for who, placed in _rivals(stage):
        car = placed.car
        if not (stage.seen(who) or stage.seen(car.target)) or _goes_by_you(stage, who, car):
            continue
        if car.aim in _THREATS and (target := stage.pack.placed.get(car.target)):
            loud = FLAME if car.aim == "pass" else _THREAT
            quiet = stage.faded(SMOKE if car.aim == "pass" else FLAME, 0.25)
            is_threat = _is_threat(stage, car)
            is_mild = car.aim == "pass" and not is_threat
            glyphs = DOTTED if car.aim == "shoot" else _THIN if is_mild else _HEAVY
            draw_arrow(stage, placed, target, glyphs, loud if is_threat else quiet)


def draw_arrow(stage: Stage, attacker: Placed, target: Placed, glyphs: str, ink: Colour) -> None:
    """Draws an arrow between two cars. It goes under whatever is in its way."""
    for x, y, glyph in _arrow(attacker, target, glyphs):
        if stage.space.is_clear(x, y, gap=0):
            stage.canvas.text(x, y, glyph, ink, bold=glyphs != _THIN)
            stage.space.take(x, y, 1)


def label_plans(stage: Stage) -> None:
    """Writes what each other rival will do.

    A small picture says so only of attacks, and of the cars next to the player.
    """
    is_roomy = stage.canvas.height >= ROOMY
    for who, placed in _rivals(stage):
        car = placed.car
        if car.aim not in _PLANS or _is_threat(stage, car) or not stage.pack.is_in_sight(who):
            continue
        if not (is_roomy or _is_beside_you(stage, who) or car.aim in ("bash", "shoot")):
            continue
        ink = stage.faded(SMOKE, 0.1) if car.aim in ("hold", "push", "pass") else stage.ink(who)
        wordings: list[Line] = [[Span(words, ink)] for words in _PLANS[car.aim]]
        if _goes_by_you(stage, who, car):
            wordings.insert(0, [Span(f"{_PLANS[car.aim][-1]} {stage.name(car.target)}", ink)])
        rows = stage.rows(placed, is_below=True, reach=2)
        stage.space.write([[each] for each in wordings], placed.x, rows, slack=1, gap=2)


def _rivals(stage: Stage) -> list[tuple[str, Placed]]:
    """The cars that have shown a call and have yet to act on it, the most dangerous first."""
    scene = stage.scene
    rivals = [
        (who, placed)
        for who, placed in stage.pack.placed.items()
        if placed.car.aim and who != scene.you and who in scene.view.pack
    ]
    return sorted(
        rivals, key=lambda each: (not _is_threat(stage, each[1].car), each[1].car.aim == "pass")
    )


def _goes_by_you(stage: Stage, who: str, car: CarView) -> bool:
    """Whether the player is between a car and its target, so that an arrow would mislead."""
    pack, you = stage.scene.view.pack, stage.scene.you
    if you not in pack or car.target not in pack:
        return False
    first, last = sorted((pack.index(who), pack.index(car.target)))
    return first < pack.index(you) < last


def _is_beside_you(stage: Stage, who: str) -> bool:
    pack = stage.scene.view.pack
    return stage.scene.you not in pack or abs(pack.index(who) - pack.index(stage.scene.you)) == 1


def _is_threat(stage: Stage, car: CarView) -> bool:
    return car.aim in _THREATS and car.target == stage.scene.you != ""


def _arrow(attacker: Placed, target: Placed, glyphs: str) -> list[tuple[int, int, str]]:
    """The cells of an arrow between two cars, which steps across to the target's row."""
    is_forward = target.x > attacker.x
    rear, front = (attacker, target) if is_forward else (target, attacker)
    left, right = rear.nose + 1, front.tail - 1
    if right <= left:
        return []
    # An arrow backward is a row lower, so that two cars can aim at each other.
    start, end = rear.y + (not is_forward), front.y + (not is_forward)
    step = left + 1 if is_forward else right - 1
    cells = {(x, start if x < step else end): glyphs[0] for x in range(left, right + 1)}
    if start != end:
        cells |= {(step, y): glyphs[1] for y in range(min(start, end), max(start, end))}
        cells[step, start], cells[step, end] = list(glyphs[2:4] if end > start else glyphs[4:])
    cells[(right, end) if is_forward else (left, start)] = "▶" if is_forward else "◀"
    return [(x, y, glyph) for (x, y), glyph in cells.items()]
