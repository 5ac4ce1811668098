"""A sheet in 80 columns. A knight's is laid out as a Pendragon player expects, and the other games have their own."""

from importlib import import_module

from chronicle.engine.state import Campaign, Character
from chronicle.names import capital
from chronicle.pendragon.statistics.state import trait_behind
from projections.render.layout import flowed, heading, in_columns, pad, side_by_side, wrap
from projections.render.text.banner import banner
from projections.views.sheet import sheet_of
from projections.views.sheet.model import Fact, Sheet

OTHER_GAMES = {"Elric": "elric_sheet", "RuneQuest": "runequest_sheet", "Errantry": "errantry_sheet"}
LAID_OUT = (
    "Particulars",
    "Characteristics",
    "Derived",
    "Traits",
    "Directed Traits and Obsessions",
    "Passions",
    "Courts",
)
LONGEST_IN_COLUMNS = 17
_SUMMED_UP = {"Social station": "{}", "Faith": "{}", "Born": "born {}", "Died": "died {}", "Age": "aged {}"}


def lines(campaign: Campaign, character: Character) -> list[str]:
    if module := OTHER_GAMES.get(character.system):
        theirs: list[str] = import_module(f"{__package__}.{module}").lines(campaign, character)
        return theirs
    sheet = sheet_of(campaign, character)
    text = banner(sheet.name, sheet.date, *_particulars(sheet))
    if boxes := [facts for facts in map(sheet.facts_of, ("Characteristics", "Derived")) if facts]:
        text += heading("Characteristics")
        for facts in boxes:
            text += flowed((f"{fact.name} {fact.text}" for fact in facts), "    ", limit=72)
    traits, passions = _traits(sheet), _passions(sheet)
    if traits:
        text += heading(f"{'Traits ':-<40} Passions") + side_by_side([traits, passions], 41)
    elif passions:
        text += heading("Passions") + passions
    for section in sheet.sections:
        if section.title == "Skills":
            text += heading("Skills") + _skills(section.facts)
        elif section.title not in LAID_OUT:
            text += heading(section.title) + [line for fact in section.facts for line in wrap(_said(fact), "  ", "")]
    if traits:
        text += ["", "[x] checked    ! Famous or Exalted    * has a Directed Trait or an Obsession"]
    return text


def _said(fact: Fact) -> str:
    said = f"{fact.name} {fact.text}" if fact.name.endswith(" needs") else f"{fact.name}: {fact.text}"
    return f"{said} ({fact.note})" if fact.note else said


def _particulars(sheet: Sheet) -> list[str]:
    facts = {fact.name: fact for fact in sheet.facts_of("Particulars")}
    titles = facts.pop("Titles").text if "Titles" in facts else ""
    parts = [form.format(facts.pop(name).text) for name, form in _SUMMED_UP.items() if name in facts]
    if sheet.npc:
        parts.append("played by the Gamemaster")
    summary, glory = ", ".join(parts), ""
    if fact := facts.pop("Glory", None):
        rank, _, bonus = fact.note.partition(", ")
        glory = f"Glory {fact.text}, {rank} ({bonus})" if bonus else f"Glory {fact.text}, {rank}"
        if due := facts.pop("Prestige Rewards due", None):
            glory += f". {due.text} Prestige {'Reward' if due.value == 1 else 'Rewards'} due"
    facts.pop("Ideals", None)  # they have a section
    return [titles, capital(summary), glory, *sheet.conditions, *map(_said, facts.values())]


def _box(fact: Fact) -> str:
    return "[x]" if fact.checked else "[ ]"


def _row(fact: Fact, room: int, fit: bool = False) -> list[str]:
    *rest, last = wrap(fact.name, "    ", f"{_box(fact)} ", room)
    return [*rest, f"{last if fit else pad(last, room)}{fact.text:>4}{'!' if fact.famous else ''}"]


def _traits(sheet: Sheet) -> list[str]:
    sides, directed = sheet.facts_of("Traits"), sheet.facts_of("Directed Traits and Obsessions")
    behind = {trait_behind(fact.name) for fact in directed}

    def marked(fact: Fact) -> str:
        return fact.name + ("!" if fact.famous else "") + ("*" if fact.name in behind else "")

    rows = [
        f"{_box(left)} {marked(left):<11}{left.text:>4}/{right.text:<4}{marked(right):>12} {_box(right)}"
        for left, right in zip(sides[::2], sides[1::2], strict=True)
    ]
    return rows + [line for fact in directed for line in _row(fact, 35)]


def _passions(sheet: Sheet) -> list[str]:
    def of_court(court: str) -> list[str]:
        return [line for fact in sheet.facts_of("Passions") if fact.note == court for line in _row(fact, 33)]

    rows = of_court("")
    for court in sheet.facts_of("Courts"):
        rows.append(f"{court.name}: {court.text}, {court.note}" if court.note else f"{court.name}: {court.text}")
        rows += of_court(court.name)
    return rows


def _skills(skills: list[Fact]) -> list[str]:
    cells = [_row(fact, 21)[0] for fact in skills if len(fact.name) <= LONGEST_IN_COLUMNS]
    long = [line for fact in skills if len(fact.name) > LONGEST_IN_COLUMNS for line in _row(fact, 60, fit=True)]
    return in_columns(cells, 3) + long
