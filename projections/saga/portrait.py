"""How a saga opens and closes: a portrait, and then an epitaph or the threads that are still open."""

from collections.abc import Iterator
from typing import Any

from chronicle.engine.state import Campaign, Character
from chronicle.pendragon.person import Person
from chronicle.pendragon.statistics.state import is_obsession, target
from chronicle.pendragon.tables import FAMOUS, OPPOSITE
from projections.saga.facts import Fact, Life, Mark
from projections.saga.lexicon import short_name
from projections.saga.phrasebook import ALWAYS, LEXICON
from projections.saga.shapes import shape_of
from projections.saga.sifting.callbacks import foe_key

MARKED = 13  # a Trait that is worth a mention
FAULTS = ("Arbitrary", "Cowardly", "Cruel", "Deceitful", "Indulgent", "Lazy", "Reckless", "Selfish", "Vengeful")


def _stands_out(knight: Person, stat: str, way: str) -> bool:
    return knight.value(stat) >= 15 if way == "high" else 0 < knight.value(stat) <= 8


def _famous(knight: Person) -> list[str]:
    return sorted((t for t in knight.stats.all_traits() if knight.value(t) >= FAMOUS), key=lambda t: -knight.value(t))[
        :3
    ]


def _ruling(knight: Person) -> str:
    return max((p for p in knight.stats.passions if knight.stats.passions[p] >= FAMOUS), key=knight.value, default="")


class Portrait:
    def __init__(self, life: Life, campaign: Campaign, deaths: dict[int, Mark]) -> None:
        self.life, self.campaign, self.deaths = life, campaign, deaths
        self.person = campaign.people[life.who]

    def _fact(self, kind: str, *marks: Mark | int | None, then: Character | None = None, **slots: object) -> Fact:
        entries = [mark.entry if isinstance(mark, Mark) else mark for mark in marks if mark]
        year = self.life.first_year if then else self.life.ended.year if self.life.ended else self.campaign.year
        default = self.life.began.entry if then else self.life.last_entry
        fact = Fact(kind, year, entries[:12] or [default], (then or self.person).name, ALWAYS)
        fact.slots = {slot: value for slot, value in slots.items() if isinstance(value, str | int | list)}
        return fact

    def _kin(self, whos: list[int]) -> list[Person]:
        return [self.campaign.get(who, Person) for who in whos]

    def origin(self) -> list[Fact]:
        """Birth, kin and faith, which come before any prologue."""
        then, now = self.life.arrival, self.person
        if not (isinstance(then, Person) and isinstance(now, Person)) or not (now.born or now.kin.parents):
            return []
        parents = [self.life.kin.get(parent.id, parent.name) for parent in self._kin(now.kin.parents)]
        slots = {"born": now.born or 0, "names": parents, "kin": f"child {now.pronouns}", "faith": then.religion}
        kind = "origin-kin" if parents else "origin"
        facts = [self._fact(kind, self.life.began, *self.life.ties[: 2 * bool(parents)], then=then, **slots)]
        for parent in self._kin(now.kin.parents):
            if (death := self.deaths.get(parent.id)) and death.entry < self.life.began.entry and len(facts) == 1:
                age = max(now.age(death.year) or 0, 0)
                facts.append(
                    self._fact(
                        "origin-orphan", death, then=then, kin=f"parent {parent.pronouns}", age=age, died=death.year
                    )
                )
        return facts

    def arrival(self) -> Fact:
        """Who they were when the telling takes them up."""
        then, year = self.life.arrival, self.life.first_year
        later = year > self.life.began.year
        bare = "portrait-resumed" if later else "portrait-stranger"
        if not isinstance(then, Person):
            cult = self.life.marks.get("cult")
            fact = self._fact(bare, then=then, year=year)
            fact.then += [self._fact("nature", then=then, traits=self.life.nature)] * bool(self.life.nature)
            fact.then += [self._fact("cult", cult, then=then, cult=cult.what)] if cult else []
            return fact
        assert isinstance(self.person, Person)
        age = max(self.person.age(year) or 0, 0)
        kind = "portrait-later" if later else "portrait"
        if then.dead or (self.person.born or 0) > year - 7:
            kind = bare
        fact = self._fact(kind, then=then, year=year, age=age, station=then.station)
        fact.then = list(self._character(then))
        return fact

    def _character(self, then: Person) -> Iterator[Fact]:
        traits = sorted((t for t in then.stats.all_traits() if then.value(t) >= MARKED), key=lambda t: -then.value(t))
        famous = _famous(then)
        virtues = [trait for trait in famous or traits[:3] if trait not in FAULTS]
        faults = [trait for trait in famous or traits[:3] if trait in FAULTS]
        if virtues:
            yield self._fact("known-for" if famous else "inclined", then=then, stats=virtues)
        if faults:
            yield self._fact("flawed" if virtues else "known-for" if famous else "inclined", then=then, stats=faults)
        if build := [key for key in LEXICON["builds"] if _stands_out(then, *key.split())]:
            yield self._fact("built", then=then, builds=build[:3])
        if passion := _ruling(then):
            yield self._fact("ruled-by", then=then, stat=passion)
        for stat in [stat for stat in then.stats.directed if is_obsession(stat)][:1]:
            yield self._fact("haunted", then=then, stat=stat)
        if (
            then.stats.skills
            and then.stats.skills[best := max(then.stats.skills, key=lambda skill: then.stats.skills[skill])] >= 15
        ):
            yield self._fact("skilled", then=then, stat=best)
        for ideal in then.ideals:
            yield self._fact("held-ideal", then=then, ideal=ideal)
        if spouses := [
            self.life.kin[spouse.id]
            for spouse in self._kin(then.kin.spouses)
            if (spouse.died or 9999) >= self.life.first_year
        ]:
            yield self._fact("married-to", *self.life.ties[:2], then=then, other=spouses[-1])

    def epithet(self) -> tuple[str, str] | None:
        """For a Trait that is Famous, and that play has shown at least three times."""
        knight, counts = self.person, self.life.counts
        if not isinstance(knight, Person):
            return None
        earned = [t for t in OPPOSITE if knight.value(t) >= FAMOUS and counts[f"shown {t}"] >= 3]
        trait = max(earned, key=lambda t: knight.value(t) + counts[f"shown {t}"], default="")
        return (trait, LEXICON["epithets"][trait]) if trait else None

    def looking_back(self) -> list[Fact]:
        life, knight, marks = self.life, self.person, self.life.marks
        facts = []
        if life.ended and isinstance(knight, Person) and (age := knight.age(life.ended.year) or 0) > 1:
            served = life.ended.year - marks["knighted"].year if "knighted" in marks else 0
            facts.append(self._fact("lifespan", life.ended, marks.get("knighted"), age=age, served=served))
        tense = "" if life.ended else "-yet"
        if (best := marks.get("best")) and life.counts["deeds"] >= 4 and len(life.course) > 1:
            fact = self._fact(f"best-deed{tense}", best, when=best.year)
            fact.words = best.what if len(best.what) < 70 and not shape_of(best.what).closed else ""
            facts.append(fact)
        if len(life.battles) >= 3:
            named = dict(list(life.battles.items())[-6:])
            facts.append(self._fact(f"battles{tense}", *named.values(), names=list(named)))
        if foe := self._most("against", 3):
            span = self._span(foe_key(foe))
            met, won = life.counts[f"against {foe}"], life.counts[f"beat {foe}"]
            record = "never" if not won else "always" if won >= met else "once" if won == 1 else "often"
            fact = self._fact(f"chief-foe{tense}", *span[0], foe=foe, count=met, **span[1])
            fact.then = [self._fact(f"beat-{record}", *span[0], count=won)]
            facts.append(fact)
        if life.counts["grave wounds"] > 1:
            facts.append(self._fact(f"scars{tense}", marks["grave wound"], count=life.counts["grave wounds"]))
        return facts

    def in_sum(self) -> list[Fact]:
        """What moved the knight, who stood by them, and what the years made of them."""
        life, knight, marks = self.life, self.person, self.life.marks
        facts, tense = [], "" if life.ended else "-yet"
        if passion := self._most("served", 3):
            ends, years = self._span(f"served {passion}")
            count, failed = life.counts[f"served {passion}"], life.counts[f"failed {passion}"]
            facts.append(self._fact(f"best-passion{tense}", *ends, stat=passion, count=count, failed=failed, **years))
        if who := self._most("beside", 3, alone=False):
            ends, years = self._span(f"beside {who}")
            facts.append(self._fact(f"companion{tense}", *ends, other=self.campaign.name_of(int(who)), **years))
        facts += self._change(tense)
        if isinstance(knight, Person) and isinstance(life.arrival, Person) and len(life.course) > 5:
            facts += self._at_last(life.arrival, knight, tense)
        if life.ended:
            facts += self._honor()
        if (epithet := self.epithet()) and len(life.course) > 2:
            trait, byname = epithet
            facts.append(
                self._fact(
                    f"epithet{tense}", marks[f"shown {trait}"], stat=trait, byname=f"{short_name(knight.name)} {byname}"
                )
            )
        return facts

    def _span(self, key: str) -> tuple[tuple[Mark, Mark], dict[str, Any]]:
        """The first time and the last, and their years if those differ."""
        first, last = self.life.marks[f"first {key}"], self.life.marks[key]
        return (first, last), {"year": first.year, "until": last.year} if first.year < last.year else {}

    def _most(self, what: str, least: int, alone: bool = True) -> str:
        """What was counted most often, and unless `alone` is false, only if nothing was counted as often."""
        counts = [(key, count) for key, count in self.life.counts.most_common() if key.startswith(f"{what} ")]
        clear = counts and counts[0][1] >= least and (not alone or len(counts) == 1 or counts[0][1] > counts[1][1])
        return counts[0][0].removeprefix(f"{what} ") if clear else ""

    def _change(self, tense: str) -> Iterator[Fact]:
        """The Traits that grew most over the years."""
        then, now = self.life.arrival, self.person
        if isinstance(then, Person) and isinstance(now, Person) and then.stats.traits and len(self.life.course) > 5:
            growth = {trait: now.value(trait) - then.value(trait) for trait in OPPOSITE if now.value(trait) > 10}
            grown = sorted((trait for trait in growth if growth[trait] >= 3), key=lambda trait: -growth[trait])
            if grown:
                yield self._fact(f"changed{tense}", self.life.began, self.life.last_entry, stats=grown[:2])

    def _at_last(self, then: Person, now: Person, tense: str) -> Iterator[Fact]:
        """Where the last portrait differs from the first."""
        if (famous := _famous(now)) and {*famous} - {*_famous(then)}:
            yield self._fact(f"known-at-last{tense}", stats=famous)
        if (passion := _ruling(now)) and passion != _ruling(then):
            yield self._fact(f"ruled-at-last{tense}", stat=passion, former=_ruling(then))
        if len(now.titles) > 1:
            yield self._fact(f"titled{tense}", names=list(dict.fromkeys(now.titles))[-4:])

    def _honor(self) -> Iterator[Fact]:
        life = self.life
        if life.counts["disgraced"] and (fall := life.marks.get("fall")):
            yield self._fact("never-mended", fall, when=fall.year)
        elif mended := life.marks.get("mended"):
            yield self._fact("died-mended", mended)
        elif not life.counts["shames"] and len(life.course) > 5 and getattr(self.person, "honor", 0) >= 10:
            yield self._fact("unstained", life.began, life.ended)

    def what_remains(self) -> list[Fact]:
        """Those whom the dead left behind; for the living, the threads that are still open."""
        knight = self.person
        if not isinstance(knight, Person):
            return list(self._debts())
        if not (ended := self.life.ended):
            return [] if knight.dead else [*self._household(knight), *list(self._threads(knight))[:4]]

        def outlived(kin: Person) -> bool:
            return not kin.dead or (kin.id in self.deaths and self.deaths[kin.id][:2] > ended[:2])

        children = [child for child in self._kin(knight.kin.children) if outlived(child)]
        spouse = next(filter(outlived, self._kin(knight.kin.spouses)), None)
        kind = {0: "left-spouse", 1: "left-child"}.get(len(children), "left-children")
        kin = f"child {children[0].pronouns}" if children else ""
        name, tie = (spouse.name, f"spouse {spouse.pronouns}") if spouse else ("", "")
        facts = [self._fact(kind, ended, *self.life.ties, other=name, tie=tie, count=len(children), kin=kin)]
        heirs = [child for child in children if child.stats.traits]
        facts += [self._fact("line-went-on", heirs[0].entry, other=heirs[0].name)] if heirs else []
        return facts * bool(spouse or children)

    def _household(self, knight: Person) -> Iterator[Fact]:
        children = [child for child in self._kin(knight.kin.children) if not child.dead]
        spouse = next((spouse for spouse in self._kin(knight.kin.spouses) if not spouse.dead), None)
        if children and self.campaign.year > self.life.first_year:
            names = [child.name for child in children] * (len(children) <= 4 and not any(c.unnamed for c in children))
            kind, kin = "has-children" if len(children) > 1 else "has-child", f"child {children[0].pronouns}"
            yield self._fact(
                kind, *self.life.ties, count=len(children), names=names, kin=kin, other=spouse.name if spouse else ""
            )

    def _threads(self, knight: Person) -> Iterator[Fact]:
        marks = self.life.marks
        for affliction in knight.afflictions:
            yield self._fact("still-afflicted", marks.get(affliction), affliction=affliction)
        if knight.outcast:
            yield self._fact("still-outcast", marks.get("outcast"))
        elif self.life.counts["disgraced"]:
            yield self._fact("still-disgraced", marks["fall"], when=marks["fall"].year)
        if knight.sentences:
            yield self._fact("still-sentenced", marks.get("sentence"))
        yield from self._debts()
        for word, kind in ("Adoration", "still-adoring"), ("Hate", "still-hating"):
            for stat in [stat for stat in knight.stats.passions_of(word) if target(stat)][:1]:
                yield self._fact(kind, marks.get(f"born {stat}"), stat=stat)
        for stat in [stat for stat in knight.stats.directed if is_obsession(stat)][:1]:
            yield self._fact("still-obsessed", marks.get(f"born {stat}"), stat=stat)
        if knight.station == "squire" and knight.stats.traits:
            yield self._fact("still-squire")
        elif not knight.kin.children and (knight.age(self.campaign.year) or 0) >= 30 and not knight.npc:
            yield self._fact("still-heirless")

    def _debts(self) -> Iterator[Fact]:
        for key, debt in list(self.life.debts.items())[:2]:
            yield self._fact(f"still-{key.split()[0]}", debt, other=debt.what)

    def today(self) -> list[Fact]:
        knight = self.person
        if not isinstance(knight, Person) or knight.dead or self.campaign.year <= self.life.first_year:
            return []
        age = max(knight.age(self.campaign.year) or 0, 0)
        return [self._fact("today-retired" if knight.retired else "today", year=self.campaign.year, age=age)]
