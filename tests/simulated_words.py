"""What a simulated Gamemaster writes: names, places, foes, reasons and notes, in the shapes that real ones do."""


def _listed(text):
    return [item.strip() for item in text.replace("\n", "|").split("|") if item.strip()]


GIVEN = {
    "he": _listed("""Aldric|Baudwin|Cadfan|Dinas|Edern|Fergus|Gwion|Huail|Idris|Jordan|Kentigern|Lucan|Madoc|Nudd
        Osric|Peredur|Quintus|Rhun|Selyf|Tudwal|Urien|Vortimer|Wulfhere|Ywain|Éamon|Bálint|Drustan|Marcus"""),
    "she": _listed("""Adwen|Branwen|Cerys|Dindrane|Eluned|Fflur|Gwenllian|Heledd|Iseult|Junia|Keyna|Lunete|Modron|Nest
        Olwen|Petronilla|Ragnell|Senara|Tegau|Una|Viviane|Wenna|Ygraine|Zsófia|Siân|Æthelgifu|Angharad|Livia"""),
    "they": _listed("""Aeron|Bryn|Ceri|Derwen|Eirian|Gwyn|Hefin|Ilar|Jory|Kenver|Llyr|Meredith|Onnen|Perran|Rowan
        Sulien|Talwyn|Wren"""),
}
TITLE = {"he": "Sir", "she": "Dame", "they": "Syr"}
PLACES = _listed("""Sarum|Wylye|Charford|Amesbury|Tisbury|Carlion|Camelot|Silchester|Badon|Lindsey|Tintagel|Eburacum
    Dorchester|Figsbury|Ebble|Upavon|Warminster|Caer Gwent|Malahaut|Stonehenge|Vagon|Devizes|Cirencester|Lothian""")
WILDS = _listed("the Forest Sauvage|the Camelot road|St Alban's|the Vale of the White Horse|Modron's Forest|the fens")
BYNAMES = _listed("the Red|the Tall|Longshanks|the Younger|the Quiet|Ironside|le Noir|the Fair|Half-Hand|d'Avalon")
FAITHS = _listed("Christian|Christian|Christian|Pagan|Pagan|Wodanic|Heathen|Jewish")
PEOPLES = _listed("Saxons|Picts|Irish|Franks|Cornishmen|Giants|Sorcerers|Levcomagus")
FOES = _listed("""the Black Knight|Aelle|King Mark|a Saxon chieftain|Sir Breuse Sans Pitié|the giant of the ford|Octa
    A Pictish raider|the Knight of the Thorn|Sir Turquine|a great boar|the steward of Levcomagus|Cerdic""")
DREADS = _listed("Wolves|Deep Water|Fire|Giants|the Dark|Ghosts")
TREASURES = _listed("Gold|Fine Horses|Land|Relics")
LORDS = _listed("Earl Robert|King Arthur|Countess Ellen|Duke Ulfius|Queen Guenever|King Uther")
HEALERS = _listed("Brother Cadoc|the hermit of the well|Mother Tecla|a wise woman")
OFFICES = _listed("Marshal of Salisbury|Castellan of Vagon|Knight of the Round Table|Warden of the March|Seneschal")

SCENES = _listed("""The feast at {place}|Battle of {place}|The siege of {place}|The {place} tournament|A boar hunt
    Ambush at the ford|The Burning of {place}|Pentecost court|On the road|Hunting the white hart|An embassy to {place}
    Garrison duty|The haunted chapel|Session 12|Raid!|Who killed the abbot?|The wedding at {place}|At the bridge
    Rescuing the heiress|the long night|A challenge from {foe}|Easter at {place}""")
DEEDS = _listed("""Slew the boar|the boar hunt|Battle of {place}|Held the ford against the {people}|Unhorsed {foe}
    Defeated {foe}|Won the melee at {place}|For saving the abbot's bees|Rescued the heiress of {place}|feasting
    Killing {foe}|Tournament (2nd place)|Took the banner of the {people}|Siege of {place}|3 bandits & their captain
    Carried the king's message through the {people}|A song that made the queen weep|Led the charge at {place}
    Stood alone in the gate until dawn. The {people} came three times. Nobody in {place} has forgotten it.
    Legyőzte az óriást a gázlónál|Spared {foe}, and was mocked for it|Told the earl "No", to his face|the wyrm
    Escorted the countess to {place}|Witnessed the drawing of the sword|Good roleplay!|Was first over the wall""")
SHAMES = _listed("""Fled from {foe}|Rode past a lady in need|cowardice at {place}|Swore falsely|the affair of the ring
    Struck a priest|Left a companion to the {people}|Drunk on watch|For burning the mill at {place}
    Took the ransom and kept the prisoner. The earl has heard of it.|Lied to the countess|Breaking the truce""")
NOTES = _listed("""The abbot will not forget this.|It rained for nine days, and the horses sickened.|rode all night
    Swore to see {foe} dead before the harvest.|A raven followed them all the way to {place}.|Lost a good horse
    The {people} have been seen on the river again. The reeve wants a wall. Nobody wants to pay for it.
    "Never again," said the earl, and meant it.|Was given a hawk by the countess|Owes 3 librum to the *other* abbot
    The sign on the gate read <No knights> & nothing more.|Nobody spoke on the way home.|Found the old shield""")
GM_NOTES = _listed("""Bring this back in three years|The steward is behind it|Fudged the foe's damage
    The player wants a tragic end|Really a faerie in disguise""")
SOLOS = _listed("""Guarded the ford until the snows|Wintered at {place}, and was bored|Sat in judgement on a sheep thief
    Went on pilgrimage|A quiet winter.|Lost in {wild} for a month""")
CIRCUMSTANCES = _listed("""The harvest failed|A good year at the manor|The charger went lame|Built a new hall
    The {people} burned the barns|Murrain among the cattle""")
DEATHS = _listed("""Fell at {place}|Slain by {foe}|a fever|Drowned crossing the Severn|The Battle of {place}
    Died of wounds, three days after the fight. The whole county came to the burial.""")
RETIREMENTS = _listed("Went to pray|Hung up the sword|old wounds|Gave the manor to the heir and kept bees")
WHYS = _listed("A slip of the pen|Wrong knight|Forgot it on the night|Misread the die|We agreed to replay it")
