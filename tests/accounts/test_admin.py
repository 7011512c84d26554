import pytest
from django.core.management import call_command

from accounts.models import User
from tests.harness.tables import PASSWORD

pytestmark = pytest.mark.django_db


@pytest.fixture
def root(client, monkeypatch):
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", PASSWORD)
    call_command("createsuperuser", "--noinput", "--username=Root", "--email=root@example.org")
    client.post("/admin/login/", {"username": "ROOT", "password": PASSWORD})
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
    client.post("/admin/login/", {"username": zoe.name, "password": PASSWORD})
    assert client.get("/admin/").status_code == 302


def test_the_admin_finds_a_guest_and_an_e_mail_address(root):
    guest = User.objects.create_guest("Émile")
    for typed, name in {"émi": guest.name, " ROOT@example.org ": "Root"}.items():
        found = root.get("/admin/accounts/user/", {"q": typed}).context["cl"].result_list
        assert [player.name for player in found] == [name]


def test_a_superuser_appoints_and_dismisses_a_host(root, zoe):
    page = f"/admin/accounts/user/{zoe.pk}/change/"
    root.post(page, {"action": "make_host"})
    zoe.refresh_from_db()
    assert zoe.is_staff
    assert zoe.get_all_permissions() == {"games.view_match", "games.change_match"}
    root.post(page, {"action": "dismiss_host"})
    zoe.refresh_from_db()
    assert not zoe.is_staff
    assert "No longer a host" in root.get(f"/admin/accounts/user/{zoe.pk}/history/").text


def test_a_superuser_deactivates_anyone_but_themself(root, zoe):
    everyone = list(User.objects.values_list("pk", flat=True))
    root.post("/admin/accounts/user/", {"action": "deactivate", "_selected_action": everyone})
    assert [one.name for one in User.objects.filter(is_active=True)] == ["Root"]
