"""The Gamemaster's words are joined to ours only where they cannot be misread."""

import pytest

from projections.saga import gm_words


@pytest.mark.parametrize(
    "words",
    [
        "Slew the boar",
        "Unhorsed Sir Kay",
        "Killed Cuthred's brother at his own gate",
        "Went into the river, and brought him up alive",
        "Was first over the wall",
        "ran from bandits",
    ],
)
def test_a_plain_deed_follows_the_knights_name(words):
    assert gm_words.as_deed(words, {"Cuthred"}) == words[0].lower() + words[1:]


@pytest.mark.parametrize(
    "words",
    [
        *("Left for dead among the reeds", "Raised by wolves", "Killed at the ford", "Captured the next day"),
        *("Named the heir", "Captured Saxon banner", "Fell beast of the moor", "Slew of bandits", "Saw mill"),
        *("A tué le cerf", "Holds the ford", "Saved your brother", "Held the ford, horse died", "SLEW THE BOAR"),
        "Dragged Cuthred Out Of The Cave",
        *("Slew the boar. It was old.", "held the ford, ko'd rd 3", "Took the tower (with help)", "Won", "?"),
    ],
)
def test_anything_else_does_not(words):
    assert gm_words.as_deed(words, set()) == ""


@pytest.mark.parametrize(
    ("words", "joined"),
    [
        ("Slain by Aelle", "was slain by Aelle"),
        ("Fell at Badon", "fell at Badon"),
        ("Died of a fever.", "died of a fever"),
        ("Killed the dragon, and died of it", ""),
        ("Dies in his litter", ""),
        ("Fever", ""),
        ("SLAIN BY AELLE", "was slain by AELLE"),
        ("Burned in the hall", "was burned to death in the hall"),
        ("Fell in the river", ""),
        ("Poisoned at the feast", ""),
    ],
)
def test_a_death(words, joined):
    assert gm_words.as_death(words) == joined


@pytest.mark.parametrize(
    "note",
    [
        "lol",
        "Rolled on the marriage table, got 14.",
        "Everyone gets a check in Faerie Lore",
        "owes Kay 2L",
        "Ordinary year",
        "Hob played by a guest tonight",
        *("Merlin: cryptic. Lake: wet.", "Loot: a silver cup and two horses.", "K. owes the steward a favour."),
        *("See Book of the Estate, p. 22.", "Party withdrew. Giant is at full Hit Points.", "Dave's knight. Big ego."),
        *("Sarah rolled really well, so he is rich.", "Nothing much happened at Imber this year."),
        "lost horse + armor to odo, ransom 8L",
    ],
)
def test_a_scrap_is_not_worth_telling(note):
    assert not gm_words.is_worth_telling(note)


@pytest.mark.parametrize(
    "note",
    ["She gave him her hawk, and forgot to come back for it.", "Er schwor Rache.", "彼は川を渡り、王を救った。"],
)
def test_a_sentence_in_any_language_is(note):
    assert gm_words.is_worth_telling(note)


@pytest.mark.parametrize(
    ("typed", "called", "is_individual"),
    [
        ("boar", "the boar", False),
        ("saxon 2", "a Saxon", False),
        ("Saxon Warrior", "the Saxon Warrior", False),
        ("a Saxon thane", "a Saxon thane", False),
        ("sir odo", "Sir Odo", True),
        ("The Grey Sow", "the Grey Sow", True),
        ("Drust the Painted", "Drust the Painted", True),
        ("grunk", "a foe called “grunk”", False),
    ],
)
def test_a_foe(typed, called, is_individual):
    assert (gm_words.foe_called(typed), gm_words.is_individual(typed)) == (called, is_individual)


@pytest.mark.parametrize(
    ("typed", "story"),
    [
        ("They fought in the yard. PvP, but all were fine with it.", "They fought in the yard."),
        ("Plague (failed the CON roll)", "Plague"),
        ("Killed the dragon (in a dream)", "Killed the dragon (in a dream)"),
        ('"Go home. I have no more to say," he said.', '"Go home. I have no more to say," he said.'),
        *((talk, "") for talk in ("Failed Valorous, fled the field", "Bataille, 3 tours x 30", "Family events table")),
    ],
)
def test_talk_about_the_game_is_cut_off(typed, story):
    assert gm_words.story_in(typed) == story


@pytest.mark.parametrize(
    "reason", ["Tournament, second day", "the boar hunt", "Attended the muster", "Siege of Du Plain"]
)
def test_a_label_does_not_say_what_was_done(reason):
    assert not gm_words.says_what_was_done(reason)


@pytest.mark.parametrize("reason", ["Holds the ford", "Made peace with Kay", "Battle of Badon: saved the king"])
def test_a_deed_does(reason):
    assert gm_words.says_what_was_done(reason)


@pytest.mark.parametrize(
    "title",
    ["Thread 3: The ford", "493: The ford", "GPC p. 52: The ford", "1.2 The ford", "The ford (mostly shopping)"],
)
def test_a_title_loses_what_is_about_the_game(title):
    assert gm_words.scene_title(title) == "The ford"
