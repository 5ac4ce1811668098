"""How a campaign stands at one point of its history."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import Any, ClassVar, TypeVar, cast

from msgspec import Struct

from chronicle.names import either, matches, may_have, not_found, tie, words
from chronicle.refusal import Command, Nonsense, OtherSystem, Refusal
from events.base import Pronouns
from events.kinds import Screen


class Named(Struct, kw_only=True, omit_defaults=True):
    """Anyone or anything that has a name and a history. No two have the same id."""

    noun: ClassVar[str] = "thing"
    is_person: ClassVar[bool] = False
    is_mentioned: ClassVar[bool] = True  # its name in a text counts as a mention
    stand_in: ClassVar[str] = ""  # what the players read for its name while it is hidden; empty if that is no secret

    id: int
    name: str
    entry: int  # that brought it in
    former_names: list[str] = []

    def is_alive(self, year: int | None = None) -> bool:
        """Now, or at some time in that year."""
        return True

    def may_be_hidden(self) -> bool:
        return False

    def hidden_with(self) -> tuple[int, ...]:
        """It is hidden for as long as any of these is."""
        return ()

    def place_of_its_name(self) -> int:
        """For land, the id that a place of its name would have."""
        return 0


class Character(Named, kw_only=True):
    """Anyone in the chronicle. Each system has its own kind, with a tag for snapshots."""

    system: ClassVar[str]  # as users know it: "Pendragon"
    noun = "knight"
    is_person = True
    stand_in = "someone"
    adding: ClassVar[str] = "knight add NAME"

    joined: int  # the year
    pronouns: Pronouns = "they"
    npc: bool = False
    away: bool = False  # their player is

    @property
    def in_play(self) -> bool:
        return not self.npc

    def may_be_hidden(self) -> bool:
        return self.npc

    def feelings(self) -> dict[str, int]:
        """Their Statistics that are toward someone or something, such as "Hate (Saxons)"."""
        return {}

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
        return year is None or self.joined <= year

    def is_in_company(self, campaign: "Campaign") -> bool:
        """Whether `all` takes them in, in their own game's commands."""
        return not self.npc

    def told_apart(self) -> str:
        """From a namesake."""
        return f"joined {self.joined}"


class Thing(Named, kw_only=True):
    """Anything that is no character. Each kind has a tag for snapshots, and its own `noun`."""

    in_story: ClassVar[bool] = True  # if not, it is never mentioned, found by `about` or listed

    def facts(self, campaign: "Campaign") -> dict[str, str]:
        """What `about` says of it, by label."""
        return {}

    def holder(self) -> int:
        return 0

    def told_apart(self, campaign: "Campaign") -> str:
        """From a namesake."""
        return f"{self.noun} of {campaign.name_of(self.holder())}" if self.holder() else self.noun


N = TypeVar("N", bound=Named)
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
    events: tuple[Any, ...]  # not a union of all the kinds, which would be slow to load a snapshot by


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
    spoken: set[str] = set()  # see `Screen`
    felt_late: dict[str, int] = {}  # Passions and the like, with the late entry that gave each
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
        npcs = frozenset(who for who, character in self.people.items() if character.npc)
        if not self.hidden:
            return Screen(npcs)
        from chronicle.engine.veils import veils_of

        return Screen(npcs, self.all_hidden(), veils_of(self), frozenset(self.spoken))

    def all_hidden(self) -> frozenset[int]:
        """With what is hidden only because of those, such as their debts."""
        following = (thing.id for thing in self.things.values() if not self.hidden.isdisjoint(thing.hidden_with()))
        return frozenset((*self.hidden, *following))

    def hide(self, which: int) -> None:
        from chronicle.engine.veils import spoken_of

        one = self.named(which)
        self.hidden.add(one.id)
        if one.stand_in:
            self.spoken |= spoken_of(self, one)

    def everyone(self, kind: type[C]) -> list[C]:
        return [character for character in self.people.values() if isinstance(character, kind)]

    def company(self, system: str = "Pendragon") -> list[int]:
        """Whom `all` means."""
        present = (one for one in self.people.values() if not (one.npc or one.away))
        return [one.id for one in present if one.system == system and one.is_in_company(self)]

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

    def named(self, which: int) -> Named:
        if found := self.people.get(which) or self.things.get(which):
            return found
        raise Nonsense(f"It concerns someone or something that is not in the chronicle in {self.year}.")

    def story_things(self) -> list[Thing]:
        return [thing for thing in self.things.values() if thing.in_story]

    def find(self, text: str, kind: type[C], year: int | None = None) -> C:
        """By today's name, or else by a former one. Of several, it is the one who is alive, now or in `year`."""
        if not (found := _called(text, self.people.values())):
            names = [character.name for character in self.people.values()]
            way_on = (Command("roster"), " lists everyone.") if names else ("Add one with ", Command(kind.adding), ".")
            raise not_found(text, names, kind.noun, *way_on)
        return self.get(self._one_of(text, found, self.people.values(), year).id, kind)

    def find_among(self, text: str, among: Sequence[N], what: str, *way_on: str | Command) -> N:
        """As `find`, for anything that has a name."""
        if not (found := _called(text, among)):
            raise not_found(text, [one.name for one in among], what, *way_on)
        return self._one_of(text, found, among)

    def find_any(self, text: str, year: int | None = None) -> Named:
        """A person, place, thing or thread. Part of a name means a person before a thread that is called after them."""
        among: list[Named] = [*self.people.values(), *self.story_things()]
        if not (found := _called(text, among)):
            way_on = (Command("roster"), ", ", Command("places"), " and ", Command("threads"), " list them.")
            raise not_found(text, [one.name for one in among], "person, place, thing or thread", *way_on)
        if len({words(one.name) for one in found}) > 1:
            found = [one for one in found if one.is_person] or [one for one in found if one.is_mentioned] or found
        return self._one_of(text, places_first(found), among, year)

    def _one_of(self, text: str, found: list[N], among: Collection[N], year: int | None = None) -> N:
        if len(found) > 1:
            found = [one for one in found if one.is_alive(year)] or found
        if len(found) == 1:
            return found[0]
        if len({words(one.name) for one in found}) == len(found):
            raise tie(text, [one.name for one in found])
        told = (f'"{handle_among(one, among)}" ({self._told_apart(one)})' for one in found[:12])
        raise Refusal(f'"{text}" could be {either(told)}.', "Type one of those, with its number.")

    def _told_apart(self, one: Named) -> str:
        return one.told_apart() if isinstance(one, Character) else cast(Thing, one).told_apart(self)

    def handle(self, who: int) -> str:
        return handle_among(self.people[who], self.people.values())

    def namesakes(self, name: str) -> list[Character]:
        return _bearing(name, self.people.values())

    def require_name(self, name: str) -> None:
        if not words(name) or words(name) == ("all",) or "," in name:
            raise Refusal(
                f'"{name}" cannot be a name: it needs a letter, and "all" and commas stand for several knights.'
            )

    def require_free(self, name: str, but: int = 0) -> None:
        """For the other games, whose characters have no years of birth and death to tell namesakes apart."""
        self.require_name(name)
        for character in self.namesakes(name):
            if character.id != but:
                raise Nonsense(f"{character.name} is in the chronicle already.", 'Add a byname, such as "the Younger".')


def places_first(namesakes: list[N]) -> list[N]:
    """A manor and the place that it is called after are not two meanings of the name: the place stands for both."""
    ids = {one.id for one in namesakes}
    return [one for one in namesakes if one.place_of_its_name() not in ids]


def handle_among(one: Named, among: Iterable[Named]) -> str:
    """What is typed for this one and no other: the name, with a number if it is shared."""
    namesakes = [other.id for other in _bearing(one.name, among)]
    return f"{one.name}#{namesakes.index(one.id) + 1}" if len(namesakes) > 1 else one.name


def _bearing(name: str, among: Iterable[N]) -> list[N]:
    parts = words(name)
    longest = max(parts, key=len, default="")
    return [one for one in among if may_have(longest, one.name) and words(one.name) == parts]


def _called(text: str, among: Collection[N]) -> list[N]:
    names = set(matches(text, {one.name for one in among}))
    if not names and (numbered := re.fullmatch(r"(.+)#\s*([1-9][0-9]{0,3})\s*", text)):
        place = int(numbered[2])
        return _called(numbered[1], among)[place - 1 : place]
    if not names:
        former = matches(text, {name for one in among for name in one.former_names})
        return [one for one in among if any(name in former for name in one.former_names)]
    return [one for one in among if one.name in names]
