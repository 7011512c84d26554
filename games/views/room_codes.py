"""The way from a typed room code to its table, for every page that takes one."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.forms.room_code import CodeForm
from games.models import Table
from games.tables import codes


def find_table(request: HttpRequest, typed: str) -> Table | None:
    return codes.find_table(typed, request.user.pk, request.META.get("REMOTE_ADDR", ""))


def code_form(request: HttpRequest, data: object = None) -> CodeForm:
    return CodeForm(data, partial(find_table, request))


def no_table(request: HttpRequest) -> HttpResponse:
    return render(request, "table/not_open.html", status=404)
