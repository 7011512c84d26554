import math
from collections import Counter

from games.engine.cards import DECK
from games.engine.shuffle import _below, commitment, fair_shuffle


def chi_square(counts, cells, trials):
    expected = trials / cells
    return (
        sum((count - expected) ** 2 / expected for count in counts.values())
        + (cells - len(counts)) * expected
    )


def test_every_order_of_four_cards_is_equally_likely():
    shuffle = fair_shuffle("secret", [])
    orders = Counter(tuple(shuffle(DECK[:4], hand, 0)) for hand in range(24_000))
    assert chi_square(orders, 24, 24_000) < 49.7  # 23 degrees of freedom, p = 0.001


def test_every_card_is_equally_likely_at_every_position():
    shuffles = (fair_shuffle(f"secret {n}", [])(DECK, 1, 0) for n in range(4000))
    places = Counter(place for stock in shuffles for place in enumerate(stock))
    freedom = 51 * 51
    assert abs(chi_square(places, 52 * 52, 52 * 4000) * 51 / 52 - freedom) < 4 * math.sqrt(2 * freedom)


def test_words_that_would_bias_a_pick_are_thrown_away():
    assert _below(3, iter([2**32 - 1, 5])) == 2


def test_the_secret_each_seed_the_hand_and_the_refill_all_change_the_shuffle():
    stocks = [
        fair_shuffle("a", ["1", ""])(DECK, 1, 0),
        fair_shuffle("b", ["1", ""])(DECK, 1, 0),
        fair_shuffle("a", ["", "1"])(DECK, 1, 0),
        fair_shuffle("a", ["1", ""])(DECK, 2, 0),
        fair_shuffle("a", ["1", ""])(DECK, 1, 1),
    ]
    assert len(set(map(tuple, stocks))) == len(stocks)


def test_the_shuffle_gives_the_answers_in_the_docs_for_ever():
    """The answers come from a separate JavaScript program that follows docs/developers/records.md."""
    assert commitment("0" * 64) == "60e05bd1b195af2f94112fa7197a5c88289058840ce7c6df9693756bc6250f55"
    shuffle = fair_shuffle("0" * 64, ["0123456789abcdef", "", "fedcba9876543210"])
    assert " ".join(shuffle(DECK, 1, 0)) == (
        "3S 3D TC JH 6D AD KC 8S 4D 6C AS 2D 9C QS KH 4C 2H 8C 6H 8D 2S 4H 3C 3H 9S 7H "
        "QC JD 5S 7S 2C JS TD 8H 9D 7D AC 7C 6S 9H QD JC AH 5D KS 4S QH TH 5C TS 5H KD"
    )
    assert " ".join(shuffle(DECK, 2, 3)) == (
        "KC JC 8C AD 2H 9S 3C 9C 7C 7H 5C 9H TH 6C 3H 3D 2D 8D QC JS TS 2S TC 8H 5S AS "
        "6H 2C AC KD 8S AH 6S 4C 7D 5D QS 3S JD TD QD 9D KH 4D QH 5H KS JH 4S 7S 6D 4H"
    )
