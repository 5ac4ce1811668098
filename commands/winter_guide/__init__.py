"""The guided Winter. What comes next is always read from the chronicle, so there is no place to lose."""

from chronicle.names import either, find
from chronicle.pendragon.knight import Knight
from chronicle.pendragon.rules.winter import steps_due, wintering
from chronicle.refusal import Refusal
from commands.console import complain, say
from commands.desk import desk
from commands.play.doing import Watch
from commands.winter_guide import steps
from commands.winter_guide.questions import Aside, Leave, Questions
from commands.winter_guide.sitting import Sitting
from commands.winter_guide.summary import summary
from projections.words.winter import STEP_NAMES

WAY_ON = "Each step is a command too, and `chronicle winter close` does those that are left: see `winter --help`."


def guide() -> None:
    with desk().prompting("winter", WAY_ON):
        watch = Watch()
        today = watch.now()
        questions = Questions(watch)
        say(
            f"{today.title}: the Winter of {today.year}",
            "Enter takes the usual answer. At any question: undo, later, sheet, help, quit.",
        )
        try:
            for knight in today.everyone(Knight):
                _offer_owed(questions, knight)
            _lead(Sitting(questions, today.year))
        except (Leave, KeyboardInterrupt) as leaving:
            say("", str(leaving) or "Every step so far is recorded. `chronicle winter` takes it up from here.")


def _offer_owed(questions: Questions, knight: Knight) -> None:
    for year, owed in sorted(knight.owed.items()):
        say("")
        complain(f"{knight.name} owes the Winter of {year}: {either((STEP_NAMES[step] for step in owed), 'and')}.")
        if not questions.offer("Fill it in now?") or not _lead(Sitting(questions, year, knight.id)):
            return


def _lead(sitting: Sitting) -> bool:
    """Says whether the Winter was played to its end."""
    narrator = steps.Narrator(sitting)
    while True:
        try:
            sitting.look()
            if steps.play_next(sitting, narrator):
                continue
            if sitting.owing and sitting.away:
                return False
            narrator.turn_to(None)
            if _conclude(sitting):
                return True
        except Aside as aside:
            sitting.attend_to(aside)
        except Refusal as refusal:
            if not sitting.questions.answered:
                raise  # nothing was asked, so another try would end the same way
            complain(refusal)


def _conclude(sitting: Sitting) -> bool:
    campaign, questions = sitting.campaign, sitting.questions
    absent = {k.name: k for k in wintering(campaign) if k.id in sitting.away and steps_due(campaign, k)}
    questions.show(summary(sitting, absent.values()))
    question = f"Close the Winter of {sitting.year}?"
    if sitting.owing:
        more = any(knight.owed for knight in sitting.today.everyone(Knight))
        question = "Go on?" if more else f"Go on to the Winter of {sitting.today.year}?"

    def read(text: str) -> str:
        if (agreed := questions.agrees(text)) is None and not absent:
            raise Refusal("Answer yes or no, or undo to go back.")
        if agreed is False:
            raise Leave
        return "" if agreed else find(text, absent, "deferred knight", "Answer yes or no, or give a name.")

    if name := questions.ask(f"{question} [yes]", read, dict.fromkeys(absent, "")):
        sitting.away.remove(absent[name].id)
        return False
    sitting.look()
    if steps.next_turn(sitting):
        say("Another terminal has left more to do.")
        return False
    if not sitting.owing:
        sitting.close(absent)
    return True
