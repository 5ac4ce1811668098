import msgspec

from chronicle.storage.store import Store
from projections.reading import Reading


def seen(table, **when):
    store = Store(table.path)
    try:
        return msgspec.json.encode(list(Reading(store, players=True, **when).entries())).decode()
    finally:
        store.close()


def test_players_see_nothing_sealed_struck_or_for_the_gamemaster_alone(table):
    table.play("knight add Bors", "glory bors 77 SEALED --secret", "glory bors 5 STRUCK", "strike 4 --why REASON")
    table.play("glory bors 5 AMENDED", "amend 6 --why REASON -- glory bors 6 Shown --gm-note PRIVATE --note Told")
    text = seen(table)
    assert [word for word in ("SEALED", "STRUCK", "REASON", "AMENDED", "PRIVATE") if word in text] == []
    assert "Shown" in text
    assert "Told" in text


def test_a_secret_shows_from_the_year_of_its_revealing_without_the_gamemasters_note(table):
    table.play("knight add Bors", "dishonor bors 1 Lied --secret --gm-note PRIVATE", "winter close --skip-training")
    table.play("reveal 3")
    assert "Lied" not in seen(table, year=508)
    assert "Lied" in seen(table)
    assert "PRIVATE" not in seen(table)


def test_the_statistics_of_the_gamemasters_characters_are_hidden(table):
    table.play('knight add Mordred --npc --set Poison=17 --set "Hate (Arthur)=19"', "knight add Bors")
    table.play("oppose bors sword mordred sword --dice 3,4", "set mordred poison 18", "crisis mordred hate --dice 3,3")
    text = seen(table)
    assert "Poison" not in text
    assert "Hate (Arthur)" not in text
    assert text.count('"SkillRolled"') == 1
    assert "Melancholy" in text
