"""Hosting a table, joining one, and sitting or watching at it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from accounts.forms import GuestForm
from accounts.guests import start_guest
from accounts.models import User
from games.engine.refusal import Refused
from games.engine.rules import MAX_SEATS
from games.forms.table import PRESET_CHOICES, TableForm
from games.models import Member, Table
from games.tables.hosting import lobby, quotas
from games.views.home import render_home
from games.views.links import link_to_share
from games.views.room_codes import code_form, find_table, no_table


def host(request: HttpRequest) -> HttpResponse:
    form, guest_form = TableForm(_posted(request)), _guest_form(request)
    if form.is_valid() and (player := _player(request, guest_form)):
        quotas.TABLES.spend(player.pk, request.META.get("REMOTE_ADDR", ""))
        try:
            return redirect(lobby.open_table(player, form.choices))
        except Refused as refusal:
            form.add_error(None, refusal.reason)
    context = {"form": form, "guest_form": guest_form, "presets": PRESET_CHOICES, "table": False}
    return render(request, "lobby/host_form.html", context)


def change_rules(request: HttpRequest, code: str) -> HttpResponse:
    table = find_table(request, code)
    if table is None:
        return no_table(request)
    if table.match_id or not isinstance(request.user, User) or not _may_host(table, request.user):
        return redirect(table)
    form = TableForm(_posted(request), table)
    if form.is_valid():
        try:
            lobby.change_choices(table.pk, request.user.pk, form.choices)
            return redirect(table)
        except Refused as refusal:
            form.add_error(None, refusal.reason)
    return render(request, "lobby/host_form.html", {"form": form, "presets": PRESET_CHOICES, "table": table})


def join(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("home")
    form = code_form(request, request.POST)
    if not form.is_valid():
        return render_home(request, form)
    table = form.cleaned_data["code"]
    if isinstance(request.user, User):
        _join(request, table, request.user)
    return redirect(table)


@never_cache
def table_page(request: HttpRequest, code: str) -> HttpResponse:
    table = find_table(request, code)
    if table is None:
        return no_table(request)
    if code != table.code:
        return redirect(table)
    if isinstance(request.user, User) and table.members.filter(user=request.user).exists():
        if request.method == "POST":
            return redirect(table)
        return render(request, "table/page.html", table_context(request, table, "t"))
    members = list(table.members.select_related("user"))
    if len(members) >= MAX_SEATS:
        return render(request, "lobby/full.html", {"table": table, "seats": MAX_SEATS})
    guest_form = _guest_form(request)
    if request.method == "POST" and (player := _player(request, guest_form)):
        _join(request, table, player)
        return redirect(table)
    context = {
        "table": table,
        "host_name": table.host.name if table.host else "the host",
        "names": [_introduce(member) for member in members],
        "guest_form": guest_form,
        "in_play": table.match and not table.match.ended_at,
    }
    return render(request, "lobby/join.html", context)


def invitation_link(request: HttpRequest, table: Table) -> str:
    return link_to_share(request, table.get_absolute_url())


def table_context(request: HttpRequest, table: Table, door: str) -> dict[str, str]:
    link = invitation_link(request, table)
    return {"code": table.code, "socket_path": f"/ws/{door}/{table.code}/", "link": link}


def _introduce(member: Member) -> str:
    return f"{member.name} (guest)" if member.user and member.user.is_guest else member.name


def _may_host(table: Table, user: User) -> bool:
    return user.pk in (table.host_id, table.deputy_id)


def _posted(request: HttpRequest) -> object:
    return request.POST if request.method == "POST" else None


def _guest_form(request: HttpRequest) -> GuestForm | None:
    return (
        None
        if request.user.is_authenticated
        else GuestForm(request.POST if request.method == "POST" else None)
    )


def _player(request: HttpRequest, guest_form: GuestForm | None) -> User | None:
    if isinstance(request.user, User):
        return request.user
    return (
        start_guest(request, guest_form.cleaned_data["name"])
        if guest_form and guest_form.is_valid()
        else None
    )


def _join(request: HttpRequest, table: Table, player: User) -> None:
    try:
        lobby.join(table.pk, player)
    except Refused as refusal:
        if refusal.code != "table_full":  # the table's own page says that
            messages.error(request, refusal.reason)
