from datetime import UTC, datetime

import pytest

from games.history import search


def listed(client, **query):
    return [seat.match for seat, _ in client.get("/matches/", query).context["page"].matches]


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
    lost = sitting("Ann", "Zoë Straße", preset="party").end()
    won = sitting("Zoë Straße", "Ann").end()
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
def test_days_are_the_viewers_and_a_bad_cookie_means_utc(sitting, time_machine, ann, zone, day):
    time_machine.move_to(datetime(2026, 3, 1, 23, tzinfo=UTC))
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
