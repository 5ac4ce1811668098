"""The sheet of a knight, or of anyone else in a Pendragon campaign."""

from collections.abc import Iterable
from typing import Any, cast

from chronicle import calendar
from chronicle.engine.state import Campaign
from chronicle.names import either
from chronicle.pendragon import derived
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.person import Person, Suffering
from chronicle.pendragon.renown import ideals
from chronicle.pendragon.tables import CHARACTERISTICS, COURTS, FAMOUS, PAIRS
from chronicle.pendragon.vocabulary import value_text
from events.base import Span
from events.pendragon.honor import Ideal
from projections.views.sheet import estate, health, kin
from projections.views.sheet.model import Fact, Section, Values, figure

DERIVED_NAMES = [field.replace("_", " ").title().replace(" Of ", " of ") for field in derived.Derived._fields]
AS_SKILL = " (Skill)"
# These are shown in the title, in the conditions or beside a Statistic, and not among the particulars.
SHOWN_APART = ("Name", "Status", "Checks", "Afflictions", "Sentences", "Inspired", "Hit Points lost")


def checks(knight: Person) -> list[str]:
    return sorted(knight.stats.checks | knight.stats.held_checks, key=str.casefold)


def inspired(knight: Person) -> dict[str, int]:
    return {each.stat: each.bonus for each in sorted(knight.inspirations, key=lambda each: each.bonus)}


def lacking(campaign: Campaign, knight: Person, ideal: Ideal) -> list[str]:
    """What stands between the knight and an Ideal."""
    needs = ideals.requirements(campaign, knight, ideal)
    short = [f"{need.name} {need.value}/{need.to_win}" for need in needs if need.value < need.to_win]
    if ideal in knight.forfeited:
        short.append("the Gamemaster's leave")
    return short


def particulars(campaign: Campaign, knight: Person) -> Values:
    """All that is not a Statistic."""
    return {
        "Name": knight.name,
        "Status": knight.status,
        "Social station": derived.standing_as(campaign, knight),
        "Titles": ", ".join(knight.titles),
        "Faith": knight.religion,
        "Born": str(knight.born or ""),
        "Glory": knight.glory,
        "Prestige Rewards due": knight.prestige_due,
        "Yearly Glory": sum(knight.standing_glory.values()),
        **health.values(campaign, knight),
        "Checks": ", ".join(checks(knight)),
        "Afflictions": ", ".join(sorted(knight.afflictions)),
        "Sentences": ", ".join(sorted(knight.sentences)),
        "Ideals": ", ".join(sorted(knight.ideals)),
        "Inspired": ", ".join(f"{stat} +{bonus}" for stat, bonus in inspired(knight).items()),
        **kin.values(campaign, knight),
        **knight.counts,
    }


def values(campaign: Campaign, knight: Person) -> Values:
    found, stats = particulars(campaign, knight) | estate.values(campaign, knight), knight.stats.by_name()
    for name in stats.keys() & {*found, *DERIVED_NAMES, "Rank"}:  # any word may be a Skill
        stats[name + AS_SKILL] = stats.pop(name)
    return found | stats


def data(campaign: Campaign, knight: Person) -> dict[str, Any]:
    worked_out = derived.derived(knight)
    return {
        "name": knight.name,
        "system": knight.system,
        "year": campaign.year,
        "born": knight.born,
        "died": knight.died,
        "status": knight.status,
        "pronouns": knight.pronouns,
        "religion": knight.religion,
        "station": knight.station,
        "titles": knight.titles,
        "npc": knight.npc,
        "characteristics": knight.stats.characteristics,
        "derived": worked_out._asdict() if worked_out else {},
        **health.data(campaign, knight),
        "traits": knight.stats.all_traits(),
        "directed": knight.stats.directed,
        "passions": knight.stats.passions,
        "courts": {court: knight.stats.court_total(court) for court in COURTS},
        "skills": dict(sorted(knight.stats.skills.items())),
        "checks": checks(knight),
        "afflictions": sorted(knight.afflictions),
        "ideals": sorted(knight.ideals),
        "lacking": {ideal: lacking(campaign, knight, ideal) for ideal in ideals.IDEALS if ideal not in knight.ideals},
        "inspired": inspired(knight),
        "sentences": sorted(knight.sentences),
        "glory": knight.glory,
        "rank": derived.rank(campaign, knight.glory),
        "recognize": derived.recognize_bonus(knight),
        "standing_glory": knight.standing_glory,
        "prestige_due": knight.prestige_due,
        "owed": {str(year): steps for year, steps in knight.winter.owed.items()},
        **kin.data(campaign, knight),
        **estate.data(campaign, knight),
        "counts": knight.counts,
    }


def conditions(campaign: Campaign, knight: Person) -> list[str]:
    said = [knight.status.capitalize()] if knight.status not in ("active", "mad") else []
    said += health.conditions(campaign, knight)
    said += estate.conditions(knight)
    said += [f"Sentence: {sentence}" for sentence in sorted(knight.sentences)]
    said += [f"{kind}: {_course(campaign, suffering)}" for kind, suffering in sorted(knight.afflictions.items())]
    said += [f"{looming.kind} begins when the scene ends" for looming in knight.looming]
    said += [f"Inspired: {stat} +{bonus}" for stat, bonus in inspired(knight).items()]
    said += [f"Owes the Winter of {year}: {either(steps, 'and')}" for year, steps in knight.winter.owed.items()]
    return said


def _course(campaign: Campaign, suffering: Suffering) -> str:
    days = Span(calendar.days_until(campaign.clock, suffering.ends), "days")
    said = f"until {calendar.date_text(suffering.ends).partition(' ')[2]}" if days.amount > 60 else f"{days} left"
    if suffering.penalty:
        said += f", {-suffering.penalty} to Skills and Passions"
    if suffering.cared_from is not None:
        said += ", under care"
    return said


def sections(campaign: Campaign, knight: Person) -> list[Section]:
    stats = knight.stats

    def listed(names: Iterable[str]) -> list[Fact]:
        return [_statistic(knight, name) for name in names]

    passions = sorted(stats.passions, key=lambda passion: (stats.court(passion) is not None, passion))
    return [
        Section("Particulars", "particulars", _particulars(campaign, knight)),
        Section("Characteristics", "boxes", listed(name for name in CHARACTERISTICS if name in stats.characteristics)),
        Section("Derived", "boxes", _derived(knight)),
        Section("Traits", "pairs", listed(side for pair in PAIRS.items() for side in pair if stats.traits)),
        Section("Directed Traits and Obsessions", "list", listed(sorted(stats.directed))),
        Section("Passions", "list", listed(passions)),
        Section("Courts", "particulars", _courts(campaign, knight)),
        Section("Skills", "list", listed(sorted(stats.skills, key=str.casefold))),
        estate.section(campaign, knight),
        Section("Ideals", "particulars", [_ideal(campaign, knight, each) for each in ideals.IDEALS if stats.traits]),
    ]


def _particulars(campaign: Campaign, knight: Person) -> list[Fact]:
    found = particulars(campaign, knight)
    texts, notes = kin.texts(campaign, knight), {"Glory": derived.rank(campaign, knight.glory)}
    if bonus := derived.recognize_bonus(knight):
        notes["Glory"] += f", +{bonus} to be Recognized"
    notes["Yearly Glory"] = ", ".join(f"{amount:,} for {why}" for why, amount in knight.standing_glory.items())
    facts = []
    for name, value in found.items():
        if name not in SHOWN_APART and (value or (name == "Glory" and knight.noble and knight.stats.traits)):
            facts.append(Fact(name, texts.get(name) or figure(value), notes.get(name, ""), value=value))
        if name == "Born" and knight.died:
            facts.append(Fact("Died", str(knight.died)))
        elif name == "Born" and knight.born and not knight.dead:
            facts.append(Fact("Age", str(max(campaign.year - knight.born, 0))))
    return facts


def _statistic(knight: Person, name: str) -> Fact:
    value, kind = knight.value(name), knight.stats.kind(name) or ""
    text = {"directed": f"+{value}", "characteristic": str(value)}.get(kind) or value_text(value)
    court = knight.stats.court(name) if kind == "passion" else None
    checked = name in knight.stats.checks or name in knight.stats.held_checks
    return Fact(name, text, court or "", kind, value, checked, kind in ("trait", "passion") and value >= FAMOUS)


def derived_values(knight: Person) -> Values:
    return dict(zip(DERIVED_NAMES, cast(Iterable[int | str], derived.derived(knight) or ()), strict=False))


def _derived(knight: Person) -> list[Fact]:
    wounds = knight.health.wounds
    if not (worked_out := derived.derived(knight)):
        return [Fact("Hit Points lost", str(wounds), value=wounds)] if wounds else []
    facts = [Fact(name, str(value), value=value) for name, value in derived_values(knight).items() if value]
    if wounds:
        whole = worked_out.hit_points
        facts[0] = Fact("Hit Points", f"{whole - wounds} of {whole}", value=whole)
    return facts


def _courts(campaign: Campaign, knight: Person) -> list[Fact]:
    limit, held = number(campaign, "court-limit"), set(map(knight.stats.court, knight.stats.passions))
    totals = {court: knight.stats.court_total(court) for court in COURTS if court in held}
    return [
        Fact(court, f"{total} of {limit}", "over the limit" if total > limit else "", value=total)
        for court, total in totals.items()
    ]


def _ideal(campaign: Campaign, knight: Person, ideal: Ideal) -> Fact:
    if ideal not in knight.ideals:
        return Fact(f"{ideal} needs", ", ".join(lacking(campaign, knight, ideal)))
    glory = f"{number(campaign, f'{ideal.lower()}-glory')} Glory a year"
    if ideal == "Chivalrous":
        gifts = f"Armor of Virtue {derived.ARMOR_OF_VIRTUE}, {glory}; invokes Chivalry, which wards the Code"
    else:
        ward = "magic" if knight.religion == "Christian" else "miracles"
        gifts = f"{derived.BLESSINGS[knight.religion].text}, {glory}; invokes Devotion, which wards off {ward}"
    return Fact(f"{ideal} Knight", gifts)
