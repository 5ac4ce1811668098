"""Money, and the names of things, in a line with no quotes; and what any front end is offered for them."""

import pytest

from chronicle.engine import history
from commands.campaign_file import CampaignFile
from commands.lines.completing import Offer, completions
from commands.lines.line import Line


@pytest.fixture
def campaign(table):
    table.play("knight add 'Sir Bors'", "knight add 'Sir Kay'", "horse add bors 'Grey Mare'", "item add bors Gauntlet")
    table.play("horse add kay Goliath", "place add 'Green Chapel'", "thread open 'The green girdle'")
    table.play("thread open Old", "thread close old Done", "foe add 'Saxon spearman' --skill 9 --damage 3")
    with CampaignFile(table.path) as file:
        return history.load(file.store)[0]


@pytest.mark.parametrize(
    ("line", "arguments"),
    [
        ("earn sir bors £2 60d A ransom", ["sir bors", "£2 60d", "A ransom"]),
        ("earn bors 6 3 prisoners", ["bors", "6", "3 prisoners"]),
        ("owe bors sir kay £1 20d A wager", ["bors", "sir kay", "£1 20d", "A wager"]),
        ("give bors Grey Mare sir kay", ["bors", "Grey Mare", "sir kay"]),
        ("thread close The green girdle He gave it back", ["The green girdle", "He gave it back"]),
        ("capture Saxon spearman sir bors", ["Saxon spearman", "sir bors"]),
        ("fight bors sword saxon spearman", ["bors", "sword", "saxon spearman"]),
        ("describe Green Chapel A mound", ["Green Chapel", "A mound"]),
    ],
)
def test_money_and_things_need_no_quotes(campaign, line, arguments):
    words = Line(line, campaign).words
    assert words[words.index("--") + 1 :] == arguments


@pytest.mark.parametrize(
    ("typed", "labels"),
    [
        ("give bors g", ["Grey Mare", "Gauntlet"]),
        ("horse edit bors ", ["Grey Mare"]),
        ("thread close ", ["The green girdle"]),
        ("place add Cave --in ", ["Green Chapel"]),
        ("about chap", ["Green Chapel"]),
        ("knight inherit kay b", ["Sir Bors"]),
        ("fight bors sword s", ["Saxon spearman", "Sir Bors", "Sir Kay"]),
        ("foe edit ", ["Saxon spearman"]),
        ("tournament enter bors,sa", ["Saxon spearman"]),
        ("note Gone --about gre", ["Grey Mare", "Green Chapel"]),
        ("export ", []),
    ],
)
def test_the_names_that_can_stand_there_are_offered(campaign, typed, labels):
    assert sorted(offer.label for offer in completions(typed, campaign)) == sorted(labels)


def test_an_offer_says_what_it_replaces(campaign):
    assert completions("give bors gre", campaign) == [Offer('"Grey Mare" ', 3, "Grey Mare", "horse")]
