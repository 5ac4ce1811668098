"""Each sheet as it was on joining and at the years' ends."""

from typing import NamedTuple

from msgspec.structs import replace

from chronicle.engine.state import Campaign, Character
from projections.views.sheet import sheet_of
from projections.views.sheet.model import Section, Sheet


class Frame(NamedTuple):
    year: int
    sheet: Sheet


class SheetHistory:
    """One character's. The first frame is the day of joining. A frame shares what it can with the one before it."""

    def __init__(self, campaign: Campaign, character: Character) -> None:
        self.frames = [Frame(campaign.year, sheet_of(campaign, character))]

    def end_year(self, campaign: Campaign, character: Character) -> None:
        sheet = sheet_of(campaign, character)
        earlier = {section.title: section for section in self.frames[-1].sheet.sections}
        sections = [_shared(section, earlier.get(section.title)) for section in sheet.sections]
        self.frames.append(Frame(campaign.year, replace(sheet, sections=sections)))


def _shared(section: Section, earlier: Section | None) -> Section:
    if earlier is None:
        return section
    if section == earlier:
        return earlier
    known = {fact.name: fact for fact in earlier.facts}
    return replace(
        section, facts=[known[fact.name] if known.get(fact.name) == fact else fact for fact in section.facts]
    )
