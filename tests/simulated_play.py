"""What happens in a simulated year's play. A move yields the commands for one knight, as lists of words."""

from chronicle import calendar
from chronicle.pendragon.renown.deeds import DEEDS, OFFENCES
from chronicle.pendragon.statistics.state import head, is_obsession, target
from chronicle.pendragon.tables import CHARACTERISTICS, OPPOSITE
from tests import simulated_words as words

TRAITS = list(OPPOSITE)
ARMS = ["Sword", "Sword", "Sword", "Charge", "Spear", "Battle"]
PETTY = [key for key, offence in OFFENCES.items() if (offence.cost or 0) <= 3]
GRIEVOUS = [key for key in OFFENCES if key not in PETTY]
HOUSE_RULES = {
    "court-limit": (35, 40, 50),
    "famous-glory": (10, 15, 20),
    "chivalrous-total": (80, 96),
    "aging-from": (35, 40),
    "family-deaths": (0, 1, 1),
    "outcast-below": (4, 5, 6),
    "inspired-bonus": (5, 10),
}

ROUTINE = {}  # by their share of the entries
TURNS = {}  # by how often they come to a knight in a year, however long the year is


def routine(share):
    return lambda move: ROUTINE.setdefault(move, share) and move


def turn(yearly):
    return lambda move: TURNS.setdefault(move, yearly) and move


def days_left(game):
    return (calendar.last_hour(game.state.year) - game.state.clock) // calendar.DAY


def some(game, knight):
    """One knight, a few, or all."""
    if game.chance(0.8):
        return knight.name
    return "all" if game.chance(0.5) else ",".join([knight.name, game.pick(game.party() or [knight]).name])


def modifier(game):
    return game.maybe(0.15, "--mod", game.pick(["-10", "-5", "-5", "-2", "3", "5", "5", "10"]))


def noted(game, often=0.08):
    return [*game.maybe(often, "--note", game.write(words.NOTES)), *game.maybe(0.02, "--gm-note", game.gm_note())]


def renown(game):
    """A year brings about as much Glory, however many entries it is told in."""
    amount = game.pick([10, 10, 15, 20, 25, 25, 30, 50, 50, 75, 100, 100, 150, 250])
    return str(max(1, round(amount * min(2, 50 * game.knights / game.entries_per_year))))


@routine(7)
def scene(game, knight):
    place = game.pick(words.PLACES)
    title = game.write(words.SCENES, place=place)
    where = ["--place", place if place in title else game.pick(words.PLACES + words.WILDS)]
    when = game.maybe(0.1, "--same-day") or game.maybe(0.2 * (days_left(game) > 60), "--later", "3 weeks")
    yield ["scene", title, *game.maybe(0.75, *where), *when, *noted(game)]


@routine(0.7)
@turn(0.03)
def time(game, knight):
    if days_left(game) > 62:
        yield ["pass", game.pick("12"), game.pick(["hours", "days", "days", "weeks", "months"])]


@routine(28)
def skill(game, knight):
    stat = game.pick(CHARACTERISTICS) if game.chance(0.08) else game.pick(ARMS + list(knight.stats.skills))
    extra = game.maybe(0.1 * (stat in knight.stats.skills), "--check") or game.maybe(0.04, "--against", "10")
    yield ["roll", some(game, knight), stat, *modifier(game), *extra, *noted(game, 0.02)]


@routine(16)
def trait(game, knight):
    manner = game.maybe(0.3, game.pick(["--test", "--hint", "--check"]))
    toward = game.maybe(0.15, "--toward", game.pick([*map(target, knight.stats.directed), "Wolves"]))
    yield ["roll", some(game, knight), game.pick([*TRAITS, "Valorous"]), *modifier(game), *manner, *toward]


@routine(2)
def conduct(game, knight):
    yield ["roll", knight.name, game.pick(list(knight.stats.passions)), *game.maybe(0.3, "--check")]


@routine(8)
def fight(game, knight):
    foe = game.pick(words.FOES)
    yield ["oppose", knight.name, game.pick(ARMS), foe, str(game.random.randint(8, 21)), *modifier(game)]
    if game.chance(0.25):
        points = game.random.randint(1, 15)
        major = points >= knight.value("CON") and game.chance(min(0.5, 30 / game.entries_per_year))
        yield ["wound", knight.name, str(points), "--by", foe, *["--lose", game.pick(CHARACTERISTICS)] * major]
        yield ["heal", knight.name, *game.maybe(0.2, str(points))]
    elif game.chance(0.4):
        yield ["glory", knight.name, renown(game), game.write(words.DEEDS, foe=foe)]


@routine(3)
def contest(game, knight):
    other = game.pick(game.party() or [knight])
    if game.chance(0.2):
        kind = game.pick(["trait", "passion"])
        yield ["oppose", knight.name, game.pick(TRAITS), game.pick(words.FOES), "13", "--as", kind]
    elif other.id != knight.id and game.chance(0.3):
        yield ["oppose", knight.name, "Charge", other.name, "Charge", *game.maybe(0.2, "--other-mod", "5")]
    else:
        mine, theirs = (game.pick(TRAITS + 2 * list(one.stats.passions)) for one in (knight, other))
        yield ["oppose", knight.name, mine, other.name, theirs]


@routine(5)
def check(game, knight):
    yield ["check", some(game, knight), game.pick([*ARMS, *TRAITS, "Honor", "Courtesy", "Hunting", "Awareness"])]


@routine(8)
def glory(game, knight):
    knights = some(game, knight)
    split = game.maybe(0.4 * (knights != knight.name), "--split")
    yield ["glory", knights, renown(game), game.write(words.DEEDS), *split, *noted(game)]


@routine(4)
def note(game, knight):
    yield ["note", game.write(words.NOTES), *game.maybe(0.75, "--about", some(game, knight))]


@routine(3)
def invoke(game, knight):
    held = [p for p in knight.stats.passions if head(p) not in ("Chivalry", "Devotion") or knight.ideals]
    passion = max(game.pick(held), game.pick(held), key=knight.value)
    absent = game.maybe(0.4 * (head(passion) == "Adoration"), "--absent")
    yield ["invoke", knight.name, passion, game.pick(ARMS), *absent, *game.maybe(0.3, "--in-action")]
    if game.chance(0.06):
        yield ["crisis", knight.name, passion, "--failed-task"]
    yield from tend(game, knight)


@routine(1.5)
def tend(game, knight):
    for sufferer in game.players():
        for kind, suffering in list(sufferer.afflictions.items()):
            cure = ["cure", sufferer.name, kind]
            if suffering.cared_from is not None:
                yield from game.maybe(0.1, [*cure, "--stop-care"])
            elif game.chance(0.15):
                yield [*cure, *game.maybe(0.5 * (kind == "Melancholy"), "--how", "attack")]
            elif game.chance(0.5):
                friend = sufferer.id != knight.id and kind != "Madness" and game.chance(0.6)
                healer, stat = (knight.name, "Loyalty (Companions)") if friend else (game.pick(words.HEALERS), "14")
                yield [*cure, "--by", healer, "--with", stat, *["--against", "10"] * (kind == "Misery")]


@turn(0.3)
def great_deed(game, knight):
    yield from scene(game, knight)
    yield from invoke(game, knight)
    amount = game.pick(["200", "250", "300", "500", "1000"])
    yield ["glory", some(game, knight), amount, game.write(words.DEEDS), *noted(game, 0.4)]


@turn(0.35)
def honorable(game, knight):
    yield ["honorable", knight.name, game.pick(list(DEEDS)), *modifier(game), *noted(game, 0.3)]


@turn(0.14)
def offend(game, knight):
    offence = game.pick(GRIEVOUS if game.chance(0.06) else PETTY)
    cost = ["--cost", game.pick("123")] * (OFFENCES[offence].cost is None)
    yield ["offend", knight.name, offence, *cost, *noted(game, 0.4)]


@turn(0.015)
def crime(game, knight):
    yield ["offend", knight.name, game.pick(["break-in", "treason", "magic"]), "--cost", "5", *noted(game, 0.4)]


@turn(0.08)
def dishonor(game, knight):
    yield ["dishonor", knight.name, game.pick("1112235"), game.write(words.SHAMES), *noted(game)]


@turn(0.5)
def amends(game, knight):
    if knight.sentences:
        yield ["knight", "pardon", knight.name, f"Forgiven by {game.pick(words.LORDS)}"]
    if knight.honor < 8:
        yield ["check", knight.name, "Honor", *noted(game, 0.3)]
    for ideal in sorted(knight.forfeited):
        yield ["ideal", knight.name, ideal, "--allow"]


@turn(0.1)
def secret(game, knight):
    deed = game.pick([glory, note, dishonor, offend, honorable])
    yield [*next(deed(game, knight)), "--secret"]


@turn(0.07)
def reveal(game, knight):
    if game.state.secrets:
        yield ["reveal", game.pick(list(game.state.secrets)), *noted(game, 0.4)]


@turn(0.1)
def passion(game, knight):
    beloved = game.pick(words.GIVEN[game.pick(["she", "he"])])
    name = game.pick(
        [
            *(f"Hate ({game.pick(words.PEOPLES + words.FOES[:3])})" for _ in range(2)),
            f"Adoration ({beloved})",
            f"Loyalty ({game.pick(words.LORDS)})",
            f"Fealty ({game.pick(words.LORDS)})",
            "Concern (Commoners)",
        ]
    )
    yield ["passion", knight.name, name, *game.maybe(0.5, str(game.random.randint(8, 17))), *noted(game, 0.3)]


@turn(0.35)
def courtship(game, knight):
    for adoration in knight.stats.passions_of("Adoration")[:1]:
        yield [game.pick(["consummate", "rebuff"]), knight.name, adoration, *noted(game, 0.3)]


@turn(0.06)
def crisis(game, knight):
    yield [
        "crisis",
        knight.name,
        game.pick(list(knight.stats.passions)),
        *game.maybe(0.4, "--own-fault"),
        *noted(game, 0.4),
    ]
    yield from tend(game, knight)


@turn(0.07)
def afflict(game, knight):
    kind = game.pick(["madness", "melancholy", "misery"])
    span = ["--for", game.pick(["3 weeks", "5 months", "2 years", "4 years"])] * (kind == "madness")
    yield [
        "afflict",
        knight.name,
        kind,
        *(span or game.maybe(0.5, "--passion", game.pick(list(knight.stats.passions)))),
    ]
    if span and game.chance(0.6):
        yield ["cure", knight.name, kind, "--by", game.pick(words.HEALERS), "--with", "19"]
        yield from game.maybe(0.5, ["cure", knight.name, kind, "--stop-care"])
    yield from tend(game, knight)


@turn(0.05)
def directed(game, knight):
    side = game.pick(["Suspicious", "Vengeful", "Trusting", "Merciful", "Cruel"])
    yield ["directed", knight.name, side, game.pick(words.PEOPLES + words.LORDS), *game.maybe(0.5, game.pick("2345"))]


@turn(0.03)
def obsession(game, knight):
    kind, objects = game.pick([("fear", words.DREADS), ("avarice", words.TREASURES), ("jealousy", words.LORDS)])
    yield ["obsession", knight.name, kind, game.pick(objects), *game.maybe(0.4, game.pick("468"))]


@turn(0.6)
def redeem(game, knight):
    for stat in list(filter(is_obsession, knight.stats.directed))[:1]:
        yield ["redeem", knight.name, stat, *noted(game, 0.2)]


@turn(0.2)
def ideal(game, knight):
    for held in list(knight.ideals):
        yield ["ward", knight.name, game.pick(["magic", "miracle"]), *game.maybe(0.3, "--ideal", held)]
        yield from game.maybe(0.6, ["ideal", knight.name, held, "--forfeit", game.write(words.SHAMES)])


@turn(0.08)
def ruling(game, knight):
    stat = game.pick([*TRAITS, *knight.stats.passions, *knight.stats.directed, "Sword", "Swimming", "APP"])
    yield ["set", knight.name, stat, str(max(0, knight.value(stat) + game.pick([-3, -1, 1, 2, 4]))), *noted(game, 0.3)]


@turn(0.04)
def land(game, knight):
    if knight.standing_glory and game.chance(0.4):
        yield ["standing", knight.name, "0", game.pick(list(knight.standing_glory))]
    else:
        yield ["standing", knight.name, game.pick(["6", "10", "25"]), f"The manor of {game.pick(words.PLACES)}"]


@turn(0.03)
def title(game, knight):
    station = game.maybe(0.4, "--station", game.pick(["banneret", "baron"]))
    yield ["knight", "title", knight.name, game.pick(words.OFFICES), *station, *game.maybe(0.7, "--glory", "250")]


@turn(0.02)
def byname(game, knight):
    yield ["knight", "rename", knight.name, " ".join([*knight.name.split()[:2], game.pick(words.BYNAMES)])]


@turn(0.02)
def conversion(game, knight):
    yield ["knight", "edit", knight.name, "--religion", game.pick(words.FAITHS), *noted(game, 0.5)]


@turn(0.03)
def squire(game, knight):
    pronouns = game.pronouns()
    yield ["knight", "squire", knight.name, game.new_name(pronouns), "--pronouns", pronouns]


@turn(0.004)
def death(game, knight):
    yield ["knight", "die", knight.name, game.write(words.DEATHS), *noted(game, 0.3)]


@turn(0.02)
def house_rule(game, knight):
    name = game.pick(list(HOUSE_RULES))
    yield ["house-rule", name, str(game.pick(HOUSE_RULES[name]))]
