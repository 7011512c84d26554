"""Loads at the start what the first visitor would otherwise wait for."""

from django.template.loader import get_template
from django.urls import reverse

FIRST_PAGES = ("base.html", "home.html", "lobby/join.html", "table/page.html")


def warm_up() -> None:
    reverse("home")  # Imports every view.
    for name in FIRST_PAGES:
        get_template(name)
