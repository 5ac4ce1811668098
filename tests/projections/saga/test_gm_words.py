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
