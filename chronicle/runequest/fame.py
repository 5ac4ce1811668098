"""Fame: for famous tasks, and won or lost in duels."""

from chronicle.arithmetic import divide
from chronicle.engine.table import Events, Table, rule
from chronicle.refusal import Refusal
from chronicle.runequest.quester import Quester
from chronicle.runequest.spending import require_will, stake_of
from chronicle.runequest.tables import HERO_OVER
from chronicle.world.company import meant
from events import runequest
from events.runequest import Contestant, FameChanged, FameSource, FameStaked


@rule(runequest.AwardFame)
def award_fame(table: Table, action: runequest.AwardFame) -> Events:
    """It is divided among those who took part: each has the same rounded share."""
    questers = meant(table, action, action.questers, Quester.system)
    share = divide(abs(action.amount), len(questers))
    if not share:
        raise Refusal(f"Divided among {len(questers)}, {abs(action.amount)} Fame comes to nothing.", "Give more.")
    for who in questers:
        table.campaign.get(who, Quester)
        lost = action.amount < 0
        yield FameChanged(who, -share if lost else share, "loss" if lost else "task", action.reason)


def staked(table: Table, side: Contestant, casual: bool) -> FameStaked:
    """The Will from all that was used. Spent Will adds nothing to it."""
    quester = table.campaign.get(side.who, Quester)
    amount = stake_of(quester, *side.used)
    if side.stake is not None and side.stake < amount:
        table.unless_forced(f"What {quester.name} used puts {amount} Fame at stake, and a stake can only be raised.")
    if side.spent:
        require_will(table, quester, side.spent)
    spent = bool(side.spent) or any(stat in quester.at_risk for stat in side.used)
    hero = casual and quester.will > HERO_OVER
    return FameStaked(side.who, amount if side.stake is None else side.stake, side.used, spent, hero)


def criticals(table: Table, side: Contestant) -> int:
    at_risk = table.campaign.get(side.who, Quester).at_risk
    return side.criticals + sum(at_risk.get(stat, 0) for stat in side.used)


@rule(runequest.FightDuel)
def fight_duel(table: Table, action: runequest.FightDuel) -> Events:
    """It counts if the troupe says so, if Will was spent, or if either is a hero.

    The loser's stake passes to the winner. A winner who spent Will gives the loser a stake too, and loses nothing.
    """
    winner, loser = action.winner, action.loser
    if winner.who == loser.who:
        raise Refusal(f"{table.campaign.name_of(winner.who)} cannot be both winner and loser.", "Name two characters.")
    ours, theirs = staked(table, winner, action.casual), staked(table, loser, action.casual)
    counted = not action.casual or any(stake.spent or stake.hero for stake in (ours, theirs))
    changes: list[tuple[Contestant, int, FameSource]] = [
        (winner, theirs.amount, "duel"),
        (winner, criticals(table, winner), "criticals"),
        (loser, -theirs.amount, "duel"),
        (loser, ours.amount if ours.spent else 0, "will"),
        (loser, criticals(table, loser), "criticals"),
    ]
    yield runequest.DuelFought(winner.who, loser.who, counted, action.contest)
    if not counted:
        return
    for side, stake in (winner, ours), (loser, theirs):
        if side.spent:
            yield runequest.WillSpent(side.who, side.spent)
        yield stake
    for side, amount, source in changes:
        if amount:
            yield FameChanged(side.who, amount, source, action.contest, (loser if side is winner else winner).who)
