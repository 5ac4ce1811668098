"""Which facts are told. A year is judged by itself and by the years before it, so a new year changes no old one."""

import math
from collections import Counter

from msgspec.structs import replace

from chronicle.engine.state import Scene
from projections.saga.facts import NOTES, Fact, has_words
from projections.saga.phrasebook import ALWAYS, ENGLISH, KINDS, SLIGHT
from projections.saga.shapes import PASSAGE, names_scene, shape_of, tokens
from projections.saga.sifting.callbacks import mentions

WORTH_TELLING = 30
GREAT = 62  # told even when there is no room
EPISODE = 50  # words that must be to spare before a lesser episode is begun
MOST_IN_A_SCENE = 5
PLAIN_CONDUCT = KINDS["conduct"].weight
_COMMON = ("scenery", "news")
_DEATHS = ("death", "bereaved", "same-end", "comrade-died")


def room(years: int) -> int:
    """The words for so many years: 350 for the first, 1,550 for twenty, 2,400 for fifty."""
    return round(350 * math.pow(years, 0.495))


def cost(fact: Fact) -> int:
    """In words. A long passage counts as a short one, or a Gamemaster who writes pages would get nothing else."""
    return 13 + min(len(fact.words.split()), PASSAGE) + sum(cost(each) - 3 for each in fact.then)


def scene_of(fact: Fact) -> Scene | None:
    """A scene lasts until the next, so a wedding is placed in it only if it is the kind of scene for one."""
    if fact.scene and KINDS[fact.kind].anywhere and ENGLISH["festive"].isdisjoint(tokens(fact.scene.title)):
        return fact.scene if fact.words and names_scene(fact.words, fact.scene.title, fact.scene.place) else None
    return None if fact.winter else fact.scene


class Chooser:
    def __init__(self, full: bool) -> None:
        self.full = full
        self.told: set[Fact] = set()
        self._repeats: Counter[tuple[str, str]] = Counter()
        self._kinds: Counter[str] = Counter()  # in this chapter
        self._scenes: Counter[Scene | None] = Counter()  # in this year
        self._roomy = False  # so that a wedding is told for its own sake
        self._years = self._worded = 0  # so far, and their facts that have the Gamemaster's words

    def new_chapter(self) -> None:
        self._kinds = Counter()

    def choose(self, facts: list[Fact], spare: int) -> list[Fact]:
        """In their order. Few full episodes read better than many thin ones, so a scene that is told draws in more."""
        if any(fact.kind.startswith("death") and not fact.winter for fact in facts):
            facts = [fact for fact in facts if not fact.winter or has_words(fact)]
        facts = [fact for fact in facts if fact.weight and (not fact.needs or fact.needs in self.told)]
        self._scenes = Counter()
        self._years, self._worded = self._years + 1, self._worded + sum(map(has_words, facts))
        weighty = sum(fact.weight >= WORTH_TELLING and not fact.kind.startswith("portrait") for fact in facts)
        for fact in facts:
            if fact.weight >= ALWAYS or (self.full and has_words(fact)):
                spare -= self._take(fact)
        rest = [fact for fact in facts if fact not in self.told]
        self._roomy = spare > 6 * EPISODE
        while rest:
            rest.remove(fact := max(rest, key=self._worth))
            worth = self._worth(fact)
            # Plain rolls are told only where the Gamemaster writes little, and the year has little else.
            bare = self._worded <= self._years and self._scenes.total() < (4 if self._years == 1 else 1)
            bare &= worth >= PLAIN_CONDUCT or (not weighty and len(self.told) < 3)
            thin = bare or (spare > 4 * EPISODE and worth >= SLIGHT and (fact.weight > SLIGHT or not self._worded))
            if _has_room(worth, spare - cost(fact), bool(self._company(fact)), thin):
                spare -= self._take(fact)
                rest = [other for other in rest if fact.then or other.then or not _repeats(other, fact)]
        return [_with_repeats(fact, facts, self._scenes) for fact in facts if fact in self.told]

    def _take(self, fact: Fact) -> int:
        self.told.add(fact)
        self._scenes[scene_of(fact)] += 1
        self._kinds[fact.kind] += 1
        self._repeats["note" if fact.kind in NOTES else fact.kind, fact.key] += 1
        return cost(fact)

    def _company(self, fact: Fact) -> int:
        """How much of its scene is told."""
        return self._scenes[scene] if (scene := scene_of(fact)) else 0

    def _worth(self, fact: Fact) -> int:
        """Its weight, less for each time that the like has been told."""
        company = self._company(fact)
        if fact.kind in _COMMON and (scene := scene_of(fact)) and not company:
            celebrated = not ENGLISH["celebrations"].isdisjoint(tokens(scene.title))
            return fact.weight * (self._roomy and celebrated and not self._repeats["note", fact.words])
        if fact.kind in NOTES and not fact.then and self._repeats["note", fact.words]:
            return 0
        stale = (25 if fact.words else 10) * self._repeats[fact.kind, fact.key] * bool(fact.key)
        stale += min(self._kinds[fact.kind], 8) * (1 if has_words(fact) else 6)
        return fact.weight + 16 * (0 < company < MOST_IN_A_SCENE and fact.weight >= SLIGHT) - stale


def _repeats(one: Fact, other: Fact) -> bool:
    return bool(one.key) and (one.kind, one.key) == (other.kind, other.key)


def _has_room(value: int, left: int, joins: bool, thin: bool) -> bool:
    if value >= GREAT:
        return left > -(value - GREAT) * 6 - 20
    if value >= WORTH_TELLING:
        return left > (-25 if joins else EPISODE - value // 2)
    return value > 0 and thin and left > 0


def _with_repeats(fact: Fact, facts: list[Fact], scenes: Counter[Scene | None]) -> Fact:
    """One that has its scene to itself takes in its repeats from the year's other scenes."""
    if not (fact.key and KINDS[fact.kind].often) or fact.then or (fact.scene and scenes[fact.scene] > 1):
        return fact
    twins = [other for other in facts if _repeats(other, fact)]
    if len(twins) < 2:
        return fact
    places = list(dict.fromkeys(twin.scene.place for twin in twins if twin.scene and twin.scene.place))
    times = sum(twin.times for twin in twins)
    where = {"here": places[0], "there": places[1]} if len(places) == times == 2 else {}
    entries = [entry for twin in twins for entry in twin.entries][:12]
    return replace(fact, scene=None, times=times, entries=entries, slots={**fact.slots, **where})


def episodes(chosen: list[Fact]) -> list[list[Fact]]:
    """Those of one scene together, with the words that set the scene first."""
    groups: dict[object, list[Fact]] = {}
    run: object = None  # of facts with no scene, which go by threes
    for fact in chosen:
        # A death belongs to a scene in which the knight has a part already.
        scene = fact.scene if fact.kind in _DEATHS and fact.scene in groups else scene_of(fact)
        apart = KINDS[fact.kind].anywhere or fact.kind.startswith(("portrait", "reveal", "look"))
        run = None if scene or apart else run if run and len(groups.get(run, ())) < 3 else fact
        group = groups.setdefault(scene or fact.winter or run or fact, [])
        group.insert(0 if fact.kind == "scenery" else len(group), fact)
    told = [_without_echoes(group) for group in groups.values()]
    # Words about nobody are handed out at the year's end, so a scene that has nothing else must find its place.
    for late in [group for group in told if group[0].scene and all(fact.kind in _COMMON for fact in group)]:
        told.remove(late)
        later = (n for n, (first, *_) in enumerate(told) if first.winter or _scene_entry(first) > _scene_entry(late[0]))
        told.insert(next(later, len(told)), late)
    return told


def _scene_entry(fact: Fact) -> int:
    return fact.scene.entry if fact.scene else 0


def _without_echoes(facts: list[Fact]) -> list[Fact]:
    """A contest and its award are one thing, a foe is named once, and so is the scene."""
    told: list[Fact] = []
    deeds = [fact for fact in facts if fact.kind == "deed"]
    for fact in facts:
        foe = str(fact.slots.get("foe", ""))
        won = fact.kind.startswith("win") and not has_words(fact)
        if won and (deed := next((each for each in deeds if mentions(each.words, foe)), None)):
            deed.entries += fact.entries
            repaid = fact.kind == "win-after-loss"
            deed.then += [replace(fact, kind="repaid", then=[])] * repaid + fact.then
            continue
        if "wound" in fact.kind and any(foe == each.slots.get("foe") for each in told):
            fact.slots["foe"] = ""
        if told and fact in deeds and _is_the_scene(fact):
            then = [replace(each, kind="best-there") if each.kind == "best-yet" else each for each in fact.then]
            deeds.remove(fact)
            if deeds or any(each.kind not in NOTES for each in told) or _is_best(then):
                told[-1] = replace(told[-1], entries=told[-1].entries + fact.entries)
                told += then
                continue
            fact = replace(fact, kind="deed-there", words="", weight=ALWAYS, then=then)
        # The greatest deed has the last word.
        lesser = fact.kind == "deed" and not fact.then and told and told[-1].kind == "deed" and _is_best(told[-1].then)
        spurred = lesser and len(told) > 1 and KINDS[told[-2].kind].spur
        told.insert(len(told) - bool(lesser) - bool(spurred), fact)
    return _occasion_first(told)


def _occasion_first(facts: list[Fact]) -> list[Fact]:
    """The award for "the boar hunt" comes last, but says where the rest happened."""
    deeds = [fact for fact in facts if fact.kind == "deed"]
    if len(deeds) != 1 or not deeds[0].scene or _is_best(deeds[0].then) or shape_of(deeds[0].words).shape != "event":
        return facts
    told = [each for fact in facts for each in (fact.then if fact is deeds[0] else [fact])]
    told.insert(sum(fact.kind == "scenery" for fact in told), replace(deeds[0], then=[]))
    return told


def _is_best(facts: list[Fact]) -> bool:
    return any(fact.kind in ("best-yet", "best-there") for fact in facts)


def _is_the_scene(deed: Fact) -> bool:
    """As "Battle of Badon" is, at the Battle of Badon."""
    if not deed.scene or shape_of(deed.words).shape not in ("event", "thing"):
        return False
    return names_scene(deed.words, deed.scene.title) or names_scene(deed.scene.title, deed.words)
