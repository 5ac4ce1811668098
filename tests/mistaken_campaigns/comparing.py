"""Enters one simulated history twice: rightly, and with a mistake that is mended some Winters later."""

from chronicle.engine import history, snapshot
from chronicle.engine.fold import fold
from chronicle.engine.state import Campaign
from chronicle.pendragon.person import Person
from chronicle.refusal import Refusal
from chronicle.world.state import Thread
from events.campaign import OpenYear
from events.pendragon.fights import FightBout
from projections.views.sheet import values_of


def enter_rightly(gamemaster, lines):
    """Gives the lines that were accepted, each with its year and dice."""
    accepted = []
    for line in lines:
        year = gamemaster.scribe.campaign.year
        if gamemaster.enter(line):
            entry = gamemaster.scribe.log.entry(gamemaster.entries[line.key][0])
            dice = "" if entry.rollers else ",".join(str(die.value) for die in entry.dice)
            accepted.append(line._replace(year=year, dice=dice, pair=_pair(gamemaster, entry)))
    return accepted


def _pair(gamemaster, entry):
    """Those whom "the next bout" turned out to mean."""
    entrants = entry.action.entrants if isinstance(entry.action, FightBout) else ()
    return tuple(map(gamemaster.scribe.campaign.name_of, entrants))


def enter_mistakenly(gamemaster, lines, mistake):
    """Raises a Refusal if a correction is refused, or the mistake changes what a later line means."""
    for line in mistake.typed:
        gamemaster.fate.rolled_in = line.year
        if gamemaster.enter(line) and line.pair:
            entry = gamemaster.scribe.log.entry(gamemaster.entries[line.key][0])
            if _pair(gamemaster, entry) not in ((), line.pair):
                raise Refusal("With another bracket, other bouts were fought. That is no longer the same history.")
    gamemaster.fate.rolled_in = 0
    mistake.mend(gamemaster)
    # What the mistake kept out of the record is entered late, in its order.
    for place, line in enumerate(lines[: mistake.noticed]):
        if line.key not in gamemaster.entries:
            gamemaster.judge_again()
            gamemaster.enter_late(line, lines[:place])
        elif line.closes_winter:
            gamemaster.fill_in(line.year)
    gamemaster.follow_the_answers()
    for line in lines[mistake.noticed :]:
        gamemaster.enter(line)


def years(log):
    """How everything stood as each year closed, and today."""
    campaign, found = Campaign(), {}
    for entry in history.effective(log):
        if type(entry.action) is OpenYear:
            found[campaign.year] = facts(campaign)
        fold(campaign, [entry])
    return found | {"today": facts(campaign)}


def facts(campaign):
    """All but the numbers of entries and people, which depend on the order of typing."""
    campaign = snapshot.copy(campaign)
    for child in campaign.everyone(Person):
        if child.unnamed:  # which is "Son born 487 (2)" depends on whose Winter was typed first
            child.name = f"{child.name.partition(' (')[0]} to {campaign.name_of(child.kin.parents[0])}"
    found = {
        "date": (campaign.date, campaign.clock, campaign.scene and campaign.scene.title),
        "secrets": len(campaign.secrets),
        "house rules": dict(campaign.house_rules),
        "things": sorted(thing.name for thing in campaign.things.values()),
        "hidden": sorted(map(campaign.name_of, campaign.hidden)),
    }
    for thread in campaign.every(Thread):
        parties = campaign.name_of(thread.debtor), campaign.name_of(thread.creditor)
        found["thread", thread.name, thread.opened] = thread.due, thread.closed, thread.outcome, thread.owed, parties
    for who, person in campaign.people.items():
        found |= {(campaign.handle(who), what): value for what, value in values_of(campaign, person).items()}
    return found
