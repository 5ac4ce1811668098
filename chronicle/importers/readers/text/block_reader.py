"""One person's lines, from their name down to the next."""

import re
from itertools import takewhile
from typing import cast

from chronicle.importers.findings import KEPT, Deed, Findings, FoundPerson, quoted
from chronicle.importers.readers import belongings, stat_names, values
from chronicle.importers.readers.sheet_values import SheetValues
from chronicle.importers.readers.text.headings import BELONGINGS, PROSE, Section
from chronicle.importers.readers.text.line_items import Item, items_within
from chronicle.importers.readers.text.lines import LABELLED, Line
from chronicle.importers.readers.text.outline import BODY, Block, is_huge
from chronicle.importers.readers.text.typed_lines import has_star
from chronicle.names import TITLES, is_titled, words
from chronicle.pendragon.vocabulary import kind_of_new, spelled
from events.pendragon.knights import Station

_DATED = re.compile(r"(?i)(?:ad )?([3-9]\d\d)(?: ad)?\b(?! ?glory)[\s:.,|–—-]*+(\D.*)")  # "505: Knighted"
# "(1,000 Glory)", "Glory 80", "+35"
_AWARD = re.compile(
    rf"(?i)\(?\+?({values.NUMBER}) glory\)?|\(?glory:? \+?({values.NUMBER})\)?|\(?\+({values.NUMBER})\)?"
)
_SECOND_FIGURE = re.compile(
    r"(?i)[-–(\[]? ?(?:(?:now|to|or|total|currently):? )?(\d[\d,]{0,8})[)\]]?(?: \(\D*\))?"
)  # "-17", "(now 16)"
_ADDED = re.compile(rf"\(?\+ ?({values.NUMBER})\b")  # "+ 85 from last time"
_SOMEONE = re.compile(rf"\b(?i:{'|'.join(TITLES)}|liege|son|daughter|wife|husband|uncle|rival|enemy):? (?:of )?[A-Z]")
_LIST_GAP = re.compile("[,;]")
_FATE = re.compile(rf"(?i)\(?{values.FATE}")
_OF_A_LIFE = ("born", "died", "age", "status", "station")
_HIGHEST_PASSION = 40


class BlockReader:
    def __init__(self, person: FoundPerson, found: Findings) -> None:
        self.person, self.found, self.sheet = person, found, SheetValues(person, found)
        self.section: Section = ""
        self.after_horse = self.of_horse = False  # a horse has been named; the numbers since then are its own
        self.after_kin = False  # the sheet has been broken into by a line such as "Wife: Lady Gwen"
        self.has_listed = False  # something stands under the last heading
        self.unowned: list[tuple[Item, Line]] = []  # values that follow someone else's name
        self.weighed: list[Item] = []  # a line's second numbers, which a question has dealt with

    def read(self, block: Block) -> None:
        checked: list[tuple[str, str]] = []
        prose: list[Line] = []  # what may tell of their own end
        for line in block.lines:
            under = self._section_of(line)
            with self.found.at(line.where):
                if line.secret:
                    self._keep(line, under, f"{line.secret}, so it is the Gamemaster's")
                elif under == "checks" and not line.facts():
                    names = _LIST_GAP.split(line.text) if line.inline or not line.heading else []
                    checked += [(line.where, name.strip(" -*.")) for name in names if not values.is_blank(name)]
                    self.person.checks = self.person.checks or set()
                elif line is block.start:
                    self._take(line, under, whole=False)
                    self.person.role = self.person.role or _role(line)
                    if line.aside:
                        self.found.withhold(self.person, line.where, line.aside)
                elif dated := _DATED.fullmatch(line.text):
                    self._offer_deed(line, int(dated[1]), dated[2])
                elif under in BELONGINGS and _is_prose(line, under):
                    self._take_belongings(line, under)
                elif (line.name and not line.facts()) or _is_prose(line, under):
                    self._keep(line, under, "it may be someone else's" if under == "others" else "it is within prose")
                else:
                    self._take(line, under)
            names_another = bool(self.unowned) and self.unowned[-1][1] is line
            if under not in ("others", *BELONGINGS) and not names_another:
                prose.append(line)
        for line in prose:
            with self.found.at(line.where):
                is_likely = line is block.start or _FATE.match(line.text)
                self.sheet.mind_fate(line.text, line.where, "needed" if is_likely else "offered")
        if block.start and block.start.crossed:
            self.sheet.ask_status(block.start.crossed)
        for item, line in self.unowned:
            needed = not self.sheet.has(item)
            self.sheet.offer(item, line.where, "it follows someone else's name", "needed" if needed else "open")
        for where, name in checked:
            self.person.check(stat_names.known(name) or spelled(name))
            self.person.places.setdefault("checks", where)

    def _section_of(self, line: Line) -> Section:
        if line.heading or line.apart:
            self.after_kin = line.heading == "others" and line.inline and bool(self.person.stats)
        is_bullet = line.typed.startswith(("-", "*", "•", "|"))
        if (
            self.section in BELONGINGS
            and line.apart
            and self.has_listed
            and not (is_bullet or line.heading or is_huge([line]))
        ):
            self.section = "" if _is_only_of_people(line) else "notes"  # a list ends with its paragraph
        self.has_listed = line.inline or not line.heading
        if line.heading:
            self.after_horse, self.of_horse = line.heading == "horses", False
            if not (line.inline and line.heading in (*PROSE, "checks")):
                self.section = line.heading
            return line.heading
        given = line.facts()
        if self.section in BELONGINGS and line.apart and _is_only_of_people(line):
            self.section = ""  # a paragraph that begins with Skills is the knight's again
        if self.after_horse and line.items and given <= BODY | {"age"}:
            self.of_horse |= is_huge([line]) or bool(given & self.person.stats.keys())
            if self.of_horse or (not given and not line.apart and line.items[0].kind == "derived"):
                return "horses"
        elif self.of_horse and not line.apart:
            self.of_horse = False
        return self.section

    def _keep(self, line: Line, under: Section, why: str) -> None:
        """As a note. The Gamemaster may still have any value in it taken."""
        within = [] if under in BELONGINGS else items_within(line.items)
        if not within:
            self.found.keep_as_note(self.person, line.where, line.typed)
            return
        self.person.notes.append(line.typed)
        for item in within:
            self.sheet.offer(item, line.where, why, "open" if under == "others" else "offered", under)

    def _offer_deed(self, line: Line, year: int, text: str) -> None:
        """A history among the notes may not be meant for the players, who would see a prologue."""
        if not (award := _AWARD.search(text)):
            self.found.keep_as_note(self.person, line.where, line.typed)
            return
        self.person.notes.append(line.typed)
        glory, told = values.glory(award[1] or award[2] or award[3]), _AWARD.sub("", text, 1).strip(" ,;:-–—|\t")
        if self.sheet.is_wanted(line.text, line.where, "it is a dated award, which players would see", "offered"):
            self.person.history.append(Deed(line.where, self.person.name, year, told, glory))

    def _take_belongings(self, line: Line, under: Section) -> None:
        self.person.notes.append(line.typed)
        text = line.text if line.inline or not line.heading else ""
        if under == "gear" and text and all(item.kind == "derived" for item in line.items):
            self.sheet.pass_derived(line.items, line.where)
            return
        for part in belongings.take(self.person, cast(belongings.Listing, under), text, line.where):
            tell = self.found.leave if values.has_digit(part) else self.found.pass_over
            tell(line.where, f"{quoted(part)}: kept as a GM's note")

    def _take(self, line: Line, section: Section, whole: bool = True) -> None:
        left: list[Item] = []
        is_elsewhere = self.after_kin
        clashes = any(map(self.sheet.differs, line.items))
        self.weighed.clear()
        for at, item in enumerate(line.items):
            after = list(takewhile(lambda each: each.kind == "remark", line.items[at + 1 : at + 3]))
            with self.found.at(line.where):
                is_elsewhere |= item.kind == "remark" and item.text[0] not in "([" and bool(_SOMEONE.search(item.text))
                if not (whole or is_elsewhere or item.name == "status") and _FATE.match(item.text):
                    item = Item("fact", item.text, "status", item.text)
                follows_a_name = (line.name and item.name in _OF_A_LIFE) or (
                    (item.name == "died" or item.text.lower() == "squire") and _opens_freely(line)
                )
                if (is_elsewhere or follows_a_name) and item.kind in ("stat", "fact") and whole:
                    self.unowned.append((item, line))
                elif clashes and item.kind == "stat" and not self.sheet.has(item):
                    self.sheet.offer(item, line.where, "the sheet has other values for those beside it", "needed")
                elif not self._took(item, after, section, line):
                    left.append(item)
        self.sheet.pass_derived(line.items, line.where)
        if has_star(line.typed):
            self.found.leave(line.where, 'A star after a value. If it is a check, add the line "* = check"')
        if not left:
            return
        text, about = line.typed, ""
        if not (whole and (len(left) == len(line.items) or is_elsewhere or line.name)):
            text = ", ".join(item.text.strip(" \t:") for item in left)
            before = line.items[: line.items.index(left[0])]
            about = before[-1].name if before and before[-1].kind != "fact" and self.sheet.has(before[-1]) else ""
        remarks = items_within(
            [item._replace(kind="remark") for item in left if item.kind == "remark" or _is_sentence(item)]
        )
        for item in remarks:
            self.sheet.offer(item, line.where, "it is within prose", "offered", section)
        if remarks:
            self.person.notes.append(text)
            self.found.pass_over(line.where, f"{quoted(text)}: {KEPT}")
        else:
            self.found.keep_as_note(self.person, line.where, text, about)

    def _took(self, item: Item, after: list[Item], section: Section, line: Line) -> bool:
        if _FATE.fullmatch(item.text.rstrip(").")) and item is line.items[0]:
            item = Item("fact", item.text, "status", item.text)
        if item.kind in ("remark", "derived") or _is_sentence(item):
            return item.kind == "derived" or item in self.weighed
        is_small = item.value.isdecimal() and len(item.value) < 3 and 0 < int(item.value) <= _HIGHEST_PASSION
        if item.name == "glory" and section in ("passion", "trait", "skill") and is_small:
            return self.sheet.offer(item, line.where, f"it is among the {section.capitalize()}s", "offered")
        if item.kind == "number" and (
            (after and after[0].text.startswith(":")) or (item.text[-1] == ")" and not section)
        ):
            return self.sheet.offer(item, line.where, "it may be a count", "offered", section)
        others = {each.kind for each in line.items if each is not item}
        if item.kind == "number" and not section and "fact" in others and others.isdisjoint(("stat", "number")):
            return self.sheet.offer(item, line.where, "no Statistic stands beside it", "offered", section)
        has_columns = line.typed.count("[") > 1 and "/" in line.typed  # of Traits and Passions, as our own sheets have
        for remark in after if (item.kind == "stat" or item.name == "glory") and not has_columns else ():
            if (second := _SECOND_FIGURE.fullmatch(remark.text.strip())) and (
                item.kind == "fact" or len(second[1]) < 3
            ):
                is_less = (
                    remark.text[0] in "-–" and item.value.isdecimal() and second[1].isdecimal() and len(item.value) < 9
                )
                rest = int(item.value) - int(second[1]) if is_less else 0
                item = self.sheet.choose(item, str(rest) if rest > 0 else second[1], line.where)
                self.weighed.append(remark)
            elif item.name == "glory" and (more := _ADDED.match(remark.text)):
                item = self.sheet.choose(item, str(values.glory(item.value) + values.glory(more[1])), line.where)
        return self.sheet.take(item, line.where, section)


def _role(name: Line) -> Station | None:
    """From "Cerdic - Saxon king". A title says more than such words, and "hates the king" says nothing."""
    said = name.items[0].text if name.items and not is_titled(name.name) else ""
    role = values.station(said)
    return role if "the" not in words(said)[1:3] and role in map(values.station, words(said)[:2]) else None


def _opens_freely(line: Line) -> bool:
    """With words that may be anyone's name: "Elen b. 491 d. 492"."""
    return line.items[0].kind in ("remark", "number")


def _is_sentence(item: Item) -> bool:
    """As "His Orate is 12" is, though it has the shape of a Skill."""
    has_verb = item.kind == "number" and not {"his", "her", "is", "was", "has", "at"}.isdisjoint(words(item.name))
    return has_verb and bool(items_within([item._replace(kind="remark")]))


def _is_prose(line: Line, section: Section) -> bool:
    if section not in PROSE:
        return False
    if section == "others" or line.heading or not line.facts() or line.claim == LABELLED:
        return True
    kinds = {kind_of_new(stat_names.known(item.name) or "") for item in line.items if item.kind == "stat"}
    if section in BELONGINGS and (
        kinds & {"skill", "characteristic"}
        or (section == "horses" and not kinds - {""} and "glory" not in line.facts())
    ):
        return True
    return any(item.kind == "remark" for item in line.items)


def _is_only_of_people(line: Line) -> bool:
    """No horse has Skills, and no list of gear begins with a Sword and its value."""
    return bool(line.items) and all(item.kind == "stat" for item in line.items) and not line.facts() <= BODY
