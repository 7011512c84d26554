from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from accounts.guests import start_guest
from accounts.models import User
from games.engine.rules import Rules
from games.forms import CodeForm
from games.history.unfinished import unfinished_tables
from games.tables import lobby


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return render_home(request, CodeForm())


def render_home(request: HttpRequest, code_form: CodeForm) -> HttpResponse:
    unfinished = unfinished_tables(request.user) if isinstance(request.user, User) else []
    return render(request, "games/home.html", {"code_form": code_form, "unfinished": unfinished})


@require_POST
def play_now(request: HttpRequest) -> HttpResponse:
    player = request.user if isinstance(request.user, User) else start_guest(request)
    return redirect(lobby.open_table(player, lobby.Choices(Rules(), clock=0), quick_against="easy"))
