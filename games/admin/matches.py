"""The list of matches, a match's page, and what can be done to one. Nothing can be edited."""

from collections.abc import Iterable
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.views.main import ChangeList
from django.core.exceptions import BadRequest, PermissionDenied
from django.db import transaction
from django.db.models import Prefetch, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.loader import render_to_string
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.translation import ngettext

from accounts.admin_lists import ListAdmin, NewestFirst
from games.admin import search
from games.admin.match_page import match_page
from games.admin.standing import standing
from games.engine.refusal import Refused
from games.models import Match, Seat, Table
from games.protocol.incoming import Command, End, Pause, Resume, StandIn
from games.tables import overview
from games.tables.dispatcher import execute
from games.tables.policy.commands import Actor
from games.views.replay import replay_page
from games.wording import refusals


class MatchList(NewestFirst):
    def get_results(self, request: HttpRequest) -> None:
        super().get_results(request)
        lives = overview.load_all(self.result_list)
        for match in self.result_list:
            match.standing = standing(lives[match.pk], list(match.seats.all())) if match.pk in lives else None


@admin.register(Match)
class MatchAdmin(ListAdmin):
    list_display = ("room", "players", "now", "rules", "started_at")
    list_filter = (search.StateFilter, search.RulesFilter, search.CardsFilter, search.DateFilter)
    lookups = ("state", "rules", "cards", "days")
    search_fields = ("public_id",)
    search_help_text = "Part of a player’s name, a room code, a match’s id or link, or a day as YYYY-MM-DD."
    actions = ("pause", "resume", "end")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        seats = Prefetch("seats", Seat.objects.select_related("user"))
        matches = Match.objects.prefetch_related("table", seats)
        return matches if request.user.is_superuser else matches.filter(dealt_by=request.user.pk)

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ChangeList]:
        return MatchList

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Match], search_term: str
    ) -> tuple[QuerySet[Match], bool]:
        typed = search_term.strip()
        return search.find_matches(queryset, typed) if typed else queryset, False

    def get_urls(self) -> list[URLPattern]:
        replay = self.admin_site.admin_view(self.replay_view)
        return [path("<key:object_id>/replay/", replay, name="games_match_replay"), *super().get_urls()]

    # Columns

    @admin.display(description="Table")
    def room(self, match: Match) -> str:
        return match.table.code if match.table else "Real cards"

    def players(self, match: Match) -> str:
        names = [seat.name for seat in match.seats.all()]
        return ", ".join(names) if len(names) <= 4 else f"{', '.join(names[:3])} and {len(names) - 3} more"

    @admin.display(description="State")
    def now(self, match: Match) -> str:
        winners = ", ".join(seat.name for seat in match.seats.all() if seat.place == 1)
        context = {"match": match, "standing": getattr(match, "standing", None), "winners": winners}
        return render_to_string("admin/games/match/standing.html", context)

    def rules(self, match: Match) -> str:
        return f"{match.title}, rated" if match.rated else match.title

    # Pages

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        match = self._visible(request, object_id)
        if request.method == "POST":
            return self._press(request, match) or redirect("admin:games_match_change", match.pk)
        context = self.admin_site.each_context(request) | match_page(request, match)
        context["may_act"] = self.has_change_permission(request)
        return TemplateResponse(request, "admin/games/match/page.html", context)

    def replay_view(self, request: HttpRequest, object_id: str) -> HttpResponse:
        match = self._visible(request, object_id)
        return replay_page(request, match, list(match.seats.all()), embedded=True)

    def _visible(self, request: HttpRequest, object_id: str) -> Match:
        if not self.has_view_or_change_permission(request):
            raise PermissionDenied
        return get_object_or_404(self.get_queryset(request), pk=object_id)

    # Actions

    @admin.action(description="Pause", permissions=["change"])
    def pause(self, request: HttpRequest, matches: QuerySet[Match]) -> None:
        for match, table in self._at_tables(request, matches):
            self._act(request, match, table, Pause(), "Paused")

    @admin.action(description="Resume", permissions=["change"])
    def resume(self, request: HttpRequest, matches: QuerySet[Match]) -> None:
        for match, table in self._at_tables(request, matches):
            here = table.members.filter(offline_since=None, user__seats__match=match)
            if self._act(request, match, table, Resume(), "Resumed") and not here.exists():
                messages.warning(request, f"Nobody is at table {table}, so it will pause again.")

    @admin.action(description="End for good, with no winner", permissions=["change"])
    def end(self, request: HttpRequest, matches: QuerySet[Match]) -> HttpResponse | None:
        """Asks first, since it can't be undone."""
        at_tables = self._at_tables(request, matches)
        unfinished = [match for match, _ in at_tables if not match.ended_at]
        if unfinished and "confirmed" not in request.POST:
            title = ngettext("End this match for good?", "End these matches for good?", len(unfinished))
            context = self.admin_site.each_context(request) | {"title": title, "matches": unfinished}
            return TemplateResponse(request, "admin/games/match/end.html", context)
        for match, table in at_tables:
            self._act(request, match, table, End(), "Ended early")
        return None

    def _press(self, request: HttpRequest, match: Match) -> HttpResponse | None:
        """Returns a page if the button has a question to ask first."""
        if not self.has_change_permission(request):
            raise PermissionDenied
        seats = {str(seat.number): seat for seat in match.seats.all()}
        if (action := request.POST.get("action")) in self.actions:
            question: HttpResponse | None = getattr(self, action)(request, [match])
            return question
        if seat := seats.get(request.POST.get("stand_in", "")):
            # By number, since the log outlives a deleted account's name.
            done = f"Put a bot in seat {seat.number + 1}"
            for _, table in self._at_tables(request, [match]):
                self._act(request, match, table, StandIn(seat.number), done)
            return None
        raise BadRequest("Moves and scores can't be edited.")

    def _at_tables(self, request: HttpRequest, matches: Iterable[Match]) -> list[tuple[Match, Table]]:
        """Leaves out those played with real cards, and says so."""
        if any(match.real_cards for match in matches):
            messages.error(request, "A match with real cards has no table. Only its keeper can change it.")
        return [(match, match.table) for match in matches if match.table]

    def _act(self, request: HttpRequest, match: Match, table: Table, command: Command, done: str) -> bool:
        try:
            with transaction.atomic():
                execute(table.pk, Actor(request.user.pk, admin_of=match.public_id), command)
                self.log_change(request, match, f"{done}.")
        except Refused as refusal:
            # A table closes only once its match is over.
            why = refusals.reason(Refused("match_over") if match.ended_at else refusal)
            messages.error(request, f"Table {table}: {why}")
            return False
        messages.success(request, f"Table {table}: {done.lower()}.")
        return True
