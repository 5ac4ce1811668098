"""What the search looks through. It is script, as a page opened from disk may load nothing else."""

import msgspec

from projections.site.links import Links
from projections.site.prose import plain
from projections.site.survey import Survey
from projections.site.years import YearPage


def people(survey: Survey, links: Links) -> str:
    rows = [
        (links.person(each.id), each.name, ", ".join([*getattr(each, "titles", ()), *each.former_names]))
        for each in sorted(survey.campaign.people.values(), key=lambda each: not survey.is_hero(each))
    ]
    return _script("people", rows)


def entries(annal: YearPage, links: Links) -> str:
    """Passages, each a heading and its entries: a number, the text, and whether it is for the Gamemaster alone."""
    passages = []
    for passage in annal.passages():
        scene = passage.scene
        rows = (
            [(passage.opens, " · ".join(filter(None, [scene.title, scene.place])), 0)]
            if scene and passage.opens
            else []
        )
        for item in passage.items:
            gm_notes = (f"{label}: {text}" for label, text in item.gm_notes)
            step = f"{plain(passage.knight)}, {item.step}" if item.step and item.lines else ""
            if text := " · ".join(filter(None, [step, item.secrecy, *item.lines, *item.notes, item.about, *gm_notes])):
                rows.append((item.number, plain(text), int(bool(item.hidden or item.gm_notes))))
        passages.append((scene.title if scene else ("Winter" if passage.knight else ""), rows))
    return _script("years", [{"year": annal.leaf.year, "href": links.to(annal.leaf.key, "e"), "passages": passages}])


def _script(shelf: str, rows: object) -> str:
    """With no "<" in it, no text can end the script that it stands in."""
    data = msgspec.json.encode(rows).decode().replace("<", "\\u003c")
    return f"chronicle.{shelf}.push(...{data});\n"
