"""One line of progress on a terminal, for work that takes over a second."""

import sys
import time

PATIENCE = 1.0
_BAR = 20


class Meter:
    def __init__(self) -> None:
        self.hushed = False  # while output is streaming, which is progress enough
        self._began: float | None = None
        self._drawn_at = 0.0
        self._drawn = 0  # columns

    def __call__(self, what: str, done: int, total: int) -> None:
        now = time.monotonic()
        self._began = self._began or now
        if self.hushed or now - self._began < PATIENCE or now - self._drawn_at < 0.1:
            return
        far = f"[{'#' * (_BAR * done // total):<{_BAR}}] {done:,} of {total:,}" if total else f"{done:,}"
        self._drawn_at = now
        self._draw(f"{what} {far}")

    def clear(self) -> None:
        """Before anything else is written."""
        if self._drawn:
            self._draw("")
        self._began = None

    def _draw(self, line: str) -> None:
        sys.stderr.write(f"{line:<{self._drawn}}\r")
        sys.stderr.flush()
        self._drawn = len(line)


meter = Meter()
