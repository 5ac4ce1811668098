"""Once a file is read: which of its people and deeds are secret."""

from chronicle.importers.findings import KEPT, SEALED, Findings, FoundPerson, Mark, quoted
from chronicle.importers.readers.secrets import marks, wording
from chronicle.importers.readers.secrets.marks import Marked
from chronicle.names import words


def settle(found: Findings) -> None:
    called = [Mark(f"a file called {quoted(found.file)}")] if _is_named_secret(found) else []
    fields = marks.in_fields([person.fields for person in found.people])
    people = [
        Marked(person.where, person.name, [*person.marks, *more, *marks.in_text(person.name), *called])
        for person, more in zip(found.people, fields, strict=True)
    ]
    for person, why in zip(found.people, marks.judged(found, people, "person"), strict=True):
        person.name = wording.without_mark(person.name)
        person.secret = _is_secret(found, words(person.name), person.where, person.name, why)
        _withhold_marked(person, found)
    deeds = [*found.deeds, *(deed for person in found.people for deed in person.history)]
    rows = [Marked(deed.where, deed.text or f"{deed.knight} {deed.glory:,}", [*deed.marks, *called]) for deed in deeds]
    for deed, row, why in zip(deeds, rows, marks.judged(found, rows, "row"), strict=True):
        deed.text, asides = wording.parted(deed.text)
        if asides:
            deed.gm_note = "\n".join(filter(None, [*asides, deed.gm_note]))
            found.pass_over(deed.where, f"{quoted(' '.join(asides))}: {KEPT}")
        about = words(deed.knight), deed.year, words(deed.text), deed.glory
        deed.secret = _is_secret(found, about, deed.where, quoted(row.text), why)


def _is_named_secret(found: Findings) -> bool:
    """A file's name counts only where nothing within it is marked."""
    is_marked = any(person.marks for person in found.people) or any(deed.marks for deed in found.deeds)
    return wording.is_secret_name(found.file.rpartition(".")[0]) and not is_marked


def _is_secret(found: Findings, about: object, where: str, what: str, why: str) -> bool:
    """A review can say otherwise of any one."""
    choices = {"secret": "keep it from the players", "public": "the players may see it"}
    question = f"{what}: {why}. Is it secret?" if why else f"{what}: is it secret?"
    answer = found.decide("secret", (about, bool(why)), where, question, choices, "secret" if why else "public", "open")
    if answer == "secret":
        found.assume(where, f"{SEALED}, as {why or 'you say so'}")
    return answer == "secret"


def _withhold_marked(person: FoundPerson, found: Findings) -> None:
    """Whatever the reader, no name that the players would see carries a mark."""

    def is_kept(name: str, value: object = "") -> bool:
        text = f"{name} {value}".strip()
        if hidden := marks.hides(found, person.where, text, marks.in_text(name, asides=False)):
            found.withhold(person, person.where, text)
        return not hidden

    person.stats = {stat: said for stat, said in person.stats.items() if is_kept(stat, said.value)}
    person.titles = list(filter(is_kept, person.titles))
    person.standing_glory = {why: glory for why, glory in person.standing_glory.items() if is_kept(why, glory)}
    person.upkeep = {why: money for why, money in person.upkeep.items() if is_kept(why)}
    person.belongings = [each for each in person.belongings if is_kept(each.details.name)]
    for _, relative in person.family:
        given = [*relative.marks, *marks.in_text(relative.name), *marks.in_fields([relative.fields])[0]]
        relative.secret = marks.hides(found, relative.where, relative.name, given)
        relative.name = wording.without_mark(relative.name)
