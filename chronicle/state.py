"""How a campaign stands at one point of its history."""

from typing import ClassVar, TypeVar

from msgspec import Struct

from chronicle.names import find, matches, words
from chronicle.refusal import Nonsense, OtherSystem, Refusal
from events.base import Pronouns
from events.entry import AnyEvent


class Character(Struct, kw_only=True, omit_defaults=True):
    """Anyone in the chronicle. Each system has its own kind, with a tag for snapshots."""

    system: ClassVar[str]  # as users know it: "Pendragon"
    commands: ClassVar[str]  # where to turn for this kind of character
    noun: ClassVar[str] = "knight"
    adding: ClassVar[str] = "chronicle knight add NAME"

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

    def close_year(self, year: int) -> None:
        pass


C = TypeVar("C", bound=Character)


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
    clock: int = 0
    counts_days: bool = False
    scene: Scene | None = None
    people: dict[int, Character] = {}
    watched: set[int] = set()  # those with something that ends with the scene or by the clock
    secrets: dict[int, Sealed] = {}
    house_rules: dict[str, int] = {}
    entry: int = 0  # the identity of the entry being applied

    def get(self, who: int, kind: type[C]) -> C:
        character = self.people.get(who)
        if isinstance(character, kind):
            return character
        if character is None:
            raise Nonsense(f"It concerns someone who is not in the chronicle in {self.year}.")
        article = "an" if character.system[0] in "AEIOU" else "a"
        cause = f"{character.name} is {article} {character.system} character, and this is a command for {kind.system}."
        raise OtherSystem(cause, f"Use {character.commands}.", character.system, character.entry)

    def everyone(self, kind: type[C]) -> list[C]:
        return [character for character in self.people.values() if isinstance(character, kind)]

    def find(self, text: str, kind: type[C]) -> C:
        """By today's name, or else by a former one."""
        named = {character.name: character.id for character in self.people.values()}
        found = [text] if text in named else matches(text, named)
        if len(found) == 1:
            return self.get(named[found[0]], kind)
        former = {name: character.id for character in self.people.values() for name in character.former_names}
        if not found and len(once := {former[name] for name in matches(text, former)}) == 1:
            return self.get(once.pop(), kind)
        way_on = "`chronicle roster` lists everyone." if named else f"Add one with `{kind.adding}`."
        return self.get(named[find(text, named, kind.noun, way_on)], kind)

    def name_of(self, who: int) -> str:
        return self.people[who].name if who in self.people else "someone"

    def require_free(self, name: str, but: int = 0) -> None:
        if not words(name) or words(name) == ("all",) or "," in name:
            raise Refusal(
                f'"{name}" cannot be a name: it needs a letter, and "all" and commas stand for several knights.'
            )
        for character in self.people.values():
            if character.id != but and words(character.name) == words(name):
                raise Nonsense(f'{character.name} is in the chronicle already. Add a byname, such as "the Younger".')
