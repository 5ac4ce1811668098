"""Foes, exchanges of blows, battles and tournaments.

A foe's numbers are the Gamemaster's secret, so the players' form of an event has nothing that they follow from.
"""

from typing import Literal

from msgspec.structs import replace

from events.base import About, Action, Event, Formula, Record, Roll, Span
from events.kinds import Screen, action, gm_only, public, public_as, public_but
from events.pendragon.rolls import Outcome

BattleOutcome = Literal["decisive-victory", "victory", "indecisive", "defeat", "decisive-defeat"]


class FoeNumbers(Record, frozen=True):
    skill: int
    damage: Formula
    armor: int = 0
    shield: int = 0
    hit_points: int = 0  # 0: it falls only on the Gamemaster's word
    glory: int = 0


class Attack(Record, frozen=True):
    """One knight's part in a fight, against a foe or a character with a sheet."""

    who: int
    stat: str
    opponent: int
    other_stat: str = ""  # of a character
    for_love: bool = False
    damage: int | None = None  # a total that was rolled at the table, in place of its dice
    other_damage: int | None = None


@action
class AddFoe(Action, frozen=True):
    name: str
    numbers: FoeNumbers
    single: bool = False


@action
class EditFoe(Action, frozen=True):
    foe: int
    numbers: FoeNumbers


@action
class Fight(Action, frozen=True):
    """An exchange for each knight."""

    attacks: tuple[Attack, ...]
    mod: int = 0
    other_mod: int = 0
    everyone: bool = False
    going_on: bool = False  # `all` is then those who have a fight to go on with, each against their own opponent


@action
class Defeat(Action, frozen=True):
    who: int
    opponent: int
    captured: bool = False
    ransom: int = 0  # in denarii
    glory: int | None = None  # in place of the foe's own


@action
class Capture(Action, frozen=True):
    """One of the two may be a foe."""

    captor: int
    captive: int
    ransom: int = 0


@action
class Release(Action, frozen=True):
    who: int


@action
class BeginBattle(Action, frozen=True):
    title: str
    place: str = ""
    glory: int = 0
    later: Span | None = None
    as_scene: bool = True  # one that is recorded late begins no scene


@action
class BeginRound(Action, frozen=True):
    fight: Fight | None = None

    def is_for_all(self) -> bool:
        return self.fight is not None and self.fight.everyone


@action
class EndBattle(Action, frozen=True):
    outcome: BattleOutcome
    glory: int | None = None  # in place of what was set at its beginning


class Terms(Record, frozen=True):
    """How a tournament is fought, and for what."""

    skill: str = ""  # by default Charge, or Lance for a knight who has that
    for_love: bool = False
    to_the_fall: bool = False  # if not, the first exchange that is won takes the bout
    entry_glory: int = 0
    win_glory: int = 0
    prize_glory: int = 0
    prize: str = ""


@action
class BeginTournament(Action, frozen=True):
    title: str
    place: str = ""
    terms: Terms = Terms()
    later: Span | None = None
    as_scene: bool = True  # one that is recorded late begins no scene


@action
class EnterTournament(Action, frozen=True):
    entrants: tuple[int, ...]  # characters and foes
    everyone: bool = False  # the company enters too, before them


@action
class DrawBracket(Action, frozen=True):
    in_order: bool = False


@action
class FightBout(Action, frozen=True):
    """An exchange in the bout of these entrants, the first of whom rolls first; with none, in the next bout."""

    entrants: tuple[int, ...] = ()
    skill: str = ""
    mod: int = 0
    other_mod: int = 0
    for_love: bool = False
    damage: int | None = None
    other_damage: int | None = None


@action
class AwardBout(Action, frozen=True):
    winner: int
    loser: int = 0  # 0: whoever the draw gives


@action
class EndTournament(Action, frozen=True):
    champion: int = 0  # on the Gamemaster's word


def _by_name_once_met(event: "FoeAdded", screen: Screen) -> Event | None:
    return None if event.thing in screen.hidden else replace(event, numbers=None)


@public_as(_by_name_once_met)
class FoeAdded(Event, frozen=True):
    thing: int
    name: str
    single: bool = False
    numbers: FoeNumbers | None = None


@gm_only
class FoeEdited(Event, frozen=True):
    thing: int
    numbers: FoeNumbers


@gm_only
class FoeRolledAgainst(About, frozen=True):
    """The foe's roll in an exchange. It is about the knight, so that it lapses with the rest of their part."""

    thing: int
    roll: Roll


def _without_the_gms_skills(event: "Exchanged", screen: Screen) -> Event:
    stat = "" if event.who in screen.npcs else event.stat
    return replace(event, stat=stat, other_stat="" if event.other in screen.npcs else event.other_stat)


@public_as(_without_the_gms_skills)
class Exchanged(About, frozen=True):
    """The opposed roll is decided. The outcome is for `who`, against the foe `thing` or the character `other`."""

    stat: str
    outcome: Outcome
    thing: int = 0
    other: int = 0
    other_stat: str = ""
    for_love: bool = False


def _blow_for_players(event: "KnightHit", screen: Screen) -> Event:
    if event.thing or event.other in screen.npcs:
        return KnightHit(event.who, event.thing, event.other)
    if event.who in screen.npcs:
        return replace(event, damage=None, armor=0, shield=0)
    return event


@public_as(_blow_for_players)
class KnightHit(About, frozen=True):
    """By the foe `thing` or the character `other`. What gets through is a wound, with an event of its own."""

    thing: int = 0
    other: int = 0
    damage: int | None = None
    armor: int = 0
    shield: int = 0


def _foes_hurt_for_players(event: "FoeHit", screen: Screen) -> Event:
    return FoeHit(event.who, event.thing, None if event.who in screen.npcs else event.damage)


@public_as(_foes_hurt_for_players)
class FoeHit(About, frozen=True):
    thing: int
    damage: int | None = None
    armor: int = 0
    shield: int = 0
    lost: int | None = None  # Hit Points


@public_but("outright")
class KnockedDown(About, frozen=True):
    outright: bool = False  # by more than twice their SIZ, with no roll


@public
class Defeated(About, frozen=True):
    """`who` beat the foe `thing` or the character `other`, whom `others` fought too. Each has the same Glory."""

    thing: int = 0
    other: int = 0
    others: tuple[int, ...] = ()
    glory: int = 0


@public
class Captured(About, frozen=True):
    """`who` takes the foe `thing` or the character `other`; or is taken by that foe."""

    thing: int = 0
    other: int = 0
    by_foe: bool = False

    @property
    def captor(self) -> int:
        return self.thing if self.by_foe else self.who

    @property
    def captive(self) -> int:
        return self.who if self.by_foe else self.thing or self.other


@public
class Released(About, frozen=True):
    pass


@public
class BattleBegan(Event, frozen=True):
    thing: int
    title: str
    place: str = ""
    glory: int = 0


@public
class RoundBegan(Event, frozen=True):
    """Rounds are numbered by the fold, so that striking one leaves no gap."""

    thing: int


@public
class BattleEnded(Event, frozen=True):
    thing: int
    outcome: BattleOutcome
    others: tuple[int, ...] = ()  # who fought in it, and are given its Glory
    glory: int = 0  # each


@public
class TournamentBegan(Event, frozen=True):
    thing: int
    title: str
    place: str = ""
    terms: Terms = Terms()


class InTournament(Event, frozen=True):
    """`thing` is the tournament. The entrants that it names are again in `others`, or if they are foes in `things`."""

    thing: int
    others: tuple[int, ...] = ()
    things: tuple[int, ...] = ()


@public
class TournamentEntered(InTournament, frozen=True):
    entrant: int = 0


@public
class BracketDrawn(InTournament, frozen=True):
    places: tuple[int, ...] = ()  # two to a bout, with 0 for a bye


@public
class BoutDecided(InTournament, frozen=True):
    winner: int = 0
    loser: int = 0


@public
class TournamentEnded(InTournament, frozen=True):
    champion: int = 0
    prize: str = ""
