"""A player's latest ratings, laid out as a line in a box of 100 by 100."""

from typing import NamedTuple

from games.models import Seat

MOST_MATCHES = 100
STEP = 20


class RatingChart(NamedTuple):
    matches: int
    first: int
    last: int
    scale: tuple[int, int, int]  # top, middle, bottom
    points: str


def rating_chart(user_id: int) -> RatingChart | None:
    rated = Seat.objects.filter(user=user_id, rating__isnull=False).order_by("-ended_at", "-id")
    latest = list(rated.values_list("rating", "rating_change")[:MOST_MATCHES])
    if not latest:
        return None
    ratings = [rating or 0 for rating, _ in reversed(latest)]
    ratings.insert(0, ratings[0] - (latest[-1][1] or 0))
    bottom, top = (min(ratings) - 1) // STEP * STEP, (max(ratings) // STEP + 1) * STEP
    points = " ".join(
        f"{100 * step / len(latest):.1f},{100 * (top - rating) / (top - bottom):.1f}"
        for step, rating in enumerate(ratings)
    )
    return RatingChart(len(latest), ratings[0], ratings[-1], (top, (top + bottom) // 2, bottom), points)
