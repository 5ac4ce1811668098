"""A difference between a player's sheet and the chronicle, as the ruling that would end it."""

from chronicle.importers.findings import FoundPerson
from chronicle.importers.merge.differences import FAITH, Difference, our_names
from chronicle.pendragon.person import Person
from chronicle.pendragon.vocabulary import kind_of_new
from events.base import Action
from events.pendragon.glory import AwardGlory
from events.pendragon.knights import EditKnight, Particulars
from events.pendragon.passions import GainPassion
from events.pendragon.rolls import MarkCheck, Pick
from events.pendragon.statistics import SetStat


def falls_first(difference: Difference) -> bool:
    """For sorting: a Passion that falls makes room in its court for one that rises."""
    _, theirs, ours = difference
    return not (isinstance(theirs, int) and isinstance(ours, int) and theirs < ours)


def ruling(knight: Person, difference: Difference, person: FoundPerson, lower: tuple[str, ...]) -> Action | str:
    """Or why there is none."""
    what, theirs, _ = difference
    if what == "Glory" and isinstance(theirs, int):
        if theirs < knight.glory:
            return "Glory never falls. If an award was a slip, `chronicle strike` or `chronicle amend` mends it"
        return AwardGlory((knight.id,), theirs - knight.glory, "Deeds that the chronicle had missed", imported=True)
    if what == "Born":
        return EditKnight(knight.id, Particulars(born=int(theirs or 0)))
    if what == FAITH:
        return EditKnight(knight.id, Particulars(religion=str(theirs)))
    if what == "Checks":
        names = our_names(knight, person)
        checks = {names.get(stat, stat) for stat in person.checks or ()}
        new = sorted(
            stat for stat in checks - knight.stats.checks - knight.stats.held_checks if knight.stats.kind(stat)
        )
        if not new:
            return "A check is only taken away by striking its entry"
        return MarkCheck(tuple(Pick(knight.id, stat) for stat in new))
    if what == "Status":
        return "`chronicle knight die` and `chronicle knight retire` record that, with its reason"
    if what == "Prestige Rewards due" or not isinstance(theirs, int):
        return "Rewards follow from Glory, and `chronicle winter prestige` spends one"
    if not knight.stats.kind(what) and kind_of_new(what) == "skill" and what in person.of_kind("passion"):
        return GainPassion(knight.id, what, theirs, person.courts.get(what, ""), lower)
    return SetStat(knight.id, what, theirs, lower)
