"""A knight's sheet, laid out as a Pendragon player expects."""

from typing import Any

from chronicle import calendar
from chronicle.names import either
from chronicle.pendragon import derived, ideals
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.knight import Knight, trait_behind
from chronicle.pendragon.tables import CHARACTERISTICS, COURTS, FAMOUS, PAIRS
from chronicle.pendragon.vocabulary import value_text
from chronicle.state import Campaign
from events.base import Span
from events.pendragon.honor import Ideal
from projections.layout import WIDTH, heading, in_columns, pad, side_by_side, wrap


def checks(knight: Knight) -> list[str]:
    return sorted(knight.checks | knight.held_checks, key=str.casefold)


def inspired(knight: Knight) -> dict[str, int]:
    return {each.stat: each.bonus for each in sorted(knight.inspirations, key=lambda each: each.bonus)}


def lacking(campaign: Campaign, knight: Knight, ideal: Ideal) -> list[str]:
    """What stands between the knight and an Ideal."""
    needs = ideals.requirements(campaign, knight, ideal)
    short = [f"{need.name} {need.value}/{need.to_win}" for need in needs if need.value < need.to_win]
    return short + ["the Gamemaster's leave"] * (ideal in knight.forfeited)


def data(campaign: Campaign, knight: Knight) -> dict[str, Any]:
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
        "characteristics": knight.characteristics,
        "derived": values._asdict() if values else {},
        "wounds": knight.wounds,
        "traits": knight.all_traits(),
        "directed": knight.directed,
        "passions": knight.passions,
        "courts": {court: knight.court_total(court) for court in COURTS},
        "skills": dict(sorted(knight.skills.items())),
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
        "owed": {str(year): steps for year, steps in knight.owed.items()},
        **{kin: [campaign.name_of(who) for who in getattr(knight, kin)] for kin in ("parents", "spouses", "children")},
    }


def facts(campaign: Campaign, knight: Knight) -> dict[str, int | str]:
    return {
        "Name": knight.name,
        "Status": knight.status,
        "Social station": knight.station,
        "Born": str(knight.born or ""),
        "Faith": knight.religion,
        "Glory": knight.glory,
        "Prestige Rewards due": knight.prestige_due,
        "Yearly Glory": sum(knight.standing_glory.values()),
        **knight.stats(),
        "Hit Points lost": knight.wounds,
        "Checks": ", ".join(checks(knight)),
        "Afflictions": ", ".join(sorted(knight.afflictions)),
        "Ideals": ", ".join(sorted(knight.ideals)),
        "Inspired": ", ".join(f"{stat} +{bonus}" for stat, bonus in inspired(knight).items()),
        "Spouses": ", ".join(map(campaign.name_of, knight.spouses)),
        "Children": ", ".join(map(campaign.name_of, knight.children)),
    }


def lines(campaign: Campaign, knight: Knight) -> list[str]:
    text = _top(campaign, knight)
    if knight.characteristics:
        text += heading("Characteristics") + _characteristics(knight)
    if knight.traits:
        text += heading(f"{'Traits ':-<40} Passions") + side_by_side([_traits(knight), _passions(campaign, knight)], 41)
    elif knight.passions:
        text += heading("Passions") + _passions(campaign, knight)
    if knight.skills:
        cells = [_row(knight, skill, 21)[0] for skill in sorted(knight.skills, key=str.casefold) if len(skill) <= 17]
        long = [
            line for skill in sorted(knight.skills) if len(skill) > 17 for line in _row(knight, skill, 60, fit=True)
        ]
        text += heading("Skills") + in_columns(cells, 3) + long
    if knight.traits:
        text += heading("Ideals") + [line for ideal in ideals.IDEALS for line in _ideal(campaign, knight, ideal)]
        text += ["", "[x] checked    ! Famous or Exalted    * has a Directed Trait or an Obsession"]
    return text


def _top(campaign: Campaign, knight: Knight) -> list[str]:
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
    for label, kin in ("Parents", knight.parents), ("Married", knight.spouses), ("Children", knight.children):
        said.append(f"{label}: {', '.join(map(campaign.name_of, kin))}" * bool(kin))
    said.append(f"Squires: {', '.join(map(campaign.name_of, knight.squires))}" * bool(knight.squires))
    said += [f"Yearly Glory: {amount:,} ({reason})" for reason, amount in knight.standing_glory.items()]
    when = f"{'Winter of ' * campaign.winter}{campaign.year}"
    title = wrap(knight.name, limit=WIDTH - 15)
    title[0] = pad(title[0], WIDTH - len(when)) + when
    return [*title, "=" * WIDTH, *(line for part in said if part for line in wrap(part, "  ", ""))]


def conditions(campaign: Campaign, knight: Knight) -> list[str]:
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
    said += [f"Owes the Winter of {year}: {either(steps, 'and')}" for year, steps in knight.owed.items()]
    return said


def _characteristics(knight: Knight) -> list[str]:
    text = ["    ".join(f"{name} {knight.value(name)}" for name in CHARACTERISTICS if name in knight.characteristics)]
    if values := derived.derived(knight):
        points = f"{values.hit_points - knight.wounds} of " * bool(knight.wounds) + str(values.hit_points)
        text += [
            f"Hit Points {points}    Unconscious {values.unconscious}    Major Wound {values.major_wound}"
            f"    Healing Rate {values.healing_rate}",
            f"Damage {values.damage}    Knockdown {values.knockdown}    Move {values.move}"
            + f"    Armor of Virtue {values.armor_of_virtue}" * bool(values.armor_of_virtue),
        ]
    return text


def _box(knight: Knight, stat: str) -> str:
    return "[x]" if stat in knight.checks or stat in knight.held_checks else "[ ]"


def _row(knight: Knight, stat: str, room: int, fit: bool = False) -> list[str]:
    value, kind = knight.value(stat), knight.kind(stat)
    shown = f"+{value}" if kind == "directed" else value_text(value)
    *rest, last = wrap(stat, "    ", f"{_box(knight, stat)} ", room)
    return [*rest, f"{last if fit else pad(last, room)}{shown:>4}{'!' * (kind == 'passion' and value >= FAMOUS)}"]


def _traits(knight: Knight) -> list[str]:
    directed = {trait_behind(stat) for stat in knight.directed}

    def marked(trait: str) -> str:
        return trait + "!" * (knight.value(trait) >= FAMOUS) + "*" * (trait in directed)

    rows = [
        f"{_box(knight, left)} {marked(left):<11}{value_text(knight.value(left)):>4}/"
        f"{value_text(knight.value(right)):<4}{marked(right):>12} {_box(knight, right)}"
        for left, right in PAIRS.items()
    ]
    return rows + [line for stat in sorted(knight.directed) for line in _row(knight, stat, 35)]


def _passions(campaign: Campaign, knight: Knight) -> list[str]:
    rows = [line for passion in knight.passions if not knight.court(passion) for line in _row(knight, passion, 33)]
    limit = number(campaign, "court-limit")
    for court in COURTS:
        if members := sorted(passion for passion in knight.passions if knight.court(passion) == court):
            total = knight.court_total(court)
            rows.append(f"{court}: {total} of {limit}{', over the limit' * (total > limit)}")
            rows += [line for passion in members for line in _row(knight, passion, 33)]
    return rows


def _ideal(campaign: Campaign, knight: Knight, ideal: Ideal) -> list[str]:
    if ideal not in knight.ideals:
        return wrap(f"{ideal} needs {', '.join(lacking(campaign, knight, ideal))}", "  ", "")
    glory = f"{number(campaign, f'{ideal.lower()}-glory')} Glory a year"
    if ideal == "Chivalrous":
        gifts = f"Armor of Virtue {derived.ARMOR_OF_VIRTUE}, {glory}; invokes Chivalry, which wards the Code"
    else:
        ward = "magic" if knight.religion == "Christian" else "miracles"
        gifts = f"{derived.BLESSINGS[knight.religion].text}, {glory}; invokes Devotion, which wards off {ward}"
    return wrap(f"{ideal} Knight: {gifts}", "  ", "")
