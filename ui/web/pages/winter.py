"""The Winter: its board, the choices of one step, and the replay of any year's."""

from typing import Any

from starlette.responses import Response

from chronicle.pendragon.person import Person
from chronicle.refusal import Refusal
from projections.views.winter.board import board
from projections.views.winter.what_if import paired
from projections.wording.winter import STEP_NAMES
from ui.web.asking import Asked
from ui.web.responses import Turned
from ui.web.words import linked


def winter(asked: Asked) -> Response:
    campaign, viewer = asked.campaign, asked.viewer
    found = board(asked.reading())
    found.knights.sort(key=lambda row: row.id not in viewer.knights)
    parents = [knight for knight in campaign.everyone(Person) if viewer.is_gm or knight.id in viewer.knights]
    children = {child for parent in parents for child in parent.kin.children}
    babies = [child for child in campaign.everyone(Person) if child.id in children and child.unnamed and not child.dead]
    unnamed = [child for child in babies if (child.born or 0) >= campaign.year]
    return asked.page("winter", f"The Winter of {found.year}", board=found, unnamed=unnamed)


def winter_step(asked: Asked) -> Response:
    who, viewer = asked.character(Person).id, asked.viewer
    for row in board(asked.reading()).knights:
        for cell in row.steps if row.id == who else ():
            if cell.step == asked.query.get("step") and (viewer.is_gm or (who in viewer.knights and not cell.gm)):
                return asked.page("winter_step", cell.title, row=row, cell=cell)
    raise Turned(404, "There is no such step for you to take.")


def closing(asked: Asked) -> Response:
    found = board(asked.reading())
    return asked.page(
        "closing", f"Close {found.year}", board=found, unfinished=[r for r in found.knights if not r.finished]
    )


def replay(asked: Asked) -> Response:
    year, otherwise = asked.place["year"], _otherwise(asked)
    shown: dict[str, Any] = {"refusal": None, "what_if": None, "names": STEP_NAMES, "paired": paired}
    record = asked.view("winter replay", year=year).data
    if otherwise:
        try:
            shown["what_if"] = asked.view("winter replay", year=year, **otherwise).data["what_if"]  # type: ignore[index]
        except Refusal as refusal:
            shown["refusal"] = linked(refusal)
    return asked.page("replay", f"The Winter of {year}", record=record, query=asked.query, **shown)


def _otherwise(asked: Asked) -> dict[str, Any]:
    """A field named `dice:Sir Bors:Sword` is Sir Bors:Sword=N, and one named `train:Sir Bors` is Sir Bors:CHOICE."""
    values: dict[str, Any] = {"reroll": asked.query["reroll"]} if asked.query.get("reroll") else {}
    for field, text in asked.query.multi_items():
        option, _, whose = field.partition(":")
        if option in ("dice", "train", "prestige") and text.strip():
            values.setdefault(option, []).append(f"{whose}={text}" if option == "dice" else f"{whose}:{text}")
    return values
