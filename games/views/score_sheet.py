from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.history import score_sheet as sheets
from games.history.access import access_match


def score_sheet(request: HttpRequest, match_id: str) -> HttpResponse:
    match, seats = access_match(request.user, match_id, request.GET.get("key", ""))
    return render(request, "history/score_sheet.html", {"match": match, **sheets.score_sheet(match, seats)})
