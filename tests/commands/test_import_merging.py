"""Where a file meets what the chronicle has already, and what a review prints."""

import pytest

from tests.chronicle.importers.files import answered, flat, saved, xlsx

ALED = "Sir Aled\nGlory 1000, born 483\nSword 15\n"
HEAD = "Knight,Year,Glory,Deed,Honor lost,Secret\n"
SEALED = "kept from the players"


@pytest.fixture
def aled(table):
    table.play(["import", saved(ALED, "aled.txt")])
    return table


def taken(table, content, *options):
    return flat(table.play(["import", saved(content), *options]))


def test_a_review_prints_each_person_row_and_choice(table):
    saved("Sir Aled\nPagan\nSword 15\nChaste 12 / Lustful 3\n\nMair\nOrate 16\n\nSecret: Sir Tor\nSword 12", "a.txt")
    saved(xlsx(Glory=[HEAD.split(","), ["Aled", 508, 25, "Ford"], ["Aled", 508, None, "Fled", 2, "yes"]]), "b.xlsx")
    said = flat(table.play("import a.txt b.xlsx --review"))
    assert said.startswith("a.txt cannot be used as it is: line 4: Chaste 12 and Lustful 3 do not sum to 20")
    assert "Sir Aled: new Faith Pagan, Sword 15" in said and "Sir Tor: new, secret Sword 12" in said
    assert "(it is part of the sheet of Sir Aled). It needs an answer." in said and "It is player for now." in said
    assert "Aled, 508, 25 Glory, new Ford" in said and "Aled, 508, 2 Honor lost, new, secret Fled" in said
    assert 'Of b.xlsx as a whole: column "Knight"' in said and "Nobody has joined" in table.play("roster")


@pytest.mark.parametrize(("answer", "outcome"), [("note", "new"), ("public", "new"), ("leave", "left out")])
def test_a_secret_row_of_a_prologue_goes_as_you_say_and_is_asked_about_once(aled, answer, outcome):
    saved(HEAD + "Aled,505,25,Ford,,yes")
    command = f"import file.txt --answer {aled.json('import file.txt --review')['unanswered'][0]['key']}={answer}"
    assert aled.json(f"{command} --review")["files"][0]["rows"][0]["outcome"] == outcome
    assert (SEALED in flat(aled.play(command))) == (answer == "note")
    assert ("Ford" in aled.play("ledger aled")) == (answer == "public")
    again = flat(aled.play("import file.txt"))
    assert "nothing was added" in again and (SEALED in again) == (answer == "note")


@pytest.mark.parametrize("answer", ["seal", "public"])
def test_a_line_of_a_prologue_that_is_marked_secret_later(aled, answer):
    taken(aled, HEAD + "Aled,505,25,Ford,,")
    saved(HEAD + "Aled,505,25,Ford,,yes")
    assert (SEALED in flat(answered(aled, "import file.txt", answer))) == (answer == "seal")
    assert ("Ford" in aled.play("ledger aled")) == (answer == "public")


def test_someone_whom_you_leave_public_is_not_reported_as_hidden(aled):
    saved(f"Secret: {ALED}")
    assert SEALED not in flat(answered(aled, "import file.txt", "public"))


def test_a_journals_rows_about_nobody(aled):
    said = taken(aled, "Knight,Year,Deed\n,500,An old war\n,508,The king came\nAled,508,Rode out")
    assert "line 2: It is about no knight, and is older than the chronicle" in said
    assert aled.play("log --last 2").endswith("#3  Note: The king came\n#4  Note about Sir Aled: Rode out\n")


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (HEAD + "Aled,470,25,Ford", "470 is taken, though Sir Aled was born in 483"),
        (HEAD + "Aled,508,20,Annual Glory", "on top of any Passive Glory that the Winter of 508 gives"),
        ("Sir Cai\nSword 3\nChecks: Spear", "A check for Spear: Sir Cai has no such"),
        ("Name,Age,Died\nSir Cai,40,500", "Sir Cai, aged 40, was born in 460"),
        ("Name,Born,Role\nSir Cai,480,Earl", "Sir Cai: count, born 480"),
        ("Name,Born,Glory\nSir Cai,480,3\nSir Cai,480,3", "line 3: It repeats line 2"),
        ("Sir Cai\nSword 3\nManor: Wylye\n\nSir Tor\nSword 4\nManor: Wylye", "Wylye: Sir Cai holds that manor already"),
        (ALED + "Horses: Rouncy", '"Rouncy": Sir Aled is in play, so `chronicle horse add` gives it'),
    ],
)
def test_the_report(aled, content, said):
    assert said in taken(aled, content)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (HEAD + "Wat,508,25,Ford", "Only nobles have Glory, and Wat is a commoner"),
        (HEAD + "Alan,508,,Lied,2", "Lord Alan has no Honor to lose"),
        (HEAD + "Al,508,25,Ford", '"Al" could be Sir Aled or Lord Alan'),
        ("Knight,Year,Deed,Honor lost\nAled,508,Rode out,\n,508,Fled,2", "line 3: It has no knight"),
        ("Name,Born,Died,Status\nSir Cai,480,500,retired", "Sir Cai is retired, yet died in 500"),
        ("Name,Born,Died\nSir Cai,480,520", "died in 520, yet it is only 508"),
        ("Name,Born,Died\nSir Cai,480,470", "died in 470, yet was born in 480"),
    ],
)
def test_what_cannot_be_is_refused(aled, content, cause):
    taken(aled, "Name,Station,Born\nWat,commoner,480\nLord Alan,,450", "--npc")
    assert cause in flat(aled.refused(["import", saved(content)]))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("import aled.txt --awards --totals", "not both"),
        ("import aled.txt --as Aled", "needs both names"),
        ("import aled.txt --answer yes", "needs a question's key and a choice"),
        ("import aled.txt --blank", "--blank only prints"),
        ("run bare.txt", "Name the FILE"),
        ("run piped.txt", "A line of a script cannot read standard input"),
        pytest.param("import" + " aled.txt" * 201, "up to 200 files", id="many files"),
        ("import export.jsonl", "`chronicle restore` makes a campaign from it"),
    ],
)
def test_a_slip_in_the_command(aled, line, cause):
    saved("import", "bare.txt")
    saved("import -", "piped.txt")
    aled.play("export export.jsonl")
    assert cause in flat(aled.refused(line))


def test_only_the_first_hundred_questions_are_listed(aled):
    rows = "".join(f"Knight {number},508,5,Ford\n" for number in range(103))
    assert "There are 3 more questions." in aled.refused(["import", saved(HEAD + rows)])


def test_of_two_rows_for_one_person_the_earlier_stands(table):
    saved("Name,Born,Glory,Sword,Religion\nSir Cai,481,3,12,\nSir Cai,481,5,13,Pagan")
    _, same = table.json("import file.txt --review")["unanswered"][0]["choices"]
    said = flat(answered(table, "import file.txt", same))
    assert "Glory is 5 here, and 3 at line 2. The earlier stands" in said and "Sword is 13 here" in said
    sheet = table.sheet("cai")
    assert (sheet["glory"], sheet["skills"], sheet["religion"]) == (3, {"Sword": 12}, "Pagan")


def test_two_sheets_of_one_person_keep_the_checks_of_both(table):
    saved("- name: Sir Cai\n  skills: {Sword: 3}\n- name: Sir Cai\n  skills: {Spear: 4}\n  checks: [Spear]")
    _, same = table.json("import file.txt --review")["unanswered"][0]["choices"]
    answered(table, "import file.txt", same)
    assert table.sheet("cai")["checks"] == ["Spear"]


def test_a_later_sheet_gives_a_squire_or_a_father_his_title_and_no_second_horse(table):
    taken(table, "Name,Born,Father,Station\nAled,485,Sir Emrys,squire")
    table.play("horse add aled Tempest")
    taken(table, "Sir Aled\nSword 15\nHorses: Tempest\n\nSir Emrys\nSword 12")
    aled, emrys = table.sheet("aled"), table.sheet("emrys")
    assert (aled["name"], aled["station"], emrys["npc"]) == ("Sir Aled", "knight", False)
    assert table.play("sheet aled").count("Tempest") == 1


def test_a_child_born_in_play_is_not_given_a_sheet_by_import(aled):
    aled.play(
        "knight marry aled 'Lady Ann' --born 488", "winter train aled --skip", "winter family aled --dice 5 --name Col"
    )
    saved("Name: Col\nBorn 509\nSword 3")
    assert "Col is in the chronicle already, without a sheet" in flat(aled.refused("import file.txt"))


def test_a_struck_knight_does_not_come_back(aled):
    aled.play("strike 2 --why x")
    assert "nothing was added" in aled.play("import aled.txt")


def test_a_sheet_may_be_left_out_or_named_by_you(aled):
    saved("Sir Aled\nSword 17")
    assert "Sir Aled is skipped" in answered(aled, "import file.txt", "leave")
    assert "Sir Alan: a player's, 13 Trait pairs" in taken(aled, "Sword 17", "--knight", "sir alan")


def test_an_edited_row_is_known_in_pasted_text_by_the_rows_beside_it(aled):
    assert aled.call("import -", HEAD + "Aled,508,5,Boar\nAled,508,6,Ford")[0] == 0
    _, _, error = aled.call("import -", HEAD + "Aled,508,5,Boar\nAled,508,7,Ford")
    assert 'no longer has entry 4, "Ford" of 508, for 6' in flat(error)


def test_a_loss_of_honor_that_was_played_is_not_taken_again(aled):
    aled.play("dishonor aled 2 'Fled the field'")
    assert "The chronicle has it already, as entry 3" in taken(aled, HEAD + "Aled,508,,Fled the field,2")


def test_a_row_may_count_as_well_as_a_grid(aled):
    taken(aled, "Year,Aled\n506,100\n507,50", "--awards")
    saved(HEAD + "Aled,507,20,Boar")
    assert "830 brought forward" in flat(answered(aled, "import file.txt", "another"))


def test_a_sheet_of_ours_carries_sentences_forfeits_and_inspiration(table):
    state = 'sentences = ["outlawed"]\nforfeited = ["Chivalrous"]\n'
    inspired = 'inspirations = [{passion = "Honor", stat = "Sword", bonus = 5}]\n'
    assert "outcast" in taken(table, f'name = "Sir Aled"\n{state}{inspired}[skills]\nSword = 15')
    assert 'forfeited = [ "Chivalrous", ]' in flat(table.play("sheet aled --toml"))
    assert "Sword 20 (15, +5 Inspired)" in table.play("roll aled sword --dice 18")


@pytest.mark.parametrize(
    ("content", "options", "said"),
    [
        (ALED, "--record", "There is no difference to record."),
        (ALED, "--skip aled", "Sir Aled is skipped"),
        (ALED + "Checks: none", "--record", "A check is only taken away by striking its entry"),
        (ALED + "Retired", "--record", "`chronicle knight retire` record that"),
        (ALED + "Prestige due 3", "--record", "Rewards follow from Glory"),
        (HEAD + "Aled,508,,Fled,3", "", "Honor lost in 508: 3 in the file, 2 here #4 (508) 15 → 13"),
    ],
)
def test_what_reconcile_does_not_change(aled, content, options, said):
    aled.play("check aled sword", "dishonor aled 2 Fled")
    assert said in flat(aled.play(f"reconcile {saved(content)} {options}"))
    assert "#5" not in aled.play("log")


def test_reconcile_takes_one_sheet_of_a_knight(aled):
    saved("- {name: Sir Aled, skills: {Sword: 3}}\n- {name: Aled, skills: {Sword: 4}}")
    assert "Sir Aled is also at line 1. Keep one of the sheets." in flat(aled.refused("reconcile file.txt"))
