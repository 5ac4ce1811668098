"""Knighting, titles, marriage, children, wounds and death: one's own, and those of one's kin."""

from chronicle.engine.fold import Happening
from chronicle.pendragon.person import Person
from chronicle.pendragon.statistics.state import target
from events.base import Event
from events.pendragon import knights, winter
from events.pendragon.wounds import Wounded
from projections.saga.facts import Mark, Witness
from projections.saga.sifting import callbacks


def sift(seen: Witness, event: Event, happening: Happening) -> None:
    if isinstance(event, knights.KinLinked | knights.HeirNamed):
        seen.life.ties.append(seen.entry)
        seen.life.kin.setdefault(event.other, seen.name(event.other))
    if isinstance(event, knights.Married) and seen.life.who in (event.who, event.other):
        _wed(seen, event.other if event.who == seen.life.who else event.who)
    elif getattr(event, "who", 0) == seen.life.who:
        _own(seen, event)
    else:
        _of_another(seen, event)


def _own(seen: Witness, event: Event) -> None:
    knight = seen.campaign.get(seen.life.who, Person)
    age = knight.age(seen.year) or 0
    match event:
        case knights.Knighted():
            seen.mark("knighted")
            seen.add("knighted", other=event.lord or seen.name(event.other), age=age).name = _name_before(seen)
        case knights.TitleGranted():
            seen.add("title", title=event.title).name = _name_before(seen)
        case knights.Renamed() if knight.former_names:
            if not seen.facts or knight.former_names[-1].split()[-1] != event.name.split()[-1]:
                seen.follow("renamed", new=event.name).name = knight.former_names[-1]
        case knights.SquireTaken():
            seen.add("squire-taken", other=seen.name(event.other))
        case knights.KnightEdited() if faith := event.particulars.religion:
            held = (
                seen.life.marks["faith"].what
                if "faith" in seen.life.marks
                else getattr(seen.life.arrival, "religion", "")
            )
            if held not in ("", faith) and seen.year > seen.life.began.year:
                seen.add("converted", faith=faith)
            seen.mark("faith", faith)
        case Wounded():
            _wound(seen, event)
        case knights.KnightRetired():
            seen.mark("retired")
            seen.add("retired", words=event.reason)
            if event.hermitage:
                seen.facts[-1].follow(seen.fact("hermit"))
        case knights.KnightDied():
            seen.life.ended = Mark(seen.year, seen.entry)
            kind = f"death-{event.of}" if event.of else "death"
            seen.add(kind, words="" if event.of else event.reason)


def _name_before(seen: Witness) -> str:
    renamed = any(isinstance(each.event, knights.Renamed) for each in seen.moment.happenings)
    return seen.person.former_names[-1] if renamed and seen.person.former_names else seen.person.name


def _wound(seen: Witness, event: Wounded) -> None:
    fact = seen.add("grave-wound" if event.major else "wound", event.foe or "wound", foe=event.foe)
    if event.major:
        seen.count("grave wounds")
        seen.mark("grave wound")
        if callbacks.foe_key(event.foe):
            seen.life.wounds[event.foe] = Mark(seen.year, seen.entry)
    callbacks.to_parent(seen, fact, event.foe)


def _wed(seen: Witness, spouse: int) -> None:
    assert isinstance(seen.person, Person)
    name, nth = seen.name(spouse), seen.person.kin.spouses.index(spouse) + 1
    seen.life.ties.append(seen.entry)
    loved = (key for key in seen.life.marks if key.startswith(("born Adoration", "born Love", "born Amor")))
    courted = next((key for key in loved if target(key) and callbacks.mentions(name, target(key))), "")
    if courted and seen.life.marks[courted].year < seen.year:
        seen.recall(seen.add("wed-at-last", other=name), courted)
        seen.mark(f"won {courted.removeprefix('born ')}")
    else:
        seen.recall(seen.add("wed" if nth == 1 else "wed-again", other=name, nth=nth), "widowed")
    seen.mark(f"wed {spouse}")


def _tie(seen: Witness, other: Person) -> str:
    """What the other is to this knight, as the lexicon has it."""
    ties = {"spouse": other.kin.spouses, "child": other.kin.parents, "parent": other.kin.children}
    return next((f"{tie} {other.pronouns}" for tie, whose in ties.items() if seen.life.who in whose), "")


def _of_another(seen: Witness, event: Event) -> None:
    other = seen.campaign.get(getattr(event, "who", 0), Person)
    kin, name = _tie(seen, other), "" if other.unnamed else other.name
    if seen.life.ended:
        return
    match event:
        case knights.KnightDied():
            _bereaved(seen, event, other, kin)
        case knights.Knighted() if event.other == seen.life.who:
            seen.add("dubbed", other=_name_before_dubbing(other), kin=kin)
        case knights.Knighted():
            seen.add("child-knighted", other=_name_before_dubbing(other), kin=kin)
        case knights.Married():
            seen.add("child-wed", other=name, kin=kin, spouse=seen.name(event.other))
        case knights.HeirNamed():
            seen.mark("heir", name)
            seen.add("heir", other=name, kin=kin)
        case knights.SquireTaken():
            seen.add("squired", other=name)


def _bereaved(seen: Witness, event: knights.KnightDied, other: Person, kin: str) -> None:
    name, words, last = other.name * (not other.unnamed), event.reason * (not event.of), seen.life.marks.get("bereaved")
    if event.of == "infancy":
        seen.add("infant-died", other=name, kin=kin, more=25 * (seen.count("infants") == 1))
    elif event.of == "childbirth" and kin.startswith("spouse"):
        seen.recall(seen.add("widowed-childbirth", other=name, kin=kin), f"wed {other.id}")
    elif words and last and (last.year, last.what) == (seen.year, words):
        seen.add("same-end", other=name, kin=kin)
    else:
        seen.recall(seen.add("bereaved", words=words, other=name, kin=kin), f"wed {other.id}")
    seen.mark("bereaved", words)
    if kin.startswith("spouse"):
        seen.mark("widowed")


def _name_before_dubbing(knight: Person) -> str:
    return knight.name.removeprefix("Sir ").removeprefix("Dame ").removeprefix("Syr ")


def sift_winter(seen: Witness, event: Event, happening: Happening) -> None:
    own = getattr(event, "who", 0) == seen.life.who
    match event:
        case winter.SoloPlayed() if event.text:
            seen.add("solo", event.text, event.text, more=25 * event.mad)
        case winter.CircumstancesTold():
            if event.text:
                seen.add("manor", event.text, event.text)
            if event.impoverished:
                poor = seen.fact("poverty", "poverty")
                seen.facts[-1].follow(poor) if event.text else seen.facts.append(poor)
        case winter.ChildBorn() if not own:
            _birth(seen, event)
        case winter.ChildLost():
            seen.add("stillborn")
        case winter.MadeBarren():
            seen.add("barren")


def _birth(seen: Witness, event: winter.ChildBorn) -> None:
    assert isinstance(seen.person, Person)
    seen.life.ties.append(seen.entry)
    name, kin = event.sheet.name * event.named, f"child {event.sheet.pronouns}"
    if seen.facts and "birth" in (twin := seen.facts[-1]).kind:
        names = [str(each) for each in (twin.slots["other"], name) if each]
        seen.facts[-1] = seen.fact("twins", names=names * (len(names) == 2))
        return
    first = seen.person.kin.children[0] == event.who
    bearer = "" if event.others[0] == seen.life.who else seen.name(event.others[0])
    seen.add("first-birth" if first else "birth", more=18 * event.named, other=name, kin=kin, spouse=bearer)
