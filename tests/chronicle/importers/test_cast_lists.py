"""Files of many people: where each begins, who plays them, and who is hidden."""

import pytest

from tests.chronicle.importers.files import read, told


def test_the_foot_of_a_letter_is_not_taken_for_a_knight_unasked():
    found = read("Sir Cai\nGlory 1560\nSword 14\n\nSent from my iPhone\n\nGlory: 1400\nSword 13")
    assert any("Sent from my iPhone" in doubt.question for doubt in found.blocking())


def test_a_knight_with_a_player_stays_theirs_beside_a_hidden_villain():
    content = "- {name: Sir Cai, playerName: Jo, glory: 5}\n- {name: King Lot}\n- {name: Sir Tor, hidden: true}"
    assert [one.facts.get("npc") for one in read(content).people[:2]] == [None, True]


def test_a_name_that_is_struck_through_still_begins_a_sheet():
    found = read("### Sir Cai\nGlory 1,875\n\n### ~~Sir Tor~~\nGlory 1,420")
    assert [(one.name, one.facts["glory"]) for one in found.people] == [("Sir Cai", 1875), ("Sir Tor", 1420)]


def test_a_list_of_people_with_a_line_each():
    content = (
        "KNIGHTS\n1. Sir Cai, played by Bob. Married.\n2. Sir Tor, played by Lin.\n\n"
        "OTHERS\nCountess Ellen, regent\nRobert, her son, age 12\n- ~~Abbot Samson~~ died 511"
    )
    found = {one.name: one.facts for one in read(content).people}
    assert list(found) == ["Sir Cai", "Sir Tor", "Countess Ellen", "Robert", "Abbot Samson"]
    assert [facts.get("age") or facts.get("died") for facts in found.values()] == [None, None, None, 12, 511]


def test_a_second_name_above_the_values_is_a_question():
    assert "Lady Ann" in read("Sir Cai, son of Ban\nLady Ann, his wife\nSword 15").blocking()[0].question


def test_a_notes_tags_say_who_plays_its_people():
    [earl] = read("---\ntags: [npc, sarum]\n---\n# People\n\n## Earl Bryn\nGlory 8,400\n\n## Sir Al\nGlory 5").people[
        :1
    ]
    assert earl.facts["npc"]


def test_names_in_the_prose_of_a_sheet_join_only_on_the_gamemasters_word():
    found = read("Sir Cai\nSword 15\nSir Tor, his rival, hates him\nLady Ann, his lover, is married")
    assert len(found.people) == 1 and found.blocking()


def test_a_heading_of_the_same_rank_ends_a_knights_family():
    content = (
        "## Dame Ann\nGlory 3120\n\n### Family\n- Daughter: Mair\n\n## Sir Cai\nGlory 2210\nHorse: Ember, a charger"
    )
    assert [(one.name, len(one.belongings)) for one in read(content).people] == [("Dame Ann", 0), ("Sir Cai", 1)]


def test_a_warning_after_a_list_is_not_about_its_last_name():
    content = (
        "Prince Cynric - hostage\nAbbot Dewi - priest\n\nDO NOT READ OUT\nHis mother is a faerie.\nSo is his aunt."
    )
    assert not any("Dewi" in doubt.question for doubt in read(content).blocking())


def test_a_cast_list_under_plain_headings():
    content = (
        "Sir Cai, played by Jo. Married.\n\nGone before:\nSir Tor (Al) - DEAD, killed at Mearcred Creek 485\nSIZ 9"
    )
    cai, tor = read(content).people
    assert ("npc" in cai.facts, tor.facts["died"]) == (False, 485)


def test_a_list_that_gives_each_player_first():
    content = "Bob - Sir Cai, 3400 glory\nLinda - Dame Rhian, 2,760 glory\nSteve - Sir Tor (dead, 501) 1900 glory"
    answers = {doubt.key: "person" for doubt in read(content).blocking() if doubt.topic == "split"}
    assert [one.name for one in read(content, answers=answers).people] == ["Sir Cai", "Dame Rhian", "Sir Tor"]


def test_who_plays_may_be_a_list_of_one_tag():
    assert read("name: Sir Kay\ntype: [npc]\nglory: 1\nskills: {sword: 9}").people[0].facts["npc"]


LIST = "Cast\n\nEarl Bryn - our lord\nLady Ann - his wife\n\n"


@pytest.mark.parametrize("heading", ["## Spoilers", "DO NOT READ OUT", "Behind the screen"])
@pytest.mark.parametrize("line", ["Sir Gorm - the traitor", "Sir Gorm is the traitor"])
def test_people_under_a_secret_heading_after_a_list_are_hidden_people(heading, line):
    content = f"{LIST}{heading}\n{line}\nOld Meg - witch"
    answers = {doubt.key: doubt.usual for doubt in read(content).blocking()}
    found = {one.name: one.secret for one in read(content, answers=answers).people}
    assert found == {"Earl Bryn": False, "Lady Ann": False, "Sir Gorm": True, "Old Meg": True}


@pytest.mark.parametrize("aside", ["%%a spy%%", "||a spy||", "[secret: a spy]", "<!-- a spy -->", "(GM: a spy)"])
@pytest.mark.parametrize("answer", ["public", "secret"])
def test_a_secret_beside_a_name_hides_the_person_only_on_the_gamemasters_word(aside, answer):
    content = f"{LIST}Sir Tor - marshal {aside}, Glory 400"
    [doubt] = read(content).blocking()
    tor = read(content, answers={doubt.key: answer}).people[-1]
    assert (tor.name, tor.facts["glory"], tor.secret) == ("Sir Tor", 400, answer == "secret")
    assert aside in tor.notes


def test_a_secret_after_a_passion_on_a_names_line_is_not_parted_from_it():
    found = read("Sir Cai, Love (Elaine) 17 [secret: she is wed]")
    assert found.people[0].secret


def test_a_statistic_on_one_line_of_a_list_does_not_end_the_list():
    found = read("Sir Cai - marshal, Sword 16\nSir Tor - castellan\nLady Ann - regent until 503: his mother")
    assert [one.name for one in found.people] == ["Sir Cai", "Sir Tor", "Lady Ann"] and not found.blocking()
    assert found.people[2].notes[-1] == "regent until 503, his mother"


def test_a_name_that_stays_a_note_on_a_sheet_is_listed_first():
    found = read("Sir Cai\nSword 15\n\nOut of doors\nSir Tor")
    assert len(found.people) == 1 and '"Sir Tor" may be another person' in told(found.left)


def test_glory_after_a_word_in_prose_is_offered():
    assert '"Glory 3,200"' in told(read(f"{LIST}Sir Tor - a gruff man of 45 with 3,200 Glory").left)


def test_a_signature_above_a_quoted_sheet_is_a_question():
    found = read(
        "Sir Cai\nGlory 1890\nSword 16\n\nHelen\n\nOn Monday Rob wrote:\n> Is this right?\n> Glory 1650\n> Sword 15"
    )
    assert any('"Helen"' in doubt.question for doubt in found.blocking())


@pytest.mark.parametrize("tags", ["tags: [npc]", "tags: [npc, heiress]\nborn: 464", "tags:\n  - npc\nborn: 464"])
def test_the_tags_of_a_note_on_one_person_say_who_plays_them(tags):
    [ann] = read(f"---\n{tags}\n---\n# Lady Ann\nIntrigue 15").people
    assert (ann.name, ann.facts["npc"]) == ("Lady Ann", True)


def test_the_words_beside_an_untitled_name_may_give_a_station():
    content = f"{LIST}Cerdic - Saxon king\nGorlois - Duke of Cornwall\nHob - hates the king"
    assert [one.role for one in read(content).people[2:]] == ["king", "duke", None]


def test_a_relatives_station_is_not_the_knights_unasked():
    found = read("Sir Cai\nGlory 40\n4. Rhun b. 474, squire")
    assert "station" not in found.people[0].facts and found.blocking()


def usually(content, **said):
    """Read with each question's usual answer, or with the one `said` for its topic."""
    answers = {doubt.key: said.get(doubt.topic, doubt.usual) for doubt in read(content).blocking()}
    return read(content, answers=answers)


def test_a_players_name_is_never_the_knights():
    content = "Dave (new) - Sir Iolo, his brother\nGlory 1198\n\nJen - Sir Mabon -- retired 491, a monk\nGlory 2400"
    found = {one.name: one.facts.get("status") for one in usually(content).people}
    assert found == {"Sir Iolo": None, "Sir Mabon": "retired"}


def test_every_bullet_of_a_list_of_people_is_someone():
    content = (
        "- **Sir Cai** - marshal\n- ~~Sir Bar~~ killed at Mearcred 485\n- **Aelle** - Saxon king\n\n"
        "## Dead\n- Old Garr, the hunter (winter 486)\n- Lady Elen"
    )
    found = {one.name: one.facts.get("status") for one in usually(content).people}
    assert found == {"Sir Cai": None, "Sir Bar": "dead", "Aelle": None, "Old Garr": "dead", "Lady Elen": "dead"}


def test_a_heading_of_a_persons_rank_may_be_the_next_person():
    content = (
        "## Lady Ann\nAPP 19\n\n## Brother Illtud †\nA monk.\n\n## Sir Tor\nA robber.\n\n## Gallet the dwarf\nHis man."
    )
    found = {one.name: one.facts.get("status") for one in usually(content, value="dead").people}
    assert found == {"Lady Ann": None, "Brother Illtud": "dead", "Sir Tor": None, "Gallet the dwarf": None}


@pytest.mark.parametrize("said", ["in truth alive, dont tell them", "a hermit. players dont know he is a king"])
def test_words_about_who_knows_need_no_apostrophe(said):
    assert [doubt.topic for doubt in read(f"{LIST}Sir Garr - {said}").blocking()] == ["mark"]


def test_a_secret_about_someone_named_above_is_withheld_and_does_not_hide_them_unasked():
    found = usually(f"{LIST}## Secrets\nLady Ann - Love (Sir Tor) 17", mark="public")
    assert [(one.secret, one.stats) for one in found.people] == [(False, {}), (False, {})]
    assert "Love (Sir Tor) 17" in found.people[1].notes[-1]


def test_a_lord_with_no_statistics_among_bare_names_is_the_gamemasters():
    found = read("Earl Bryn - our lord, Glory 8,200\nLady Ann - his wife\n\nSir Tor\nSword 16")
    assert [one.facts.get("npc", False) for one in found.people] == [True, True, False] and not found.blocking()


@pytest.mark.parametrize("answer", ["gm", "player", "knights"])
def test_who_plays_is_a_question_where_ladies_with_sheets_stand_among_bare_names(answer):
    found = usually("Sir Tor\nSword 18\n\nLady Ann\nAPP 19\n\nKing Lot", player=answer)
    assert [one.facts.get("npc", False) for one in found.people] == [answer == "gm", answer != "player", True]


@pytest.mark.parametrize("head", ["Bandits x6", "6 bandits", "Bandits 6"])
def test_the_values_of_a_counted_band_are_not_those_of_the_person_above(head):
    content = f"Lady Ann\nAPP 19\n\n{head}\nSIZ 10 DEX 10\nSpear 9"
    assert read(content).blocking()
    assert [(one.name, len(one.stats)) for one in usually(content, split="person").people] == [
        ("Lady Ann", 1),
        ("Bandits", 3),
    ]


def test_a_bare_title_is_a_label_and_glory_may_follow_a_sentence():
    found = read("Sir Cai - marshal, castellan. Glory 6500, Battle 19\nLord - Earl Bryn\nSword 9")
    assert [one.facts["glory"] for one in found.people] == [6500] and not found.blocking()


def test_who_plays_is_a_question_for_an_untitled_sheet_among_the_gamemasters_people():
    [doubt] = read(
        "Sir Tor (NPC)\nSIZ 16, Sword 18\n\nLady Ann (NPC)\nAPP 18\n\nName: Saxon raiders\nSIZ 15"
    ).blocking()
    assert "Who plays Saxon raiders" in doubt.question


def test_a_title_that_tells_how_secrets_are_marked_hides_nobody_unasked():
    content = "NPCs so far (dont show players the bits in brackets marked secret)\n\n"
    found = usually(content + "Sir Cai - marshal\nSir Tor - steward. SECRET: poisoned Amig", mark="public")
    assert [one.secret for one in found.people] == [False, False] and "poisoned" in found.people[1].notes[-1]


def test_a_list_that_is_headed_as_the_players_is_theirs_and_the_rest_are_not():
    content = (
        "## Player knights\n- Sir Cai (Tom) - glory 2310\n- Sir Tor (Oz) - retired in 489\n\n"
        "## Court\n- Sir Elad - marshal, glory 4000\n- Sir Amig, castellan †488"
    )
    assert [one.facts["npc"] for one in read(content).people] == [False, False, True, True]
