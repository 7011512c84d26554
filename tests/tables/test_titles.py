"""A match is said to have house rules only if someone chose them."""

import pytest

from games.engine.rules import PRESETS, Rules
from tests.harness.tables import EventSitting

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("rules", "length", "title"),
    [
        (PRESETS["family"].rules, {"hands": 3}, "Family (penalty points)"),
        (PRESETS["pagat"].rules, {"minutes": 10}, "Pagat (winner collects)"),
        (PRESETS["pesten"].rules, {"hands": 1}, "Pesten"),
        (PRESETS["pesten"].rules, {"hands": 3}, "Pesten, with penalty points"),
        (Rules(jokers=True), {"hands": 3}, "Pagat, with house rules"),
    ],
)
def test_the_length_of_a_round_is_no_house_rule(rules, length, title):
    assert EventSitting("Ann", "Ben", rules=rules, **length).match.title == title


def test_a_length_that_the_host_chose_is_a_house_rule(sitting):
    assert sitting("Ann", "Ben", rules=Rules(hand_limit=3)).match.title == "Pagat, with house rules"
