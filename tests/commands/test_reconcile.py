import pytest

from tests.chronicle.importers.files import actor, flat, item, saved


@pytest.fixture
def aled(table):
    table.play('knight add "Sir Aled" --glory 900 --set Sword=14', "glory aled 50 Hunt", "set aled sword 15")
    return table


def differences(table, content, options=""):
    (knight,) = table.json(f"reconcile {saved(content)} {options}")["knights"]
    return {each["what"]: (each["theirs"], each["ours"]) for each in knight["differences"]}


def test_each_difference_comes_with_the_entries_behind_our_number(aled):
    before = aled.path.read_bytes()
    (knight,) = aled.json("reconcile " + saved("Sir Aled ap Emrys\nGlory 900\nSword 16\nBow 6"))["knights"]
    entries = {each["what"]: [step["entry"] for step in each["entries"]] for each in knight["differences"]}
    assert entries == {"Glory": [2, 3], "Sword": [2, 4]}
    assert "Sword: 16 in the file, 15 here" in aled.play("reconcile file.txt")
    assert aled.path.read_bytes() == before


def test_what_their_sheet_leaves_out_is_no_difference(aled):
    assert differences(aled, "Sir Aled\nSword 15\nHomage (Earl Cadog) 15") == {}
    assert "Valorous" in aled.play("reconcile file.txt").partition("Not in the file")[2]


def test_a_pair_is_one_difference(aled):
    assert differences(aled, "Sir Aled\nModest 6 / Proud 14") == {"Proud": (14, 10)}


def test_our_own_sheet_agrees(aled):
    aled.play("check aled proud", "set aled cruel 22")
    assert differences(aled, aled.play("sheet aled --toml")) == {}


def test_any_form_of_sheet_can_be_compared(aled):
    assert differences(aled, "Name,Glory,Sword\nSir Aled,950,12") == {"Sword": (12, 15)}
    content = actor(item("skill", "Sword", value=12), item("history", "Knighted", year=505, glory=950))
    assert differences(aled, content) == {"Sword": (12, 15)}
    assert differences(aled, "Sword 12", "--knight aled") == {"Sword": (12, 15)}


def test_a_glory_record_is_compared_year_by_year(aled):
    assert differences(aled, "Knight,Year,Glory\nAled,508,70") == {"Glory won in 508": (70, 50)}
    assert differences(aled, "Year,Aled\n508,990", "--totals") == {"Glory by 508": (990, 950)}


def test_differences_can_be_recorded_as_rulings_and_undone_at_once(aled):
    theirs = "Sir Aled\nGlory 1010, Born 480, Pagan\nProud 22 ✓\nPassions\nHate (Picts) 9\nWanderlust 7\nSword 13"
    before = aled.sheet("aled")
    aled.play(f"reconcile {saved(theirs)} --record")
    assert differences(aled, theirs) == {}
    assert (aled.sheet("aled")["prestige_due"], aled.sheet("aled")["passions"]["Wanderlust"]) == (1, 7)
    aled.play("undo")
    assert aled.sheet("aled") == before


def test_glory_never_falls(aled):
    said = aled.play(["reconcile", saved("Sir Aled\nGlory 800\nSword 16"), "--record"])
    assert (aled.sheet("aled")["glory"], aled.sheet("aled")["skills"]["Sword"]) == (950, 16)
    assert "Glory never falls" in flat(said)


def test_only_the_named_differences_are_recorded(aled):
    aled.play(["reconcile", saved("Sir Aled\nBow 9\nSword 16"), "--record", "--only", "sw"])
    assert differences(aled, "Sir Aled\nBow 9\nSword 16") == {"Bow": (9, 6)}


def test_a_passion_that_falls_makes_room_for_one_that_rises(aled):
    aled.play('set aled "Hate (Picts)" 20', 'set aled "Hate (Irish)" 10')
    aled.play(["reconcile", saved("Sir Aled\nHate (Irish) 15\nHate (Picts) 15"), "--record"])
    assert aled.sheet("aled")["courts"]["Fervor"] == 40


def test_an_unknown_knight_is_refused_with_a_likely_name(aled):
    assert "Did you mean Sir Aled?" in flat(aled.refused(["reconcile", saved("Sir Aeld\nSword 9")]))


@pytest.mark.parametrize("view", ["sheet aled", "sheet aled --markdown", "roster --csv", "ledger aled --csv"])
def test_what_the_chronicle_prints_agrees_with_it(aled, view):
    aled.play("check aled proud", "check aled sword", "set aled cruel 22", "glory aled 60 Sang")
    aled.play("horse add aled Tempest --kind charger --damage 6", "item add aled Mail --armor 10", "earn aled 3 Loot")
    aled.play("manor add aled Wylye --income 6 --glory 6", "knight squire aled Wat --skill 12", "wound aled 3")
    aled.play('knight kin aled parent "Sir Emrys"', 'knight kin aled sibling "Dame Mair"', "standing aled 5 Marshal")
    aled.play("check aled just", 'set aled "Devotion (Mary)" 12')
    knights = aled.json(f"reconcile {saved(aled.play(view))}")["knights"]
    assert (knights[0]["knight"], [each for knight in knights for each in knight["differences"]]) == ("Sir Aled", [])
