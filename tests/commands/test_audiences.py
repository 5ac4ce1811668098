"""Nothing of the Gamemaster's takes the place of a players' file, or goes to the players in their folder."""

from pathlib import Path

import pytest

from tests.projections.site.reader import all_text, contents


@pytest.fixture
def court(table):
    table.play("knight add Bors", "knight add Foe --npc --set Honor=13", "note Poison --secret")
    return table


@pytest.mark.parametrize("line", ["roster -o a.csv", "ledger foe -o a.csv", "honor bors -o a.csv", "sheet foe -o a.md"])
def test_the_gamemasters_file_never_replaces_the_players(court, line):
    court.play(line)
    before = contents(".")
    assert "the players'" in court.refused(f"{line} --gm")
    assert contents(".") == before


def test_the_gamemasters_sheet_is_replaced_by_either_and_the_answer_says_so(court):
    assert court.play("sheet foe -o a.md --gm") == "Wrote a.md, for you alone.\n"
    assert court.play("sheet foe -o a.md --gm") == "Replaced a.md, for you alone.\n"
    assert court.play("sheet bors -o a.md") == "Replaced a.md, for the players.\n"
    assert [court.json(f"ledger {name} -o a.csv")["replaced"] for name in ("bors", "foe")] == [False, True]


@pytest.mark.parametrize(
    "line",
    [
        "saga all --gm -o site/gm.html",
        "sheet foe --gm -o site/pages/v.md",
        "sheet foe -o site/v.toml",
        "roster --gm -o site/r.csv",
        "export site/all.jsonl",
        "export link/all.jsonl",
        "backup site",
        "backup site/copy.bak",
        "fork site/f.chronicle --year 508",
        "salvage site/s.chronicle",
        "-c site/r.chronicle restore campaign.chronicle",
    ],
)
def test_nothing_of_the_gamemasters_is_written_into_the_players_site(court, line):
    court.play("site site")
    Path("link").symlink_to("site/pages")
    before = contents("site")
    assert "site is the players' site" in court.refused(line)
    assert contents("site") == before


def test_each_site_takes_files_for_its_own_readers(court):
    court.play("site site", "saga bors -o site/bors.md", "sheet foe -o site/foe.md", "roster -o site/r.csv")
    court.play("sheet bors -o bors.toml", "site mine --gm", "export mine/all.jsonl", "site mine --gm")
    Path("bors.toml").rename("site/bors.toml")
    court.play("site site")
    assert "Poison" not in all_text("site")


@pytest.mark.parametrize(
    "line",
    [
        "export out/a.jsonl",
        "backup out/a.bak",
        "backup out/deep",
        "saga bors --gm -o out/a.md",
        "saga bors --gm -o out/a.epub",
        "saga bors --gm -o out/deep/a.html",
        "sheet foe --gm -o out/a.md",
        "sheet foe -o out/a.toml",
    ],
)
def test_the_players_site_is_not_put_in_a_folder_with_a_file_of_the_gamemasters(court, line):
    Path("out/deep").mkdir(parents=True)
    court.play(line)
    assert "has your secrets" in court.refused("site out")
    assert not Path("out/index.html").exists()


def test_the_players_site_is_not_put_around_the_campaign(court):
    assert "campaign.chronicle has your secrets" in court.refused("site .")
    court.play("site one.html", "site . --gm")


@pytest.mark.parametrize("line", ["site a", "saga bors", "sheet bors --markdown", "ledger bors -o a.csv"])
def test_players_are_not_shown_an_earlier_entry_since_it_may_have_been_struck(court, line):
    court.play('glory bors 5 "A slip"', "strike 5 --why Never")
    said = court.refused(f"{line} --entry 5")
    assert "--gm" in said and "--year" in said
    court.play(f"{line} --entry 5 --gm")


@pytest.mark.parametrize("place", ["site", "one.html"])
def test_a_site_is_not_replaced_by_another_campaigns(court, place):
    court.play('-c other.bak init "Kay\'s <Tale> & Co" --year 400', *[f"-c other.bak site {place}"] * 2)
    assert 'is the site of "Kay\'s <Tale> & Co"' in court.refused(f"site {place}")
    court.play("-c other.bak amend 1 --why Better -- init Renamed --year 400", f"-c other.bak site {place}")


def test_the_players_see_no_made_up_number_for_another_games_character(table):
    table.play("elric add Th --npc --pow 18", "runequest add Gen --npc --skill Axe=145 --magic 20 --fame 12")
    assert "POW" not in table.play("sheet th --markdown")
    assert "**POW:** 18" in table.play("sheet th --markdown --gm")
    assert table.play("sheet gen --markdown").endswith("- **Fame:** 12\n")
    assert ",0" not in table.play("roster --csv")
    table.play("site site")
    pages = "".join(path.read_text("utf-8") for path in Path("site/pages").glob("person-*"))
    assert [name for name in ("POW", "Magic", "Will", "Fame") if f"<dt>{name}</dt>" in pages] == ["Fame"]
