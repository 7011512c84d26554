"""Admin lists that cost the same at any size, and can be filtered only in the ways that they offer."""

from typing import TYPE_CHECKING, Any

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.contrib.admin.views.main import ChangeList
from django.db.models import QuerySet
from django.http import HttpRequest

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
else:
    ModelAdmin = admin.ModelAdmin

BEFORE = "before"


class NewestFirst(ChangeList):
    """Pages by key, so it neither counts the rows nor skips over them."""

    def get_filters_params(self, params: dict[str, Any] | None = None) -> dict[str, Any]:
        return {key: value for key, value in super().get_filters_params(params).items() if key != BEFORE}

    def get_ordering(self, request: HttpRequest, queryset: QuerySet[Any]) -> list[Any]:
        return ["-pk"]

    def get_queryset(self, request: HttpRequest, exclude_parameters: Any = None) -> QuerySet[Any]:
        # Out of the parameters, so that a filter or a search starts again from the newest.
        self.params.pop(BEFORE, None)
        self.filter_params.pop(BEFORE, None)
        if before := request.GET.get(BEFORE):
            if not before.isdecimal() or len(before) > 18:
                raise IncorrectLookupParameters
            self.root_queryset = self.older_than(int(before))
        return super().get_queryset(request, exclude_parameters)

    def older_than(self, pk: int) -> QuerySet[Any]:
        return self.root_queryset.filter(pk__lt=pk)

    def get_results(self, request: HttpRequest) -> None:
        rows = list(self.queryset[: self.list_per_page + 1])
        self.result_list = page = rows[: self.list_per_page]
        self.older_url = self.get_query_string({BEFORE: page[-1].pk}) if len(rows) > len(page) else ""
        self.newest_url = self.get_query_string() if BEFORE in request.GET else ""
        self.result_count = self.full_result_count = len(page)
        self.show_admin_actions = bool(page)
        self.show_full_result_count = self.can_show_all = self.multi_page = False


class ListAdmin(ModelAdmin):
    change_list_template = "admin/newest_first.html"
    list_per_page = 25
    show_facets = admin.ShowFacets.NEVER
    sortable_by = ()
    view_on_site = False
    empty_value_display = ""
    lookups: tuple[str, ...] = ()

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ChangeList]:
        return NewestFirst

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # By default any field can be filtered on: ?password__startswith= would spell out a hash.
        return lookup in self.lookups

    def to_field_allowed(self, request: HttpRequest, to_field: str) -> bool:
        return False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """Matches and players are part of other people's history."""
        return False
