"""An entry as the form that would have made it, so that an amendment starts from what was recorded."""

from typing import Any, get_args

from msgspec.structs import asdict

from chronicle.engine.state import Campaign
from chronicle.money import money_text
from chronicle.pendragon.life.starting import with_statistics
from chronicle.pendragon.tables import PAIRS
from commands import catalogue
from commands.games.errantry.meetings import STAGES
from commands.lines.candidates import labels, takes_people
from commands.lookup import handle_of
from commands.params import Money
from events import errantry, players, runequest, world
from events.base import Action, Formula, Record, Span
from events.campaign import BeginScene, Note
from events.entry import Entry, ForEach
from events.pendragon import afflictions, estate, fights, glory, honor, knights, rolls, tables, winter, wounds
from ui.web.parts.action_commands import COMMANDS

Fields = dict[str, Any]

# The fields that hold ids.
_IDS = {"who", "knights", "patients", "questers", "entrants", "about", "things", "thing", "thread", "subject", "player"}
_IDS |= {"other", "to", "healer", "lord", "squire", "spouse", "parent", "child", "debtor", "creditor"}
_IDS |= {"foe", "opponent", "captor", "captive", "winner", "champion"}
# The fields whose value is the name of a flag, as "test" is of --test.
_FLAGS = ("manner", "occasion", "birth")


def retyped(entry: Entry, campaign: Campaign) -> tuple[str, Fields]:
    """No command, if we know none for it."""
    actions = entry.action.actions if isinstance(entry.action, ForEach) else (entry.action,)
    notes = {"note": entry.note, "gm_note": entry.gm_note, "secret": entry.secret, "force": entry.forced}
    if (kind := type(actions[0]).__name__) not in COMMANDS:
        return "", notes
    had = _shared([_fields(action, campaign) for action in actions])
    _reshape(actions[0], had, campaign)
    command, *pairs = COMMANDS[kind].format_map(had).split(", ")
    renamed = dict(pair.split("=") for pair in pairs)
    definition, values = catalogue.definition_of(command), {}
    for param in definition.params:
        name = str(param.name)
        value = had.get(renamed.get(name, name))
        if param is definition.params[0] and "who" in had and takes_people(command.split(), param):
            value = had["who"]
        if labels(param) & {"KNIGHTS", "NAMES"} and entry.action.is_for_all() and kind != "EnterTournament":
            value = "all"
        if isinstance(param.type, Money) and isinstance(value, int):
            value = money_text(value) if value or param.required or param.default != 0 else None
        if name not in ("dice", "year") and value != "":
            values[name] = value
    return command, {name: _typed(value) for name, value in definition.given(values).items()} | notes


def _typed(value: Any) -> Any:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return tuple(value.items())
    return value if isinstance(value, tuple) else str(value)


def _fields(record: Record, campaign: Campaign) -> Fields:
    """Its own, and those of the records within it, with names for ids."""
    own = asdict(record)
    inner: Fields = {}
    for name, value in own.items():
        if name in ("picks", "attacks"):
            inner |= _shared([_fields(each, campaign) for each in value])
        elif name in _IDS and isinstance(value, int):
            is_known = value in campaign.people or value in campaign.things
            own[name] = handle_of(campaign, value) if is_known else None
        elif name in _IDS and isinstance(value, tuple):
            own[name] = tuple(handle_of(campaign, each) for each in value)
        elif name in _FLAGS:
            inner[value] = True
        elif isinstance(value, Record) and not isinstance(value, Formula | Span):
            inner = _fields(value, campaign) | inner
            own[name] = getattr(value, "name", None)  # as of a spouse who is new to the chronicle
    return inner | own


def _shared(several: list[Fields]) -> Fields:
    """One form serves all who acted, so it has what they have in common."""
    shared = {name: value for name, value in several[0].items() if all(each[name] == value for each in several)}
    if len(several) > 1 and "who" in several[0]:
        shared["who"] = ",".join(dict.fromkeys(each["who"] for each in several))
    return shared


def _reshape(action: Action, had: Fields, campaign: Campaign) -> None:
    """Where the command is worded otherwise than the action."""
    match action:
        case BeginScene() | fights.BeginBattle() | fights.BeginTournament() if action.later == Span(0, "days"):
            had.update(same_day=True, later=None)
        case Note():
            had["about"] += had["things"]
        case rolls.MarkCheck():
            had["stat"] = ",".join(dict.fromkeys(pick.stat for pick in action.picks))
        case rolls.Oppose(second=rolls.Foe() as foe):
            had.update(other=foe.name, other_stat=foe.value)
        case rolls.Oppose(second=rolls.Pick() as pick):
            had.update(other=handle_of(campaign, pick.who), other_stat=pick.stat)
        case afflictions.Cure(healer=rolls.Foe() as foe):
            had["stat"] = foe.value
        case afflictions.StopCare():
            had.update(kind="Madness", stop_care=True)
        case glory.Recall() if action.glory:
            had.update(command="glory", amount=action.glory)
        case glory.Recall() if action.honor_lost:
            had.update(command="dishonor", amount=action.honor_lost)
        case glory.Recall():
            had.update(command="note", about=had["who"])
        case honor.AllowIdeal():
            had["allow"] = True
        case knights.AddKnight() | knights.NameHeir():
            had.update(command="knight" if action.sheet.traits else "person", settings=_settings(action.sheet))
        case knights.Dub():
            had.update(lord=had["lord"] or action.lord_name, lord_glory=action.lord_glory if action.lord_name else None)
        case winter.TellCircumstances():
            had["harvests"] = {campaign.name_of(each.manor): money_text(each.amount) for each in action.harvests}
        case winter.Train():
            had["what"] = action.stat or " ".join(f"{each.skill}={each.points}" for each in action.points)
            had["skip"] = not had["what"]
        case winter.SpendPrestige():
            had["stat"] = action.stat or "heir"
        case estate.Earn() | estate.Spend() if action.dice:
            had["amount"] = action.dice
        case wounds.Wound() | wounds.Heal() if action.dice:
            had["points"] = action.dice
        case estate.ChangeThing():
            for name in get_args(estate.Field):
                if name not in action.fields:
                    del had[name]
        case tables.RollDice():
            had["expression"] = "+".join(map(str, action.dice))
        case fights.Fight() | fights.BeginRound() if had.get("going_on"):
            had["opponent"] = None
        case fights.EnterTournament():
            had["knights"] = ("all", *had["entrants"]) if action.everyone else had["entrants"]
        case fights.FightBout():
            had["knight"] = had["entrants"][:1]
        case world.OpenThread():
            had["command"] = "owe" if action.debt else "thread open"
        case players.SeatPlayer() if action.player:
            had.update(command="edit", name=had["player"], new_name=action.name, nobody=not action.knights)
        case players.SeatPlayer():
            had["command"] = "add"
        case runequest.AddQuester() | runequest.SetSources():
            had.update(attribute=had["attributes"], ally=had["allies"], skill=had["skills"], virtue=had["virtues"])
            had.update(passion=had["passions"], rune=had["runes"], esteem=had["esteemed"])
        case runequest.AwardFame():
            had.update(amount=abs(action.amount), lose=action.amount < 0)
        case runequest.CrossPlanes():
            had["leave"] = not action.hero_plane
        case runequest.FightDuel():
            for side, contestant in ("winner", action.winner), ("loser", action.loser):
                had.update({f"{side}_{name}": value for name, value in asdict(contestant).items()})
                had.update({side: handle_of(campaign, contestant.who), f"{side}_used": contestant.used or ("none",)})
            del had["who"]
        case errantry.MeetAgain() if action.stage is not None:
            had["attitude"] = STAGES[action.stage]
        case errantry.DecideEncounter():
            had["command"] = "win" if action.won else "lose"
        case errantry.SettleDebt():
            had["command"] = "claim" if action.debt == "boon" else "fulfil"


def _settings(sheet: knights.Sheet) -> dict[str, int]:
    """The Statistics that differ from a new knight's."""
    usual = with_statistics(sheet, sheet.characteristics.items())
    found = {name: value for name, value in sheet.characteristics.items() if value != 12}
    for left, value in sheet.traits.items():
        if value != usual.traits[left]:
            found |= {left: value} if value >= 10 else {PAIRS[left]: 20 - value}
    for passion in usual.passions.keys() - sheet.passions.keys():
        found[passion] = 0
    had, starting = sheet.directed | sheet.passions | sheet.skills, usual.passions | usual.skills
    return found | {name: value for name, value in had.items() if value != starting.get(name)}
