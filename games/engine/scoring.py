"""Points for a hand, the end of a match, and places."""

from collections.abc import Sequence

from msgspec import Struct

from games.engine.cards import Card
from games.engine.hand import Hand
from games.engine.rules import Rules


class Row(Struct, frozen=True):
    """One row of the score sheet."""

    number: int
    hand_number: int
    dealer: int
    out: int | None  # None: the hand was blocked
    leftovers: list[list[Card]] | None  # None: hands are kept, so the cards are still hidden
    values: list[list[int]] | None
    points: tuple[int, ...]
    totals: tuple[int, ...]
    numbers: tuple[int, ...] | None


def score(hand: Hand, out: int | None, totals: Sequence[int], number: int, dealer: int) -> Row:
    values = [[hand.rules.value(card) for card in cards] for cards in hand.hands]
    points = hand_points(hand.rules, [sum(held) for held in values])
    return Row(
        number=number,
        hand_number=hand.number,
        dealer=dealer,
        out=out,
        leftovers=[cards.copy() for cards in hand.hands] if hand.end else None,
        values=values if hand.end else None,
        points=points,
        totals=tuple(total + gain for total, gain in zip(totals, points, strict=True)),
        numbers=hand.numbers if hand.rules.scoring == "countdown" else None,
    )


def hand_points(rules: Rules, values: Sequence[int]) -> tuple[int, ...]:
    """What each seat adds to its total, given the value of the cards that each is left with."""
    if rules.scoring == "family":
        return tuple(values)
    if rules.scoring == "pagat":
        # A seat that went out holds the lowest value, nothing, so one sum serves blocked hands too.
        lowest = min(values)
        gain = sum(values) - lowest * len(values)
        return tuple(gain if value == lowest else 0 for value in values)
    return (0,) * len(values)


def match_is_over(hand: Hand, totals: Sequence[int], target: int | None) -> bool:
    """Whether the hand that has just been scored was the last."""
    if target is None:
        return hand.rules.scoring == "single" or 0 in hand.numbers or hand.number == hand.rules.last_hand
    return max(totals) >= target if hand.rules.scoring == "pagat" else max(totals) > target


def places(hand: Hand, totals: Sequence[int], last: frozenset[int] = frozenset()) -> tuple[int, ...] | None:
    """Each seat's place as things stand, equal results sharing one. None for a drawn game.

    The seats in `last` share the place behind all others.
    """
    results: Sequence[int]
    match hand.rules.scoring:
        case "pagat":
            results = [-total for total in totals]
        case "family":
            results = totals
        case "countdown":
            results = hand.numbers
        case "single" if hand.end == "blocked" and hand.rules.blocked == "draw":
            if not last:
                return None
            results = [0] * len(totals)
        case "single":
            results = [len(cards) for cards in hand.hands]
    results = [max(results) + 1 if seat in last else result for seat, result in enumerate(results)]
    return tuple(1 + sum(other < result for other in results) for result in results)
