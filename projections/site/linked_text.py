"""The log's own words, with each name marked so that a page can link it."""

import re
from collections.abc import Callable, Iterable, Iterator

from chronicle.engine.fold import Happening
from chronicle.engine.state import Campaign, Sealed
from events.campaign import SceneBegan, SecretRevealed, WinterBegan, YearOpened
from events.pendragon.honor import HonorLost
from events.pendragon.passions import InspirationEnded
from events.pendragon.rolls import CheckMarked
from events.pendragon.statistics import ObsessionThreatened
from events.pendragon.winter import StepTaken
from projections.views.mentions import Mentions
from projections.wording import Namer, as_recorded, tell
from projections.wording.rolls import REMINDER

# Lone surrogates are not text, so nothing that a user has typed can pass for a mention.
MENTION = re.compile("\ud800([a-z]+)(-?[0-9]+)\ud801(.*?)\ud802", re.DOTALL)
_MARK = re.compile("(\ud800[^\ud802]*\ud802)")
# What a page shows as a heading, and what only prompts the Gamemaster at the table.
_UNSAID = {SceneBegan, WinterBegan, YearOpened, StepTaken, SecretRevealed, InspirationEnded, ObsessionThreatened}


def named(which: int, name: str) -> str:
    return f"\ud800named{which}\ud801{name}\ud802"


def entry(number: int, text: str) -> str:
    return f"\ud800entry{number}\ud801{text}\ud802"


def plain(text: str) -> str:
    return MENTION.sub(r"\3", text)


def signed(number: int, written: Callable[[int], str] = "{:,}".format) -> str:
    return ("−" if number < 0 else "+") + written(abs(number))


def gist(secret: Sealed, campaign: Campaign) -> str:
    return " · ".join(said(as_recorded(secret.events), lambda who: named(who, campaign.name_of(who))))


def linking(campaign: Campaign, names: dict[int, str]) -> Namer:
    """`names` are those that some people bore at the time."""

    def name(who: int) -> str:
        called = names.get(who) or campaign.name_of(who)
        return named(who, called)

    return name


def _unmarked(text: str, change: Callable[[str], str]) -> str:
    """Changes each stretch of it that lies between marks."""
    if "\ud800" not in text:
        return change(text)
    pieces = _MARK.split(text)
    pieces[::2] = map(change, pieces[::2])
    return "".join(pieces)


def replace(text: str, old: str, new: str) -> str:
    return _unmarked(text, lambda piece: piece.replace(old, new)) if old in text else text


def with_mentions(text: str, mentions: Mentions, year: int | None) -> str:
    def mark(piece: str) -> str:
        for start, end, which in reversed(mentions.spans(piece, year)):
            piece = piece[:start] + named(which, piece[start:end]) + piece[end:]
        return piece

    return _unmarked(text, mark)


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
