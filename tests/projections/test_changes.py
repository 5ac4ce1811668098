def test_amending_what_someone_owns_is_a_change_of_their_sheet(table):
    table.play("knight add Bors", "item add bors Mail --armor 8")
    assert "8 → 10" in table.play("amend 3 --why Slip -- item add bors Mail --armor 10")
