"""A saga is not a log: what it sums up, joins and leaves unsaid."""

import re

import pytest

CLOSE = "winter close --skip-training --skip-family"
BORS = 'knight add "Sir Bors" --born 487'
TWO_DEEDS = 'glory bors 50 "Held the gate"', 'glory bors 50 "Took the tower"', CLOSE


def sentences(table, who="bors"):
    chapters = table.json(f"saga {who}")["sagas"][0]["chapters"]
    return [sentence["text"] for chapter in chapters for paragraph in chapter["paragraphs"] for sentence in paragraph]


def told(table, who="bors"):
    return " ".join(sentences(table, who))


def test_years_of_routine_service_are_one_sentence(table):
    table.play(BORS, *TWO_DEEDS)
    for reason in "Battle of Netley", "Siege of Sarum", "Garrison duty":
        table.play(f'glory bors 60 "{reason}"', CLOSE)
    summed = next(sentence for sentence in sentences(table) if "Netley" in sentence)
    assert re.search("fought at the Battle of Netley and at the Siege of Sarum, .* for garrison duty", summed)


def test_not_every_year_is_announced(table):
    table.play(BORS)
    for scene in "The feast at Sarum", "The raid on Ebble", "The siege of Du Plain", "The hunt", "The tourney":
        table.play(f'scene "{scene}"', f'glory bors 50 "Saved {len(scene)} men"', CLOSE)
    saga = told(table)
    assert len(set(re.findall(r"saved \d+", saga))) == 5
    assert len(re.findall(r"next year|year later|\b(509|51[012])\b", saga)) <= 2


def test_a_great_award_is_never_routine(table):
    table.play(BORS, *TWO_DEEDS, 'glory bors 60 "Siege of Sarum"', CLOSE, 'glory bors 900 "Battle of Badon"')
    assert not any("Sarum" in sentence and "Badon" in sentence for sentence in sentences(table))


def test_full_lists_every_routine_deed_in_sentences_that_can_be_read(table):
    table.play(BORS, *TWO_DEEDS, *(f'glory bors 10 "Siege of Fort{letter}"' for letter in "abcdefghijkl"))
    counts = [sentence.count("Siege of") for sentence in sentences(table, "bors --full")]
    assert sum(counts) == 12 and max(counts) <= 5


@pytest.mark.parametrize(
    ("line", "reads"),
    [
        ("glory bors 50 boar", "the affair of the boar"),
        ("glory bors 50 wolves", "the affair of the wolves"),
        ('glory bors 50 "Champion of the lists"', "was champion of the lists"),
        ('glory bors 50 "A lament, sung before the queen"', "for a lament, sung before the queen."),
        ('knight die bors "a boar"', "was killed by a boar"),
        ('standing bors 10 "The manor of Ebble"', "hold the manor of Ebble|manor of Ebble became his"),
        ("offend bors insult-host --dice 3", "insulted his host"),
    ],
)
def test_a_few_words_get_a_frame_that_suits_them(table, line, reads):
    table.play(f"{BORS} --set Hospitality=15", line)
    assert re.search(reads, told(table))


def test_a_weapon_is_never_put_in_the_foes_hand(table):
    table.play(BORS, 'oppose bors spear "the Grey Sow" 15 --dice 19,5')
    assert "Grey Sow" in told(table) and "spear" not in told(table)


def test_a_victory_and_its_award_are_told_once_and_recall_the_defeat(table):
    table.play(BORS, "oppose bors sword Aelle 15 --dice 19,5", CLOSE, CLOSE, 'scene "The ford"')
    table.play("oppose bors sword Aelle 15 --dice 2,19", 'glory bors 100 "Slew Aelle"')
    assert re.search(r"slew Aelle\. [^.]*two years", told(table))
    assert not re.search("tables|repaid Aelle|met Aelle", told(table))


def test_a_passion_leads_into_its_deed_and_is_named_in_full_only_once(table):
    table.play(f'{BORS} --set "Hate (Saxons)=14"')
    for deed in "Held the ford", "Burned the boats":
        table.play(f'scene "A raid" --place {deed.split()[-1].title()}ham', "invoke bors hate sword --dice 3")
        table.play(f'glory bors 100 "{deed}"', "winter experience bors --dice 1", CLOSE)
    assert re.search(r"his hatred of the Saxons, \w+ held the ford.* his hatred, \w+ burned the boats", told(table))


def test_a_listed_deed_with_a_place_of_its_own_is_not_set_in_the_scene(table):
    table.play(f"{BORS} --set Hospitality=15", 'scene "The hart" --place "Grovely Wood"')
    table.play("honorable bors keep-peace --dice 3")
    assert "kept the peace" in told(table) and "Grovely" not in told(table)


def test_a_note_says_what_a_listed_deed_was(table):
    table.play(BORS, 'honorable bors alms --dice 3 --note "He opened his barns."')
    assert "gave richly to the starving: he opened his barns." in told(table)


def test_how_a_manor_fared_is_said_of_the_year_and_not_of_its_winter(table):
    table.play(BORS, *TWO_DEEDS, 'winter circumstances bors "It rained from June to September."')
    (rain,) = (sentence for sentence in sentences(table) if "rained" in sentence)
    assert "winter" not in rain


def test_secrets_that_come_out_together_are_told_together(table):
    table.play(BORS, 'dishonor bors 1 "Swore falsely" --secret', 'dishonor bors 1 "Robbed the abbot" --secret', CLOSE)
    table.play('scene "The Easter court"', "reveal 3", "reveal 4")
    assert re.search(r"swore falsely.* that \w+ robbed the abbot", told(table))


def test_a_year_of_joy_and_grief_is_not_heralded_as_grief_alone(table):
    table.play(BORS, 'knight kin bors parent "Sir Ban" --born 450', *TWO_DEEDS, 'knight marry bors "Lady Ann"')
    table.play(
        'glory bors 90 "Held the bridge at Wylye until the last cart was over"', 'knight die ban "Slain by Octa"'
    )
    table.play('note "He did not speak of it to anyone until the spring." --about bors')
    assert "509 gave much to Bors, and took much away" in told(table)
    assert "lost his father, Ban, who was slain by Octa" in told(table)


def test_the_portrait_changes_with_the_years(table):
    table.play(f'{BORS} --set "Love (Family)=15"', *TWO_DEEDS, CLOSE, 'glory bors 50 "Slew Octa"')
    table.play("set bors merciful 14", 'set bors "love family" 9')
    assert re.search("more merciful.* love for his kin had (cooled|lost)", told(table))


def test_what_another_did_for_a_knight_is_in_both_sagas_unless_it_is_secret(table):
    table.play(BORS, 'knight add "Sir Kay"', 'glory kay 50 "Pulled Bors out of the river"')
    table.play('glory kay 50 "Paid Bors out of prison" --secret', 'roll kay sword --dice 3 --gm-note "Bors is a spy."')
    assert "Sir Kay pulled Bors out of the river" in told(table)
    assert not re.search("prison|spy", told(table))


def test_a_name_that_two_people_have_is_nobodys(table):
    table.play(BORS, 'knight add "Sir Kay the Elder"', 'knight add "Sir Kay the Younger"')
    table.play('glory bors 50 "Pulled Kay out of the river"')
    assert "river" not in told(table, "elder") + told(table, "younger")


def test_an_old_companions_death_is_told_and_a_strangers_is_not(table):
    table.play(BORS, 'knight add "Sir Kay"', 'knight add "Sir Lot"')
    table.play(*(f'glory bors,kay 50 "Held the {place}"' for place in ("ford", "gate", "bridge")), CLOSE)
    table.play('scene "The Battle of Badon"', 'knight die kay "a fever"', 'knight die lot "a fever"')
    assert "old companion Kay died of a fever" in told(table)
    assert not re.search("Lot|Badon", told(table))


def test_a_wedding_that_a_knight_only_attended_keeps_its_place_in_the_year(table):
    table.play(BORS, *TWO_DEEDS, CLOSE, 'scene "The wedding at Ebble" --note "It had rained all week."')
    table.play("roll bors dancing --dice 15", 'scene "The fight at Coombe"', 'glory bors 50 "Slew Octa"')
    assert re.search("wedding at Ebble.*slew Octa", told(table))


def test_no_chapter_is_named_for_the_title_in_the_subtitle(table):
    table.play(BORS, 'knight title bors "Marshal of Salisbury"')
    (saga,) = table.json("saga bors")["sagas"]
    assert "Marshal" in saga["subtitle"] and "Marshal" not in saga["chapters"][0]["title"]
