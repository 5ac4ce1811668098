"""Foes, fights with them, defeats and captives."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from chronicle.arithmetic import divide
from chronicle.engine.state import Campaign
from chronicle.engine.table import Events, Table, decide, rule
from chronicle.names import words
from chronicle.pendragon.derived import captor_of, is_unconscious
from chronicle.pendragon.fights.exchange import exchange, numbers_of, opponent_of, require_fit, thing_or_other
from chronicle.pendragon.fights.standing import combats_with, is_beaten, is_shared, next_attack, was_defeated
from chronicle.pendragon.fights.state import Foe
from chronicle.pendragon.person import Person
from chronicle.pendragon.renown.glory import require_one_deed
from chronicle.pendragon.rolls.rating import in_the_world, living
from chronicle.refusal import Command, Nonsense, Option, Refusal
from chronicle.world.company import meant
from events.pendragon import fights
from events.pendragon.glory import GloryAwarded
from events.world import Debt, OpenThread


@rule(fights.AddFoe)
def add_foe(table: Table, action: fights.AddFoe) -> Events:
    campaign = table.campaign
    campaign.require_name(action.name)
    for foe in campaign.every(Foe):
        if words(foe.name) == words(action.name):
            raise Nonsense(f"There is a foe called {foe.name} already.", Command("foe edit"), " changes its numbers.")
    for person in campaign.everyone(Person):
        if words(person.name) == words(action.name) and person.stats.characteristics and not person.dead:
            raise Refusal(f"{person.name} has a sheet, and can be fought as they are.", "Give a foe another name.")
    require_one_deed(table, action.numbers.glory)
    yield fights.FoeAdded(table.new_id(), action.name, action.single, action.numbers)


@rule(fights.EditFoe)
def edit_foe(table: Table, action: fights.EditFoe) -> Events:
    require_one_deed(table, action.numbers.glory)
    yield fights.FoeEdited(table.campaign.thing(action.foe, Foe).id, action.numbers)


def attacks_of(table: Table, action: fights.Fight) -> list[fights.Attack]:
    campaign = table.campaign
    attacks = list(_of_the_company(table, action) if action.everyone else action.attacks)
    if not attacks:
        raise Refusal("None of the company is fit to fight.", "Name a knight, with ", Option("force"), ".")
    for attack in attacks:
        require_fit(table, campaign.get(attack.who, Person), attack.opponent)
        require_fit(table, opponent_of(campaign, attack.opponent), attack.who)
    return attacks


def _of_the_company(table: Table, action: fights.Fight) -> Iterator[fights.Attack]:
    """`all` leaves out the opponent and the unconscious. After a correction, it may take in others than were named."""
    named, usual = {attack.who: attack for attack in action.attacks}, action.attacks[0]
    for who in meant(table, action, ()):
        knight = table.campaign.get(who, Person)
        if action.going_on:
            if attack := next_attack(table.campaign, knight):
                yield named[who] if who in named and named[who].opponent == attack.opponent else attack
        elif who != usual.opponent and not is_unconscious(knight):
            yield named.get(who) or replace(usual, who=who, damage=None, other_damage=None)


@rule(fights.Fight)
def fight(table: Table, action: fights.Fight) -> Events:
    """The knights strike at the same time, so one whom they all face falls only when each has had their exchange."""
    campaign, attacks = table.campaign, {attack.who: attack for attack in attacks_of(table, action)}
    victors: dict[int, Person] = {}  # over each opponent who is the same for all
    for who in table.dice.in_turn(list(attacks), action.everyone):
        knight, opponent = campaign.get(who, Person), opponent_of(campaign, attacks[who].opponent)
        knight_was_up, opponent_was_up = not is_unconscious(knight), not _is_out(campaign, opponent, who)
        yield from exchange(table, action, attacks[who])
        if isinstance(opponent, Person) and knight_was_up and is_unconscious(knight):
            yield fights.Defeated(opponent.id, other=who)
        if is_beaten(campaign, opponent, who):
            if not is_shared(campaign, opponent.id):
                yield from overcome(table, knight, opponent)
            elif opponent_was_up:
                victors.setdefault(opponent.id, knight)
    for beaten, victor in victors.items():
        yield from overcome(table, victor, opponent_of(campaign, beaten))


def _is_out(campaign: Campaign, opponent: Person | Foe, who: int) -> bool:
    """Nobody is defeated twice over, though the Gamemaster may force the fight to go on."""
    if isinstance(opponent, Person):
        return is_unconscious(opponent)
    return was_defeated(campaign, opponent.id, who)


def overcome(table: Table, victor: Person, opponent: Person | Foe, glory: int | None = None) -> Events:
    """The Glory of one whom several fought is split among them all."""
    others = tuple(who for who in combats_with(table.campaign, opponent.id, victor.id) if who != victor.id)
    if glory is None:
        glory = numbers_of(opponent).glory if isinstance(opponent, Foe) else 0
    share = divide(glory, len(others) + 1)
    yield fights.Defeated(victor.id, *thing_or_other(opponent), others, share)
    yield from award(table, (victor.id, *others), share, f"Defeated {opponent.name}")


def may_gain_glory(table: Table, who: int) -> bool:
    knight = table.campaign.people.get(who)
    return isinstance(knight, Person) and knight.noble and not knight.dead


def award(table: Table, knights: Sequence[int], glory: int, reason: str) -> Events:
    for who in knights:
        if glory and may_gain_glory(table, who):
            yield GloryAwarded(who, glory, reason)


@rule(fights.Defeat)
def defeat(table: Table, action: fights.Defeat) -> Events:
    """One who has fallen already can still be taken, for no more Glory."""
    campaign = table.campaign
    knight, opponent = in_the_world(table, action.who), opponent_of(campaign, action.opponent)
    if knight is opponent:
        raise Refusal(f"{knight.name} cannot be on both sides.", "Name another opponent.")
    if isinstance(opponent, Person):
        living(table, opponent.id)
    require_one_deed(table, action.glory or 0)
    fallen = was_defeated(campaign, opponent.id, knight.id)
    if fallen and not action.captured:
        table.unless_forced(f"{opponent.name} has been defeated in this scene.")
    if not fallen or table.forced:
        yield from overcome(table, knight, opponent, action.glory)
    elif action.glory:
        yield from award(table, [knight.id], action.glory, f"Captured {opponent.name}")
    if action.captured:
        yield from decide(table, fights.Capture(knight.id, opponent.id, action.ransom))


@rule(fights.Capture)
def capture(table: Table, action: fights.Capture) -> Events:
    captor, captive = (opponent_of(table.campaign, each) for each in (action.captor, action.captive))
    if captor is captive:
        raise Refusal(f"{captor.name} cannot be on both sides.", "Name another captive.")
    for side in captor, captive:
        if isinstance(side, Person):
            living(table, side.id)
    if isinstance(captor, Person):
        yield fights.Captured(captor.id, *thing_or_other(captive))
    elif isinstance(captive, Person):
        yield fights.Captured(captive.id, captor.id, by_foe=True)
    else:
        raise Refusal("Both of those are foes.", "Name a knight, or use ", Command("note"), ".")
    if action.ransom:
        ransom = Debt(captive.id, captor.id, action.ransom)
        yield from decide(table, OpenThread(f"The ransom of {captive.name}", debt=ransom))


@rule(fights.Release)
def release(table: Table, action: fights.Release) -> Events:
    """Any ransom is still owed."""
    knight = table.campaign.get(action.who, Person)
    if not captor_of(table.campaign, knight):
        raise Refusal(f"{knight.name} is nobody's captive.", Command("capture"), " records one who is taken.")
    yield fights.Released(knight.id)
