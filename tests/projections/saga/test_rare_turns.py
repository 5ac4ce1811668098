"""What few lives have: the other games, and the rarer turns of a knight's."""

import pytest

from tests.projections.saga.test_telling import BORS, CLOSE, KAY, told

ORM = 'errantry encounter --type knight --cards KH,7S,10D --name "Sir Orm" --record --met bors,kay'
WED = ["knight marry bors 'Lady Ann' --born 488", "winter train bors --skip"]


def test_an_adventurer_takes_on_a_trait_and_is_rid_of_it(table):
    table.play("elric add Rackhir --pow 14 --pronouns he", "elric gain rackhir Vengeful 1")
    table.play("elric allegiance rackhir balance 2", CLOSE, CLOSE, "elric practice rackhir vengeful --against --dice 2")
    saga = told(table, "rackhir")
    assert "took on the trait of “Vengeful”. He drew closer to Balance." in saga
    assert "In 510 Rackhir was rid of his trait of “Vengeful”, after two years." in saga


def test_a_quester_chooses_lapses_loses_fame_and_crosses_over(table):
    table.play("runequest add Gluk --virtue Just=16 --virtue Forgiving=16 --virtue Chaste=16 --pronouns he --fame 40")
    table.play("runequest choose gluk forgiving --over just", "runequest lapse gluk chaste --dice 2")
    table.play("runequest fame gluk 5 'Fled from the trolls' --lose", "runequest plane gluk")
    table.play("runequest plane gluk --leave")
    saga = told(table, "gluk")
    assert "torn between “Forgiving” and “Just”, and the first prevailed" in saga
    assert "fell short of his trait of “Chaste”" in saga and "lost fame for this: *Fled from the trolls.*" in saga
    assert saga.index("crossed to the Hero Plane") < saga.index("came back to the mortal world")


def test_boons_and_obligations_are_owed_until_they_are_settled(table):
    table.play(BORS, KAY, ORM, "errantry win orm bors", "errantry lose orm kay", CLOSE, CLOSE)
    orm = told(table, "orm")
    assert "met Bors and Kay in friendship." in orm and "yielded to Bors. He prevailed over Kay." in orm
    assert "Sir Orm still owes Bors a boon." in told(table)
    assert "Kay has yet to fulfil his obligation to Sir Orm." in told(table, "kay")
    table.play("errantry claim orm bors", "errantry fulfil orm kay")
    bors, kay = told(table), told(table, "kay")
    assert "claimed the boon of Sir Orm, after two years." in bors and "still owes" not in bors
    assert "fulfilled his obligation to Sir Orm, after two years." in kay and "has yet" not in kay


LIVES = {
    "slayer": (
        [
            "foe add Grendel --skill 14 --damage 6 --hp 30 --single",
            "knight die bors 'Slain by Grendel'",
            "knight heir bors 'Sir Elyan' --born 487 --set Sword=15",
            CLOSE,
            "fight elyan sword grendel --dice 10,19 --damage 3",
        ],
        "elyan",
        "Elyan faced Grendel, by whose hand his father had died.",
    ),
    "old rival": ([KAY, *["oppose bors siz kay siz --dice 5,19", CLOSE] * 5], "bors --full", "for the fifth time."),
    "sibling": (
        ["knight retire bors Tired", "knight heir bors 'Sir Lionel' --sibling --born 487"],
        "lionel",
        "took up the place of his brother Bors.",
    ),
    "twin": ([*WED, "winter family bors --dice 13,3 --name Rolf --name Wren"], "rolf", "was born with a twin sister"),
    "stillbirth": ([*WED, "winter family bors --dice 20,5"], "bors", "lost a child at birth"),
    "father's loss": (
        ["knight kin bors child Col --born 500", *WED, "winter family bors --dice 20,5"],
        "col",
        "Bors's wife, Lady Ann, lost a child at birth",
    ),
    "father's wife": (
        ["knight kin bors parent 'Sir Ector'", CLOSE, "knight marry ector 'Lady Ann'", "knight die ann Fever"],
        "bors",
        "Sir Ector's wife, Lady Ann, died",
    ),
    "bare death": (["knight die bors Died"], "bors", "Bors died."),
    "told death": (
        [KAY, "glory all 50 'Held the ford'", "knight die kay 'Kay took a fever and died at Sarum'"],
        "bors",
        "ford. *Kay took a fever and died at Sarum.*",
    ),
    "honor": (
        ["dishonor bors 8 'Fled the field'", CLOSE, CLOSE, "set bors honor 15"],
        "bors",
        "In 510 Bors's honor stood once more as high as it had before 508.",
    ),
    "passion": ([CLOSE, "set bors 'Hate (Picts)' 12"], "bors", "In 509 Bors came to hate the Picts."),
    "thread": (["thread open 'Find the horn' --about bors"], "bors --full", "concerned Bors: *Find the horn.*"),
    "shared note": (
        [KAY, "note 'Rode out together to the ford at dawn' --about bors,kay"],
        "bors",
        "it was told of Bors and Kay: *Rode out together",
    ),
    "winter scene": (
        ["winter begin", "scene 'The Christmas court' --place Sarum", "glory bors 50 'Won the wrestling'"],
        "bors",
        "**508, winter, Sarum. The Christmas court.**",
    ),
    "brief": ([KAY, "knight retire bors Tired"], "all --brief", "life of arms: “Tired.” (#4)\n\nSir Kay: the facts"),
}


@pytest.mark.parametrize("life", LIVES)
def test_a_knights_life(table, life):
    played, who, said = LIVES[life]
    table.play(BORS, *played)
    assert said in told(table, who)


@pytest.mark.parametrize(
    ("sheet", "said"),
    [
        ("Name,Died,Glory\nSir Cai,500,3000", "Sir Cai is first spoken of in 508, but had died in 500."),
        ("Name,Status,Glory\nSir Cai,dead,3000", "Sir Cai is first spoken of in 508, but had died by then."),
        ("Name,Father,Glory\nSir Cai,Sir Ector,3000", "Sir Cai was the son of Sir Ector."),
        ("Sir Cai\nSword 3\nFear (Wolves) 8", "He was dogged by his fear of wolves."),
    ],
)
def test_the_opening_of_someone_imported(table, sheet, said):
    (table.folder / "sheet").write_text(sheet)
    table.play("import sheet")
    assert said in told(table, "cai")


def test_secrets_that_come_out_together_are_not_told_to_a_child_at_home(table):
    table.play(BORS, "knight kin bors child Elyan --born 500", "note 'He burned the mill' --about bors --secret")
    table.play("note 'The abbot poisoned their father' --secret", CLOSE, "reveal burned", "reveal poisoned")
    assert "*He burned the mill.* This came out too: *The abbot poisoned their father.*" in told(table)
    assert "abbot" not in told(table, "elyan")


def test_a_debt_that_is_closed_with_a_bare_word_is_not_told(table):
    table.play(BORS, KAY, "owe bors kay 6 'Ransom after the joust'", CLOSE, CLOSE, "thread close ransom Forgiven")
    assert "Forgiven" not in told(table, "bors --full")


def test_a_saga_of_nobody_is_refused(table):
    assert "no player's knight yet" in table.refused("saga all --from 508")
    table.play(CLOSE, BORS)
    assert "None of them was in the chronicle in those years" in table.refused("saga all --to 508")
