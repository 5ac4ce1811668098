"""The guided Winter. What comes next is always read from the chronicle, so there is no place to lose."""

from chronicle.names import either, find
from chronicle.pendragon.person import Person
from chronicle.pendragon.winter.steps import steps_due, wintering
from chronicle.refusal import Refusal
from projections.wording.winter import STEP_NAMES
from ui.terminal.console import complain, say
from ui.terminal.prompting import Watch
from ui.terminal.terminal import Terminal
from ui.terminal.winter import steps
from ui.terminal.winter.progress import Progress
from ui.terminal.winter.questions import Aside, Leave, Questions
from ui.terminal.winter.summary import summary


def guide(terminal: Terminal) -> None:
    watch = Watch(terminal)
    today = watch.now()
    questions = Questions(watch)
    say(
        f"{today.title}: the Winter of {today.year}",
        "Enter takes the usual answer. At any question: undo, later, sheet, help, quit.",
    )
    try:
        for knight in today.everyone(Person):
            _offer_owed(questions, knight)
        _lead(Progress(questions, today.year))
    except (Leave, KeyboardInterrupt) as leaving:
        say("", str(leaving) or "Every step so far is recorded. `chronicle winter` takes it up from here.")
    finally:
        terminal.file.close()


def _offer_owed(questions: Questions, knight: Person) -> None:
    for year, owed in sorted(knight.winter.owed.items()):
        say("")
        complain(f"{knight.name} owes the Winter of {year}: {either((STEP_NAMES[step] for step in owed), 'and')}.")
        if not questions.offer("Fill it in now?") or not _lead(Progress(questions, year, knight.id)):
            return


def _lead(progress: Progress) -> bool:
    """Says whether the Winter was played to its end."""
    narrator = steps.Narrator(progress)
    while True:
        try:
            progress.look()
            if steps.play_next(progress, narrator):
                continue
            if progress.owing and progress.away:
                return False
            narrator.turn_to(None)
            if _conclude(progress):
                return True
        except Aside as aside:
            progress.attend_to(aside)
        except Refusal as refusal:
            if not progress.questions.answered:
                raise  # nothing was asked, so another try would end the same way
            complain(refusal)


def _conclude(progress: Progress) -> bool:
    campaign, questions = progress.campaign, progress.questions
    absent = {progress.name(k): k for k in wintering(campaign) if k.id in progress.away and steps_due(campaign, k)}
    questions.show(summary(progress, absent.values()))
    question = f"Close the Winter of {progress.year}?"
    if progress.owing:
        more = any(knight.winter.owed for knight in progress.today.everyone(Person))
        question = "Go on?" if more else f"Go on to the Winter of {progress.today.year}?"

    def read(text: str) -> str:
        if (agreed := questions.agrees(text)) is None and not absent:
            raise Refusal("Answer yes or no, or undo to go back.")
        if agreed is False:
            raise Leave
        return "" if agreed else find(text, absent, "deferred knight", "Answer yes or no, or give a name.")

    if name := questions.ask(f"{question} [yes]", read, dict.fromkeys(absent, "")):
        progress.away.remove(absent[name].id)
        return False
    progress.look()
    if steps.next_turn(progress):
        say("Another terminal has left more to do.")
        return False
    if not progress.owing:
        progress.close(absent)
    return True
