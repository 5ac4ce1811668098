"""Single values of a TOML, YAML or JSON document."""

from typing import Any

from msgspec.structs import replace

from chronicle.importers.findings import FoundPerson
from chronicle.importers.readers import belongings, values
from chronicle.money import read_money
from chronicle.refusal import Refusal
from events.pendragon.estate import Details, Kind


class Key(str):
    """One that knows its line."""

    line = 0

    @classmethod
    def at(cls, text: object, line: int) -> "Key":
        if not isinstance(text, str):
            raise ValueError(f"the key on line {line} is not plain text")
        key = cls(text)
        key.line = line
        return key


def place(key: str, within: str) -> str:
    return f"line {key.line}" if isinstance(key, Key) else f"{within}{key[:120]}"


def text_of(value: object) -> str:
    if isinstance(value, dict | list):
        raise Refusal("This takes one value, and not a list or a table.")
    return "" if value is None else values.tidy(str(value))


def flattened(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}: {flattened(each)}" for key, each in value.items())
    return "; ".join(map(flattened, value)) if isinstance(value, list) else text_of(value)


def shaped(value: Any, shape: type) -> Any:
    if not isinstance(value, shape):
        raise Refusal('This takes a list, as in ["Sword"].' if shape is list else "This must be a [table] of names.")
    return value


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []


def labelled(data: dict[str, Any]) -> dict[str, Any]:
    return {values.label(key): value for key, value in data.items()}


def money_of(value: object) -> int:
    """From "£2 60d", "-£1", or {libra: 2, denarii: 60}."""
    if isinstance(value, dict):
        return sum(money_of(f"{amount or 0} {coin}") for coin, amount in labelled(value).items())
    text = text_of(value)
    if values.is_blank(text):
        return 0
    return -read_money(text[1:]) if text.startswith("-") else read_money(text)


def add_belonging(person: FoundPerson, kind: Kind, data: dict[str, Any], where: str) -> dict[str, Any]:
    """Gives the keys that it has no use for."""
    given = labelled(data)

    def pop(*labels: str) -> str:
        return next((text_of(given.pop(label)) for label in labels if label in given), "")

    breed = pop("breed", "kind", "type") if kind == "horse" else ""
    details = Details(kind, values.name(pop("name") or breed.capitalize()), breed=breed)
    age = None
    if kind == "horse":
        damage, born, aged = pop("damage"), pop("born"), pop("age")
        age = values.count(aged) if aged else None
        dice = belongings.dice_in(f"{damage}d6" if damage.isdecimal() else damage)
        if damage and not dice:
            given["damage"] = damage
        born_in = values.year(born) if born else None
        details = replace(details, damage=dice, born=born_in, ailing=bool(values.yes(pop("ailing"))))
    elif kind == "manor":
        improvements = tuple(values.prose(text_of(each)) for each in listed(given.pop("improvements", [])))
        details = replace(details, income=money_of(pop("income")), glory=values.glory(pop("glory") or "0"))
        details = replace(details, steward=values.name(pop("steward")), improvements=improvements)
    else:
        armor, shield = (values.count(pop(*labels) or "0") for labels in (("armor", "armour"), ("shield",)))
        details = replace(details, armor=armor, shield=shield)
    belongings.add(person, replace(details, worth=money_of(pop("worth", "price"))), where, age)
    return given
