import pytest


@pytest.fixture
def house(table):
    table.play(
        'knight add "Sir Ector" --born 440 --glory 4000',
        'knight marry ector "Lady Anna" --born 445',
        'knight heir ector "Sir Kay" --born 468',
        'knight heir ector "Dame Bea" --born 465',
        'knight heir kay "Sir Garan" --born 487',
        'knight die ector "Fell at Badon"',
    )
    return table


def test_the_tree_has_ancestors_siblings_and_descendants(house):
    tree = house.json("family kay")
    assert [parent["person"]["name"] for parent in tree["parents"]] == ["Sir Ector", "Lady Anna"]
    assert [sibling["name"] for sibling in tree["siblings"]] == ["Dame Bea"]
    assert [child["person"]["name"] for union in tree["unions"] for child in union["children"]] == ["Sir Garan"]


def test_each_is_drawn_with_years_and_glory_under_the_right_parents(house):
    assert house.play("family garan").splitlines()[3:] == [
        "Sir Garan (born 487, Glory 250)",
        "`- father: Sir Kay (born 468, Glory 1,000)",
        "   +- grandfather: Sir Ector (440-508, Glory 4,000)",
        "   `- grandmother: Lady Anna (born 445, Glory 1,000)",
    ]


def test_a_child_born_in_winter_is_in_the_tree_from_that_year_on(table):
    table.play('knight add "Sir Bors"', 'knight marry bors "Lady Elaine"', "winter close --skip-training --skip-family")
    table.play("winter train bors --skip", "winter family bors --dice 5 --name Elyan")
    assert "`- married Lady Elaine (born 487)\n   `- Elyan (born 510)" in table.play("family bors")
    assert "Elyan" not in table.play("family bors --year 508")


def test_an_ancestor_by_two_lines_is_followed_once(house):
    house.play('knight heir bea "Dame Cora" --born 487', 'knight add "Sir Dai" --born 507')
    house.play("knight kin dai parent garan", "knight kin dai parent cora")
    assert house.play("family dai").count("Sir Ector (see above)") == 1
    assert house.play("family ector").count("Sir Dai (see above)") == 1


def test_a_long_line_of_descent_stays_on_the_page(table):
    names = [f"Sir {letter * 3}" for letter in "ABCDEFGHIJKLMNOPQRST"]
    table.play(f'knight add "{names[0]}" --born 100')
    table.play(*(f'knight heir "{names[n - 1]}" "{names[n]}" --born {100 + 20 * n}' for n in range(1, len(names))))
    said = table.play("family aaa")
    assert max(map(len, said.splitlines())) <= 80
    assert "and more" in said


def test_a_knight_without_kin_is_told_how_to_add_some(table):
    table.play('knight add "Sir Bors"')
    assert "knight marry" in table.play("family bors")
