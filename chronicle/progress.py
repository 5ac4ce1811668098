"""Long work says how far it has come. Whoever has a terminal listens."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")
listeners: list[Callable[[str, int, int], None]] = []


def tick(what: str, done: int, total: int = 0) -> None:
    """With no total, the end is not known."""
    for listener in listeners:
        listener(what, done, total)


def counted(items: Iterable[T], what: str, total: int = 0) -> Iterator[T]:
    for done, item in enumerate(items, 1):
        if done % 256 == 0:
            tick(what, done, total)
        yield item
