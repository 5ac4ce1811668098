from chronicle.engine.fold import Happening
from chronicle.names import capital
from chronicle.pendragon.fights.state import figures
from events.base import Event
from events.pendragon import fights
from projections.wording import Namer, change
from projections.wording.rolls import roll_text

OUTCOMES = {
    "decisive-victory": "a decisive victory",
    "victory": "a victory",
    "indecisive": "neither side's victory",
    "defeat": "a defeat",
    "decisive-defeat": "a decisive defeat",
}


def numbers_text(numbers: fights.FoeNumbers) -> str:
    return ", ".join(f"{label} {figure}" for label, figure in figures(numbers).items())


def terms_text(terms: fights.Terms) -> str:
    glory = {"to enter": terms.entry_glory, "a win": terms.win_glory, "for the champion": terms.prize_glory}
    awards = ", ".join(f"{amount:,} {what}" for what, amount in glory.items() if amount)
    parts = {
        f"Fought with {terms.skill}": terms.skill,
        "For love": terms.for_love,
        "To the fall": terms.to_the_fall,
        f"Glory: {awards}": awards,
        f"The prize: {terms.prize}": terms.prize,
    }
    return ". ".join(text for text, given in parts.items() if given)


def _damage(event: fights.KnightHit | fights.FoeHit) -> str:
    """As in " for 12, less 8 armor and 2 shield"."""
    if event.damage is None:
        return ""
    less = " and ".join(
        f"{points} {what}" for what, points in (("armor", event.armor), ("shield", event.shield)) if points
    )
    if not less:
        return f" for {event.damage}"
    return f" for {event.damage}, less {less}" + ("" if event.damage > event.armor + event.shield else ": no wound")


def tell(event: Event, happening: Happening, name: Namer) -> str:
    match event:
        case fights.FoeAdded():
            kind = "a single foe" if event.single else "a foe"
            return f"{capital(event.name)} is {kind}" + (f": {numbers_text(event.numbers)}" if event.numbers else "")
        case fights.FoeEdited():
            return f"{capital(name(event.thing))} now has {numbers_text(event.numbers)}"
        case fights.FoeRolledAgainst():
            return f"{capital(name(event.thing))} rolls against {roll_text(event.roll)}"
        case fights.Exchanged():
            other = name(event.thing or event.other)
            told = {
                "win": f"wins against {other}",
                "partial": f"loses to {other}, with a partial success",
                "loss": f"loses to {other}",
                "tie": f"ties with {other}: both hit",
                "neither": f"and {other} both fail: nobody hits",
            }[event.outcome]
            return told + (" (for love)" if event.for_love and event.outcome != "neither" else "")
        case fights.FoeHit():
            line = f"hits {name(event.thing)}{_damage(event)}"
            if event.lost and happening.before != happening.after:
                line += f". Its Hit Points{change(happening)}"
            return line
        case fights.KnightHit():
            return f"is hit by {name(event.thing or event.other)}{_damage(event)}"
        case fights.KnockedDown():
            return "is knocked down" + (", with no roll against so heavy a blow" if event.outright else "")
        case fights.Defeated():
            helped = f", with {', '.join(map(name, event.others))}" if event.others else ""
            return f"defeats {name(event.thing or event.other)}{helped}"
        case fights.Captured(by_foe=True):
            return f"is taken captive by {name(event.thing)}"
        case fights.Captured():
            return f"takes {name(event.captive)} captive"
        case fights.Released():
            return "is a captive no longer"
        case fights.BattleBegan():
            return f"Battle is joined: {event.title}" + (f". Its Glory is {event.glory:,}" if event.glory else "")
        case fights.RoundBegan():
            which = f"Round {happening.after}" if happening.after else "A new round"
            return f"{which} of {name(event.thing)}"
        case fights.BattleEnded():
            return f"{capital(name(event.thing))} ends in {OUTCOMES[event.outcome]}"
    return _of_tournament(event, name)


def _of_tournament(event: Event, name: Namer) -> str:
    match event:
        case fights.TournamentBegan():
            return ". ".join(filter(None, [f"A tournament begins: {event.title}", terms_text(event.terms)]))
        case fights.TournamentEntered():
            return f"{capital(name(event.entrant))} enters the lists"
        case fights.BracketDrawn():
            pairs = zip(event.places[::2], event.places[1::2], strict=True)
            bouts = (f"{name(one)} meets {name(other)}" if other else f"{name(one)} has a bye" for one, other in pairs)
            return f"The draw: {'; '.join(bouts)}"
        case fights.BoutDecided():
            return f"{capital(name(event.winner))} takes the bout from {name(event.loser)}"
        case fights.TournamentEnded(champion=0):
            return f"{capital(name(event.thing))} ends with no champion"
        case fights.TournamentEnded():
            prize = f". The prize: {event.prize}" if event.prize else ""
            return f"{capital(name(event.champion))} is the champion of {name(event.thing)}{prize}"
    return ""
