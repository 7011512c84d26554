from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.forms.history_filters import FilterForm
from games.history.search import find_matches


@require_safe
def match_list(request: HttpRequest) -> HttpResponse:
    user_id = request.user.pk or 0
    form = FilterForm(request.GET, user_id)
    before = request.GET.get("before", "")
    page = None
    if form.is_valid():
        page = find_matches(user_id, form.filters(), before if before.isalnum() else "")
    context = {"form": form, "page": page, "before": before}
    return render(request, "players/matches.html", context)
