from games.engine.log import By, Entry
from games.engine.match import Setup, apply, begin
from games.engine.rules import Rules
from games.engine.shuffle import fair_shuffle


def test_a_row_shows_no_cards_while_they_are_still_in_play():
    state = begin(Setup(Rules(scoring="countdown", keep_hands=True), 2, 0, fair_shuffle("secret", [])))
    state.hand.hands[0] = ["8S"]
    row = apply(state, Entry("play 8S", 0, By.PLAYER)).new_row
    assert (row.out, row.numbers, row.leftovers, row.values) == (0, (7, 8), None, None)
