import pytest

from projections.saga.lexicon import number, ordinal, short_name
from projections.saga.shapes import setting_of, shape_of


@pytest.mark.parametrize(
    ("given", "shape", "text"),
    [
        ("Slew the boar", "did", "slew the boar"),
        ("Slew Cuthred the Burner.", "did", "slew Cuthred the Burner"),
        ("Went dressed as a commoner", "did", "went dressed as a commoner"),
        ("Would not draw against his brother", "did", "would not draw against his brother"),
        ("Outfoxed the sheriff", "did", "outfoxed the sheriff"),
        ("the boar hunt", "event", "on the boar hunt"),
        ("Battle of Badon", "event", "at the Battle of Badon"),
        ("For saving the bees", "thing", "saving the bees"),
        ("Killing Octa", "thing", "killing Octa"),
        ("A song that made the queen weep", "thing", "a song that made the queen weep"),
        ("The harvest failed", "sentence", "the harvest failed"),
        ("Hail fell for nine days. Nobody spoke.", "prose", "Hail fell for nine days. Nobody spoke."),
        ("Legyőzte az óriást", "quoted", "Legyőzte az óriást"),
        ("A sárkány megölése", "quoted", "A sárkány megölése"),
        ("Tournament (2nd place)", "quoted", "Tournament (2nd place)"),
        ("Told you so", "quoted", "Told you so"),
        ("Mordred the traitor", "quoted", "Mordred the traitor"),
        ("***", "quoted", "***"),
    ],
)
def test_the_gamemasters_words_are_known_by_their_shape(given, shape, text):
    assert shape_of(given)[:2] == (shape, text)


@pytest.mark.parametrize(
    ("given", "passive"),
    [("Knighted at Sarum", True), ("Slain by Aelle", True), ("Unhorsed by Kay", True), ("Unhorsed Kay", False)],
)
def test_what_was_done_to_a_knight_is_not_told_as_done_by_them(given, passive):
    assert shape_of(given).passive is passive


@pytest.mark.parametrize(
    ("title", "place", "at"),
    [
        ("The Burning of Wylye", "Wylye", "at the Burning of Wylye"),
        ("Ambush at the ford", "", "in the ambush at the ford"),
        ("The tournament", "Sarum", "at the tournament at Sarum"),
        ("On the road", "", "on the road"),
        ("Hunting the white hart", "", "while hunting the white hart"),
        ("Session 12", "the Forest Sauvage", "in the Forest Sauvage"),
        ("Session 12", "", ""),
    ],
)
def test_a_scene_is_named_as_a_place_to_be(title, place, at):
    assert setting_of(title, place).at == at


def test_a_short_name_is_one_that_a_friend_would_use():
    names = ["Sir Bors de Ganis", "Dame Elen", "Gwyn of Sarum", "The Black Knight", "Earl of Salisbury"]
    assert list(map(short_name, names)) == ["Bors", "Elen", "Gwyn", "the Black Knight", "Earl of Salisbury"]


def test_numbers_are_words():
    assert [number(7), number(42), number(60)] == ["seven", "forty-two", "sixty"]
    assert [ordinal(2), ordinal(4), ordinal(20), ordinal(21)] == ["second", "fourth", "twentieth", "twenty-first"]
