"""How long things take."""

from datetime import timedelta

BREAK = timedelta(seconds=30)
# An event that nobody has touched for so long is ended, or deleted if it never began.
ABANDONED_AFTER = timedelta(days=60)
# A guess for four people who know the rules: some fifty turns, and the count.
MINUTES_A_HAND = 3


def minutes_in_all(rounds: int, hands: int | None, minutes: int | None) -> int:
    """A round lasts as long as its slowest table, which takes most of a hand longer than the others."""
    a_round = (minutes or (hands or 1) * MINUTES_A_HAND) + MINUTES_A_HAND * 2 / 3
    total = rounds * a_round + (rounds - 1) * BREAK.total_seconds() / 60
    return 5 * max(1, round(total / 5))
