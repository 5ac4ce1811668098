"""People, places and threads."""

from collections.abc import Iterator

from projections.render.layout import WIDTH, counted, heading, under_number, wrap
from projections.views.about import About, Profile
from projections.views.places import PlaceRow
from projections.views.standing import Standing
from projections.views.threads import ThreadRow


def about_lines(found: About) -> Iterator[str]:
    profile = found.profile
    marks = [profile.kind] if profile.kind != "person" else []
    if profile.hidden:
        marks.append("hidden from the players")
    yield from wrap(f"{profile.name} ({', '.join(marks)})" if marks else profile.name)
    yield "=" * WIDTH
    said = [profile.description] if profile.description else []
    said += [f"GM's note: {note}" for note in profile.gm_notes]
    said += [f"{label}: {text}" for label, text in profile.facts.items()]
    for label, links in profile.related.items():
        names = (f"{each.name} ({each.remark})" if each.remark else each.name for each in links)
        said.append(f"{label}: {', '.join(names)}")
    parts = {"": said, "Standing": [_standing(profile.name, row) for row in profile.standing]}
    parts["Threads"] = [str(row) for row in profile.threads]
    for title, lines in parts.items():
        if title and lines:
            yield from heading(title)
        for line in lines:
            yield from wrap(line, "  ", "")
    if earlier := len(found.entries) - len(found.told):
        yield from [
            "",
            f"({counted(earlier, 'earlier entry', 'earlier entries')}: --last {len(found.entries)} tells all)",
        ]
    yield from _entries(found)


def note_lines(profile: Profile) -> Iterator[str]:
    """For the sheet of someone who has no Statistics."""
    notes = [profile.description, *profile.notes, *(f"GM's note: {note}" for note in profile.gm_notes)]
    if any(notes):
        yield from heading("Notes")
        for note in filter(None, notes):
            yield from wrap(note, "  ", "")


def _standing(subject: str, row: Standing) -> str:
    said = [f"{stat} {value}" for stat, value in row.feels.items()]
    said += [f"{subject} has {stat} {value}" for stat, value in row.felt.items()]
    if row.meetings:
        said.append(
            f"met in {row.last_met}" if row.meetings == 1 else f"met {row.meetings} times, last in {row.last_met}"
        )
    said += [debt.owing() for debt in row.debts]
    return f"{row.name}: {'; '.join(said)}"


def _entries(found: About) -> Iterator[str]:
    last = None
    for told in found.told:
        if (told.date, told.scene) != last:
            last = told.date, told.scene
            yield from heading(", ".join(filter(None, last)))
        yield from under_number(told.entry, told.text)


def place_lines(rows: list[PlaceRow]) -> Iterator[str]:
    for row in rows:
        yield "  " * min(row.depth, 20) + row.name + (" (hidden)" if row.hidden else "")
    if not rows:
        yield "There are no places yet. A scene's --place makes one, and so does `chronicle place add`."


def thread_lines(rows: list[ThreadRow]) -> Iterator[str]:
    for row in rows:
        yield from wrap(f"{row.title}, from {row.opened}", " " * 10, f"{row.status.capitalize():<8}")
        if said := row.summary():
            yield from wrap(said, " " * 10)
    if not rows:
        yield "No thread is open. `chronicle thread open` and `chronicle owe` open one."
