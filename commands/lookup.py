"""From the words of a command to characters and Statistics."""

from chronicle.names import words
from chronicle.pendragon.knight import Knight
from chronicle.pendragon.vocabulary import find_stat
from chronicle.refusal import Refusal
from chronicle.state import C, Campaign
from events.pendragon.rolls import Pick


class Lookup:
    """Names are today's. Sheets are those of the place where the entry is to stand, which may be in the past."""

    def __init__(self, today: Campaign, campaign: Campaign, chosen: tuple[str, ...] = ()) -> None:
        self.today, self.campaign = today, campaign
        self._chosen = chosen  # Passions to lower, that the player named when asked

    def character(self, text: str, kind: type[C]) -> C:
        found = self.today.find(text, kind)
        if found.id not in self.campaign.people:
            raise Refusal(f"{found.name} joined later, in entry {found.entry} of {found.joined}. Give a later place.")
        return self.campaign.get(found.id, kind)

    def knight(self, text: str) -> Knight:
        return self.character(text, Knight)

    def knights(self, text: str) -> list[Knight]:
        """One, several with commas, or `all`: the players' knights who are of age and in play."""
        if words(text) != ("all",):
            return list(
                {(knight := self.knight(part)).id: knight for part in text.split(",") if part.strip()}.values()
            ) or [self.knight(text)]
        from chronicle.pendragon.rules.winter import wintering

        if present := [knight for knight in wintering(self.campaign) if not knight.mad]:
            return present
        raise Refusal('"all" means the players\' knights who are in play, and there are none. Name someone.')

    def picks(self, knights: str, stat: str) -> tuple[Pick, ...]:
        return tuple(Pick(knight.id, find_stat(knight, stat)) for knight in self.knights(knights))

    def lower(self, knight: Knight, texts: tuple[str, ...]) -> tuple[str, ...]:
        passions = [find_stat(knight, text, "passion") for text in texts]
        if wrong := [stat for stat in passions if stat not in knight.passions]:
            raise Refusal(f"--lower names a Passion to make room in its court, and {wrong[0]} is not one.")
        return (*passions, *self._chosen)
