"""Asking an import's doubts; or, where nobody can answer, refusing with each line and the way on."""

from collections.abc import Callable

from chronicle.importers.doubts import Doubt
from chronicle.importers.findings import Findings, Remark, order_of
from chronicle.names import either, find, words
from chronicle.refusal import Option, Refusal, Remedy
from commands.imports.report import called, listed
from commands.job import Asking, Job
from commands.params import yes_or_no

_MOST_OFFERED = 3  # more are gone through only if the Gamemaster wants to
_MOST_LISTED = 100
_GO_THROUGH = "doubts"


def settle(
    job: Job,
    attempt: Callable[[dict[str, str]], list[Findings]],
    given: dict[str, str],
    outcome: str,
    offers: bool = True,
) -> None:
    """Makes the attempt with the answers so far, and returns if it leaves nothing to ask."""
    typed = {key: _choice(answer) for key, answer in job.options.answers.items() if key != _GO_THROUGH}
    files = attempt(given | typed)
    unanswered = [(found, doubt) for found in files for doubt in found.doubts.values() if not doubt.answer]
    needed = [pair for pair in unanswered if pair[1].need == "needed"]
    offered = [pair for pair in unanswered if pair[1].need == "offered" and offers]
    if not any(found.problems for found in files):
        if needed:
            _ask(job, *needed[0])
        elif offered and _goes_through(job, len(offered)):
            _ask(job, *offered[0])
    if needed or any(found.problems for found in files):
        raise _refusal(files, outcome)


def _choice(answer: str) -> str:
    return answer.partition(":")[0]


def _ask(job: Job, found: Findings, doubt: Doubt) -> None:
    choices = {answer: f"{answer}: {meaning}" for answer, meaning in doubt.choices.items()}
    lead = ", ".join(filter(None, [called(found.file), doubt.where])) + f": {doubt.question}"
    asking = Asking(doubt.key, "Which", [lead], list(choices.values()), choices[doubt.usual])
    job.ask(asking, lambda text: find(text, choices.values(), "choice"))


def _goes_through(job: Job, count: int) -> bool:
    if count <= _MOST_OFFERED and _GO_THROUGH not in job.options.answers:
        return True
    lead = f"{count} more things are in some doubt. The report will say what was done with each."
    return bool(job.ask(Asking(_GO_THROUGH, "Go through them now?", [lead], usual="no"), yes_or_no))


def as_remark(doubt: Doubt) -> Remark:
    choices = [
        answer if words(answer) == words(meaning) else f"{answer} ({meaning})"
        for answer, meaning in doubt.choices.items()
    ]
    return Remark(doubt.where, f"{doubt.question} The answer to {doubt.key} is {either(choices)}.")


def _refusal(files: list[Findings], outcome: str) -> Refusal:
    lines: list[str] = []
    for found in files:
        doubts = sorted(found.blocking(), key=lambda doubt: order_of(doubt.where))
        remarks = [*found.problems, *map(as_remark, doubts[:_MOST_LISTED])]
        lines += listed(f"{called(found.file)} cannot be used as it is:", remarks)
        if doubts[_MOST_LISTED:]:
            lines.append(f"  There are {len(doubts) - _MOST_LISTED:,} more questions.")
    doubts = [doubt for found in files for doubt in found.blocking()]
    if not doubts:
        return Refusal("\n".join(lines), outcome)
    remedy: Remedy = (f"{outcome} Mend the file, or answer each question, as in\n",)
    remedy += (Option("answer", f"{doubts[0].key}={doubts[0].usual}"),)
    for shortcut in dict.fromkeys(option for doubt in doubts for option in doubt.shortcuts):
        remedy += (", or ", shortcut)
    return Refusal("\n".join(lines), *remedy)
