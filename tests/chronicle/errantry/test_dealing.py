"""From three cards to a character."""

from itertools import permutations, product

import pytest

from chronicle.errantry.cards import COURT_CARDS, PIP_CARDS, Hand, draw, read_hand
from chronicle.errantry.charts import OURS
from chronicle.errantry.dealing import Wish, deal
from chronicle.errantry.proofing import read_charts
from chronicle.refusal import Refusal
from projections.render.text.errantry_sheet import card_lines

CHARTS = read_charts(OURS.read_text("utf-8"), OURS)
SUBTYPES = [(kind, subtype) for kind in CHARTS.type for subtype in kind.subtype]
POINTS = {"S": 0, "C": 1, "D": 2, "H": 3}
ERRANT = {"type": "knight", "subtype": "errant"}
INNATE = ("Endure", "React", "Resist")
# One hand for each number from 0 to 99.
NUMBERS = [read_hand(f"KH,{tens}S,{ones}D") for tens, ones in product(range(1, 11), repeat=2)]


def nature(cards, **wish):
    return deal(CHARTS, read_hand(cards), Wish(**wish))[1]


def learnt(cards, **wish):
    return {name: ticks for name, ticks in nature(cards, **wish).abilities.items() if name not in INNATE}


def met(**wish):
    return {(guise.type, guise.subtype) for guise, _ in (deal(CHARTS, hand, Wish(**wish)) for hand in NUMBERS)}


@pytest.mark.parametrize("kind", CHARTS.type, ids=lambda kind: kind.name)
def test_all_64_orders_of_suits_give_a_valid_character_of_every_type_and_subtype(kind):
    for subtype, (turn, suits) in product(kind.subtype, enumerate(product("SCDH", repeat=3))):
        hand = read_hand(f"{'JQK'[turn % 3]}{suits[0]},{turn % 5 + 1}{suits[1]},{turn % 4 + 6}{suits[2]}")
        guise, made = deal(CHARTS, hand, Wish(kind.name, subtype.name, magic="high"))
        colours = tuple(subtype.attitude or ("friendly" if suit in "DH" else "hostile") for suit in suits)
        assert (guise.type, guise.subtype, made.attitude) == (kind.name, subtype.name, colours)
        assert max(map(len, card_lines(guise, made))) <= 80
        if kind.minor:
            assert made.offers
            assert not (made.pools or made.abilities or made.secrets or made.key or made.enchanted or made.boon)
            continue
        pools = zip(("Valour", "Courtesie", "Artes"), suits, strict=True)
        assert made.pools == {pool: POINTS[suit] + (pool == kind.pool) for pool, suit in pools}
        assert [made.abilities[name] for name in INNATE] == list(made.pools.values())
        own = {name: ticks for name, ticks in made.abilities.items() if name in kind.abilities.entries()}
        assert sorted(own.values()) == {1: [2, 4], 2: sorted(two_suits(suits)), 3: [1, 1, 1, 2, 2, 3]}[len(set(suits))]
        assert sorted([*own, *made.novice]) == sorted(kind.abilities.entries())
        assert made.key[0] == subtype.keys[turn % 3]
        assert bool(made.enchanted) == (len(set(suits)) == 1)
        assert made.boon and made.obligation


def two_suits(suits):
    """Worked out on paper, by which two cards agree."""
    return (4, 3, 3) if suits[0] == suits[2] else (4, 3, 2)


def test_three_suits_give_six_abilities_by_ordered_pairs():
    assert learnt("KH,7S,10D", **ERRANT) == {
        "Defiance": 3,  # Hearts, Spades
        "Wrestling": 2,  # Spades, Diamonds
        "Dancing": 2,  # Hearts, Diamonds
        "Ambush": 1,  # Spades, Hearts
        "Command": 1,  # Diamonds, Spades
        "Law of Arms": 1,  # Diamonds, Hearts
        "Horsemanship": 2,  # every Knight's
    }


def test_an_ability_past_grand_master_frees_another_at_journeyman():
    assert learnt("KS,7S,2S", ability="falc", **ERRANT) == {"Sword": 4, "Falconry": 2, "Horsemanship": 2}
    with pytest.raises(Refusal, match="none is free"):
        learnt("KS,7S,2C", ability="falconry", **ERRANT)


@pytest.mark.parametrize(
    ("suit", "kind", "bonus"), [("S", "weapon", 1), ("C", "weapon", 2), ("D", "armour", 1), ("H", "armour", 2)]
)
def test_three_of_a_suit_give_something_enchanted_and_only_the_secrets_that_all_have(suit, kind, bonus):
    made = nature(f"Q{suit},2{suit},5{suit}", **ERRANT)
    assert (made.enchanted.kind, made.enchanted.bonus, list(made.secrets)) == (kind, bonus, ["Knightly Discipline"])


def test_a_secret_goes_by_all_three_suits_in_any_order_and_some_give_none():
    for first, second, third in permutations("SCD"):
        assert list(nature(f"J{first},2{second},5{third}", **ERRANT).secrets)[1:] == ["The Narrow Place"]
    assert list(nature("JS,2H,5H", **ERRANT).secrets) == ["Knightly Discipline"]


def test_every_troubadour_has_music():
    assert {deal(CHARTS, hand, Wish("troubadour"))[1].abilities["Music"] for hand in NUMBERS} == {2}


@pytest.mark.parametrize(("cards", "lent"), [("KS,2S,5S", 1), ("KS,2S,5H", 2), ("KS,2C,5H", 3)])
def test_a_crosstype_adds_abilities_at_journeyman_and_a_secret_for_each_suit(cards, lent):
    for kind in CHARTS.type:
        for other in map(CHARTS.type_named, kind.crosstypes):
            made = nature(cards, type=kind.name, crosstype=other.name, magic="high")
            assert made.crosstype == other.name
            assert {made.abilities[name] for name in other.always} == {2}
            assert len({secret.name for secret in other.secret}.intersection(made.secrets)) == lent


def test_a_knight_crossed_with_the_church_is_a_church_knight():
    guise, _ = deal(CHARTS, NUMBERS[0], Wish("knight", crosstype="eccles"))
    assert (guise.subtype, guise.estate) == ("Church Knight", "Church")


def test_the_cards_alone_can_bring_every_subtype():
    assert met(magic="high") == {(kind.name, subtype.name) for kind, subtype in SUBTYPES}


def test_the_magic_dial_keeps_out_enchanters_when_low_and_spirits_until_high():
    low, medium = ({kind for kind, _ in met(magic=setting)} for setting in ("low", None))
    assert (medium - low, "Spirit" in medium) == ({"Enchanter", "Sprite"}, False)
    assert "Enchanter" not in {deal(CHARTS, hand, Wish(magic="low"))[1].crosstype for hand in NUMBERS}


def test_heraldic_beasts_talk_most_and_unnatural_ones_least_and_none_when_magic_is_low():
    def talkers(subtype, magic):
        return sum(nature(f"{card},2S,5H", type="beast", subtype=subtype, magic=magic).talks for card in COURT_CARDS)

    assert [talkers(beast, "medium") for beast in ("unicorn", "hound", "heron")] == [9, 3, 1]
    assert talkers("unicorn", "low") == 0


def test_estate_and_place_narrow_who_is_met():
    assert {kind for kind, _ in met(estate="Commons")} == {"Merchant", "Herald", "Man-at-Arms"}
    assert {subtype for _, subtype in met(estate="Church", where="wilds")} == {"Church Knight", "Friar", "Hermit"}


def test_a_sir_is_not_made_a_lady_knight():
    assert ("Knight", "Lady Knight") not in met(type="knight", name="Sir Maugrin")
    assert met(type="knight", pronouns="she") == {("Knight", "Lady Knight")}


@pytest.mark.parametrize(
    ("wish", "cause"),
    [
        ({"type": "spirit"}, "Add --magic high"),
        ({"type": "knight", "crosstype": "enchanter", "magic": "low"}, "Add --magic medium"),
        ({"type": "knigth"}, "Did you mean Knight"),
        ({"type": "knight", "crosstype": "beast"}, "Choose from Ecclesiastic, Enchanter, Lady or Troubadour"),
        ({"type": "hermit", "where": "town"}, "--where town"),
    ],
)
def test_a_wish_that_the_charts_cannot_meet_is_refused(wish, cause):
    with pytest.raises(Refusal, match=cause):
        nature("KH,7S,10D", **wish)


def test_names_never_run_out_and_first_names_are_not_shared_while_any_is_free():
    taken = []
    for _ in range(60):
        taken.append(deal(CHARTS, NUMBERS[0], Wish("merchant", "alewife"), taken)[0].name)
    assert (len(set(taken)), len({name.split()[0] for name in taken[:8]})) == (60, 8)


@pytest.mark.parametrize("text", ["kh, as, 10d", "K♥ A♠ T♦", "KH;1S;10D"])
def test_cards_are_read_as_they_are_typed(text):
    assert str(read_hand(text)) == "KH,AS,10D"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("KH,7S,7S", "only one 7 of Spades"),
        ("7H,7S,2D", "Encounter card cannot be the 7 of Hearts"),
        ("KH,QS,2D", "Tens card cannot be the Queen of Spades"),
        ("KH,7S", "three cards, not 2"),
        ("KH,7S,11D", '"11D" is not a card'),
    ],
)
def test_cards_that_one_pack_cannot_give_are_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_hand(text)


def test_a_draw_gives_each_hand_of_one_pack_in_just_one_way():
    def drawn(faces):
        faces = iter(faces)
        return draw(lambda sides: next(faces))

    hands = [drawn(faces) for faces in product(range(1, 13), range(1, 41), range(1, 40))]
    assert sorted(hands) == sorted(Hand(court, *pips) for court in COURT_CARDS for pips in permutations(PIP_CARDS, 2))
