from typing import Any

from django.conf import settings
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils.decorators import method_decorator

from accounts.views.claim import asks_about_games
from crazy8site.admin.today import today

# "view_on_site" tells any staff member the address of any row, and so the room code of every table.
# Passwords are changed on the site, under its limit on wrong tries.
UNWANTED_PAGES = {"view_on_site", "autocomplete", "password_change", "password_change_done"}


class ClubAdminSite(admin.AdminSite):
    site_header = site_title = f"{settings.SITE_NAME} admin"
    index_title = "Look after the club"
    enable_nav_sidebar = False

    @method_decorator(asks_about_games)
    def login(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        return super().login(request, extra_context)

    def index(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> TemplateResponse:
        figures = {"today": today()} if request.user.is_superuser else {}
        return super().index(request, figures | (extra_context or {}))

    def get_urls(self) -> list[Any]:
        return [url for url in super().get_urls() if getattr(url, "name", None) not in UNWANTED_PAGES]
