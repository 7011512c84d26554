import pytest

from accounts.models import User
from games.models import Connection
from tests.harness.tables import person


def test_the_download_has_the_account_its_matches_and_working_links(sitting, client):
    sitting("Zoë", person("Ben", email="ben@example.org"), preset="party").play_until()
    sitting("Zoë", bots=1)
    client.force_login(person("Zoë"))
    response = client.get("/accounts/data.json")
    data = response.json()
    going, finished = data["matches"]
    assert (data["account"]["name"], data["rating"]["matches"]) == ("Zoë", 1)
    assert (going["result"], going["record"], finished["players"]) == ("unfinished", None, ["Zoë", "Ben"])
    assert client.get(finished["record"]).status_code == 200
    assert "ben@example.org" not in response.text


def test_deleting_takes_a_tick_and_the_password(db, client):
    client.force_login(User.objects.create_user("Ann", password="eights are wild"))
    for form in ({}, {"sure": "on", "password": "wrong"}, {"password": "eights are wild"}):
        assert "errorlist" in client.post("/accounts/delete/", form).text
    page = client.post("/accounts/delete/", {"sure": "on", "password": "eights are wild"}, follow=True)
    assert "Your account is deleted" in page.text
    assert not User.objects.exists()


def test_a_guest_needs_no_password(db, client):
    client.force_login(User.objects.create_guest("Otter"))
    client.post("/accounts/delete/", {"sure": "on"})
    assert not User.objects.exists()


def test_others_keep_the_match_and_the_shared_link_is_withdrawn(sitting, client):
    table = sitting("Ann", "Ben", preset="party")
    table.play_until()
    table.match.seats.update(share_key="shared")
    person("Ann").delete()
    assert [(seat.name, seat.share_key) for seat in table.match.seats.all()] == [
        ("Former player", ""),
        ("Ben", "shared"),
    ]
    client.force_login(person("Ben"))
    for url in ("/matches/", table.match.get_absolute_url()):
        assert "Former player" in client.get(url).text


@pytest.mark.parametrize("bots", [0, 1], ids=["rated", "unrated"])
def test_a_bot_takes_over_a_live_seat_and_another_player_hosts(sitting, bots):
    table = sitting("Ann", "Ben", preset="party", bots=bots)
    version = table.table.version
    person("Ann").delete()
    assert (table.state.stand_ins, table.table.host) == ({0}, person("Ben"))
    assert table.table.version > version
    assert Connection.objects.count() == 1
    table.play_until()
    assert table.match.state == "finished"


def test_tables_with_nobody_left_close(sitting):
    tables = [sitting("Ann", bots=1), sitting("Ann", "Ben"), sitting("Ben", deal=False)]
    User.objects.all().delete()
    assert [table.table.closed for table in tables] == [True] * 3
    assert [table.match.state for table in tables[:2]] == ["ended"] * 2
