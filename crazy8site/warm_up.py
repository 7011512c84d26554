"""Loads at the start what the first visitor would otherwise wait for."""

from django.template.loader import get_template
from django.urls import reverse

FIRST_PAGES = ("base.html", "games/home.html", "games/join.html", "games/table.html")


def warm_up() -> None:
    reverse("home")  # Imports every view.
    for name in FIRST_PAGES:
        get_template(name)
