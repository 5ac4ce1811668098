"""An entry as the form that would have made it, so that an amendment starts from what was recorded."""

from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from chronicle.engine.state import Campaign
from commands import catalogue
from events.entry import Entry, ForEach

# For a kind of action: its command, and those parameters whose names are not the action's own. The first argument is
# whoever it concerns. An entry of another kind is amended with a form that starts empty.
COMMANDS: dict[str, tuple[str, dict[str, str]]] = {
    "AwardGlory": ("glory", {}),
    "SetStandingGlory": ("standing", {}),
    "Dishonor": ("dishonor", {}),
    "Offend": ("offend", {}),
    "ActHonorably": ("honorable", {}),
    "Note": ("note", {}),
    "BeginScene": ("scene", {}),
    "PassTime": ("pass", {}),
    "MakeRoll": ("roll", {}),
    "Oppose": ("oppose", {}),
    "MarkCheck": ("check", {"stats": "stat"}),
    "SetStat": ("set", {}),
    "GainPassion": ("passion", {"name": "passion"}),
    "GainDirectedTrait": ("directed", {}),
    "GainObsession": ("obsession", {}),
    "Invoke": ("invoke", {"name": "passion"}),
    "FaceCrisis": ("crisis", {"name": "passion"}),
    "Afflict": ("afflict", {}),
    "Wound": ("wound", {}),
    "Heal": ("heal", {}),
    "Rename": ("knight rename", {"new_name": "name"}),
    "GrantTitle": ("knight title", {"granted": "title", "new_name": "name"}),
    "DeclareDead": ("knight die", {}),
    "Retire": ("knight retire", {}),
    "Pardon": ("knight pardon", {}),
    "PlaySolo": ("winter solo", {}),
    "GainExperience": ("winter experience", {}),
    "TellCircumstances": ("winter circumstances", {}),
    "GrowOlder": ("winter aging", {}),
    "Train": ("winter train", {"what": "stat"}),
    "SpendPrestige": ("winter prestige", {}),
    "RaiseFamily": ("winter family", {"skip": "decline"}),
}


def retyped(entry: Entry, campaign: Campaign) -> tuple[str, dict[str, Any]]:
    """No command, if we know none for it."""
    actions = entry.action.actions if isinstance(entry.action, ForEach) else (entry.action,)
    notes = {"note": entry.note, "gm_note": entry.gm_note, "secret": entry.secret, "force": entry.forced}
    if (kind := type(actions[0]).__name__) not in COMMANDS:
        return "", notes
    command, renamed = COMMANDS[kind]
    had = {name: getattr(actions[0], name) for name in actions[0].__struct_fields__}
    picks = [
        pick for action in actions for pick in (*getattr(action, "picks", ()), getattr(action, "first", None)) if pick
    ]
    people = (
        [pick.who for pick in picks] + [getattr(action, "who", 0) for action in actions] + [*had.get("knights", ())]
    )
    had["stat"] = ",".join(dict.fromkeys(pick.stat for pick in picks)) or had.get("stat")
    had["about"] = tuple(campaign.handle(who) for who in had.get("about", ()) if who in campaign.people)
    had["test"], had["hint"] = had.get("manner") == "test", had.get("manner") == "hint"
    had["points"] = had.get("dice") or had.get("points")
    if kind == "Train":
        had["stat"] = had["stat"] or " ".join(f"{skill}={share}" for skill, share in map(astuple, had["points"] or ()))
    if second := had.get("second"):
        had["other"] = getattr(second, "name", None) or campaign.handle(second.who)
        had["other_stat"], had["kind"] = getattr(second, "stat", None) or second.value, getattr(second, "kind", None)
    params = catalogue.definition_of(command).params
    values = {str(param.name): had.get(renamed.get(str(param.name), str(param.name))) for param in params}
    if names := [campaign.handle(who) for who in dict.fromkeys(people) if who in campaign.people]:
        values[str(params[0].name)] = "all" if entry.action.is_for_all() else ",".join(names)
    values = {
        name: str(value) if isinstance(value, Struct | int) and not isinstance(value, bool) else value
        for name, value in values.items()
        if value or name == "value"
    }
    return command, values | notes | {"dice": ""}
