"""A match played with real cards, of which only the end of each hand is known."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from games.engine import scoring
from games.engine.deal import pack
from games.engine.refusal import Refused
from games.engine.rules import FIRST_NUMBER, Rules


class Count(Struct, frozen=True, forbid_unknown_fields=True):
    """How a hand ended. For each seat, `left` has the ranks that it holds ("KK7") or a number.

    The number is what its cards are worth, or in a game of one hand how many they are. Countdown needs none.
    """

    out: int | None  # None: the hand was blocked
    left: tuple[int | str, ...] = ()


class Standing(Struct, frozen=True):
    rows: list[scoring.Row]
    scores: tuple[int, ...]  # totals, Countdown numbers, or in a game of one hand the cards left
    dealer: int  # of the hand to come
    finished: bool
    places: tuple[int, ...] | None


def amounts(rules: Rules, count: Count) -> list[int]:
    """`count.left`, all as numbers."""
    return [_worth(rules, held) if isinstance(held, str) else held for held in count.left]


def _worth(rules: Rules, ranks: Iterable[str]) -> int:
    return sum(rules.rank_values[rank] if rules.counts_points else 1 for rank in ranks)


def check(rules: Rules, seats: int, count: Count) -> None:
    """Raises Refused if no hand can end so."""
    expected = 0 if rules.scoring == "countdown" else seats
    if len(count.left) != expected or (count.out is not None and count.out not in range(seats)):
        raise Refused("not_a_row")
    in_pack = Counter(card[0] for card in pack(rules, seats))
    shown = Counter("".join(held for held in count.left if isinstance(held, str)))
    for rank in shown - in_pack:
        if rank not in in_pack:
            raise Refused("not_a_row")
        raise Refused("too_many_of_rank", rank=rank, most=in_pack[rank])
    held = amounts(rules, count)
    for seat, amount in enumerate(held):
        if seat == count.out and amount:
            raise Refused("out_with_cards", seat=seat)
        if seat != count.out and not amount:
            raise Refused("no_cards", seat=seat)
        if amount not in _possible_amounts(rules, seats):
            raise Refused("no_such_total", seat=seat, amount=amount)
    if sum(held) > _worth(rules, in_pack.elements()):
        raise Refused("more_than_the_pack")


@lru_cache(maxsize=64)
def _possible_amounts(rules: Rules, seats: int) -> frozenset[int]:
    sums = 1  # bit n is set if some cards add up to n
    for card in pack(rules, seats):
        sums |= sums << _worth(rules, card[0])
    return frozenset(n for n, bit in enumerate(reversed(f"{sums:b}")) if bit == "1")


def add_up(rules: Rules, seats: int, first_lead: int, counts: Iterable[Count]) -> Standing:
    """Scores checked counts in order. Any that come after the end of the match get no row."""
    rows: list[scoring.Row] = []
    totals, numbers = (0,) * seats, (FIRST_NUMBER,) * seats
    hand_number, dealer = 1, (first_lead - 1) % seats
    for number, count in enumerate(counts, 1):
        held = amounts(rules, count) or [0] * seats
        numbers = scoring.count_down(rules, numbers, count.out)
        rows.append(
            scoring.score_totals(rules, held, count.out, totals, numbers, number, hand_number, dealer)
        )
        totals = rows[-1].totals
        if scoring.hand_goes_on(rules, numbers, count.out):
            continue
        dealer = (dealer + 1) % seats
        if scoring.is_last_hand(rules, hand_number, totals, numbers, rules.target_for(seats)):
            places = scoring.rank(rules, totals, numbers, held, count.out is None)
            scores = (
                tuple(held) if rules.scoring == "single" else scoring.final_scores(rules, totals, numbers)
            )
            return Standing(rows, scores, dealer, True, places)
        hand_number += 1
    return Standing(rows, scoring.final_scores(rules, totals, numbers), dealer, False, None)
