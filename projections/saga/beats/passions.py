"""Passions and Obsessions from birth to end, and Afflictions and the return from them."""

from chronicle.pendragon.statistics.state import head, is_obsession, target
from events.campaign import WinterBegan
from events.pendragon import afflictions, passions, statistics
from projections.saga.beats.contests import remember_place
from projections.saga.beats.registry import hears, tells
from projections.saga.beats.renown import mend
from projections.saga.english import LEXICON, after, noun, object_of
from projections.saga.gm_words import is_worth_telling
from projections.saga.life import ALWAYS, Witness

AFFLICTED = {"Madness": "went mad", "Melancholy": "sank into melancholy", "Misery": "fell into misery"}


def _begin(seen: Witness, stat: str, weight: int = 30) -> None:
    seen.mark(f"born {stat}")
    if head(stat) in LEXICON["beginnings"] and target(stat):
        whom = object_of(stat, seen.their)
        did, title = (each.format(whom, their=seen.their) for each in LEXICON["beginnings"][head(stat)])
        seen.did(did, weight if title else 20, title=title)
    else:
        seen.did(f"was moved for the first time by {seen.feeling(stat)}", 20)


@tells(passions.PassionGained)
def passion_gained(seen: Witness, event: passions.PassionGained) -> None:
    if not seen.before and not seen.has(passions.AdorationConsummated):
        _begin(seen, event.stat)


@tells(statistics.DirectedTraitGained)
def directed(seen: Witness, event: statistics.DirectedTraitGained) -> None:
    if not event.inherited:
        _begin(seen, event.stat)


@tells(statistics.ObsessionGained)
def obsessed(seen: Witness, event: statistics.ObsessionGained) -> None:
    if event.how == "rebuff":
        seen.mark(f"born {event.stat}")
        seen.did(f"was rebuffed by {object_of(event.stat, seen.their)}, and grew jealous", 35, title="Spurned")
    else:
        _begin(seen, event.stat, 35)


@tells(passions.Inspired)
def inspired(seen: Witness, event: passions.Inspired) -> None:
    seen.tally(f"served {event.passion}")
    lead = seen.vary("inspired")
    is_familiar = head(event.passion) in ("Hate", "Devotion") and len(seen.life.series[f"served {event.passion}"]) > 1
    is_only = len(seen.knight.stats.passions_of(head(event.passion))) == 1
    passion = f"{seen.their} {noun(event.passion)}" if is_familiar and is_only else seen.feeling(event.passion)
    seen.add(6, "spur", lead=f"{lead} {passion}")


@tells(passions.PassionInvoked)
def invoked(seen: Witness, event: passions.PassionInvoked) -> None:
    if not event.roll.succeeded:
        seen.did(f"called in vain on {seen.feeling(event.stat)}", 8, key=event.stat)


@tells(passions.CrisisRolled)
def crisis(seen: Witness, event: passions.CrisisRolled) -> None:
    if not seen.beats:
        seen.did(f"was sorely tried in {seen.feeling(event.stat)}", 20, mood=-1, key=event.stat)


@tells(afflictions.AfflictionBegan)
def afflicted(seen: Witness, event: afflictions.AfflictionBegan) -> None:
    seen.mark(event.kind)
    again = " once more" if seen.count(event.kind) > 1 else ""
    beat = seen.did(AFFLICTED[event.kind] + again, 24, mood=-1)
    if event.kind == "Madness":
        beat.weight, beat.title, beat.arc = ALWAYS, "Madness", "opens"
        seen.life.marks.pop("care", None)
        remember_place(seen, "gone mad")


@hears(afflictions.AfflictionBegan)
def companion_maddened(seen: Witness, event: afflictions.AfflictionBegan) -> None:
    if event.kind == "Madness" and seen.is_companion(event.who):
        seen.line(f"{seen.owner} companion {seen.called(event.who)} went mad", 30)


@tells(afflictions.CureTried)
def cure_tried(seen: Witness, event: afflictions.CureTried) -> None:
    if event.outcome != "calmed":
        return
    if event.who == seen.life.who:
        seen.mark("care", event.healer or seen.called(event.other), event.other)
    else:
        seen.did(f"took the mad {seen.called(event.who)} into {seen.their} care", 30, "roll", 1)


@tells(afflictions.AfflictionEnded)
def recovered(seen: Witness, event: afflictions.AfflictionEnded) -> None:
    seen.is_winter &= not seen.has(WinterBegan)  # it ran out at some time in the year, and is only noticed now
    affliction = event.kind.lower()
    if event.who != seen.life.who:
        seen.did(f"brought {seen.called(event.who)} out of {affliction}", 30, "roll", 1)
        return
    healer, who = event.healer or (seen.called(event.other) if event.other else ""), event.other
    if event.how == "care" and (care := seen.life.marks.get("care")):
        healer, who = care.what, care.amount
    seen.mark(f"cured by {who}")
    how_long = after(seen.since(event.kind))
    if event.kind == "Madness":
        if healer:
            beat = seen.line(f"{healer} brought {seen.name} back to {seen.their} wits{how_long}", ALWAYS)
        else:
            by = " by a miracle" if event.how == "miracle" else ""
            beat = seen.did(f"recovered {seen.their} wits{by}{how_long}", ALWAYS)
        beat.title, beat.arc = "Madness and Return", "closes"
    elif healer:
        seen.line(f"{healer} brought {seen.name} out of {seen.their} {affliction}", 24)
    elif event.how == "beloved":
        seen.did(f"was cured of {seen.their} {affliction} by the sight of {seen.their} beloved", 24)


@tells(statistics.RedemptionTried)
def struggled(seen: Witness, event: statistics.RedemptionTried) -> None:
    if event.outcome in ("halved", "eased") and not seen.has(statistics.ObsessionEnded):
        seen.did(f"faced {seen.feeling(event.stat)}, and loosened its grip", 24, mood=1, key=event.stat)
    elif event.outcome in ("worsened", "doubled"):
        seen.did(f"faced {seen.feeling(event.stat)}, and it only grew", 24, mood=-1, key=event.stat)


@tells(statistics.ObsessionEnded)
def redeemed(seen: Witness, event: statistics.ObsessionEnded) -> None:
    verb = "conquered" if event.how == "redemption" else "found peace from"
    did = f"{verb} {seen.feeling(event.stat)}{after(seen.since(f'born {event.stat}'))}"
    seen.did(did, 45, mood=1, title=f"{noun(event.stat)} Overcome", arc="turns")


@tells(statistics.StatSet, statistics.StatChanged)
def changed(seen: Witness, event: statistics.StatSet | statistics.StatChanged) -> None:
    stat, before, now = event.stat, seen.before, seen.after
    if stat == "Honor":
        mend(seen, now)
    elif isinstance(event, statistics.StatChanged) and event.why == "wound":
        for wound in [beat for beat in seen.beats if beat.key == "wound" and "," not in beat.did]:
            wound.did += f", to the lasting harm of {seen.their} {noun(stat)}"
    elif not target(stat):
        return
    elif before and not now and seen.knight.stats.kind(stat) is None:
        beat = seen.did(f"let go of {seen.feeling(stat)}{after(seen.since(f'born {stat}'))}", 36)
        beat.title = "The End of a Hatred" if head(stat) == "Hate" else ""
    elif now and not before and (is_obsession(stat) or seen.knight.stats.kind(stat) == "passion"):
        _begin(seen, stat)
    elif now != before and isinstance(event, statistics.StatSet) and is_worth_telling(seen.moment.entry.note):
        feeling = seen.feeling(stat).replace(seen.their, seen.owner, 1)
        seen.line(f"{feeling} {'grew' if now > before else 'waned'}", 8)
