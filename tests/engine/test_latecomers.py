import pytest

from games.engine.log import Act, By, Entry
from games.engine.match import Setup, apply, begin
from games.engine.refusal import Refused
from games.engine.rules import Rules
from games.engine.shuffle import fair_shuffle


def between_hands(seats=2, first_lead=1, rated=False, **options):
    state = begin(Setup(Rules(**options), seats, first_lead, fair_shuffle("secret", []), rated))
    state.hand.end = "blocked"
    return state


def add_seat(state):
    return apply(state, Entry(Act.ADD_SEAT, state.seats, By.HOST))


@pytest.mark.parametrize(("scoring", "level"), [("pagat", 12), ("family", 40)])
def test_a_latecomer_starts_level_with_whoever_is_doing_worst(scoring, level):
    state = between_hands(scoring=scoring)
    state.totals = (40, 12)
    assert add_seat(state).totals == (40, 12, level)


def test_in_countdown_that_is_the_highest_number():
    state = between_hands(scoring="countdown")
    state.hand.numbers = (3, 6)
    dealt = apply(add_seat(state), Entry(Act.DEAL, None, By.TABLE))
    assert [len(cards) for cards in dealt.hand.hands] == [3, 6, 6]


def test_the_target_stays_the_deal_follows_the_new_size_and_the_lead_moves_one_on():
    leads, state = [], add_seat(between_hands())
    for _ in range(3):
        state = apply(state, Entry(Act.DEAL, None, By.TABLE))
        leads.append((state.hand.turn, state.dealer))
        state.hand.end = "blocked"
    assert leads == [(2, 1), (0, 2), (1, 0)]
    assert (state.setup.target, [len(cards) for cards in state.hand.hands]) == (100, [5, 5, 5])


def test_no_seat_is_added_in_a_hand_to_a_rated_match_or_to_a_full_table():
    in_hand = between_hands()
    in_hand.hand.end = ""
    for state, code in (
        (in_hand, "stale"),
        (between_hands(rated=True), "rated"),
        (between_hands(20), "table_full"),
    ):
        with pytest.raises(Refused, match=code):
            add_seat(state)
