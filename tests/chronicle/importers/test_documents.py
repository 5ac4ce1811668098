import json

import pytest
import yaml

from chronicle.refusal import Refusal
from tests.chronicle.importers.files import read, told

SHEET = {
    "name": "Sir Aled",
    "year_born": 483,
    "attributes": {"siz": 14},
    "passions": {"homage_lord": 17, "Hate (Picts)": {"value": 12, "checked": True}},
    "skills": [{"name": "First Aid", "value": 11}, "Sword 14"],
    "horses": [{"name": "Tempest", "type": "charger", "damage": "6d6", "siz": 34}],
    "squire": {"name": "Wat", "sword": 8},
    "events": [{"year": 505, "glory": 1000, "description": "Dubbed"}],
}
VALUES = {"SIZ": 14, "Homage (Lord)": 17, "Hate (Picts)": 12, "First Aid": 11, "Sword": 14}


@pytest.mark.parametrize("write", [json.dumps, yaml.safe_dump], ids=["json", "yaml"])
@pytest.mark.parametrize("wrap", [lambda s: s, lambda s: [s], lambda s: {"name": "Our game", "knights": [s]}])
def test_a_keyed_sheet_is_read_however_it_is_wrapped(write, wrap):
    found = read(write(wrap(SHEET)))
    (person,) = found.people
    assert (told(found.problems), found.blocking(), person.facts) == ("", [], {"born": 483})
    assert ({stat: each.value for stat, each in person.stats.items()}, person.checks) == (VALUES, {"Hate (Picts)"})
    assert [(deed.year, deed.glory, deed.text) for deed in person.history] == [(505, 1000, "Dubbed")]
    assert [each.details.name for each in person.belongings] == ["Tempest"]
    assert "Wat" in told(found.left)


def test_a_list_of_deeds_is_a_glory_record():
    (deed,) = read(json.dumps([{"knight": "Aled", "year": 505, "glory": 40, "deed": "Hunt"}])).deeds
    assert (deed.knight, deed.year, deed.glory, deed.text) == ("Aled", 505, 40, "Hunt")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name: Aled\nskills:\n  bow: 3\n  bow: 4", "twice, on line 4"),
        ("name: Aled\nskills: [bow", "cannot be read"),
        ("name: &a [*a]", "nested too deeply"),
    ],
)
def test_faulty_yaml_is_refused_with_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text, "aled.yml")
