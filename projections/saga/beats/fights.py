"""Fights blow by blow, captives, battles and tournaments. The Glory for each is not told apart from it."""

from chronicle.names import is_titled
from chronicle.pendragon.derived import is_unconscious
from chronicle.pendragon.fights.state import Foe
from chronicle.pendragon.person import Person
from events.pendragon import fights
from events.pendragon.glory import GloryAwarded
from events.pendragon.wounds import Wounded
from projections.saga import gm_words
from projections.saga.beats.contests import meet
from projections.saga.beats.registry import hears, tells
from projections.saga.beats.renown import fought, in_company, own_deed
from projections.saga.english import LEXICON, number
from projections.saga.life import ALWAYS, Beat, Witness


def _is_one_of_many(seen: Witness, which: int) -> bool:
    foe = seen.campaign.things.get(which)
    return isinstance(foe, Foe) and not foe.single and not is_titled(foe.name)


def _called(seen: Witness, which: int) -> str:
    if which in seen.campaign.people:
        return seen.called(which)
    name = seen.campaign.name_of(which)
    return gm_words.one_of(name) if _is_one_of_many(seen, which) else gm_words.foe_called(name)


def _settle(seen: Witness, which: int, outcome: str, did: str) -> Beat:
    """`did` has {} for the foe. Of a kind of foe, all that one scene has are counted in one sentence."""
    foe = _called(seen, which)
    seen.mark(f"blows {which}", "settled", seen.occasion)
    if not _is_one_of_many(seen, which):
        return meet(seen, foe, which, outcome, did, is_final=True)
    episode = seen.life.episode(seen.scene, seen.entry)
    episode.beats = [beat for beat in episode.beats if beat.key != f"blows {which}"]
    more = seen.count(f"{did} {which} in {seen.occasion}") - 1
    beat = seen.did(did.replace("{}", foe), 16 + 4 * min(more, 4), "roll", 1 if outcome == "won" else -1)
    if more:
        beat.did += ", and then another" if more == 1 else f", and then {number(more)} more"
    beat.key = f"{did} {which}"
    return beat


@tells(fights.Exchanged)
def exchanged(seen: Witness, event: fights.Exchanged) -> None:
    """Blows are told only until there is an outcome. Whoever has lost them all has had the worst of it."""
    which = (event.thing or event.other) if event.who == seen.life.who else event.who
    if seen.just("tournament"):
        return
    seen.life.marks.pop("struck down", None)
    is_hurt = any(wound.who == seen.life.who for wound in seen.events(Wounded))
    if is_hurt and is_unconscious(seen.knight) and not seen.has(fights.Defeated):
        seen.mark("struck down", amount=seen.occasion)
        _settle(seen, which, "lost", "was struck down by {}")
        return
    is_lost = event.outcome in (("loss", "partial") if event.who == seen.life.who else ("win",))
    outcome, last = "lost" if is_lost else "met", seen.just(f"blows {which}")
    if last and (last.what != "lost" or is_lost):
        return
    seen.mark(f"blows {which}", outcome, seen.occasion)
    verb, foe = seen.vary("pressed") if is_lost else "fought", _called(seen, which)
    if _is_one_of_many(seen, which):
        seen.did(f"{verb} {foe}" if is_lost else "", 12, "roll", -1, key=f"blows {which}")
    else:
        beat = meet(seen, foe, which, outcome, f"{verb} {{}}")
        if seen.beats[0].role == "meeting" and not is_lost:
            beat.did = ""


@tells(fights.Defeated)
def defeated(seen: Witness, event: fights.Defeated) -> None:
    if event.other == seen.life.who:
        _settle(seen, event.who, "lost", "was defeated by {}")
        return
    if event.who != seen.life.who and seen.just("struck down"):
        seen.line(f"{seen.called(event.who)} defeated {_called(seen, event.thing or event.other)}", 16)
        return
    is_taken, which = seen.has(fights.Captured) and event.who == seen.life.who, event.thing or event.other
    beat = _take_captive(seen, which) if is_taken else _settle(seen, which, "won", "defeated {}")
    beat.weight += min(event.glory // 15, 25)
    beat.about = beat.about if _is_one_of_many(seen, which) else seen.campaign.name_of(which)
    party = [who for who in (event.who, *event.others) if who != seen.life.who]
    party = [who for who in party if not is_unconscious(seen.campaign.get(who, Person))]
    if party and not is_taken:
        beat.party = in_company(seen, party)
    elif event.glory and event.who == seen.life.who:
        own_deed(seen, beat, event.glory, is_told=not _is_one_of_many(seen, event.thing))


def _take_captive(seen: Witness, which: int) -> Beat:
    episode = seen.life.episode(seen.scene, seen.entry)
    if episode.beats[-1:] and episode.beats[-1].key == f"defeated {{}} {which}" and "," not in episode.beats[-1].did:
        episode.beats.pop()  # it is the same one
    beat = _settle(seen, which, "won", "took {} captive")
    beat.weight, beat.about = beat.weight + 12, seen.campaign.name_of(which)
    return beat


@tells(fights.Captured)
@hears(fights.Captured)
def captured(seen: Witness, event: fights.Captured) -> None:
    if seen.life.who not in (event.who, event.other):
        if event.by_foe and seen.is_companion(event.who):
            seen.line(f"{seen.called(event.who)} was taken captive by {_called(seen, event.thing)}", 24)
    elif event.by_foe or event.other == seen.life.who:
        beat = _settle(seen, event.thing if event.by_foe else event.who, "lost", "was taken captive by {}")
        beat.weight, beat.role, beat.title = ALWAYS, "", "Captivity"
        seen.mark("captive")
    elif not seen.has(fights.Defeated):
        _take_captive(seen, event.thing or event.other)


@tells(fights.Released)
def released(seen: Witness, event: fights.Released) -> None:
    seen.life.marks.pop("captive", None)
    seen.did("was set free", ALWAYS)


@tells(fights.BattleEnded)
def battle_ended(seen: Witness, event: fights.BattleEnded) -> None:
    if battle := gm_words.battle_in(seen.campaign.name_of(event.thing)):
        share = fought(seen, battle, event.glory, is_set_there=True)
        past = [each for each in seen.life.fresh[:-1] if each.scene and gm_words.battle_in(each.scene.title) == battle]
        if own := [beat for each in past for beat in each.beats if beat.did]:  # it went on into another scene
            own[0].weight, share.did = max(own[0].weight, share.weight), ""
    else:
        seen.did("fought there", 20, "share")
    seen.line(LEXICON["battles"][event.outcome], 30)


@tells(fights.TournamentEntered)
def entered(seen: Witness, event: fights.TournamentEntered) -> None:
    seen.mark("tournament", amount=seen.occasion)
    seen.did("entered the lists", 10, "share")


@tells(fights.BoutDecided)
def bout(seen: Witness, event: fights.BoutDecided) -> None:
    if event.winner == seen.life.who:
        _settle(seen, event.loser, "won", "won a bout against {}")
    else:
        _settle(seen, event.winner, "lost", "lost a bout to {}")


@tells(fights.TournamentEnded)
def champion(seen: Witness, event: fights.TournamentEnded) -> None:
    seen.mark("champion", amount=seen.occasion)
    beat = seen.did("was the champion of the tournament", 48, "deed", 1)
    own_deed(seen, beat, sum(each.amount for each in seen.events(GloryAwarded)), is_told=True)
    if prize := seen.quotable(event.prize):
        seen.line("the prize was this", 20, words=prize)
