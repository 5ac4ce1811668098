"""Three cards from one pack: a court card for the Encounter, and two from ace to ten for the Tens and the Ones."""

import re
from collections.abc import Callable
from typing import NamedTuple

from chronicle.refusal import Refusal

SUITS = {"S": "Spades", "C": "Clubs", "D": "Diamonds", "H": "Hearts"}  # in order of their points, from 0
COURTS = {"J": "Jack", "Q": "Queen", "K": "King"}
PIPS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10")
_SIGNS = str.maketrans("♠♣♦♥♤♧♢♡", "SCDHSCDH", "\ufe0e\ufe0f")
_CARD = re.compile("(10|[1-9ATJQK])([SCDH])")  # KH, 10D or TD


class Card(NamedTuple):
    rank: str
    suit: str

    def __str__(self) -> str:
        return self.rank + self.suit

    @property
    def red(self) -> bool:
        return self.suit in "DH"

    @property
    def points(self) -> int:
        return list(SUITS).index(self.suit)


COURT_CARDS = [Card(rank, suit) for rank in COURTS for suit in SUITS]
PIP_CARDS = [Card(rank, suit) for rank in PIPS for suit in SUITS]


class Hand(NamedTuple):
    encounter: Card
    tens: Card
    ones: Card

    def __str__(self) -> str:
        return ",".join(map(str, self))

    @property
    def number(self) -> int:
        """From 0 to 99, read like a d100: a ten counts as 0."""
        tens, ones = ((PIPS.index(card.rank) + 1) % 10 for card in (self.tens, self.ones))
        return 10 * tens + ones

    @property
    def suits(self) -> str:
        return "".join(card.suit for card in self)


def spelt(card: str) -> str:
    """Of "KH", "King of Hearts"."""
    rank = card[:-1]
    return f"{'Ace' if rank == 'A' else COURTS.get(rank, rank)} of {SUITS[card[-1]]}"


def read_hand(text: str) -> Hand:
    way_on = "Write a court card, then two from ace to ten, as in KH,7S,10D."
    cards = []
    for part in re.findall(r"[^\s,;]+", text.translate(_SIGNS).upper()):
        if not (found := _CARD.fullmatch(part)):
            raise Refusal(f'"{part[:20]}" is not a card.', way_on)
        cards.append(Card({"1": "A", "T": "10"}.get(found[1], found[1]), found[2]))
    if len(cards) != 3:
        raise Refusal(f"An encounter takes three cards, not {len(cards)}.", way_on)
    hand = Hand(*cards)
    if hand.encounter not in COURT_CARDS:
        raise Refusal(f"The Encounter card cannot be the {spelt(str(hand.encounter))}.", way_on)
    for place, card in ("Tens", hand.tens), ("Ones", hand.ones):
        if card not in PIP_CARDS:
            raise Refusal(f"The {place} card cannot be the {spelt(str(card))}.", way_on)
    if hand.tens == hand.ones:
        raise Refusal(f"A pack has only one {spelt(str(hand.tens))}.", "Give three different cards.")
    return hand


def draw(die: Callable[[int], int]) -> Hand:
    """`die` rolls one of so many sides."""
    pips = list(PIP_CARDS)
    return Hand(COURT_CARDS[die(len(COURT_CARDS)) - 1], pips.pop(die(len(pips)) - 1), pips.pop(die(len(pips)) - 1))
