"""What is in doubt is asked, or refused with a true way on; a review shows it all; and answers are remembered."""

from pathlib import Path

import pytest

from commands.answers import Recorded
from commands.campaign_file import CampaignFile
from commands.definition import Request
from commands.execution import Question, execute
from commands.imports.review import import_request, review_of
from commands.imports.uploads import Upload
from commands.job import Options
from tests.chronicle.importers.files import answered, flat, questions, saved, xlsx

UNSURE = "Sir Aled\nSword 15\n\nMair\nStewardship 16\n"
ROWS = "Knight,Year,Glory,Deed\n"


def names(table):
    return sorted(row["name"] for row in table.json("roster")["knights"])


def answer_to(review, topic, about, choice):
    parts = [part for file in review.files for part in (file, *file.people, *file.rows)]
    (key,) = (q.key for part in parts for q in part.questions if q.topic == topic and about in q.question)
    return {key: choice}


def test_a_doubt_about_who_someone_is_is_refused_with_its_line_and_either_answer_is_a_way_on(table):
    assert 'line 4: Is "Mair" the name of someone' in table.refused(f"import {saved(UNSURE)}")
    answered(table, "import file.txt", "heading", "public")
    assert table.sheet("aled")["skills"] == {"Sword": 15, "Stewardship": 16}
    table.play("undo")
    answered(table, "import file.txt", "person")
    assert (table.sheet("aled")["skills"], table.sheet("mair")["skills"]) == ({"Sword": 15}, {"Stewardship": 16})


def test_a_terminal_asks_the_same_questions_one_by_one(table):
    request = Request("import", {"file": (saved(UNSURE + "She is vain (Proud 17), they say.\n"),)})
    asked, options = [], Options(can_ask=True)
    with CampaignFile(table.path) as file:
        while isinstance(outcome := execute(file, request, options), Question):
            asked.append(outcome.lead[0])
            options = outcome.answered("1" if "Mair" in asked[-1] else "take")
    assert (isinstance(outcome, Recorded), len(asked), table.sheet("mair")["traits"]["Proud"]) == (True, 2, 17)


def test_many_small_doubts_are_gone_through_only_if_you_wish(table):
    prose = "".join(f"He is vain ({trait} 17), they say.\n" for trait in ("Proud", "Just", "Lazy", "Cruel"))
    request = Request("import", {"file": (saved(f"Sir Aled\nSword 15\n{prose}"),)})
    with CampaignFile(table.path) as file:
        question = execute(file, request, Options(can_ask=True))
        assert question.lead[0].startswith("4 more things are in some doubt")
        assert isinstance(execute(file, request, question.answered("no")), Recorded)
    assert table.sheet("aled")["traits"]["Proud"] == 10


def test_a_grown_file_needs_no_answer_or_option_again(table):
    table.play('knight add "Sir Aled"', ["import", saved(f"{ROWS}Red Al,508,10,A"), "--as", "Red Al=aled"])
    answered(table, "import " + saved(f"{ROWS}Red Al,508,10,A\nGone,508,1,B"), "leave")
    table.play(["import", saved(f"{ROWS}Red Al,508,10,A\nGone,508,1,B\nGone,508,2,C\nRed Al,508,5,D")])
    table.play(["import", saved("Year,Aled\n507,100", "grid.csv"), "--awards"])
    table.play(["import", saved("Year,Aled\n507,100\n506,30", "grid.csv")])
    assert table.sheet("aled")["glory"] == 145


def test_a_review_has_each_person_and_row_beside_its_lines_and_records_nothing(table):
    uploads = [Upload("glory.csv", f"{ROWS}Aled,508,40,Hunt".encode()), Upload("", UNSURE.encode())]
    before = table.path.read_bytes()
    with CampaignFile(table.path) as file:
        review = review_of(file, [*uploads, Upload("map.pdf", b"%PDF")])
    record, pasted, unreadable = review.files
    assert (review.ready, [each.where for each in review.unanswered]) == (False, ["line 4"])
    assert [(row.glory, row.outcome, row.lines[0].text) for row in record.rows] == [(40, "new", "Aled,508,40,Hunt")]
    assert [[line.text for line in one.lines] for one in pasted.people] == [
        ["Sir Aled", "Sword 15"],
        ["Mair", "Stewardship 16"],
    ]
    assert "a PDF" in unreadable.problems[0].text
    assert table.path.read_bytes() == before


def test_a_reviews_answers_are_taken_as_one_import(table):
    uploads = [
        Upload("a.txt", f"{UNSURE}\nSir Cai\nBow 9\nHis Orate is 12.\n\nRed Knight Of Ebble: Lance 14".encode()),
        Upload("b.csv", b"Wer;Jahr;Ruhm;Tat\nAled;508;40;Spied\nAled;508;7;Sang"),
    ]
    with CampaignFile(table.path) as file:
        review = review_of(file, uploads)
        answers = answer_to(review, "split", "Mair", "person") | answer_to(review, "split", "Red Knight", "person")
        answers |= answer_to(review, "value", "Orate", "take")
        for heading, part in {"Wer": "knight", "Jahr": "year", "Ruhm": "glory", "Tat": "deed"}.items():
            answers |= answer_to(review, "column", heading, part)
        review = review_of(file, uploads, answers)
        join = next(q for q in review.files[0].people[-1].questions if q.topic == "join")
        answers[join.key] = next(choice for choice, meaning in join.choices.items() if "Sir Cai" in meaning)
        answers |= answer_to(review, "player", "Mair", "gm") | answer_to(review, "secret", "Spied", "secret")
        assert review_of(file, uploads, answers).ready
        assert isinstance(execute(file, import_request(uploads, answers), Options()), Recorded)
        assert review_of(file, uploads).entries == 0
    assert (names(table), table.sheet("mair")["npc"]) == (["Mair", "Sir Aled", "Sir Cai"], True)
    assert (table.sheet("cai")["skills"], table.sheet("aled")["glory"]) == ({"Bow": 9, "Orate": 12, "Lance": 14}, 7)
    table.play("undo")
    assert names(table) == []


def test_one_bad_file_keeps_the_others_out(table):
    assert "b.txt cannot be used" in table.refused(["import", saved("Sir A\nBow 9"), saved("Sir B\nBow 900", "b.txt")])


def test_an_answer_that_is_no_choice_is_refused(table):
    key = questions(table, f"import {saved(UNSURE)}")[0]["key"]
    assert "is no answer" in flat(table.refused(f"import file.txt --answer {key}=maybe"))


def test_namesakes_of_two_generations_are_two_people_and_each_has_the_deeds_of_their_time(table):
    table.play(["import", saved("Name,Born,Died\nSir Aled,450,490\nSir Aled,483,")])
    table.play(["import", saved(f"{ROWS}Aled,480,70,Old\nAled,505,9,New", "rows.csv")])
    assert [table.sheet(f"aled#{number}")["glory"] for number in (1, 2)] == [70, 9]
    table.play(["import", saved("Sir Aled\nBorn 483\nSword 12", "sheet.txt")])
    assert table.sheet("aled#2")["skills"] == {"Sword": 12}


def test_a_row_that_could_be_either_namesakes_is_a_question(table):
    table.play('knight add "Sir Aled" --born 460', 'knight add "Sir Aled" --born 483')
    assert "Several people are called" in flat(table.refused(["import", saved(f"{ROWS}Aled,508,9,Sang")]))
    answered(table, "import file.txt", "30")
    assert table.sheet("aled#2")["glory"] == 9


@pytest.mark.parametrize(("answer", "count"), [("20", 1), ("other", 2)])
def test_a_name_with_a_byname_may_be_someone_who_is_there(table, answer, count):
    table.play(["import", saved("Name,Glory\nSir Aled,900")])
    answered(table, "import " + saved("Sir Aled the Red\nSword 9"), answer)
    table.play(["import", saved("Sir Aled the Red\nSword 9\nBow 3\n\nSir Cai\nBow 2")])
    assert len(names(table)) == count + 1


def test_the_start_of_a_name_given_as_an_option_makes_no_second_knight(table):
    table.play(["import", saved("Name,Glory\nSir Aled of Ebble,900")])
    table.play(f"import {saved('Sword 9')} --knight aled")
    assert (names(table), table.sheet("aled")["skills"]) == (["Sir Aled of Ebble"], {"Sword": 9})


def test_a_title_or_a_role_gives_a_station(table):
    roster = "Name,Role\nQueen Mair,\nEarl Bryn,Knight\nOsk,Parish priest\nWat,Squire to Earl Bryn\nCai,King's champion"
    table.play(["import", saved(roster), "--npc"])
    stations = [table.sheet(name)["station"] for name in ("mair", "bryn", "osk", "wat", "cai")]
    assert stations == ["king", "count", "cleric", "squire", "knight"]


def test_a_struck_row_does_not_come_back_in_a_fork(table):
    table.play('knight add "Sir Aled"', ["import", saved(f"{ROWS}Aled,508,9,A\nAled,508,5,B")], "strike 3 --why slip")
    table.play("fork b.db --year 508")
    assert table.json("-c b.db import file.txt")["added"] == 0


def test_a_first_name_in_one_table_may_be_the_knight_of_another(table):
    said = table.refused(["import", saved("Name,Born\nSir Cai of Ebble,488\n\nName,Glory\nCai,900")])
    assert "Is Cai someone who came before?" in " ".join(said.split())


def test_one_of_the_gamemasters_people_with_no_title_and_no_glory_is_no_knight(table):
    table.play(["import", saved("Name,Who,Glory\nHob,Miller,\nYgraine,Duchess,3000\nBrastias,Guard,7200"), "--npc"])
    assert [table.sheet(name)["station"] for name in ("hob", "ygraine", "brastias")] == ["commoner", "duke", "knight"]


@pytest.mark.parametrize(
    ("name", "content", "is_the_gamemasters"),
    [
        ("my-NPCs.txt", "Sir Tor\nSword 18", True),
        ("prep.txt", "Villains\n\nSir Tor\nSword 18", True),
        ("list.xlsx", xlsx(NPCs=[["Name", "Glory", "Sword"], ["Sir Tor", 900, 18]]), True),
        ("prep.txt", "Sir Tor\nSword 18\n\nDuke Bryn\nSword 9\n\nSir Ulf (secret)\nSword 9", True),
        ("party.txt", "Sir Tor\nSword 18\n\nSir Ulf (secret)\nSword 9", False),
        ("pcs-and-npcs.txt", "Sir Tor\nSword 18", False),
    ],
)
def test_a_list_of_the_gamemasters_people_does_not_pass_for_the_players(table, name, content, is_the_gamemasters):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    table.play(["import", name])
    assert table.sheet("tor")["npc"] == is_the_gamemasters
