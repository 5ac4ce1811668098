"""Where a sheet in a file differs from the chronicle's."""

from typing import NamedTuple

from chronicle.importers.findings import FoundPerson
from chronicle.names import words
from chronicle.pendragon.person import Person
from chronicle.pendragon.statistics.state import head, target
from chronicle.pendragon.tables import OPPOSITE

Value = int | str | None
FAITH = "Faith"  # as Religion is also a Skill
# As a sheet of ours names them.
LABELS = {"glory": "Glory", "prestige_due": "Prestige Rewards due", "born": "Born", "religion": FAITH}


class Difference(NamedTuple):
    what: str
    theirs: Value
    ours: Value

    def __str__(self) -> str:
        return f"{self.what} {shown(self.theirs)}, not {shown(self.ours)}"


def shown(value: Value) -> str:
    return f"{value:,}" if isinstance(value, int) else value or "none"


def our_names(knight: Person, person: FoundPerson) -> dict[str, str]:
    """For each of their Statistics, our name. A bare "Homage" is the knight's one Homage, and the other way round."""
    ours = {words(stat): stat for stat in knight.stats.by_name()}
    names = {stat: ours.get(words(stat), "") for stat in person.stats}
    spare = [passion for passion in knight.stats.passions if passion not in names.values()]
    for stat in [stat for stat, name in names.items() if not name]:
        kin = [p for p in spare if head(p) == head(stat) and {target(p), target(stat)} & {"", "Lord"}]
        names[stat] = kin[0] if len(kin) == 1 else stat
        spare = [passion for passion in spare if passion != names[stat]]
    return names


def differences(knight: Person, person: FoundPerson) -> list[Difference]:
    """Only in what their sheet gives."""
    status = "dead" if knight.dead else "retired" if knight.retired else "active"
    found = [
        Difference(label, *(str(v) if fact == "born" and v else v for v in (person.facts[fact], getattr(knight, fact))))
        for fact, label in LABELS.items()
        if fact in person.facts
    ]
    found.append(Difference("Status", person.facts.get("status", "dead" if "died" in person.facts else status), status))
    names = our_names(knight, person)
    for stat, (value, kind, _) in person.stats.items():
        # A pair is one difference, told by its higher side.
        other = person.stats.get(OPPOSITE[stat]) if kind == "trait" else None
        if not (other and (other.value, stat) > (value, OPPOSITE[stat])) and (value or knight.stats.kind(names[stat])):
            found.append(
                Difference(names[stat], value, knight.value(names[stat]) if knight.stats.kind(names[stat]) else None)
            )
    if person.checks is not None:
        theirs = sorted((names.get(stat, stat) for stat in person.checks), key=str.casefold)
        ours = sorted(knight.stats.checks | knight.stats.held_checks, key=str.casefold)
        found.append(Difference("Checks", ", ".join(theirs), ", ".join(ours)))
    return [difference for difference in found if difference.theirs != difference.ours]
