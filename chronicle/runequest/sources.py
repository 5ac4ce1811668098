"""Joining the chronicle, and what Will comes from."""

from typing import Any

from chronicle.engine.table import Events, Table, rule
from chronicle.names import words
from chronicle.refusal import Command, Option, Refusal
from chronicle.runequest.quester import Quester
from chronicle.runequest.tables import ATTRIBUTES, OPPOSITE, PAIR_SUM
from chronicle.world.company import meant
from events import runequest
from events.runequest import Sources

KINDS = {"allies": "an ally", "skills": "a skill", "passions": "a passion", "runes": "a rune"}


def require_sound(given: Sources, held: Sources | Quester) -> None:
    """A pair sums to 20, and a name stands for one thing, so that a duel's stake is never in doubt."""
    for side, value in given.virtues.items():
        if (other := given.virtues.get(OPPOSITE[side], PAIR_SUM - value)) + value != PAIR_SUM:
            raise Refusal(f"{side} {value} and {OPPOSITE[side]} {other} do not sum to {PAIR_SUM}.", "Give one of them.")
    taken: dict[tuple[str, ...], Command | Option] = {("magic",): Option("magic"), ("fame",): Command("runequest fame")}
    taken |= {words(name): Option("attribute") for name in ATTRIBUTES}
    taken |= {words(name): Option("virtue") for name in OPPOSITE}
    named: dict[tuple[str, ...], str] = {}
    for field, kind in KINDS.items():
        for name in getattr(held, field) | getattr(given, field):
            if words(name) in taken:
                raise Refusal(f"{name} cannot be {kind}.", "Use ", taken[words(name)], ", or give it a fuller name.")
            if named.setdefault(words(name), kind) != kind:
                raise Refusal(f"{name} cannot be both {named[words(name)]} and {kind}.", "Give one a fuller name.")


@rule(runequest.AddQuester)
def add_quester(table: Table, action: runequest.AddQuester) -> Events:
    table.campaign.require_free(action.sheet.name)
    require_sound(action.sources, Sources())
    who = table.new_id()
    yield runequest.QuesterJoined(who, action.sheet)
    yield runequest.SourcesSet(who, action.sources, opening=True)
    if action.fame:
        yield runequest.FameChanged(who, action.fame, "opening")


@rule(runequest.SetSources)
def set_sources(table: Table, action: runequest.SetSources) -> Events:
    quester, given = table.campaign.get(action.who, Quester), action.sources
    require_sound(given, quester)
    if given.culture or given.cult or given.esteemed:
        yield runequest.SourcesSet(quester.id, Sources(culture=given.culture, cult=given.cult, esteemed=given.esteemed))
    if given.magic is not None:
        yield runequest.SourcesSet(quester.id, Sources(magic=given.magic))
    for field in ("attributes", "virtues", *KINDS):
        for name, value in getattr(given, field).items():
            one: dict[str, Any] = {field: {name: value}}
            yield runequest.SourcesSet(quester.id, Sources(**one))


@rule(runequest.CrossPlanes)
def cross_planes(table: Table, action: runequest.CrossPlanes) -> Events:
    party = [table.campaign.get(who, Quester) for who in meant(table, action, action.questers, Quester.system)]
    if all(quester.hero_plane == action.hero_plane for quester in party):
        if action.hero_plane:
            raise Refusal(f"{party[0].name} is on the hero plane already.", "Add ", Option("leave"), ".")
        raise Refusal(f"{party[0].name} is not on the hero plane.", "Leave out ", Option("leave"), ".")
    for quester in party:
        if quester.hero_plane != action.hero_plane:
            yield runequest.PlaneCrossed(quester.id, action.hero_plane)
