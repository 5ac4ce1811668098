"""The log's own words, with each name marked so that a page can link it."""

import re
from collections.abc import Iterable, Iterator

from chronicle.engine.fold import Happening
from chronicle.engine.state import Campaign, Sealed
from events.campaign import SceneBegan, SecretRevealed, WinterBegan, YearOpened
from events.pendragon.honor import HonorLost
from events.pendragon.passions import InspirationEnded
from events.pendragon.rolls import CheckMarked
from events.pendragon.statistics import ObsessionThreatened
from events.pendragon.winter import StepTaken
from projections.wording import Namer, as_recorded, tell
from projections.wording.rolls import REMINDER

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


def linking(campaign: Campaign, names: dict[int, str]) -> Namer:
    """`names` are those that some people bore at the time."""

    def name(who: int) -> str:
        called = names.get(who) or campaign.name_of(who)
        return person(who, called) if who in campaign.people else called

    return name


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
