from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.forms.history_filters import FilterForm
from games.history.search import Filters, find_matches


@require_safe
def match_list(request: HttpRequest) -> HttpResponse:
    form = FilterForm(request.GET)
    before = request.GET.get("before", "")
    page = None
    if form.is_valid():
        filters = Filters(**form.cleaned_data)
        page = find_matches(request.user.pk or 0, filters, before if before.isalnum() else "")
    context = {"form": form, "page": page, "before": before}
    return render(request, "players/matches.html", context)
