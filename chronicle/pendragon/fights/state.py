"""How hurt someone is and whom they are fighting; and foes, battles and tournaments as they stand."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec import Struct

from chronicle.engine.state import Campaign, Thing
from events.pendragon.fights import BattleOutcome, FoeNumbers, Terms


class Combat(Struct, omit_defaults=True):
    """A knight's fight with one opponent, in this scene."""

    stat: str = ""
    other_stat: str = ""
    for_love: bool = False
    dealt: int = 0  # the Hit Points that a foe has lost to this knight
    over: bool = False


class Health(Struct, omit_defaults=True):
    wounds: int = 0
    felled: bool = False  # by a Major Wound, until the scene ends
    sundays: int = 0  # that have passed, and have yet to heal anything
    wintered: bool = False  # the year has turned, and has yet to heal the wounds
    untreated: list[int] = []  # the wounds that have had no First Aid, oldest first
    combats: dict[int, Combat] = {}  # by the opponent's id, the latest last

    def end_scene(self) -> None:
        self.felled, self.combats = False, {}


def figures(numbers: FoeNumbers | None) -> dict[str, str]:
    """By label, without those that it has none of."""
    if not numbers:
        return {}
    rest = {"Armor": numbers.armor, "Shield": numbers.shield, "Hit Points": numbers.hit_points, "Glory": numbers.glory}
    given = {label: f"{value:,}" for label, value in rest.items() if value}
    return {"Skill": str(numbers.skill), "Damage": str(numbers.damage), **given}


def _names(campaign: Campaign, ids: Iterable[int]) -> str:
    return ", ".join(map(campaign.name_of, dict.fromkeys(ids)))


class Foe(Thing, kw_only=True, tag="foe"):
    noun = "foe"

    single: bool = False  # the same one for all; if not, each knight meets one of their own
    numbers: FoeNumbers | None = None  # None for the players

    def facts(self, campaign: Campaign) -> dict[str, str]:
        return {"Kind": "the same one for all" if self.single else "one of many", **figures(self.numbers)}


class Tally(Struct, omit_defaults=True):
    """What one knight has done and suffered in a battle."""

    foes: list[int] = []
    captives: list[int] = []
    wounds: list[int] = []
    foe_glory: int = 0
    battle_glory: int = 0
    state: str = ""  # in which its end found them


class Battle(Thing, kw_only=True, tag="battle"):
    noun = "battle"

    year: int
    place: str = ""
    glory: int = 0
    round: int = 0  # 0 until one is begun, or a blow is struck
    tallies: dict[int, Tally] = {}
    outcome: BattleOutcome | None = None

    def facts(self, campaign: Campaign) -> dict[str, str]:
        tallies = self.tallies.values()
        return {
            "Fought": f"in {self.year}, at {self.place}" if self.place else f"in {self.year}",
            "Outcome": (self.outcome or "not ended").replace("-", " "),
            "Rounds": str(self.round or ""),
            "Knights": _names(campaign, self.tallies),
            "Captives": _names(campaign, (each for tally in tallies for each in tally.captives)),
        }


class Bout(NamedTuple):
    """An entrant is None while their place is still to be won, and 0 where the other has a bye."""

    first: int | None
    second: int | None
    winner: int | None


class Tournament(Thing, kw_only=True, tag="tournament"):
    noun = "tournament"

    year: int
    place: str = ""
    terms: Terms = Terms()
    entrants: list[int] = []
    places: tuple[int, ...] = ()  # once it is drawn
    beaten_by: dict[int, int] = {}
    champion: int = 0
    ended: bool = False

    def facts(self, campaign: Campaign) -> dict[str, str]:
        return {
            "Held": f"in {self.year}, at {self.place}" if self.place else f"in {self.year}",
            "Entrants": _names(campaign, self.entrants),
            "Champion": campaign.name_of(self.champion) if self.champion else "",
            "Prize": self.terms.prize,
        }

    def rounds(self) -> list[list[Bout]]:
        rounds: list[list[Bout]] = []
        places: list[int | None] = list(self.places)
        while len(places) > 1:
            pairs = zip(places[::2], places[1::2], strict=True)
            rounds.append([Bout(first, second, self._winner(first, second)) for first, second in pairs])
            places = [bout.winner for bout in rounds[-1]]
        return rounds

    def _winner(self, first: int | None, second: int | None) -> int | None:
        if first is None or second is None:
            return None
        if second == 0 or self.beaten_by.get(second) == first:
            return first
        return second if self.beaten_by.get(first) == second else None

    def ready_bouts(self) -> Iterator[tuple[int, int]]:
        for bouts in self.rounds():
            for bout in bouts:
                if bout.first and bout.second and not bout.winner:
                    yield bout.first, bout.second

    def last_standing(self) -> int:
        """0 while there are bouts to be fought."""
        rounds = self.rounds()
        return (rounds[-1][0].winner or 0) if rounds else 0


def open_battle(campaign: Campaign, year: int = 0) -> Battle | None:
    """One that was never ended takes in no fights of later years."""
    for thing in reversed(campaign.things.values()):
        if type(thing) is Battle:
            return thing if thing.year == (year or campaign.year) and not thing.outcome else None
    return None


def open_tournament(campaign: Campaign, year: int = 0) -> Tournament | None:
    for thing in reversed(campaign.things.values()):
        if type(thing) is Tournament:
            return thing if thing.year == (year or campaign.year) and not thing.ended else None
    return None
