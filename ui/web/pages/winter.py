"""The Winter: its board, the choices of one step, and the replay of any year's."""

from typing import Any

from starlette.responses import Response

from chronicle.pendragon.person import Person
from chronicle.refusal import Refusal
from projections.views.winter.board import board
from projections.views.winter.what_if import paired
from projections.wording.winter import STEP_NAMES
from ui.web.asking import Asked
from ui.web.parts.words import linked
from ui.web.responses import Turned


def winter(asked: Asked) -> Response:
    viewer = asked.viewer
    found = board(asked.reading())
    found.knights.sort(key=lambda row: row.id not in viewer.knights)
    return asked.page("winter", f"The Winter of {found.year}", board=found)


def winter_step(asked: Asked) -> Response:
    who, viewer = asked.character(Person).id, asked.viewer
    year = asked.number("year") if viewer.is_gm else None
    for row in board(asked.reading(year)).knights:
        for cell in row.steps:
            may_take = viewer.is_gm or (who in viewer.knights and not cell.gm)
            if row.id == who and cell.step == asked.query.get("step") and may_take:
                return asked.page("winter_step", cell.title, row=row, cell=cell, year=year)
    raise Turned(404, "There is no such step for you to take.")


def closing(asked: Asked) -> Response:
    found = board(asked.reading())
    template = "owed" if "owed" in asked.query else "closing"
    unfinished = [row for row in found.knights if not row.finished]
    return asked.page(template, f"Close {found.year}", board=found, unfinished=unfinished)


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
