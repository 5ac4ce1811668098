"""A knight's sheet as TOML, which `import` and `reconcile` read back."""

import re
from collections.abc import Mapping

from chronicle.engine.state import Campaign
from chronicle.pendragon.person import Person
from chronicle.pendragon.tables import CHARACTERISTICS, PAIRS, SKILLS, STARTING_PASSIONS
from projections.render.layout import CONTROLS

_ESCAPED = re.compile(f'["\\\\\t\n{CONTROLS}]')


def _value(value: object) -> str:
    if isinstance(value, str):
        return '"' + _ESCAPED.sub(lambda c: f"\\{c[0]}" if c[0] in '"\\' else f"\\u{ord(c[0]):04x}", value) + '"'
    if isinstance(value, list):
        return f"[{', '.join(map(_value, value))}]"
    return str(value).lower()


def _key(key: str) -> str:
    return key if re.fullmatch("[A-Za-z_]+", key) else _value(key)


def _pairs(values: Mapping[str, object]) -> list[str]:
    return [f"{_key(key)} = {_value(value)}" for key, value in values.items() if value is not None]


def _table(name: str, values: Mapping[str, object]) -> list[str]:
    return ["", f"[{name}]", *_pairs(values)] if values else []


def _person(knight: Person) -> dict[str, object]:
    return {
        "name": knight.name,
        "pronouns": knight.pronouns,
        "born": knight.born,
        "religion": knight.religion or None,
        "station": knight.station,
        "status": "dead" if knight.dead else "retired" if knight.retired else None,
        "died": knight.died,
        "glory": knight.glory,
    }


def text(campaign: Campaign, knight: Person) -> str:
    particulars = _person(knight) | {
        "npc": knight.npc,
        "prestige_due": knight.prestige_due,
        "checks": sorted(knight.stats.checks | knight.stats.held_checks),
        "titles": knight.titles or None,
        "wounds": knight.health.wounds or None,
        "barren": knight.kin.barren or None,
        "blessed": knight.kin.blessed or None,
        # Otherwise an import would give this sheet the Traits and the Honor that it lacks.
        "partial": (bool(knight.stats.by_name()) and not (knight.stats.traits and "Honor" in knight.stats.passions))
        or None,
    }
    # A pair is written by its left side, unless the right is Exalted.
    sides = [PAIRS[left] if knight.stats.traits[left] < 0 else left for left in PAIRS if knight.stats.traits]
    lines = [f"# A Pendragon sheet, as it stood in {campaign.year}.", *_pairs(particulars)]
    if passing := [*knight.afflictions, *sorted(knight.sentences), *(["Inspired"] if knight.inspirations else [])]:
        lines.append(f"# An import does not carry these over: {', '.join(passing)}.")
    lines += _table("characteristics", knight.stats.characteristics)
    lines += _table("traits", {side: knight.value(side) for side in sides})
    lines += _table("directed", knight.stats.directed)
    lines += _table("passions", knight.stats.passions)
    lines += _table("courts", knight.stats.courts)
    lines += _table("skills", knight.stats.skills)
    lines += _table("standing_glory", knight.standing_glory)
    for tie, kin in ("parent", knight.kin.parents), ("spouse", knight.kin.spouses), ("child", knight.kin.children):
        for who in kin:
            lines += ["", "[[family]]", *_pairs({"tie": tie} | _person(campaign.get(who, Person)))]
    return "\n".join(lines) + "\n"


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
        *(f"# {line}" for line in _pairs(STARTING_PASSIONS | {"Hate (Saxons)": 12})),
        "",
        "# Add any other Skill in the same way.",
        "[skills]",
        *(f"# {line}" for line in _pairs(dict.fromkeys(sorted(SKILLS), 5))),
        "",
        "# Glory that comes every Winter, for land or office.",
        "[standing_glory]",
        '# "The manor of Ebble" = 6',
        "",
        "# Repeat these lines for each relative. A tie is parent, spouse or child.",
        "# [[family]]",
        '# tie = "parent"',
        '# name = "Sir Emrys"',
        "# born = 455",
        "# died = 503",
        "# glory = 3100",
        "",
    ]
)
