"""The entries that name someone or something, found without folding the campaign."""

from collections.abc import Iterator

from chronicle.engine.fold import Moment, apply, enter, leave, scene_of, secret_of
from chronicle.engine.state import Campaign
from chronicle.names import place_id
from chronicle.world.state import outward
from events.campaign import SceneBegan, SceneEnded, WinterBegan, YearOpened
from events.entry import Entry
from projections.reading import Reading
from projections.views.mentions import Mentions, place_of

_OUTLINE = {SceneBegan, SceneEnded, WinterBegan, YearOpened}


def naming(reading: Reading, which: int) -> Iterator[Moment]:
    """In order, each with its scene and the secret that it reveals, but with none of its effects."""
    mentions, outline = Mentions(reading.known, which), Campaign()
    is_there = False  # whether the open scene is at that place, or within it

    def may_matter(row: bytes) -> bool:
        return is_there or _bears_on(outline, row) or mentions.may_be_in(row)

    for entry in reading.sifted(may_matter):
        scene = outline.scene
        moment = _skim(outline, entry)
        if outline.scene is not scene:
            is_there = outline.scene is not None and which in outward(reading.known, place_id(outline.scene.place))
        if (is_there and place_of(moment)) or mentions.has(which, entry, moment.revealed):
            yield moment


def _bears_on(outline: Campaign, row: bytes) -> bool:
    """The outline of a campaign is its scenes, its Winters and the secrets that were found in it."""
    if b"Scene" in row or (outline.secrets and b"SecretRevealed" in row):
        return True
    return b"YearOpened" in row if outline.winter else b'"winter":true' in row


def _skim(outline: Campaign, entry: Entry) -> Moment:
    clock = enter(outline, entry)
    if revealed := secret_of(outline, entry.events):
        del outline.secrets[revealed.entry]
    for event in entry.events:
        if type(event) in _OUTLINE:
            apply(outline, event)
    leave(outline, entry, clock)
    return Moment(entry, [], scene_of(outline, entry), revealed)
