"""Whether a file's people are the Gamemaster's. If they pass for the players', their Statistics are on the site."""

import re

from chronicle.importers.doubts import Need
from chronicle.importers.findings import Findings, FoundPerson, quoted
from chronicle.importers.readers import values
from chronicle.names import either, is_titled
from chronicle.pendragon.life.starting import station_of_a_stranger

_OF_THE_GAMEMASTER = re.compile(r"\b(?:npcs?|villains|baddies|enemies|foes|(?:they|theyll|will) meet)\b")
_OF_THE_PLAYERS = re.compile(r"\b(?:pcs?|pks?|players?|party|knights)\b")


def are_the_gamemasters(title: str) -> bool:
    """By the name of a file or a tab, or a heading."""
    said = values.label(title.replace("NPC", "npc "))
    return bool(_OF_THE_GAMEMASTER.search(said)) and not _OF_THE_PLAYERS.search(said)


def _has_a_player(person: FoundPerson) -> bool:
    players = [said for label, said in person.fields.items() if values.label(label) in ("player", "player name")]
    return any(not (values.is_blank(player) or values.is_gamemaster(player)) for player in players)


def _is_said_to_be_played(person: FoundPerson) -> bool:
    """A bare name is the Gamemaster's without the file saying so."""
    return "npc" in person.facts and bool(person.stats or person.facts.keys() - {"npc", "status", "died"})


def _is_no_knight(person: FoundPerson) -> bool:
    return station_of_a_stranger(person.name) not in ("knight", "squire", "commoner")


def _of_a_mixed_file(found: Findings, unsaid: list[FoundPerson], says_who: bool) -> list[FoundPerson]:
    """Those whom the Gamemaster plays, where some plainly are theirs. A lady with a sheet may be a player's."""
    has_knights = any(is_titled(one.name) for one in unsaid) or not any(is_titled(one.name) for one in found.people)
    others = [person for person in unsaid if _is_no_knight(person) or not (has_knights or is_titled(person.name))]
    question = f"The file has people whom you play. Who plays {either([one.name for one in unsaid[:6]], 'and')}?"
    choices = {"gm": "you", "player": "the players", "knights": "the players have the knights, and you the rest"}
    need: Need = "needed" if any(person.stats for person in others) else "open"
    answer = found.decide(
        "player", found.known_by, unsaid[0].where, question, choices, "player" if says_who else "knights", need
    )
    return {"gm": unsaid, "player": [], "knights": others}[answer]


def settle(found: Findings) -> None:
    """Of those whom nothing else gives to a player or to the Gamemaster."""
    unsaid = [person for person in found.people if "npc" not in person.facts and not person.secret]
    has_yours = len(unsaid) < len(found.people)
    unsaid = [person for person in unsaid if not _has_a_player(person)]
    if found.hints.npc or not unsaid:
        return
    says_who = any(map(_is_said_to_be_played, found.people))
    if are_the_gamemasters(found.file.rpartition("/")[2]):
        why = f"the file is called {quoted(found.file)}"
    elif any(person.facts.get("npc") is False for person in found.people):
        why = "the file says that others are the players'"
    elif not says_who and any(person.secret for person in found.people) and any(map(_is_no_knight, unsaid)):
        why = "the file hides someone, and not all the rest are knights"
    elif has_yours:
        why, unsaid = "the file has others whom you play", _of_a_mixed_file(found, unsaid, says_who)
    else:
        return
    for person in unsaid:
        found.assume(person.where, f"You play them, as {why}")
        person.facts["npc"] = True
