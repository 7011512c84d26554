import re
from datetime import UTC, datetime
from html import unescape

import pytest

from accounts.models import User
from games.engine.rules import Rules
from games.history import search
from tests.harness.tables import person


def listed(client, **query):
    return [played.match for played in client.get("/matches/", query).context["page"].matches]


@pytest.mark.parametrize("query", [{}, {"opponent": "be"}])
def test_pages_list_every_match_once_newest_first(sitting, ann, monkeypatch, query):
    monkeypatch.setattr(search, "PAGE_SIZE", 2)
    matches = [sitting("Ann", "Ben", "Bea").match for _ in range(5)]
    sitting("Ben", "Bea")
    seen, before = [], ""
    for _ in range(3):
        page = ann.get("/matches/", {**query, "before": before}).context["page"]
        seen += [played.match for played in page.matches]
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


def test_a_whole_name_finds_only_its_owner_and_nobody_is_their_own_opponent(sitting, ann):
    ben, benedict = sitting("Ann", "Ben").match, sitting("Ann", "Benedict").match
    assert listed(ann, opponent="ben") == [ben]
    assert listed(ann, opponent="be") == [benedict, ben]
    assert listed(ann, opponent="ann") == []


def test_a_namesake_is_found_by_the_name_that_is_shown(sitting, ann):
    sitting("Ann", User.objects.create_guest("Mia"))
    match = sitting("Ann", User.objects.create_guest("Mia"), User.objects.create_guest("Mia")).match
    assert listed(ann, opponent="Mia (2)") == [match]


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


def behind_links(client, page, words):
    """The matches that each link of a page lists, for the links that have these words."""
    links = re.findall(r'<a [^>]*href="(/matches/\?[^"]+)">(.*?)</a>', client.get(page).text)
    pages = [client.get(unescape(url)).context["page"] for url, text in links if words in text]
    return [[played.match for played in one.matches] for one in pages]


def test_each_of_two_guests_of_one_name_is_linked_to_their_own_matches(sitting, ann):
    tables = [sitting("Ann", User.objects.create_guest("Mia"), preset="party") for _ in range(2)]
    for table in tables:
        table.play_until()
    assert behind_links(ann, "/profile/", "Mia") == [[table.match] for table in tables]


def test_a_players_page_is_not_linked_to_a_guest_who_had_the_name_before(sitting, ann):
    sitting("Ann", User.objects.create_guest("Mia"))
    match = sitting("Ann", User.objects.create_user("Mia")).end()
    assert behind_links(ann, "/profile/?player=Mia", "together") == [[match]]


def test_each_kind_of_house_rules_is_linked_to_its_own_matches(sitting, ann):
    pagat, family = (sitting("Ann", "Ben", rules=Rules(scoring, target=1)) for scoring in ("pagat", "family"))
    pagat.play_until()
    family.play_until()
    assert behind_links(ann, "/profile/", "Pagat, with house rules") == [[pagat.match]]
    assert behind_links(ann, "/profile/", "Family, with house rules") == [[family.match]]
    assert listed(ann, rules="house-pagat", opponent="ben") == [pagat.match]
    assert listed(ann, rules="house") == [family.match, pagat.match]


def test_former_players_are_found_by_that_name_and_not_by_their_old_one(sitting, ann):
    match = sitting("Ann", "Ben").end()
    sitting("Ann", "The former player 2", bots=1)
    person("Ben").delete()
    assert listed(ann, opponent="Former player") == [match]
    assert listed(ann, opponent="Ben") == []


def test_an_id_gives_the_name_only_of_someone_whom_the_player_has_met(sitting, ann):
    sitting("Ann", "Ben")
    sitting("Ben", "Calliope")
    assert "With <b><bdi>Ben" in ann.get("/matches/", {"rival": person("Ben").pk}).text
    for rival in (person("Calliope").pk, 10**30, "x"):
        page = ann.get("/matches/", {"rival": rival}).text
        assert ("no matches with that player" in page, "Calliope" in page) == (True, False)
