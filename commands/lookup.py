"""From the words of a command to characters and Statistics."""

import re
from collections.abc import Callable

from chronicle.engine.state import C, Campaign, Character, Named
from chronicle.names import matches, words
from chronicle.pendragon.person import Person
from chronicle.pendragon.vocabulary import find_stat
from chronicle.refusal import Command, Option, Refusal
from chronicle.world.state import Thread
from events.base import Action
from events.entry import ForEach


def is_all(text: str) -> bool:
    return words(text) == ("all",)


def listed(*texts: str) -> list[str]:
    """The parts between commas. A comma within brackets is part of a name."""
    return [part for text in texts for part in re.split(r",(?![^(]*\))", text) if part.strip()]


def handle_of(campaign: Campaign, which: int) -> str:
    """What is typed for a character or a thing."""
    return campaign.handle(which) if which in campaign.people else campaign.name_of(which)


class Lookup:
    """Names are today's. Sheets are those of the place where the entry is to stand, which may be in the past."""

    def __init__(
        self,
        today: Campaign,
        campaign: Campaign,
        force: bool = False,
        lower: tuple[str, ...] = (),
        year: int | None = None,
    ) -> None:
        self.today, self.campaign, self.force = today, campaign, force
        self._lower = lower
        # Of two namesakes, a late entry means the one who was alive then.
        self._year = year if campaign is today else campaign.year

    def character(self, text: str, kind: type[C]) -> C:
        return self.campaign.get(self._then(self.today.find(text, kind, self._year)).id, kind)

    def knows(self, text: str) -> bool:
        """Whether it could be some character's name."""
        return bool(matches(text, (character.name for character in self.today.people.values())))

    def anything(self, text: str) -> Named:
        """A person, place, thing or thread."""
        return self._then(self.today.find_any(text, self._year))

    def thread(self, text: str, debt: bool = False) -> Named:
        threads = self.today.every(Thread)
        debts = [thread for thread in threads if debt and thread.debtor]
        if matches(text.partition("#")[0], (thread.name for thread in debts)):
            threads = debts
        return self._then(self.today.find_among(text, threads, "thread", Command("threads"), " lists them."))

    def subjects(self, texts: tuple[str, ...]) -> tuple[int, ...]:
        """What is given with --about: anything, with commas between, or `all`."""
        found: list[int] = []
        for text in listed(*texts):
            found += self.ids(text, Character) if is_all(text) else [self.anything(text).id]
        return tuple(dict.fromkeys(found))

    def _then(self, found: Named) -> Named:
        if isinstance(found, Character) and found.id not in self.campaign.people:
            raise Refusal(
                f"{found.name} joined later, in entry {found.entry} of {found.joined}.", "Give a later place."
            )
        if not found.is_person and found.id not in self.campaign.things:
            raise Refusal(f"{found.name} came into the chronicle later, in entry {found.entry}.", "Give a later place.")
        return self.campaign.named(found.id)

    def knight(self, text: str) -> Person:
        return self.character(text, Person)

    def several(self, text: str, kind: type[C]) -> list[C]:
        """One, several with commas, or `all`: the players' characters of that game who are in play."""
        if not is_all(text):
            found = (self.character(part, kind) for part in listed(text) or [text])
            return list({character.id: character for character in found}.values())
        system = Person.system if kind is Character else kind.system
        if company := self.campaign.company(system):
            return [self.campaign.get(who, kind) for who in company]
        if any(one.away and one.system == system for one in self.campaign.people.values()):
            raise Refusal('"all" leaves out those who are away, and everyone is.', Command("back all"), " ends that.")
        whom = "knights who are in play" if system == Person.system else f"{system} characters"
        raise Refusal(f'"all" means the players\' {whom}, and there are none.', "Name someone.")

    def knights(self, text: str) -> list[Person]:
        return self.several(text, Person)

    def ids(self, text: str, kind: type[Character] = Person) -> tuple[int, ...]:
        return tuple(character.id for character in self.several(text, kind))

    def for_each(self, text: str, action: Callable[[Person], Action]) -> Action:
        """One knight's action, or the same for several."""
        actions = tuple(map(action, self.knights(text)))
        return actions[0] if len(actions) == 1 and not is_all(text) else ForEach(actions, is_all(text))

    def lower(self, knight: Person) -> tuple[str, ...]:
        """The knight's Passions that were named to make room in a court."""
        passions = []
        for text in self._lower:
            # After a correction, the choice may be of a later year's Passion, or another knight's.
            if self.campaign is not self.today and not matches(text, knight.stats.passions):
                continue
            passions.append(find_stat(knight, text, "passion"))
            if passions[-1] not in knight.stats.passions:
                raise Refusal(
                    f"{passions[-1]} is no Passion, so it cannot make room in a court.",
                    "Name one with ",
                    Option("lower"),
                    ".",
                )
        return tuple(passions)


Build = Callable[[Lookup], Action]
