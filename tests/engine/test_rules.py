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
        {"queens_skip": True},
        {"pack": 32, "scoring": "countdown"},
        {"pack": 32, "wild": "2"},
        {"wild": "X"},
        {"wild": "78"},
        {"powers": {"X red": "skip"}},
        {"powers": {"7": "draw 11"}},
        {"values": {"7H": 3}},
        {"values": {"7": 0}},
        {"cards_each": 2},
        {"hand_limit": 51},
        {"plain_finish": True, "scoring": "countdown"},
        {"plain_finish": True, "pack": 32, "powers": dict.fromkeys("A79TJQK", "skip")},
    ],
)
def test_impossible_rules_are_refused(options):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(options, Rules)
