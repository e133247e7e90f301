"""A damaged file of any kind gives a value or a clear error, and whatever loads can be played."""

import re
from random import Random

import pytest

from racetui.engine.game import Game
from racetui.engine.journal import Seating
from racetui.engine.lineup import SetupError, Side, Slot
from racetui.storage.content.checking import check_file
from racetui.storage.content.game_request import Request, prepare
from racetui.storage.content.kinds import Role, kinds
from tests.storage.samples import SAMPLES
from tests.support import SHIPPED

TRACKS = {
    "racetui.games.car": ("dust-bowl", "jackal-country"),
    "racetui.games.three_roll": ("lantern-market", "salt-run"),
    "racetui.games.staged": ("fish-market", "ring-road"),
}
VALUES = (
    *("0", "1", "2", "5", "6", "12", "-1", "-12", "40", "9" * 30, "1.5", "nan", "true", "false"),
    *(
        '""',
        '" "',
        '"-"',
        '"1-6"',
        '"\\u0000"',
        '"\\u001b[2J"',
        '"[b]{0}{x}"',
        '"中文"',
        '"~nobody/x"',
    ),
    *(f'"{"x" * 500}"', "[]", "[[]]", "[1, 1]", '[""]', "{}", "[{}]", "1979-05-27 07:32:00"),
)
VALUE = re.compile(r'"[^"\n]*"|(?<== )\[[^\[\]]*\]|\b(?:\d+|true|false)\b')


def damaged(text, random):
    """The text's bytes after one to three accidents. Most leave it valid TOML."""
    text = re.sub(r"(?m)#.*$", "", text)
    for _ in range(random.choice((1, 1, 2, 3))):
        lines, values = text.split("\n"), list(VALUE.finditer(text))
        here, there = random.randrange(len(lines)), random.randrange(len(lines))
        accident = random.random()
        if accident < 0.65 and values:
            found = random.choice(values)
            akin = [each[0] for each in values if each[0][0] == found[0][0]]
            small = [str(random.randrange(13))] if found[0].isdigit() else akin
            value = random.choice(VALUES if accident < 0.35 else small)
            text = text[: found.start()] + value + text[found.end() :]
            continue
        if accident < 0.8:
            del lines[here : here + random.choice((1, 1, 4, 999))]
        elif accident < 0.88:
            lines.insert(there, lines[here])
        else:
            at = random.randint(0, len(lines[here]))
            mark = random.choice(["", *"\"'[]{}=,.\\#“\0\t\u202e", '"""'])
            lines[here] = lines[here][:at] + mark + lines[here][at + 1 :]
        text = "\n".join(lines)
    data = text.encode(random.choice(("utf-8",) * 8 + ("utf-16",)))
    return data[: random.randint(0, len(data))] if random.random() < 0.05 else data


def request_for(kind, path, random):
    if kind.role is Role.TRACK:
        return Request(str(path))
    track = random.choice(TRACKS[kind.info.package])
    if kind.role is Role.RULES:
        return Request(track, rules=path)
    if track == "dust-bowl":
        return Request(track, [Slot(str(path)), Slot(str(path))])
    return Request(track, [Slot(str(path), random.choice(list(Side)))])


def play(request, random, steps=120):
    """Plays with a person's prompts worked out, and holds the game to its invariants."""
    ready = prepare(SHIPPED, request)
    game = Game(ready.mode, ready.setup, 1, Seating(ready.seats))
    ready.mode.briefing(ready.setup)
    for _ in range(steps):
        if not (game.result or game.step()):
            if random.random() < 0.2:
                game.prompt()
            game.choose(random.choice(game.choice.options))
    assert ready.mode.broken_invariants(game.state) == []


def outcome(sample, seed, path):
    random = Random(f"{sample}/{seed}")
    path.write_bytes(damaged(SAMPLES[sample], random))
    found = check_file(SHIPPED, path)
    for error in found.errors:
        assert error.mistakes
        assert all(line.isprintable() and len(line) < 1500 for line in str(error).splitlines())
        assert not re.search("Input should|pydantic|Traceback|Value error", str(error))
    kind = next((kind for kind in kinds() if kind.name == found.kind), None)
    if found.errors or not kind.info:
        return "refused" if found.errors else "loaded"
    request = request_for(kind, path, random)
    if found.warnings and kind.role is Role.TRACK and "no field" in found.warnings[0]:
        with pytest.raises(SetupError):
            play(request, random)
    else:
        play(request, random)
    return "loaded"


def test_there_is_a_sample_of_every_kind():
    assert sorted(SAMPLES) == sorted(kind.name for kind in kinds())


@pytest.mark.parametrize("sample", SAMPLES)
def test_damage_gives_a_playable_value_or_a_clear_error(sample, tmp_path):
    outcomes = {outcome(sample, seed, tmp_path / "damaged.toml") for seed in range(30)}
    assert outcomes == {"loaded", "refused"}
