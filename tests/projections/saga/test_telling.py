"""What a saga says of things that were played at the table."""

import re

import pytest

CLOSE = "winter close --skip-training --skip-family"
PAGES = " ".join(f"The {n}th watch of the night went by, and nobody came to the gate." for n in range(4, 12))


def told(table, options):
    return " ".join(table.play(f"saga {options}").split())


def test_a_squire_with_three_entries_has_a_portrait_a_deed_and_a_future(table):
    table.play("knight add Gwyn --station squire --born 493 --pronouns he", 'glory gwyn 10 "Held the horses"')
    table.play("roll gwyn valorous --dice 15")
    saga = told(table, "gwyn")
    assert (
        "493" in saga
        and "a squire" in saga
        and "held the horses" in saga
        and re.search("horses.*(courage|brave)", saga)
    )
    assert "spurs are still to be won" in saga


@pytest.mark.parametrize(
    ("words", "reads"),
    [
        ("Slew the boar", r"(she|Elen) slew the boar"),
        ("Knighted by the king", r"(she|Elen) was knighted by the king"),
        ("the boar hunt", r"on the boar hunt\."),
        ("Battle of Badon", r"at the Battle of Badon\."),
        (
            "Held the gate. The Picts came twice. Nobody forgot.",
            r"held the gate\. The Picts came twice\. Nobody forgot\.",
        ),
        ("Legyőzte az óriást", "“Legyőzte az óriást”"),
        ("Ate {their} [supper]", r"ate \\\{their\\\} \\\[supper\\\]"),
    ],
)
def test_the_gamemasters_words_are_kept_whole(table, words, reads):
    table.play('knight add "Dame Elen"', ["glory", "elen", "100", words])
    assert re.search(reads, told(table, "elen"))


def test_pages_of_notes_are_set_apart_with_their_paragraphs(table):
    table.play('knight add "Dame Elen"', ["note", f"{PAGES}\n\nThen it was dawn.", "--about", "elen"])
    assert f":\n\n> {PAGES}\n\n> Then it was dawn.\n" in table.play("saga elen")


def test_they_takes_a_plural_verb_and_a_name_a_singular(table):
    table.play('knight add "Syr Ash"', 'glory ash 50 "Was first over the wall"', 'glory ash 50 "Wounded by Octa"')
    saga = told(table, "ash")
    assert "was first over the wall" in saga and "wounded by Octa" in saga
    assert not re.search("[Tt]hey was|Ash were", saga)


def test_a_roll_and_what_followed_from_it_are_one_episode(table):
    table.play('knight add "Dame Elen" --set "Love (Family)=18"', 'scene "The Burning of Wylye"')
    table.play('invoke elen "love family" sword --dice 19,18,2')
    (chapter,) = table.json("saga elen")["sagas"][0]["chapters"]
    episode = " ".join(
        s["text"] for paragraph in chapter["paragraphs"] for s in paragraph if 4 in s["entries"] and not s["summary"]
    )
    assert "the Burning of Wylye" in episode and "her kin" in episode and re.search("wits|mad|mind", episode)
    assert not re.search(r"\d|Love|Glory|roll", episode)


def test_repeats_become_one_sentence(table):
    table.play('knight add "Dame Elen" --set "Hate (Saxons)=16"')
    for place in "Charford", "Sarum":
        table.play(f'scene "A raid" --place {place}', "invoke elen hate sword --dice 3")
    assert re.search(r"twice[^.]*at Charford[^.]*at Sarum", told(table, "elen"))


def test_a_foe_met_again_is_remembered(table):
    table.play('knight add "Sir Bors"', "oppose bors sword Aelle 15 --dice 19,5", CLOSE, CLOSE)
    table.play("oppose bors sword Aelle 15 --dice 5,19")
    assert re.search("Aelle[^.]*two years", told(table, "bors"))


def test_an_heir_who_meets_a_parents_slayer_is_told_so(table):
    table.play('knight add "Sir Bors" --born 460', 'knight die bors "Slain by Aelle"')
    table.play('knight heir bors "Dame Elen" --born 487', 'glory elen 100 "Slew Aelle"')
    assert "at the hands of Aelle that her father had died" in told(table, "elen")


def test_a_knight_has_the_name_that_was_held_in_the_year(table):
    table.play("knight add Gwyn --station squire --pronouns he", 'glory gwyn 10 "Held the horses"', CLOSE)
    table.play('knight rename gwyn "Sir Owain"', 'glory owain 10 "Slew the boar"')
    before, after = told(table, "owain").split("held the horses")
    assert "Gwyn" in before and before.count("Owain") == 1 and "Sir Owain" in after


def test_the_prologue_comes_before_the_joining(table):
    table.play('knight add "Sir Bors" --glory 2000', 'glory bors 300 "Held the ford" --year 503')
    assert re.search(r"503[^.]* held the ford.* 508", told(table, "bors").partition("## ")[2].partition(")")[2])


def test_a_secret_is_told_in_the_year_in_which_it_came_out(table):
    table.play('knight add "Sir Bors"', 'dishonor bors 3 "Swore falsely" --secret', CLOSE, CLOSE)
    assert "falsely" not in told(table, "bors")
    table.play("reveal 3")
    assert re.search(r"two years[^.]*\. (Back i|I)n 508 (he|Bors) swore falsely", told(table, "bors"))
    assert "falsely" not in told(table, "bors --year 509")


def test_what_is_struck_is_not_told_unless_the_saga_is_of_an_earlier_entry(table):
    table.play('knight add "Sir Bors"', 'glory bors 100 "Slew the boar"', "strike 3 --why slip")
    assert "boar" not in told(table, "bors") + told(table, "bors --gm")
    assert "boar" in told(table, "bors --entry 3 --gm")


def test_a_span_tells_only_its_years(table):
    table.play('knight add "Sir Bors"')
    for beast in "boar", "wolf", "bear":
        table.play(f'glory bors 100 "Slew the {beast}"', CLOSE)
    assert re.findall("boar|wolf|bear", told(table, "bors --from 509 --to 509")) == ["wolf"]
    assert "no later" in table.refused("saga bors --from 510 --to 509")


def test_a_span_after_a_knights_death_is_refused(table):
    table.play('knight add "Sir Bors"', 'knight die bors "a fever"', CLOSE)
    assert "died of a fever" in told(table, "bors")
    assert "died before 509" in table.refused("saga bors --from 509")


def test_full_leaves_out_none_of_the_gamemasters_words(table):
    table.play('knight add "Sir Bors"', *(f'glory bors 10 "Slew the giant of tower {n}"' for n in range(70)))
    assert told(table, "bors").count("of tower") < 40
    assert len(set(re.findall(r"tower \d+", told(table, "bors --full")))) == 70


def test_a_house_is_its_line_and_all_is_everyone(table):
    table.play(
        'knight add "Sir Bors" --born 478', 'knight add "Sir Kay"', CLOSE, 'knight heir bors "Dame Elen" --born 495'
    )
    house, everyone = table.json("saga elen --house"), table.json("saga all")
    assert [saga["name"] for saga in house["sagas"]] == ["Sir Bors", "Dame Elen"]
    assert house["title"] == "The House of Sir Bors"
    assert [saga["name"] for saga in everyone["sagas"]] == ["Sir Bors", "Sir Kay", "Dame Elen"]


def test_footnotes_give_the_numbers_that_the_prose_leaves_out(table):
    table.play('knight add "Sir Bors"', 'glory bors 137 "Slew the boar"')
    assert "137" not in told(table, "bors")
    assert re.search(r"\[\^\d\]: Entry 3: .*\+137", table.play("saga bors --footnotes"))


def test_an_encounter_is_in_the_saga_of_the_knight_who_met_it(table, program_dice):
    table.play('knight add "Sir Bors"', 'knight add "Sir Kay"')
    table.play('errantry encounter --type knight --name "Sir Orm" --record --met bors', "errantry win orm bors")
    assert re.search("Sir Orm.*boon", told(table, "bors"))
    assert "Orm" not in told(table, "kay")


def test_the_characters_of_other_games_have_sagas(table):
    table.play(
        "elric add Rackhir --pow 14 --trait Curiosity=4 --pronouns he", "elric resist rackhir curiosity --dice 2"
    )
    table.play("runequest add Harrek --pronouns he", 'runequest fame harrek 30 "Sacked the city"')
    assert told(table, "rackhir").count("his curiosity") == 2
    assert "sacked the city" in told(table, "harrek")
    assert "| Year | Fame |" in told(table, "harrek --appendix")
