"""The rules page, and one table's own rules as lessons."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from games import lessons
from games.engine.rules import PRESETS
from games.views.room_codes import find_table, no_table
from games.wording import rules as wording


def rules_page(request: HttpRequest) -> HttpResponse:
    presets = [
        {
            "title": wording.title(rules),
            "summary": wording.summary(rules),
            "lines": wording.lines(rules),
            "warning": wording.length_warning(rules),
        }
        for rules in (preset.rules for preset in PRESETS.values())
    ]
    context = {
        "standard": lessons.STANDARD,
        "scoring": lessons.SCORING,
        "extras": lessons.EXTRAS,
        "presets": presets,
    }
    return render(request, "rules/page.html", context)


@never_cache
def table_lessons(request: HttpRequest, code: str) -> HttpResponse:
    table = find_table(request, code)
    if table is None:
        return no_table(request)
    terms = table.match or table
    seats = table.match.seats.count() if table.match else 0
    context = {
        "lessons": lessons.lessons_for(terms.rules),
        "clock": terms.clock,
        "target": terms.rules.target_for(seats),
    }
    return render(request, "rules/table_lessons.html", context)
