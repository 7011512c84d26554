"""How a finished try compares with par, and with the other tries of its date."""

from typing import NamedTuple

from django.db.models import Count, Q

from games.daily.deals import SEAT
from games.models import DailyTry


class Result(NamedTuple):
    score: int
    par: int
    place: int  # equal scores share one
    players: int
    hands: list[int]  # the points taken in each

    @property
    def over_par(self) -> int:
        return self.score - self.par


def result_of(own: DailyTry) -> Result | None:
    """None unless it has a score."""
    if own.score is None:
        return None
    scored = DailyTry.objects.filter(deal=own.deal_id, score__isnull=False)
    counts = scored.aggregate(players=Count("score"), better=Count("score", filter=Q(score__lt=own.score)))
    hands = [stored.row.points[SEAT] for stored in own.match.rows.all()]
    return Result(own.score, own.deal.par, counts["better"] + 1, counts["players"], hands)
