"""What a knight owns."""

from msgspec import Struct

from chronicle.engine.state import Campaign, Thing
from chronicle.money import money_text
from chronicle.names import place_id
from events.pendragon.estate import Details


class Estate(Struct, omit_defaults=True):
    money: int = 0  # in denarii
    things: list[int] = []  # in the order of getting
    upkeep: dict[str, int] = {}
    schooled_in: int = 0  # the last Winter in which a Squire Skill grew


class Possession(Thing, kw_only=True, tag="possession"):
    """A manor, a horse or an item. One that is lost stays in the chronicle, with no owner."""

    details: Details
    owner: int = 0
    left_in: int = 0  # the entry in which it last left an owner
    # A thing takes each part of a Winter once, however often it changes hands. These three are years.
    paid_in: int = 0
    honored_in: int = 0
    stabled_in: int = 0
    paid: int = 0  # in the last Winter that it did

    def holder(self) -> int:
        return self.owner

    def place_of_its_name(self) -> int:
        return place_id(self.name) if self.details.kind == "manor" else 0

    def facts(self, campaign: Campaign) -> dict[str, str]:
        details = self.details
        facts = {
            "Kind": f"{details.kind}, {details.breed}" if details.breed else details.kind,
            "Income": details.income and f"{money_text(details.income)} a year",
            "Glory": details.glory and f"{details.glory:,} a year",
            "Steward": details.steward,
            "Improvements": ", ".join(details.improvements),
            "Damage": details.damage,
            "Born": details.born,
            "Health": details.ailing and "ailing",
            "Armor": details.armor,
            "Shield": details.shield,
            "Worth": details.worth and money_text(details.worth),
        }
        return {label: str(value) for label, value in facts.items() if value}
