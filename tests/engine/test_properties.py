"""What holds for every mix of house rules, at every table size."""

import copy
from collections import Counter
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.cards import DECK
from games.engine.deal import pack
from games.engine.legal import extras, legal_moves
from games.engine.log import Act, By, Entry
from games.engine.match import Setup, apply, begin, start_hand
from games.engine.moves import Move
from games.engine.refusal import Refused
from games.engine.rules import Rules
from games.engine.shuffle import fair_shuffle
from games.engine.view import view

seeded = settings(max_examples=40, derandomize=True, deadline=None, database=None)
LONGEST_HAND = 30_000


@st.composite
def setups(draw):
    options = {
        field.name: draw(st.from_type(field.type))
        for field in msgspec.structs.fields(Rules)
        if field.name not in ("target", "draw_limit")
    }
    options["keep_hands"] &= options["scoring"] == "countdown" and options["reshuffle"]
    rules = Rules(
        **options,
        target=draw(st.none() | st.integers(1, 2000)),
        draw_limit=draw(st.none() | st.integers(1, 10)),
    )
    seats = draw(st.integers(2, 20))
    return Setup(rules, seats, draw(st.integers(0, seats - 1)), fair_shuffle(str(draw(st.integers())), []))


def random_entry(state, rng):
    hand = state.hand
    if hand.end:
        return Entry(Act.DEAL, None, By.TABLE)
    seat = rng.randrange(state.setup.seats)
    if rng.random() < 0.03 and (seat in hand.away or state.setup.seats - len(hand.away) > 2):
        return Entry(Act.RETURN if seat in hand.away else Act.LEAVE, seat, By.PLAYER)
    moves = legal_moves(hand)
    assert moves, "someone always has a legal move"
    move = rng.choice(moves)
    if move.kind == "play":
        more = extras(hand, move.cards[0])
        move = Move("play", (*move.cards, *more[: rng.randint(0, len(more))]), call=rng.random() < 0.8)
    return Entry(str(move), hand.turn, By.PLAYER)


def random_play(setup, seed, length):
    """Yields each entry with the state after it."""
    rng, state = Random(seed), begin(setup)
    while not state.end and state.version <= length:
        entry = random_entry(state, rng)
        state = apply(state, entry)
        yield entry, state


@seeded
@given(setups(), st.integers())
def test_no_card_is_lost_or_doubled(setup, seed):
    for _, state in random_play(setup, seed, 300):
        hand = state.hand
        held = [card for cards in hand.hands for card in cards]
        assert Counter(held + hand.pile + hand.stock) == Counter(pack(setup.seats))


@seeded
@given(setups(), st.integers())
def test_every_hand_ends_and_no_away_seat_is_ever_to_move(setup, seed):
    for _, state in random_play(setup, seed, LONGEST_HAND):
        if state.new_row:
            return
        assert state.hand.turn not in state.hand.away
    pytest.fail("the hand never ended")


@seeded
@given(setups(), st.integers())
def test_a_move_is_refused_unless_listed_and_changes_nothing_either_way(setup, seed):
    rng = Random(seed)
    for _, state in random_play(setup, seed, 60):
        before = copy.deepcopy(state)
        for text in ("draw", "pass", "name H", f"play {rng.choice(DECK)}"):
            seat = rng.choice([state.hand.turn, rng.randrange(setup.seats)])
            try:
                apply(state, Entry(text, seat, By.PLAYER))
                accepted = True
            except Refused as refusal:
                accepted = not (refusal.code and refusal.reason)
            assert accepted == (text in view(state, seat).legal)
        assert state == before


@seeded
@given(setups(), st.integers())
def test_replaying_the_log_or_just_its_last_hand_gives_the_live_state(setup, seed):
    entries, states = zip(*random_play(setup, seed, 400), strict=True)
    live = states[-1]
    for state in (begin(setup), start_hand(setup, live.carried)):
        for entry in entries[state.version - 1 :]:
            state = apply(state, entry)
        assert state == live


@seeded
@given(setups(), st.integers())
def test_a_view_never_depends_on_cards_that_its_viewer_may_not_see(setup, seed):
    rng = Random(seed)
    for _, state in random_play(setup, seed, 100):
        viewer = rng.choice([None, state.hand.turn, rng.randrange(setup.seats)])
        other = copy.copy(state)
        other.hand = state.hand.copy()
        hidden = [cards for seat, cards in enumerate(other.hand.hands) if seat != viewer]
        for cards in (*hidden, other.hand.stock):
            cards[:] = rng.choices(DECK, k=len(cards))
        assert view(other, viewer) == view(state, viewer)


@seeded
@given(setups(), st.integers())
def test_events_and_rows_show_only_cards_that_are_face_up(setup, seed):
    for entry, state in random_play(setup, seed, 300):
        for event in state.hand.events:
            face_up = state.hand.pile if event.kind == "deal" else entry.action.split()
            assert set(event.cards) <= set(face_up)
        if state.new_row and not state.hand.end:
            assert (state.new_row.leftovers, state.new_row.values) == (None, None)
