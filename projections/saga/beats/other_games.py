"""Elric's adventurers, RuneQuest's questers, and those met on Errantry."""

from events import elric, errantry, runequest
from projections.saga.beats.contests import meet
from projections.saga.beats.registry import tells
from projections.saga.beats.renown import award
from projections.saga.english import after, listed, within
from projections.saga.life import ALWAYS, Witness


def _trait(seen: Witness, trait: str) -> str:
    """Another game's Trait is any word at all, so it stands as a name."""
    return f"{seen.their} trait of “{trait}”"


@tells(elric.TraitAcquired)
def acquired(seen: Witness, event: elric.TraitAcquired) -> None:
    seen.mark(f"born {event.trait}")
    seen.did(f"took on the trait of “{event.trait}”", 24)


@tells(elric.ResistanceRolled, elric.TraitDefied)
def resisted(seen: Witness, event: elric.ResistanceRolled | elric.TraitDefied) -> None:
    held = isinstance(event, elric.TraitDefied) or event.held
    seen.did(f"{'mastered' if held else 'was ruled by'} {_trait(seen, event.trait)}", 16, key=event.trait)


@tells(elric.TraitConflictRolled, runequest.VirtueChosen)
def torn(seen: Witness, event: elric.TraitConflictRolled | runequest.VirtueChosen) -> None:
    if isinstance(event, runequest.VirtueChosen):
        winner, loser = event.virtue, event.over
    else:
        winner, loser = event.winner, event.rival if event.winner == event.trait else event.trait
    seen.did(f"was torn between “{winner}” and “{loser}”, and the first prevailed", 20, key=winner + loser)


@tells(elric.TraitVanished)
def vanished(seen: Witness, event: elric.TraitVanished) -> None:
    did = f"was rid of {_trait(seen, event.trait)}{after(seen.since(f'born {event.trait}'))}"
    seen.did(did, 40, title="A Change of Heart")


@tells(elric.AllegianceRose)
def allegiance(seen: Witness, event: elric.AllegianceRose) -> None:
    seen.did(f"drew closer to {event.force}", 18, title=f"In the Service of {event.force}", key=event.force)


@tells(runequest.FameChanged)
def fame(seen: Witness, event: runequest.FameChanged) -> None:
    if event.who == seen.life.who and event.source == "task":
        award(seen, event.reason, 50 * event.amount, [])
    elif event.who == seen.life.who and event.source == "loss":
        words = seen.quotable(event.reason)
        seen.did("lost fame for this" if words else "lost fame", 30, mood=-1, words=words)


@tells(runequest.DuelFought)
def duel(seen: Witness, event: runequest.DuelFought) -> None:
    outcome, other = ("won", event.other) if event.who == seen.life.who else ("lost", event.who)
    foe = seen.called(other)
    beat = meet(seen, foe, other, outcome, f"{seen.vary(outcome)} {{}}", is_final=True)
    beat.words = seen.quotable(event.contest)


@tells(runequest.VirtueChanged)
def lapsed(seen: Witness, event: runequest.VirtueChanged) -> None:
    if event.by == "lapse":
        seen.did(f"fell short of {_trait(seen, event.virtue)}", 20, mood=-1)


@tells(runequest.PlaneCrossed)
def crossed(seen: Witness, event: runequest.PlaneCrossed) -> None:
    did = "crossed to the Hero Plane" if event.hero_plane else "came back to the mortal world"
    seen.did(did, 45, title="The Hero Plane")


@tells(errantry.EncounterMet)
def met(seen: Witness, event: errantry.EncounterMet) -> None:
    manner = "in friendship" if event.attitude == "friendly" else "in enmity"
    if event.who == seen.life.who:
        if event.others:
            seen.did(f"met {listed(map(seen.called, event.others))} {manner}", 30)
        return
    name = within(seen.campaign.name_of(event.who))
    if seen.count(f"met {event.who}") > 1:
        seen.did(f"met {name} again, {manner}", 24)
        return
    seen.did(f"met {name} {manner}", ALWAYS)
    for each in seen.events(errantry.EncounterAppeared):
        if each.sheet.look:
            seen.line(f"the chronicle gives this picture of {name}", 10, words=each.sheet.look)


@tells(errantry.EncounterWon, errantry.EncounterLost)
def decided(seen: Witness, event: errantry.EncounterWon | errantry.EncounterLost) -> None:
    won = isinstance(event, errantry.EncounterWon)
    if event.who == seen.life.who:
        seen.did(f"{'yielded to' if won else 'prevailed over'} {listed(map(seen.called, event.others))}", 30)
        return
    name = seen.called(event.who)
    seen.mark(f"{'boon' if won else 'obligation'} {event.who}", name)
    if isinstance(event, errantry.EncounterWon):
        seen.did(f"won a boon from {name}", 35, "deed", 1, words=event.boon)
    else:
        seen.did(f"was bound to {name} by an obligation", 35, mood=-1, words=event.obligation)


@tells(errantry.DebtSettled)
def settled(seen: Witness, event: errantry.DebtSettled) -> None:
    key = f"{event.debt} {event.who}"
    if event.other == seen.life.who:
        did = "claimed the boon of" if event.debt == "boon" else f"fulfilled {seen.their} obligation to"
        if seen.since(key) or seen.full or event.debt != "boon":
            seen.did(f"{did} {seen.called(event.who)}{after(seen.since(key))}", 30 if seen.since(key) else 5)
        seen.life.marks.pop(key, None)
