import math
from collections import Counter

from games.engine.cards import DECK
from games.engine.shuffle import _below, fair_shuffle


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
