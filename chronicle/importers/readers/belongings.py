"""Horses, gear, manors and money, from the few words in which a sheet lists them."""

import re
from typing import Literal

from msgspec.structs import replace

from chronicle.importers import limits
from chronicle.importers.findings import Belonging, Findings, FoundPerson, quoted
from chronicle.importers.readers import values
from chronicle.money import read_money
from chronicle.names import capital, words
from events.base import Formula
from events.pendragon.estate import Details

Listing = Literal["horses", "gear", "manors", "money"]

# "Charger", "rouncies"
BREED = re.compile(
    r"(?i)\b(?:charger|roun[cs]e?y|courser|palfrey|destrier|sumpter|cob|hackney|jennet|pony|nag|warhorse)s?\b"
    r"|\b(?:rounc|pon)ies\b"
)
# "£6", "2.5 libra", "120d"
_COIN = re.compile(
    r"(?i)£ ?(?P<signed>\d[\d,]*(?:\.\d+)?)"
    r"|(?<![\d.])(?P<pounds>\d[\d,]*(?:\.\d+)?) ?(?:£|l\b|libr(?:a|ae|um)\b|pounds?\b)"
    r"|\b(?P<denarii>\d[\d,]*) ?(?:d\b\.?|denari(?:i|us)\b|pence\b)"
)
_PARTS = re.compile(r"(?:\[[^\[\]]*+\]|[^,;|\t(]|(?<=\d),(?=\d{3})|\([^()]*+\))++")  # of "Mail (10, old), Shield"
_AND_SHIELD = re.compile(r"(?i) (?:\+ ?|and |& )(?=shield[^()]*(?:\(|$))")  # "Mail (10) + shield (6)"
_DICE = re.compile(r"(?i)\b(\d{1,2})d6(?: ?\+ ?(\d{1,2})\b)?")  # 6d6
_LIFE = re.compile(r"(?i)\b(born|aged?):? (\d{1,4})\b")  # "born 503", "age 5"
_CALLED = re.compile(r"""["“‘']([^"“”‘’']{2,40})["”’']|(?:(?i:named|called|name:)) ([A-Z][\w' -]{1,40})""")  # "Tempest"
_COUNT = re.compile(r"(?i)^(\d{1,2}|two|three|four) ?x? (?=\D)|\bx ?(\d{1,2})$")  # "2 rouncies", "Rouncy x2"
_COUNTS = {"two": 2, "three": 3, "four": 4}
_NAME_ENDS = re.compile(r"[(\[:£]| [-–—] | worth | \+?\d| (?=(?:SIZ|DEX|STR|CON|HP):? ?\d)")  # "Mail| (10)"
_LABEL = re.compile(r"(?i)^(?:type|kind|breed|name) ?[:=] ?|^(?:an?|one) ")  # "Type: ", "a "
_HORSE_VALUE = re.compile(r"(?i)(?:siz|dex|str|con|hp|hit|move|dam|dmg|charge\b|armou?r|age|born|colou?r|heal|\d)")
_ARMOR = re.compile(r"(?i)mail|hauberk|haubergeon|armou?r|plate|leather|gambeson|aketon|helm|cuir")  # "Chainmail"
# "Armor 10+6", "Shield: 6"
PROTECTION = re.compile(r"(?i)(?:total )?(armou?r|shield)[ :=.|\t]*+\+?(\d{1,2})(?: ?[+/] ?(\d{1,2}))?(?: ?\+ ?\d+)*")
_POINTS = re.compile(r"(?i)(?<![\w.+-])\+?(\d{1,2})(?!\w|\.\d| ?(?:glory|years?))")  # "(10)", "10 points"
_GLORY = re.compile(r"(?i)\b(\d{1,4}) glory|glory:? (\d{1,4})")  # "6 Glory"
_NEXT_LABEL = re.compile(r"(?i)(?<=\w) (?=(?:type|breed|colou?r):)")  # within "Name: Brisk Type: Charger"
# "Biscuit (charger, died 511)", "dead: true"
GONE = re.compile(rf"(?i)[(,–—-] ?(?:{values.DEATH}|sold|lost|stolen)\b(?!: (?:false|no|none|$))")
_NOT_NAMES = ("he", "she", "they", "no", "owes", "owed", "lost", "sold", "has", "wants", "needs")
_LONGEST = 6  # words in a thing's name; more are a sentence


def money_in(text: str) -> int:
    coins = (f"{c['denarii']}d" if c["denarii"] else f"£{c['signed'] or c['pounds']}" for c in _COIN.finditer(text))
    return sum(read_money(coin.replace(",", "")) for coin in coins)


def dice_in(text: str) -> Formula | None:
    found = _DICE.search(text)
    return Formula(int(found[1]), 6, int(found[2] or 0)) if found and int(found[1]) else None


def take(person: FoundPerson, listing: Listing, text: str, where: str) -> list[str]:
    """Gives the parts of the text that are no belongings."""
    text = values.plain(_AND_SHIELD.sub(", ", _NEXT_LABEL.sub(", ", text).replace("\t", ", ")))
    if text.endswith((".", "!", "?")) and len(words(text)) > _LONGEST and "," not in text:
        return [text]
    parts = [part.strip(" .") for part in _PARTS.findall(text) if not values.is_blank(part)]
    left, parts = list(filter(GONE.search, parts)), [part for part in parts if not GONE.search(part)]
    if listing == "horses":
        return left + _horses(person, parts, where)
    first = len(person.belongings)
    for part in parts:
        only_money = money_in(part) and not set(words(_COIN.sub("", part))) - {"and", "in", "coin", "coins", "cash"}
        if listing == "manors" and first < len(person.belongings) and not _name(part)[:1].isupper():
            _describe(person, part)  # "Ebble, £6 a year"
        elif listing != "manors" and only_money and not part.startswith(("-", "(")):
            person.money += money_in(part)
        elif listing == "money" and part.isdecimal() and len(parts) == 1:
            left.append(part)  # pounds or denarii?
        elif listing == "money" or not _is_name(_name(part)):
            left.append(part)
        elif listing == "gear" and BREED.search(_name(part).split()[-1]):
            left += _horses(person, [part], where)
        else:
            add(person, Details("manor" if listing == "manors" else "item", _name(part)), where)
            _describe(person, part)
    return left


def add(person: FoundPerson, details: Details, where: str, age: int | None = None) -> None:
    limits.within(len(person.belongings) + 1, limits.MOST_STATISTICS, "belongings on a sheet")
    person.belongings.append(Belonging(details, where, age))


def put_on(person: FoundPerson, found: Findings) -> None:
    """Bare points of armor and shield become items, unless the sheet lists such items itself."""
    for where, text in person.protection:
        said = PROTECTION.fullmatch(text)
        assert said
        armor, shield = (0, int(said[2])) if said[1].lower() == "shield" else (int(said[2]), int(said[3] or 0))
        has_armor = sum(each.details.armor for each in person.belongings)
        has_shield = max((each.details.shield for each in person.belongings), default=0)
        if said.end(said.lastindex or 0) < len(text) or text.lower().startswith("total"):
            found.leave(where, f"{quoted(text)}: it does not show what is armor and what is shield")
            continue
        for name, points, has in ("Armor", armor, has_armor), ("Shield", shield, has_shield):
            if points and not has:
                details = (
                    Details("item", name, armor=points) if name == "Armor" else Details("item", name, shield=points)
                )
                person.belongings = [each for each in person.belongings if each.details.name != name]
                add(person, details, where)
            elif points and points not in (has, has_armor + has_shield):
                found.leave(where, f"{quoted(text)}: the items give {has} for {name.lower()}, and that stands")


def _name(part: str) -> str:
    name = values.name(_NAME_ENDS.split(_LABEL.sub("", part))[0][:100])
    return capital(name) if not _COIN.match(name) and not part.lower().startswith(("income", "glory")) else ""


def _is_name(name: str) -> bool:
    return 0 < len(words(name)) <= _LONGEST and not name.isdecimal() and words(name)[0] not in _NOT_NAMES


def _describe(person: FoundPerson, part: str) -> None:
    """Adds its numbers to the last belonging."""
    details, where, age = person.belongings[-1]
    if details.kind == "horse":
        details = replace(details, damage=details.damage or dice_in(part))
        for label, number in _LIFE.findall(part):
            if label.lower() == "born":
                details = replace(details, born=int(number))
            else:
                age = int(number)
    elif details.kind == "manor":
        glory = _GLORY.search(part)
        details = replace(details, income=details.income or money_in(part))
        details = replace(details, glory=int(glory[1] or glory[2])) if glory else details
    else:
        points = _POINTS.search(_COUNT.sub("", _COIN.sub("", part)))
        details = replace(details, worth=money_in(part))
        if points and "shield" in details.name.lower():
            details = replace(details, shield=int(points[1]))
        elif points and _ARMOR.search(details.name):
            details = replace(details, armor=int(points[1]))
    person.belongings[-1] = Belonging(details, where, age)


def _horses(person: FoundPerson, parts: list[str], where: str) -> list[str]:
    """A horse may be told in several parts, and over several lines: its name, its breed, its numbers."""
    left = []
    for part in parts:
        last = person.belongings[-1] if person.belongings and person.belongings[-1].details.kind == "horse" else None
        counted, part = _COUNT.search(part), _COUNT.sub("", part)
        breed, called = BREED.search(part), _CALLED.search(part)
        kind = breed[0].lower().replace("ies", "y").removesuffix("s") if breed else ""
        name = values.name(called[1] or called[2]) if called else _proper(_name(part), breed, part)
        goes_on = last and (last.where == where or (_LABEL.match(part) and ":" in part))
        if not (kind or name):
            if not (last and _HORSE_VALUE.match(part)):
                left.append(part)
        elif last and goes_on and kind and not name and not last.details.breed and not counted:
            person.belongings[-1] = last._replace(details=replace(last.details, breed=kind))
        elif last and goes_on and name and not kind and last.details.name.lower() == last.details.breed:
            person.belongings[-1] = last._replace(details=replace(last.details, name=name))
        else:
            number = (counted[1] or counted[2]).lower() if counted else "1"
            for _ in range(_COUNTS.get(number) or int(number)):
                add(person, Details("horse", name or kind.capitalize(), breed=kind), where)
                _describe(person, part)
            continue
        if last:
            _describe(person, part)
    return left


def _proper(name: str, breed: re.Match[str] | None, part: str) -> str:
    """A horse's own name: not "grey", "Charger", "Color: bay" or "SIZ 34"."""
    typed = _LABEL.sub("", part)
    if breed and (
        after := re.match(r" ?[:(–—-] ?([A-Z][a-z]+)\)?(?:$| \()", part[breed.end() :])
    ):  # "Charger: Tempest"
        return "" if _HORSE_VALUE.match(after[1]) else after[1]
    is_value = _HORSE_VALUE.match(typed) and (":" in typed or values.has_digit(typed[: len(name) + 3]))
    if is_value or BREED.search(name) or not typed[:1].isupper() or not _is_name(name) or (":" in typed and not breed):
        return ""
    return name
