"""In words: how an entry would have gone otherwise."""

from chronicle.fold import Happening
from chronicle.judge import Verdict, gist
from projections.words import Namer, tell


def contrast(verdict: Verdict, name: Namer) -> tuple[str, str]:
    """What was played, and what the rules would give, without what the two have in common."""

    def only(these: list[Happening], those: list[Happening]) -> str:
        common = [gist(happening.event) for happening in those]
        return "; ".join(tell([happening for happening in these if gist(happening.event) not in common], name))

    if verdict.stopped:
        # The rest of a refusal tells the Gamemaster what to type next, which is no help here.
        cause = verdict.stopped.partition(". ")[0].rstrip(".")
        return "; ".join(tell(verdict.recorded, name)[:2]) or "as recorded", cause
    played, instead = only(verdict.recorded, verdict.instead), only(verdict.instead, verdict.recorded)
    return played or "nothing more", instead or "nothing"
