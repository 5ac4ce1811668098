"""Lists in few lines."""

from collections.abc import Iterable

from projections.layout import WIDTH, wrap

_GLUE = "\N{NO-BREAK SPACE}"


def flowed(items: Iterable[str], between: str, first: str = "", limit: int = WIDTH) -> list[str]:
    """Lines break between the items, and within one only if it fills a line."""
    text = between.join(item.replace(" ", _GLUE) for item in items)
    return [line.replace(_GLUE, " ") for line in wrap(text, " " * len(first), first, limit)]
