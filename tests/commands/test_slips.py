"""A Gamemaster's slips, topic by topic: each is refused with its cause, and records nothing.

In each case the last command is the slip, and those before it lead up to it. The first of them is entry 4.
"""

import pytest

SAXON = "foe add Saxon --skill 12 --damage 4 --hp 20"
JOUST = "tournament begin Joust; tournament enter bors,kay"
DRAWN = "knight add Tor; knight add Lot; tournament begin Joust; tournament enter all; tournament draw --in-order"
MAD = 'set kay Merciful 16; afflict bors madness --for "3 months"'
TORS = 'knight kin bors {0} "Tor the Red" --born 490; knight kin bors {0} "Tor the Black" --born 490'
MANORS = "manor add bors Wylye --income 5; manor add bors Tisbury --income 6"
MOON = "elric add Moon --pow 10"

CORRECTIONS = [
    ("note A; amend 4 --why x -- strike 3 --why y", "cannot be amended into a correction"),
    ("note A; amend 4 --why x -- amend 3 --why y -- note B", "cannot hold another"),
    ("note A; amend 4 --why x -- note B --after 2", "keeps its original's place"),
    ("note A; amend 4 --why x -- winter train bors just", "cannot stand in the play of 508"),
    ("note A; amend 4 --why x -- init X --year 508", "Entry 1 is the start of the campaign"),
    ("amend 1 --why x -- note A", "Entry 1 is the start of the campaign"),
    ("move 3 --why x", "either --year or --after"),
    ("note A --after 3 --year 509", "Entry 3 is of 508, not 509"),
    ("note A; undo; strike 4-5 --why x", "None of those entries is part of the history"),
    ("set bors Juggling 9; roll bors juggling --dice 9; strike 4 --why x; rejudge 5", "Entry 5 is no longer possible"),
    ("horse add bors Grey; describe grey Fast --after 3", "Grey came into the chronicle later, in entry 4"),
    ("horse add bors Grey; horse edit bors grey --name Ash; lose bors ash x --after 4", "Sir Bors does not have Grey"),
    ("thread open Quest; thread close quest Done; thread close quest Early --after 4", '"Quest" was closed in 508'),
    (f"{MOON}; elric gain moon Shy 3; elric check moon shy; strike 5 --why x", "Moon has no Trait Shy"),
    ("house-rule training-points 7 --year 508", "holds from now on"),
    ("glory bors 5 A --year 490 --secret", "prologue of Sir Bors, which has no secrets"),
    ("note A --about bors --year 490; amend 4 --why x -- note A --about kay", "stays with its knight"),
    ("winter close --skip-training; knight add Tor; glory bors,tor 5 A --year 508", "Tor had not joined by 508"),
]
FAMILY = [
    ("knight heir bors Tor", "no living child of that name with a year of birth"),
    ("knight heir bors Tor --sibling", "no living sibling of that name"),
    ("knight heir bors Tor --child kay", "Sir Kay is in play already"),
    (TORS.format("child") + "; knight heir bors Tor", "could be Tor the Red or Tor the Black"),
    (TORS.format("sibling") + "; knight heir bors Tor --sibling", "could be Tor the Red or Tor the Black"),
    ("knight kin bors child Tor --born 490; knight heir bors Tor --born 480", "born in 490, not 480"),
    ("knight marry bors sir", "could be Sir Bors or Sir Kay"),
    ("knight marry bors bors", "names Sir Bors twice"),
    ("knight marry bors kay --born 480", "describe a new person"),
    ("knight kin bors child Tor --bastard --adopted", "not both"),
    ("knight kin bors sibling kay --hidden", "Sir Kay is in the chronicle already"),
    ("knight kin bors sibling kay; knight kin bors parent kay --force", "are siblings"),
    ("knight kin bors child Old --born 400", "is no older than Old"),
    ("knight kin bors parent Ban; knight kin bors parent Ann; knight kin bors parent Lot", "two parents already"),
    ("knight squire bors kay", "past being a squire"),
    ("knight squire bors Tom; knight squire bors tom", "squire of Sir Bors already"),
    ("knight squire bors Tom; knight dub tom --by Arthur", "--lord-glory N for a stranger"),
    ("knight dub bors,kay --name Tor", "One new name cannot serve several"),
    ("knight edit bors", "Say what changes"),
    ("knight die bors Age; knight die bors Age", "dead already"),
    ("knight inherit kay kay", "names Sir Kay twice"),
    ("knight add Hob --station commoner --glory 5", "Only nobles have Glory"),
    ("knight add Tor --set Sword=3 --set sword=4", "both 3 and 4"),
    ('knight add Tor --set "Adoration (Ann)=5" --set "Adoration (Enid)=5"', "Adoration is for one person"),
    (f"{MOON}; knight add Moon", "Moon is in the chronicle already"),
]
PLAYERS = [
    ("player add Ann; player add ann", "changes whom they play"),
    ("player add Ann; player add Bob; player edit ann --name bob", "Bob is a player already. Give another name."),
    ("player add Ann; player edit ann", "That changes nothing"),
    ("player add Ann; player edit ann --nobody --plays bors", "Give --plays or --nobody"),
    ("person add Merlin; player add Ann --plays merlin", "You play Merlin"),
    ("call bors", "Nothing is named to be rolled"),
    ("call bors sword --for-love", "Leave out --for-love"),
    ("call bors sword --test", "A test is for Traits"),
    ("away all; roll all sword", "everyone is"),
    ("knight retire bors Age; knight retire kay Age; glory all 5 A", "who are in play, and there are none"),
    ("person add Hob; away hob", "You play Hob"),
]
ESTATE = [
    ('horse add bors "Grey Wind"; horse add bors "Grey Mare"; lose bors grey x', "could be Grey Wind or Grey Mare"),
    ("horse add bors Grey; lose bors zebra x", 'called "zebra"'),
    ("horse add bors Grey; horse edit bors grey", "That changes nothing"),
    ("horse add bors !!", "it has no letter"),
    ("horse add bors Foal --born 520", "no horse was born in 520"),
    ("upkeep bors 0 Hawks", "pays no upkeep"),
    ("standing bors 0 Land", 'no yearly Glory for "Land"'),
    ("table show omens", "You have no tables in 508"),
    (r'table paste !! "d6,Text\n1-6,Rain"', "it has no letter"),
    (r'table paste W "d6,Text,Glory,Glory\n1-6,Rain,1,2"', "two columns are for Glory"),
    (r'table paste W "d6,Text,Glory\n1-6,Rain,lots"', 'The Glory cannot be "lots"'),
    (r'table paste W "d6,Text,Check\n1-6,Rain,STR"', "STR is a Characteristic"),
    (r'table paste W "d6,Text\nd6,Text"', "no row has 1 to 6"),
    ('table paste W "d6,Text' + r"\nx,Rain" * 13 + '"', "and 1 more"),
]
WINTER = [
    ("winter solo kay", "Give some TEXT"),
    ("winter circumstances kay", "Give some TEXT, or --impoverished"),
    ("winter circumstances kay --harvest 3", "Sir Kay has no manor"),
    (f"{MANORS}; winter circumstances bors --harvest 3", "Sir Bors has 2 manors"),
    (f"{MANORS}; winter circumstances bors --harvest Wylye=3 --harvest wylye=4", "one manor two harvests"),
    ("winter train kay", "Give one of"),
    (
        "set bors Honor 0; glory bors 1000 A; winter train bors just; winter prestige bors honor --down",
        "Honor is 0, and goes no lower",
    ),
    (
        "check bors sword; winter experience bors --dice 3; "
        "winter replay 508 --knight bors --dice sword=3 --dice Sword=4",
        "The dice of Sword are given twice",
    ),
    ("knight die bors Age; knight die kay Age; winter close; winter replay 508 --reroll 1", "Nobody took steps"),
]
FIGHTS = [
    (f'{SAXON} --single; knight add "Saxon Ed"; fight bors sword sax', "could be Saxon or Saxon Ed"),
    ("fight bors sword sir", "could be Sir Bors or Sir Kay"),
    (f"{SAXON}; fight bors sword saxon --other-skill spear", "has one Skill for all its fighting"),
    (f"{SAXON}; fight bors sword saxon --dice 19,19; wound bors 22 --lose app; fight bors", "fights no more"),
    (f"{SAXON}; foe edit saxon", "No number was given"),
    ('foe add "Sir Kay" --skill 12 --damage 4 --hp 20', "Sir Kay has a sheet"),
    ("foe add Saxon --skill 12 --damage lots --hp 20", '"lots" is not dice'),
    ("defeat bors bors", "cannot be on both sides"),
    ("capture bors bors", "cannot be on both sides"),
    ("person add Hob; fight bors sword hob --dice 5,19", "Hob lacks Characteristics"),
    ("person add Hob; wound hob 3; first-aid hob --by bors --dice 3", "Hob lacks Characteristics"),
    ("wound bors 0", "cannot be 0"),
    ("heal bors 0", "cannot be 0"),
    ("battle begin Badon --glory 10; battle begin Other --glory 5", "Badon is still under way"),
    ("battle begin Badon --glory 10; battle round --mod 5", "A modifier is for a fight"),
    (f"{JOUST}; tournament begin Other", "Joust is still under way"),
    (f"{JOUST}; tournament enter all", "Entered already: Sir Bors and Sir Kay"),
    (f"{DRAWN}; tournament draw --in-order", "The bracket has been drawn"),
    (f"{DRAWN}; tournament bout --winner bors --mod 5", "has no roll or damage"),
    (f"{DRAWN}; tournament bout tor --winner bors", "do not meet in the next bout"),
]
AT_THE_TABLE = [
    ("roll bors just --test --hint", "not both"),
    ("roll bors str --check", "never checked"),
    ("person add Hob; roll hob sword", "Hob has no Statistics"),
    (
        'directed bors cruel Saxons 5; directed bors cruel "Saxon lords" 3; roll bors cruel --toward sax',
        "could be Saxon lords or Saxons",
    ),
    ("away kay; oppose all just bors cruel", '"all" is only Sir Bors'),
    ('scene A --same-day --later "2 days"', "not both"),
    ("pass soon", "not a span of time"),
    ("set bors Fear 5", "needs an object"),
    ("set bors !! 5", "it needs a letter"),
    ("directed bors cruel Saxons 5; redeem bors saxons", "is not an Obsession"),
    ("rebuff bors honor", "not an Adoration"),
    ("consummate bors honor", "not an Adoration"),
    ("invoke bors honor sword --absent", "Leave out --absent"),
    ('passion bors "Fear (Wolves)" 5', "is not a Passion"),
    ('passion bors "Hate (Picts)" 0', "must be 1 or more"),
    ('passion bors "Hate (Picts)" 5 --court fidelity', "The rules put Hate (Picts) in the Fervor court."),
    ('passion bors "Hate (Picts)" 5 --lower sword', "Sword is no Passion"),
    ('house-rule court-limit 10; passion bors "Adoration (Enid)" 20', "nothing more to lower"),
    (f"{MAD}; cure bors madness --by bors", "needs another person"),
    (f"{MAD}; cure bors madness --by kay --with just", "calmed with Merciful"),
    (
        f'{MAD}; cure bors madness --by kay --dice 3; pass "1 day"; cure bors madness --by kay --dice 3',
        "being cared for already",
    ),
    (f"{MAD}; cure bors madness --by kay --stop-care", "only one of"),
    (f"{MAD}; cure bors madness --with just", "Add --by HEALER"),
    (f"{MAD}; cure bors madness --how attack", "ends only Melancholy"),
    ('afflict bors melancholy --for "2 weeks"; cure bors melancholy --by kay', "add --with PASSION"),
    ('afflict bors misery --for "2 weeks"; cure bors misery --by kay --against 10', "Say what the healer rolls"),
    ("offend bors lie --passion honor", "none to choose"),
    ("offend bors disobey --passion honor", "which Honor is not"),
    ("ideal bors chivalrous", "Give either"),
    ("ideal bors chivalrous --allow", "was not taken from Sir Bors"),
    ("ideal bors chivalrous --forfeit Lied", "is not a Chivalrous Knight"),
]
THE_REST = [
    ("person add Hob --hidden; hide hob", "hidden already"),
    ("place add Sarum --in !!", "cannot be the name of a place"),
    (f"{MOON}; horse add bors Moon; about moon", "(joined 508)"),
    ("thread open Quest; thread close quest Done; thread open Quest; thread close quest Done; about quest", "opened"),
    ("audit --hash zz", "is not a hash"),
    ("run nowhere.txt", "nowhere.txt cannot be read"),
    ("saga all --house", "one knight's line"),
    ("saga bors --brief -o brief.html", "The brief is plain text"),
    ("retell bors 508 Hello; winter close --skip-training; retell bors 509 --restore", "retold or left out: 508"),
    (f"{MOON}; elric set moon", "Give --pow, --trait or --allegiance"),
    (f"{MOON}; elric gain moon !! 3", "it needs a letter"),
    ("runequest plane all", "RuneQuest characters, and there are none"),
    ("runequest add Rurik; runequest set rurik", "Give something to set"),
    ("runequest add Rurik; runequest plane rurik --leave", "not on the hero plane"),
    ("errantry charts -o a.toml --check b.toml", "not both"),
]


@pytest.mark.parametrize(
    ("commands", "cause"), CORRECTIONS + FAMILY + PLAYERS + ESTATE + WINTER + FIGHTS + AT_THE_TABLE + THE_REST
)
def test_a_slip_is_refused_with_its_cause(unaudited, commands, cause):
    *before, slip = commands.split("; ")
    unaudited.play('knight add "Sir Bors"', 'knight add "Sir Kay"', *before)
    assert cause in unaudited.refused(slip)
