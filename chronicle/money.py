"""Money is kept in denarii, and is read and written in pounds and denarii."""

import re

from chronicle.arithmetic import divide
from chronicle.refusal import Refusal

POUND, SHILLING = 240, 12
MOST_POUNDS = 1_000_000

_NUMBER = r"(?:[0-9]{1,3}(?:,[0-9]{3}){1,3}|[0-9]{1,12})"
_MONEY = rf"""(?:
        (?:£|l)?\s*
        (?=\.?[0-9])(?P<pounds>{_NUMBER})?(?:\.(?P<decimals>[0-9]{{1,6}}))?    # 6, £6, 2.5
        (?:\s*(?:£|l|librae?|librum|pounds?)|(?=[\s,]|$))\.?                   # 6L, 6 pounds
    )?[\s,]*
    (?:(?P<shillings>{_NUMBER})\s*(?:s|shillings?)\.?)?[\s,]*                  # 5s
    (?:(?P<denarii>{_NUMBER})\s*(?:d|denarii|denarius|pence|penny)\.?)?        # 120d
    """


def _parts(text: str) -> re.Match[str] | None:
    text = " ".join(text.lower().split())
    parts = re.fullmatch(_MONEY, text, re.VERBOSE) if len(text) < 80 else None
    return parts if parts and any(parts.groups()) else None


def is_money(text: str) -> bool:
    return _parts(text) is not None


def read_money(text: str) -> int:
    """From 6, £6, 6L, 2.5, 120d or "£2 60d". A part of a pound goes to the nearest denarius."""
    if not (parts := _parts(text)):
        raise Refusal(f'"{text[:80]}" is not an amount of money.', 'Write it as in 6, £6, 2.5, 120d or "£2 60d".')
    pounds, decimals, shillings, denarii = (int((part or "0").replace(",", "")) for part in parts.groups())
    amount = pounds * POUND + divide(decimals * POUND, 10 ** len(parts["decimals"] or ""))
    amount += shillings * SHILLING + denarii
    if amount > MOST_POUNDS * POUND:
        raise Refusal(f"{text} is more than the limit of £{MOST_POUNDS:,}.", "Give less.")
    return amount


def money_text(amount: int, signed: bool = False) -> str:
    """As in £6, 120d, or -£2 60d."""
    pounds, denarii = divmod(abs(amount), POUND)
    text = f"£{pounds:,}"
    if denarii:
        text = f"{text} {denarii}d" if pounds else f"{denarii}d"
    if amount < 0:
        return f"-{text}"
    return f"+{text}" if signed else text
