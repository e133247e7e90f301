"""Seasons and records name the edition of the rules that they were played under."""

import json
import shutil
from datetime import date

import pytest

from racetui.career.daily import DAILY_TAG, open_daily
from racetui.career.folders import SEASON_FILE
from racetui.career.records import Records
from racetui.career.season.generate import new_season
from racetui.career.season.rules import season_rules
from racetui.career.season.storage import OpenSeason, saved_seasons
from racetui.engine.lineup import SetupError
from racetui.games import modes
from racetui.storage.saves.open_game import start
from racetui.storage.versions import TooNewError
from tests.career.situations import NUMBERS, play_to_the_end
from tests.support import prepared


def one_race_season(edition):
    calendar = NUMBERS["calendar"].model_copy(update={"sections": (4,), "ambush_before": ()})
    rules = season_rules().model_copy(update={"calendar": calendar})
    return new_season(1, rules=rules, edition=edition)


def played_season(home, edition):
    with OpenSeason.begin(home, one_race_season(edition)) as begun:
        folder = begun.folder
    with OpenSeason.carry_on(home, folder) as season:
        opened = season.open_round()
        play_to_the_end(opened.game)
        season.close_round(opened)
    return folder


def forget_edition_2(monkeypatch):
    monkeypatch.setattr(modes, "EDITIONS", list(modes.MODES.values()))


@pytest.mark.parametrize("edition", [1, 2])
def test_a_season_its_rounds_and_their_records_name_the_edition(home, edition):
    folder = played_season(home, edition)
    Records.up_to_date(home)
    season = json.loads((folder / SEASON_FILE).read_text())["body"]["season"]
    header = json.loads((folder / "round-1.jsonl").read_text().partition("\n")[0])
    records = json.loads((home.root / "records.json").read_text())["body"]
    named = [season, header, *records["games"].values(), *records["seasons"].values()]
    assert [each["edition"] for each in named] == [edition] * 4


def test_a_season_keeps_the_rules_of_its_edition(home):
    season = one_race_season(2)
    OpenSeason.begin(home, season).close()
    assert next(saved_seasons(home)).season.race_rules == season.race_rules


def test_a_round_of_edition_2_resumes_where_it_stopped(home):
    with OpenSeason.begin(home, one_race_season(2)) as season, season.open_round() as first:
        first.game.run()
        first.game.choose(first.game.choice.options[-1])
    with OpenSeason.carry_on(home, season.folder) as season, season.open_round() as again:
        assert again.game.journal.entries == first.game.journal.entries


def test_a_season_of_an_unknown_edition_is_refused_by_name_and_left_alone(home, monkeypatch):
    folder = played_season(home, 2)
    before = {path: path.read_bytes() for path in folder.iterdir()}
    forget_edition_2(monkeypatch)
    with pytest.raises(TooNewError, match='edition 2 of the "circuit" rules'):
        OpenSeason.carry_on(home, folder)
    assert "edition 2" in str(next(saved_seasons(home)).error)
    assert Records.up_to_date(home).seasons == []
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_records_of_an_unknown_edition_are_kept_beside_new_ones(home, monkeypatch):
    folder = played_season(home, 2)
    Records.up_to_date(home)
    shutil.rmtree(folder)
    forget_edition_2(monkeypatch)
    played_season(home, 1)
    Records.up_to_date(home)
    assert sorted(each.edition for each in Records(home).seasons) == [1, 2]


def test_no_season_starts_in_an_unknown_edition():
    with pytest.raises(SetupError, match="no edition 9"):
        new_season(1, edition=9)


def test_the_daily_race_is_of_edition_2_unless_a_try_of_edition_1_is_unfinished(home):
    earlier, later = date(2020, 1, 1), date(2020, 1, 2)
    start(prepared(), 1, home, tags={DAILY_TAG: str(earlier)}).close()
    with open_daily(home, earlier) as resumed, open_daily(home, later) as new:
        assert (resumed.header.edition, new.header.edition) == (1, 2)
