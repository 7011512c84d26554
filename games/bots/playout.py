"""Playing an imagined hand to its end, in place and unlogged: for training and for reviews."""

from collections.abc import Callable, Sequence
from random import Random

from games.bots.memory import Memory
from games.bots.sight import Sight
from games.engine.hand import Hand
from games.engine.legal import legal_moves
from games.engine.match import Carried, MatchState, Setup
from games.engine.moves import Move
from games.engine.scoring import hand_points
from games.engine.turn import make_move
from games.engine.view import view

Bot = Callable[[Sight, Random], Move]

# In results, this many points weigh as much as the gap between a sure win and a sure loss of a hand.
POINTS = 100


def make(hand: Hand, memory: Memory, move: Move) -> int | None:
    """Returns the seat, if it has gone out."""
    seat, numbers = hand.turn, hand.numbers
    hand.events.clear()
    make_move(hand, move)
    memory.watch(hand.events)
    return seat if hand.end == "out" or hand.numbers != numbers else None


def play_out(hand: Hand, memory: Memory, bots: Sequence[Bot], rng: Random) -> int | None:
    """Returns the seat that goes out; None if the hand is blocked."""
    state = around(hand)
    while not hand.end:
        moves = legal_moves(hand)
        if len(moves) == 1 and not moves[0].cards:
            move = moves[0]
        else:
            move = bots[hand.turn](Sight(view(state, hand.turn), hand.rules, memory), rng)
        if (out := make(hand, memory, move)) is not None:
            return out
    return None


def around(hand: Hand) -> MatchState:
    """A match of just this hand, to take views of."""
    zeros = (0,) * len(hand.hands)
    return MatchState(
        setup=Setup(hand.rules, len(zeros), 0, hand.shuffle),
        carried=Carried(hand.number, 1, 0, zeros, hand.numbers),
        hand=hand,
        version=1,
        play_version=1,
        totals=zeros,
        rows=0,
        stand_ins=frozenset(),
    )


def result(hand: Hand, seat: int, out: int | None) -> float:
    """How the hand went for a seat under the scoring in force: 0 is par, and more is better."""
    seats = len(hand.hands)
    if not hand.rules.counts_points:
        return 0.0 if out is None else (out == seat) - 1 / seats
    # Points beyond a whole match's worth win nothing more.
    points = [min(one, POINTS * seats / 2) for one in hand_points(hand)]
    lead = (points[seat] - (sum(points) - points[seat]) / (seats - 1)) / POINTS
    return lead / (seats - 1) ** 0.5 if hand.rules.scoring == "pagat" else -2 * lead
