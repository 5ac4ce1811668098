"""How a campaign stands at one point of its history."""

import re
from typing import ClassVar, TypeVar

from msgspec import Struct

from chronicle.names import either, matches, not_found, tie, words
from chronicle.refusal import Command, Nonsense, OtherSystem, Refusal
from events.base import Pronouns
from events.entry import AnyEvent
from events.kinds import Screen


class Character(Struct, kw_only=True, omit_defaults=True):
    """Anyone in the chronicle. Each system has its own kind, with a tag for snapshots."""

    system: ClassVar[str]  # as users know it: "Pendragon"
    noun: ClassVar[str] = "knight"
    adding: ClassVar[str] = "knight add NAME"

    id: int
    name: str
    joined: int  # the year
    entry: int  # in which they joined
    pronouns: Pronouns = "they"
    npc: bool = False
    former_names: list[str] = []

    def end_scene(self) -> None:
        pass

    def is_running(self) -> bool:
        """Whether they have anything that ends with the scene or by the clock."""
        return False

    def pass_time(self, campaign: "Campaign", until: int) -> None:
        """Only for those who are running."""

    def close_year(self, campaign: "Campaign") -> None:
        pass

    def is_alive(self, year: int | None = None) -> bool:
        """Now, or at some time in that year."""
        return year is None or self.joined <= year

    def is_in_company(self, campaign: "Campaign") -> bool:
        """Whether `all` takes them in, in their own game's commands."""
        return not self.npc

    def told_apart(self) -> str:
        """From a namesake."""
        return f"joined {self.joined}"


class Thing(Struct, kw_only=True, omit_defaults=True):
    """Anything else that has a name and a history. Each kind has a tag for snapshots, and ids are never a person's."""

    id: int
    name: str
    entry: int  # that brought it in


C = TypeVar("C", bound=Character)
T = TypeVar("T", bound=Thing)


class Scene(Struct, frozen=True):
    entry: int
    title: str
    place: str = ""


class Sealed(Struct, frozen=True):
    """A secret entry, waiting to be revealed."""

    entry: int
    year: int
    note: str
    gm_note: str
    events: tuple[AnyEvent, ...]


class Campaign(Struct):
    title: str = ""
    first_year: int = 0
    year: int = 0
    winter: bool = False
    winter_implied: int = 0  # if the Winter is open with no step standing, the first entry that takes it for granted
    clock: int = 0
    counts_days: bool = False
    scene: Scene | None = None
    people: dict[int, Character] = {}
    things: dict[int, Thing] = {}
    hidden: set[int] = set()  # people and things of which the players have yet to hear
    watched: set[int] = set()  # those with something that ends with the scene or by the clock
    secrets: dict[int, Sealed] = {}
    house_rules: dict[str, int] = {}
    entry: int = 0  # the identity of the entry being applied
    rules: int = 0  # the revision of the rules that decided it

    @property
    def date(self) -> str:
        return f"Winter of {self.year}" if self.winter else str(self.year)

    def get(self, who: int, kind: type[C]) -> C:
        character = self.people.get(who)
        if isinstance(character, kind):
            return character
        if character is None:
            raise Nonsense(f"It concerns someone who is not in the chronicle in {self.year}.")
        article = "an" if character.system[0] in "AEIOU" else "a"
        cause = f"{character.name} is {article} {character.system} character, and this is a command for {kind.system}."
        raise OtherSystem(cause, character.system, character.entry)

    def screen(self) -> Screen:
        return Screen({who for who, character in self.people.items() if character.npc}, self.hidden)

    def everyone(self, kind: type[C]) -> list[C]:
        return [character for character in self.people.values() if isinstance(character, kind)]

    def company(self, system: str = "Pendragon") -> list[int]:
        """Whom `all` means."""
        return [
            who for who, one in self.people.items() if not one.npc and one.system == system and one.is_in_company(self)
        ]

    def thing(self, which: int, kind: type[T]) -> T:
        thing = self.things.get(which)
        if not isinstance(thing, kind):
            raise Nonsense(f"It concerns something that is not in the chronicle in {self.year}.")
        return thing

    def every(self, kind: type[T]) -> list[T]:
        return [thing for thing in self.things.values() if isinstance(thing, kind)]

    def name_of(self, who: int) -> str:
        found = self.people.get(who) or self.things.get(who)
        return found.name if found else "someone"

    def find(self, text: str, kind: type[C], year: int | None = None) -> C:
        """By today's name, or else by a former one. Of several, it is the one who is alive, now or in `year`."""
        found = self._called(text)
        if not found:
            names = [character.name for character in self.people.values()]
            way_on = (Command("roster"), " lists everyone.") if names else ("Add one with ", Command(kind.adding), ".")
            raise not_found(text, names, kind.noun, *way_on)
        if len(found) > 1:
            found = [character for character in found if character.is_alive(year)] or found
        if len(found) > 1:
            if len({words(character.name) for character in found}) == len(found):
                raise tie(text, [character.name for character in found])
            told = (f'"{self.handle(character.id)}" ({character.told_apart()})' for character in found[:12])
            raise Refusal(f'"{text}" could be {either(told)}.', "Type one of those, with its number.")
        return self.get(found[0].id, kind)

    def handle(self, who: int) -> str:
        """What is typed for this character and no other: the name, with a number if it is shared."""
        name = self.people[who].name
        namesakes = [character.id for character in self.people.values() if words(character.name) == words(name)]
        return f"{name}#{namesakes.index(who) + 1}" if len(namesakes) > 1 else name

    def _called(self, text: str) -> list[Character]:
        people = self.people.values()
        names = matches(text, {character.name for character in people})
        if not names and (numbered := re.fullmatch(r"(.+)#\s*([1-9][0-9]{0,3})\s*", text)):
            place = int(numbered[2])
            return self._called(numbered[1])[place - 1 : place]
        if not names:
            former = matches(text, {name for character in people for name in character.former_names})
            return [character for character in people if any(name in former for name in character.former_names)]
        return [character for character in people if character.name in names]

    def require_name(self, name: str) -> None:
        if not words(name) or words(name) == ("all",) or "," in name:
            raise Refusal(
                f'"{name}" cannot be a name: it needs a letter, and "all" and commas stand for several knights.'
            )

    def require_free(self, name: str, but: int = 0) -> None:
        """For the other games, whose characters have no years of birth and death to tell namesakes apart."""
        self.require_name(name)
        for character in self.people.values():
            if character.id != but and words(character.name) == words(name):
                raise Nonsense(f"{character.name} is in the chronicle already.", 'Add a byname, such as "the Younger".')
