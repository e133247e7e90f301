"""What stands where the section ends: its line, the next section's sign, and the hazards in it."""

from racetui.engine.lineup import Side
from racetui.games.car.state import Phase
from racetui.games.car.view import HazardView, RaceView, SectionView
from racetui.ui.boards.car.course import ROOMY, TAPER, gate_of, kind_of
from racetui.ui.boards.car.stage import FLAME, SPARK, Stage
from racetui.ui.drawing.big_letters import SUNSET, big_rows
from racetui.ui.drawing.canvas import Canvas, cut
from racetui.ui.drawing.spans import Span
from racetui.ui.theme.palette import BLACK, WHITE

_HAZARDS = {
    "oil": ("░▓█▓░", "#a070ff"),
    "ice": ("░▓█▓░", "#bfeaff"),
    "glass": ("✶∙✶∙", "#bfeaff"),
    "wreck": ("▟#▓▙", FLAME),
}
_RUBBLE = ("▴▲▴▲", "#d9b382")
_CONFETTI = ("#ffff55", "#ff5555", "#55ffff", "#55ff55", "#ff55ff")


def ending_of(section: SectionView, view: RaceView) -> str:
    """What stands at the end of the pack's section or a coming one: "flag", "checkpoint" or ""."""
    is_last = section is view.here and view.laps and view.to_go <= 1
    return "flag" if is_last else section.ends_at


def paint_lines(stage: Stage, onward: float) -> None:
    """Paints the lines and hazards of a pack that is `onward` of the way into a new section."""
    scene, canvas = stage.scene, stage.canvas
    gate = gate_of(canvas.width)
    shift = round((gate + TAPER) * (1 - onward))
    view, ending = scene.view, ending_of(scene.view.here, scene.view)
    if onward < 1:
        _paint_gate(stage, shift - TAPER, scene.before.here.ends_at)
        _paint_hazards(stage, view.here, round((canvas.width + 4) * (1 - onward)) - 4)
    if view.ahead and ending != "flag":
        _paint_hazards(stage, view.ahead, _beyond_gate(canvas.width) + shift)
    # The line is always ahead of the leader, until the race is over and it has gone by.
    leader = stage.pack.placed.get("".join(view.pack[:1]))
    line = max(gate + shift, leader.nose + 2 if leader else 0)
    crossed = scene.between(scene.before.phase == Phase.FINISH, view.phase == Phase.FINISH)
    _paint_gate(stage, round(line - (line - leader.tail + 3) * crossed) if leader else line, ending)


def _paint_gate(stage: Stage, x: int, ending: str) -> None:
    canvas = stage.canvas
    for y in stage.pack.course.rows_across(x + 1) if ending else ():
        if ending == "flag":
            chequer = "▀▄▀▄" if canvas.palette.blocks else ("# # ", " # #")[y % 2]
            canvas.text(x, y, chequer, WHITE, BLACK)
        else:
            canvas.text(x + 1, y, "◆", SPARK, bold=True)


def _paint_hazards(stage: Stage, section: SectionView, x: int) -> None:
    for hazard in section.hazards:
        glyphs, colour = _HAZARDS.get(hazard.kind, _RUBBLE)
        y = _row_of(stage, x, hazard, section)
        stage.canvas.text(x - len(glyphs) // 2, y, glyphs, colour, bold=True)
        stage.space.take(x - len(glyphs) // 2, y, len(glyphs))


def _row_of(stage: Stage, x: int, hazard: HazardView, section: SectionView) -> int:
    return min(int(stage.pack.course.level(x, hazard.lane, section.lanes)), stage.canvas.height - 1)


def _beyond_gate(width: int) -> int:
    """The middle column of what can be seen of the next section."""
    return (gate_of(width) + width) // 2 + 1


def label_signs(stage: Stage) -> None:
    """Names what is coming, beside the place where it starts."""
    view, canvas = stage.scene.view, stage.canvas
    ending, gate = ending_of(view.here, view), gate_of(canvas.width)
    if ending:
        on_circuit = {"flag": "FINISH", "checkpoint": "CHECKPOINT"}
        words = (on_circuit if view.laps else {"flag": "SAFETY", "checkpoint": "FORK"})[ending]
        sign = Span(f" {words} ", BLACK, on=WHITE if ending == "flag" else SPARK)
    elif view.ahead and view.ahead.curve:
        sign = Span(f" {kind_of(view.ahead).upper()} ▶ ", BLACK, on=WHITE)
    else:
        sign = None
    top = max(stage.pack.course.rows_across(gate).start - 2, 0)
    if sign:
        x = gate + 1 if ending else (gate + canvas.width) // 2
        stage.space.write([[[sign]]], x, range(top, -1, -1), slack=1)
    if view.ahead and ending != "flag":
        x = _beyond_gate(canvas.width)
        for hazard in view.ahead.hazards:
            y, colour = _row_of(stage, x, hazard, view.ahead), _HAZARDS.get(hazard.kind, _RUBBLE)[1]
            stage.space.write([[[Span(cut(hazard.kind, 10), colour)]]], x, (y - 1, y + 1), slack=1)


def paint_flag(stage: Stage) -> None:
    """The end of the race: a chequered banner with the winner's name, and confetti for a player."""
    scene, canvas = stage.scene, stage.canvas
    if scene.before.phase != Phase.FINISH and scene.progress < 0.45:
        return
    words, has_won = _verdict(stage)
    big = big_rows(words.upper()) if canvas.height >= ROOMY and canvas.palette.blocks else []
    chequer = Span("▀▄" * 3 if canvas.palette.blocks else "#" * 3, WHITE)
    banner = Span(f"  {cut(words, canvas.width - 18)}  ", BLACK, on=SPARK if has_won else WHITE)
    wordings = [[[chequer, banner, chequer]]]
    if big:
        margin = " " * len(big[0])
        inks = (WHITE, *(SUNSET if has_won else [WHITE] * len(big)), WHITE)
        rows = zip((margin, *big, margin), inks, strict=True)
        wordings.insert(0, [[chequer, Span(f"   {row}   ", ink), chequer] for row, ink in rows])
    stage.space.write(wordings, canvas.width // 2, range(canvas.height), is_plated=True)
    if has_won:
        _paint_confetti(canvas, scene.progress)


def _verdict(stage: Stage) -> tuple[str, bool]:
    """How the race ended, and whether the player has won it."""
    view, you = stage.scene.view, stage.scene.you
    if view.laps:
        winner = "".join(view.pack[:1])
        if not winner:
            return "Nobody finishes", False
        return ("YOU WIN", True) if winner == you else (f"{stage.name(winner)} wins", False)
    has_escaped = any(view.cars[who].side is Side.PURSUED for who in view.pack)
    side = view.cars[you].side if you in view.cars else None
    if has_escaped:
        return ("YOU GET AWAY", True) if side is Side.PURSUED else ("They get away", False)
    return ("YOU STOP THEM", True) if side is Side.PURSUER else ("Run down", False)


def _paint_confetti(canvas: Canvas, progress: float) -> None:
    for index in range(canvas.width // 4):
        x = index * index * 37 % 101 * canvas.width // 101
        y = round(canvas.height * ((progress - 0.4) * 1.6 - index * 7 % 10 / 10))
        canvas.text(x, y, "▪*•▴"[index % 4], _CONFETTI[index % len(_CONFETTI)], bold=True)
