"""The admin's list of events, for superusers alone. They run any event from its own page."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Count, OuterRef, Q, QuerySet, Subquery
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from accounts.admin_lists import ListAdmin
from clubs.events.models import Entrant, Event


@admin.register(Event)
class EventAdmin(ListAdmin):
    list_display = ("name", "code", "run_by", "players", "stage", "progress", "created_at")
    search_fields = ("name",)
    search_help_text = "Any part of an event’s name, or its code."
    actions = None

    def has_view_permission(self, request: HttpRequest, obj: Event | None = None) -> bool:
        return request.user.is_superuser

    has_change_permission = has_module_permission = has_view_permission

    def get_queryset(self, request: HttpRequest) -> QuerySet[Event]:
        entrants = Entrant.objects.filter(event=OuterRef("pk"), removed=False).values("event")
        size = Subquery(entrants.annotate(n=Count("*")).values("n"))
        return Event.objects.select_related("organiser").annotate(size=size)

    def run_by(self, event: Event) -> str:
        return event.organiser.name if event.organiser else ""

    def players(self, event: Any) -> int:
        return int(event.size or 0)

    @admin.display(description="round")
    def progress(self, event: Event) -> str:
        return f"{event.round} of {event.rounds}"

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Event], search_term: str
    ) -> tuple[QuerySet[Event], bool]:
        typed = search_term.strip()
        return queryset.filter(Q(name__icontains=typed) | Q(code=typed.upper())), False

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        if (event := self.get_object(request, object_id)) is None:
            raise Http404
        return redirect(event)
