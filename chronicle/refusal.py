"""The ways in which a command is turned down. Nothing is recorded."""

from typing import NamedTuple


class Command(NamedTuple):
    """A command that a remedy names. A terminal shows how it is typed, and a browser can offer it as a button."""

    words: str

    def __str__(self) -> str:
        return f"`chronicle {self.words}`"


class Option(NamedTuple):
    """An option of the refused command, which a remedy names."""

    name: str
    value: str = ""  # an example

    def __str__(self) -> str:
        return f"--{self.name} {self.value}".rstrip()


Remedy = tuple[str | Command | Option, ...]


class Refusal(Exception):
    """The cause is whole sentences. The remedy is the way on, in parts that are read one after another."""

    def __init__(self, cause: str, *remedy: str | Command | Option) -> None:
        super().__init__(cause, *remedy)
        self.cause = cause
        self.remedy: Remedy = remedy

    def __str__(self) -> str:
        if not self.remedy:
            return self.cause
        return self.cause + ("\n" if "\n" in self.cause else " ") + "".join(map(str, self.remedy))


class Nonsense(Refusal):
    """The action cannot have happened at all, so no correction may leave it in the history."""


class OtherSystem(Nonsense):
    """The character is of another game."""

    def __init__(self, cause: str, system: str, entry: int) -> None:
        super().__init__(cause)
        self.system = system
        self.entry = entry  # in which they joined


class Unanswered(Refusal):
    """The command can go on once a question is answered. Where nobody can answer, it is a refusal like any other."""


class ChoiceNeeded(Unanswered):
    """The player must say which Passion to lower."""

    def __init__(self, question: str, choices: list[str]) -> None:
        super().__init__(question, "Add ", Option("lower"), f" with one of: {', '.join(choices)}.")
        self.choices = choices


class DieMissing(Unanswered):
    def __init__(self, purpose: str, sides: int, why: str = "none was recorded", *remedy: str | Option) -> None:
        super().__init__(f"A d{sides} is needed for {purpose}, and {why}.", *remedy)
        self.purpose, self.sides = purpose, sides


class Forbidden(Refusal):
    """Whoever asks may not do that, however it is put."""


class Damaged(Refusal):
    """The campaign file is not as it was written."""


class TooNew(Refusal):
    """Sound, and written by a later release."""

    def __init__(self, what: object) -> None:
        super().__init__(f"{what} was written by a newer chronicle.", "Upgrade chronicle to open it.")
