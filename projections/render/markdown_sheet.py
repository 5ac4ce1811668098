"""A character's sheet as Markdown, for a wiki."""

from projections.render.markdown import escape, table
from projections.views.sheet.model import Fact, Section, Sheet

CHECK = " ✓"
UNTITLED = ("Particulars", "Derived", "Courts")  # each belongs with what stands above it


def text(title: str, sheet: Sheet) -> str:
    whose = ", played by the Gamemaster" if sheet.npc else ""
    blocks = [[f"# {escape(sheet.name)}"], [f"{escape(title)}, {sheet.date}. {sheet.system}{whose}."]]
    blocks.append([f"- {escape(condition)}" for condition in sheet.conditions])
    for section in sheet.sections:
        if section.title not in UNTITLED:
            blocks.append([f"## {escape(section.title)}"])
        blocks.append(_section(section))
    if sheet.facts_of("Traits") and sheet.system == "Pendragon":
        blocks.append([f"A{CHECK} is a check for experience. What is Famous or Exalted is in bold."])
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def _name(fact: Fact) -> str:
    name = f"**{escape(fact.name)}**" if fact.famous else escape(fact.name)
    return name + CHECK if fact.checked else name


def _value(fact: Fact) -> str:
    return escape(fact.text) if not fact.kind else fact.text


def _section(section: Section) -> list[str]:
    facts = section.facts
    if section.style == "particulars":
        return [f"- **{escape(f.name)}:** {escape(f'{f.text} ({f.note})' if f.note else f.text)}" for f in facts]
    if section.style == "boxes":
        return table(list(map(_name, facts)), [list(map(_value, facts))], range(len(facts)))
    if section.style == "pairs":
        pairs = zip(facts[::2], facts[1::2], strict=True)
        rows = [(_name(left), left.text, right.text, _name(right)) for left, right in pairs]
        return table(("Trait", "Value", "Value", "Opposite"), rows, [1, 2])
    if any(fact.note for fact in facts):
        return table(("Name", "Value", ""), [(_name(fact), _value(fact), escape(fact.note)) for fact in facts], [1])
    return table(("Name", "Value"), [(_name(fact), _value(fact)) for fact in facts], [1])
