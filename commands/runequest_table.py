"""What RuneQuest's commands share."""

from chronicle.dice import Dice
from chronicle.names import words
from chronicle.refusal import Refusal
from chronicle.runequest.quester import Quester
from chronicle.scribe import Scribe
from commands.answers import Answer
from commands.lookup import Lookup
from commands.newcomers import listed
from commands.options import How
from commands.recording import Build, enter, transact
from events.base import people_in
from projections.layout import wrap


def record_will(how: How, build: Build) -> None:
    """Records an entry, and says what it has done to anyone's Will."""

    def work(scribe: Scribe, dice: Dice, chosen: tuple[str, ...]) -> Answer:
        before = {quester.id: quester.will for quester in scribe.campaign.everyone(Quester)}
        answer = enter(scribe, how, build, dice, chosen)
        entry = answer.told[0][0].entry
        for who in dict.fromkeys(who for event in entry.events for who in people_in(event) if not entry.is_correction):
            quester = scribe.campaign.get(who, Quester)
            if quester.will != before.get(who):
                was = f"{before[who]:,} → " if who in before else ""
                answer.remarks += wrap(f"Will of {quester.name}: {was}{quester.will:,}", "  ", "")
        return answer

    transact(how, work)


def questers(lookup: Lookup, names: str) -> tuple[int, ...]:
    """One, several with commas, or `all`: the players' RuneQuest characters."""
    if words(names) != ("all",):
        return tuple({lookup.character(name, Quester).id: 0 for name in listed(names) or [names]})
    if found := tuple(quester.id for quester in lookup.campaign.everyone(Quester) if not quester.npc):
        return found
    raise Refusal('"all" means the players\' RuneQuest characters, and there are none. Name someone.')
