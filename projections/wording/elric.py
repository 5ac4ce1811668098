from chronicle.elric.adventurer import GROWS_UNDER, HIGHEST, INSTINCT, RULING
from chronicle.engine.fold import Happening
from events import elric
from events.base import Event, Span
from projections.wording import Namer, change
from projections.wording.newcomers import joining, ratings


def odds(sides: elric.Resistance) -> str:
    return f"{min(max(sides.chance, 0), 100)}%"


def tell(event: Event, happening: Happening, name: Namer) -> str:
    match event:
        case elric.AdventurerJoined():
            return joining(event.sheet, "an Elric adventurer")
        case elric.PersonalitySet(personality=given):
            values = ({"POW": given.pow} if given.pow else {}) | given.traits
            return ratings(values | {f"Allegiance to {f}": n for f, n in given.allegiances.items()}, event, happening)
        case elric.TraitAcquired():
            return f"gains a Trait: {event.trait} {event.score}"
        case elric.ResistanceRolled(value=sides):
            why = {"tested": "", "surprised": "is taken by surprise, and ", "contrary": "would defy a Trait, and "}
            outcome = "stays in control" if event.held else f"{event.trait} has its way"
            return (
                f"{why[event.occasion]}sets POW {sides.active} against {event.trait} "
                f"{sides.passive - INSTINCT}+{INSTINCT} ({odds(sides)}): {event.die}, {outcome}"
            )
        case elric.TraitDefied():
            return f"acts against {event.trait}: below {RULING}, that needs no roll"
        case elric.TraitConflictRolled(value=sides):
            return (
                f"is torn between {event.trait} {sides.active} and {event.rival} {sides.passive} "
                f"({odds(sides)}): {event.die}, {event.winner} wins"
            )
        case elric.TraitInspired():
            return f"Inspired by {event.trait}: {event.skill} +{event.bonus}% until the scene ends"
        case elric.TraitChecked():
            checked = "checked to fall" if event.down else "checked"
            return f"{event.trait} was {checked} already" if happening.before else f"{event.trait} {checked}"
        case elric.TraitPractised():
            rest = f": {happening.after} more before a roll" if happening.after else ""
            return f"practises {'against ' if event.down else ''}{event.trait} for {Span(event.weeks, 'weeks')}{rest}"
        case elric.TraitGrowthRolled():
            unmoved = "no change" if event.die >= GROWS_UNDER else f"but it stops at {HIGHEST}"
            outcome = "success" if event.moved else unmoved
            return f"rolls for {event.trait} to {'fall' if event.down else 'rise'} (1 to 9): {event.die}, {outcome}"
        case elric.TraitShifted():
            line = f"{event.trait} {event.amount:+}{change(happening)}"
            if happening.before is None or happening.after is None:
                return line
            if happening.before < RULING <= happening.after:
                return f"{line}. Any act against it now needs a roll"
            return f"{line}. It no longer rules" if happening.after < RULING <= happening.before else line
        case elric.TraitVanished():
            return f"{event.trait} is gone"
        case elric.AllegianceRose():
            return f"Allegiance to {event.force} +{event.points}{change(happening)}"
    return ""
