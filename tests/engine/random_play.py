"""Any house rules, any table size, and any legal entries at random: moves, absences, pauses and endings."""

from random import Random

import msgspec
from hypothesis import strategies as st

from games.engine.legal import extras, legal_moves
from games.engine.log import PAUSES, Act, By, Entry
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
    shuffle = fair_shuffle(str(draw(st.integers())), [])
    return Setup(rules, seats, draw(st.integers(0, seats - 1)), shuffle, rated=draw(st.booleans()))


def random_entry(state, rng, end_chance=0.002):
    """Mostly moves, and seldom an early end, so that hands still get played."""
    seat = rng.randrange(state.setup.seats)
    if rng.random() < end_chance:
        return Entry(Act.END, rng.choice([seat, None]), By.PLAYER)
    if rng.random() < (0.5 if state.paused or state.hand.end else 0.06):
        return Entry(rng.choice(possible_acts(state, seat)), seat, By.PLAYER)
    if state.paused:
        return Entry(Act.RESUME, seat, By.PLAYER)
    if state.hand.end:
        return Entry(Act.DEAL, None, By.TABLE)
    return random_move(state.hand, rng)


def possible_acts(state, seat):
    hand, rated = state.hand, state.setup.rated
    possible = {
        **dict.fromkeys(PAUSES, not state.paused),
        Act.RESUME: state.paused,
        Act.LEAVE: not rated and seat not in hand.away and state.setup.seats - len(hand.away) > 2,
        Act.STAND_IN: seat not in state.stand_ins,
        Act.RETURN: seat in hand.away | state.stand_ins,
        Act.HAND_OVER: not rated,
        Act.READY: hand.end and not state.paused and seat not in state.ready,
        Act.AGREE_TO_END: seat not in state.agreed_to_end,
        Act.FRESH_CLOCK: True,
    }
    # Leaving changes most about a hand, so it comes up more often than the rest.
    return [act for act in (*possible, *[Act.LEAVE] * 4) if possible[act]]


def random_move(hand, rng):
    moves = legal_moves(hand)
    assert moves, "someone always has a legal move"
    move = rng.choice(moves)
    if move.kind == "play":
        more = extras(hand, move.cards[0])
        move = Move("play", (*move.cards, *more[: rng.randint(0, len(more))]), call=rng.random() < 0.8)
    return Entry(str(move), hand.turn, By.PLAYER)


def random_play(setup, seed, length, **chances):
    """Yields each entry with the state after it."""
    rng, state = Random(seed), begin(setup)
    while not state.end and state.version <= length:
        entry = random_entry(state, rng, **chances)
        state = apply(state, entry)
        yield entry, state
