"""How a saga closes: it looks back, and gives an epitaph or what is still open."""

from collections.abc import Container, Iterator

from chronicle.engine.state import Campaign
from chronicle.names import capital
from chronicle.pendragon.person import Person
from chronicle.pendragon.statistics.state import is_obsession
from chronicle.pendragon.tables import FAMOUS, OPPOSITE
from projections.saga import english
from projections.saga.english import feeling, kin_word, listed, noun, number, short_name, times, within, years
from projections.saga.gm_words import closed
from projections.saga.life import Life, Mark
from projections.saga.story import Sentence
from projections.views.sheet.model import Values

LONG_LIFE = 6  # years in the chronicle, from which there is something to look back on


class Ending:
    def __init__(self, life: Life, campaign: Campaign, left_out: Container[int]) -> None:
        """`left_out` has the years that the table does not want told."""
        self.life, self.campaign, self.left_out = life, campaign, left_out
        self.person = campaign.people[life.who]
        self.year = life.ended.year if life.ended else campaign.year
        self.name = short_name(self.person.name)
        self.their, self.them = english.THEIR[self.person.pronouns], english.THEM[self.person.pronouns]
        # A knight who is "they" keeps the name, and so the verbs need no plural.
        self.they = self.name if self.person.pronouns == "they" else self.person.pronouns
        self.is_long = self.year - life.began.year >= LONG_LIFE
        self._is_named = False

    def paragraphs(self) -> list[list[Sentence]]:
        deeds, knight = [*self._deeds()], self.person
        if not isinstance(knight, Person):
            return [part for part in (deeds, [*self._debts()]) if part]
        if self.life.ended:
            parts = [[*self._left_behind(knight)], [*deeds, *self._debts()], [*self._character(knight)]]
        else:
            parts = [deeds, [*self._character(knight)], [*self._today(knight)]]
        return [part for part in parts if part]

    def _say(self, text: str, *marks: Mark | None) -> Sentence:
        entries = dict.fromkeys(mark.entry for mark in marks if mark) or [self.life.last_entry]
        return Sentence(f"{capital(text)}.", tuple(entries)[:12], self.year, summary=True)

    def _named(self, name: str, pronoun: str) -> str:
        """By name, the first time in a paragraph."""
        is_named, self._is_named = self._is_named, True
        return pronoun if is_named else name

    def _whose(self) -> str:
        return self._named(f"{self.name}'s", self.their)

    def _tense(self, dead: str, living: str) -> str:
        return dead if self.life.ended else living

    def _most(self, prefix: str, least: int) -> tuple[str, list[Mark]]:
        """What happened most often, if nothing happened as often."""
        series = [(key[len(prefix) :], marks) for key, marks in self.life.series.items() if key.startswith(prefix)]
        series.sort(key=lambda each: len(each[1]), reverse=True)
        if series and len(series[0][1]) >= least and all(len(marks) < len(series[0][1]) for _, marks in series[1:]):
            return series[0]
        return "", []

    def _deeds(self) -> Iterator[Sentence]:
        life, name, self._is_named = self.life, self.name, False
        best = life.marks.get("best")
        is_proven, lately = life.counts["deeds"] >= 3 and self.is_long, self.year if life.ended else self.year - 1
        if best and best.what and is_proven and best.year < lately and best.year not in self.left_out:
            hour = self._tense("finest hour", "finest hour so far")
            they = self.they if "was" in best.what.split() else self.person.pronouns
            yield self._say(f"{self._whose()} {hour} came in {best.year}, when {they} {best.what}", best)
        battles = {mark.what: mark for mark in life.series.get("battles", []) if mark.year not in self.left_out}
        if len(battles) >= 3:
            named = [battle.removeprefix("the ").removeprefix("Battle of ") for battle in battles][-6:]
            were = self._tense("were", "are")
            yield self._say(f"among {self._whose()} battles {were} {listed(named)}", *battles.values())
        key, meetings = self._most("foe ", 3)
        foe = life.marks.get(f"foe {key}")
        if foe and (foe.amount not in self.campaign.people or self.campaign.people[foe.amount].npc):
            won = sum(meeting.what == "won" for meeting in meetings)
            first, last = meetings[0].year, meetings[-1].year
            often = f"{times(len(meetings))} {f'in {first}' if first == last else f'between {first} and {last}'}"
            record = f"they fought {often}, and {name} {f'won {times(won)}' if won else 'never won'}"
            was = self._tense("was", "has been")
            yield self._say(f"{self._whose()} great adversary {was} {foe.what}: {record}", *meetings)

    def _character(self, knight: Person) -> Iterator[Sentence]:
        life, name, has = self.life, self.name, self._tense("", "has ")
        self._is_named = False
        if not self.is_long:
            return
        passion, served = self._most("served ", 3)
        if served:
            gave = f"{self._tense('gave', 'has given')} {self._named(name, self.them)} strength"
            yield self._say(f"nothing {gave} more often than {feeling(passion, self.their)}", *served)
        now = life.likeness[max(life.likeness)][1]
        if traits := _grown(life.first_likeness, now):
            more = listed(english.ADJECTIVES[trait] for trait in traits)
            made = self._tense("made", "have made")
            yield self._say(f"the years {made} {self._named(name, self.them)} more {more} than at the start")
        if life.ended and (fall := life.marks.get("disgraced")) and fall.year not in self.left_out:
            yield self._say(f"{self._whose()} honor never again stood as high as it had before {fall.year}", fall)
        elif (
            life.ended
            and not life.counts["shames"]
            and not {"fall", "revealed"} & set(life.marks)
            and knight.honor >= 10
        ):
            yield self._say(f"no dishonor is recorded of {self._named(name, self.them)}", life.began, life.ended)
        earned = [trait for trait in OPPOSITE if knight.value(trait) >= FAMOUS and life.counts[f"shown {trait}"] >= 3]
        if earned:
            trait = max(earned, key=lambda trait: knight.value(trait) + life.counts[f"shown {trait}"])
            right = f"{has}earned the right to be called {name} {english.BYNAMES[trait]}"
            who = self._named(name, self.they)
            yield self._say(f"by {self.their} {noun(trait)} {who} {right}", life.marks[f"shown {trait}"])

    def _living(self, whos: list[int]) -> list[Person]:
        """Those who outlived the knight, or live today."""
        kin = [self.campaign.get(who, Person) for who in whos]
        return [each for each in kin if not each.dead or each.id in self.life.outlived_by]

    def _children(self, knight: Person) -> str:
        children = self._living(knight.kin.children)
        if not children:
            return ""
        count = f"{number(len(children))} children" if children[1:] else f"a {kin_word('child', children[0].pronouns)}"
        if len(children) > 4 or any(child.unnamed for child in children):
            return count
        return f"{count}, {listed(short_name(child.name) for child in children)}"

    def _left_behind(self, knight: Person) -> Iterator[Sentence]:
        life = self.life
        if (age := knight.age(self.year) or 0) > 1:
            knighted = life.marks.get("knighted")
            served = self.year - knighted.year if knighted else 0
            as_knight = f", {number(served)} of them as a knight" if served > 1 else ""
            yield self._say(f"{within(knight.name)} lived {years(age)}{as_knight}", life.ended, knighted)
        spouses = self._living(knight.kin.spouses)[-1:]
        left = [f"{self.their} {kin_word('spouse', each.pronouns)}, {within(each.name)}" for each in spouses]
        if children := self._children(knight):
            left.append(children)
        if left:
            yield self._say(f"{self.they if age > 1 else self.name} left {', and '.join(left)}", life.ended)
        if heir := life.marks.get("heir"):
            yield self._say(f"it fell to {within(self.campaign.name_of(heir.amount))} to {heir.what}", heir)

    def _today(self, knight: Person) -> Iterator[Sentence]:
        if knight.dead:
            return
        marks, they, their = self.life.marks, self.name, self.their
        if self.year > self.life.began.year and (age := knight.age(self.year) or 0) > 0:
            retired = f", with {their} days in the field behind {self.them}" if knight.retired else ""
            yield self._say(f"it is now {self.year}, and {self.name} is {number(age)}{retired}")
            they = self.they
            family = [f"is married to {within(each.name)}" for each in self._living(knight.kin.spouses)[-1:]]
            if children := self._children(knight):
                family.append(f"has {children}")
            if family:
                yield self._say(f"{they} {', and '.join(family)}")
        for affliction in knight.afflictions:
            yield self._say(f"{self.name}'s {affliction.lower()} has not yet lifted", marks.get(affliction))
        if knight.outcast:
            yield self._say(f"{they} is an outcast still", marks.get("outcast"))
        elif (fall := marks.get("disgraced")) and fall.year < self.year and fall.year not in self.left_out:
            yield self._say(f"{they} has yet to win back the honor that {self.they} had before {fall.year}", fall)
        for stat in [stat for stat in knight.stats.directed if is_obsession(stat)][:1]:
            yield self._say(f"{they} has yet to master {feeling(stat, their)}", marks.get(f"born {stat}"))
        if knight.station == "squire" and knight.stats.traits and not knight.retired:
            yield self._say(f"{self.name}'s spurs are still to be won")
        yield from self._debts()

    def _debts(self) -> Iterator[Sentence]:
        threads = [mark for key, mark in self.life.marks.items() if key.startswith("thread ") and mark.what]
        for mark in [mark for mark in threads if mark.year < self.year and mark.year not in self.left_out][:2]:
            text = f"A matter of {mark.year} {self._tense('was left open', 'is open still')}:"
            yield Sentence(text, (mark.entry,), self.year, summary=True)
            yield Sentence(closed(mark.what), (mark.entry,), self.year, "quoted", summary=True)
        for key, mark in self.life.marks.items():
            if key.startswith("boon ") and mark.year < self.year:
                yield self._say(f"{mark.what} {self._tense('never paid', 'still owes')} {self.name} a boon", mark)
            elif key.startswith("obligation ") and mark.year < self.year:
                unfulfilled = self._tense("never fulfilled", "has yet to fulfil")
                yield self._say(f"{self.name} {unfulfilled} {self.their} obligation to {mark.what}", mark)


def _grown(then: Values, now: Values) -> list[str]:
    """The two Traits that rose most, if they rose by three and now lead their opposites."""
    gains = {}
    for trait in OPPOSITE:
        was, value = then.get(trait), now.get(trait)
        if isinstance(was, int) and isinstance(value, int) and value > max(was + 2, 10):
            gains[trait] = value - was
    return sorted(gains, key=gains.__getitem__, reverse=True)[:2]
