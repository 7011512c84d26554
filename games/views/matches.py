from django.db.models import Prefetch, prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.history.search import Filters, find_matches
from games.models import Seat
from games.views.history_filters import FilterForm


@require_safe
def match_list(request: HttpRequest) -> HttpResponse:
    form = FilterForm(request.GET)
    before = request.GET.get("before", "")
    page = None
    if form.is_valid():
        filters = Filters(**form.cleaned_data)
        page = find_matches(request.user.pk or 0, filters, before if before.isalnum() else "")
    lines = _with_opponents([played.seat for played in page.matches]) if page else []
    context = {"form": form, "page": page, "lines": lines, "before": before}
    return render(request, "history/matches.html", context)


def _with_opponents(own: list[Seat]) -> list[tuple[Seat, list[Seat]]]:
    prefetch_related_objects(own, Prefetch("match__seats", Seat.objects.select_related("user")))
    return [(seat, [other for other in seat.match.seats.all() if other != seat]) for seat in own]
