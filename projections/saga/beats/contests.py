"""Rolls, contests and wounds, and foes who are met again."""

from chronicle.names import gist_of
from chronicle.pendragon.person import Person
from chronicle.pendragon.statistics.state import head
from chronicle.pendragon.tables import OPPOSITE
from events.base import Result
from events.pendragon import rolls
from events.pendragon.wounds import Wounded
from projections.saga import gm_words
from projections.saga.beats.registry import tells
from projections.saga.english import ORDINALS, listed, noun, short_name, skill, years
from projections.saga.life import Beat, Mark, Witness

PASTIMES = (
    *(
        "Awareness",
        "Compose",
        "Courtesy",
        "Dancing",
        "Falconry",
        "Fashion",
        "Flirting",
        "Folklore",
        "Gaming",
        "Hunting",
    ),
    *("Horsemanship", "Intrigue", "Literacy", "Orate", "Play Instrument", "Religion", "Singing", "Stewardship"),
)
# How a rematch went: otherwise than the last meeting, or the same.
AGAIN = {"won": ("prevailed", "won again"), "lost": ("lost", "lost again"), "met": ("settled nothing",) * 2}
MOODS = {"won": 1, "lost": -1, "met": 0}


@tells(rolls.TraitRolled)
def conduct(seen: Witness, event: rolls.TraitRolled) -> None:
    result = event.roll.result
    if event.part == "contest" or result is Result.FAILURE or seen.has(rolls.ContestDecided):
        return
    shown = OPPOSITE[event.stat] if result is Result.FUMBLE else event.stat
    seen.count(f"shown {shown}")
    seen.mark(f"shown {shown}")
    note = seen.moment.entry.note
    if gm_words.is_worth_telling(note):
        if not gm_words.has_name(note, seen.name):
            seen.did(f"showed {noun(shown)}", 8)
    elif result is not Result.SUCCESS:
        seen.did(f"showed great {noun(shown)}", 8, "roll", key=shown)


@tells(rolls.ContestDecided)
def contest(seen: Witness, event: rolls.ContestDecided) -> None:
    if not (event.other or event.foe) or event.outcome == "neither" or not isinstance(seen.person, Person):
        return
    is_first = event.who == seen.life.who
    other = (event.other or seen.meant_by(event.foe)) if is_first else event.who
    won = (event.outcome == "win") == is_first
    stat, theirs = (event.stat, event.other_stat) if is_first else (event.other_stat, event.stat)
    foe = seen.called(other) if other else gm_words.foe_called(event.foe)
    if seen.knight.stats.kind(stat) not in ("trait", "passion", "directed"):
        outcome = "met" if event.outcome == "tie" else "won" if won else "lost"
        if head(stat) in PASTIMES:  # which is no fight, and is not recalled at the next one
            where = "in debate" if stat == "Orate" else skill(stat)
            seen.did(f"{seen.vary(outcome)} {foe} {where}", 22, "roll", MOODS[outcome], key=f"{foe} {stat}")
        else:
            meet(seen, foe, other, outcome, f"{seen.vary(outcome)} {{}}")
    elif event.outcome == "tie":
        return
    elif event.other == event.who:
        stronger, weaker = (stat, theirs) if won else (theirs, stat)
        seen.did(seen.vary("torn", seen.feeling(stronger), seen.feeling(weaker)), 24, key=stat + theirs)
    elif other and theirs in OPPOSITE:
        sides = [(seen.owner, noun(stat)), (f"{foe}'s", noun(theirs))]
        (winner, stronger), (loser, weaker) = sides if won else reversed(sides)
        seen.line(
            f"{winner} {stronger} prevailed over {loser} {weaker if weaker != stronger else ''}".strip(), 10, key=foe
        )


def meet(seen: Witness, foe: str, who: int, outcome: str, did: str, is_final: bool = False) -> Beat:
    """However many blows a scene has, it is one meeting. Unless one of them is final, mixed fortunes decide nothing.

    `did` has {} for the foe. One in small letters may be a name, so it is remembered, but never said to be the same.
    """
    name = seen.campaign.name_of(who) if who else foe.removeprefix(gm_words.UNKNOWN).strip("“”")
    key, is_unknown = f"foe {' '.join(gist_of(name))}", foe.startswith(gm_words.UNKNOWN)
    if is_unknown and key in seen.life.marks:
        foe = seen.life.marks[key].what.removeprefix(gm_words.UNKNOWN)
    is_individual = bool(who) or gm_words.is_individual(name) or (is_unknown and not name.endswith("s"))
    meetings = seen.life.series.setdefault(key, []) if is_individual else []
    lead, before = "", [each for each in meetings if each.year < seen.year]
    if meetings and meetings[-1].amount == seen.occasion:
        if meetings.pop().what != outcome and not is_final:
            outcome, did = "met", "traded blows with {}"
    elif meetings and meetings[-1].year < seen.year:
        if _meet_again(seen, foe, name, meetings, is_same=bool(who) or "“" not in foe) and not is_final:
            did = AGAIN[outcome][meetings[-1].what == outcome]
    elif is_individual and not meetings:
        if slain := seen.slain_parent(lambda slayer: gist_of(slayer) == gist_of(name)):
            faced = seen.did(f"faced {foe}, by whose hand {seen.their} {slain[0]} had died", 45, "meeting")
            faced.title, faced.entries = f"The Reckoning with {short_name(name)}", [seen.entry, slain[2]]
    elif not is_individual:
        if (earlier := seen.just(f"{key} today")) and earlier.what != outcome:
            outcome, did = "met", "fought {} with mixed fortune"
        seen.mark(f"{key} today", outcome, seen.occasion)
    if before and before == meetings and outcome != "met":
        lead = "now" if before[-1].what == outcome else "this time"
        did = did.removesuffix(" by {}")
    beat = seen.did(did.replace("{}", foe), 22 if is_individual else 12, "roll", MOODS[outcome])
    is_awaited = before or any(each.role == "meeting" for each in seen.life.fresh[-1].beats)
    beat.key, beat.lead, beat.about = key, lead, name if is_awaited else ""
    if is_individual:
        seen.memory.names.add(short_name(name))
        seen.mark(key, foe, who)
        meetings.append(Mark(seen.year, seen.entry, outcome, seen.occasion))
    return beat


def _meet_again(seen: Witness, foe: str, name: str, meetings: list[Mark], is_same: bool) -> bool:
    """Whether it could say how the earlier meetings went."""
    nth, last = ORDINALS.get(len(meetings) + 1), meetings[-1]
    beat = seen.did(f"faced {foe} for the {nth} time" if nth else f"faced {foe} yet again", 36, "meeting")
    beat.entries += [each.entry for each in meetings[-3:]]
    if is_same and (len(meetings) > 1 or seen.year - last.year > 5):
        beat.title = f"The Reckoning with {short_name(name)}"
    is_mixed = len({(each.year, each.what) for each in meetings}) > len({each.year for each in meetings})
    if len(meetings) > 3 or is_mixed or any(each.what == "met" for each in meetings):
        return False
    if len(meetings) == 1 and is_same:
        then = f"who had worsted {seen.them}" if last.what == "lost" else f"whom {seen.person.pronouns} had bested"
        beat.did = f"faced {foe}, {then} {years(seen.year - last.year)} before"
    else:
        when = {one.what: dict.fromkeys(each.year for each in meetings if each.what == one.what) for one in meetings}
        past = [f"{outcome} in {listed(those)}" for outcome, those in when.items()]
        beat.then = f"{seen.they} had {', and '.join(past)}"
    return True


@tells(Wounded)
def wounded(seen: Witness, event: Wounded) -> None:
    """A wound from someone else must not seem to come from the foe of the sentence before."""
    if event.major:
        remember_place(seen, "been gravely wounded")
        before = seen.life.episode(seen.scene, seen.entry).beats[-1:]
        is_known = any(
            set(gm_words.stems(event.foe)) <= set(gm_words.stems(f"{each.key} {each.did}")) for each in before
        )
        beat = seen.did(seen.vary("wound"), 26, mood=-1, key="wound")
        beat.is_apart = bool(event.foe) and not (event.in_fight or is_known)
        if beat.is_apart and gm_words.is_story(event.foe):
            foe = seen.called(who) if (who := seen.meant_by(event.foe)) else gm_words.foe_called(event.foe)
            if foe.startswith("the ") and not event.foe.lower().startswith("the "):
                foe = gm_words.one_of(event.foe)  # "the" would mean one who was told of before
            beat.did = beat.did if "“" in foe else f"was gravely wounded by {foe}"
    elif not seen.beats and gm_words.is_worth_telling(seen.moment.entry.note):
        seen.did("was wounded", 8).is_apart = True


def remember_place(seen: Witness, what: str) -> None:
    if seen.scene and seen.scene.place:
        seen.mark(f"place {seen.scene.place.casefold()}", what)
