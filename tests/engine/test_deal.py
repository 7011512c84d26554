import pytest

from games.engine.deal import deal, pack
from games.engine.log import Act, By, Entry
from games.engine.match import Setup, apply, begin
from games.engine.moves import LONGEST_MOVE, Move
from games.engine.rules import Rules
from games.engine.shuffle import fair_shuffle

SHUFFLE = fair_shuffle("secret", [])


@pytest.mark.parametrize(
    ("seats", "decks", "cards"),
    [(2, 1, 7), (3, 1, 5), (5, 1, 5), (6, 2, 5), (10, 2, 5), (11, 3, 5), (20, 4, 5)],
)
def test_decks_and_cards_each_follow_the_table_size(seats, decks, cards):
    hand = begin(Setup(Rules(), seats, 0, SHUFFLE)).hand
    assert len(pack(Rules(), seats)) == 52 * decks
    assert [len(held) for held in hand.hands] == [cards] * seats


def test_countdown_deals_each_seat_its_number():
    hand = deal(Rules(scoring="countdown"), SHUFFLE, 1, 0, (8, 3, 1), frozenset())
    assert [len(held) for held in hand.hands] == [8, 3, 1]


def test_eights_are_buried_until_another_card_starts_the_pile_and_it_has_no_effect():
    def stacked(cards, hand_number, index):
        return ["3C"] * 14 + ["8S", "8H", "2D"] + ["4C"] * 10

    hand = deal(Rules(powers={"2": "draw 2"}, stacking="rank"), stacked, 1, 0, (8, 8), frozenset())
    assert (hand.pile, hand.owed) == (["2D"], 0)
    assert sorted(hand.stock[5:8]) == ["4C", "8H", "8S"]


def test_the_lead_moves_on_each_hand_and_passes_over_an_away_seat():
    state = begin(Setup(Rules(), 4, 3, SHUFFLE))
    assert (state.hand.turn, state.dealer) == (3, 2)
    state = apply(state, Entry(Act.LEAVE, 0, By.PLAYER))
    state.hand.end = "blocked"
    state = apply(state, Entry(Act.DEAL, None, By.TABLE))
    assert (state.hand.turn, state.dealer, len(state.hand.hands[0])) == (1, 3, 5)


@pytest.mark.parametrize(
    ("options", "seats", "cards"),
    [
        ({"pack": 32}, 4, 32),
        ({"pack": 32}, 5, 64),
        ({"pack": 32, "cards_each": 10}, 20, 320),
        ({"cards_each": 10}, 4, 52),
        ({"cards_each": 10}, 5, 104),
        ({"cards_each": 7, "jokers": True}, 6, 108),
    ],
)
def test_the_pack_is_the_fewest_decks_that_leave_twelve_cards_each(options, seats, cards):
    assert len(pack(Rules(**options), seats)) == cards


def test_a_short_deck_lacks_the_twos_to_sixes_and_has_its_jokers_last():
    deck = pack(Rules(pack=32, jokers=True), 2)
    assert " ".join(deck[:9] + deck[-3:]) == "AS 7S 8S 9S TS JS QS KS AH KC XX XX"


def test_the_longest_play_fits_in_the_log():
    sevens = [card for card in pack(Rules(pack=32, cards_each=10), 20) if card[0] == "7"]
    assert len(str(Move("play", tuple(sevens), call=True))) == LONGEST_MOVE
