"""Honor won and lost, and what the Gamemaster may do about an Ideal."""

from chronicle.engine.table import Events, Table, rule
from chronicle.names import find
from chronicle.pendragon.person import Person
from chronicle.pendragon.renown.deeds import DEEDS, LIEGE, OFFENCES
from chronicle.pendragon.rolls.rating import able, kind_of, living, roll_once
from chronicle.pendragon.tables import OLD_HOMAGE, OPPOSITE
from chronicle.refusal import Command, Option, Refusal
from events.pendragon import honor
from events.pendragon.rolls import CheckMarked


@rule(honor.Dishonor)
def dishonor(table: Table, action: honor.Dishonor) -> Events:
    kind_of(living(table, action.who), "Honor")
    if action.amount < 1:
        raise Refusal("A loss of Honor is 1 or more.", "Give the points lost without a sign.")
    yield honor.HonorLost(action.who, action.amount, action.reason)


def virtue_of(knight: Person, listed: str, chosen: str) -> str | None:
    """What to roll: Homage before Fealty, and the strongest of several unless the Gamemaster chose."""
    if listed not in (LIEGE, "Fealty"):
        if chosen:
            raise Refusal(
                "This is not about a Homage or a Fealty, so there is none to choose.",
                "Leave out ",
                Option("passion"),
                ".",
            )
        return listed if knight.stats.kind(listed) else None
    oaths = [*(knight.stats.passions_of("Homage") if listed == LIEGE else ()), *knight.stats.passions_of("Fealty")]
    if not oaths and listed == LIEGE and knight.stats.kind(OLD_HOMAGE):
        oaths = [OLD_HOMAGE]
    if chosen and chosen not in oaths:
        raise Refusal(
            f"This calls for {listed}, which {chosen} is not.",
            "Leave out ",
            Option("passion"),
            ", or name such an oath.",
        )
    return chosen or next(iter(oaths), None)


@rule(honor.Offend)
def offend(table: Table, action: honor.Offend) -> Events:
    """Only one who has the virtue is shamed by betraying it: the Honor is lost if its roll succeeds."""
    offence = OFFENCES[find(action.offence, OFFENCES, "offence")]
    knight = able(table, action.who) if offence.virtue else living(table, action.who)
    kind_of(knight, "Honor")
    cost = offence.cost
    if action.cost:
        cost = action.cost
    elif offence.chivalrous_cost and "Chivalrous" in knight.ideals:
        cost = offence.chivalrous_cost
    if cost is None:
        raise Refusal("The Gamemaster sets what this costs, most often 1 to 5 Honor.", "Add ", Option("cost"), " N.")
    yield honor.OffenceCommitted(knight.id, action.offence, offence.text)
    if offence.virtue:
        virtue = virtue_of(knight, offence.virtue, action.passion)
        if virtue is None:
            return
        rolled = roll_once(table, knight, virtue, action.mod)
        yield rolled
        if not rolled.roll.succeeded:
            return
    wholly = offence.wholly and not action.cost
    yield honor.HonorLost(knight.id, max(knight.honor, 1) if wholly else cost, offence.text, "offence", wholly)
    if offence.virtue in OPPOSITE:
        yield CheckMarked(knight.id, OPPOSITE[offence.virtue])
    if offence.sentence:
        yield honor.Sentenced(knight.id, offence.sentence)


@rule(honor.ActHonorably)
def act_honorably(table: Table, action: honor.ActHonorably) -> Events:
    """A success of the deed's virtue checks both that and Honor."""
    knight, deed = able(table, action.who), DEEDS[find(action.deed, DEEDS, "honorable deed")]
    kind_of(knight, "Honor")
    virtue = virtue_of(knight, deed.virtue, action.passion)
    if virtue is None:
        raise Refusal(
            f"This deed rolls {deed.virtue}, which {knight.name} lacks.", "Use ", Command("check"), " on Honor."
        )
    yield honor.HonorableDeedDone(knight.id, action.deed, deed.text)
    rolled = roll_once(table, knight, virtue, action.mod)
    yield rolled
    if rolled.roll.succeeded:
        yield CheckMarked(knight.id, virtue)
        yield CheckMarked(knight.id, "Honor")


@rule(honor.Pardon)
def pardon(table: Table, action: honor.Pardon) -> Events:
    knight = living(table, action.who)
    if not knight.sentences:
        raise Refusal(f"{knight.name} is under no sentence.", "One cast out for low Honor returns when it is restored.")
    yield honor.Pardoned(knight.id, action.reason)


@rule(honor.ForfeitIdeal)
def forfeit_ideal(table: Table, action: honor.ForfeitIdeal) -> Events:
    knight = living(table, action.who)
    if action.ideal not in knight.ideals:
        raise Refusal(f"{knight.name} is not a {action.ideal} Knight.", Command("sheet"), " shows the Ideals.")
    yield honor.IdealForfeited(knight.id, action.ideal, action.reason)


@rule(honor.AllowIdeal)
def allow_ideal(table: Table, action: honor.AllowIdeal) -> Events:
    knight = living(table, action.who)
    if action.ideal not in knight.forfeited:
        raise Refusal(
            f"The {action.ideal} Ideal was not taken from {knight.name}.", "It is won by meeting its minimums."
        )
    yield honor.IdealAllowed(knight.id, action.ideal)


@rule(honor.Ward)
def ward(table: Table, action: honor.Ward) -> Events:
    """Devotion wards a Christian against magic, and others against miracles. Chivalry wards the Code against both."""
    knight = able(table, action.who)
    faithful = "Religious" in knight.ideals and (action.against == "magic") == (knight.religion == "Christian")
    ideal = action.ideal
    if ideal is None:
        ideal = "Chivalrous" if "Chivalrous" in knight.ideals and not faithful else "Religious"
    if ideal not in knight.ideals:
        needed = action.ideal or "Chivalrous or Religious"
        raise Refusal(f"Only a {needed} Knight has this protection.", Command("sheet"), " shows what is lacking.")
    if ideal == "Religious" and not faithful:
        table.unless_forced("Devotion protects a Christian against magic, and those of other faiths against miracles.")
    passion = "Chivalry" if ideal == "Chivalrous" else next(iter(knight.stats.passions_of("Devotion")), "Devotion")
    yield honor.WardRolled(knight.id, passion, roll_once(table, knight, passion, action.mod).roll, action.against)
