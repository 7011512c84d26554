from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.admin.models import CHANGE, LogEntry
from django.core.management import call_command

from accounts.models import User
from tests.harness.tables import PASSWORD, person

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


def test_the_last_superuser_cannot_delete_their_account(root):
    form = {"sure": "on", "password": PASSWORD}
    User.objects.create_superuser("Dormant", is_active=False)
    assert "only superuser" in root.post("/accounts/delete/", form).text
    User.objects.create_superuser("Heir")
    assert root.post("/accounts/delete/", form).url == "/"
    assert not User.objects.filter(name="Root").exists()


def test_the_log_forgets_a_deleted_players_name(root, zoe):
    root.post(f"/admin/accounts/user/{zoe.pk}/change/", {"action": "make_host"}, follow=True)
    assert zoe.name in root.get("/admin/").text
    zoe.delete()
    assert list(LogEntry.objects.values_list("object_repr", flat=True)) == ["Former player"]


def test_the_log_keeps_what_deleted_hosts_did(root, sitting):
    match = sitting("Ann", "Ben").match
    for name in ("Ann", "Cy"):
        LogEntry.objects.log_actions(person(name).pk, [match], CHANGE, f"Entry {len(name)}.")
        person(name).delete()
    assert [(entry.user.name, entry.change_message) for entry in LogEntry.objects.order_by("pk")] == [
        ("Former player", "Entry 3."),
        ("Former player", "Entry 2."),
    ]
    players = root.get("/admin/accounts/user/").context["cl"].result_list
    assert [player.name for player in players] == ["Ben", "Root"]
    assert root.get(f"/admin/accounts/user/{LogEntry.objects.first().user_id}/change/").status_code == 404


def test_an_upgrade_forgets_the_names_of_players_deleted_before_it(root, zoe):
    gone = User(pk=zoe.pk + 1, name="Gone")
    LogEntry.objects.log_actions(zoe.pk, [zoe, gone], CHANGE)
    import_module("accounts.migrations.0002_forget_deleted_names").forget(apps, None)
    assert {entry.object_repr for entry in LogEntry.objects.all()} == {zoe.name, "Former player"}
