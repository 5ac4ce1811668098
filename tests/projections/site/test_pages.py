"""What the pages say."""

import json
import os
import re
import subprocess
import sys
from html import unescape
from pathlib import Path
from xml.etree import ElementTree

import pytest

from chronicle.engine.state import Campaign
from chronicle.pendragon.person import Person
from chronicle.storage.store import Store
from projections.reading import Reading
from projections.render.charts import Band, Point, Series, line_chart
from projections.site import survey
from projections.site.page_data import families
from projections.views.sheet import sheet_of
from tests.projections.site.reader import all_text, broken_links, contents, text
from tests.simulation import simulate

BORS = "site/pages/person-20.html"


def frames(path):
    """The sheet's cells in each frame of its slider: text, link and mark, by name."""
    page = Path(path).read_text("utf-8")
    data = json.loads(unescape(page.partition('data-sheet="')[2].partition('"')[0]))
    cells = {int(part.partition('"')[0]): part for part in page.split('data-cell="')[1:]}
    names = [
        unescape(re.sub("<[^>]*>", "", cells[n].partition("<dt>")[2].partition("</dt>")[0])) for n in sorted(cells)
    ]

    def shown(showings, frame):
        since, value, href, mark, *_ = [showing for showing in showings if showing[0] <= frame][-1]
        return value, href, mark if since == frame else ""

    return {
        label: {name: shown(showings, frame) for name, showings in zip(names, data["cells"], strict=True)}
        for frame, label in enumerate(data["frames"])
    }


def test_a_campaign_with_nobody_in_it_has_a_site(table):
    table.play("site site", "site one.html")
    assert "No knight has joined yet" in text("site/index.html")
    assert "Nothing changes" not in text("site/pages/year-508.html")
    assert broken_links("site") == broken_links("one.html") == []


def test_the_first_page_has_the_roster_the_chart_and_the_years(table):
    table.play('knight add "Sir Bors" --glory 1200', 'scene "The ford"', 'glory bors 50 "Held the ford"')
    table.play('knight add "Dame Elen"', 'knight die elen "Drowned"', "site site")
    said = text("site/index.html")
    assert "Sir Bors Unproven · aged 21 1,250 15" in said
    assert "1 who rides no more" in said
    assert "The ford Sir Bors and Dame Elen join the chronicle #2 Sir Bors — Held the ford (50 Glory) #4" in said
    assert "Dame Elen dies — Drowned #6" in said
    assert "Sir Bors, 508: 1,250" in said  # a point of the chart


def test_a_year_has_its_scenes_and_each_knights_winter_step_by_step(table):
    table.play('knight add "Sir Bors"', 'knight add "Sir Kay"', 'scene "The ford" --place Avon')
    table.play("roll bors sword --check --dice 3", "winter experience bors --dice 20", "winter train kay just")
    table.play("winter train bors modest", "winter close", "site site")
    said = text("site/pages/year-508.html")
    assert "The ford Avon #5 Sir Bors rolls Sword 6: 3, success Sword checked" in said
    assert "Sir Bors #6 Experience Sword 6: 20, a gain Sword +1 by experience: 6 → 7 #8 Training Modest +1" in said
    assert "Sir Kay #7 Training Just +1" in said


def test_the_sheet_has_a_frame_a_year_that_marks_and_links_what_changed(table):
    table.play('knight add "Sir Bors"', "set bors sword 12", "winter close --skip-training")
    table.play('passion bors "Hate (Saxons)" 9', 'dishonor bors 2 "Lied"', "site site")
    joining, first, second = frames(BORS).values()
    assert joining["Sword"] == ("6", "year-508.html#e2", "")
    assert first["Sword"] == ("12", "year-508.html#e3", "+6")
    assert second["Sword"] == ("12", "year-508.html#e3", "")
    assert (first["Hate (Saxons)"][0], second["Hate (Saxons)"][::2]) == ("–", ("9", "new"))
    assert second["Honor"][::2] == ("13", "−2")


def test_a_skill_may_share_its_name_with_a_particular(table):
    table.play('knight add "Sir Bors" --set Rank=7 --glory 3000 --force', "site site")
    assert "Glory 3,000 Veteran" in text(BORS)
    assert "Rank 7" in text(BORS)


def test_afflictions_and_disgrace_run_along_the_charts(table):
    table.play(
        'knight add "Sir Bors" --glory 9', "afflict bors melancholy --dice 3", "pass 2 weeks", 'dishonor bors 11 "Fled"'
    )
    table.play("site site")
    assert text(BORS).count("Melancholy, 508 ") == text(BORS).count("Cast out, 508 onward") == 4
    assert "508 Fled cast out #5 −11 4" in text(BORS)


def test_a_renamed_knight_bears_the_name_of_the_day(table):
    table.play('knight add "Squire Tom"', 'glory tom 5 "Fetched water"', 'knight rename tom "Sir Thomas"')
    table.play('glory thomas 5 "Rode out"', "site site")
    said = text("site/pages/year-508.html")
    assert "Squire Tom — Fetched water" in said
    assert "Sir Thomas — Rode out" in said


def test_a_name_in_a_note_links_to_its_bearer(table):
    table.play('knight add "Sir Bors"', 'note "They sent for Sir Bors, and not Sir Borsley or Hob"')
    table.play("knight add Hob --npc", "site site")
    assert 'for <a href="person-20.html">Sir Bors</a>, and not Sir Borsley or Hob' in all_text("site")


def test_a_house_has_one_tree_with_those_who_married_into_it(table):
    table.play('knight add "Sir Bors"', 'knight marry bors "Lady Ann"', 'knight heir bors "Elyan" --born 490')
    table.play("site site")
    said = text("site/pages/families.html")
    assert said.count("The House of") == 1
    assert all(name in said for name in ("The House of Sir Bors", "m. Lady Ann", "Elyan born 490"))


def test_a_crowded_year_runs_over_several_pages(table, monkeypatch):
    monkeypatch.setattr(survey, "FULL_PAGE", 3)
    monkeypatch.setattr(survey, "OVERFULL_PAGE", 5)
    table.play('knight add "Sir Bors"', "scene Morning", "scene Noon", *(f'glory bors 5 "Deed {n}"' for n in range(6)))
    table.play("site site")
    assert "Noon" in text("site/pages/year-508-2.html")
    assert "Noon, continued #9 Sir Bors — Deed 4" in text("site/pages/year-508-3.html")
    assert broken_links("site") == []


def test_year_and_entry_stop_the_site_there(table):
    table.play('knight add "Sir Bors"', 'glory bors 5 "Early"', 'glory bors 5 "Middling"')
    table.play("winter close --skip-training", 'glory bors 5 "Belated"', "site a --year 508", "site b --entry 3 --gm")
    assert ("Middling" in all_text("a"), "Belated" in all_text("a")) == (True, False)
    assert ("Early" in all_text("b"), "Middling" in all_text("b")) == (True, False)
    assert list(frames("a/pages/person-20.html"))[-1] == "At the end of 508"


def test_the_same_log_gives_the_same_bytes_in_any_process(folder):
    simulate(folder.path, seed=5, years=3, entries_per_year=60)
    for seed in "12":
        program = [sys.executable, "-c", "import cli; cli.main()", "site", seed]
        subprocess.run(program, check=True, capture_output=True, env=os.environ | {"PYTHONHASHSEED": seed})
    assert contents("1") == contents("2")


@pytest.mark.parametrize("seed", [1, 2])
def test_in_any_campaign_links_lead_somewhere_and_sheets_agree_with_the_years(folder, seed):
    simulate(folder.path, seed=seed, years=6, entries_per_year=70, corrections_per_year=2)
    folder.play("site site", "site gm.html --gm")
    assert broken_links("site") == broken_links("gm.html") == []
    compared = 0
    for path in sorted(Path("site/pages").glob("person-*.html")):
        name = unescape(path.read_text("utf-8").partition("<h1>")[2].partition("</h1>")[0])
        for label, cells in list(frames(path).items())[1::2] if "data-sheet" in path.read_text("utf-8") else []:
            if label.startswith("At the end of") and "Glory" in cells:
                sheet = folder.sheet(name, f"--year {label[-3:]}")
                numbers = sheet["traits"] | sheet["passions"] | sheet["skills"] | {"Glory": sheet["glory"]}
                shown = {stat: sum(map(int, cells[stat][0].replace(",", "").split("+"))) for stat in numbers}
                assert shown == numbers
                compared += 1
    assert compared > 5


def test_a_chart_is_well_formed_whatever_its_words():
    svg = line_chart(
        'a < "b"',
        [Series("<&>", [Point(508, 0), Point(510.5, 1250, "</svg>", "x?a&b")]), Series("none", [])],
        [Band("M&M", 509, 509)],
        mark=(5, "<"),
    )
    assert {"<&>", "</svg>", "M&M", "· · · · <"} <= set(ElementTree.fromstring(svg).itertext())
    assert line_chart("Nothing", [Series("none", [])]) == ""


def test_characters_of_the_other_games_have_pages_and_the_gamemasters_keep_their_numbers(program_dice, table):
    table.play(
        'knight add "Sir Bors"',
        "elric add Sickboy --pow 12 --trait Merciful=6 --trait Prudent=4",
        "elric add Theleb --pow 23 --trait Venomous=6 --npc",
        "runequest add Gluk --skill Sword=145",
        "runequest add General --skill Scimitar=200 --npc",
        "elric oppose sickboy prudent merciful --dice 60",
        "runequest duel general gluk --winner-used scimitar --loser-used sword",
        'errantry encounter --type knight --cards KH,7S,10D --name "Sir Maugrin" --record --met bors',
        "site site",
        "site gm --gm",
    )
    assert frames("site/pages/person-30.html")["In 508, so far"]["Merciful"] == ("6", "year-508.html#e3", "")
    assert all(name in text("site/index.html") for name in ("Sickboy Elric", "Gluk RuneQuest", "Sir Maugrin"))
    assert "Brave" not in text("site/pages/person-60.html")
    for word in "Venomous", "Scimitar", "KH, 7S":
        assert (word in all_text("site"), word in all_text("gm")) == (False, True), word
    assert broken_links("site") == broken_links("gm") == []


def test_a_prologue_stands_in_the_ledger_under_its_own_years(table):
    table.play('knight add "Sir Bors" --glory 100', 'glory bors 300 "Squired at Lindsey" --year 503', "site site")
    assert "503 Squired at Lindsey +300 300" in text(BORS)
    assert broken_links("site") == []


def test_of_many_knights_those_in_play_come_first_each_in_a_colour_of_their_own(table):
    names = [f"Sir {letter * 3}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXY"]
    playing = names[::8]
    table.play(*(f'knight add "{name}" --glory 1000' for name in names))
    table.play(*(f'knight retire "{name}" Old' for name in names if name not in playing), "site site")
    legend = re.findall(
        r'<li class="(hue\d) dash\d">.*?Show ([^"]*)"( checked)?', Path("site/index.html").read_text("utf-8")
    )
    assert [name for _, name, shown in legend if shown] == [name for _, name, _ in legend[:4]] == playing
    assert len({hue for hue, _, _ in legend[:4]}) == 4


def test_a_death_in_the_winter_is_set_as_a_death(table):
    table.play(
        'knight add "Sir Bors" --born 440 --set CON=1 --force', "winter aging bors --dice 1,1,4,4,4,4,6", "site site"
    )
    assert re.search(
        r'class="entry death">.*?<p>[^\n]*is dead', Path("site/pages/year-508.html").read_text("utf-8"), re.DOTALL
    )


def test_the_sheet_has_every_fact_of_the_model_in_every_year(folder):
    simulate(folder.path, seed=4, years=3, entries_per_year=60)
    folder.play("site site --gm")
    store = Store(folder.path)
    for year in 485, 486, None:
        campaign = Reading(store, year).state
        for who in campaign.company():
            shown = frames(f"site/pages/person-{who}.html")
            cells = shown[f"At the end of {year}"] if year else list(shown.values())[-1]
            facts = [fact for section in sheet_of(campaign, campaign.people[who]).sections for fact in section.facts]
            assert {fact.name for fact in facts} == {name for name, cell in cells.items() if cell[0] != "–"}
            assert all(cells[fact.name][0] == fact.text for fact in facts if isinstance(fact.value, int))
    store.close()


def household(couples):
    """A campaign of `(father, mother, children)`, each a number."""
    campaign = Campaign()
    for father, mother, children in couples:
        for who in father, mother, *children:
            campaign.people.setdefault(who, Person(id=who, name=f"P{who}", joined=0, entry=0))
        for parent, other in (father, mother), (mother, father):
            campaign.people[parent].kin.spouses.append(other)
            campaign.people[parent].kin.children += children
        for child in children:
            campaign.people[child].kin.parents += [father, mother]
    return campaign


def boxes(branch):
    return [branch.person.id, *(who for union in branch.unions for child in union.children for who in boxes(child))]


@pytest.mark.parametrize(
    "couples",
    [
        [(n, 5000 + n, [n + 1]) for n in range(1, 1500)],
        [(2 * n + 1, 2 * n + 2, [2 * n + 3, 2 * n + 4]) for n in range(300)],
        [(4 * n + 1 + k, 4 * n + 3 + k, [4 * n + 5 + 2 * k, 4 * n + 6 + 2 * k]) for n in range(200) for k in (0, 1)],
    ],
    ids=["one long line", "brothers and sisters", "cousins"],
)
def test_a_long_or_tangled_family_is_drawn_whole_in_boxes_that_grow_with_its_size(couples):
    campaign = household(couples)
    drawn = [who for house in families.houses(campaign) for who in boxes(house.root)]
    assert set(drawn) >= {child for _, _, children in couples for child in children}
    assert len(drawn) < 3 * len(campaign.people)


def test_the_saga_is_as_the_table_retold_it(table):
    table.play(
        'knight add "Sir Bors"', 'glory bors 50 "Held the ford"', 'retell bors 508 "He held it <b>alone."', "site site"
    )
    assert "He held it <b>alone." in text(BORS)


def test_a_child_of_the_winter_is_born_between_its_two_years(table):
    table.play(
        'knight add "Sir Bors"',
        'knight marry bors "Lady Ann"',
        "winter train bors --skip",
        "winter family bors --dice 5 --name Elyan",
        "site site",
    )
    assert "In the Winter of 508–509, Elyan is born" in text("site/index.html")


def test_a_battle_that_runs_through_several_scenes_is_summed_up_once(table):
    table.play("knight add Bors", "foe add Saxon --skill 10 --damage 1d6", "battle begin Badon")
    table.play("battle round sword saxon --dice 19/19", "scene Noon", "battle round sword saxon --dice 19/19")
    table.play("battle end victory", "site site")
    said = text("site/pages/year-508.html")
    assert (said.count("A victory"), "Round 1" in said, "Round 2" in said, "goes on" in said) == (1, True, True, False)
