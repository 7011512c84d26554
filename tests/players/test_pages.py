from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.history import search
from games.tables.hosting import control
from tests.harness.tables import person


@pytest.fixture
def ann(client, db):
    client.force_login(person("Ann"))
    return client


def listed(client, **query):
    return [seat.match for seat, _ in client.get("/matches/", query).context["page"].matches]


def forfeited(table):
    control.end(table.id, table.ids[0])
    return table.match


@pytest.mark.parametrize("query", [{}, {"opponent": "be"}])
def test_pages_list_every_match_once_newest_first(sitting, ann, monkeypatch, query):
    monkeypatch.setattr(search, "PAGE_SIZE", 2)
    matches = [sitting("Ann", "Ben", "Bea").match for _ in range(5)]
    sitting("Ben", "Bea")
    seen, before = [], ""
    for _ in range(3):
        page = ann.get("/matches/", {**query, "before": before}).context["page"]
        seen += [seat.match for seat, _ in page.matches]
        before = page.older
    assert (seen, before) == (matches[::-1], "")


def test_filters_work_alone_and_together(sitting, ann):
    lost = forfeited(sitting("Ann", "Zoë Straße", preset="party"))
    won = forfeited(sitting("Zoë Straße", "Ann"))
    going = sitting("Ann", bots=1).match
    for typed in ("Zoë Straße", "  zoe   STRASSE ", "zoe", "straße"):
        assert listed(ann, opponent=typed) == [won, lost]
    assert listed(ann, opponent="acorn") == listed(ann, result="unfinished") == [going]
    assert listed(ann, rules="party") == listed(ann, result="lost", opponent="zoe") == [lost]
    assert listed(ann, rules="pagat", result="won") == [won]
    assert listed(ann, opponent="%") == listed(ann, rules="party", result="won") == []


def test_an_opponent_is_found_by_their_new_name(sitting, ann):
    table = sitting("Ann", "Ben")
    table.people[1].name = "Benedict"
    table.people[1].save()
    assert listed(ann, opponent="benedict") == [table.match]


@pytest.mark.parametrize(
    ("zone", "day"), [("Asia/Calcutta", 2), ("America/Lima", 1), ("../../nowhere", 1), ("Asia", 1), ("", 1)]
)
def test_days_are_the_viewers_and_a_bad_cookie_means_utc(sitting, ann, zone, day):
    sitting("Ann", bots=1, deal=False).travel.move_to(datetime(2026, 3, 1, 23, tzinfo=UTC))
    match = sitting("Ann", bots=1).match
    ann.cookies["time_zone"] = zone
    assert listed(ann, since=f"2026-03-0{day}", until=f"2026-03-0{day}") == [match]
    assert listed(ann, since=f"2026-03-0{3 - day}", until=f"2026-03-0{3 - day}") == []
    assert f"{day} Mar 2026" in ann.get("/matches/").text


@pytest.mark.parametrize(
    "query",
    ["until=9999-12-31", "since=soon", "rules=bridge", "opponent=%00", "since=2026-02-02&until=2026-01-01"],
)
def test_a_bad_filter_is_explained(ann, query):
    assert "errorlist" in ann.get(f"/matches/?{query}").text


def test_others_see_a_rating_and_only_their_own_record(sitting, ann):
    forfeited(sitting("Ann", "Ben"))
    forfeited(sitting("Ben", "Cal"))
    sitting("Dee", bots=1, preset="party").play_until()
    page = ann.get("/profile/", {"player": " BEN "})
    assert (page.context["rating"].matches, page.context["rivalry"].matches) == (2, 1)
    assert "Cal" not in page.text
    for name in ("Dee", "Nobody", "\0"):
        assert ann.get("/profile/", {"player": name}).status_code == 404
    ann.logout()
    assert ann.get("/profile/", {"player": "Ben"}).context["rivalry"] is None
    assert ann.get("/profile/").status_code == 302


def test_the_leaderboard_ranks_active_players_and_equal_ratings_share_a_rank(sitting, client):
    forfeited(sitting("Ann", "Ben"))
    forfeited(sitting(person("Cal", is_active=False), "Dee"))
    leaders = client.get("/leaderboard/").context["leaders"]
    assert [(rank, rating.user.name) for rank, rating in leaders] == [(1, "Ben"), (1, "Dee"), (3, "Ann")]


def test_pages_make_as_many_queries_for_a_long_history_as_for_a_short_one(sitting, ann):
    def queries(url):
        with CaptureQueriesContext(connection) as made:
            assert ann.get(url).status_code == 200
        return len(made)

    urls = [
        "/matches/",
        "/matches/?opponent=be&result=lost",
        "/profile/",
        "/profile/?player=Ben",
        "/leaderboard/",
        "/accounts/data.json",
    ]
    forfeited(sitting("Ann", "Ben"))
    short = list(map(queries, urls))
    for number in range(22):
        forfeited(sitting("Ann", "Ben", f"Player {number}"))
    assert list(map(queries, urls)) == short
