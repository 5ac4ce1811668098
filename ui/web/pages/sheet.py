"""A sheet to play from, what can be done with one of its numbers, and a new knight's sheet to fill in."""

from contextlib import suppress

from starlette.responses import Response

from chronicle.engine.state import Character
from chronicle.pendragon.house_rules import number as house_rule
from chronicle.pendragon.life import starting
from chronicle.pendragon.person import Person
from chronicle.pendragon.tables import COURT_OF, COURTS, PAIRS, SKILLS_FROM_APP, SKILLS_FROM_DEX, STATIONS
from chronicle.refusal import Refusal
from events.pendragon.knights import Sheet
from projections.views.sheet import sheet_of, values_of
from projections.views.sheet.formulas import TOTALS, worked_out
from ui.web.asking import Asked
from ui.web.parts.cards import card
from ui.web.responses import Turned


def sheet(asked: Asked) -> Response:
    return sheet_page(asked, asked.character(Character).id)


def sheet_page(asked: Asked, who: int) -> Response:
    today, year = asked.campaign, asked.number("year")
    character = today.people[who]
    if year is not None and year < character.joined:
        raise Turned(404, f"{character.name} joined the chronicle in {character.joined}.")
    year = None if year == today.year else year
    campaign = asked.reading(year).state
    then = campaign.people[who]
    return asked.page(
        "sheet",
        character.name,
        who=character,
        sheet=sheet_of(campaign, then),
        traced={*values_of(campaign, then), *worked_out(campaign, then), *TOTALS},
        year=year,
        card=card(campaign, then),
        handle=today.handle(who),
        is_knight=isinstance(character, Person),
    )


def number(asked: Asked) -> Response:
    campaign, viewer, name = asked.campaign, asked.viewer, asked.query.get("name", "")
    knight = asked.character(Person)
    facts = [fact for section in sheet_of(campaign, knight).sections for fact in section.facts if fact.kind]
    if not (fact := next((fact for fact in facts if fact.name == name), None)):
        raise Turned(404, f"{knight.name} has no such Statistic.")
    handle, odds = campaign.handle(knight.id), None
    if may_roll := not knight.dead and (viewer.is_gm or knight.id in viewer.knights):
        with suppress(Refusal):
            odds = asked.view("odds roll", knights=handle, stat=name).data["odds"][0]  # type: ignore[index]
    inspires = {
        "Skills": [each.name for each in facts if each.kind == "skill"],
        "Traits": [each.name for each in facts if each.kind == "trait"],
    }
    shown = {"who": knight, "handle": handle, "fact": fact, "odds": odds, "may_roll": may_roll, "inspires": inspires}
    return asked.page("number", f"{fact.name} {fact.text}", **shown)


def new_knight(asked: Asked) -> Response:
    campaign = asked.campaign
    blank = starting.with_statistics(Sheet("", "they", campaign.year - starting.AGE, starting.RELIGION), ())
    return asked.page(
        "new_knight",
        "A new knight",
        blank=blank,
        pairs=PAIRS,
        stations=[station for station in STATIONS if station != "child"],
        courts=COURTS,
        rules={
            "courtOf": COURT_OF,
            "limit": house_rule(campaign, "court-limit"),
            "fromApp": SKILLS_FROM_APP,
            "fromDex": SKILLS_FROM_DEX,
        },
    )
