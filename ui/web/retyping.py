"""An entry as the form that would have made it, so that an amendment starts from what was recorded."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from chronicle.engine.state import Campaign
from chronicle.money import money_text
from commands import catalogue
from commands.params import Money
from events.base import Action, Formula, Span
from events.entry import Entry, ForEach

# For a kind of action, its command; and after each comma a parameter whose field in the action has another name.
# `people` are all whom it was for. An entry of any other kind is amended with a form that starts empty.
COMMANDS = {
    "AwardGlory": "glory, knights=people",
    "SetStandingGlory": "standing, knights=people",
    "Dishonor": "dishonor, knight=people",
    "Offend": "offend, knight=people",
    "ActHonorably": "honorable, knight=people",
    "Note": "note",
    "BeginScene": "scene",
    "PassTime": "pass",
    "MakeRoll": "roll, knights=people",
    "Oppose": "oppose, knights=people, other=against_whom",
    "MarkCheck": "check, knights=people, stats=stat",
    "SetStat": "set, knight=people",
    "GainPassion": "passion, knight=people, name=passion",
    "GainDirectedTrait": "directed, knight=people",
    "GainObsession": "obsession, knight=people",
    "Invoke": "invoke, knight=people, name=passion",
    "FaceCrisis": "crisis, knight=people, name=passion",
    "Afflict": "afflict, knight=people",
    "Wound": "wound, knights=people",
    "Heal": "heal, knights=people",
    "Rename": "knight rename, name=people, new_name=name",
    "GrantTitle": "knight title, name=people, granted=title, new_name=name",
    "DeclareDead": "knight die, name=people",
    "Retire": "knight retire, name=people",
    "Pardon": "knight pardon, name=people",
    "PlaySolo": "winter solo, knight=people",
    "GainExperience": "winter experience, knight=people",
    "TellCircumstances": "winter circumstances, knight=people",
    "GrowOlder": "winter aging, knight=people",
    "KeepStable": "winter stable, knight=people",
    "Train": "winter train, knight=people, what=stat",
    "SpendPrestige": "winter prestige, knight=people",
    "RaiseFamily": "winter family, knight=people, skip=decline",
    "Earn": "earn, knights=people, money=amount",
    "Spend": "spend, knights=people, money=amount",
    "SetUpkeep": "upkeep, knights=people, money=amount",
    "AddThing": "{kind} add, knight=people, knights=people, improve=improvements",
    "GiveThing": "give, knight=people",
    "LoseThing": "lose, knight=people",
    "AddFoe": "foe add, hp=hit_points",
    "Fight": "fight, knights=people, skill=stat, foe=opponent, other_skill=other_stat",
    "Defeat": "defeat, knight=people, foe=opponent",
    "Capture": "capture",
    "Release": "release, knight=people",
    "BeginBattle": "battle begin",
    "EndBattle": "battle end",
    "BeginTournament": "tournament begin",
    "CloseThread": "thread close, title=thread",
    "BeginEvening": "evening",
    "Describe": "describe, name=subject",
}
_IDS = ("about", "other", "opponent", "to", "thing", "captor", "captive", "thread", "subject")


def retyped(entry: Entry, campaign: Campaign) -> tuple[str, dict[str, Any]]:
    """No command, if we know none for it."""
    actions = entry.action.actions if isinstance(entry.action, ForEach) else (entry.action,)
    notes = {"note": entry.note, "gm_note": entry.gm_note, "secret": entry.secret, "force": entry.forced}
    if (kind := type(actions[0]).__name__) not in COMMANDS:
        return "", notes
    had = _fields(actions, campaign)
    if entry.action.is_for_all():
        had["people"] = "all"
    command, *pairs = COMMANDS[kind].format_map(had).split(", ")
    renamed = dict(pair.split("=") for pair in pairs)
    values = {}
    for param in catalogue.definition_of(command).params:
        name = str(param.name)
        value = had.get(renamed.get(name, name))
        if isinstance(param.type, Money) and isinstance(value, int):
            value = money_text(value) if value or param.required else None
        if isinstance(value, Formula | Span) or (type(value) is int and (value or param.required)):
            value = str(value)
        if value and name != "dice":
            values[name] = value
    return command, values | notes


def _fields(actions: tuple[Action, ...], campaign: Campaign) -> dict[str, Any]:
    """The first action's own, and those of the records within it, with names for ids."""

    def called(which: int) -> str:
        return campaign.handle(which) if which in campaign.people else campaign.name_of(which)

    had = asdict(actions[0])
    parts = [part for action in actions for part in _parts(action)]
    had = (asdict(parts[0]) if parts else {}) | had
    people = [getattr(each, "who", 0) for each in (*actions, *parts)] + list(had.get("knights", ()))
    had["people"] = ",".join(called(who) for who in dict.fromkeys(people) if who)
    had["about"] = (*had.get("about", ()), *had.get("things", ()))
    for name in had.keys() & _IDS:
        had[name] = tuple(map(called, had[name])) if isinstance(had[name], tuple) else had[name] and called(had[name])
    if "picks" in had:
        had["stat"] = ",".join(dict.fromkeys(pick.stat for pick in had["picks"]))
    if isinstance(shares := had.get("points"), tuple) and shares:
        had["stat"] = " ".join("=".join(map(str, asdict(share).values())) for share in shares)
    had["skip"] = not had.get("stat")  # of training
    had["harvests"] = tuple(f"{called(each.manor)}={money_text(each.amount)}" for each in had.get("harvests", ()))
    if dice := had.get("dice"):
        had["points"] = had["amount"] = dice
    if second := had.get("second"):
        had["against_whom"] = getattr(second, "name", None) or called(second.who)
        had["other_stat"], had["kind"] = getattr(second, "stat", None) or second.value, getattr(second, "kind", None)
    had["test"], had["hint"] = had.get("manner") == "test", had.get("manner") == "hint"
    return had


def _parts(action: Action) -> list[Struct]:
    for name in "picks", "attacks":
        if several := getattr(action, name, ()):
            return list(several)
    return [one for name in ("first", "details", "numbers", "terms") if (one := getattr(action, name, None))]
