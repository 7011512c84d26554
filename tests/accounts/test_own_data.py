from accounts.models import User
from tests.harness.tables import PASSWORD, person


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
    client.force_login(User.objects.create_user("Ann", password=PASSWORD))
    for form in ({}, {"sure": "on", "password": "wrong"}, {"password": PASSWORD}):
        assert "errorlist" in client.post("/accounts/delete/", form).text
    page = client.post("/accounts/delete/", {"sure": "on", "password": PASSWORD}, follow=True)
    assert "Your account is deleted" in page.text
    assert not User.objects.exists()


def test_a_guest_needs_no_password(db, client):
    client.force_login(User.objects.create_guest("Otter"))
    client.post("/accounts/delete/", {"sure": "on"})
    assert not User.objects.exists()
