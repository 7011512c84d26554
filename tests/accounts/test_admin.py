import pytest
from django.core.management import call_command


@pytest.fixture
def root(client, monkeypatch):
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", "eights are wild")
    call_command("createsuperuser", "--noinput", "--username=Root", "--email=root@example.org")
    client.post("/admin/login/", {"username": "ROOT", "password": "eights are wild"})
    return client


def test_the_admin_finds_a_player_in_any_case(root, zoe):
    assert list(root.get("/admin/accounts/user/", {"q": "ZOË"}).context["cl"].result_list) == [zoe]


def test_no_page_or_filter_gives_away_a_password_hash(root, zoe):
    page = root.get(f"/admin/accounts/user/{zoe.pk}/change/").text
    assert zoe.name in page
    assert zoe.password[-12:] not in page
    assert root.get("/admin/accounts/user/", {"password__startswith": "md5"}).status_code == 400
    assert root.get("/admin/accounts/user/", {"is_guest__exact": "1"}).status_code == 200


def test_an_ordinary_player_is_kept_out(client, zoe):
    client.post("/admin/login/", {"username": zoe.name, "password": "eights are wild"})
    assert client.get("/admin/").status_code == 302
