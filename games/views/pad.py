"""A score pad, for its keeper and for those who follow it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from games.models import Pad


def pad_page(request: HttpRequest, code: str) -> HttpResponse:
    return redirect(get_object_or_404(Pad, code=code).match)
