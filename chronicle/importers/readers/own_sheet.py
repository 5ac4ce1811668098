"""The parts of a TOML sheet that only our own has, and that are read strictly."""

from typing import Any, get_args

from chronicle.importers.findings import Findings, FoundAffliction, FoundPerson
from chronicle.importers.readers import stat_names, values
from chronicle.importers.readers.keyed_values import labelled, listed, money_of, place, shaped, text_of
from chronicle.names import either, find
from chronicle.pendragon.tables import CHARACTERISTICS, COURTS, OPPOSITE
from chronicle.pendragon.vocabulary import kind_of_new, read_value, spelled
from chronicle.refusal import Refusal
from events.base import Span, Unit
from events.pendragon.afflictions import Affliction
from events.pendragon.honor import Ideal, Sentence
from events.pendragon.imports import Inspiration
from events.pendragon.statistics import Kind


def took_state(person: FoundPerson, label: str, value: Any) -> bool:
    if label in ("partial", "can bear", "hermit"):
        setattr(person, label.replace(" ", "_"), bool(values.yes(text_of(value))))
    elif label == "courts":
        for name, court in shaped(value, dict).items():
            person.courts[spelled(values.tidy(name))] = find(text_of(court), COURTS, "court")
    elif label == "standing glory":
        person.standing_glory = {values.prose(k): values.glory(text_of(v)) for k, v in shaped(value, dict).items()}
    elif label == "upkeep":
        person.upkeep = {values.prose(why): abs(money_of(money)) for why, money in shaped(value, dict).items()}
    elif label == "sentences":
        person.sentences = [one_of(Sentence, each, "sentence") for each in listed(value)]
    elif label == "forfeited":
        person.forfeited = [one_of(Ideal, each, "Ideal") for each in listed(value)]
    elif label == "afflictions":
        person.afflictions = [_affliction(labelled(shaped(each, dict))) for each in listed(value)]
    elif label == "inspirations":
        person.inspirations = [_inspiration(labelled(shaped(each, dict))) for each in listed(value)]
    else:
        return False
    return True


def take_statistics(person: FoundPerson, found: Findings, table: dict[str, Any], kind: Kind, where: str) -> None:
    for name, number in table.items():
        with found.at(at := place(name, f"{where}.")):
            if values.is_blank(text_of(number)):
                found.pass_over(at, "It has no value")
            else:
                stat, its_kind = _statistic(values.name(values.tidy(name)), kind, at, found)
                person.rate(stat, its_kind, read_value(values.plain(text_of(number)).removesuffix(".0")), at)


def one_of(choices: Any, value: object, what: str) -> Any:
    return find(text_of(value), filter(None, get_args(choices)), what)


def _affliction(given: dict[str, Any]) -> FoundAffliction:
    amount, _, unit = text_of(given.get("for")).partition(" ")
    left = Span(max(values.count(amount, 999_999), 1), one_of(Unit, unit, "unit of time")) if amount else None
    return FoundAffliction(one_of(Affliction, given.get("kind"), "Affliction"), left, text_of(given.get("passion")))


def _inspiration(given: dict[str, Any]) -> Inspiration:
    passion, stat = (values.name(text_of(given.get(key))) for key in ("passion", "stat"))
    if not (passion and stat):
        raise Refusal(
            "An Inspiration needs its passion and its stat.", 'Write as in passion = "Honor", stat = "Sword".'
        )
    impassioned = bool(values.yes(text_of(given.get("impassioned"))))
    return Inspiration(passion, stat, values.count(text_of(given.get("bonus"))), impassioned)


def _statistic(name: str, table: Kind, where: str, found: Findings) -> tuple[str, Kind]:
    """A sheet of ours may have Skills and Passions of any name, so those stand as they are written."""
    stat = spelled(values.cased(name) if stat_names.known(name) else name)
    if not any(map(str.isalpha, stat)):
        raise Refusal("A Statistic's name needs a letter.")
    if values.label(stat).replace(" ", "_") in ("glory", "born", "prestige_due", "name"):
        raise Refusal("This is no Statistic.", "Move it up, above the first [heading].")
    if table == "passion" and kind_of_new(stat) not in ("trait", "characteristic"):
        return stat, table
    if kind_of_new(stat) != "skill":
        return stat, stat_names.kind_of(stat)
    if table == "directed":
        raise Refusal("This is no Directed Trait or Obsession.", 'Write one as in "Suspicious (Saxons)" = 5.')
    if table != "skill":
        return find(stat_names.known(name) or name, OPPOSITE if table == "trait" else CHARACTERISTICS, table), table
    if not stat_names.known(stat) and (close := stat_names.slip_for(stat)):
        found.assume(where, f"{stat} is a Skill of your own, and no slip for {either(close)}")
    return stat, table
