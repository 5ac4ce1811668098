def test_a_secret_is_rolled_at_once_and_takes_effect_in_the_year_it_comes_out(table):
    table.play("knight add Kay --set Honor=5", 'offend kay lie --secret --note "The sword" --dice 4')
    table.play("winter close --skip-training")
    assert table.sheet("kay")["status"] == "active"
    assert [secret["entry"] for secret in table.json("secrets")["secrets"]] == [3]
    table.play("reveal sword")
    sheet = table.sheet("kay")
    assert (sheet["status"], sheet["checks"], table.json("secrets")["secrets"]) == ("outcast", ["Deceitful"], [])
    row = table.json("honor kay")["rows"][0]
    assert (row["year"], row["reason"]) == (509, "Told a lie: The sword (done in secret in 508)")


def test_only_notes_and_deeds_can_be_secret(table):
    table.play("knight add Kay", "note Plotting --secret")
    assert "--secret" in table.refused("check kay just --secret")
    assert "Only notes and deeds" in table.refused("amend 3 --why x -- check kay just")


def test_an_amended_secret_stays_sealed(table):
    table.play("knight add Kay", "glory kay 200 Disguised --secret", "amend 3 --why x -- glory kay 100 Disguised")
    assert table.sheet("kay")["glory"] == 0
    table.play("reveal 4")
    assert table.sheet("kay")["glory"] == 100


def test_striking_a_revealed_secret_takes_the_revelation_and_striking_that_seals_it_again(table):
    table.play("knight add Kay", "glory kay 200 Disguised --secret", "reveal 3", "strike 3 --why x")
    assert [entry["struck"] for entry in table.json("log --struck")["entries"]] == [False, False, True, True, False]
    table.play("undo", "strike 4 --why x")
    assert (table.sheet("kay")["glory"], len(table.json("secrets")["secrets"])) == (0, 1)
