"""A difference between a player's sheet and the chronicle, as the ruling that would end it."""

from chronicle.importers.comparing import FAITH, Difference
from chronicle.pendragon.knight import Knight
from events.base import Action
from events.pendragon.glory import AwardGlory
from events.pendragon.knights import EditKnight, Particulars
from events.pendragon.rolls import MarkCheck, Pick
from events.pendragon.statistics import SetStat


def falls_first(difference: Difference) -> bool:
    """For sorting: a Passion that falls makes room in its court for one that rises."""
    _, theirs, ours = difference
    return not (isinstance(theirs, int) and isinstance(ours, int) and theirs < ours)


def ruling(knight: Knight, difference: Difference, checks: set[str], lower: tuple[str, ...]) -> Action | str:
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
        new = sorted(stat for stat in checks - knight.checks - knight.held_checks if knight.kind(stat))
        if not new:
            return "A check is only taken away by striking its entry"
        return MarkCheck(tuple(Pick(knight.id, stat) for stat in new))
    if what == "Status":
        return "`chronicle knight die` and `chronicle knight retire` record that, with its reason"
    if what == "Prestige Rewards due" or not isinstance(theirs, int):
        return "Rewards follow from Glory, and `chronicle winter prestige` spends one"
    return SetStat(knight.id, what, theirs, lower if what in knight.passions or not knight.kind(what) else ())
