"""Foes, fights, a battle's tally and a tournament's bracket."""

from collections import Counter
from collections.abc import Iterator

from projections.render.layout import counted, table, wrap
from projections.views.fights import BattleView, BoutView, Fighter, Fights, FoeView, Named, TallyRow, TournamentView
from projections.wording.fights import OUTCOMES, numbers_text, terms_text


def foe_lines(foes: list[FoeView]) -> list[str]:
    rows = []
    for foe in foes:
        marks = [mark for mark, holds in (("single", foe.single), ("not yet met", not foe.met)) if holds]
        numbers = numbers_text(foe.numbers) if foe.numbers else ""
        rows.append((foe.name, f"{numbers} ({', '.join(marks)})" if marks else numbers))
    return table(("Foe", "Numbers"), rows) if rows else ["There are no foes. `chronicle foe add` enters one."]


def _hit_points(fighter: Fighter) -> str:
    return "" if fighter.hit_points is None else f"{fighter.hit_points}/{fighter.most_hit_points}"


def lines(fights: Fights) -> Iterator[str]:
    rows = []
    for pairing in fights.pairings:
        ours, theirs = pairing.knight, pairing.opponent
        states = "; ".join(f"{side.name} is {side.state}" for side in (ours, theirs) if side.state)
        rows.append((ours.name, _hit_points(ours), ours.skill, theirs.name, _hit_points(theirs), states))
    if rows:
        yield from table(("Knight", "Hit Points", "Skill", "Against", "Hit Points", ""), rows, numeric=(1, 4))
    else:
        yield "Nobody has fought in this scene."
    if fights.battle:
        yield from ["", *battle_lines(fights.battle)]
    if fights.tournament:
        yield from ["", *tournament_lines(fights.tournament)]


def _several(named: list[Named]) -> str:
    counts = Counter(each.name for each in named)
    return ", ".join(f"{name} ({count})" if count > 1 else name for name, count in counts.items())


def _deeds(row: TallyRow) -> str:
    parts = {
        f"defeated {_several(row.foes)}": row.foes,
        f"captured {_several(row.captives)}": row.captives,
        f"{counted(len(row.wounds), 'wound')} ({', '.join(map(str, row.wounds))})": row.wounds,
        row.state: row.state,
    }
    return "; ".join(text for text, given in parts.items() if given) or "no foe and no wound"


def tally_lines(battle: BattleView) -> list[str]:
    if not battle.tally:
        return ["Nobody has fought in it."]
    rows = [
        (row.knight.name, f"{row.foe_glory:,}", f"{row.battle_glory:,}" if battle.outcome else "", _deeds(row))
        for row in battle.tally
    ]
    if any(row.battle_glory for row in battle.tally):
        return table(("Knight", "Glory: foes", "battle", "Tally"), rows, numeric=(1, 2))
    return table(("Knight", "Glory: foes", "Tally"), [(*row[:2], row[3]) for row in rows], numeric=(1,))


def battle_lines(battle: BattleView) -> Iterator[str]:
    if battle.outcome:
        yield from wrap(f"{battle.title}: {OUTCOMES[battle.outcome]}, in {counted(battle.round, 'round')}")
    else:
        yield from wrap(f"{battle.title}: round {battle.round or 1}")
    yield from tally_lines(battle)
    if battle.glory and not battle.outcome:
        each = ", ".join(f"{outcome} {glory:,}" for outcome, glory in battle.glory_by_outcome.items())
        yield from wrap(f"Glory to come, for each who lives: {each}")


def bout_text(bout: BoutView) -> str:
    first, second = (side.name if side else "(to be decided)" for side in (bout.first, bout.second))
    if bout.bye:
        return f"{first} has a bye"
    if bout.winner:
        return f"{bout.winner.name} beat {second if bout.winner == bout.first else first}"
    return f"{first} against {second}"


def tournament_lines(tournament: TournamentView) -> Iterator[str]:
    yield from wrap(". ".join(filter(None, [tournament.title, terms_text(tournament.terms)])), "  ", "")
    if not tournament.rounds:
        yield from wrap(f"Entered: {', '.join(each.name for each in tournament.entrants) or 'nobody'}", "  ", "")
    for each in tournament.rounds:
        yield each.title
        for bout in each.bouts:
            yield from wrap(bout_text(bout), "    ", "  ")
    if tournament.ended:
        yield from wrap(f"Champion: {tournament.champion.name if tournament.champion else 'none'}")
