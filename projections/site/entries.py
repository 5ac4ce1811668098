"""An entry as a page sets it: its lines, its look, and what the players may not see of it."""

from msgspec import Struct

from chronicle.engine.fold import Happening, Moment
from chronicle.engine.screen import for_players
from chronicle.names import either
from events.base import Event, Result
from events.campaign import Noted, SceneBegan, TimePassed
from events.kinds import Screen
from events.pendragon import afflictions, fights, glory, honor, knights, winter
from events.pendragon.passions import Inspired
from events.pendragon.rolls import CheckMarked, ContestDecided, FoeRolled, Rolled
from events.pendragon.wounds import Wounded
from projections.reading import Reading
from projections.site import linked_text
from projections.site.milestones import WEIGHTS
from projections.site.survey import Survey
from projections.views.mentions import written_in
from projections.wording import Namer, as_recorded
from projections.wording.winter import STEP_NAMES

# An entry looks like the first of these that it has anything of. One with only dice in it is set small.
LOOKS: dict[str, set[type[Event]]] = {
    "death": {knights.KnightDied},
    "turn": {*WEIGHTS, knights.KnightJoined, winter.ChildBorn},
    "woe": {honor.HonorLost, afflictions.AfflictionBegan, Wounded},
    "glory": {glory.GloryAwarded},
}
_DICE = (Rolled, FoeRolled, ContestDecided, CheckMarked, Inspired)


class Part(Struct, gc=False):
    """An entry, or one Winter step of it. Its text has mentions in it."""

    number: int
    lines: list[str]
    look: str = ""
    step: str = ""
    anchored: bool = False
    secrecy: str = ""  # what players may know of it: that it was a secret, or that one comes out
    hidden: str = ""  # why players do not see it
    notes: list[str] = []
    about: str = ""  # whom the first note is
    gm_notes: list[tuple[str, str]] = []

    @property
    def is_blank(self) -> bool:
        return not (self.lines or self.step or self.notes or self.gm_notes or self.secrecy)


def parts_of(moment: Moment, name: Namer, reading: Reading, survey: Survey) -> list[tuple[int, Part]]:
    """Each with the knight whose Winter step it is."""
    parts = _split(moment, name, survey)
    hidden = "" if reading.players else _hidden(moment, survey, reading.screen)
    for _, part in parts:
        part.hidden = hidden
    if not survey.index.keeps(moment.entry.number):
        return parts
    # Only what someone wrote can mention a name: a sword called Valorous is in no roll of that Trait.
    for text in dict.fromkeys(written_in(moment.entry, moment.revealed)[1]):
        if text and (marked := survey.marked(text, moment.entry.year)) != text:
            for _, part in parts:
                part.lines = [linked_text.replace(line, text, marked) for line in part.lines]
                part.notes = [marked if note == text else note for note in part.notes]
                part.gm_notes = [(label, marked if note == text else note) for label, note in part.gm_notes]
    return parts


def quoted(moment: Moment, reading: Reading, survey: Survey) -> list[Part]:
    """For another page than its year's."""
    name = linked_text.linking(survey.campaign, survey.former_names.get(moment.entry.number, {}))
    parts = parts_of(moment, name, reading, survey)
    for who, part in parts:
        part.anchored = False
        if who and part.step:
            part.step = f"{survey.campaign.name_of(who)}: {part.step}"
    return [part for _, part in parts if not part.is_blank]


def _split(moment: Moment, name: Namer, survey: Survey) -> list[tuple[int, Part]]:
    entry = moment.entry
    runs: list[list[Happening]] = [[]]
    for happening in as_recorded(entry.events) if entry.secret else moment.happenings:
        kind = type(happening.event)
        if kind is winter.StepTaken or (kind is knights.KnightDied and len(runs) > 1):  # a death is no mere step
            runs.append([])
        runs[-1].append(happening)
    parts, knight = [], 0
    for run in runs:
        who, part = _part(entry.number, run, name)
        knight = who or knight
        parts.append((knight, part))
    parts = [part for part in parts if not part[1].is_blank] or parts[:1]
    first, last = parts[0][1], parts[-1][1]
    first.anchored = True
    if secret := moment.revealed:
        first.secrecy = f"{linked_text.entry(secret.entry, f'A secret of {secret.year}')} comes out"
        if secret.note:
            last.notes.append(secret.note)
    elif entry.secret and (revelation := survey.revealed.get(entry.identity)):
        first.secrecy = (
            f"A secret, until {linked_text.entry(revelation, f'it came out in {survey.year_of(revelation)}')}"
        )
    if entry.note:
        last.notes.append(entry.note)
    last.gm_notes = [(label, text) for label, text in (("GM’s note", entry.gm_note), ("Why", entry.why)) if text]
    return parts


def _part(number: int, run: list[Happening], name: Namer) -> tuple[int, Part]:
    events = [happening.event for happening in run]
    unsaid = (Noted, TimePassed) if SceneBegan in map(type, events) else (Noted,)  # a scene's heading has its date
    item = Part(number, _lines([h for h in run if not isinstance(h.event, unsaid)], name), _look(events))
    for note in events:
        if type(note) is Noted:
            item.notes.append(note.text)
            subjects = [*note.others, *note.things]
            item.about = f"about {either(map(name, subjects), 'and')}" if subjects else ""
    if events and type(step := events[0]) is winter.StepTaken:
        item.step, own = STEP_NAMES[step.step], f"{name(step.who)}: "
        # The headings have the knight's name and the step's.
        item.lines[:1] = [line.removeprefix(own).removeprefix(f"{item.step}: ") for line in item.lines[:1]]
        return step.who, item
    return 0, item


def _lines(run: list[Happening], name: Namer) -> list[str]:
    """A deed leads with the Gamemaster's words for it, and its numbers follow."""
    deeds = [e for h in run if isinstance(e := h.event, glory.GloryAwarded | honor.HonorLost) and e.source == "deed"]
    if not deeds or isinstance(run[0].event, fights.BattleEnded | fights.TournamentEnded):
        return linked_text.said(run, name)
    doers = [name(deed.who) for deed in deeds]
    lines = [line.replace(f" ({deeds[0].reason})", "", 1) for line in linked_text.said(run, name)]
    if len(doers) == 1:
        lines[0] = lines[0].removeprefix(f"{doers[0]}: ")
    return [f"{either(doers, 'and')} — {deeds[0].reason}", *lines]


def _look(events: list[Event]) -> str:
    kinds = set(map(type, events))
    if look := next((look for look, those in LOOKS.items() if not kinds.isdisjoint(those)), ""):
        return look
    if not all(isinstance(event, _DICE) for event in events):
        return "plain"
    striking = any(isinstance(e, Rolled) and e.roll.result in (Result.CRITICAL, Result.FUMBLE) for e in events)
    return "dice striking" if striking else "dice"


def _hidden(moment: Moment, survey: Survey, screen: Screen) -> str:
    entry = moment.entry
    if entry.identity in survey.campaign.secrets:
        return "Sealed secret"
    seen = next(for_players([entry], (), screen), None)
    if seen is None:
        return "Hidden from players"
    return "Partly hidden from players" if (seen.events, seen.note) != (entry.events, entry.note) else ""
