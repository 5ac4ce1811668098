"""The status line: the date, the scene, and who is inspired or afflicted."""

from chronicle import calendar
from chronicle.engine.state import Campaign, Character
from chronicle.pendragon.person import Person
from events.base import Span
from projections.views.sheet import values_of

LONGEST_COUNTED = 60  # days


def status(campaign: Campaign) -> list[str]:
    """Its parts, in order."""
    date = calendar.date_text(campaign.clock) if campaign.counts_days else str(campaign.year)
    parts = [f"Winter of {campaign.year}" if campaign.winter else date]
    if scene := campaign.scene:
        says_place = scene.place.casefold() in scene.title.casefold()
        parts.append(scene.title if says_place else f"{scene.title}, {scene.place}")
    for who in sorted(campaign.watched):
        if states := _states(campaign, character := campaign.people[who]):
            parts.append(f"{character.name}: {', '.join(states)}")
    return parts


def _states(campaign: Campaign, character: Character) -> list[str]:
    inspired = values_of(campaign, character).get("Inspired")
    states = [f"inspired, {inspired}"] if inspired else []
    if not isinstance(character, Person):
        return states
    if character.dead:
        return []
    for kind, suffering in sorted(character.afflictions.items()):
        days = calendar.days_until(campaign.clock, suffering.ends)
        states.append(f"{kind} ({Span(days, 'days')})" if days <= LONGEST_COUNTED else kind)
    return states + [f"{looming.kind} after the scene" for looming in character.looming]
