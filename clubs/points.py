"""Points for places."""

from collections.abc import Sequence
from fractions import Fraction

FIRST = 100


def points_for(places: Sequence[int]) -> list[int]:
    """100 for first, 0 for last, and even steps between, so that the average is 50 at a table of any size.

    Takes the places of two or more players. Only their order matters, so bots can simply be left out.
    Players who tie share the points of their places. Halves round to even, which favours neither end.
    """
    others = len(places) - 1

    def beaten(own: int) -> Fraction:
        return sum(own < other for other in places) + Fraction(places.count(own) - 1, 2)

    return [round(FIRST * beaten(place) / others) for place in places]
