"""The numbers that the prose leaves out, with the entries that each sentence rests on."""

from projections.saga.story import Sentence


class Footnotes:
    """Numbered through a whole book."""

    def __init__(self, wanted: bool) -> None:
        self.wanted, self._count = wanted, 0
        self._waiting: list[tuple[int, str]] = []

    def add(self, sentence: Sentence) -> int:
        """Its number, or 0 if it is to have none."""
        if not self.wanted or sentence.style == "label":
            return 0
        self._count += 1
        entries = ", ".join(map(str, sorted(sentence.entries)))
        text = f"{'Entries' if len(sentence.entries) > 1 else 'Entry'} {entries}"
        self._waiting.append((self._count, f"{text}: {sentence.figures}." if sentence.figures else f"{text}."))
        return self._count

    def take(self) -> list[tuple[int, str]]:
        """Those added since the last time."""
        taken, self._waiting = self._waiting, []
        return taken
