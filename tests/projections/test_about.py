import re
from contextlib import closing

import pytest

from chronicle.engine.state import Campaign
from chronicle.names import place_id
from chronicle.pendragon.person import Person
from chronicle.storage.store import Store
from chronicle.world.state import Place
from projections.reading import Reading
from projections.views.about import about
from projections.views.mentions import Mentions
from projections.wording import describe
from tests.simulation import simulate

PEOPLE = ["Sir Lycus the Tall", "Wat Tyler", "Sir Will", "Sir Kay", "Kay of Imber", "Wren", "The Black Knight"]
PEOPLE += ["Dame Aëlis", "Sir Guy d'Arcy", "Lady of the Lake"]
PLACES = ["Imber", "The Ford", "St. Albans", "Morgan's Tower"]


def named_in(text):
    campaign = Campaign()
    for who, name in enumerate(PEOPLE, 1):
        campaign.people[who] = Person(id=who, name=name, joined=508, entry=who)
    for name in PLACES:
        campaign.things[place_id(name)] = Place(id=place_id(name), name=name, entry=1)
    return [(text[start:end], campaign.name_of(which)) for start, end, which in Mentions(campaign).spans(text)]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Sir Lycus's horse", [("Sir Lycus", "Sir Lycus the Tall")]),
        ("lycus fell", [("lycus", "Sir Lycus the Tall")]),
        ("LYCUS THE TALL!", [("LYCUS THE TALL", "Sir Lycus the Tall")]),
        ("Wat ran", [("Wat", "Wat Tyler")]),
        ("Wat Smith ran", []),
        ("Water", []),
        ("Kay ran", []),
        ("Sir Kay ran", [("Sir Kay", "Sir Kay")]),
        ("Kay of Imber left Imber", [("Kay of Imber", "Kay of Imber"), ("Imber", "Imber")]),
        ("Will he come? He will.", []),
        ("They met Will", [("Will", "Sir Will")]),
        ("They ford the river at the ford", []),
        ("Held the Ford", [("the Ford", "The Ford")]),
        ("Saw a wren", []),
        ("A black knight", [("black knight", "The Black Knight")]),
        ("The night was black. Knight and squire slept", []),
        ("Aelis and Aëlis", [("Aelis", "Dame Aëlis"), ("Aëlis", "Dame Aëlis")]),
        ("Guy d’Arcy’s man", [("Guy d’Arcy", "Sir Guy d'Arcy")]),
        ("St Albans, of the lake", [("St Albans", "St. Albans")]),
        ("At Morgan’s Tower", [("Morgan’s Tower", "Morgan's Tower")]),
    ],
)
def test_a_known_name_is_found_and_a_doubtful_one_is_not_guessed(text, found):
    assert named_in(text) == found


def test_a_person_has_every_entry_that_names_them_old_ones_too(table):
    table.play('knight add "Sir Bors"', 'note "They hear of Lycus"', 'person add "Sir Lycus"', "glory bors 1 Ford")
    table.play(
        'passion bors "Hate (Sir Lycus)" 12', "wound bors 3 --by Lycus", 'glory bors 1 Ford --gm-note "Lycus saw"'
    )
    assert table.json("about lycus")["entries"] == [3, 4, 6, 7, 8]
    assert [entry["entry"] for entry in table.json("log --knight lycus")["entries"]] == [3, 4, 6, 7, 8]


def test_of_two_namesakes_a_text_means_the_one_who_was_alive(table):
    table.play("person add Hob --born 450", 'note "Hob sings"', "knight die hob Age", "winter close")
    table.play("person add Hob --born 490", 'note "Hob dances"')
    assert [table.json(f"about hob#{number}")["entries"][1] for number in (1, 2)] == [3, 8]


def test_it_says_who_they_are_and_how_they_stand_with_each_knight(table):
    table.play('knight add "Sir Bors"', 'knight add "Sir Kay"', 'person add "Sir Lycus" --note Boaster --gm-note Spy')
    table.play('passion bors "Hate (Lycus)" 12', 'set lycus "Hate (Bors)" 4', "owe kay lycus 2 Dice")
    for title in "Easter", "Pentecost":
        table.play(f"scene {title}", "wound bors 1 --by Lycus", 'glory bors 5 "Unhorsed Lycus"')
    table.play("describe lycus Steward", "note Limps --about lycus --gm-note Shamming")
    found = table.json("about lycus")
    assert (found["description"], found["gm_notes"]) == ("Steward", ["Spy", "Shamming"])
    bors, kay = found["standing"]
    assert (bors["feels"], bors["felt"], bors["meetings"]) == ({"Hate (Lycus)": 12}, {"Hate (Bors)": 4}, 2)
    assert (kay["meetings"], kay["debts"][0]["owed"]) == (0, 480)


def test_it_answers_for_any_year(table):
    table.play("person add Nineve --note Faerie", "winter close", "describe nineve Lady", "thread open Lake")
    assert table.json("about nineve --year 508")["description"] == "Faerie"
    assert "not in the chronicle yet" in table.refused("about lake --year 508")


def test_it_answers_for_a_thing_and_a_thread_and_part_of_a_name_means_the_person(table):
    table.play('knight add "Sir Bors the Bold"', "horse add bors Tempest", 'thread open "Avenge Bors" --about tempest')
    table.play('note "Tempest bolted"', 'note "The tempest broke"')
    assert table.json("about tempest")["entries"] == [3, 4, 5]
    assert [table.json(f"about {name}")["kind"] for name in ("bors", "avenge")] == ["person", "thread"]


def test_someone_with_no_statistics_has_notes_on_their_sheet_and_no_numbers(table):
    table.play("person add Nineve --note Faerie", "note Laughs --about nineve")
    said = table.play("sheet nineve")
    assert "Faerie\nLaughs" in said
    assert "night" not in said
    assert table.sheet("nineve")["traits"] == {}


@pytest.mark.parametrize(("seed", "players"), [(4, False), (5, True)])
def test_looking_for_one_finds_and_tells_what_a_walk_through_all_does(folder, seed, players):
    simulate(folder.path, seed=seed, years=10, entries_per_year=50, corrections_per_year=3)
    with closing(Store(folder.path)) as store:
        reading = Reading(store, players=players)
        mentions, index = Mentions(reading.state), {}
        for campaign, moment in reading.walk():
            numbers = re.findall(r"\d+ → \d+", " ".join(describe(moment, campaign.name_of)))
            for which in mentions.in_moment(moment) & {*reading.state.people, *reading.state.things}:
                index.setdefault(which, []).append((moment.entry.number, moment.scene and moment.scene.title, numbers))
        assert len(index) > 15
        for which, expected in index.items():
            told = about(reading, which, last=10**6).told
            assert [(t.entry, t.scene or None, re.findall(r"\d+ → \d+", " ".join(t.text))) for t in told] == expected


def test_a_long_story_is_told_from_near_its_end_and_says_how_to_have_it_all(table):
    table.play("knight add Bors", *(f"glory bors 1 'Joust {number}'" for number in range(1, 104)))
    said = table.play("about bors")
    assert "(4 earlier entries: --last 104 tells all)" in said
    assert "(Joust 3)" not in said
    assert "3 → 4 (Joust 4)" in said
    assert len(table.json("about bors")["entries"]) == 104
    assert "(Joust 1)" in table.play("about bors --last 104")


def test_a_place_stands_for_the_manor_that_is_called_after_it(table):
    table.play("knight add Bors", "manor add bors Wylye", "scene Feast --place Wylye", "scene Road")
    table.play("note 'Wylye is burning'")
    found = table.json("about wylye")
    assert (found["kind"], found["entries"]) == ("place", [3, 4, 6])
    assert "Wylye (held by Bors)" in table.play("about wylye")


@pytest.mark.parametrize(
    ("name", "written", "read"),
    [
        ("Black Hugh", "It was Hugh", "It was someone"),
        ("Mad Meg", "Meg went mad", "Someone went mad"),
        ("Black Knight", "The knight rode on", "The knight rode on"),
    ],
)
def test_an_epithet_is_no_first_name(table, name, written, read):
    table.play(["person", "add", name, "--hidden"], ["note", written])
    assert read in table.play("recap")


def test_a_player_is_no_part_of_the_story_even_with_a_knights_name(table):
    table.play('knight add "Sir Kay"', "player add Kay --plays kay", "player add Morgan", 'note "Morgan is angry"')
    assert table.json("about kay")["name"] == "Sir Kay"
    assert "Note about Sir Kay" in table.play("note Late --about kay")
    assert "There is no person" in table.refused("about morgan")
