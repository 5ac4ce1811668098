"""Glory and Honor: deeds, shames, and disgrace and its mending."""

import math

from chronicle.names import gist_of
from events.pendragon import fights, glory, honor
from projections.saga import gm_words
from projections.saga.beats.registry import hears, tells
from projections.saga.english import LEXICON, THEIR, after, listed, listed_deed, number, short_name
from projections.saga.life import ALWAYS, Beat, Mark, Role, Witness

NOTABLE = 50  # Glory, from which a knight's own award is told though it has only a few words
GREAT = 200  # and one that was shared
GRAVE = 3  # Honor
# The Glory in an entry that has one of these is the program's, for that same thing.
TOLD_AS_FIGHTS = (
    *(fights.Defeated, fights.Captured, fights.BattleEnded),
    *(fights.TournamentEntered, fights.BoutDecided, fights.TournamentEnded),
)


def _size(amount: int) -> int:
    return round(12 * math.log10(max(amount, 10) / 10))


@tells(glory.GloryAwarded)
def awarded(seen: Witness, event: glory.GloryAwarded) -> None:
    if event.source == "deed" and not seen.has(*TOLD_AS_FIGHTS):
        party = [each.who for each in seen.events(glory.GloryAwarded) if each.who != event.who]
        award(seen, event.reason, event.amount, party)


def award(seen: Witness, given: str, amount: int, party: list[int]) -> None:
    """A reason that is only a label is told if the award is large, and by its scene if that says as much."""
    title, reason = gm_words.scene_title(seen.scene.title) if seen.scene else "", seen.reason(given)
    battle = gm_words.battle_in(given)
    is_deed = gm_words.says_what_was_done(reason) or (seen.full and not battle)
    is_telling = gm_words.length(reason) > 1 or (reason.istitle() and not party)
    if seen.just("champion") and gm_words.length(reason) < 5 and {"tour", "cham"} & set(gm_words.stems(reason)):
        return  # it has just been told
    if is_deed and gist_of(reason) != gist_of(title):
        _drop_its_note(seen, reason)
        beat = _deed(seen, reason, (15 if party else 25) + _size(amount))
        if slain := seen.slain_parent(lambda name: gm_words.has_name(reason, name) and f"{name}'s" not in reason):
            tie, slayer, death = slain
            beat.then = f"it was at the hands of {slayer} that {seen.their} {tie} had died"
            beat.weight, beat.title = beat.weight + 15, f"The Reckoning with {short_name(slayer)}"
            beat.entries.append(death)
    elif battle := battle or (gm_words.battle_in(title) if party else ""):
        if seen.just(battle):
            return
        beat = fought(seen, battle, amount)
    elif amount < (GREAT if party else NOTABLE) or not reason or gm_words.is_routine(reason):
        return
    elif is_telling and set(gm_words.stems(reason)).isdisjoint(gm_words.stems(title)):
        beat = _deed(seen, reason, 6 + _size(amount))
    elif title:
        beat = seen.did(seen.vary("share"), _size(amount) + (-3 if party else 3), "share", 1)
    else:
        return
    if party and (beat.role == "deed" or len(party) <= 2):
        beat.party = in_company(seen, party)
    elif not party:
        own_deed(seen, beat, amount, is_told=beat.role == "deed")


def _drop_its_note(seen: Witness, reason: str) -> None:
    """A short note just before an award, which names the knight and whom the award names, is of the same deed."""
    beats = seen.life.episode(seen.scene, seen.entry).beats
    if beats and not seen.full and (note := beats[-1]).role == "note" and note.entries[0] == seen.entry - 1:
        both = [name for name in seen.memory.names if name != seen.name and gm_words.has_name(reason, name)]
        is_same = any(gm_words.has_name(note.words, name) for name in both) and gm_words.has_name(note.words, seen.name)
        if is_same and gm_words.length(note.words) <= 8 and note.weight < ALWAYS:
            beats.pop()


def _deed(seen: Witness, reason: str, weight: int) -> Beat:
    deed = "" if seen.life.ended else gm_words.as_deed(reason, seen.memory.names)
    signs = gm_words.signs_of(reason)
    if deed:
        return seen.did(deed, weight, "deed", 1, signs=signs)
    if len(seen.events(glory.GloryAwarded)) == 1 and _opens_with(reason, seen.name):
        return seen.add(weight, "deed", mood=1, words=reason, signs=signs)
    frame = "is remembered for this" if seen.life.ended else seen.vary("deed")
    frame = "was honored" if reason.lower().startswith("for ") else frame
    return seen.did(frame, weight, "deed", 1, words=reason, signs=signs)


def _opens_with(reason: str, name: str) -> bool:
    """It is a whole sentence about them, and needs no words of ours."""
    return gm_words.length(reason) >= 5 and reason.startswith((f"{name} ", f"{name}, "))


def fought(seen: Witness, battle: str, amount: int, is_set_there: bool = False) -> Beat:
    seen.mark(battle, amount=seen.occasion)
    if "Battle" in battle:
        seen.tally("battles", battle)
    setting = gm_words.stems(f"{seen.scene.title} {seen.scene.place}") if seen.scene else []
    role: Role = "share" if is_set_there or gm_words.stems(battle)[-1] in setting else ""
    return seen.did(f"fought at {battle}", 12 + _size(amount), role, title=battle, key=battle)


def in_company(seen: Witness, party: list[int]) -> str:
    if len(party) <= 3:
        return seen.vary("party", listed(map(seen.called, party)))
    is_everyone = {*party, seen.life.who}.issuperset(seen.campaign.company(seen.person.system))
    return seen.vary("company") if is_everyone else f"with {number(len(party))} others"


def own_deed(seen: Witness, beat: Beat, amount: int, is_told: bool) -> None:
    """Only what a knight did alone can be their finest hour, and only if the beat says what it was."""
    best, count = seen.life.marks.get("best"), seen.count("deeds")
    if best and amount <= best.amount:
        return
    seen.life.marks["best"] = Mark(beat.year, seen.entry, beat.did if is_told and not beat.words else "", amount)
    if is_told and best and count > 2 and amount >= max(GREAT, best.amount * 3 // 2) and best.year < beat.year - 1:
        if beat.words and not seen.life.ended:
            beat.did = f"outdid all {seen.their} earlier deeds with this"
        else:
            beat.then = seen.vary("best")
        beat.entries.append(best.entry)


@hears(glory.GloryAwarded)
def named_in_a_deed(seen: Witness, event: glory.GloryAwarded) -> None:
    if event.source != "deed" or not (seen.moment.revealed or seen.is_named_in(event.reason)):
        return
    doers = [each.who for each in seen.events(glory.GloryAwarded)]
    is_told = seen.life.marks.get(f"cured by {event.who}", Mark(0, 0)).year == seen.year
    is_first = seen.life.who not in doers and event.who == doers[0]
    reason = "" if seen.has(*TOLD_AS_FIGHTS) else seen.quotable(event.reason)
    if is_first and not is_told and gm_words.says_what_was_done(reason):
        _drop_its_note(seen, f"{reason} {seen.called(event.who)}")
        _anothers(seen, listed(map(seen.called, doers)), reason, seen.vary("anothers-deed"))


@hears(honor.HonorLost)
def anothers_shame(seen: Witness, event: honor.HonorLost) -> None:
    if not seen.moment.revealed and not (event.source == "deed" and seen.is_named_in(event.reason)):
        return
    if event.source == "offence":
        their = THEIR[seen.campaign.people[event.who].pronouns]
        seen.line(f"{seen.called(event.who)} {listed_deed(event.reason, their)}", 0, "context")
    elif reason := seen.quotable(event.reason):
        _anothers(seen, seen.called(event.who), reason, "lost honor for this")


def _anothers(seen: Witness, doers: str, reason: str, frame: str) -> None:
    deed = gm_words.as_deed(reason, seen.memory.names)
    line = "" if _opens_with(reason, doers) and "lost" not in frame else f"{doers} {deed or frame}"
    beat = seen.line(line, 24, words="" if deed else reason, signs=gm_words.signs_of(reason))
    if not seen.is_named_in(reason):
        beat.weight, beat.role = 0, "context"


@tells(glory.Recalled)
def prologue(seen: Witness, event: glory.Recalled) -> None:
    seen.year, seen.scene, seen.is_winter = event.year, None, False
    if event.honor_lost:
        _shame(seen, event.text, "", event.honor_lost)
    elif gm_words.is_knighting(event.text):
        seen.mark("knighted")
        seen.did(f"was k{event.text[1:].removesuffix('.')}", ALWAYS)
    elif event.glory:
        award(seen, event.text, event.glory, [])
    else:
        seen.note(event.text, 30, seen.name)


@tells(glory.StandingGlorySet)
def holding(seen: Witness, event: glory.StandingGlorySet) -> None:
    lands = gm_words.lands_in(event.reason)
    if lands and event.amount and seen.count(f"held {lands}") == 1 and seen.year > seen.life.began.year:
        seen.did(f"came into {lands}", 20)


@tells(honor.HonorableDeedDone)
def good_deed(seen: Witness, event: honor.HonorableDeedDone) -> None:
    """A sharing of Glory is told already, by the names of those who shared it."""
    if event.deed != "share-glory":
        seen.did(listed_deed(event.text, seen.their), 20, mood=1, key=event.deed)


@tells(honor.OffenceCommitted)
def offence(seen: Witness, event: honor.OffenceCommitted) -> None:
    if not seen.has(honor.HonorLost):
        seen.count("shames")
        seen.did(listed_deed(event.text, seen.their), 20, mood=-1, key=event.offence)


@tells(honor.HonorLost)
def dishonored(seen: Witness, event: honor.HonorLost) -> None:
    before, now = seen.before, seen.after
    if event.source != "poverty":
        deed = listed_deed(event.reason, seen.their) if event.source == "offence" else ""
        _shame(seen, event.reason, deed, event.amount)
    if before > now and "fall" not in seen.life.marks:
        seen.mark("fall", amount=before)
    if (fall := seen.life.marks.get("fall")) and fall.amount - now >= GRAVE:
        seen.life.marks.setdefault("disgraced", fall)


def _shame(seen: Witness, reason: str, deed: str, cost: int) -> None:
    words = seen.reason(reason)
    deed = deed or gm_words.as_deed(words, seen.memory.names)
    weight, title = 30 + 4 * min(cost, 8), "A Stain on the Shield" if cost >= GRAVE else ""
    is_first = seen.count("shames") == 1 and all(row.change >= 0 for row in seen.life.honor.rows()[:-1])
    if not (deed or words or cost >= GRAVE or seen.moment.revealed):
        return
    if not deed:
        unnamed = "did a shameful thing" if seen.moment.revealed else "lost honor"
        beat = seen.did(seen.vary("shame") if words else unnamed, weight, mood=-1, title=title, words=words)
    elif seen.moment.revealed:
        beat = seen.did(deed, weight, mood=-1)
    else:
        price = "paid dearly for it in honor" if cost >= GRAVE else "lost honor by it"
        price = "was shamed by it" if "honor" in deed else price
        beat = seen.did(f"{deed}, and {price}", weight, mood=-1, title=title)
    if is_first and seen.year - seen.life.began.year >= 5 and not seen.moment.revealed:
        beat.then = f"until then there had been no blot on {seen.their} name"


def mend(seen: Witness, honor_now: int) -> None:
    """When Honor stands again where it stood before its fall."""
    marks = seen.life.marks
    if "fall" in marks and honor_now >= marks["fall"].amount:
        del marks["fall"]
        if fall := marks.pop("disgraced", None):
            line = f"{seen.owner} honor stood once more as high as it had before {fall.year}"
            seen.line(line, 40, title="Honor Mended").entries.append(fall.entry)


@tells(honor.CastOut)
@hears(honor.CastOut)
def cast_out(seen: Witness, event: honor.CastOut) -> None:
    if event.who == seen.life.who:
        seen.mark("outcast")
        lead, herald = "with so little honor left", f"disgrace came to {seen.name} in {seen.year}"
        seen.did("was cast out", ALWAYS, title="Disgrace", lead=lead, herald=herald, arc="opens", aftermath=True)
    elif seen.is_companion(event.who):
        seen.line(f"{seen.owner} companion {seen.called(event.who)} was cast out in disgrace", 35)


@tells(honor.Readmitted)
def readmitted(seen: Witness, event: honor.Readmitted) -> None:
    did = f"was received again among people of honor{after(seen.since('outcast'))}"
    seen.did(did, ALWAYS, title="Disgrace and Return", arc="closes")


@tells(honor.Sentenced)
def sentenced(seen: Witness, event: honor.Sentenced) -> None:
    seen.mark("sentence")
    seen.did(LEXICON["sentences"][event.sentence], ALWAYS, mood=-1, title="Under Sentence", arc="turns", aftermath=True)


@tells(honor.Pardoned)
def pardoned(seen: Witness, event: honor.Pardoned) -> None:
    beat = seen.did(f"was pardoned{after(seen.since('sentence'))}", ALWAYS, title="Sentence and Pardon")
    beat.words, beat.arc = seen.quotable(event.reason), "turns"


@tells(honor.IdealWon)
def ideal_won(seen: Witness, event: honor.IdealWon) -> None:
    again = event.ideal in seen.life.marks
    seen.mark(event.ideal)
    if seen.entry != seen.life.began.entry:
        paragon = LEXICON["paragons"][event.ideal]
        seen.did(f"was once more counted {paragon}" if again else f"came to be counted {paragon}", 35, title=paragon)


@tells(honor.IdealLost)
def ideal_lost(seen: Witness, event: honor.IdealLost) -> None:
    did = f"fell from the way of {LEXICON['ideals'][event.ideal]}{after(seen.since(event.ideal))}"
    why = "".join(each.reason for each in seen.events(honor.IdealForfeited))
    seen.did(did, 40, mood=-1, title="An Ideal Lost", words=seen.quotable(why), aftermath=True)


@tells(honor.WardRolled)
def warded(seen: Witness, event: honor.WardRolled) -> None:
    if event.roll.succeeded:
        peril = "sorcery" if event.against == "magic" else "the power of a miracle"
        seen.did(f"was shielded from {peril} by {seen.feeling(event.stat)}", 18, key=peril)
