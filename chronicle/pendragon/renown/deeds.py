"""The listed offences and honorable deeds."""

from typing import NamedTuple

from events.pendragon.honor import Sentence

LIEGE = "Homage or Fealty"


class Offence(NamedTuple):
    cost: int | None  # None: the Gamemaster says
    virtue: str  # rolled first; with none, the loss is certain
    text: str
    sentence: Sentence | None = None
    chivalrous_cost: int | None = None
    wholly: bool = False


class Deed(NamedTuple):
    virtue: str
    text: str


OFFENCES = {
    "seduce": Offence(1, "Chaste", "Seduced a married noble"),
    "idle": Offence(1, "Energetic", "Stood idle in a crisis"),
    "lie": Offence(1, "Honest", "Told a lie"),
    "cheat": Offence(1, "Honest", "Cheated at a game"),
    "steal": Offence(1, "Honest", "Stole"),
    "miss-feast": Offence(1, "Indulgent", "Stayed away as guest of honor from a feast"),
    "refuse-toast": Offence(1, "Indulgent", "Turned down a toast"),
    "virility": Offence(1, "Lustful", "Let a slur on virility stand"),
    "boast": Offence(1, "Modest", "Boasted beyond measure"),
    "hold-back": Offence(1, "Reckless", "Hung back from the action"),
    "dress-low": Offence(1, "Station", "Went dressed as a commoner"),
    "insult-noble": Offence(1, "Station", "Insulted a noble"),
    "provoke-noble": Offence(1, "Station", "Goaded a noble into an insult"),
    "disobey": Offence(1, LIEGE, "Disobeyed a liege in a small thing"),
    "insult-guest": Offence(1, "Hospitality", "Insulted a fellow guest"),
    "insult-host": Offence(1, "Hospitality", "Insulted a host"),
    "defraud": Offence(2, "Just", "Committed a fraud"),
    "slander": Offence(2, "Just", "Spread a slander"),
    "attack-unarmed": Offence(2, "Merciful", "Set upon an unarmed knight"),
    "deny-mercy": Offence(2, "Merciful", "Killed a knight who begged for mercy"),
    "deny-ransom": Offence(2, "Merciful", "Killed a knight who could have been ransomed"),
    "shoot-knight": Offence(2, "Valorous", "Shot at another knight"),
    "set-traps": Offence(2, "Valorous", "Laid hidden traps to kill"),
    "refuse-order": Offence(2, LIEGE, "Refused a liege's order"),
    "argue": Offence(2, LIEGE, "Argued with a liege"),
    "defer-rich": Offence(2, "Station", "Gave way to a rich commoner"),
    "embarrass-noble": Offence(2, "Station", "Shamed a noble in public"),
    "harm-guest": Offence(2, "Hospitality", "Did a fellow guest bodily harm"),
    "perjury": Offence(3, "Just", "Bore false witness"),
    "defy": Offence(3, LIEGE, "Disobeyed a liege in a great thing"),
    "harm-host": Offence(3, "Hospitality", "Did a host bodily harm"),
    "labor": Offence(3, "Station", "Did a commoner's work"),
    "kidnap": Offence(4, "Merciful", "Carried off a lady by force"),
    "outlive-liege": Offence(4, "Valorous", "Outlived a liege as bodyguard"),
    "defer-poor": Offence(4, "Station", "Gave way to a poor commoner"),
    "kill-holy": Offence(5, "Spiritual", "Killed a holy person of the faith"),
    "poison": Offence(5, "Valorous", "Killed by poison"),
    "lose-battle": Offence(5, LIEGE, "Lost a liege a battle"),
    "kill-guest": Offence(5, "Hospitality", "Killed a fellow guest"),
    "kill-host": Offence(5, "Hospitality", "Killed a host"),
    "kill-kin": Offence(10, "Love (Family)", "Killed one of the family without just cause"),
    "betray": Offence(10, LIEGE, "Betrayed a liege"),
    "inaction": Offence(1, "", "Let a wrong go unanswered"),
    "bear-insult": Offence(None, "", "Let a public insult go unanswered"),
    "break-oath": Offence(None, "", "Broke an oath"),
    "lost-challenge": Offence(1, "", "Lost a fight of honor"),
    "kill-prisoner": Offence(5, "", "Killed a knight who had yielded", chivalrous_cost=10),
    "break-in": Offence(10, "", "Broke into a house without just cause", "death"),
    "fratricide": Offence(10, "", "Killed a brother"),
    "sororicide": Offence(10, "", "Killed a sister"),
    "murder": Offence(10, "", "Did murder"),
    "parricide": Offence(10, "", "Killed a parent", "outlawed"),
    "murder-parent": Offence(10, "", "Murdered a parent for gain", "stripped", wholly=True),
    "rape": Offence(10, "", "Committed rape", "death"),
    "rebellion": Offence(10, "", "Rebelled against the crown", "death"),
    "treason": Offence(10, "", "Committed treason", "death"),
    "magic": Offence(10, "", "Dealt in magic", "stripped"),
}

DEEDS = {
    "clemency": Deed("Forgiving", "Spared a foe who had not asked it"),
    "alms": Deed("Generous", "Gave richly to the starving"),
    "endow": Deed("Generous", "Gave richly to a religious house"),
    "ransom": Deed("Generous", "Helped to ransom one who was no kin"),
    "keep-secret": Deed("Honest", "Kept a secret under duress"),
    "confess": Deed("Honest", "Owned to a harmful truth"),
    "judge": Deed("Just", "Gave a lawful judgement at a personal loss"),
    "mercy": Deed("Merciful", "Spared a knight who asked it"),
    "share-glory": Deed("Modest", "Shared newly won Glory with companions"),
    "keep-faith": Deed("Spiritual", "Held to the faith in great hardship"),
    "fight-wounded": Deed("Valorous", "Went back into battle sorely wounded"),
    "stand-alone": Deed("Valorous", "Fought on when all others fled"),
    "raise-standard": Deed("Valorous", "Took up a fallen standard"),
    "face-odds": Deed("Valorous", "Faced three to one and lived"),
    "win-battle": Deed("Valorous", "Turned a battle to victory"),
    "keep-peace": Deed("Hospitality", "Kept the peace in a lord's hall"),
    "defend-liege": Deed(LIEGE, "Stood up for a liege's honor"),
    "serve-in-peril": Deed(LIEGE, "Served a superior at the risk of life"),
    "obey-folly": Deed("Fealty", "Obeyed a plainly unwise order"),
    "quell-mob": Deed("Station", "Kept order before an angry mob"),
}
