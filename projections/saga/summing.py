"""What is summed up and not told year by year: the round of service, and how the years changed a knight."""

from collections import Counter
from collections.abc import Iterator

from chronicle.pendragon.tables import OPPOSITE
from projections.saga.facts import Fact, Life
from projections.saga.phrasebook import ALWAYS, ENGLISH, KINDS, PHRASES, SLIGHT
from projections.saga.shapes import head_of, is_label, matter_of, shape_of

LONGEST_LIST = 5
NOTABLE = 250  # Glory, from which a deed is told by itself however little is written of it


def _is_routine(fact: Fact) -> bool:
    """An award of which nothing is known but what it was for."""
    if fact.kind != "deed" or fact.then or int(str(fact.slots.get("amount", 0))) >= NOTABLE:
        return False
    words = shape_of(fact.words)
    return is_label(fact.words) or (words.shape in ("event", "thing") and not words.closed)


def routine(episode: list[Fact]) -> list[Fact]:
    """Its routine awards, unless they are what the rest of it led to."""
    awards = list(filter(_is_routine, episode))
    rest = [fact for fact in episode if fact not in awards and fact.weight > SLIGHT]
    return awards if not rest or _of(rest, "deed") else []


def is_gradual(fact: Fact) -> bool:
    return bool(KINDS[fact.kind].gradual) and not fact.then


def _summed(kind: str, facts: list[Fact], **slots: str | int | list[str]) -> Fact:
    entries = [fact.entries[0] for fact in facts][:12]
    return Fact(kind, facts[-1].year, entries, "", slots={**slots, "summed": 1})


def _of(facts: list[Fact], *kinds: str) -> list[Fact]:
    return [fact for fact in facts if fact.kind in kinds]


def _values(facts: list[Fact], slot: str) -> list[str]:
    return list(dict.fromkeys(str(fact.slots[slot]) for fact in facts if fact.slots.get(slot)))


def service(deeds: list[Fact], also: bool) -> Iterator[Fact]:
    """Routine deeds, as lists that keep the Gamemaster's words."""
    lists: dict[str, dict[str, Fact]] = {"fought": {}, "present": {}, "praised": {}, "matter": {}, "credited": {}}
    for deed in deeds:
        shape, text, *_ = shape_of(deed.words)
        fought = head_of(deed.words) in ENGLISH["martial"]
        kind = {"event": "fought" if fought else "present", "thing": "praised"}.get(shape, "credited")
        if matter := matter_of(deed.words):
            lists["matter"].setdefault(matter, deed)
        else:
            lists[kind].setdefault(f"for {text}" if shape == "thing" else text, deed)
    for kind, listed in lists.items():
        texts = list(listed)
        for some in (texts[start : start + LONGEST_LIST] for start in range(0, len(texts), LONGEST_LIST)):
            fact = _summed(
                f"service-{kind}", [listed[text] for text in some], deeds=some, also=PHRASES["besides"] * also
            )
            fact.slots["several" if some[1:] else "one"] = some
            fact.weight, also = ALWAYS, False
            yield fact


def passed_over(untold: list[Fact], told: list[Fact]) -> Iterator[Fact]:
    """What a chapter had no room for."""
    named = {fact.scene.place for fact in told if fact.scene}
    elsewhere = [fact for fact in _of(untold, "deed") if fact.scene and fact.scene.place not in {"", *named}]
    if len(places := Counter(fact.scene.place for fact in elsewhere if fact.scene)) > 1:
        yield _summed("other-deeds", elsewhere, places=[place for place, _ in places.most_common(2)])
    if len(shames := _of(untold, "shame")) > 1:
        yield _summed("other-shames", shames)
    if births := _of(untold, "birth"):
        names = _values(births, "other")
        kind = "more-children" if len(births) > 1 else "another-child"
        named_all = names * (len(names) == len(births) <= 4)
        yield _summed(kind, births, count=len(births), names=named_all, kin=births[0].slots["kin"])
    if deaths := _of(untold, "infant-died", "stillborn"):
        yield _summed("children-lost" if len(deaths) > 1 else "child-lost", deaths, count=len(deaths))


def company(facts: list[Fact]) -> Fact | None:
    """Who shared the most of these deeds, if one or two stand out."""
    shared = [(fact, party) for fact in _of(facts, "deed") if isinstance(party := fact.slots.get("party"), list)]
    counts = Counter(name for _, party in shared for name in party)
    most = max(counts.values(), default=0)
    closest = sorted(name for name in counts if counts[name] == most)
    if most < 3 or len(closest) > 2:
        return None
    return _summed(
        "company",
        [fact for fact, party in shared if closest[0] in party],
        **{"names" if closest[1:] else "other": closest},
    )


def changes(life: Life, since: int, year: int, facts: list[Fact]) -> Iterator[Fact]:
    """The Traits and Passions that moved most over those years, unless their fame is told."""
    before = [each for each in life.tempers if each.year < since]
    after = [each for each in life.tempers if since <= each.year <= year]
    if not after:
        return
    then, now = before[-1] if before else after[0], after[-1]
    famed = _values(_of(facts, "famous", "exalted"), "stat")
    moved = {stat: value - then.values[stat] for stat, value in now.values.items() if then.values.get(stat) and value}
    most = [stat for stat in sorted(moved, key=lambda stat: -abs(moved[stat])) if stat not in famed and stat != "Honor"]
    traits = [stat for stat in most if stat in OPPOSITE and moved[stat] >= 2 and now.values[stat] > 10]
    passions = [stat for stat in most if stat not in OPPOSITE]
    risen, fallen = ([stat for stat in passions if moved[stat] * way >= 2] for way in (1, -1))
    for kind, stats in ("grown", traits[:2]), ("deepened", risen[:2]), ("cooled", fallen[:1]):
        if stats:
            yield Fact(kind, year, list(dict.fromkeys([then.entry, now.entry])), "", slots={"stat": stats})


def likeness(untold: list[Fact], changes: list[Fact], roomy: bool) -> Iterator[Fact]:
    """The portrait, as a chapter's years have changed it."""
    if ranks := _of(untold, "rank"):
        yield _summed("rank", ranks[-1:], rank=ranks[-1].slots["rank"])
    exalted = _values(_of(untold, "exalted"), "stat")
    if famous := [fact for fact in _of(untold, "famous") if fact.slots["stat"] not in exalted]:
        yield _summed("famous", famous, stat=_values(famous, "stat")[:3])
    if exalted:
        yield _summed("exalted", _of(untold, "exalted"), stat=exalted[:2])
    yield from changes
    grown = [stat for fact in changes if isinstance(stats := fact.slots["stat"], list) for stat in stats]
    shown = [fact for fact in _of(untold, "conduct", "strong-conduct") for _ in range(fact.times)]
    for stat, count in Counter(str(fact.slots["stat"]) for fact in shown).most_common(1):
        if count >= 3 and stat not in (*exalted, *_values(famous, "stat"), *grown):
            yield _summed("habit", [fact for fact in shown if fact.slots["stat"] == stat], stat=stat)
    practice = _of(untold, "practice")
    points = Counter(str(fact.slots["stat"]) for fact in practice for _ in range(int(str(fact.slots["amount"]))))
    if mastered := _of(untold, "mastery"):
        yield _summed("mastery", mastered, stat=_values(mastered, "stat")[:2])
    elif roomy and (best := [stat for stat, gain in points.most_common(2) if gain >= 4]):
        yield _summed("practised", [fact for fact in practice if fact.slots["stat"] in best], stats=best)
    if aged := _of(untold, "aging", "old"):
        yield _summed(aged[0].kind, aged, stat=_values(aged, "stat"))
