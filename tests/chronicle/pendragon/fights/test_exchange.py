import pytest

from chronicle.pendragon.fights.purposes import is_foes_die
from commands.campaign_file import CampaignFile
from commands.catalogue import parse
from commands.execution import Question, execute
from commands.job import Options


def foes_hit_points(table):
    return {each["knight"]["name"]: each["opponent"]["hit_points"] for each in table.json("fights")["pairings"]}


# Sir Bors's d20 against 15, the Saxon's against 12, and what each loses when every D6 shows 4.
# Sir Bors deals 16, or 32 with a critical, against armor 4 and shield 6. The Saxon deals 12, or 28, against 8 and 2.
PAIRS = {
    "critical, critical": (15, 12, 2, 6),
    "critical, success": (15, 9, 0, 22),
    "critical, failure": (15, 14, 0, 28),
    "critical, fumble": (15, 20, 0, 28),
    "success, critical": (14, 12, 18, 0),
    "higher success, success": (10, 9, 0, 6),
    "equal successes": (9, 9, 2, 6),
    "lower success, success": (8, 9, 2, 0),
    "success, failure": (1, 14, 0, 12),
    "success, fumble": (1, 20, 0, 12),
    "failure, critical": (17, 12, 20, 0),
    "failure, success": (17, 1, 4, 0),
    "failure, failure": (17, 14, 0, 0),
    "failure, fumble": (17, 20, 0, 0),
    "fumble, critical": (20, 12, 20, 0),
    "fumble, success": (20, 1, 4, 0),
    "fumble, failure": (20, 14, 0, 0),
    "fumble, fumble": (20, 20, 0, 0),
}


@pytest.mark.parametrize("pair", PAIRS)
def test_every_pair_of_results(field, pair):
    ours, theirs, knight_loses, foe_loses = PAIRS[pair]
    knights_dice = {0: 0, 6: 4, 12: 4}.get(foe_loses, 8)
    foes_dice = {0: 0, 2: 3, 4: 3}.get(knight_loses, 7)
    dice = ",".join(map(str, [ours, theirs, *[4] * (knights_dice + foes_dice)]))

    said = field.play(f"fight bors sword saxon --dice {dice}")

    sheet = field.sheet("bors")
    assert (sheet["wounds"], foes_hit_points(field)) == (knight_loses, {"Sir Bors": 24 - foe_loses})
    assert sheet["checks"] == (["Sword"] if ours == 15 else [])
    assert sheet["glory"] == (25 if foe_loses > 18 else 0)
    assert ("Sir Bors has fumbled" in said, "Saxon has fumbled" in said) == (ours == 20, theirs == 20)


@pytest.mark.parametrize(
    ("damage", "dex", "down"),
    [(12, "", False), (13, ",12", False), (13, ",13", True), (24, ",1", False), (25, "", True)],
)
def test_damage_before_armor_over_siz_calls_for_dex_and_over_twice_siz_fells(field, damage, dex, down):
    said = field.play(f"fight bors sword saxon --dice 17,9{dex} --other-damage {damage}")
    assert ("knocked down" in said) == down
    assert field.sheet("bors")["wounds"] == damage - 8


def test_the_dice_come_in_order_and_each_says_whose_it_is(field):
    [entry] = field.json("fight bors sword kay --dice 7,7,4,4,4,4,5,5,5,5,2,19")["entries"]
    purposes = [die["purpose"] for die in entry["dice"]]
    assert [purpose.split()[-1] for purpose in purposes] == ["Sword"] * 2 + ["damage"] * 8 + ["DEX"] * 2
    assert [is_foes_die(purpose) for purpose in purposes] == [False, True, *[False] * 4, *[True] * 4, False, True]
    assert (field.sheet("bors")["wounds"], field.sheet("kay")["wounds"]) == (10, 16)
    assert "Sir Kay is knocked down" in entry["text"]
    assert "Sir Bors defeats Sir Kay" in entry["text"]


@pytest.mark.parametrize(("damage", "glory"), [(22, 0), (23, 25)])
def test_a_foe_is_defeated_below_a_quarter_of_its_hit_points(field, damage, glory):
    field.play(f"fight bors sword saxon --dice 9,14 --damage {damage}")
    assert field.sheet("bors")["glory"] == glory


def test_a_foe_lasts_until_it_is_defeated_or_the_scene_ends(field):
    field.play("fight bors sword saxon --dice 9,14 --damage 14", "fight kay sword saxon --dice 9,14 --damage 6")
    assert foes_hit_points(field) == {"Sir Bors": 14, "Sir Kay": 22}
    field.play("fight bors --dice 9,14 --damage 14", "fight bors sword saxon --dice 17,14")
    assert foes_hit_points(field)["Sir Bors"] == 24
    field.play("scene Later")
    assert foes_hit_points(field) == {}
    field.play("fight kay sword saxon --dice 17,14")
    assert foes_hit_points(field) == {"Sir Kay": 24}


def test_a_single_foes_glory_is_split_among_all_who_fought_it_and_paid_once(field):
    field.play("fight kay sword giant --dice 17,14", "fight bors sword giant --dice 9,14 --damage 31")
    assert (field.sheet("bors")["glory"], field.sheet("kay")["glory"]) == (51, 51)
    assert "has been defeated" in field.refused("fight kay sword giant --dice 17,14")
    field.play("fight kay sword giant --dice 9,14 --damage 5 --force", "defeat kay giant --captured")
    assert "has been defeated" in field.refused("defeat kay giant")
    assert field.sheet("kay")["glory"] == 51
    field.play("scene Again", "fight kay sword giant --dice 17,14")
    assert foes_hit_points(field) == {"Sir Kay": 40}


def test_the_company_strikes_together_so_the_last_in_line_shares_the_glory(field):
    field.play("fight all sword giant --dice 15/14/6/6/6/6/6/6/6/6,17/14")
    assert (field.sheet("bors")["glory"], field.sheet("kay")["glory"]) == (51, 51)


def test_a_foe_with_no_hit_points_falls_only_on_the_gamemasters_word(field):
    field.play("foe add Ghost --skill 5 --damage 1 --glory 7", "fight bors sword ghost --dice 9,14 --damage 900")
    assert field.sheet("bors")["glory"] == 0
    field.play("defeat bors ghost")
    assert field.sheet("bors")["glory"] == 7


def test_all_leaves_out_the_unconscious_and_each_goes_on_with_their_own_foe(field):
    field.play("fight bors charge saxon --dice 17,14", "fight kay sword giant --dice 17,14")
    said = field.play("fight all --dice 17/14,17/14")
    assert "Sir Bors rolls Charge" in said and "Sir Kay and Giant both fail" in said
    field.play("wound kay 12")
    assert "Sir Kay" not in field.play("fight all sword saxon --dice 17,14")
    assert "unconscious" in field.refused("fight kay sword saxon --dice 17,14")
    assert "unconscious" in field.refused("fight bors sword kay --dice 17,17")
    field.play("fight kay sword saxon --dice 17,14 --force")


def test_a_charge_deals_the_first_horses_damage_and_a_blow_for_love_half(field):
    field.play("horse add bors Tempest --damage 6", "horse add bors Nag --damage 2", "horse add kay Odd --damage 1d10")
    field.play("fight all charge saxon --for-love --dice 9/14/5/5/5/5/5/4,15/14/10/1/1/1/1")
    assert foes_hit_points(field) == {"Sir Bors": 24 - (15 - 4), "Sir Kay": 24 - (7 - 4)}


def test_armor_of_virtue_counts(field):
    virtues = (f"--set {trait}=16" for trait in ("Energetic", "Generous", "Just", "Merciful", "Modest", "Valorous"))
    field.play(f"knight add Galahad {' '.join(virtues)} --set Chivalry=15", "item add galahad Mail --armor 5")
    field.play("fight galahad sword saxon --dice 17,9 --other-damage 12")
    assert field.sheet("galahad")["wounds"] == 3


def test_inspiration_and_afflictions_count_and_a_wound_ends_a_melancholy(field):
    field.play("invoke bors honor sword --dice 3", 'afflict kay melancholy --for "2 weeks"')
    assert "Sword 20 (15, +5 Inspired)" in field.play("fight bors sword saxon --dice 3,14 --damage 4")
    said = field.play("fight kay sword saxon --dice 11,9 --other-damage 3")
    assert "Sword 10 (15, -5 Melancholy)" in said
    assert field.sheet("kay")["afflictions"] == []


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("fight bors sword saxon --dice 17,9 --damage 11", "Sir Bors does not hit"),
        ("fight all sword saxon --damage 11", "one knight"),
        ("fight bors sword dragon", "no foe or knight"),
        ("fight bors sword bors", "both sides"),
        ("fight bors valorous saxon", "calls for a Skill"),
        ("fight saxon sword bors", "named first"),
        ("defeat saxon bors", "capture"),
        ("fight bors", "no fight to go on with"),
        ("fight bors sword saxon --dice 9,14", "--damage"),
        ("foe add saxon --skill 3 --damage 3", "already"),
        ("foe add Imp --skill 3", "--damage"),
        ("foe add Imp --skill 3 --damage 99d6", "1 to 30"),
        ("foe add Imp --skill 3 --damage 3 --glory 5000", "One deed"),
        ("capture saxon giant", "foes"),
    ],
)
def test_refusals(field, line, said):
    assert said in field.refused(line)


def test_a_damage_total_is_one_question(field):
    request, options = parse(["fight", "all", "sword", "saxon"]), Options(table_dice=True, can_ask=True)
    asked = []
    with CampaignFile(field.path) as file:
        for answer in "7", "7", "25", "4 4 4 2", "11", "9", "14", "20":
            outcome = execute(file, request, options)
            assert isinstance(outcome, Question)
            asked.append((is_foes_die(outcome.purpose or outcome.key), " ".join([*outcome.lead, outcome.text])))
            options = outcome.answered(answer)
        execute(file, request, options)
    assert [foes for foes, _ in asked] == [False, True, False, False, True, False, True, False]
    assert asked[2][1] == "Damage of Sir Bors to Saxon (4D6), in all"
    assert "from 4 to 24" in asked[3][1]
    assert (field.sheet("bors")["wounds"], foes_hit_points(field)) == (1, {"Sir Bors": 20, "Sir Kay": 8})


def test_a_struck_or_amended_blow_is_corrected(field):
    first = field.json("fight bors sword saxon --dice 7,7 --damage 20 --other-damage 12")["entry"]
    last = field.json("fight bors sword saxon --dice 9,14 --damage 14")["entry"]
    field.play(f"amend {first} --why Misheard -- fight bors sword saxon --damage 20 --other-damage 11")
    assert (field.sheet("bors")["wounds"], field.sheet("bors")["glory"]) == (1, 25)

    assert str(last) in field.play(f"strike {first} --why Never")
    field.play(f"rejudge {last}")

    assert (field.sheet("bors")["wounds"], field.sheet("bors")["glory"]) == (0, 0)
    assert foes_hit_points(field) == {"Sir Bors": 14}
    assert "nonsense" in field.refused("strike 6 --why 'No Saxons'")


def test_first_aid(field):
    field.play("wound bors 1", "wound bors 7", "wound bors 5", "wound bors 4")
    wounds = []
    for dice in "20,3", "15", "10", "10":
        field.play(f"first-aid bors --by kay --dice {dice}")
        wounds.append(field.sheet("bors")["wounds"])
    assert wounds == [20, 20, 16, 15]
    assert field.sheet("kay")["checks"] == ["First Aid"]
    assert "has had First Aid" in field.refused("first-aid bors --by kay --dice 4")


def test_first_aid_is_not_for_a_healed_wound_nor_by_the_unconscious(field):
    field.play("wound bors 5", "heal bors", "wound kay 12")
    assert "unhurt" in field.refused("first-aid bors --by bors --dice 4")
    assert "unconscious" in field.refused("first-aid kay --by kay --dice 4")
    field.play("first-aid all --by bors --dice 1")
    assert field.sheet("kay")["wounds"] == 10


def test_a_ransom_becomes_a_debt(field):
    field.play("defeat bors saxon --captured --ransom 6", "capture giant kay --ransom 18")
    assert [thread["owed"] for thread in field.json("threads")["threads"]] == [1440, 4320]
    field.play("repay saxon", "repay kay")
    assert (field.sheet("bors")["money"], field.sheet("kay")["money"]) == (1440, -4320)


def test_a_knight_who_is_wounded_with_no_armor_recorded_is_pointed_out(table):
    table.play("knight add Bors", "foe add Saxon --skill 10 --damage 2d6")
    assert "Bors has no armor recorded" in table.play("fight bors sword saxon --dice 10,8,2,2")
    table.play("item add bors Cap --armor 1")
    assert "no armor" not in table.play("fight bors sword saxon --dice 10,8,2,2")
