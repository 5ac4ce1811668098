"""The log's own words, with each name marked so that a page can link it."""

import re
from collections.abc import Iterable, Iterator

from chronicle.engine.fold import Happening, Moment
from chronicle.engine.state import Campaign, Sealed
from events.campaign import SceneBegan, SecretRevealed, WinterBegan, YearOpened
from events.pendragon.honor import HonorLost
from events.pendragon.knights import KnightJoined, Renamed
from events.pendragon.passions import InspirationEnded
from events.pendragon.rolls import CheckMarked
from events.pendragon.statistics import ObsessionThreatened
from events.pendragon.winter import ChildBorn, StepTaken
from projections.words import Namer, as_recorded, tell
from projections.words.rolls import REMINDER

# Lone surrogates are not text, so nothing that a user has typed can pass for a mention.
MENTION = re.compile("\ud800([a-z]+)([0-9]+)\ud801(.*?)\ud802", re.DOTALL)
# What a page shows as a heading, and what only prompts the Gamemaster at the table.
_UNSAID = {SceneBegan, WinterBegan, YearOpened, StepTaken, SecretRevealed, InspirationEnded, ObsessionThreatened}


def person(who: int, name: str) -> str:
    return f"\ud800person{who}\ud801{name}\ud802"


def entry(number: int, text: str) -> str:
    return f"\ud800entry{number}\ud801{text}\ud802"


def plain(text: str) -> str:
    return MENTION.sub(r"\3", text)


def signed(number: int) -> str:
    return f"{number:+,}".replace("-", "−")


def gist(secret: Sealed, campaign: Campaign) -> str:
    return " · ".join(said(as_recorded(secret.events), lambda who: person(who, campaign.name_of(who))))


class Names:
    """Everyone as they were called when an entry began, so that a renaming reads from the old name to the new."""

    def __init__(self) -> None:
        self._campaign = Campaign()
        self._known: dict[int, str] = {}
        self._coming: dict[int, str] = {}

    def at(self, campaign: Campaign, moment: Moment) -> "Names":
        """Give it each moment of a walk in turn."""
        self._campaign = campaign
        self._known.update(self._coming)
        self._coming.clear()
        for happening in moment.happenings:
            if type(event := happening.event) is Renamed:
                self._coming[event.who] = event.name
            elif type(event) is KnightJoined or type(event) is ChildBorn:
                self._known[event.who] = event.sheet.name
        return self

    def __call__(self, who: int) -> str:
        name = self._known.get(who) or self._campaign.name_of(who)
        return person(who, name) if who in self._campaign.people else name


class Mentions:
    """Marks people's whole names in words that the Gamemaster wrote, or a saga."""

    def __init__(self, campaign: Campaign) -> None:
        everyone = campaign.people.values()
        borne = {name: c for c in everyone for name in c.former_names} | {c.name: c for c in everyone}
        # "Hob" in a note may be any Hob, unless a player is playing him.
        self._who = {name: c.id for name, c in borne.items() if " " in name or not c.npc}
        names = "|".join(map(re.escape, sorted(self._who, key=len, reverse=True))) or "(?!)"
        starts = re.escape("".join(sorted({"\ud800", *(name[0] for name in self._who)})))  # only for speed
        self._pattern = re.compile(rf"(?=[{starts}])(?:\ud800[^\ud802]*|(?<!\w)({names})(?!\w))")

    def __call__(self, text: str) -> str:
        return self._pattern.sub(lambda found: person(self._who[found[1]], found[1]) if found[1] else found[0], text)


def said(happenings: Iterable[Happening], name: Namer) -> list[str]:
    return [
        line.replace(REMINDER, "").replace("\nStrongly", ". Strongly") for line in tell(_for_readers(happenings), name)
    ]


def _for_readers(happenings: Iterable[Happening]) -> Iterator[Happening]:
    for happening in happenings:
        event = happening.event
        if type(event) is HonorLost and not happening.before:
            yield Happening(event)  # players know no Honor of the Gamemaster's characters, and "0 → 0" is untrue
        elif type(event) not in _UNSAID and not (type(event) is CheckMarked and happening.before):
            yield happening
