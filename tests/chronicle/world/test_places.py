def places(table):
    return [(row["name"], row["depth"]) for row in table.json("places")["places"]]


def test_a_scene_makes_its_place_once_however_it_is_typed(table):
    table.play('scene One --place "The Forest Sauvage"')
    assert "at The Forest Sauvage" in table.play('scene Two --place "forest sauvage"')
    assert places(table) == [("The Forest Sauvage", 0)]


def test_a_likely_slip_is_pointed_out(table):
    table.play("scene One --place Sarum")
    assert "If you meant Sarum" in table.play("scene Two --place Sarun")
    assert "If you meant" not in table.play("scene Three --place Imber")


def test_a_place_has_the_scenes_of_those_within_it(table):
    table.play("scene Court --place Sarum", "note Music", "scene Hunt --place Imber", "place add Sarum --in Salisbury")
    table.play("place add Salisbury --in Logres")
    assert places(table) == [("Imber", 0), ("Logres", 0), ("Salisbury", 1), ("Sarum", 2)]
    assert table.json("about logres")["entries"] == [2, 3, 6]
    assert [each["name"] for each in table.json("about sarum")["related"]["Within"]] == ["Salisbury", "Logres"]
    assert "within itself" in table.refused("place add Logres --in Sarum")


def test_a_place_stands_when_its_first_scene_is_struck(table):
    table.play("scene One --place Sarum", "scene Two --place Sarum", "strike 2 --why Never")
    assert table.json("about sarum")["entries"] == [3]
    table.play("strike 3 --why Never")
    assert places(table) == []


def test_the_absent_are_left_out_of_all_but_can_be_named(table):
    table.play("knight add Bors", "knight add Kay", "away kay", "glory all 100 Ford --split", "glory kay 1 Letter")
    assert "Still away: Kay" in table.play("evening")
    table.play("back all", "glory all 10 Feast")
    assert [table.sheet(name)["glory"] for name in ("bors", "kay")] == [110, 11]
    assert "Nobody is away" in table.refused("back all")


def test_a_place_that_is_called_something_else_keeps_its_scenes_under_the_new_name(table):
    table.play("scene Market --place Sorviodunum", "note Rain", "place add Sorviodunum --in Sarum")
    assert {2, 3} <= set(table.json("about sarum")["entries"])
