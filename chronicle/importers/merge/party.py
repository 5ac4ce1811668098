"""A row for several knights: whom it means by "all" or "both", and what each of them gets."""

import re

from chronicle.arithmetic import divide
from chronicle.engine.state import Campaign
from chronicle.importers.findings import EVERYONE, Deed, Findings, quoted
from chronicle.importers.readers import values
from chronicle.names import untitled, words
from chronicle.pendragon.person import Person

_YOUNGEST = 14  # a squire's age
_SPLIT = re.compile(r"(?i)\b(?:split|shared|divided|between (?:them|us|the))\b")
_LAST_DEED = re.compile(rf"(?i)\b{values.FATE}|\b(?:died|death|retires|retirement)\b")


def by_year(campaign: Campaign, found: Findings, name: str, rows: list[Deed]) -> dict[int | None, list[int]]:
    """The players' knights who rode in each row's year. It is empty if the name is no such word."""
    said = " ".join(words(name))
    if said not in (*EVERYONE, "both"):
        return {}
    years = {deed.year: deed.year or campaign.year for deed in rows}
    first, last = min(years.values()), max(years.values())
    knights = [one for one in campaign.everyone(Person) if not one.npc and (one.in_play or one.died)]
    # A year of birth may be only the one that `knight add` supposes, so somebody must have been grown.
    has_elders = any((one.born or 0) + _YOUNGEST <= first for one in knights)
    first_names = {each: untitled(each)[:1] for each in {deed.knight for deed in found.deeds}}
    parties: dict[int | None, list[int]] = {given: [] for given in years}
    for knight in knights:
        called = untitled(knight.name)[:1]
        own = sorted((deed for deed in found.deeds if first_names[deed.knight] == called), key=lambda d: d.year or last)
        since = min([(knight.born or 0) + _YOUNGEST, *(deed.year or last for deed in own[:1])])
        # A knight who died in a row's year may not have lived to share in it.
        until = knight.died - 1 if knight.died else last
        young = f"was born in {knight.born}"
        if since > first and (not has_elders or _shares(found, knight, rows[0], young, "earlier")):
            since = first
        if end := last_deed(own):
            final = end.year or last
            fallen = f"ends with {quoted(end.text)} in {final}"
            if final < until and not _shares(found, knight, rows[0], fallen, "later"):
                until = final
        for given, year in years.items():
            if since <= year <= until:
                parties[given].append(knight.id)
    fits = all(len(party) == 2 if said == "both" else party for party in parties.values())
    return parties if fits else {}


def last_deed(own: list[Deed]) -> Deed | None:
    """Of one knight's rows: one of their last year that may tell of their end."""
    last = max((deed.year or 0 for deed in own), default=0)
    return next((deed for deed in own if deed.year == last and _LAST_DEED.search(deed.text)), None)


def split(deed: Deed, knights: int, found: Findings) -> bool:
    """Leaves in the deed what each gets, and says whether that is only a share."""
    if knights < 2 or not deed.glory or not _SPLIT.search(f"{deed.text} {deed.gm_note}"):
        return False
    share = divide(deed.glory, knights)
    question = f"{quoted(deed.text)} gives {deed.glory:,} Glory to {knights} knights. What does each get?"
    choices, about = {"share": f"{share:,}", "all": f"{deed.glory:,}"}, (deed.year, words(deed.text), deed.glory)
    if found.decide("value", about, deed.where, question, choices, "share", "needed") == "all":
        return False
    found.assume(deed.where, f"It is split among {knights} knights, and each gets {share:,}")
    deed.glory = share
    return True


def _shares(found: Findings, knight: Person, row: Deed, sign: str, when: str) -> bool:
    question = f"{knight.name} {sign}. Does {quoted(row.knight)} mean them in the {when} years too?"
    choices = {"no": "they were not of the party then", "yes": "they were"}
    return found.decide("knight", (knight.id, sign), row.where, question, choices, "no", "needed") == "yes"
