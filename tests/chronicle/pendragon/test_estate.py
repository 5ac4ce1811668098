from contextlib import closing

import pytest

from chronicle.engine.fold import Moment
from chronicle.pendragon.estate.checks import EstateCheck
from chronicle.storage.store import Store
from projections.reading import Reading
from projections.views.ledgers.things import holdings
from projections.views.sheet import data_of


@pytest.fixture
def two(table):
    table.play('knight add "Sir Bors"', 'knight add "Sir Kay"')
    return table


def money(table):
    return table.sheet("bors")["money"], table.sheet("kay")["money"]


def test_a_split_is_rounded_in_denarii_and_the_ledger_adds_up(two):
    two.play("earn all 3d Plunder --split", 'spend bors "£1 60d" Wager --to kay')
    assert money(two) == (-298, 302)
    assert [(row["amount"], row["total"], row["reason"]) for row in two.json("purse bors")["rows"]] == [
        (2, 2, "Plunder"),
        (-300, -298, "Wager, to Sir Kay"),
    ]
    assert "below nothing" in two.play("purse bors")
    assert '"Sir Bors",508,5,-300,-298' in two.play("purse bors --csv")
    assert "-£1 58d" in two.play("why bors purse")


def test_dice_are_pounds_rolled_by_each_or_once_for_a_split(two):
    two.play("earn all 2d6 Ransoms --dice 1/2,3/3", "earn all 1d6 Plunder --split --dice 1")
    assert money(two) == (3 * 240 + 120, 6 * 240 + 120)


def test_one_who_is_paid_by_all_does_not_pay(two):
    two.play("spend all 1 Wager --to kay")
    assert money(two) == (-240, 240)
    assert "twice" in two.refused("spend kay 1 Wager --to kay")
    assert "less than 1d" in two.refused("earn bors 0 Nothing")


def test_a_secret_payment_waits_to_be_revealed(two):
    two.play("spend bors 2 Bribe --to kay --secret")
    assert money(two) == (0, 0)
    two.play("reveal 4")
    assert money(two) == (-480, 480)


def test_armor_is_a_sum_and_the_shield_is_the_best(two):
    two.play("item add all Mail --armor 8", "item add bors Helm --armor 2", "item add bors Targe --shield 4")
    two.play("item add bors Kite --shield 6", "item edit bors helm --armor 3")
    assert [two.sheet("bors")[key] for key in ("armor", "shield")] == [11, 6]
    assert two.sheet("kay")["items"] == ["Mail"]


def test_things_of_one_name_are_told_apart_only_if_they_differ(two):
    two.play("item add bors Mail --armor 8", "item add bors Mail --armor 10")
    assert "mail#2" in two.refused("give bors mail kay")
    two.play("give bors mail#2 kay", "item add kay Mail --armor 10", "lose kay mail Rust")
    assert (two.sheet("bors")["armor"], two.sheet("kay")["armor"]) == (8, 10)


def test_a_manor_is_renamed_and_improved_and_earlier_years_keep_the_old(two):
    two.play("manor add bors Wylye --improve Mill", "winter close --skip-training")
    two.play("manor edit bors wylye --name Newton --improve Chapel --ruin mill --steward Hugh")
    assert two.sheet("bors")["things"] == [
        {"kind": "manor", "name": "Newton", "steward": "Hugh", "improvements": ["Chapel"]}
    ]
    assert two.sheet("bors", "--year 508")["manors"] == ["Wylye"]
    assert "already" in two.refused("manor add kay Newton")
    two.play("give bors wylye kay")
    assert "Sir Kay does" in two.refused("lose bors newton Fire")


def test_an_amended_thing_is_amended_in_the_hands_of_its_next_owner(two):
    two.play(
        "item add bors Mail --armor 8", "give bors mail kay", "amend 4 --why Slip -- item add bors Mail --armor 10"
    )
    assert two.sheet("kay")["armor"] == 10
    assert "entry 5" in two.refused("strike 6 --why Never")
    assert "entry 5" in two.refused("lose bors mail Rust --after 6")


def test_an_heir_takes_the_things_the_purse_and_the_debts_but_no_upkeep(two):
    two.play("person add Merchant", "horse add bors Tempest", "spend bors 2 Feast", "upkeep bors 6 Living")
    two.play("owe bors merchant 3 Loan")
    assert "neither dead nor retired" in two.refused("knight inherit kay bors")
    assert "has left Tempest" in two.play("knight die bors Fever")
    assert "has left Tempest" in two.play("winter close --skip-training")
    assert "has left" not in two.play("knight inherit kay bors", "winter close --skip-training --dice 9")
    assert (money(two), two.sheet("kay")["horses"]) == ((0, -480), ["Tempest"])
    assert two.json("threads")["threads"][0]["debtor"]["name"] == "Sir Kay"
    assert "nothing to leave" in two.refused("knight inherit kay bors")


def test_a_thing_has_a_history(two):
    two.play("item add bors Sword", "knight retire bors Old", "knight inherit kay bors", "lose kay sword Broken")
    with closing(Store(two.path)) as store:
        reading = Reading(store)
        tenures = holdings(reading)[0].tenures
    assert [(each.name, each.came, each.went) for each in tenures] == [
        ("Sir Bors", "", "Left to Sir Kay"),
        ("Sir Kay", "Inherited from Sir Bors", "Broken"),
    ]


def test_the_players_see_a_thing_only_while_one_of_them_has_it(two):
    two.play('knight add "Earl Roderick" --npc', "earn roderick 99 Taxes", "item add roderick Crown")
    two.play("item add bors Cup --worth 1", "give bors cup roderick", "item edit roderick cup --name Grail --worth 9")
    two.play("horse add roderick Tempest --damage 6", "give roderick tempest kay", "spend roderick 1 Gift --to kay")

    def seen():
        with closing(Store(two.path)) as store:
            state = Reading(store, players=True).state
        sheets = {one.name: data_of(state, one) for one in state.people.values()}
        return {name: (sheet["money"], sheet["horses"] + sheet["items"]) for name, sheet in sheets.items()}, state

    owners, state = seen()
    assert owners == {"Sir Bors": (0, []), "Sir Kay": (240, ["Tempest"]), "Earl Roderick": (0, [])}
    assert sorted(thing.name for thing in state.things.values()) == ["Cup", "Tempest"]
    assert "Crown" not in two.play("possessions --csv")
    assert '"Crown","item","","Earl Roderick",508' in two.play("possessions roderick --csv --gm")
    assert "--gm" in two.refused("purse roderick --csv")
    two.play("give roderick grail bors")
    assert seen()[0]["Sir Bors"] == (0, ["Grail"])


def test_a_knight_who_owns_nothing_has_nothing_of_it_on_the_sheet(two):
    said = two.play("sheet bors") + two.play("sheet bors --markdown") + two.play("winter board")
    assert [word for word in ("Possessions", "purse", "£", "Stable") if word in said] == []


def test_the_check_finds_a_purse_that_does_not_add_up_and_a_thing_with_two_owners(two):
    two.play("spend bors 1 Wager --to kay", "item add bors Cup")
    check = EstateCheck()
    with closing(Store(two.path)) as store:
        reading = Reading(store)
        moments = [moment for _, moment in reading.walk()]
        campaign = reading.state
    for moment in moments:
        check.add(moment)
    assert list(check.faults(campaign)) == []

    check.add(Moment(moments[3].entry, moments[3].happenings[:1]))
    bors, kay = campaign.people.values()
    kay.estate.things += bors.estate.things
    assert [entry for entry, _ in check.faults(campaign)] == [4, 2, 5]


def test_an_heir_who_has_a_second_suit_of_armor_is_told_and_can_put_it_by(two):
    two.play("item add all Mail --armor 10", "knight die bors Fever")
    assert "now has armor 20, from Mail 10 and Mail 10" in two.play("knight inherit kay bors")
    two.play("item edit kay Mail#2 --armor 0")
    assert two.sheet("kay")["armor"] == 10


def test_several_knights_get_a_horse_each(two):
    two.play("horse add all Rouncy")
    assert [two.sheet(knight)["horses"] for knight in ("bors", "kay")] == [["Rouncy"], ["Rouncy"]]


def test_asking_for_a_horse_that_is_gone_says_so(two):
    two.play("horse add bors Thistle", "lose bors thistle Speared")
    assert "Thistle is lost or dead" in two.refused("give bors thistle kay")


def test_a_horse_keeps_its_winter_die_when_its_name_is_mended_or_another_comes_before_it(table):
    table.play("knight add Bors", "horse add bors Thisle", "winter stable bors --dice 11")
    assert "otherwise" not in table.play("amend 3 --why Slip -- horse add bors Thistle")
    table.play("horse add bors Dun --after 2 --why Forgotten", "rejudge 4 --dice 19")
    assert "19 for Dun" in table.play("log") and "11 for Thistle" in table.play("log")
