import msgspec
import pytest

from games.engine.rules import Rules


@pytest.mark.parametrize(
    "options",
    [
        {"keep_hands": True},
        {"keep_hands": True, "scoring": "countdown", "reshuffle": False},
        {"target": 0},
        {"target": 2001},
        {"draw_limit": 11},
        {"jokers": True},
    ],
)
def test_impossible_rules_are_refused(options):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(options, Rules)
