"""The simulated knights' lives: joining, marrying, wintering, dying, and leaving an heir."""

from chronicle.pendragon.estate.owned import owned
from chronicle.pendragon.person import Person
from chronicle.pendragon.tables import CHARACTERISTICS, CHIVALROUS_TRAITS, PAIRS, VIRTUES
from chronicle.pendragon.winter.steps import steps_due
from tests import simulated_words as words
from tests.simulated_play import ARMS, TRAITS, noted


def _statistics(game, faith):
    between = game.random.randint
    values = {stat: between(9, 16) for stat in CHARACTERISTICS}
    values |= {trait: between(4, 16) for trait in game.random.sample(list(PAIRS)[:-1], 6)}
    values |= {"Sword": between(10, 15), "Charge": between(8, 14), "Loyalty (Companions)": between(8, 14)}
    if game.chance(0.5):
        values[f"Hate ({game.pick(words.PEOPLES)})"] = between(8, 17)
    if game.chance(0.25):
        values |= {trait: between(14, 17) for trait in CHIVALROUS_TRAITS} | {"Chivalry": 15}
    elif faith in VIRTUES and game.chance(0.25):
        values = {stat: value for stat, value in values.items() if stat not in PAIRS}
        values |= {trait: between(15, 18) for trait in VIRTUES[faith]} | {"Devotion (Deity)": 16, "Religion": 10}
    return [word for stat, value in values.items() for word in ("--set", f"{stat}={value}")]


def _found_a_house(game):
    pronouns, faith, year = game.pronouns(), game.pick(words.FAITHS), game.state.year
    name, born = f"{words.TITLE[pronouns]} {game.new_name(pronouns)}", year - game.random.randint(19, 30)
    sheet = ["--born", str(born), "--religion", faith, "--glory", game.pick(["0", "1000", "1250", "1800"])]
    yield ["knight", "add", name, *sheet, *_statistics(game, faith)]
    if game.chance(0.7):
        yield ["knight", "kin", name, "parent", f"Sir {game.new_name('he')}", "--born", str(born - 25)]
    if game.chance(0.7):
        yield ["glory", name, "200", game.write(words.DEEDS), "--year", str(year - 2)]


def _succeed(game, parent):
    """The eldest child who is old enough, if there is one."""
    children = (game.state.people[who] for who in parent.kin.children)
    for child in children:
        if not (child.dead or child.stats.traits) and child.age(game.state.year) >= 14:
            name = game.new_name(child.pronouns) if child.unnamed else child.name
            yield ["knight", "heir", parent.name, name, "--child", child.name, *_statistics(game, parent.religion)]
            return


def households(game):
    """What each spring brings. Every place at the table is filled, by an heir where there is one."""
    year = game.state.year
    for knight in game.players():
        age = knight.age(year)
        if game.chance(0.004 + 0.006 * max(age - 42, 0)):
            if game.chance(0.6):
                yield ["knight", "die", knight.name, game.write(words.DEATHS), *noted(game, 0.3)]
            else:
                yield ["knight", "retire", knight.name, game.write(words.RETIREMENTS), *game.maybe(0.3, "--hermitage")]
        elif knight.station == "squire" and age >= 18:
            yield ["knight", "dub", knight.name, "--by", game.pick(words.LORDS), "--lord-glory", "6000"]
        elif 18 < age < 40 and all(game.state.people[who].dead for who in knight.kin.spouses) and game.chance(0.3):
            pronouns = {"he": "she", "she": "he"}.get(knight.pronouns, "she") if game.chance(0.9) else game.pronouns()
            spouse = f"{'Lady' if pronouns == 'she' else words.TITLE[pronouns]} {game.new_name(pronouns)}"
            yield ["knight", "marry", knight.name, spouse, "--glory", game.pick(["0", "400", "1200"]), *noted(game)]
    for elder in game.state.everyone(Person):
        if not (elder.dead or elder.in_play) and (elder.age(year) or 0) >= 66 + elder.id // 10 % 15:
            yield ["knight", "die", elder.name, "Died in bed"]
    gone = [k for k in game.state.everyone(Person) if k.stats.traits and not k.npc and not k.in_play]
    for parent in reversed(gone[-2 * game.knights :]):
        if len(game.players()) < game.knights and not any(
            game.state.people[who].stats.traits for who in parent.kin.children
        ):
            yield from _succeed(game, parent)
    for _ in range(game.knights - len(game.players())):
        yield from _found_a_house(game)
    if game.chance(0.05):
        yield ["knight", "add", f"Sir {game.new_name('he')}", "--npc", "--glory", "5000", "--set", "Sword=19"]


def training(game, knight):
    low = [skill for skill, value in knight.stats.skills.items() if value <= 12]
    choices = [
        [game.pick([trait for trait in TRAITS if 10 <= knight.value(trait) < 19] or TRAITS)],
        [game.pick(list(knight.stats.passions)), *game.maybe(0.2, "--down")],
        *[[f"{skill}=3" for skill in game.random.sample(low, 2)] if len(low) > 1 else ["--skip"]] * 2,
        *([skill] for skill in ARMS[2:] if 15 <= knight.value(skill) < 20),
        *([stat, "--down"] for stat in knight.stats.directed),
        *game.maybe(knight.age(game.state.year) < 34, [game.pick(CHARACTERISTICS[1:])]),
    ]
    return ["winter", "train", knight.name, *game.pick(choices)]


def winter_steps(game, who):
    """Some steps are asked for, and the rest are left to `winter close`."""

    def knight():
        return game.state.people[who]

    def due(step):
        return step in steps_due(game.state, knight())

    name = knight().name
    if not knight().winter.steps and game.chance(0.8 if knight().mad else 0.1):
        yield ["winter", "solo", name, game.write(words.SOLOS)]
    if due("circumstances") and game.chance(0.3):
        manors = owned(game.state, knight(), "manor")
        harvests = [word for manor in manors[:1] for word in ("--harvest", f"{manor.name}={game.pick([0, 4, 15])}")]
        yield ["winter", "circumstances", name, *harvests, *game.maybe(0.5, "--alone")]
    if due("experience") and game.chance(0.5):
        yield ["winter", "experience", name]
    if due("training") and game.chance(0.1):
        yield ["winter", "circumstances", name, game.write(words.CIRCUMSTANCES), *game.maybe(0.15, "--impoverished")]
    if due("aging") and game.chance(0.5):
        yield ["winter", "aging", name]
    if due("stable") and game.chance(0.5):
        yield ["winter", "stable", name]
    if due("training"):
        yield training(game, knight())
    if due("training"):
        return
    if due("glory") and game.chance(0.2):
        yield ["winter", "glory", name]
    for _ in range(knight().prestige_due if knight().in_play and game.chance(0.8) else 0):
        stat = game.pick([*ARMS, "CON", "Valorous", "Honor", *knight().stats.passions, "heir"])
        yield ["winter", "prestige", name, stat]
    if due("family") and game.chance(0.8):
        # A child's sex is not known until the roll, so the name is one that suits any.
        named = game.maybe(0.6, "--name", game.new_name("they"))
        yield ["winter", "family", name, *(["--skip"] if len(knight().kin.children) >= 4 else named)]
