"""Tab at a terminal: what any front end offers, and also files and the prompt's own words."""

from collections.abc import Callable, Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document

from chronicle.engine.state import Campaign
from chronicle.refusal import Refusal
from commands.lines import completing
from commands.lines.completing import Offer
from ui.terminal.console import safe

OWN_WORDS = {"help": "List the commands, or explain one.", "quit": "Leave the prompt."}


def offers(typed: str, choices: dict[str, str]) -> Iterator[Completion]:
    return map(_shown, completing.offers(typed, choices, str))


class Commands(Completer):
    def __init__(self, campaign: Callable[[], Campaign]) -> None:
        self.campaign = campaign

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        text = document.text_before_cursor.lstrip()
        try:
            found = completing.completions(text, self.campaign(), _files)
        except Refusal:  # the campaign cannot be read just now
            return
        for word, about in OWN_WORDS.items():
            if word.startswith(text.lower()):
                found.append(Offer(f"{word} ", len(text), word, about))
        yield from map(_shown, found)


def _shown(offer: Offer) -> Completion:
    return Completion(safe(offer.insert), -offer.replaces, safe(offer.label), safe(offer.about))


def _files(typed: str) -> list[Offer]:
    found = PathCompleter(expanduser=True).get_completions(Document(typed.removeprefix('"')), CompleteEvent())
    plain = (each for each in found if safe(each.display_text) == each.display_text)
    return [Offer(each.text, -each.start_position, each.display_text, "") for each in plain]
