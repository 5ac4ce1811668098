"""How the players' knights stood at a year's end."""

from msgspec import Struct

from chronicle.pendragon.person import Person
from projections.site.survey import Survey


class Standing(Struct):
    who: int
    name: str
    glory: int
    gained: int
    glory_entry: int
    honor: int | None
    honor_change: int
    honor_entry: int


def standings(survey: Survey, year: int) -> list[Standing]:
    """The players' knights as the year left them, but for those who had left the tale before it."""
    rows = []
    for knight in filter(survey.is_hero, survey.campaign.everyone(Person)):
        life = survey.lives[knight.id]
        status = life.at("Status", year - 1)
        if not (renown := life.at("Glory", year)) or (status and status.value in ("dead", "retired")):
            continue
        assert isinstance(renown.value, int)
        named, honored = life.at("Name", year), life.at("Honor", year)
        value = honored.value if honored and isinstance(honored.value, int) else None
        rows.append(
            Standing(
                knight.id,
                str(named.value) if named else knight.name,
                renown.value,
                life.ledger.won[year],
                renown.entry,
                value,
                life.gain("Honor", year),
                honored.entry if honored else 0,
            )
        )
    return sorted(rows, key=lambda row: -row.glory)
