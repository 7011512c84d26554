from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.utils.decorators import method_decorator

from accounts.views.claim import asks_about_games

# "view_on_site" tells any staff member the address of any row, and so the room code of every table.
# Passwords are changed on the site, under its limit on wrong tries.
UNWANTED_PAGES = {"view_on_site", "autocomplete", "password_change", "password_change_done"}


class ClubAdminSite(admin.AdminSite):
    site_header = site_title = "Eights Club admin"
    index_title = "Look after the club"
    enable_nav_sidebar = False

    @method_decorator(asks_about_games)
    def login(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        return super().login(request, extra_context)

    def get_urls(self) -> list[Any]:
        return [url for url in super().get_urls() if getattr(url, "name", None) not in UNWANTED_PAGES]
