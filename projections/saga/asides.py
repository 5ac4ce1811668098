"""What the Gamemaster's version adds to the players'. Each aside is a paragraph, and nothing else differs."""

from collections.abc import Collection, Iterator

from chronicle.engine.fold import Moment
from chronicle.engine.state import Campaign
from chronicle.retelling.fold import retellings_of
from chronicle.retelling.outdated import corrections_since
from events.base import people_in
from events.campaign import SceneBegan
from events.errantry import EncounterDealt
from projections import wording
from projections.reading import Reading
from projections.saga.english import listed
from projections.saga.gm_words import closed
from projections.saga.story import Paragraph, Saga, Sentence


def add_asides(reading: Reading, sagas: Collection[Saga], since: int) -> None:
    found = _gather(reading, {saga.who for saga in sagas})
    for saga in sagas:
        for aside in [*found[saga.who], *_out_of_date(reading, saga)]:
            if aside.year >= since:
                _insert(saga, aside)


def _gather(reading: Reading, whos: set[int]) -> dict[int, list[Sentence]]:
    """One about nobody goes to those who had a part in its scene; outside a scene, to all who were in play."""
    waiting: list[tuple[Sentence, set[int], int]] = []
    cast: set[int] = set()  # of the scene so far
    campaign, scene = Campaign(), None
    for campaign, moment in reading.walk():
        entry = moment.entry
        if moment.scene != scene:
            scene, cast = moment.scene, set()
        is_clock = any(type(event) is SceneBegan for event in entry.events)
        named = set() if is_clock else {who for event in entry.events for who in people_in(event)}
        cast |= named
        for text, sealed in _texts(campaign, moment):
            playing = {who for who in whos if (one := campaign.people.get(who)) and one.is_alive() and not one.npc}
            aside = Sentence(closed(" ".join(text.split())), (entry.number,), entry.year, secret=True)
            waiting.append((aside, named or (cast if scene else playing), sealed))
    standing = [(aside, whose) for aside, whose, sealed in waiting if not sealed or sealed in campaign.secrets]
    return {who: [aside for aside, whose in standing if who in whose] for who in whos}


def _texts(campaign: Campaign, moment: Moment) -> Iterator[tuple[str, int]]:
    """Each with the identity of the secret that it gives away, if any."""
    entry = moment.entry
    if entry.secret:
        said = [getattr(event, "text", "") or getattr(event, "reason", "") for event in entry.events]
        parts = [part for part in dict.fromkeys(said) if part]
        parts = parts or wording.tell(wording.as_recorded(entry.events), campaign.name_of)
        text = " ".join(closed(part) for part in (*parts, entry.note) if part)
        yield f"A secret, sealed in {entry.year}: {text}", entry.identity
    if entry.gm_note:
        yield f"Your note, {entry.year}: {entry.gm_note}", 0
    for event in entry.events:
        if type(event) is EncounterDealt and event.nature.secrets:
            yield f"The Secrets of {campaign.name_of(event.who)}: {', '.join(event.nature.secrets)}", 0


def _out_of_date(reading: Reading, saga: Saga) -> Iterator[Sentence]:
    shown = {paragraph.passage: paragraph.last_year for paragraph in saga.paragraphs() if paragraph.kind == "retold"}
    for retelling in retellings_of(reading.latest, saga.who):
        passage = str(retelling.passage)
        if passage in shown and (numbers := corrections_since(reading.log, reading.upto, saga.who, retelling)):
            text = (
                f"The retelling of {passage} may be out of date: that time was corrected after it was written, "
                f"in {'entries' if numbers[1:] else 'entry'} {listed(numbers[:12])}."
            )
            yield Sentence(text, (retelling.entry, *numbers[:12]), shown[passage], secret=True)


def _insert(saga: Saga, aside: Sentence) -> None:
    """After the last paragraph that has reached its year, but before the ending."""
    chapter, place = saga.chapters[0], 0
    for each in saga.chapters:
        if each.first_year > aside.year:
            break
        for number, paragraph in enumerate(each.paragraphs, 1):
            if paragraph.first_year <= aside.year and paragraph.passage != "ending":
                chapter, place = each, number
    chapter.paragraphs.insert(place, Paragraph([aside], aside.year, aside.year, "", "aside"))
