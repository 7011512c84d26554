import pytest

from games.engine.deal import deal, pack
from games.engine.log import Act, By, Entry
from games.engine.match import Setup, apply, begin
from games.engine.rules import Rules
from games.engine.shuffle import fair_shuffle

SHUFFLE = fair_shuffle("secret", [])


@pytest.mark.parametrize(
    ("seats", "decks", "cards"),
    [(2, 1, 7), (3, 1, 5), (5, 1, 5), (6, 2, 5), (10, 2, 5), (11, 3, 5), (20, 4, 5)],
)
def test_decks_and_cards_each_follow_the_table_size(seats, decks, cards):
    hand = begin(Setup(Rules(), seats, 0, SHUFFLE)).hand
    assert len(pack(seats)) == 52 * decks
    assert [len(held) for held in hand.hands] == [cards] * seats


def test_countdown_deals_each_seat_its_number():
    hand = deal(Rules(scoring="countdown"), SHUFFLE, 1, 0, (8, 3, 1), frozenset())
    assert [len(held) for held in hand.hands] == [8, 3, 1]


def test_eights_are_buried_until_another_card_starts_the_pile_and_it_has_no_effect():
    def stacked(cards, hand_number, index):
        return ["3C"] * 14 + ["8S", "8H", "2D"] + ["4C"] * 10

    hand = deal(Rules(twos="stack"), stacked, 1, 0, (8, 8), frozenset())
    assert (hand.pile, hand.owed) == (["2D"], 0)
    assert sorted(hand.stock[5:8]) == ["4C", "8H", "8S"]


def test_the_lead_moves_on_each_hand_and_passes_over_an_away_seat():
    state = begin(Setup(Rules(), 4, 3, SHUFFLE))
    assert (state.hand.turn, state.dealer) == (3, 2)
    state = apply(state, Entry(Act.LEAVE, 0, By.PLAYER))
    state.hand.end = "blocked"
    state = apply(state, Entry(Act.DEAL, None, By.TABLE))
    assert (state.hand.turn, state.dealer, len(state.hand.hands[0])) == (1, 3, 5)
