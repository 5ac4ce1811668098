"""A Gamemaster's own charts."""

from pathlib import Path

import pytest

from chronicle.errantry.cards import read_hand
from chronicle.errantry.charts import OURS
from chronicle.errantry.dealing import Wish, deal
from chronicle.errantry.proofing import read_charts
from chronicle.refusal import Refusal

TEXT = OURS.read_text("utf-8")
ENCOUNTER = "errantry encounter --type knight --subtype errant --cards KH,7S,10D"


@pytest.mark.parametrize(
    ("sound", "slip", "cause"),
    [
        ('name = "Castellan"', "name = “Castellan”", "straight quotation marks"),
        ('name = "Castellan"', 'name = "Knight Errant"', "(type Knight, subtype Knight Errant, name): an earlier"),
        ("weight = 16", "wieght = 16", "(type Lady, wieght): there is no such setting here. Did you mean weight?"),
        ("weight = 16", "weight = -1", "it must be 0 or more"),
        ("weight = 16", 'weight = "often"', "it needs a whole number"),
        ('where = ["town"]', 'where = ["city"]', "subtype Bishop, where, entry 1): it cannot be 'city'. Choose from"),
        ('"The Quiet", "The Vision"', '"The Quite", "The Vision"', 'Hermit, keys): there is no Key called "The Quite"'),
        ('"The Quiet", "The Vision"', '"The Vision"', "it needs exactly 3 entries"),
        ('"Hawking", "Herb Lore"', '"Hawking"', "(type Lady, abilities, clubs): it needs exactly 4 entries"),
        ('suits = ["SCH", "CCH"]', 'suits = ["SCX"]', '"SCX" is not three of the letters'),
        ('suits = ["SCH", "CCH"]', 'suits = ["CCC"]', "and no Secret"),
        ('names = "goodwives"', 'names = "wives"', 'no list of names called "wives". Did you mean goodwives'),
        ('crosstype = "Troubadour"', 'crosstype = "Herald"', 'no other type with a sheet called "Herald"'),
        ('"The Quiet" = "Wants', '"The Quiet" = 3 # ', "(keys, The Quiet): it needs text in quotation marks"),
        ('always = ["Music"]', 'always = ["React"]', "everyone has React from a pool"),
    ],
)
def test_a_fault_is_refused_with_its_line_and_place(sound, slip, cause):
    line = TEXT[: TEXT.index(sound)].count("\n") + 1
    with pytest.raises(Refusal) as refused:
        read_charts(TEXT.replace(sound, slip, 1), "mine.toml")
    assert str(refused.value).startswith(f"mine.toml, line {line}")
    assert cause in str(refused.value)


def test_whichever_setting_is_left_out_the_charts_are_refused_or_still_serve():
    # The first type and the last are enough, and are quick to read.
    types = TEXT.split("\n[[type]]\n")
    knight = types[1].partition('[[type.subtype]]\nname = "Keeper')[0].replace("crosstypes =", "# =")
    lines = "\n[[type]]\n".join([types[0], knight, types[-1]]).splitlines()
    outcomes = set()
    for gone in range(lines.index("[[type]]"), len(lines)):
        try:
            charts = read_charts("\n".join(lines[:gone] + lines[gone + 1 :]), "mine.toml")
        except Refusal as refusal:
            outcomes.add("refused")
            assert str(refusal).startswith("mine.toml, line ")
        else:
            outcomes.add("served")
            for kind in charts.type:
                assert deal(charts, read_hand("KH,2H,3H"), Wish(kind.name))[0].type == kind.name
    assert outcomes == {"refused", "served"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_charts_as_windows_saves_them_and_people_type_them_read_the_same(folder, encoding):
    typed = TEXT.replace('"Nobility"', '"nobility"').replace("weight = 16", 'weight\u00a0= "16"')
    Path("mine.toml").write_text(typed.replace('"SDH"', '"sdh"'), encoding, newline="\r\n")
    assert folder.json(f"{ENCOUNTER} --charts mine.toml") == folder.json(ENCOUNTER)


def test_a_copy_in_the_folder_takes_the_place_of_ours_and_is_never_written_over(folder, monkeypatch):
    folder.play("errantry charts -o errantry.toml")
    assert Path("errantry.toml").read_text("utf-8") == TEXT == folder.play("errantry charts")
    Path("errantry.toml").write_text(TEXT.replace('"Defiance"', '"Bluster"'), "utf-8")
    assert folder.json(ENCOUNTER)["abilities"]["Bluster"] == 3
    assert "From the charts in errantry.toml" in folder.play(ENCOUNTER)
    assert "exists already" in folder.call("errantry charts -o errantry.toml")[2]
    assert "is sound" in folder.play("errantry charts --check errantry.toml")
    monkeypatch.setenv("CHRONICLE_CHARTS", str(OURS))
    assert folder.json(ENCOUNTER)["abilities"]["Defiance"] == 3


@pytest.mark.parametrize(
    ("content", "cause"),
    [("", "has no charts"), ("#" * (2**20 + 1), "larger than the limit"), ("a = " + "[" * 5000, "not TOML")],
    ids=["empty", "huge", "nested"],
)
def test_a_file_that_is_not_charts_is_refused(table, content, cause):
    Path("errantry.toml").write_text(content)
    assert cause in table.refused(f"{ENCOUNTER} --record")
