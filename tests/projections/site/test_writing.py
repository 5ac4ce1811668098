"""A site replaces its own files, and touches no others."""

import shutil
from pathlib import Path

import pytest

from tests.projections.site.reader import all_text, contents


@pytest.fixture
def bors(table):
    table.play('knight add "Sir Bors"', 'note "Poison" --secret')
    return table


def test_writing_again_removes_what_no_longer_belongs_and_nothing_else(bors):
    bors.play('knight add "Sir Kay"', "site site")
    shutil.copy("site/pages/person-40.html", "site/pages/kay-to-keep.html")
    for name in "site/map.png", "site/pages/year-400.html":
        Path(name).write_text("mine")
    bors.play("undo")
    answer = bors.json("site site")
    assert answer["removed"] == [str(Path("site/pages/person-40.html"))]
    mine = {"map.png", "pages/year-400.html", "pages/kay-to-keep.html"}
    assert set(contents("site")) == mine | {Path(name).relative_to("site").as_posix() for name in answer["files"]}
    assert "Sir Kay" not in Path("site/index.html").read_text("utf-8")


@pytest.mark.parametrize("name", ["index.html", "pages/year-508.html", "pages/site.css", "pages"])
def test_a_strangers_file_in_the_way_stops_the_whole_write(bors, name):
    path = Path("site", name)
    path.parent.mkdir(parents=True)
    path.write_text("mine")
    assert str(path) in bors.refused("site site")
    assert contents("site") == {name: b"mine"}


def test_a_link_is_not_written_through(bors):
    bors.play("site other")
    bors.play("site site")
    Path("site/index.html").unlink()
    Path("site/index.html").symlink_to("../other/index.html")
    assert "is a link" in bors.refused("site site")


def test_one_page_replaces_only_an_earlier_one(bors):
    bors.play("site one.html", 'glory bors 5 "Rode out"', "site one.html", "site site")
    assert "Rode out" in Path("one.html").read_text("utf-8")
    Path("mine.html").write_text("mine")
    assert "exists already" in bors.refused("site mine.html")
    assert "exists already" in bors.refused("site site/index.html")


@pytest.mark.parametrize("target", ["site", "one.html", "site/gm.html", "site/pages/gm"])
def test_the_gamemasters_site_never_goes_over_or_into_the_players(bors, target):
    bors.play("site site", "site one.html")
    before = contents(".")
    assert "is the players' site" in bors.refused(f"site {target} --gm")
    assert contents(".") == before


def test_the_players_site_leaves_nothing_of_the_gamemasters_that_it_replaces(bors):
    bors.play("site site --gm", "site site --gm", "site fresh")
    assert "Poison" in all_text("site")
    bors.play("site site")
    assert contents("site") == contents("fresh")


@pytest.mark.parametrize("target", ["site/gm.html", "site/deep/gm"])
def test_the_players_site_is_not_put_in_a_folder_that_holds_the_gamemasters(bors, target):
    Path("site").mkdir()
    bors.play(f"site {target} --gm")
    assert "has your secrets" in bors.refused("site site")


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("campaign.chronicle", "is a file"),
        ("saga.epub", "cannot be a .epub file"),
        ("nowhere/one.html", "there is no folder"),
        ("campaign.chronicle/site", "cannot be written"),
        ("site --year 400", "has no year 400"),
        ("''", "Give a folder's name"),
    ],
)
def test_a_bad_place_is_refused_with_its_cause(bors, target, cause):
    before = contents(".")
    assert cause in bors.refused(f"site {target}")
    assert contents(".") == before
