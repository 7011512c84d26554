from typing import Any

from django.contrib import admin

# "view_on_site" tells any staff member the address of any row, and so the room code of every table.
# Passwords are changed on the site, under its limit on wrong tries.
UNWANTED_PAGES = {"view_on_site", "autocomplete", "password_change", "password_change_done"}


class ClubAdminSite(admin.AdminSite):
    site_header = site_title = "Eights Club admin"
    index_title = "Look after the club"
    enable_nav_sidebar = False

    def get_urls(self) -> list[Any]:
        return [url for url in super().get_urls() if getattr(url, "name", None) not in UNWANTED_PAGES]
