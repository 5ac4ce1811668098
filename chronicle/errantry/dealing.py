"""From three cards and the charts to an encounter character. The same cards always give the same character."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count, permutations
from typing import NamedTuple, TypeVar, get_args
from zlib import crc32

from chronicle.errantry.cards import COURT_CARDS, COURTS, Hand
from chronicle.errantry.charts import INNATE, Charts, Grid, Subtype, Type
from chronicle.names import either, find, matches, pronouns_for, untitled, words
from chronicle.refusal import Option, Refusal, Remedy
from events.base import Pronouns
from events.errantry import Attitude, Enchanted, Guise, Magic, Nature

T = TypeVar("T")
DIAL = get_args(Magic)
JOURNEYMAN, GRAND_MASTER = 2, 4
# Two of the cards (Encounter 0, Tens 1, Ones 2), and the ticks for the ability that their suits give.
TICKS = {(0, 1): 3, (1, 2): 2, (0, 2): 2, (1, 0): 1, (2, 1): 1, (2, 0): 1}


class Wish(NamedTuple):
    """What the Gamemaster has chosen, in their own words. The cards decide the rest."""

    type: str | None = None
    subtype: str | None = None
    crosstype: str | None = None
    estate: str | None = None
    where: str | None = None
    magic: Magic | None = None
    ability: str | None = None  # the free one, if another passes Grand Master
    name: str | None = None
    pronouns: Pronouns | None = None

    @property
    def addressed(self) -> Pronouns | None:
        """As given, or as the title in the name suggests."""
        titled = pronouns_for(self.name or "")
        return self.pronouns or (None if titled == "they" else titled)


def deal(charts: Charts, hand: Hand, wish: Wish, taken: Iterable[str] = ()) -> tuple[Guise, Nature]:
    """`taken` is the names in the chronicle already."""
    magic = wish.magic or charts.magic
    kind, subtype, crosstype = cast(charts, hand, wish, magic)
    names = charts.names_of(subtype)
    name = wish.name or free_name(hand, subtype.title, names.given, names.bynames, taken)
    estate = subtype.estate or kind.estate
    retainers = pick(hand, "retainers", (kind.retainers if subtype.retainers is None else subtype.retainers) or [""])
    pronouns = wish.addressed or names.pronouns
    guise = Guise(
        name, kind.name, subtype.name, pronouns, estate if estate != "none" else "", subtype.look, retainers.strip()
    )
    cards = str(hand.encounter), str(hand.tens), str(hand.ones)
    if not kind.abilities:
        offers = pick(hand, "offers", subtype.offers)
        return guise, Nature(cards, attitudes(hand, subtype), magic, kind.role, offers=offers)
    points = pools(hand, kind)
    ranks = abilities(hand, kind, kind.abilities, crosstype, wish.ability)
    assert subtype.keys
    key = subtype.keys[list(COURTS).index(hand.encounter.rank)]
    return guise, Nature(
        cards,
        attitudes(hand, subtype),
        magic,
        kind.role,
        crosstype.name if crosstype else "",
        points,
        ranks | {ability: points[pool] for pool, ability in INNATE.items()},
        novice=tuple(sorted(set(kind.abilities.entries()).difference(ranks))),
        secrets=secrets(hand, kind, crosstype),
        key=(key, charts.keys[key]),
        enchanted=enchanted(hand, kind),
        talks=talks(hand, subtype, magic),
        boon=charts.boons.at(hand.encounter, hand.tens),
        obligation=charts.obligations.at(hand.encounter, hand.tens),
    )


def cast(charts: Charts, hand: Hand, wish: Wish, magic: Magic) -> tuple[Type, Subtype, Type | None]:
    """The Tens and Ones, read as a number, choose among the types that fit, by weight, and then among the subtypes."""
    crosstype = None
    if wish.crosstype:
        crosstype = charts.type_named(find(wish.crosstype, [t.name for t in charts.type if not t.minor], "crosstype"))

    def needs(kind: Type, subtype: Subtype) -> int:
        crossed = crosstype or (charts.type_named(subtype.crosstype) if subtype.crosstype else kind)
        return max(DIAL.index(each) for each in (kind.magic, subtype.magic, crossed.magic))

    fitting = wished_for(charts, wish, crosstype)
    if not (allowed := [pair for pair in fitting if needs(*pair) <= DIAL.index(magic)]):
        least = DIAL[min(needs(*pair) for pair in fitting)]
        raise Refusal(
            f"No such character is met while the magic dial is at {magic}.", "Add ", Option("magic"), f" {least}."
        )
    kinds = list({kind.name: kind for kind, _ in allowed}.values())
    table = [kind for kind in kinds for _ in range(kind.weight)] or kinds
    kind = table[hand.number * len(table) // 100]
    subtypes = [subtype for each, subtype in allowed if each is kind]
    if crosstype:
        subtypes = [subtype for subtype in subtypes if subtype.crosstype] or subtypes
    subtype = subtypes[hand.number % len(subtypes)]
    # A Sir is not made a Lady Knight, where there is a choice.
    suited = [each for each in subtypes if charts.names_of(each).pronouns in (wish.addressed, "they")]
    if suited and subtype not in suited and wish.addressed in ("she", "he"):
        subtype = suited[hand.number % len(suited)]
    return kind, subtype, crosstype or (charts.type_named(subtype.crosstype) if subtype.crosstype else None)


def wished_for(charts: Charts, wish: Wish, crosstype: Type | None) -> list[tuple[Type, Subtype]]:
    found = [(kind, subtype) for kind in charts.type for subtype in kind.subtype]
    types, wanted = [kind.name for kind in charts.type], wish.subtype
    if wish.type and not wanted and not matches(wish.type, types) and matches(wish.type, (s.name for _, s in found)):
        wanted = wish.type
    elif wish.type:
        name = find(wish.type, types, "type of character")
        found = [(kind, subtype) for kind, subtype in found if kind.name == name]
    if wanted:
        way_on: Remedy = () if wish.type else ("Add ", Option("type"), ".")
        name = find(wanted, dict.fromkeys(s.name for _, s in found), "subtype", *way_on)
        found = [(kind, subtype) for kind, subtype in found if subtype.name == name]
    if crosstype:
        crossing = [
            (kind, subtype)
            for kind, subtype in found
            if subtype.crosstype == crosstype.name or (not subtype.crosstype and crosstype.name in kind.crosstypes)
        ]
        if not crossing:
            possible = sorted({name for k, s in found for name in ([s.crosstype] if s.crosstype else k.crosstypes)})
            cause = f"The charts do not cross that kind of character with {crosstype.name}."
            if possible:
                raise Refusal(cause, f"Choose from {either(possible)}.")
            raise Refusal(cause, "Leave out ", Option("crosstype"), ".")
        found = crossing
    found = [(k, s) for k, s in found if wish.where in (None, *s.where) and wish.estate in (None, s.estate or k.estate)]
    if not found:
        given = [str(Option(option, value)) for option in ("estate", "where") if (value := getattr(wish, option))]
        raise Refusal(
            f"The charts have no such character with {either(given, 'and')}.", "Leave that out, or change it."
        )
    return found


def pools(hand: Hand, kind: Type) -> dict[str, int]:
    points = {pool: card.points for pool, card in zip(INNATE, hand, strict=True)}
    if kind.pool:
        points[kind.pool] += 1
    return points


def abilities(hand: Hand, kind: Type, chart: Grid, crosstype: Type | None, free: str | None) -> dict[str, int]:
    """An ability that comes up again gains one tick only. Past Grand Master, another is taken at Journeyman."""
    ranks: dict[str, int] = {}
    for (first, second), ticks in TICKS.items():
        ability = chart.at(hand[first], hand[second])
        ranks[ability] = ranks[ability] + 1 if ability in ranks else ticks
    granted = [*kind.always, *(crosstype.always if crosstype else ())]
    if max(ranks.values()) > GRAND_MASTER:
        others = [ability for ability in chart.entries() if ability not in ranks]
        unused = [ability for ability in others if ability not in granted] or others
        granted.append(find(free, others, "free ability") if free else pick(hand, "ability", unused))
    elif free:
        raise Refusal(
            f"The cards {hand} take no ability past Grand Master, so none is free.",
            "Leave out ",
            Option("ability"),
            ".",
        )
    ranks |= {ability: max(ranks.get(ability, 0), JOURNEYMAN) for ability in granted}
    return {ability: min(ranks[ability], GRAND_MASTER) for ability in sorted(ranks, key=lambda each: -ranks[each])}


def secrets(hand: Hand, kind: Type, crosstype: Type | None) -> dict[str, str]:
    orders = {"".join(order) for order in permutations(hand.suits)}
    own = [secret for secret in kind.secret if secret.always or orders.intersection(secret.suits)]
    lent = [secret for secret in (crosstype.secret if crosstype else ()) if set(hand.suits).intersection(secret.lent)]
    return {secret.name: secret.text for secret in own + lent}


def attitudes(hand: Hand, subtype: Subtype) -> tuple[Attitude, Attitude, Attitude]:
    by_colour: list[Attitude] = [subtype.attitude or ("friendly" if card.red else "hostile") for card in hand]
    return by_colour[0], by_colour[1], by_colour[2]


def enchanted(hand: Hand, kind: Type) -> Enchanted | None:
    """For three of a suit: black is a weapon and red is armour; Clubs and Hearts are the better."""
    if len(set(hand.suits)) > 1:
        return None
    bonus = 2 if hand.encounter.suit in "CH" else 1
    if hand.encounter.red:
        return Enchanted("armour", bonus, pick(hand, "armour", kind.armour))
    return Enchanted("weapon", bonus, pick(hand, "weapon", kind.weapons))


def talks(hand: Hand, subtype: Subtype, magic: Magic) -> bool | None:
    """Counting down from the King of Hearts."""
    if subtype.talks is None:
        return None
    return magic != "low" and COURT_CARDS[::-1].index(hand.encounter) < subtype.talks


def pick(hand: Hand, purpose: str, choices: Sequence[T]) -> T:
    return shuffled(hand, purpose, choices)[0]


def shuffled(hand: Hand, purpose: str, choices: Sequence[T]) -> list[T]:
    """Cut at a place that the cards decide, for choices that the game leaves free."""
    cut = crc32(f"{hand} {purpose}".encode()) % len(choices)
    return [*choices[cut:], *choices[:cut]]


def free_name(hand: Hand, title: str, given: list[str], bynames: list[str], taken: Iterable[str]) -> str:
    """A first name that nobody has, while there is one, so that one word is enough to find them."""
    borne = {untitled(name) for name in taken}
    parts = {part for name in borne for part in name}
    firsts = sorted(shuffled(hand, "name", given), key=lambda first: parts.issuperset(words(first)))

    def candidates() -> Iterator[str]:
        for generation in count(1):
            for first in firsts:
                for byname in shuffled(hand, "byname", bynames or [""]):
                    yield " ".join(f"{title} {first} {byname} {generation if generation > 1 else ''}".split())

    return next(name for name in candidates() if untitled(name) not in borne)
