"""Which rule a chase is played by: that of its source, or a variant that its file names."""

import pytest

from racetui.storage.content.game_request import Request, prepare
from racetui.storage.content.library import Library
from tests.support import ROOT, SHIPPED


def variant(library, track, **asked):
    game = prepare(library, Request(track, **asked))
    return game.mode.variant(game.setup.track)


@pytest.mark.parametrize(
    ("track", "name"), [("lantern-roofs", "long pursuit"), ("pier-nine", "wary chase")]
)
def test_a_table_plays_a_shipped_chase_by_the_source_unless_it_asks_for_the_variant(track, name):
    assert variant(SHIPPED, track) == name
    assert variant(SHIPPED, track, variant=False) == ""
    assert variant(SHIPPED, track, at_table=True) == ""
    assert variant(SHIPPED, track, at_table=True, variant=True) == name


def test_a_table_plays_its_own_chase_as_it_wrote_it(home, tmp_path):
    own = tmp_path / "own.toml"
    own.write_text((ROOT / "tracks" / "lantern-roofs.toml").read_text())

    assert variant(Library(home), str(own), at_table=True) == "long pursuit"
