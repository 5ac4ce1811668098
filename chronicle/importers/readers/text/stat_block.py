"""Stat blocks typed as free text."""

import re
from collections.abc import Iterable, Mapping

from chronicle.importers.findings import Findings, FoundPerson, Mark, quoted
from chronicle.importers.readers import values
from chronicle.importers.readers.secrets import in_sheets, wording
from chronicle.importers.readers.text import fates
from chronicle.importers.readers.text.block_reader import BlockReader
from chronicle.importers.readers.text.lines import TITLED, Line, lines_of
from chronicle.importers.readers.text.outline import Block, blocks
from chronicle.importers.readers.who_plays import are_the_gamemasters
from chronicle.names import words

_OF_THE_PLAYERS = re.compile(r"(?:the |our )?(?:pcs|pks|party|players|player (?:knights|characters))")
_PLAYED_BY = re.compile(r"(?i)\bplayed by (?!(?:the )?[gd]m\b|me\b)")
# "tags: [npc]", "#npc", "[[Category:NPCs]]", or "- npc" among a note's tags
_TAGGED_NPC = re.compile(r"(?i)^\W*(?:tags?|type|category)\W*:.*\bnpcs?\b|(?<!\S)#npcs?\b|^- npc$")


def read(numbered: Iterable[tuple[str, str]], found: Findings, marks: Mapping[str, list[Mark]] = {}) -> bool:
    """Says whether the lines have a stat block at all. `marks` are what a workbook gives to some places."""
    lines = list(lines_of(numbered))
    if not (any(line.facts() - {"pronouns", "religion", "npc"} for line in lines) or _is_cast_list(lines)):
        return False
    for line in lines:
        line.marks = list(marks.get(line.where, ()))
    parts = blocks(lines, found)
    if len(parts) == 2 and _is_front_matter(parts[0].lines):
        parts = [Block(parts[1].start, lines)]
    fates.hand_down(parts, found)
    npc_level = 0  # of a heading such as "NPCs" that is in force
    players = _listed_as_the_players(lines)
    knight = found.hints.knight
    met: dict[tuple[str, ...], FoundPerson] = {}
    for block, marked in zip(parts, in_sheets.mark(parts, found), strict=True):
        start = block.start
        is_nameless = start is None and any(line.facts() - {"npc"} for line in block.lines)
        is_npc = npc_level and not (start and 0 < start.level < npc_level)
        if start and any(_TAGGED_NPC.search(line.typed) for line in block.lines):
            is_npc = True
        else:
            npc_level = _npc_level(block.lines, npc_level)
        if start is None and not is_nameless:
            for line in block.lines:
                found.pass_over(line.where, f"{quoted(line.typed)} comes before the first knight")
        elif start is None and not (knight and len(parts) == 1):
            where = next(line.where for line in block.lines if line.facts())
            other_way = ", or add --knight NAME" if len(parts) == 1 else ""
            found.object_to(where, f'No name comes before this. Put "Name:" and the name above it{other_way}.')
        else:
            where = (start or block.lines[0]).where
            with found.at(where):
                name = values.cased(values.name(start.name)) if start else knight
                person = met.get(words(name))
                if person is None or ("born" in person.facts and any("born" in line.facts() for line in block.lines)):
                    person = met[words(name)] = found.meet(FoundPerson(where, name, named_by_option=not start))
                elif any(mark.strength == "sure" or wording.is_veiled(mark.said) for mark in marked.own):
                    _withhold(block, person, found)
                    continue
                person.lines += [line.where for line in block.lines]
                is_played = start and _PLAYED_BY.search(start.text)
                if where in players:
                    person.facts.setdefault("npc", False)
                elif not (is_played or person.stats or any(line.facts() - {"died", "status"} for line in block.lines)):
                    person.facts.setdefault("npc", True)
                person.marks += marked.own
                person.fields |= marked.fields
                BlockReader(person, found).read(block)
                if is_npc:
                    person.facts.setdefault("npc", True)
    return True


def _withhold(block: Block, person: FoundPerson, found: Findings) -> None:
    """A secret about someone who has been named openly above."""
    person.marks.append(Mark("a secret further down the file"))
    for line in block.lines:
        person.lines.append(line.where)
        found.withhold(person, line.where, f"{line.typed} {line.aside}".strip() if line is block.start else line.typed)


def _is_front_matter(lines: list[Line]) -> bool:
    """The keys and values between two rules, with which a note may begin."""
    return bool(lines) and lines[0].ruled and all(":" in line.typed or line.typed[0] == "-" for line in lines)


def _npc_level(lines: list[Line], level: int) -> int:
    """After these lines. A heading with no "#" lasts until one for the players' knights."""
    for line in lines:
        said = set(words(line.text)) if line.apart and not line.facts() and len(words(line.text)) < 5 else set()
        if _TAGGED_NPC.search(line.typed):
            level = 1
        elif said and line.claim < TITLED and ":" not in line.text.rstrip(":") and are_the_gamemasters(line.text):
            level = line.level + 1
        elif (
            "npcs" in said
            or 0 < line.level < level
            or (said & {"pcs", "players", "player", "party"} and ": " not in line.text)
        ):
            level = 0
    return level


def _listed_as_the_players(lines: list[Line]) -> set[str]:
    """The places of the names in a list that is headed "Player knights" or the like."""
    places, is_theirs = set(), False
    for line in lines:
        if not line.is_listed:
            is_theirs = line.apart and bool(_OF_THE_PLAYERS.fullmatch(values.label(line.text)))
        elif is_theirs and "npc" not in line.facts():
            places.add(line.where)
    return places


def _is_cast_list(lines: list[Line]) -> bool:
    """Names with no values, such as a list of ladies with a few words on each."""
    firsts = [line for line in lines if line.apart or (line.is_listed and line.claim == TITLED)]
    return 0 < len(firsts) <= 2 * sum(line.claim >= TITLED for line in firsts)
