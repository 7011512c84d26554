"""Any house rules, any table size, and legal play at random."""

from random import Random

import msgspec
from hypothesis import strategies as st

from games.engine.legal import extras, legal_moves
from games.engine.log import Act, By, Entry
from games.engine.match import Setup, apply, begin
from games.engine.moves import Move
from games.engine.rules import Rules
from games.engine.shuffle import fair_shuffle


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
