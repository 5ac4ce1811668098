"""The ways in which a command is turned down. Nothing is recorded."""


class Refusal(Exception):
    """Its message names the cause and the way on."""


def cause_of(message: str) -> str:
    """Without the way on, for where the action is not being given now."""
    return message.partition(". ")[0].rstrip(".")


class Nonsense(Refusal):
    """The action cannot have happened at all, so no correction may leave it in the history."""


class OtherSystem(Nonsense):
    """The character is of another game. The commands know which of them to name in place of `way_on`."""

    def __init__(self, cause: str, way_on: str, system: str, entry: int) -> None:
        super().__init__(f"{cause} {way_on}")
        self.cause = cause
        self.system = system
        self.entry = entry  # in which they joined


class ChoiceNeeded(Refusal):
    """The player must say which Passion to lower."""

    def __init__(self, question: str, choices: list[str]) -> None:
        super().__init__(f"{question} Add --lower with one of: {', '.join(choices)}.")
        self.question = question
        self.choices = choices


class DieMissing(Refusal):
    pass


class Damaged(Refusal):
    """The campaign file is not as it was written."""
