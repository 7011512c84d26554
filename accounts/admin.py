"""The admin's list of players, and its log-in."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress
from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts import names
from accounts.models import User

if TYPE_CHECKING:
    PlayerModelAdmin = admin.ModelAdmin[User]
else:
    PlayerModelAdmin = admin.ModelAdmin


class AdminLoginForm(AdminAuthenticationForm):
    """Goes through allauth, so that wrong tries here and on the site share one limit."""

    def clean(self) -> dict[str, Any]:
        if not self.errors:
            self.user_cache = get_adapter().authenticate(self.request, **self.cleaned_data)
            if self.user_cache is None:
                raise self.get_invalid_login_error()
            self.confirm_login_allowed(self.user_cache)
        return self.cleaned_data


@admin.register(User)
class PlayerAdmin(PlayerModelAdmin):
    list_display = ("name", "email", "is_guest", "is_active", "date_joined", "last_login")
    list_filter = ("is_guest", "is_active", "is_staff")
    search_fields = ("name", "username", "email")
    ordering = ("-date_joined",)
    readonly_fields = ("name", "email", "is_guest", "date_joined", "last_login")
    fields = (*readonly_fields, "is_active", "is_staff", "groups")

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # By default any field can be filtered on: ?password__startswith= would spell out a hash.
        return lookup.removesuffix("__exact") in self.list_filter

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[User], search_term: str
    ) -> tuple[QuerySet[User], bool]:
        found, may_repeat = super().get_search_results(request, queryset, search_term)
        if folded := names.fold(search_term):  # SQLite ignores the case of ASCII letters alone
            found |= queryset.filter(username__contains=folded)
        return found, may_repeat

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return isinstance(request.user, User) and request.user.is_superuser

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        """A player is part of other people's matches: deactivate instead."""
        return False


admin.site.login_form = AdminLoginForm
admin.site.site_header = admin.site.site_title = "Eights Club admin"
# allauth registers its copy of the addresses, which the list of players already shows.
import_module("allauth.account.admin")
admin.site.unregister(EmailAddress)
