"""What the Gamemaster should see to before play begins."""

from collections.abc import Iterator

from msgspec import Struct

from chronicle.engine.state import Campaign, Sealed
from chronicle.money import money_text
from chronicle.names import either
from chronicle.pendragon import derived
from chronicle.pendragon.estate.owned import left_behind
from chronicle.pendragon.fights.state import open_battle, open_tournament
from chronicle.pendragon.person import Person
from chronicle.pendragon.renown import ideals
from chronicle.pendragon.tables import GLORY_PER_REWARD
from chronicle.pendragon.winter.steps import steps_due
from chronicle.world.state import Thread, open_debts
from projections.render.layout import counted
from projections.views import threads
from projections.views.sheet.pendragon import conditions, lacking
from projections.wording import as_recorded, tell

NEAR_AN_IDEAL = 3  # points, in all
NEAR_A_REWARD = 150  # Glory


class Matter(Struct, frozen=True):
    text: str
    id: int = 0  # whom or what it is about
    entry: int = 0


class Heading(Struct, frozen=True):
    key: str
    title: str
    matters: list[Matter]


def agenda(campaign: Campaign) -> list[Heading]:
    """None is empty."""
    everyone = campaign.everyone(Person)
    company = [knight for knight in everyone if knight.in_play]
    due = [Matter(str(row), row.id) for row in threads.threads(campaign) if row.status == "due"]
    hidden = [one for each in sorted(campaign.hidden) if (one := campaign.named(each)).may_be_hidden()]
    parties = {who for debt in campaign.every(Thread) if debt.closed is None for who in (debt.debtor, debt.creditor)}
    leavers = [one for one in everyone if left_behind(one) or (one.dead and one.id in parties)]
    fields = (open_battle(campaign), open_tournament(campaign))
    headings = [
        Heading("due", "Due", due),
        Heading("fighting", "Not yet ended", [Matter(field.name, field.id) for field in fields if field]),
        Heading("secrets", "Sealed secrets", [_secret(campaign, secret) for secret in campaign.secrets.values()]),
        Heading("winter", "Winter steps owed", [each for knight in company for each in _owed(campaign, knight)]),
        Heading("hurt", "Hurt, afflicted or captive", [each for knight in company for each in _hurt(campaign, knight)]),
        Heading("purses", "Purses below nothing", [_purse(knight) for knight in company if knight.estate.money < 0]),
        Heading("uninherited", "Uninherited", [_left(campaign, one) for one in leavers]),
        Heading("near", "Near at hand", [each for knight in company for each in _near(campaign, knight)]),
        Heading("hidden", "Still hidden", [Matter(one.name, one.id) for one in hidden if one.is_alive()]),
        Heading("away", "Away", [Matter(knight.name, knight.id) for knight in company if knight.away]),
    ]
    return [heading for heading in headings if heading.matters]


def _secret(campaign: Campaign, secret: Sealed) -> Matter:
    said = [*tell(as_recorded(secret.events), campaign.name_of), secret.note, secret.gm_note]
    parts = (part.replace("\n", " ").rstrip(".") for part in said if part)
    return Matter(f"#{secret.entry} ({secret.year}) {'. '.join(parts)}", entry=secret.entry)


def _owed(campaign: Campaign, knight: Person) -> Iterator[Matter]:
    owed = dict(knight.winter.owed)
    if campaign.winter and (steps := steps_due(campaign, knight)):
        owed[campaign.year] = steps
    for year, steps in owed.items():
        yield Matter(f"{knight.name}, for {year}: {either(steps, 'and')}", knight.id)


def _hurt(campaign: Campaign, knight: Person) -> Iterator[Matter]:
    elsewhere = ("Owes the Winter", "Inspired", "The purse")
    said = [line for line in conditions(campaign, knight) if not line.startswith(elsewhere)]
    if knight.health.wounds and (values := derived.derived(knight)):
        said.insert(0, f"{derived.hit_points_left(knight)} of {values.hit_points} Hit Points")
    if said:
        yield Matter(f"{knight.name}: {'; '.join(said)}", knight.id)


def _purse(knight: Person) -> Matter:
    return Matter(f"{knight.name}: {money_text(knight.estate.money)}", knight.id)


def _left(campaign: Campaign, leaver: Person) -> Matter:
    left = [campaign.name_of(each) for each in leaver.estate.things]
    if leaver.estate.money:
        left.append(money_text(leaver.estate.money))
    left += [f'the debt "{debt.name}"' for debt in open_debts(campaign, leaver.id)]
    return Matter(f"{leaver.name} left {either(left, 'and')}", leaver.id)


def _near(campaign: Campaign, knight: Person) -> Iterator[Matter]:
    said = []
    for ideal in ideals.IDEALS:
        needs = list(ideals.requirements(campaign, knight, ideal))
        short = sum(max(need.to_win - need.value, 0) for need in needs)
        is_open = ideal not in knight.ideals and ideal not in knight.forfeited and all(need.stats for need in needs)
        if is_open and 0 < short <= NEAR_AN_IDEAL:
            said.append(f"{ideal} needs {', '.join(lacking(campaign, knight, ideal))}")
    if knight.prestige_due > 0:
        said.append(f"{counted(knight.prestige_due, 'Prestige Reward')} to spend")
    if (short := GLORY_PER_REWARD - knight.glory % GLORY_PER_REWARD) <= NEAR_A_REWARD:
        said.append(f"{short} Glory short of a Prestige Reward")
    if said:
        yield Matter(f"{knight.name}: {'; '.join(said)}", knight.id)
