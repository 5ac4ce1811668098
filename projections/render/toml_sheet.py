"""A knight's sheet as TOML, which `import` and `reconcile` read back."""

import re
from collections.abc import Mapping
from typing import Any

import tomli_w

from chronicle import calendar
from chronicle.engine.state import Campaign
from chronicle.money import money_text
from chronicle.pendragon.estate.owned import owned
from chronicle.pendragon.person import Person
from chronicle.pendragon.tables import CHARACTERISTICS, PAIRS, SKILLS, STARTING_PASSIONS
from events.base import Span
from events.pendragon.estate import Details
from projections.render.layout import CONTROLS

_CONTROL = re.compile(f"[{CONTROLS}]")  # TOML allows some that a terminal would act on


def _given(values: Mapping[str, object]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}


def _person(campaign: Campaign, knight: Person) -> dict[str, object]:
    particulars = {
        "name": knight.name,
        "pronouns": knight.pronouns,
        "born": knight.born,
        "religion": knight.religion,
        "station": knight.station,
        "status": "dead" if knight.dead else "retired" if knight.retired else None,
        "died": knight.died,
        "barren": knight.kin.barren,
        "blessed": knight.kin.blessed,
        "hidden": knight.id in campaign.hidden,
    }
    return _given(particulars) | {"glory": knight.glory}


def _belonging(details: Details) -> dict[str, object]:
    money = {"income": details.income, "worth": details.worth}
    plain = ("name", "breed", "born", "ailing", "armor", "shield", "glory", "steward", "improvements")
    given = _given({key: getattr(details, key) for key in plain} | {"damage": str(details.damage or "")})
    return given | {key: money_text(amount) for key, amount in money.items() if amount}


def _afflictions(campaign: Campaign, knight: Person) -> list[dict[str, object]]:
    listed = []
    for kind, suffering in knight.afflictions.items():
        days, hours = divmod(left := max(suffering.ends - campaign.clock, 1), calendar.DAY)
        span = Span(left, "hours") if hours else Span(days, "days")
        listed.append(_given({"kind": kind, "for": str(span), "passion": suffering.passion}))
    return listed


def _family(campaign: Campaign, knight: Person) -> list[dict[str, object]]:
    kin, members = knight.kin, []
    ties = {"parent": kin.parents, "spouse": kin.spouses, "child": kin.children, "sibling": kin.siblings}
    for tie, people in (ties | {"ward": kin.wards, "squire": kin.squires}).items():
        for other in (campaign.get(who, Person) for who in people):
            birth = kin.births.get(other.id) if tie == "parent" else other.kin.births.get(knight.id)
            skills = {"Squire": other.stats.skills["Squire"]} if "Squire" in other.stats.skills else {}
            members.append({"tie": tie} | _person(campaign, other) | _given({"as": birth, "skills": skills}))
    return members


def text(campaign: Campaign, knight: Person) -> str:
    stats, things = knight.stats, [thing.details for thing in owned(campaign, knight)]
    # A pair is written by its left side, unless the right is Exalted.
    sides = [PAIRS[left] if stats.traits[left] < 0 else left for left in PAIRS if stats.traits]
    sheet = _person(campaign, knight) | {
        "npc": knight.npc,
        "prestige_due": knight.prestige_due,
        "checks": sorted(stats.checks | stats.held_checks),
    }
    more = {
        "titles": knight.titles,
        "wounds": knight.health.wounds,
        "money": money_text(knight.estate.money) if knight.estate.money else "",
        "can_bear": knight.kin.can_bear,
        "hermit": knight.hermit,
        "sentences": sorted(knight.sentences),
        "forfeited": sorted(knight.forfeited),
        # Otherwise an import would give this sheet the Traits and the Honor that it lacks.
        "partial": bool(stats.by_name()) and not (stats.traits and "Honor" in stats.passions),
        "characteristics": stats.characteristics,
        "traits": {side: knight.value(side) for side in sides},
        "directed": stats.directed,
        "passions": stats.passions,
        "courts": stats.courts,
        "skills": stats.skills,
        "standing_glory": knight.standing_glory,
        "upkeep": {reason: money_text(amount) for reason, amount in knight.estate.upkeep.items()},
        "afflictions": _afflictions(campaign, knight),
        "inspirations": [
            {"passion": each.passion, "stat": each.stat, "bonus": each.bonus, "impassioned": each.impassioned}
            for each in knight.inspirations
        ],
        **{
            f"{kind}s": [_belonging(each) for each in things if each.kind == kind]
            for kind in ("manor", "horse", "item")
        },
        "family": _family(campaign, knight),
    }
    body = _CONTROL.sub(lambda control: f"\\u{ord(control[0]):04x}", tomli_w.dumps(sheet | _given(more)))
    return f"# A Pendragon sheet, as it stood in {campaign.year}.\n{body}"


def _put_out_of_use(values: Mapping[str, object]) -> list[str]:
    return [f"# {line}" for line in tomli_w.dumps(values).splitlines()]


BLANK = "\n".join(
    [
        "# A blank Pendragon sheet. Fill it in, save it, and give it to `chronicle import`.",
        "# A line that begins with # is passed over: take the # away to use the line.",
        "",
        'name = ""                # such as "Dame Lynelle"; it is all that a sheet needs',
        '# pronouns = "she"       # she, he or they; by default, as the title suggests',
        "# born = 487",
        '# religion = "Christian" # Christian, Pagan, Wodanic, Heathen or another',
        '# station = "knight"     # squire, lady, knight, banneret, baron and so on',
        "# npc = true             # the Gamemaster plays them",
        "glory = 0                # all that has been won so far",
        "prestige_due = 0         # Prestige Rewards still to spend",
        'checks = []              # such as ["Sword", "Valorous"]',
        '# titles = ["Warden of the Ford"]',
        '# money = "£2 60d"',
        '# notes = "For the Gamemaster alone."',
        "",
        "[characteristics]",
        *(f"# {name} = 12" for name in CHARACTERISTICS),
        "",
        "# Give either side of a pair, and 22 for 20+2. A pair that is left out is 10.",
        "[traits]",
        *(f"# {left} = 10".ljust(25) + f"# or {right}" for left, right in PAIRS.items()),
        "",
        "# Directed Traits and Obsessions. A name with a space or a bracket needs quotes.",
        "[directed]",
        '# "Suspicious (Saxons)" = 5',
        '# "Fear (Wolves)" = 8',
        "",
        "# Honor is 15 if it is left out.",
        "[passions]",
        *_put_out_of_use(STARTING_PASSIONS | {"Hate (Saxons)": 12}),
        "",
        "# Add any other Skill in the same way.",
        "[skills]",
        *_put_out_of_use(dict.fromkeys(sorted(SKILLS), 5)),
        "",
        "# Glory that comes every Winter, for land or office.",
        "[standing_glory]",
        '# "The manor of Ebble" = 6',
        "",
        "# Repeat these lines for each manor, horse and item.",
        "# [[manors]]",
        *_put_out_of_use({"name": "Wylye", "income": "£6"}),
        "# [[horses]]",
        *_put_out_of_use({"name": "Tempest", "breed": "charger", "damage": "6d6"}),
        "# [[items]]",
        *_put_out_of_use({"name": "Mail", "armor": 10}),
        "",
        "# Repeat these lines for each relative. A tie is parent, spouse, child, sibling, ward or squire.",
        "# [[family]]",
        '# tie = "parent"',
        '# name = "Sir Emrys"',
        "# born = 455",
        "# died = 503",
        "# glory = 3100",
        "",
    ]
)
