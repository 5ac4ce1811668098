"""What the players' site leaves out, and the Gamemaster's marks."""

from pathlib import Path

from tests.projections.site.reader import all_text, broken_links, contents, text

BORS = "site/pages/person-20.html"


def play_with_secrets(table, name, word, cost):
    lines = [
        "init Test --year 508",
        'knight add "Sir Bors"',
        f'knight add "King Mark" --npc --set Sword={cost + 5} --set "Hate ({word})=9" --gm-note {word}',
        f"dishonor bors {cost} {word} --secret --note {word}",
        f"glory bors {cost * 80} {word} --secret",
        f"note {word} --about bors --secret",
        f'glory bors 10 "Rode out" --gm-note {word}',
        f"glory bors {cost} {word}",
        f"strike 8 --why {word}",
        f"note {word}",
        f"amend 10 --why {word} -- note Amended",
        f"note {word}",
        "undo",
        "oppose bors sword mark sword --dice 19,1",
        f'dishonor bors 1 "Told a fib" --secret --gm-note {word}',
        "winter close --skip-training",
        "reveal fib",
        f"site {name}",
        f"site {name}.html",
        f"site {name}-gm --gm",
    ]
    table.play(*(f"-c {name}.chronicle {line}" for line in lines))


def test_campaigns_that_differ_only_in_their_secrets_give_players_identical_files(folder):
    play_with_secrets(folder, "a", "Poison", 2)
    play_with_secrets(folder, "b", "Treasonably", 12)
    assert contents("a") == contents("b")
    assert Path("a.html").read_bytes() == Path("b.html").read_bytes()
    assert "Poison" not in all_text("a")
    assert "A secret, until it came out in 509 Sir Bors — Told a fib" in text("a/pages/year-508.html")
    assert "A secret of 508 comes out Sir Bors — Told a fib Honor -1: 15 → 14" in text("a/pages/year-509.html")


def test_the_gamemasters_site_marks_all_that_players_do_not_see(folder):
    play_with_secrets(folder, "a", "Poison", 2)
    said = text("a-gm/pages/year-508.html")
    assert "#4 Sealed secret Sir Bors — Poison" in said
    assert "GM’s note Poison" in said
    assert "Partly hidden from players Sir Bors rolls Sword" in said
    assert "Hidden from players" in text("a-gm/pages/person-30.html")
    assert "Sealed Secrets" in text("a-gm/index.html")
    assert all("Not for players" in text(page) for page in Path("a-gm").rglob("*.html"))
    assert broken_links("a-gm") == []


def test_the_numbers_of_the_gamemasters_characters_are_marked_wherever_they_stand(table):
    table.play('knight add "King Mark" --npc --set Honor=12', "site site --gm")
    sections = Path(BORS).read_text("utf-8").split("<section")[1:]
    numbered = [each for each in sections if any(f"<h2>{title}" in each for title in ("The Sheet", "Honor", "Traits"))]
    assert ["Hidden from players" in each for each in numbered] == [True] * 3
