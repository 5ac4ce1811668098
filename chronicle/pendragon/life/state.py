"""A person's family and household."""

from msgspec import Struct


class Kin(Struct, omit_defaults=True):
    spouses: list[int] = []
    parents: list[int] = []
    children: list[int] = []
    squires: list[int] = []
    can_bear: bool = False
    barren: bool = False
    blessed: bool = False
    last_bore: int | None = None  # this and the next two are years of Winters
    last_childbirth_roll: int | None = None
    last_survival_roll: int | None = None
