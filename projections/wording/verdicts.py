"""In words: how an entry would have gone otherwise."""

from chronicle.corrections.judge import Verdict, gist
from chronicle.engine.fold import Happening
from projections.wording import Namer, tell


def contrast(verdict: Verdict, name: Namer) -> tuple[str, str]:
    """What was played, and what the rules would give, without what the two have in common."""

    def only(these: list[Happening], those: list[Happening]) -> str:
        common = [gist(happening.event) for happening in those]
        return "; ".join(tell([happening for happening in these if gist(happening.event) not in common], name))

    if verdict.stopped:
        return "; ".join(tell(verdict.recorded, name)[:2]) or "as recorded", verdict.stopped.rstrip(".")
    played, instead = only(verdict.recorded, verdict.instead), only(verdict.instead, verdict.recorded)
    return played or "nothing more", instead or "nothing"
