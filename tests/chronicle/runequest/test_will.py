"""The sources of Will, and virtues."""

import pytest


def will(table, name):
    return table.sheet(name)["will"]


@pytest.mark.parametrize(
    ("given", "category", "points"),
    [
        ("--attribute STR=18", "statistics", 3),
        ("--attribute STR=15", "statistics", 0),
        ("--attribute POW=16", "statistics", 16),
        ("--attribute POW=9 --ally Windy=12 --ally Cat=5", "statistics", 26),
        ("--skill Ride=99", "statistics", 0),
        ("--skill Ride=100", "statistics", 5),
        ("--skill Ride=101%", "statistics", 5),
        ("--skill Ride=139", "statistics", 6),
        ("--magic 7", "statistics", 7),
        ("--virtue Brave=14", "virtues", 0),
        ("--virtue Brave=15", "virtues", 15),
        ("--virtue Brave=16", "virtues", 16),
        ("--virtue Brave=3", "virtues", 17),
        ("--passion Amour=14 --passion Piety=18", "virtues", 18),
        ("--fame -4", "deeds", -4),
        ("--rune Storm=8", "runic", 0),
    ],
)
def test_what_each_source_gives(table, given, category, points):
    table.play(f"runequest add Shang {given}")
    sheet = table.sheet("shang")
    assert sheet["will"][category] == sheet["will"]["total"] == points
    assert sum(source["will"] for source in sheet["sources"]) == points


def test_the_sheet_shows_each_source(table):
    table.play("runequest add Shang --attribute STR=18 --ally Windy=12 --skill Sword=145 --virtue Cruel=16")
    shown = table.play("sheet shang")
    assert "STR 18 gives 3; Windy, POW 12; Sword 145% gives 7" in shown
    assert "Virtues       16  Cruel 16" in shown


def test_runes_give_will_only_on_the_hero_plane(table):
    table.play("runequest add Shang --rune Storm=8 --rune Magic=2 --magic 1", "runequest plane all")
    assert (will(table, "shang")["runic"], will(table, "shang")["total"]) == (10, 11)
    assert "already" in table.refused("runequest plane shang")
    table.play("runequest plane shang --leave")
    assert will(table, "shang")["total"] == 1


def test_the_worked_example_of_harquin_whose_pairs_sum_to_twenty(table):
    table.play("runequest add Harquin --virtue Deceitful=16")
    virtues = table.sheet("harquin")["virtues"]
    assert (virtues.pop("Guileful"), virtues.pop("Honest")) == (16, 4)
    assert list(virtues.values()) == [10] * 28


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("--virtue Brave=16 --virtue Cautious=6", "do not sum to 20"),
        ("--virtue Brave=21", "from 0 to 20"),
        ("--virtue Valorous=12", "no virtue called"),
        ("--attribute LUCK=12", "no attribute called"),
        ("--passion Brave=12", "Use --virtue"),
        ("--skill Amour=50 --passion amour=12", "both a skill and a passion"),
        ("--cult Humakt", "add --esteem"),
        ("--esteem brave,cautious", "one pair"),
    ],
)
def test_a_sheet_that_cannot_be_is_refused(table, given, cause):
    assert cause in table.refused(f"runequest add Shang {given}")


def test_a_template_marks_virtues_and_brings_passions_and_runes_but_no_will(table):
    table.play("runequest add Alain --culture nobility --cult gerlant --rune truth=4")
    sheet = table.sheet("alain")
    assert sheet["esteemed"] == ["Brave", "Just", "Loyal", "Proud"]
    assert sheet["passions"] == {"Hospitable": 10, "Hate (Urielists)": 10}
    assert (sheet["runes"], sheet["will"]["total"]) == ({"Truth Rune": 4}, 0)


def test_one_peoples_virtue_is_anothers_vice(table):
    table.play("runequest add Oro --culture orlanthi", "runequest add Yan --culture yelmist")
    assert (table.sheet("oro")["esteemed"], table.sheet("yan")["esteemed"]) == (["Lustful"], ["Chaste"])


def test_the_cult_has_its_way_over_the_culture_and_your_own_list_over_both(table):
    table.play("runequest add Oro --culture pharr --cult talor --esteem trusting")
    assert table.sheet("oro")["esteemed"] == ["Brave", "Independent", "Trusting"]
    table.play("runequest set oro --cult Humakt --esteem honest")
    sheet = table.sheet("oro")
    assert (sheet["cult"], sheet["esteemed"]) == ("Humakt", ["Cautious", "Honest", "Independent", "Trusting"])


def test_every_listed_template_can_be_taken(folder):
    listed = folder.json("runequest templates")
    folder.play("init Test --year 508")
    for option, kind in ("--culture", "cultures"), ("--cult", "cults"):
        for name, template in listed[kind].items():
            folder.play(["runequest", "add", name, option, name])
            assert folder.sheet(name)["esteemed"] == sorted(template["virtues"])


def test_set_changes_only_what_it_names(table):
    table.play("runequest add Shang --skill Sword=101 --ally Cat=5 --passion Amour=16 --virtue Brave=16 --magic 2")
    said = table.play("runequest set shang --skill sw=120 --ally cat=0 --passion amour=0")
    assert "Set Sword: 101 → 120" in said
    assert "Will of Shang: 44 → 24" in said
    assert (table.sheet("shang")["allies"], table.sheet("shang")["passions"]) == ({}, {})


def test_the_worked_example_of_percippus_who_stays_chaste(table):
    table.play("runequest add Percippus --virtue Chastity=15", "runequest check percippus chastity")
    table.play("runequest experience percippus --dice 15")
    virtues = table.sheet("percippus")["virtues"]
    assert (virtues["Chaste"], virtues["Lustful"]) == (16, 4)


def test_the_worked_example_of_percippus_who_helps_the_party(table):
    table.play("runequest add Percippus --virtue Chastity=15", "runequest lapse percippus chastity --dice 3")
    assert (table.sheet("percippus")["virtues"]["Chaste"], will(table, "percippus")["virtues"]) == (12, 0)


def test_the_worked_example_of_terquin_who_chooses_forgiveness(table):
    table.play("runequest add Terquin --virtue Forgiveness=17 --virtue Justice=14 --virtue Mercy=12")
    table.play("runequest choose terquin forgiveness --over justice")
    sheet = table.sheet("terquin")
    assert (sheet["checks"], sheet["negative_checks"]) == (["Forgiving"], ["Just"])
    assert "itself" in table.refused("runequest choose terquin just --over justice")


@pytest.mark.parametrize("option", ["--virtue", "--passion"])
@pytest.mark.parametrize(
    ("start", "mark", "dice", "end"),
    [
        (14, "", "13", 14),
        (14, "", "14", 15),
        (20, "", "20", 20),
        (14, "--negative", "14", 14),
        (14, "--negative", "13,1", 14),
        (14, "--negative", "13,4", 11),
        (2, "--negative", "1,4", 0),
    ],
)
def test_experience_moves_virtues_and_passions_alike(table, option, start, mark, dice, end):
    name = "Proud" if option == "--virtue" else "Amour"
    table.play(f"runequest add Shang {option} {name}={start}", f"runequest check shang {name} {mark}")
    table.play(f"runequest experience shang --dice {dice}")
    sheet = table.sheet("shang")
    assert (sheet["virtues"] | sheet["passions"]).get(name, 0) == end
    assert sheet["checks"] == sheet["negative_checks"] == []


def test_a_passion_is_found_before_another_name_for_a_virtue(table):
    table.play("runequest add Shang --passion Piety=12", "runequest check shang piety")
    assert table.sheet("shang")["checks"] == ["Piety"]
