"""Asking for training and Prestige."""

import re

from chronicle.engine.dice import Dice
from chronicle.engine.table import Table
from chronicle.names import matches
from chronicle.pendragon.house_rules import number
from chronicle.pendragon.person import Person
from chronicle.pendragon.vocabulary import find_stat, value_text
from chronicle.pendragon.winter import growth
from chronicle.pendragon.winter.choices import for_prestige, for_training, is_allowed
from chronicle.refusal import Refusal
from commands.params import Text
from events.pendragon.winter import Points, Train
from projections.render.layout import counted, flowed
from ui.terminal.winter.progress import Progress
from ui.terminal.winter.questions import NO

_ANSWER = Text("answer", 500, one_line=True)
_DOWN = re.compile(r"^(?:-1?|(?:--)?down\b|lower\b)\s*|\s*(?:-\s*1|\s(?:--)?down)$", re.IGNORECASE)
_SHARE = re.compile(r"[\s,]*(?:and\s)?([^\d=+]+?)[\s=+]*([0-9]{1,3})\b[\s,]*")


def _values(knight: Person, stats: list[str]) -> dict[str, str]:
    return {stat: value_text(knight.value(stat)) for stat in stats}


def _listed(label: str, knight: Person, stats: list[str], lead: str = "") -> list[str]:
    items = [f"{stat} {value}" for stat, value in _values(knight, stats).items()]
    return flowed([lead + items[0], *items[1:]], ", ", f"   {label:<12}") if stats else []


def _menu(knight: Person, points: int, low: list[str], up: list[str], down: list[str]) -> list[str]:
    def rising(kind: str) -> list[str]:
        return [stat for stat in up if knight.stats.kind(stat) == kind]

    barred = [trait for trait in knight.stats.all_traits() if trait not in up]
    traits = _listed("+1 Trait", knight, barred, "any but ") or [f"   {'+1 Trait':<12}any"]
    return [
        *_listed(f"{points} points", knight, low),
        *_listed("+1 Skill", knight, rising("skill")),
        *(traits if rising("trait") else []),
        *_listed("+1 Passion", knight, rising("passion")),
        *_listed("+1", knight, rising("characteristic")),
        *_listed("-1", knight, down),
    ]


def _one(knight: Person, text: str) -> tuple[str, bool]:
    """A Statistic, and whether it goes down."""
    text = _ANSWER.convert(text, None, None)
    return find_stat(knight, _DOWN.sub("", re.sub(r"^\+1?|\s*\+\s*1$", "", text))), bool(_DOWN.search(text))


def train(progress: Progress, knight: Person, title: list[str]) -> None:
    table, questions = Table(progress.campaign, Dice()), progress.questions
    legal = for_training(progress.campaign, knight)
    points = legal.points
    up, down, low = ([choice.stat for choice in listed] for listed in (legal.up, legal.down, legal.skills))
    questions.show([*title, *_menu(knight, points, low, up, down)])

    def read(text: str) -> dict[str, int] | tuple[str, bool] | None:
        if text.lower() in NO:
            return None
        if not text:
            raise Refusal("Give a name (with -1 to lower it), Skills with their points, or none.")
        if shares := _shares(knight, text):
            if len(shares) > 1 or shares.keys() <= knight.stats.skills.keys() or 1 not in shares.values():
                return _fitting(table, knight, shares)
            text = next(iter(shares))
        stat, lowered = _one(knight, text)
        if stat in low and not lowered:
            return {stat: 0}
        growth.training_step(table, knight, stat, lowered)
        return stat, lowered

    chosen = questions.ask("Train", read, _values(knight, [*low, *up, *down]))
    if isinstance(chosen, dict):
        shares = _share_out(progress, table, knight, chosen, low)
        progress.step("train", what=[f"{skill}={share}" for skill, share in shares.items()])
    elif chosen:
        progress.step("train", what=[chosen[0]], down=chosen[1])
    else:
        progress.step("train", skip=True)


def _shares(knight: Person, text: str) -> dict[str, int]:
    """From "hunting 4, courtesy 2"; or nothing, if the text is not of that form."""
    text = text and _ANSWER.convert(text, None, None)
    if _DOWN.search(text) or matches(text, knight.stats.by_name()) or _SHARE.sub("", text):
        return {}
    shares: dict[str, int] = {}
    for name, share in _SHARE.findall(text):
        skill = find_stat(knight, name, "skill")
        shares[skill] = shares.get(skill, 0) + int(share)
    return shares


def _training(knight: Person, shares: dict[str, int]) -> Train:
    return Train(knight.id, points=tuple(Points(*share) for share in shares.items()))


def _fitting(table: Table, knight: Person, shares: dict[str, int]) -> dict[str, int]:
    """The same shares, unless the rules refuse them."""
    list(growth.train(table, knight, _training(knight, shares)))
    return shares


def _share_out(
    progress: Progress, table: Table, knight: Person, shares: dict[str, int], low: list[str]
) -> dict[str, int]:
    """Goes on asking while there are points left and room for them. A share of 0 is one still to be asked."""
    points = number(progress.campaign, "training-points")

    def plus(more: dict[str, int]) -> dict[str, int]:
        return {skill: shares.get(skill, 0) + more.get(skill, 0) for skill in shares | more}

    def room(skill: str) -> int:
        for share in range(points, 0, -1):
            if is_allowed(growth.train(table, knight, _training(knight, plus({skill: share})))):
                return share
        return 0

    def read_share(text: str) -> dict[str, int]:
        if not re.fullmatch(r"(\+?[0-9]{1,3})?", text):
            raise Refusal("Give a number of points.")
        return _fitting(table, knight, plus({named: int(text or room(named))}))

    def read_more(text: str) -> dict[str, int] | str:
        if text.lower() in NO:
            return {}
        if more := _shares(knight, text):
            return _fitting(table, knight, plus(more))
        if not text or not room(skill := find_stat(knight, text, "skill")):
            raise Refusal("Name a Skill that has room for them, or answer none to give them up.")
        return skill

    named = next((skill for skill, share in shares.items() if not share), "")
    while True:
        if named:
            shares = progress.questions.ask(f"Points for {named} {knight.value(named)} [{room(named)}]", read_share)
        if not (roomy := [skill for skill in low if room(skill)]):
            return shares
        left = points - sum(shares.values())
        more = progress.questions.ask(f"{counted(left, 'point')} left, for", read_more, _values(knight, roomy))
        if not more:
            return shares
        if isinstance(more, str):
            named = more
        else:
            named, shares = "", more


def spend_prestige(progress: Progress, knight: Person, title: list[str]) -> None:
    stats = [choice.stat for choice in for_prestige(progress.campaign, knight).up]
    ways = "   Name any Statistic for +1, a Passion with -1 to lower it, or `heir`"
    progress.questions.show([*title, ways])

    def read(text: str) -> tuple[str, bool] | None:
        if text.lower() in ("", "save", *NO):
            return None
        return ("heir", False) if text.lower() in ("heir", "sure heir") else _one(knight, text)

    if chosen := progress.questions.ask("Spend on [save]", read, {"heir": "a sure heir", **_values(knight, stats)}):
        progress.step("prestige", stat=chosen[0], down=chosen[1])
    else:
        progress.pass_over(knight.id, "prestige")
