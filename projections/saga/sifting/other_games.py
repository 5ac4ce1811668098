"""Elric's adventurers, RuneQuest's questers, and those met on Errantry."""

from chronicle.engine.fold import Happening
from events import elric, errantry, runequest
from events.base import Event
from projections.saga.facts import Aside, Fact, Mark, Witness
from projections.saga.sifting import callbacks


def _nature(seen: Witness, scores: dict[str, int], least: int) -> None:
    """For the portrait."""
    strongest = sorted((name for name in scores if scores[name] >= least), key=lambda name: -scores[name])
    seen.life.nature = [name.lower() for name in strongest[:2]]


def sift_elric(seen: Witness, event: Event, happening: Happening) -> None:
    trait = getattr(event, "trait", "").lower()
    match event:
        case elric.PersonalitySet() if event.opening:
            _nature(seen, event.personality.traits, 1)
        case elric.TraitAcquired():
            seen.add("trait-acquired", trait, trait=trait)
            seen.mark(f"born {trait}")
        case elric.ResistanceRolled():
            before = seen.count(f"{'held' if event.held else 'ruled'} {trait}") - 1
            turned = event.held and not before and seen.life.counts[f"ruled {trait}"]
            seen.add("held-at-last" if turned else "trait-held" if event.held else "trait-ruled", trait, trait=trait)
        case elric.TraitDefied():
            seen.add("trait-held", trait, trait=trait)
        case elric.TraitConflictRolled():
            loser = event.rival if event.winner == event.trait else event.trait
            seen.add("traits-warred", trait, trait=event.winner.lower(), opposite=loser.lower())
        case elric.TraitInspired():
            seen.follow("trait-served" if seen.facts else "trait-inspired", trait, trait=trait, art=event.skill)
        case elric.TraitPractised():
            seen.add("trait-fought" if event.down else "trait-nursed", trait, trait=trait)
        case elric.TraitShifted() if event.by != "resistance":
            seen.add("trait-grew" if event.amount > 0 else "trait-waned", trait, trait=trait)
        case elric.TraitVanished():
            seen.recall(seen.add("trait-vanished", trait, trait=trait), f"born {trait}")
        case elric.AllegianceRose():
            seen.add("allegiance", event.force, force=event.force)


def sift_runequest(seen: Witness, event: Event, happening: Happening) -> None:
    own = getattr(event, "who", 0) == seen.life.who
    trait = getattr(event, "virtue", "").lower()
    match event:
        case runequest.SourcesSet() if event.opening:
            _nature(seen, event.sources.virtues, 13)
            if event.sources.cult:
                seen.mark("cult", event.sources.cult)
        case runequest.FameChanged() if own:
            seen.life.counts["fame"] += event.amount
            if event.source in ("task", "loss"):
                seen.add("task" if event.amount > 0 else "fame-lost", event.reason, event.reason, abs(event.amount))
                if event.amount > getattr(seen.life.marks.get("best"), "amount", 0):
                    seen.mark("best", event.reason, event.amount)
                seen.count("deeds")
        case runequest.DuelFought():
            _duel(seen, event, own)
        case runequest.VirtueChosen():
            seen.add("traits-warred", trait, trait=trait, opposite=event.over.lower())
        case runequest.VirtueChecked() if not seen.facts:
            seen.add("virtue-denied" if event.negative else "virtue-shown", trait, trait=trait)
        case runequest.VirtueChanged() if event.amount:
            lapse = event.by == "lapse"
            seen.add("lapse" if lapse else "trait-grew" if event.amount > 0 else "trait-waned", trait, trait=trait)
        case runequest.SuccessEnsured() | runequest.ResultShifted():
            seen.add("willed", event.stat, art=event.stat)
        case runequest.PlaneCrossed():
            seen.add("hero-plane" if event.hero_plane else "mortal-plane")


def _duel(seen: Witness, event: runequest.DuelFought, won: bool) -> None:
    foe = seen.name(event.other if won else event.who)
    key, outcome = callbacks.foe_key(foe), "win" if won else "loss"
    last = seen.life.marks.get(key)
    kind = f"{outcome}-after-{last.what}" if last and last.year < seen.year else outcome
    fact = seen.recall(seen.add(kind, f"{foe} {event.contest}", more=25 * event.counted, foe=foe), key)
    if event.contest:
        fact.follow(seen.fact("contest", words=event.contest))
    if key:
        seen.mark(key, outcome)


def sift_errantry(seen: Witness, event: Event, happening: Happening) -> None:
    stranger = getattr(event, "who", 0)
    if stranger == seen.life.who:
        _as_the_stranger(seen, event)
        return
    name, key = seen.name(stranger), f"met {stranger}"
    match event:
        case errantry.EncounterMet():
            if key in seen.life.marks:
                seen.recall(seen.add("met-again", other=name), key)
            else:
                _first_meeting(seen, name)
            seen.facts[-1].follow(seen.fact(f"met-{event.attitude}", other=name))
            seen.mark(key)
            seen.life.open[key] = seen.facts[-1]
        case errantry.EncounterWon():
            seen.life.debts[f"boon {stranger}"] = Mark(seen.year, seen.entry, name)
            _outcome(seen, key, seen.fact("encounter-won", other=name, terms=event.boon))
        case errantry.EncounterLost():
            seen.life.debts[f"obligation {stranger}"] = Mark(seen.year, seen.entry, name)
            _outcome(seen, key, seen.fact("encounter-lost", other=name, terms=event.obligation))
        case errantry.DebtSettled():
            owed = seen.life.debts.pop(f"{event.debt} {stranger}", None)
            seen.add(f"{event.debt}-settled", other=name, since=seen.year - owed.year if owed else 0)


def _outcome(seen: Witness, key: str, fact: Fact) -> None:
    """In the year of the meeting, it is one episode with it."""
    meeting = seen.life.open.pop(key, None)
    if meeting and meeting.year == seen.year and not seen.moment.entry.note:
        meeting.follow(fact)
    else:
        seen.facts.append(fact)


def _calling(guise: errantry.Guise) -> str:
    """As in "a keeper of the ford", unless the name says it already."""
    calling = guise.subtype.lower()
    return f"{'an' if calling[:1] in 'aeiou' else 'a'} {calling}" * (calling not in guise.name.lower())


def _first_meeting(seen: Witness, name: str) -> None:
    fact = seen.add("met", other=name)
    for each in seen.moment.happenings:
        if isinstance(event := each.event, errantry.EncounterAppeared):
            fact.slots |= {"calling": _calling(event.sheet), "retainers": event.sheet.retainers}
            if event.sheet.look:
                fact.follow(seen.fact("look", words=event.sheet.look))
        elif isinstance(event, errantry.EncounterDealt) and (hidden := [*event.nature.secrets]):
            seen.life.asides.append(Aside("encounter-secrets", seen.year, seen.entry, f"{name}: {', '.join(hidden)}"))


def _as_the_stranger(seen: Witness, event: Event) -> None:
    met = [seen.name(who) for who in getattr(event, "others", ())]
    match event:
        case errantry.EncounterAppeared() if event.sheet.look:
            seen.add("look", words=event.sheet.look, more=80)
        case errantry.EncounterMet() if met:
            seen.add("was-met", names=met)
        case errantry.EncounterWon() | errantry.EncounterLost() if met:
            seen.add("was-bested" if isinstance(event, errantry.EncounterWon) else "was-victor", names=met)
