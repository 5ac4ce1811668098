"""An import as it would go, as plain data: each person and row beside its lines, and every choice that there is.

review = review_of(campaign_file, [Upload("knights.txt", data)], {"split-3fa9c2d1": "person"})
outcome = execute(campaign_file, import_request(uploads, answers), Options())
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import cast

from msgspec import Struct

from chronicle.importers.doubts import Doubt
from chronicle.importers.findings import Deed, Findings, FoundPerson, Remark, gathered, order_of
from chronicle.importers.merge.intake import Intake
from chronicle.money import money_text
from commands.answers import Shown
from commands.campaign_file import CampaignFile
from commands.definition import Request
from commands.execution import execute, succeeded
from commands.imports.questions import as_remark
from commands.imports.report import Report, called, listed
from commands.imports.uploads import Upload
from commands.job import Options


class SourceLine(Struct):
    where: str
    text: str


class ReviewedPerson(Struct):
    name: str
    outcome: str  # "new", "there already" or "left out"
    secret: bool
    values: dict[str, str]
    notes: list[str]
    lines: list[SourceLine]
    questions: list[Doubt]


class ReviewedRow(Struct):
    knight: str
    year: int | None
    text: str
    glory: int
    honor_lost: int
    outcome: str  # "new", "amends", "there already" or "left out"
    secret: bool
    lines: list[SourceLine]
    questions: list[Doubt]


class ReviewedFile(Struct):
    name: str
    forms: list[str]
    problems: list[SourceLine]  # which no answer mends
    left: list[SourceLine]  # what looks like a value, and is not taken
    assumed: list[SourceLine]
    unused: list[SourceLine]
    people: list[ReviewedPerson]
    rows: list[ReviewedRow]
    questions: list[Doubt]  # those of no one person or row, such as its columns'


class Review(Struct):
    files: list[ReviewedFile]
    unanswered: list[Doubt]  # that must be answered
    ready: bool  # the import would be taken as it is
    taken: list[str]  # a sentence for each knight
    entries: int  # that it would add


def import_request(uploads: Sequence[Upload], answers: Mapping[str, str] = {}, **options: object) -> Request:
    """`options` are those of `import`, such as `npc=True` or `year=507`."""
    given = tuple(f"{key}={answer}" for key, answer in answers.items() if answer)
    return Request("import", {"file": tuple(uploads), "answers": given, **options})


def review_of(
    file: CampaignFile, uploads: Sequence[Upload], answers: Mapping[str, str] = {}, **options: object
) -> Review:
    """Records nothing. A file that cannot be read is a problem in the review, and no refusal."""
    shown = succeeded(execute(file, import_request(uploads, answers, review=True, **options), Options()))
    return cast(Review, cast(Shown, shown).data)


def of(intake: Intake, report: Report) -> Review:
    unanswered = [doubt for found in intake.files for doubt in found.blocking()]
    ready = not unanswered and not any(found.problems for found in intake.files)
    files = [_file(found, intake.outcomes) for found in intake.files]
    return Review(files, unanswered, ready, cast(list[str], report.more["taken"]), len(intake.moments))


def _remarks(remarks: list[Remark]) -> list[SourceLine]:
    return [SourceLine(*remark) for remark in gathered(remarks)]


def _file(found: Findings, outcomes: dict[int, str]) -> ReviewedFile:
    waiting: dict[str, list[Doubt]] = {}
    for doubt in sorted(found.doubts.values(), key=lambda doubt: order_of(doubt.where)):
        waiting.setdefault(doubt.where, []).append(doubt)

    def beside(places: list[str]) -> tuple[list[SourceLine], list[Doubt]]:
        places = list(dict.fromkeys(places))
        lines = [SourceLine(where, found.source[where]) for where in places if where in found.source]
        return lines, [question for where in places for question in waiting.pop(where, ())]

    def row(deed: Deed) -> ReviewedRow:
        outcome = outcomes.get(id(deed), "left out")
        return ReviewedRow(
            deed.knight, deed.year, deed.text, deed.glory, deed.honor_lost, outcome, deed.secret, *beside([deed.where])
        )

    people = [
        ReviewedPerson(
            one.name,
            outcomes.get(id(one), "left out"),
            one.secret,
            _values(one),
            one.notes,
            *beside([one.where, *one.lines]),
        )
        for one in found.people
    ]
    rows = [row(deed) for deed in found.deeds]
    remarks = map(_remarks, (found.problems, found.left, found.assumed, found.unused))
    problems, left, assumed, unused = remarks
    others = [question for questions in waiting.values() for question in questions]
    forms = list(dict.fromkeys(found.forms))
    return ReviewedFile(found.file, forms, problems, left, assumed, unused, people, rows, others)


def _values(person: FoundPerson) -> dict[str, str]:
    values = {fact.replace("_", " ").capitalize(): str(value) for fact, value in person.facts.items() if fact != "npc"}
    if "Religion" in values:
        values["Faith"] = values.pop("Religion")  # as Religion is also a Skill
    values |= {stat: str(found.value) for stat, found in person.stats.items()}
    lists = {
        "Checks": sorted(person.checks or ()),
        "Titles": person.titles,
        "Family": [f"{relative.name} ({tie})" for tie, relative in person.family],
        "Owns": [f"{each.details.name} ({each.details.kind})" for each in person.belongings],
        "Money": [money_text(person.money)] if person.money else [],
        "History": [f"{deed.year or ''} {deed.text} ({deed.glory:,})".strip() for deed in person.history],
    }
    return values | {label: ", ".join(members) for label, members in lists.items() if members}


def lines(review: Review) -> Iterator[str]:
    for file in review.files:
        name = called(file.name)
        yield from listed(f"{name} cannot be used as it is:", [Remark(each.where, each.text) for each in file.problems])
        for person in file.people:
            said = ", ".join(f"{label} {value}" for label, value in person.values.items())
            title = f"{person.name}: {person.outcome}{', secret' if person.secret else ''}"
            yield from listed(title, [Remark("", said or "No values"), *_asked(person.questions)])
        for row in file.rows:
            glory = f"{row.glory:,} Glory" if row.glory else ""
            lost = f"{row.honor_lost} Honor lost" if row.honor_lost else ""
            parts = [row.knight, str(row.year or ""), glory, lost, row.outcome, "secret" if row.secret else ""]
            told = ", ".join(filter(None, parts))
            yield from listed(told, [Remark("", row.text or "No words"), *_asked(row.questions)])
        yield from listed(f"Of {name} as a whole:", _asked(file.questions))
    yield "Nothing was recorded. To choose, import with --answer KEY=CHOICE."


def _asked(questions: list[Doubt]) -> list[Remark]:
    remarks = []
    for each in questions:
        where, text = as_remark(each)
        needs = "It needs an answer." if each.is_blocking else f"It is {each.answer or each.usual} for now."
        remarks.append(Remark(where, f"{text} {needs}"))
    return remarks
