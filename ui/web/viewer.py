"""Whoever has asked."""

from typing import NamedTuple


class Viewer(NamedTuple):
    """The Gamemaster has no name. An `onlooker` is the Gamemaster, seeing what that player sees."""

    player: int = 0
    name: str = ""
    knights: tuple[int, ...] = ()
    onlooker: bool = False

    @property
    def is_gm(self) -> bool:
        return not self.player


GAMEMASTER = Viewer()
