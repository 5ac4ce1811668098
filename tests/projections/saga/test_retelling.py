"""The table's own words, in place of the program's."""

from contextlib import closing
from pathlib import Path

import pytest

from chronicle.retelling.outdated import warnings
from chronicle.storage.store import Store
from commands.campaign_file import CampaignFile
from commands.definition import Request
from commands.execution import execute, succeeded
from commands.job import Options
from projections.reading import Reading
from projections.saga.books import sagas

CLOSE = "winter close --skip-training --skip-family"


@pytest.fixture
def hunts(table):
    table.play('knight add "Sir Bors" --born 487', 'knight add "Sir Kay"')
    for beast in "boar", "wolf", "bear":
        table.play(f'glory bors 100 "Slew the {beast}"', CLOSE)
    return table


def saga_of(table):
    with closing(Store(table.path)) as store:
        reading = Reading(store, players=True)
        return sagas(reading, [min(reading.state.people)])[0]


def test_it_takes_the_place_of_its_years_in_every_form(hunts):
    hunts.play('retell bors 508-509 "Two winters of *hunting*."', "saga bors -o bors.html", "site site")
    saga = hunts.play("saga bors")
    assert "**508–509.** Two winters of \\*hunting\\*.\n\nIn 510 Sir Bors slew the bear." in saga.replace(
        "0 Bors", "0 Sir Bors"
    )
    assert "boar" not in saga and "wolf" not in saga
    assert "Two winters" in hunts.play("saga bors --to 509") and "Two winters" in Path("bors.html").read_text("utf-8")
    assert any("Two winters of" in page.read_text("utf-8") for page in Path("site").rglob("*.html"))
    assert "Two winters" not in hunts.play("saga kay") + hunts.play("saga bors --brief")


def test_each_paragraph_says_what_to_retell(hunts):
    assert [each.passage for each in saga_of(hunts).paragraphs()] == ["opening", "508", "509", "510", "ending"]
    hunts.play("retell bors 509 --omit", 'retell bors opening "He was born in a ditch."', "retell bors ending --omit")
    saga = saga_of(hunts)
    assert [(each.passage, each.kind) for each in saga.paragraphs()] == [
        *(("opening", "retold"), ("508", "told"), ("509", "omitted"), ("510", "told"), ("ending", "omitted"))
    ]
    assert saga.text_of("510") == "In 510 Bors slew the bear."
    assert "wolf" not in hunts.play("saga bors") and "It is now" not in hunts.play("saga bors")


def test_restoring_striking_and_undoing_give_the_programs_telling_back(hunts):
    before = hunts.play("saga bors")
    for back in "retell bors 509 --restore", "undo", 'strike "A quiet time" --why slip':
        hunts.play(f'retell bors 508-509 "A quiet {"time" if "strike" in back else "spell"}."', back)
        assert hunts.play("saga bors") == before


def test_a_later_one_replaces_an_earlier_but_never_a_part_of_it(hunts):
    hunts.play('retell bors 508-509 "The first."')
    assert "as one passage" in hunts.refused('retell bors 509-510 "The second."')
    hunts.play('retell bors 508-510 "The third."')
    assert "The third." in hunts.play("saga bors") and "The first." not in hunts.play("saga bors")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_paragraphs_come_from_standard_input(hunts, encoding):
    status, _, error = hunts.call("retell bors 509 -", "Siân’s wolf\r\ncame.\r\n\r\nIt went.\r\n".encode(encoding))
    assert status == 0, error
    assert saga_of(hunts).text_of("509") == "509. Siân’s wolf came.\n\nIt went."


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("bors 600 Soon", "cannot be told yet"),
        ("bors 400 Early", "born in 487"),
        ("bors 510-508 Back", "no passage"),
        ("bors 509", "just one"),
        ("bors 509 Both --omit", "just one"),
        ("bors 509 --restore", "Nobody has retold"),
    ],
)
def test_refusals(hunts, line, cause):
    assert cause in hunts.refused(f"retell {line}")


def test_a_players_retelling_has_their_name(hunts):
    with CampaignFile(hunts.path) as file:
        succeeded(
            execute(file, Request("retell", {"knight": "bors", "years": "509", "text": "Mine."}), Options(by="Ann"))
        )
    assert [each.by for each in saga_of(hunts).paragraphs() if each.kind == "retold"] == ["Ann"]


def test_the_gamemaster_is_told_when_a_correction_touches_its_years(hunts):
    hunts.play('retell bors 509 "A great hunt."', 'glory kay 5 "Late" --year 509', 'strike "the boar" --why slip')
    assert "out of date" not in hunts.play("saga bors --gm")
    assert "out of date" in " ".join(hunts.play('strike "the wolf" --why slip').split())
    assert "The retelling of 509 may be out of date" in hunts.play("saga bors --gm")
    assert "out of date" not in hunts.play("saga bors")
    with closing(Store(hunts.path)) as store:
        today = Reading(store).latest
        assert [len(warnings(store, today, [store.entry(store.head - back)])) for back in (0, 1)] == [1, 0]
    hunts.play('amend "A great hunt" --why mended -- retell bors 509 "No hunt."')
    assert "No hunt." in hunts.play("saga bors --gm") and "out of date" not in hunts.play("saga bors --gm")


def test_the_brief_is_written_as_text_and_over_nothing(hunts):
    hunts.play("saga bors --brief -o bors.txt")
    assert "509\n  - In 509 Bors slew the wolf." in Path("bors.txt").read_text("utf-8")
    assert "bors.txt" in hunts.refused("saga bors --brief -o bors.txt")
    assert "by itself" in hunts.refused("saga bors --brief --gm")


def test_what_is_played_after_a_retelling_of_this_year_is_told_after_it(hunts):
    hunts.play("scene Ford", 'glory bors 50 "Held the ford"', 'retell bors 510-511 "Wet years."')
    ford = hunts.json("ledger bors")["rows"][-1]["entry"]
    hunts.play('glory bors 500 "Slew the dragon"', f'amend {ford} --why More -- glory bors 60 "Held the ford"')
    text = saga_of(hunts).text_of("510-511")
    assert "Wet years." in text and "slew the dragon" in text and "held the ford" not in text
