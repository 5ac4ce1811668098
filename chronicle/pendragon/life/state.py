"""A person's family and household."""

from msgspec import Struct

from events.pendragon.knights import Birth


class Kin(Struct, omit_defaults=True):
    spouses: list[int] = []
    parents: list[int] = []
    children: list[int] = []
    squires: list[int] = []
    siblings: list[int] = []  # those who were linked as such; `kinship.siblings` gives them all
    wards: list[int] = []
    guardians: list[int] = []
    births: dict[int, Birth] = {}  # by parent, of a bastard or an adopted child
    can_bear: bool = False
    barren: bool = False
    blessed: bool = False
    last_bore: int | None = None  # this and the next two are years of Winters
    last_childbirth_roll: int | None = None
    last_survival_roll: int | None = None
