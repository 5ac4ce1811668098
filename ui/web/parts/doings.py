"""What the Gamemaster can do from the page of a person, place, thing or thread."""

from chronicle.engine.state import Campaign, Character, handle_among
from chronicle.world.state import Thread
from ui.web.parts.templating import address


def doings(campaign: Campaign, which: int) -> dict[str, str]:
    """The words of each button, and the form that it opens."""
    one = campaign.named(which)
    name = handle_among(one, [*campaign.people.values(), *campaign.story_things()])
    found = {"Note": address("/record/note", about=name)}
    if isinstance(one, Thread) and one.closed is None:
        title = handle_among(one, campaign.every(Thread))
        if one.debtor:
            found["Repay"] = address("/record/repay", title=title)
        found["Close it"] = address("/record/thread/close", title=title)
        found["Change the year"] = address("/record/thread/due", title=title)
    elif not isinstance(one, Thread) and not (isinstance(one, Character) and not one.npc):
        found["Describe"] = address("/record/describe", name=name)
    if which in campaign.hidden:
        found["Introduce"] = address("/record/introduce", name=name)
    elif one.may_be_hidden():
        found["Hide"] = address("/record/hide", name=name)
    return found
