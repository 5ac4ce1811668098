"""A knight's sheet, laid out as a Pendragon player expects."""

from typing import Any

from chronicle import calendar
from chronicle.engine.state import Campaign
from chronicle.names import either
from chronicle.pendragon import derived
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.person import Person
from chronicle.pendragon.renown import ideals
from chronicle.pendragon.statistics.state import trait_behind
from chronicle.pendragon.tables import CHARACTERISTICS, COURTS, FAMOUS, PAIRS
from chronicle.pendragon.vocabulary import value_text
from events.base import Span
from events.pendragon.honor import Ideal
from projections.layout import WIDTH, heading, in_columns, pad, side_by_side, wrap


def checks(knight: Person) -> list[str]:
    return sorted(knight.stats.checks | knight.stats.held_checks, key=str.casefold)


def inspired(knight: Person) -> dict[str, int]:
    return {each.stat: each.bonus for each in sorted(knight.inspirations, key=lambda each: each.bonus)}


def lacking(campaign: Campaign, knight: Person, ideal: Ideal) -> list[str]:
    """What stands between the knight and an Ideal."""
    needs = ideals.requirements(campaign, knight, ideal)
    short = [f"{need.name} {need.value}/{need.to_win}" for need in needs if need.value < need.to_win]
    return short + ["the Gamemaster's leave"] * (ideal in knight.forfeited)


def data(campaign: Campaign, knight: Person) -> dict[str, Any]:
    values = derived.derived(knight)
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
        "derived": values._asdict() if values else {},
        "wounds": knight.health.wounds,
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
        **{
            kin: [campaign.name_of(who) for who in getattr(knight.kin, kin)]
            for kin in ("parents", "spouses", "children")
        },
    }


def facts(campaign: Campaign, knight: Person) -> dict[str, int | str]:
    return {
        "Name": knight.name,
        "Status": knight.status,
        "Social station": knight.station,
        "Born": str(knight.born or ""),
        "Faith": knight.religion,
        "Glory": knight.glory,
        "Prestige Rewards due": knight.prestige_due,
        "Yearly Glory": sum(knight.standing_glory.values()),
        **knight.stats.by_name(),
        "Hit Points lost": knight.health.wounds,
        "Checks": ", ".join(checks(knight)),
        "Afflictions": ", ".join(sorted(knight.afflictions)),
        "Ideals": ", ".join(sorted(knight.ideals)),
        "Inspired": ", ".join(f"{stat} +{bonus}" for stat, bonus in inspired(knight).items()),
        "Spouses": ", ".join(map(campaign.name_of, knight.kin.spouses)),
        "Children": ", ".join(map(campaign.name_of, knight.kin.children)),
    }


def lines(campaign: Campaign, knight: Person) -> list[str]:
    text = _top(campaign, knight)
    if knight.stats.characteristics:
        text += heading("Characteristics") + _characteristics(knight)
    if knight.stats.traits:
        text += heading(f"{'Traits ':-<40} Passions") + side_by_side([_traits(knight), _passions(campaign, knight)], 41)
    elif knight.stats.passions:
        text += heading("Passions") + _passions(campaign, knight)
    if knight.stats.skills:
        cells = [
            _row(knight, skill, 21)[0] for skill in sorted(knight.stats.skills, key=str.casefold) if len(skill) <= 17
        ]
        long = [
            line
            for skill in sorted(knight.stats.skills)
            if len(skill) > 17
            for line in _row(knight, skill, 60, fit=True)
        ]
        text += heading("Skills") + in_columns(cells, 3) + long
    if knight.stats.traits:
        text += heading("Ideals") + [line for ideal in ideals.IDEALS for line in _ideal(campaign, knight, ideal)]
        text += ["", "[x] checked    ! Famous or Exalted    * has a Directed Trait or an Obsession"]
    return text


def _top(campaign: Campaign, knight: Person) -> list[str]:
    life = f"born {knight.born}" if knight.born else ""
    if knight.died or (knight.born and not knight.dead):
        life += f"{', ' * bool(life)}" + (f"died {knight.died}" if knight.died else f"aged {knight.age(campaign.year)}")
    who = [knight.station, knight.religion, life, "played by the Gamemaster" * knight.npc]
    glory = f"Glory {knight.glory:,}, {derived.rank(campaign, knight.glory)}"
    if bonus := derived.recognize_bonus(knight):
        glory += f" (+{bonus} to be Recognized)"
    if due := knight.prestige_due:
        glory += f". {due} Prestige Reward{'s' * (due > 1)} due"
    summary = ", ".join(filter(None, who))
    said = [
        ", ".join(knight.titles),
        summary[0].upper() + summary[1:],
        glory if knight.noble else "",
        *conditions(campaign, knight),
    ]
    for label, kin in (
        ("Parents", knight.kin.parents),
        ("Married", knight.kin.spouses),
        ("Children", knight.kin.children),
    ):
        said.append(f"{label}: {', '.join(map(campaign.name_of, kin))}" * bool(kin))
    said.append(f"Squires: {', '.join(map(campaign.name_of, knight.kin.squires))}" * bool(knight.kin.squires))
    said += [f"Yearly Glory: {amount:,} ({reason})" for reason, amount in knight.standing_glory.items()]
    when = f"{'Winter of ' * campaign.winter}{campaign.year}"
    title = wrap(knight.name, limit=WIDTH - 15)
    title[0] = pad(title[0], WIDTH - len(when)) + when
    return [*title, "=" * WIDTH, *(line for part in said if part for line in wrap(part, "  ", ""))]


def conditions(campaign: Campaign, knight: Person) -> list[str]:
    """All that is out of the ordinary just now."""
    said = [knight.status.capitalize()] if knight.status not in ("active", "mad") else []
    said += [f"Sentence: {sentence}" for sentence in sorted(knight.sentences)]
    for kind, suffering in sorted(knight.afflictions.items()):
        days = Span(calendar.days_until(campaign.clock, suffering.ends), "days")
        left = f"until {calendar.date_text(suffering.ends).partition(' ')[2]}" if days.amount > 60 else f"{days} left"
        effect = f", {-suffering.penalty} to Skills and Passions" if suffering.penalty else ""
        said.append(f"{kind}: {left}{effect}{', under care' * (suffering.cared_from is not None)}")
    said += [f"{looming.kind} begins when the scene ends" for looming in knight.looming]
    said += [f"Inspired: {stat} +{bonus}" for stat, bonus in inspired(knight).items()]
    said += [f"Owes the Winter of {year}: {either(steps, 'and')}" for year, steps in knight.winter.owed.items()]
    return said


def _characteristics(knight: Person) -> list[str]:
    text = [
        "    ".join(f"{name} {knight.value(name)}" for name in CHARACTERISTICS if name in knight.stats.characteristics)
    ]
    if values := derived.derived(knight):
        points = f"{values.hit_points - knight.health.wounds} of " * bool(knight.health.wounds) + str(values.hit_points)
        text += [
            f"Hit Points {points}    Unconscious {values.unconscious}    Major Wound {values.major_wound}"
            f"    Healing Rate {values.healing_rate}",
            f"Damage {values.damage}    Knockdown {values.knockdown}    Move {values.move}"
            + f"    Armor of Virtue {values.armor_of_virtue}" * bool(values.armor_of_virtue),
        ]
    return text


def _box(knight: Person, stat: str) -> str:
    return "[x]" if stat in knight.stats.checks or stat in knight.stats.held_checks else "[ ]"


def _row(knight: Person, stat: str, room: int, fit: bool = False) -> list[str]:
    value, kind = knight.value(stat), knight.stats.kind(stat)
    shown = f"+{value}" if kind == "directed" else value_text(value)
    *rest, last = wrap(stat, "    ", f"{_box(knight, stat)} ", room)
    return [*rest, f"{last if fit else pad(last, room)}{shown:>4}{'!' * (kind == 'passion' and value >= FAMOUS)}"]


def _traits(knight: Person) -> list[str]:
    directed = {trait_behind(stat) for stat in knight.stats.directed}

    def marked(trait: str) -> str:
        return trait + "!" * (knight.value(trait) >= FAMOUS) + "*" * (trait in directed)

    rows = [
        f"{_box(knight, left)} {marked(left):<11}{value_text(knight.value(left)):>4}/"
        f"{value_text(knight.value(right)):<4}{marked(right):>12} {_box(knight, right)}"
        for left, right in PAIRS.items()
    ]
    return rows + [line for stat in sorted(knight.stats.directed) for line in _row(knight, stat, 35)]


def _passions(campaign: Campaign, knight: Person) -> list[str]:
    rows = [
        line
        for passion in knight.stats.passions
        if not knight.stats.court(passion)
        for line in _row(knight, passion, 33)
    ]
    limit = number(campaign, "court-limit")
    for court in COURTS:
        if members := sorted(passion for passion in knight.stats.passions if knight.stats.court(passion) == court):
            total = knight.stats.court_total(court)
            rows.append(f"{court}: {total} of {limit}{', over the limit' * (total > limit)}")
            rows += [line for passion in members for line in _row(knight, passion, 33)]
    return rows


def _ideal(campaign: Campaign, knight: Person, ideal: Ideal) -> list[str]:
    if ideal not in knight.ideals:
        return wrap(f"{ideal} needs {', '.join(lacking(campaign, knight, ideal))}", "  ", "")
    glory = f"{number(campaign, f'{ideal.lower()}-glory')} Glory a year"
    if ideal == "Chivalrous":
        gifts = f"Armor of Virtue {derived.ARMOR_OF_VIRTUE}, {glory}; invokes Chivalry, which wards the Code"
    else:
        ward = "magic" if knight.religion == "Christian" else "miracles"
        gifts = f"{derived.BLESSINGS[knight.religion].text}, {glory}; invokes Devotion, which wards off {ward}"
    return wrap(f"{ideal} Knight: {gifts}", "  ", "")
