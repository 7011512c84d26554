from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from games.engine import wording
from games.models import Match


def match_list(request: HttpRequest) -> HttpResponse:
    matches = Match.objects.filter(seats__user=request.user.pk or 0).order_by("-pk")
    page = Paginator(matches.prefetch_related("seats__user"), 20).get_page(request.GET.get("page"))
    return render(request, "history/matches.html", {"page": page})


def score_sheet(request: HttpRequest, match_id: str) -> HttpResponse:
    match = get_object_or_404(Match, public_id=match_id, seats__user=request.user.pk or 0)
    seats = list(match.seats.select_related("user"))
    context = {
        "match": match,
        "seats": seats,
        "summary": wording.summary(match.rules, len(seats)),
        "lines": wording.lines(match.rules),
        "rows": [
            (row, zip(row.points, row.numbers or row.totals, strict=True))
            for row in (one.row for one in match.rows.all())
        ],
    }
    return render(request, "history/score_sheet.html", context)
