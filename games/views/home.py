from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.guests import start_guest
from accounts.models import User
from games.bots.levels import LEVELS
from games.engine.refusal import Refused
from games.engine.rules import Rules
from games.forms.room_code import CodeForm
from games.tables import opening, quotas
from games.tables.policy.state import Terms
from games.views import room_codes
from games.views.open_tables import open_tables
from games.wording import levels, refusals

FIRST_LEVEL = "easy"


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return render_home(request, room_codes.code_form(request))


def render_home(request: HttpRequest, code_form: CodeForm, level_error: str = "") -> HttpResponse:
    unfinished = open_tables(request.user) if isinstance(request.user, User) else []
    context = {
        "code_form": code_form,
        "unfinished": unfinished,
        "levels": levels.NAMES,
        "level": request.session.get("level", FIRST_LEVEL),
        "level_error": level_error,
    }
    return render(request, "home.html", context, status=400 if level_error else 200)


def play_now(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("home")
    level = request.POST.get("level", "").strip().lower() or FIRST_LEVEL
    if level not in LEVELS:
        error = _("Choose one of these levels: %(levels)s.") % {"levels": ", ".join(LEVELS)}
        return render_home(request, room_codes.code_form(request), error)
    player = request.user if isinstance(request.user, User) else start_guest(request)
    request.session["level"] = level
    quotas.TABLES.spend(player.pk, request.META.get("REMOTE_ADDR", ""))
    try:
        return redirect(opening.open_table(player, Terms(Rules(), clock=0), quick_against=level))
    except Refused as refusal:
        messages.error(request, refusals.reason(refusal))
        return redirect("home")
