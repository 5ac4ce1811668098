"""What the terminal prints of things that are empty, very long or seldom met."""

import pytest

from tests.chronicle.importers.files import flat, saved

BORS = 'knight add "Sir Bors" --born 485 --set Sword=15 --set CON=14 --set SIZ=14'
KAY = 'knight add "Sir Kay"'
CLOSE = "winter close --skip-training --skip-family"
WEATHER = ["table", "paste", "Weather", "d6,Text,Glory,Honor\n1-5,Rain,,\n6,Snow,10,2", "--winter"]
GLUK = "runequest add Gluk --skill Sword=145 --virtue Just=16 --virtue Forgiving=16 --rune Storm=8"
DUEL = "runequest duel gluk thane --winner-used sword --loser-used axe --winner-criticals 2"
PLACES = ["place add Sarum --note 'A town'", "place add Imber --in Sarum --hidden"]
LOYALTY = "Loyalty (The Fellowship of the Long Green Road)"


@pytest.mark.parametrize(
    ("played", "asked", "said"),
    [
        ([], "roster", "Nobody has joined yet."),
        ([], "year 508", "Nothing is recorded."),
        ([], "winter board", "Nobody takes Winter steps."),
        ([], "log --grep boar", "No entries match."),
        ([BORS], "ledger bors", "Sir Bors has no Glory yet."),
        ([BORS], "honor bors", "The Honor of Sir Bors is 15, and has not changed."),
        ([BORS], "purse bors", "Sir Bors has had no money in or out yet."),
        ([BORS], "why bors rank", "Sir Bors: Rank Unproven"),
        ([BORS, "away bors"], "strike 3 --why x", "Sir Bors: away yes → no"),
        ([WEATHER], "tables", "1D6 2 every Winter Weather"),
        ([WEATHER], "table show weather", "every Winter 1D6 Result 1 to 5 Rain 6 Snow (Glory 10; Honor lost 2)"),
        (PLACES, "places", "Sarum Imber (hidden)"),
        (PLACES, "about imber", "Imber (place, hidden from the players)"),
        (PLACES, "recap", "- Sarum: A town."),
        ([f"thread open 'Quest {number}'" for number in range(10)], "recap", "- Quest 2 - and 2 more"),
        ([BORS, *(f"glory bors 9 'Deed {number}'" for number in range(22))], "recap", "(3 lesser deeds are left out.)"),
        ([BORS, KAY, "wound bors 5"], "odds first-aid all --by kay", "25.00% 1/4 Sir Bors has First Aid from Sir Kay"),
        (["import people.csv", "wound cai 3"], "pass 2 weeks", "2 weeks pass It is"),
        ([BORS, "winter train bors --skip", "knight die bors Fever"], "winter board", "this year Passive Glory none"),
        (
            [BORS, "check bors sword", "winter close --defer bors", "strike 3 --why x"],
            "knight retire bors Tired --after 2 --why x",
            "owes nothing more",
        ),
        (
            ["elric add Ann --pow 9 --trait Proud=6", "elric practice ann proud --weeks 2"],
            "sheet ann --markdown",
            "| Proud | weeks 2 |",
        ),
        ([GLUK], "runequest ledger gluk", "Gluk has won and lost no Fame yet."),
        ([GLUK], "sheet gluk", "Storm Rune 8 (only on the hero plane)"),
        ([GLUK, "runequest check gluk just"], "sheet gluk", "[+] Just"),
        ([GLUK, "runequest check gluk just", "runequest check gluk just --negative"], "sheet gluk", "[b] Just"),
        ([GLUK, "runequest add Thane --skill Axe=99", DUEL], "runequest ledger gluk", "2 criticals against Thane"),
        (
            ["elric add Rackhir --pow 14 --trait Proud=6"],
            "elric practice rackhir proud --weeks 6 --dice 2",
            "Any act against it now needs a roll",
        ),
        (
            [BORS, KAY, "afflict bors madness --for '3 years'", "cure bors madness --by kay --force --dice 3"],
            "sheet bors",
            "under care",
        ),
        (
            [f"{BORS} --set '{LOYALTY}=10'", "check bors loyalty", f"{CLOSE} --dice 18"],
            "winter replay 508",
            f"10 18 11 {LOYALTY}: Over 10: +1",
        ),
        (
            [BORS, "check bors sword", f"{CLOSE} --dice 2"],
            "winter replay 508 --dice Sword=1",
            "Every sheet would be the same.",
        ),
        (
            [BORS, "check bors sword", f"{CLOSE} --dice 14", "set bors sword 10 --after 2 --why x"],
            "winter replay 508 --dice Sword=1",
            "The what-if follows the rules, so it may show those differences too.",
        ),
    ],
)
def test_an_answer(table, played, asked, said):
    saved("Name,Born\nSir Cai,480", "people.csv")
    assert said in flat(table.play(*played, asked))


def test_fights_shows_each_pair_and_the_tournament(table):
    table.play(BORS, KAY, "foe add Saxon --skill 12 --damage 4 --hp 26", "foe add Imp --skill 12 --damage 3")
    table.play("tournament begin Jousts", "tournament enter all", "tournament draw --in-order")
    table.play("fight bors sword saxon --dice 9,15 --damage 20", "fight kay sword imp --dice 2,15 --damage 3")
    said = flat(table.play("fights"))
    assert "Sir Bors 28/28 Sword Saxon 6/26 Saxon is defeated" in said
    assert said.endswith("Sword Imp Jousts Final Sir Bors against Sir Kay")


def test_the_odds_of_many_dice_fit_the_screen_and_are_never_rounded_to_certain(table):
    table.play(BORS, "foe add Giant --skill 12 --damage 12 --hp 99", "set bors siz 99", "set bors str 99")
    said = table.play("odds fight bors sword giant --mod 30")
    assert max(map(len, said.splitlines())) <= 80 and ">99.99% Giant is defeated" in flat(said)


def test_the_board_says_whether_a_child_may_be_born(table):
    table.play(BORS, KAY, "knight marry bors 'Lady Ann' --born 488", "winter train bors --skip")
    assert [row["steps"][-1]["childbirth"] for row in table.json("winter board")["knights"]] == [True, False]


def test_the_site_has_the_sheet_of_someone_who_got_a_statistic_later(table):
    table.play(BORS, "person add 'Sir Tor'", "set tor sword 12", CLOSE, "site out --gm")
    assert "At the end of 508" in (table.folder / "out/pages/person-30.html").read_text()


def test_passions_stand_alone_on_a_sheet_without_traits(table):
    table.play(["import", saved("Name,Born,Honor\nSir Cai,480,12")])
    assert flat(table.play("sheet cai")).endswith("- [ ] Honor 12")


def test_reconcile_lists_only_the_latest_entries(table):
    table.play(BORS, *(f"glory bors 1 'Deed {number}'" for number in range(10)))
    said = flat(table.play(["reconcile", saved("Sir Bors\nGlory 3")]))
    assert "2 earlier, which `chronicle why` lists, and then: #5 (508) 2 → 3 Deed 2" in said


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("strike stag --why x", 'No entry has the words "stag"'),
        ("reveal boar", 'No sealed secret has the words "boar"'),
        ("strike boar --why x", "Give the number of one: #3 (508) Sir Bors: Glory +5 (A boar) #4 (508)"),
        ("odds fight bors sword 'A Saxon' --dice 1,2,3", "The odds of a fight take the two d20s"),
    ],
)
def test_a_refusal(table, line, cause):
    table.play(BORS, "glory bors 5 'A boar'", "glory bors 6 'Another boar'", "foe add 'A Saxon' --skill 9 --damage 4")
    assert cause in flat(table.refused(line))
