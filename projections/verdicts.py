"""In words: how an entry would have gone otherwise."""

from chronicle.fold import Happening
from chronicle.judge import Verdict, gist
from projections.words import Namer, tell


def contrast(verdict: Verdict, name: Namer) -> tuple[str, str]:
    """What was played, and what the rules would give, without what the two have in common."""

    def only(these: list[Happening], those: list[Happening]) -> str:
        common = [gist(happening.event) for happening in those]
        return "; ".join(tell([happening for happening in these if gist(happening.event) not in common], name))

    instead = "; ".join(filter(None, [only(verdict.instead, verdict.recorded), verdict.stopped]))
    return only(verdict.recorded, verdict.instead) or "nothing more", instead or "nothing"
