"""Sagas as files: the same bytes, no secrets, text that stays text, and nothing written over."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest

FORMATS = ["md", "html", "epub"]
NAME = """Sir <b>Bors</b> & *"Kay's"* | x"""
NOTE = "<script>alert(1)</script> &amp; **bold** | [a](b) \x1b[31m \x07 \uffff ]]>"


def play(table, secret="Swore falsely", cost=3):
    table.play(["knight", "add", NAME, "--gm-note", f"Knows that he {secret}"], 'knight add "Dame Elen"')
    table.play(["scene", NAME, "--place", "<i>Sarum</i>"], ["glory", "all", "100", NOTE])
    table.play(["dishonor", "bors", str(cost), secret, "--secret"], ["glory", "elen", str(cost), secret, "--secret"])
    table.play(["note", secret, "--secret"], "winter close --skip-training", ["knight", "title", "bors", "Lord <of> &"])


def text_of(path):
    if path.endswith("epub"):
        with zipfile.ZipFile(path) as archive:
            return "".join(archive.read(name).decode() for name in archive.namelist())
    return Path(path).read_text("utf-8")


@pytest.mark.parametrize("form", FORMATS)
def test_campaigns_that_differ_only_in_their_secrets_give_the_players_the_same_file(folder, form, monkeypatch):
    for name, secret, cost in ("one", "Swore falsely", 3), ("two", "Poisoned the well at Wylye", 14):
        monkeypatch.setenv("CHRONICLE_CAMPAIGN", f"{name}.chronicle")
        folder.play("init Test --year 508")
        play(folder, secret, cost)
        folder.play(f"saga all --footnotes --appendix -o {name}.{form}", f"saga all --gm -o {name}-gm.{form}")
        assert secret not in text_of(f"{name}.{form}")
        assert "GM only" in text_of(f"{name}-gm.{form}") and f"Knows that he {secret}" in text_of(f"{name}-gm.{form}")
        assert f"sealed in 508: {secret}" in text_of(f"{name}-gm.{form}")
    assert Path(f"one.{form}").read_bytes() == Path(f"two.{form}").read_bytes()


def test_the_same_log_gives_the_same_bytes_in_any_process(table):
    play(table)
    for seed, zone in ("1", "UTC"), ("2", "Asia/Tokyo"):
        lines = [
            f"cli.chronicle.main(['saga', 'all', '-o', '{seed}.{form}'], standalone_mode=False)" for form in FORMATS
        ]
        environment = os.environ | {"PYTHONHASHSEED": seed, "TZ": zone}
        subprocess.run([sys.executable, "-c", "; ".join(["import cli", *lines])], env=environment, check=True)
    assert all(Path(f"1.{form}").read_bytes() == Path(f"2.{form}").read_bytes() for form in FORMATS)


def test_names_and_notes_stay_text_in_markdown(table):
    play(table)
    table.play("saga bors --full --footnotes --appendix -o bors.md")
    for text in text_of("bors.md").rpartition("<!--")[0], table.play("saga bors --full"):
        assert r"Sir \<b\>Bors\</b\> & \*" in text and r"\&amp; \*\*bold\*\* \| \[a\](b)" in text
        assert "<" not in text.replace(r"\<", "") and not {"\x1b", "\x07"} & set(text)


def test_names_and_notes_stay_text_in_html_and_epub(table):
    play(table)
    table.play("saga bors --full --footnotes -o bors.html", "saga bors --full --footnotes -o bors.epub")
    for text in text_of("bors.html"), text_of("bors.epub"):
        assert "&lt;script&gt;alert(1)&lt;/script&gt; &amp;amp; **bold** |" in text
        assert not any(raw in text for raw in ("<script", "<b>Bors", "<i>Sarum", "<of>", "\x1b", "\x07", "\uffff"))
    with zipfile.ZipFile("bors.epub") as archive:
        assert NAME in "".join(ElementTree.fromstring(archive.read("book/title.xhtml")).itertext())


def test_the_page_needs_nothing_else_and_has_the_sheet_and_the_charts(table):
    play(table)
    table.play("saga bors -o bors.html")
    page = text_of("bors.html")
    assert all(part in page for part in ("title-page", "Valorous", "The course of Glory", "The course of Honor"))
    assert not any(part in page for part in ("src=", "<link", "url(", "@import", 'href="http'))


def test_the_epub_passes_epubcheck(table):
    play(table)
    table.play("saga all --gm --footnotes -o all.epub")
    checked = subprocess.run(
        ["java", "-XX:TieredStopAtLevel=1", "-jar", shutil.which("epubcheck"), "--failonwarnings", "all.epub"],
        capture_output=True,
        text=True,
    )
    assert checked.returncode == 0, checked.stdout + checked.stderr


@pytest.mark.parametrize("form", FORMATS)
def test_a_saga_replaces_its_own_file_but_the_gamemasters_never_the_players(table, form):
    table.play('knight add "Sir Bors"', f"saga bors -o bors.{form}", 'glory bors 10 "Slew the boar"')
    table.play(f"saga bors -o bors.{form}")
    assert "players' saga" in table.refused(f"saga bors --gm -o bors.{form}")
    assert "slew the boar" in text_of(f"bors.{form}") and "Gamemaster" not in text_of(f"bors.{form}")


def test_nothing_but_an_untouched_saga_is_written_over(table):
    table.play('knight add "Sir Bors"', "saga bors -o polished.md")
    Path("polished.md").write_bytes(Path("polished.md").read_bytes().replace(b"Sir Bors", b"Good Sir Bors"))
    Path("notes.md").write_text("My own notes")
    Path("copy.html").write_bytes(table.path.read_bytes())
    for name in "polished.md", "notes.md", "copy.html", "campaign.chronicle":
        before = Path(name).read_bytes()
        assert name in table.refused(f"saga bors -o {name}")
        assert Path(name).read_bytes() == before


def test_the_contents_of_a_book_have_each_sagas_chapters(table):
    play(table)
    table.play("saga all -o all.html")
    contents = text_of("all.html").partition("<nav")[2].partition("</nav>")[0]
    assert contents.count("Beginnings") == contents.count("Appendix") == 2
