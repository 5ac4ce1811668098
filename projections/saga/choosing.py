"""Which facts are told. A year is judged by itself and by the years before it, so a new year changes no old one."""

from collections import Counter
from itertools import groupby

from msgspec.structs import replace

from chronicle.state import Scene
from projections.saga.facts import Fact, has_words
from projections.saga.phrasebook import ALWAYS, ENGLISH, KINDS
from projections.saga.shapes import PASSAGE, tokens

WORTH_TELLING = 30
GREAT = 62  # told even when there is no room
EPISODE = 50  # words that must be to spare before a lesser episode is begun
MOST_IN_A_SCENE = 4


def room(years: int) -> int:
    """The words for so many years: 300 for the first, 1,500 for twenty, 2,400 for fifty."""
    return round(300 * years**0.535)


def cost(fact: Fact) -> int:
    """In words. A long passage counts as a short one, or a Gamemaster who writes pages would get nothing else."""
    return 13 + min(len(fact.words.split()), PASSAGE) + sum(cost(each) - 3 for each in fact.then)


def scene_of(fact: Fact) -> Scene | None:
    """A scene lasts until the next, so a wedding is placed in it only if it is the kind of scene for one."""
    if fact.scene and KINDS[fact.kind].anywhere and ENGLISH["festive"].isdisjoint(tokens(fact.scene.title)):
        return None
    return None if fact.winter else fact.scene


class Chooser:
    def __init__(self, full: bool) -> None:
        self.full = full
        self.told: set[Fact] = set()
        self._repeats: Counter[tuple[str, str]] = Counter()
        self._kinds: Counter[str] = Counter()  # in this chapter

    def new_chapter(self) -> None:
        self._kinds = Counter()

    def choose(self, facts: list[Fact], spare: int) -> list[Fact]:
        """In their order. Few full episodes read better than many thin ones, so a scene that is told draws in more."""
        facts = [fact for fact in facts if fact.weight and (not fact.needs or fact.needs in self.told)]
        chosen: set[Fact] = set()
        scenes: Counter[Scene | None] = Counter()
        kinds: Counter[str] = Counter()
        rest = list(facts)

        def worth(fact: Fact) -> int:
            if fact.weight >= ALWAYS or (self.full and has_words(fact)):
                return 10 * ALWAYS
            company = scenes[scene] if (scene := scene_of(fact)) else 0
            if fact.kind == "scenery" and not company:
                return min(fact.weight, WORTH_TELLING - 1)
            stale = (22 if fact.words else 12) * self._repeats[fact.kind, fact.key] * bool(fact.key)
            stale += (2 if fact.words else 7) * self._kinds[fact.kind] + (1 if fact.words else 8) * kinds[fact.kind]
            return fact.weight + 16 * (0 < company < MOST_IN_A_SCENE) - stale

        while rest:
            fact = rest[0] if worth(rest[0]) > ALWAYS else max(rest, key=worth)
            value, joins = worth(fact), bool(scene_of(fact) and scenes[scene_of(fact)])
            rest.remove(fact)
            if value < ALWAYS and not _has_room(value, spare - cost(fact), joins, len(chosen)):
                continue
            chosen.add(fact)
            spare -= cost(fact)
            scenes[scene_of(fact)] += 1
            kinds[fact.kind] += 1
            self._kinds[fact.kind] += 1
            self._repeats[fact.kind, fact.key] += 1
            if fact.key and not fact.then:
                rest = [other for other in rest if (other.kind, other.key) != (fact.kind, fact.key) or other.then]
        self.told |= chosen
        return [_with_repeats(fact, facts, scenes) for fact in facts if fact in chosen]


def _has_room(value: int, left: int, joins: bool, chosen: int) -> bool:
    if value >= GREAT:
        return left > -(value - GREAT) * 6 - 20
    if value >= WORTH_TELLING:
        return left > (-25 if joins else EPISODE - value // 2)
    # A thin chronicle has room for small things.
    return value > 0 and left > (60 if chosen < 2 or joins else 150)


def _with_repeats(fact: Fact, facts: list[Fact], scenes: Counter[Scene | None]) -> Fact:
    """One that has its scene to itself takes in its repeats from the year's other scenes."""
    if not (fact.key and KINDS[fact.kind].often) or fact.then or (fact.scene and scenes[fact.scene] > 1):
        return fact
    twins = [other for other in facts if (other.kind, other.key) == (fact.kind, fact.key)]
    if len(twins) < 2:
        return fact
    places = list(dict.fromkeys(twin.scene.place for twin in twins if twin.scene and twin.scene.place))
    times = sum(twin.times for twin in twins)
    where = {"here": places[0], "there": places[1]} if len(places) == times == 2 else {}
    entries = [entry for twin in twins for entry in twin.entries][:12]
    return replace(fact, scene=None, times=times, entries=entries, slots={**fact.slots, **where})


def episodes(chosen: list[Fact]) -> list[list[Fact]]:
    """Those of one scene together, with the words that set the scene first. Outside a scene, each stands alone."""
    first = {scene_of(fact): place for place, fact in reversed(list(enumerate(chosen)))}

    def order(pair: tuple[int, Fact]) -> tuple[bool, float, bool]:
        place, fact = pair
        scene = scene_of(fact)
        return fact.winter, first[scene] if scene else place, fact.kind != "scenery"

    ordered = [fact for _, fact in sorted(enumerate(chosen), key=order)]
    return [list(group) for _, group in groupby(ordered, lambda fact: scene_of(fact) or fact.winter or id(fact))]
