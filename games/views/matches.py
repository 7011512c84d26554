from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.models import Match


def match_list(request: HttpRequest) -> HttpResponse:
    matches = Match.objects.filter(seats__user=request.user.pk or 0).order_by("-pk")
    page = Paginator(matches.prefetch_related("seats__user"), 20).get_page(request.GET.get("page"))
    return render(request, "history/matches.html", {"page": page})
