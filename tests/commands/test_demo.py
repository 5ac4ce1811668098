"""The demo, and the sample campaign that it plays."""

import json
import os
import shlex
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from chronicle.engine import history
from chronicle.pendragon.person import Person
from chronicle.storage.store import Store
from commands import sample
from commands.sample.demo import TURNING_POINT
from tests.conftest import Table


def entries_of(path):
    with closing(Store(Path(path))) as store:
        return [replace(entry, recorded="") for entry in store.entries(0)]


def suggestions(said):
    return [line.split("  ")[0] for line in said.partition("Try next")[2].splitlines() if line.startswith("chronicle")]


@pytest.fixture(scope="module")
def first_run(tmp_path_factory):
    """The demo, once, in an empty folder."""
    table = Table(tmp_path_factory.mktemp("demo"))
    table.path = table.folder / "sample.chronicle"
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(table.folder)
        patch.delenv("CHRONICLE_CAMPAIGN", raising=False)
        table.said = table.play("demo")
    return table


@pytest.fixture
def demo(first_run, monkeypatch):
    monkeypatch.chdir(first_run.folder)
    monkeypatch.delenv("CHRONICLE_CAMPAIGN", raising=False)
    return first_run


def test_it_leaves_the_campaign_and_its_site_and_nothing_else(demo):
    assert sorted(path.name for path in demo.folder.iterdir()) == ["sample-site", "sample.chronicle"]
    assert "The Beacon at Chalke" in (demo.folder / "sample-site" / "index.html").read_text("utf-8")


def test_it_shows_a_sheet_a_ledger_and_a_passage_of_a_saga(demo):
    assert demo.play("sheet tegan") in demo.said
    assert demo.play("ledger tegan --year 519") in demo.said
    assert TURNING_POINT in " ".join(demo.said.split())
    assert max(map(len, demo.said.splitlines())) <= 80


def test_what_it_says_to_try_next_works(demo):
    views = [line for line in suggestions(demo.said) if line != "chronicle winter"]  # that one needs a terminal
    assert len(views) >= 5
    demo.play(*(shlex.split(line)[1:] for line in views), "winter close --skip-training --dry-run")


def test_the_sample_audits_clean(demo):
    assert demo.json("audit")["faults"] == []


def test_the_sample_has_two_generations_over_thirty_years(demo):
    with closing(Store(demo.path)) as store:
        campaign = history.load(store)[0]
    players = [knight for knight in campaign.everyone(Person) if not knight.npc]
    heir, parent = (campaign.find(name, Person) for name in ("tegan", "brannoc"))

    assert campaign.year - campaign.first_year == 30
    assert {knight.pronouns for knight in players} == {"she", "he", "they"}
    assert len({knight.religion for knight in players}) == 4
    assert parent.id in heir.kin.parents
    assert parent.dead
    assert heir.glory > parent.glory
    assert {character.system for character in campaign.people.values()} > {"Pendragon", "Elric", "RuneQuest"}


def test_the_dice_of_the_sample_still_tell_its_story(demo):
    def course(knight, key, *years):
        return [demo.sheet(knight, f"--year {year}")[key] for year in years]

    assert course("morwen", "status", 499, 501, 502, 525) == ["active", "mad", "active", "retired"]
    assert ["Hate (Saxons)" in held for held in course("morwen", "passions", 497, 498, 523)] == [False, True, False]
    assert course("brannoc", "status", 504, 506, 508, 518) == ["active", "outcast", "active", "dead"]
    assert course("valens", "ideals", 496, 512, 513) == [[], ["Chivalrous"], []]
    assert ["Fear (Deep Water)" in held for held in course("wren", "directed", 497, 511)] == [True, False]
    assert course("eadwulf", "status", 511, 512) == ["active", "dead"]


def test_a_manor_and_a_sword_pass_down_a_generation_and_a_ransom_is_paid(demo):
    father, daughter = demo.sheet("brannoc", "--year 517"), demo.sheet("tegan")
    for sheet in father, daughter:
        assert (sheet["manors"], "Wakeful" in sheet["items"], sheet["armor"]) == (["Beacon Hill"], True, 10)
    assert "The ransom of a knight of Gorre" in [row["reason"] for row in demo.json("purse brannoc")["rows"]]
    assert "Beacon Hill (held by Dame Tegan)" in demo.play('about "beacon hill"')


def test_badon_is_fought_in_rounds_and_pentecost_with_a_bracket(demo):
    badon = " ".join(demo.play("year 518").split())
    assert "a decisive victory, in 4 rounds" in badon
    assert "Dame Morwen 0 600 defeated Cuthred" in badon
    assert "Sir Brannoc 0 0 defeated Saxon champion; 1 wound (24); dead" in badon
    assert "Dame Tegan 0 600 defeated Saxon champion" in badon
    assert "Champion: Dame Tegan" in demo.play("year 524")


def test_the_recap_lets_the_gamemaster_begin_the_next_evening(demo):
    found = demo.json("recap --gm")
    assert found["title"] == "The trumpeter"
    assert {"due", "secrets", "hidden"} <= {heading["key"] for heading in found["agenda"]}
    assert [(thread["status"], thread["owed"]) for thread in found["threads"]] == [("due", None), ("open", 15 * 240)]


@pytest.mark.parametrize("secret", ["held back the reserve", "Maugan", "the trumpeter does"])
def test_what_is_still_sealed_or_hidden_is_not_shown_or_on_the_site(demo, secret):
    assert secret in " ".join(demo.play("recap --gm").split())
    assert secret not in " ".join((demo.said + demo.play("recap")).split())
    pages = (path for path in (demo.folder / "sample-site").rglob("*") if path.is_file())
    assert [page for page in pages if secret.encode() in page.read_bytes()] == []


def test_the_sample_is_the_same_whatever_the_settings_and_touches_no_other_campaign(first_run, table, monkeypatch):
    settings = {"CHRONICLE_SEED": "other", "CHRONICLE_TABLE_DICE": "1", "CHRONICLE_CAMPAIGN": str(table.path)}
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    Path("errantry.toml").write_text("not = [charts")
    theirs = table.path.read_bytes()

    answer = json.loads(table.play("demo --json"))

    assert entries_of(answer["file"]) == entries_of(first_run.path)
    assert Path(answer["site"], "index.html").is_file()
    assert table.path.read_bytes() == theirs
    assert {name: os.environ[name] for name in settings} == settings
    assert "CHRONICLE_CHARTS" not in os.environ


def test_beside_other_files_it_takes_a_free_name_and_leaves_the_gamemasters_campaign_the_only_one(table):
    Path("sample.demo").write_text("an earlier run")
    Path("sample-2-site").mkdir()

    said = table.play("demo")

    assert Path("sample.demo").read_text() == "an earlier run"
    assert list(Path("sample-2-site").iterdir()) == []
    assert table.json("roster")["title"] == "Test"
    assert all(line.startswith("chronicle -c sample-3.demo ") for line in suggestions(said))
    assert "Brannoc" in table.play(shlex.split(suggestions(said)[0])[1:])
    assert max(map(len, said.splitlines())) <= 80


def test_a_sample_that_is_cut_short_leaves_nothing(folder, monkeypatch):
    def interrupt(*given):
        raise KeyboardInterrupt

    monkeypatch.setattr(sample, "execute", interrupt)

    assert folder.call("demo")[0] != 0
    assert list(folder.folder.iterdir()) == []


def test_it_has_no_place_in_a_script(table):
    Path("script.txt").write_text("demo\n")
    assert "Give it by itself" in table.refused("run script.txt")
