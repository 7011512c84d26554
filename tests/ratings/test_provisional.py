from importlib import import_module

from django.apps import apps

from games.models import Rating
from tests.harness.tables import person


def listed(client):
    return [rating.user.name for _, rating in client.get("/leaderboard/").context["leaders"]]


def test_a_rating_needs_ten_matches_and_three_opponents(sitting, client):
    for _ in range(8):
        sitting("Ben", "Ann").end()
    sitting("Cal", "Dee", "Ann").end()
    client.force_login(person("Ann"))
    assert "It needs 1 more rated match." in client.get("/profile/").text
    assert listed(client) == []
    for _ in range(2):
        sitting("Ben", "Ann").end()
    assert listed(client) == ["Ann"]
    assert "provisional" not in client.get("/profile/").text
    client.force_login(person("Ben"))
    assert "still meet 2 new opponents" in client.get("/profile/").text

    # The upgrade finds the same from the seats alone.
    def stored():
        return {one.pk: (one.provisional, sorted(one.opponents)) for one in Rating.objects.all()}

    counted = stored()
    Rating.objects.update(provisional=True, opponents=[])
    import_module("games.migrations.0015_provisional_ratings").count_opponents(apps, None)
    assert stored() == counted


def test_an_unfit_name_is_off_public_pages_but_known_to_its_rivals(sitting, client):
    sitting("Ann", "Sh1t").end()
    Rating.objects.update(provisional=False)
    assert listed(client) == ["Ann"]
    assert client.get("/profile/?player=Sh1t").status_code == 404
    client.force_login(person("Ann"))
    assert client.get("/profile/?player=Sh1t").status_code == 200
