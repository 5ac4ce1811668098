"""The head of a sheet."""

from projections.render.layout import WIDTH, pad, wrap


def banner(name: str, corner: str, *said: str) -> list[str]:
    """The name, with `corner` set to the right, and a few lines under a rule."""
    title = wrap(name, limit=WIDTH - len(corner) - 2)
    title[0] = pad(title[0], WIDTH - len(corner)) + corner
    return [*title, "=" * WIDTH, *(line for part in said if part for line in wrap(part, "  ", ""))]
